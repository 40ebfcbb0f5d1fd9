"""A game on the screen: keys and clicks, help, real cards, the result and the review."""

import asyncio
import errno
import os
import re
import threading
import time

import pytest
from cli_support import do
from support import GAMES
from table_driver import (
    BASEBALL,
    FOUR_PLAY,
    SCORPION,
    Player,
    asynchronous,
    dealt_with,
    moves_of,
    session_of,
    thrown_away,
)
from textual import events

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import Solution
from fourplay.cards.kept_decks import kept_decks
from fourplay.commands.hints import THINKING
from fourplay.midend.command import COMMANDS
from fourplay.midend.midend import Midend
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.rating import Rater
from fourplay.play.session import GameOptions, Rating
from fourplay.records.save_file import SaveFile
from fourplay.tui.board import BoardScreen
from fourplay.tui.canvas import Picture
from fourplay.tui.lines import KEYS
from fourplay.tui.page import TitleBar
from fourplay.words.meanings import meaning_line


@pytest.fixture
def slow_coach(monkeypatch):
    """A coach that thinks until `answer` is set. It lists the budget of each search."""

    def hint(analyst, view, coaching, budget):
        hint.searches.append(budget)
        while not hint.answer.wait(0.005):
            budget.check()
        return Hint(analyst.game.parse("a1"), "Why not?", 0.82)

    hint.searches, hint.answer = [], threading.Event()
    monkeypatch.setattr(Analyst, "hint", hint)
    return hint


def test_every_key_is_for_a_command():
    assert KEYS.keys() <= COMMANDS.keys()


@asynchronous
async def test_typing_dragging_and_going_back():
    async with Player(dealt_with("AATS", "CQXZ")) as player:
        await player.press(*"quix")
        assert "do not spell QUIX" in player.text
        await player.press(*"cax", "backspace", *"TS")
        await player.sees("the A on pile b")
        await player.press("2")
        assert (player.played, "Took CATS." in player.text) == (["b1", "c1", "d1", "take 1"], True)
        await player.press("ctrl+z", "ctrl+z", "+", "ctrl+r")
        assert "0 moves, assisted" in player.text
        await player.mouse(player.point_of("c"), events.MouseDown)
        await player.mouse(player.point_of("2"), events.MouseUp)
        assert "QT at spot 2 is dead" in player.text
        await player.click_text("ctrl+z undo")
        await player.press("a", "escape", "3")
        assert (player.played, "Join X" in player.text) == ([], True)


@asynchronous
async def test_a_refused_word_is_allowed_and_words_have_meanings():
    session = dealt_with("ATSE", "QZJX")
    session.set_options(GameOptions(for_baseball=True))
    async with Player(session, viable_words=True) as player:
        await player.click_text("QUIZ")
        assert meaning_line("quiz")[:20] in player.text
        await player.press(*"mice")
        await player.sees("plural of mouse")
        await player.keys("escape ctrl+w")
        assert all(sign in player.text for sign in ("Words ─", "Ready now"))
        await player.keys("escape q a t s")
        await player.click_text("! accept it in this game")
        await player.press("g")
        assert "Which base for QATS?" in player.text
        await player.press("s")
    assert SaveFile().load().view.bases == ((), ("qats",), ())


@asynchronous
async def test_the_table_follows_the_saved_game_and_closes_what_was_for_another_position():
    async with Player(dealt_with("ATSE", "QZJX"), look_seconds=0.05) as player:
        do(Midend(), "hint", "move")
        await player.sees("assisted")
        await player.keys("ctrl+g")
        assert ".         Make the coach's move" not in player.text  # That key is for real cards.
        await player.keys("x")
        await player.sees("esc shows the table")
        do(Midend(), "undo")  # As in another terminal.
        await player.until(lambda: isinstance(player.app.screen, BoardScreen))
        assert player.app.screen.scene.view.status == "playing"

        await player.keys("q a t s !")
        do(Midend(), "allow", "zzzz")
        await player.keys("g")
        assert player.session.house_words == {"qats", "zzzz"}

        await player.keys("escape")
        do(Midend(), "move", "a1")  # A game with no move is not kept.
        first = player.session.id
        do(Midend(), "new", GAMES["hot"], 5)
        do(Midend(), "move", "a1")
        await player.sees("Continue Hot Four Play, deal 5")
        await player.keys("h")
        do(Midend(), "resume", 2)  # The two games change places.
        await player.keys("down enter o")
        assert player.session.id == first


