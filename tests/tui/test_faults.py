"""Help is never forgotten, a game has one record, and no move is lost."""

import errno
import os

from cli_support import dealt, run
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import Player, asynchronous, session_of, thrown_away

from fourplay import tui
from fourplay.session import history, saves
from fourplay.session.saves import SaveFile
from fourplay.session.totals import totals
from fourplay.tui.app import FourplayApp

FOUR_PLAY = PLAYTHROUGHS[0]
SCORPION_33 = next(deal for deal in SCORPION_DEALS if deal["deal"] == 33)


def record(game="four-play"):
    total = totals()[game]
    return total.played, total.won_unassisted, total.won_assisted


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)


@asynchronous
async def test_reviewing_a_lost_game_is_help():
    async with Player(thrown_away(SCORPION_33)) as player:
        await player.keys("enter")
        assert not SaveFile().load().help.assisted
        await player.keys("r s p")
        player.app.referee.play(SCORPION_33["line"])
        await player.keys("ctrl+z ctrl+y")
        assert "Won in" in player.text
    assert record("scorpion") == (1, 0, 1)


@asynchronous
async def test_there_is_one_first_try_however_many_games_follow():
    async with Player(word_list="common") as player:
        await player.keys("d enter a 1")
        first = player.session
        assert (bool(first.deal.daily), first.game.lexicon.name) == (True, "standard")
        for number in range(1, 11):
            player.app.keeper.keep(dealt(number=number))
        await player.keys("escape 2 escape d g g g enter")
        assert (player.session.id, player.session.played) == (first.id, ["a1"])
        await player.keys("ctrl+n")
        assert "Word list      common" in player.text


@asynchronous
async def test_help_in_another_terminal_is_remembered_and_a_win_counts_once():
    async with Player(session_of(FOUR_PLAY, 64)) as player:
        run("hint", "--move")
        await player.keys("d 1")
        assert record() == (1, 0, 1)
        run("new", "--deal", 2)
        await player.keys("escape ctrl+z ctrl+y")
    assert record() == (1, 0, 1)


@asynchronous
async def test_a_game_left_while_the_disk_is_full_is_saved_later(monkeypatch):
    async with Player(session_of(FOUR_PLAY)) as player:
        with monkeypatch.context() as for_now:
            fill_the_disk(for_now)
            await player.press(*"c2")
            assert "could not be saved" in player.text
            await player.keys("ctrl+n n 5 enter")
        await player.press(*"a1")
    games = [(entry.session.deal.number, entry.session.played) for entry in history.entries()]
    assert games == [(5, ["a1"]), (1, ["c2"])]


@asynchronous
async def test_a_win_that_cannot_be_saved_says_so(monkeypatch):
    async with Player(session_of(FOUR_PLAY, 64)) as player:
        fill_the_disk(monkeypatch)
        await player.keys("d 1")
        assert "Won in" in player.text
        assert "could not be saved" in player.text


def test_what_could_never_be_saved_is_said_to_be_lost(monkeypatch, capsys):
    SaveFile().save(session_of(FOUR_PLAY))
    fill_the_disk(monkeypatch)

    async def move_and_quit(pilot):
        await pilot.press("a", "1", "ctrl+q")

    real_run = FourplayApp.run
    monkeypatch.setattr(
        FourplayApp, "run", lambda app: real_run(app, headless=True, auto_pilot=move_and_quit)
    )
    tui.run(None)
    assert "1 game are not saved" in capsys.readouterr().err


@asynchronous
async def test_a_lesson_is_not_a_game_played():
    async with Player() as player:
        await player.keys("l 1")
        await player.press(*"a1b2211fquiz33ba")
        await player.keys("enter escape")
        assert player.session.cursor > 0
        player.app.play(session_of(FOUR_PLAY, 64))
        await player.idle()
        await player.keys("d 1")
        assert "1 win in 1 game" in player.text


@asynchronous
async def test_the_history_pages_through_every_game_and_opens_few(home, monkeypatch):
    SaveFile().save(session_of(FOUR_PLAY, 3))
    (home / "games").mkdir()
    for number in range(2, 41):
        (home / "games" / f"{number}.json").write_bytes((home / "current.json").read_bytes())
    (home / "games" / "2.json").write_text("{")
    SaveFile(home / "games" / "1.json").save(oldest := thrown_away(SCORPION_33))
    opened = []
    monkeypatch.setattr(history, "earlier_game", lambda n: opened.append(n) or saves.earlier_game(n))
    async with Player() as player:
        await player.keys("h")
        assert "1 to 16 of 41" in player.text
        assert len(opened) == 15
        await player.keys("right right right")
        assert "cannot be opened" in player.text
        await player.keys("end enter r")
        assert "Review: Scorpion" in player.text
    assert SaveFile().load().id == oldest.id
