"""Two copies of the program on one save, and a page that is older than its server."""

import subprocess
import sys

import pytest
from cli_support import STACK, do, game_in, one, run, typed
from support import GAMES
from table_driver import FOUR_PLAY, Player, asynchronous, session_of

from fourplay.analysis.analyst import Analyst
from fourplay.midend.command import COMMANDS
from fourplay.midend.midend import MOVED_ON, Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request


def on_screen():
    return Midend(mode=Mode(on_screen=True))


def from_the_page(midend, seen, name, *words):
    return midend.run(COMMANDS[name].with_words(words), seen)


@pytest.mark.parametrize("mode", [Mode(), Mode(on_screen=True)], ids=["prompt", "table"])
def test_what_another_copy_changes_outlasts_the_next_move(mode):
    first = Midend(mode=mode)
    do(first, "deal", Request(GAMES["baseball"], typed=STACK))
    run("allow", "qats")
    run("hand")
    assert all(note.kind == "tip" for note in typed(first, "slide 1").notes)
    saved = game_in(Midend())
    assert (saved.house_words, saved.options.open_hand, saved.cursor) == ({"qats"}, True, 1)
    assert len(one("games")["games"]) == 1


def test_a_change_made_during_a_search_is_not_written_over_with_its_help(monkeypatch):
    def slow_hint(*given, hint=Analyst.hint):
        do(Midend(), "allow", "qats")
        return hint(*given)

    run("new", "--deal", 1)
    monkeypatch.setattr(Analyst, "hint", slow_hint)
    do(first := Midend(), "hint", "move")
    typed(first, "14")
    saved = game_in(Midend())
    assert (saved.house_words, saved.help.assisted, saved.cursor) == ({"qats"}, True, 1)


def test_a_move_that_waited_for_the_disk_does_not_write_over_an_allowed_word(disk):
    run("new", "--deal", 1)
    disk(True)
    typed(first := Midend(), "14")
    disk(False)
    run("allow", "qats")
    assert "changed elsewhere" in do(first, "show").notes[0].text
    assert game_in(Midend()).house_words == {"qats"}
    assert [game["moves"] for game in one("games")["games"]] == [0, 1]


def test_one_reply_shows_the_other_game_and_says_where_the_unsaved_one_went(disk):
    do(page := on_screen(), "visit", "four-play/1")
    disk(True)
    typed(page, "14")
    disk(False)
    run("new", "scorpion", "--deal", 1)
    reply = do(page, "show")
    assert (reply.scene.game.name, "changed elsewhere" in reply.notes[0].text) == ("scorpion", True)


def test_the_farewell_leads_back_to_a_game_that_another_copy_has_replaced():
    do(prompt := Midend(), "visit", "four-play/1")
    typed(prompt, "14")
    run("new", "--deal", 2)
    [way] = prompt.farewell().remedies
    run(way.command, *way.arguments)
    assert game_in(Midend()).deal.number == 1


@pytest.mark.parametrize("name", [name for name, each in COMMANDS.items() if each.changes_game])
def test_no_command_changes_a_game_that_the_player_has_not_seen(home, name):
    seen = do(page := on_screen(), "visit", "four-play/1").position
    run("play", "scorpion", "--deal", 1, lines=["deal", "undo", "redo"])
    before = (home / "current.json").read_bytes()
    reply = page.run(COMMANDS[name](), seen)
    assert (reply.error.problem, reply.scene.game.name) == (MOVED_ON, "scorpion")
    assert (home / "current.json").read_bytes() == before


@asynchronous
async def test_the_tables_open_menu_does_not_resign_another_game():
    async with Player(session_of(FOUR_PLAY, 1)) as player:
        await player.keys("ctrl+g")
        do(Midend(), "new", GAMES["scorpion"], 1)
        await player.keys("x")
        assert "Scorpion" in player.text and "Nothing was done" in player.text
    assert [game["status"] for game in one("games")["games"]] == ["playing", "playing"]


def test_a_position_is_the_same_in_another_process_and_after_help():
    code = "from fourplay.commands import moving; from fourplay.midend.midend import Midend\n"
    code += "print(Midend().run(moving.peek()).position)"
    run("play", "--deal", 1, lines=["14"])
    seen = do(Midend(), "hint", "move").position
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == seen


def test_after_a_restart_a_lesson_goes_on():
    do(page := on_screen(), "learn", "four-play")
    for move in ("a1", "b2", "21", "take 1 first", "quiz"):
        seen = do(page, "move", move).position
    reply = from_the_page(on_screen(), seen, "move", "take 3")
    assert (reply.error, reply.scene.lesson.steps_done, reply.scene.layout["first"]) == (None, 8, ("CARD",))
    seen = do(page, "move", "take 3 second").position
    assert from_the_page(on_screen(), seen, "think").position == seen


def test_after_a_restart_a_second_try_goes_on_and_the_game_is_left_alone():
    run("play", "hot", "--deal", 3, lines=["a1", "b1", "c2"])
    seen = do(on_screen(), "retry").position
    reply = from_the_page(on_screen(), seen, "move", "b1")
    assert (reply.error, reply.answers[0].data["retry"]["verdict"]) == (None, "same")
    assert game_in(Midend()).cursor == 3


def test_after_a_restart_the_deck_is_still_asked_for():
    suits = ["aeioustlrncch", "aaeoistdpmbjw", "aeeiorsldfgkv", "aeeountpmrqxy"]
    do(page := on_screen(), "deal", Request(GAMES["hot"], real=True))
    seen = [do(page, "move", suit).position for suit in suits[:3]][-1]
    assert not from_the_page(on_screen(), seen, "move", suits[3]).error
    assert [letters.lower() for letters in one("deck")["suits"].values()] == suits


def test_a_lesson_that_was_left_is_not_brought_back():
    seen = do(page := on_screen(), "learn", "four-play").position
    do(page, "visit", "hot/1")
    assert from_the_page(page, seen, "move", "a1").error.problem == MOVED_ON
