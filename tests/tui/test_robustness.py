"""No size of window, and no run of keys and clicks, hangs or crashes the table."""

import random
import subprocess
import sys

import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import Player, asynchronous, session_of, thrown_away
from textual import events
from textual.geometry import Size

from fourplay.session.saves import SaveFile
from fourplay.tui.canvas import Picture
from fourplay.tui.screens.page import LEAST, Page

SCORPION = next(deal for deal in SCORPION_DEALS if deal.get("line"))
SMALL_SIZES = [(1, 1), (80, 4)]
# Each game, and the keys that lead from its table through every kind of screen.
TOURS = {
    "scorpion": (lambda: thrown_away(SCORPION), ["", "enter", "r", "s"]),
    "baseball": (
        lambda: session_of(PLAYTHROUGHS[4]),
        ["", "ctrl+p", "escape /", "escape ?", "escape ctrl+g"],
    ),
    "menu": (lambda: None, ["", "d", "escape h", "escape o", "escape n", "n", "escape escape l 1"]),
}
KEYS = [
    *"abcdeghknprstuwxy1234 .!/?-+ñя",
    "enter",
    "enter",
    "escape",
    "tab",
    "left",
    "right",
    "down",
    "backspace",
]
KEYS += [f"ctrl+{key}" for key in "degknoprwz"]


@pytest.mark.parametrize("tour", TOURS)
@asynchronous
async def test_every_screen_at_every_size(tour):
    session, stops = TOURS[tour]
    async with Player(session()) as player:
        for keys in stops:
            await player.keys(keys)
            for picture in player.app.screen.query(Picture):
                for width in range(1, LEAST.width + 1):
                    for height in range(1, LEAST.height + 1):
                        assert picture.painted(Size(width, height)).width == width
            for size in SMALL_SIZES:
                await player.resize(*size)
                assert player.app.screen.covered
            await player.resize(*LEAST)
            assert not player.app.screen.covered
            await player.until(lambda: "fourplay needs" not in player.text and player.text.strip())


@asynchronous
async def test_a_small_window_says_what_it_needs_and_takes_no_move():
    async with Player(session_of(PLAYTHROUGHS[0]), size=(140, 40)) as player:
        for size in [(79, 24), (80, 23), (30, 8)]:
            await player.resize(*size)
            await player.sees(f"This window is {size[0]}x{size[1]}")
            assert "80x24" in player.text
        await player.press(*"a1")
        await player.resize(80, 24)
        await player.sees("esc Menu")
        await player.click("c", "2")
        assert player.session.played == ["c2"]


@asynchronous
async def test_a_key_that_comes_before_its_screen_is_drawn_is_dropped():
    async with Player() as player:
        player.app.play(session_of(PLAYTHROUGHS[0], 1))
        assert not await player.app.run_action("undo", player.app.screen)
        await player.sees("esc Menu")
        assert await player.app.run_action("undo", player.app.screen)


@asynchronous
async def test_two_resizes_in_a_row_come_to_an_end(monkeypatch):
    async with Player() as player:
        screen, sizes = player.app.screen, []
        lay_out = screen._screen_resized

        def counting(size):
            sizes.append(size)
            if len(sizes) < 20:  # An endless round would starve the test as well.
                lay_out(size)

        monkeypatch.setattr(screen, "_screen_resized", counting)
        with player.app.batch_update():  # As at the start. Other messages then keep the two from merging.
            for size in (Size(80, 25), LEAST):
                screen.post_message(events.Resize(size, size))
                screen.post_message(events.Show())
            await player.settle()
        assert len(sizes) < 20
        assert screen.size == LEAST


async def fidget(player, chance, steps):
    """Keys, clicks and resizes at random, which wait for no work to end. Returns the kinds of screen seen."""
    seen = set()
    for _ in range(steps):
        roll = chance.random()
        if roll < 0.04:
            await player.resize(
                *chance.choice([(80, 24), (140, 40), (chance.randint(1, 160), chance.randint(1, 50))])
            )
        elif roll < 0.25:
            point = chance.randrange(player.app.size.width), chance.randrange(player.app.size.height)
            await player.mouse(point, events.MouseMove, events.MouseDown, events.MouseUp)
        else:
            await player.press(*chance.choices(KEYS, k=chance.randint(1, 3)))
        assert isinstance(player.app.screen, Page)
        seen.add(type(player.app.screen))
    return seen


@asynchronous
async def test_random_keys_clicks_and_resizes(monkeypatch):
    monkeypatch.setattr(random, "randint", random.Random(1).randint)
    async with Player(session_of(PLAYTHROUGHS[2])) as player:
        monkeypatch.setattr(player.app, "exit", lambda: None)
        assert len(await fidget(player, random.Random(1), 40)) > 2
    assert SaveFile().load().game


QUIT_DURING_A_SEARCH = """
import threading
from fourplay.analysis.analyst import Analyst
from fourplay.session.keeper import Keeper
from fourplay.session.saves import SaveFile
from fourplay.tui.app import FourplayApp

started = threading.Event()
Analyst.hint = lambda *_: (started.set(), threading.Event().wait())

async def ask_and_quit(pilot):
    await pilot.press("tab")
    while not started.is_set():
        await pilot.pause(0.01)
    await pilot.press("ctrl+c")

FourplayApp(Keeper(SaveFile()), SaveFile().load()).run(headless=True, auto_pilot=ask_and_quit)
"""


def test_quitting_does_not_wait_for_a_search_that_never_ends():
    SaveFile().save(session_of(SCORPION))
    ended = subprocess.run(
        [sys.executable, "-c", QUIT_DURING_A_SEARCH], capture_output=True, timeout=120, check=True
    )
    assert not ended.stderr
