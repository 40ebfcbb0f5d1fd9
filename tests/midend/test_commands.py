"""The table of commands, which every front end shares."""

import doctest
import json
from datetime import date

import pytest
from cli_support import FOUR_PLAY, STACK, cards_for, dealt, do, objects, one, playing, run, typed
from support import GAMES

from fourplay import commands
from fourplay.cli.help_page import topics
from fourplay.midend.command import listed_in
from fourplay.midend.midend import Midend

FOUR_LETTER_COMMANDS = {"hand", "help", "hint", "quit", "redo", "show", "undo"}


def test_the_example_at_the_top_runs():
    assert doctest.testmod(commands) == (0, 5)


def test_no_new_command_stands_in_the_way_of_a_word():
    assert {name for name in listed_in("prompt") if len(name) == 4} == FOUR_LETTER_COMMANDS
    for word in ("hand", "plan", "move"):
        midend = playing(dealt(number=None, typed=cards_for(word.upper(), "TTSS")))
        assert typed(midend, word).scene.view.words == [word]


def test_every_command_works_in_the_shell_and_at_the_prompt():
    assert set(listed_in("prompt")) - set(topics()) == {"help", "quit"}
    run("new", "--stack", STACK)
    assert one("level", "expert")["level"] == "expert"
    assert one("plans")["outlook"] == objects("resume", lines=["plans"])[1]["outlook"]
    for name in ("games", "calendar baseball", "stats", "rules baseball"):
        assert one(*name.split()).items() <= objects("resume", lines=[name])[1].items()
    assert "no use for correct" in run("correct", "e", code=1).stderr
    assert "replay N" in run("replay", code=2).stderr


@pytest.mark.parametrize("name", sorted(listed_in("prompt")))
def test_every_reply_can_be_turned_into_json(name):
    midend = playing(dealt("baseball", None, typed=STACK))
    argument = {"replay": "1", "define": "ibex", "new": "2", "correct": "e"}.get(name, "")
    reply = typed(midend, f"slide 1, {name} {argument}")
    assert json.loads(json.dumps(reply.to_json())).keys() == reply.to_json().keys()
    assert bool(reply.error) == (name in ("allow", "baseball", "correct", "redo", "remember", "retry"))


def test_the_actions_are_those_that_would_do_something():
    midend, watched = playing(dealt()), {"undo", "redo", "resign", "review", "baseball", "allow", "hand"}

    def after(line):
        return watched.intersection(typed(midend, line).actions)

    assert after("show") == {"resign"}
    assert after("14, 24, 34") == {"undo", "resign", "review", "allow"}
    assert after("restart") == {"redo", "resign"}
    assert after(", ".join(FOUR_PLAY["moves"])) == {"undo", "review", "baseball"}


def test_the_scene_gives_each_card_its_targets():
    midend = playing(dealt(number=None, typed=cards_for("QUIZ", "TBCD")))
    scene = do(midend, "move", "21, 31", auto_take=False).scene
    assert {place: str(move) for place, move in scene.targets("a").items()} == {n: f"a{n}" for n in "1234"}
    assert list(scene.targets("b")) == ["2", "3", "4"]  # QUIB is no word.
    scene = do(midend, "make", scene.targets("4")["1"]).scene
    assert do(midend, "make", scene.targets("1")["first"]).scene.layout["first"] == ("QUIZ",)


def test_one_policy_for_daily_deals(set_today):
    set_today("2027-03-01")
    midend = Midend()
    assert typed(playing(dealt("scorpion"), saving=True), "daily, deal, new 1").error is None
    assert do(midend, "daily", GAMES["scorpion"]).scene.played == 1  # It was unfinished, so it goes on.
    do(midend, "resign")
    again = do(midend, "daily")
    assert (again.scene.played, again.scene.deal) == (0, "daily deal 2027-03-01")
    assert do(midend, "daily", day=date(2027, 3, 9)).scene.deal == "daily deal 2027-03-09"
