"""The table of commands, which every front end shares."""

import doctest
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from cli_support import FOUR_PLAY, STACK, cards_for, dealt, objects, one, playing, run

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.search import OutOfBudget
from fourplay.cli.app import PROMPT_ONLY, command_panels
from fourplay.session import commands
from fourplay.session.commands import COMMANDS
from fourplay.session.midend import Midend

FOUR_LETTER_COMMANDS = {"hand", "help", "hint", "quit", "redo", "show", "undo"}


def test_the_example_at_the_top_runs():
    assert doctest.testmod(commands) == (0, 3)


def test_no_new_command_stands_in_the_way_of_a_word():
    assert {name for name in COMMANDS if len(name) == 4} == FOUR_LETTER_COMMANDS
    for word in ("hand", "plan", "move"):
        midend = playing(dealt(number=None, typed=cards_for(word.upper(), "TTSS")))
        assert commands.obey(midend, word).scene.view.words == [word]


def test_every_command_works_in_the_shell_and_at_the_prompt():
    assert set(COMMANDS) - set(command_panels()) == set(PROMPT_ONLY)
    run("new", "--stack", STACK)
    assert one("level", "expert")["level"] == "expert"
    assert one("plans")["outlook"] == objects("resume", lines=["plans"])[1]["outlook"]
    for name in ("games", "calendar baseball", "stats", "rules baseball"):
        assert one(*name.split()).items() <= objects("resume", lines=[name])[1].items()
    assert "no use for correct" in run("correct", "e", code=1).stderr
    assert "replay N" in run("replay", code=2).stderr


@pytest.mark.parametrize("name", sorted(COMMANDS))
def test_every_reply_can_be_turned_into_json(name):
    midend = playing(dealt("baseball", None, typed=STACK))
    argument = {"replay": "1", "define": "ibex", "new": "2", "correct": "e"}.get(name, "")
    reply = commands.obey(midend, f"slide 1, {name} {argument}")
    assert json.loads(json.dumps(reply.to_json())).keys() == reply.to_json().keys()
    assert bool(reply.error) == (name in ("allow", "baseball", "correct", "redo", "remember", "retry"))


def test_the_actions_are_those_that_would_do_something():
    midend, watched = playing(dealt()), {"undo", "redo", "resign", "review", "baseball", "allow", "hand"}

    def after(line):
        return watched.intersection(commands.obey(midend, line).actions)

    assert after("show") == {"resign"}
    assert after("14, 24, 34") == {"undo", "resign", "review", "allow"}
    assert after("restart") == {"redo", "resign"}
    assert after(", ".join(FOUR_PLAY["moves"])) == {"undo", "review", "baseball"}


def test_the_scene_gives_each_card_its_targets():
    midend = playing(dealt(number=None, typed=cards_for("QUIZ", "TBCD")))
    scene = commands.obey(midend, "21, 31", auto_take=False).scene
    assert {place: str(move) for place, move in scene.targets("a").items()} == {n: f"a{n}" for n in "1234"}
    assert list(scene.targets("b")) == ["2", "3", "4"]  # QUIB is no word.
    scene = commands.make(midend, scene.targets("4")["1"]).scene
    assert commands.make(midend, scene.targets("1")["first"]).scene.layout["first"] == ("QUIZ",)


def test_one_policy_for_daily_deals(set_today):
    set_today("2027-03-01")
    midend = Midend()
    assert commands.obey(playing(dealt("scorpion"), saving=True), "daily, deal, new 1").error is None
    assert commands.daily(midend, "scorpion").scene.played == 1  # It was unfinished, so it goes on.
    commands.resign(midend)
    again = commands.daily(midend)
    assert (again.scene.played, again.scene.deal) == (0, "deal of 2027-03-01")
    assert commands.daily(midend, "2027-03-09").scene.deal == "deal of 2027-03-09"


@pytest.fixture
def slow_coach(monkeypatch):
    """A coach that waits for `go`, and counts its searches."""
    began, go, searches, hint = Event(), Event(), [], Analyst.hint

    def waiting(analyst, view, coaching, budget):
        searches.append(view)
        began.set()
        assert go.wait(30)
        return hint(analyst, view, coaching, budget)

    monkeypatch.setattr(Analyst, "hint", waiting)
    return began, go, searches


def test_a_move_goes_ahead_of_a_search_and_cancels_it(slow_coach):
    (began, go, _), midend = slow_coach, playing(dealt())
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(commands.hint, midend, "move")
        assert began.wait(30)
        assert commands.move(midend, "14").scene.played == 1
        go.set()
        with pytest.raises(OutOfBudget):
            asked.result()
    assert not commands.show(midend).scene.assisted


def test_asking_again_while_the_coach_thinks_starts_no_second_search(slow_coach):
    (began, go, searches), midend = slow_coach, playing(dealt())
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(commands.hint, midend, "nudge") for _ in range(4)]
        assert began.wait(30)
        go.set()
    assert ({each.result().scene.advice.rung for each in asked}, len(searches)) == ({"nudge"}, 1)