@asynchronous
async def test_tab_climbs_the_ladder_and_then_makes_the_move():
    async with Player(session_of(FOUR_PLAY)) as player:
        for offered in ["get a nudge", "get a clue", "show the word", "show the move", "make it"]:
            assert f"tab {offered}" in player.prose
            assert ("╍" in player.text, player.played) == (offered == "make it", [])
            advised = player.app.reply.scene.advised
            await player.keys("tab")
        assert player.session.played[0] == advised


@asynchronous
async def test_a_search_that_ends_while_its_screen_closes_is_dropped(slow_coach, monkeypatch):
    async def end_the_search(picture):
        await asyncio.wait([title_bar_task])  # Once that ends, the board is half taken apart.
        slow_coach.answer.set()
        await picture.app.workers.wait_for_complete()

    async with Player(session_of(FOUR_PLAY)) as player:
        await player.press("tab")
        await player.until(lambda: slow_coach.searches)
        board = player.app.screen
        title_bar_task = board.query_one(TitleBar).task
        monkeypatch.setattr(Picture, "on_unmount", end_the_search, raising=False)
    assert player.app.reply.scene.advice
    assert not board.scene.advice


@asynchronous
async def test_pressing_tab_again_does_not_restart_the_search(slow_coach):
    async with Player(session_of(FOUR_PLAY)) as player:
        await player.press("tab")
        assert THINKING in player.text
        await player.press("tab", "tab", "tab", "tab")
        slow_coach.answer.set()
        await player.idle()
        assert (len(slow_coach.searches), player.app.reply.scene.advice.rung) == (1, "nudge")
        assert THINKING not in player.text
    assert not SaveFile().load().help.assisted


@asynchronous
async def test_a_move_does_not_wait_for_the_gauges_but_starts_them_afresh(slow_coach):
    async with Player(session_of(FOUR_PLAY), win_chance=True, winnable_light=True) as player:
        await player.until(lambda: slow_coach.searches)
        assert "win - ◌ thinking" in player.prose
        await player.press(*"14")
        assert (player.played, slow_coach.searches[0].exhausted()) == (["14"], True)
        slow_coach.answer.set()
        await player.sees("win 82% ● winnable")


@asynchronous
async def test_baseball_hides_its_words_without_a_move_and_shows_plans():
    async with Player(session_of(BASEBALL)) as player:
        word = BASEBALL["stack"][5].upper()
        assert word in player.text
        await player.press("enter")
        assert (word in player.text, player.played) == (False, [])
        await player.press("o", "o")
        assert word in player.text
        await player.press("ctrl+p")
        await player.type("zzzz")
        await player.sees('"ZZZZ" is not in the word list')


@asynchronous
async def test_a_baseball_word_is_typed_only_with_the_hand_open():
    async with Player(session_of(BASEBALL)) as player:
        await player.press("enter")
        await player.keys("e l m s escape")
        assert player.played == []
        await player.keys("o o w a r")
        assert "WAR_" in player.text
        await player.keys("m")
        assert player.played[-1] == "play 4" and "Study" not in player.text


@asynchronous
async def test_real_cards_are_typed_corrected_and_coached(slow_coach):
    slow_coach.answer.set()
    async with Player() as player:
        await player.keys("r s")
        await player.click_text("same as ours  skip")
        assert "What is on spots 1, 2, 3 and 4" in player.text
        await player.type("blt3")
        assert "is not a card" in player.text
        await player.press("backspace")
        await player.type("m dnek")
        await player.keys("ctrl+k d enter f enter")
        assert player.session.view.tops == ("D", "N", "E", "F")
        await player.keys(". .")
        assert (player.played, "What is on pile a now?" in player.text) == (["a1"], True)


@asynchronous
async def test_a_real_deck_that_differs_can_be_kept():
    hidden, real = session_of(FOUR_PLAY), Dealer().deal(Request(GAMES["four-play"], real=True))
    for move in FOUR_PLAY["moves"]:
        if real.asks and real.deal.cards.count("??") == 1:
            break
        if real.asks:
            real.name_cards(
                " ".join(map(dict(hidden.game.face_up(hidden.state)).get, real.asks)), interactive=False
            )
        for session in (hidden, real):
            session.move(move, interactive=False)
    async with Player(real) as player:
        await player.type("q")
        await player.click_text("ctrl+d")
        await player.press("enter")
        await player.press("enter")
        assert 'kept as "mine"' in player.text
    assert kept_decks().default == "mine"


@asynchronous
async def test_a_win_shows_at_once_and_its_rating_follows(monkeypatch):
    rated = threading.Event()
    rating = Rating(accuracy=0.5, coach_won=True, coach_standing="")
    monkeypatch.setattr(Rater, "rate", lambda *_: rated.wait(60) and rating)
    async with Player(session_of(FOUR_PLAY, 64)) as player:
        await player.press(*"d1")
        await player.sees("Accuracy being worked out")
        assert all(meaning_line(word)[:25] in player.text for word in FOUR_PLAY["words"])
        await player.press("c")
        rated.set()
        await player.sees("Accuracy 50%")
        assert "50% accurate" in player.app.clipboard
        await player.keys("b")
        assert all(sign in player.prose for sign in ("Round 1", "ctrl+g o play the same words"))


@asynchronous
async def test_the_cheer_gives_way_to_the_words_and_to_a_full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("fourplay.tui.result.monotonic", lambda: now)
    now = 0
    async with Player(session_of(FOUR_PLAY, 64), animation=True) as player:
        monkeypatch.setattr(os, "fsync", full)
        await player.keys("d 1")
        assert ("LICE" in player.text, "could not be saved" in player.text) == (False, True)
        now = 60
        await player.sees("LICE")


@asynchronous
async def test_the_warning_of_a_full_disk_goes_once_the_game_is_saved(disk):
    async with Player(session_of(FOUR_PLAY, 1), look_seconds=1) as player:
        disk(True)
        await player.keys("a 1 b")  # A move, and the start of another.
        assert player.prose.count("could not be saved") == 1
        disk(False)
        await player.until(lambda: "could not be saved" not in player.prose)
        assert SaveFile().load().cursor == 2


@asynchronous
async def test_a_lost_game_is_reviewed_replayed_resigned_and_rescued():
    async with Player(thrown_away(SCORPION)) as player:
        await player.keys("enter r")
        position = player.app.screen.found.review.mistakes[0].position
        assert f"▲ Move {position + 1}, " in player.text
        await player.mouse(player.point_of("3", "#chart"))
        await player.press("right")
        assert "Move 5 of" in player.text
        await player.press("m")
        assert re.search(r"The coach's choice: (\w+[♣♦♥♠] (on)?to|Deal)", player.prose)
        await player.keys("right p")
        assert len(player.played) == position + 1
        await player.keys("ctrl+g")
        assert COMMANDS["follow"].help in player.text
        await player.keys("x")
        assert "Resigned after" in player.text
        await player.keys("e")
        assert ("that lost the game" in player.prose, len(player.played)) == (True, position)


@asynchronous
async def test_enter_after_the_winning_word_leaves_the_result_on_show():
    *_, last = moves_of(FOUR_PLAY)
    async with Player(session_of(FOUR_PLAY, len(moves_of(FOUR_PLAY)) - 1)) as player:
        await player.keys(f"{last[-1]} {last[-1]} enter")
        assert (player.session.status, "Copy the result" in player.text) == ("won", True)
        await player.keys("b")
        assert player.session.game.name == "baseball"


@asynchronous
async def test_a_move_made_during_a_rescue_is_made_and_cancels_it(monkeypatch):
    def until_cancelled(analyst, state, budget, goal=None):
        while not budget.exhausted():
            time.sleep(0.005)
        return Solution("unknown")

    monkeypatch.setattr(Analyst, "solve", until_cancelled)
    async with Player(session_of(FOUR_PLAY, 1)) as player:
        await player.press("ctrl+e", "ctrl+e")
        await player.sees("Rescue: one moment")
        await player.press("c", "2")
        await player.idle()
        assert (player.played[1:], player.session.help.assisted) == (["c2"], False)


@asynchronous
async def test_a_key_that_would_assist_the_game_says_so_first():
    async with Player(session_of(FOUR_PLAY, 2)) as player:
        await player.keys("ctrl+z")
        assert ("makes the game assisted" in player.prose, len(player.played)) == (True, 2)
        await player.keys("ctrl+z")
        assert (player.session.help.assisted, len(player.played)) == (True, 1)
        await player.keys("ctrl+z")
        assert player.played == []
