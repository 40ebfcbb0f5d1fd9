"""No size of window, no lack of colour, and no run of keys and clicks hangs or crashes the table."""

import random
import subprocess
import sys

from table_driver import FOUR_PLAY, HOT, SCORPION, Player, asynchronous, session_of
from textual import events
from textual.geometry import Size

from fourplay.records.save_file import SaveFile
from fourplay.tui.canvas import Picture
from fourplay.tui.page import LEAST

KEYS = [*"abcdeghknprstuwxy1234 .!/?-+ñя", "enter", "enter", "escape", "tab", "left", "down", "backspace"]
KEYS += [f"ctrl+{key}" for key in "degknoprwz"]


@asynchronous
async def test_a_small_window_says_what_it_needs_and_takes_no_move():
    async with Player(session_of(FOUR_PLAY)) as player:
        for size in [(79, 24), (1, 1), (80, 23)]:
            await player.resize(*size)
            await player.press(*"a1")
        assert "needs 80x24 This window is 80x23" in player.prose
        await player.resize(*LEAST)
        await player.click("c", "2")
        assert player.played == ["c2"]


@asynchronous
async def test_every_picture_is_painted_at_any_size():
    async with Player(session_of(FOUR_PLAY, 2)) as player:
        for keys in ["ctrl+g x", "d", "escape r", "s"]:
            await player.keys(keys)
        pictures = [picture for screen in player.app.screen_stack for picture in screen.query(Picture)]
        assert len(pictures) == 5
        for picture in pictures:
            for size in (Size(width, height) for width in (0, 79, 80) for height in range(LEAST.height)):
                assert picture.painted(size).width == size.width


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


@asynchronous
async def test_no_color_is_obeyed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with Player(session_of(HOT)) as player:
        for key, sign in [("a", "CHILI"), ("ctrl+o", "Show words")]:
            await player.press(key)
            await player.sees(sign)
            styles = {part.style for row in player.app.screen._compositor.render_strips() for part in row}
            colours = {colour for style in styles if style for colour in (style.color, style.bgcolor)}
            assert all(colour is None or colour.is_default for colour in colours)
        assert any(style.underline for style in styles if style), "the list must show its cursor"


async def fidget(player, chance, steps):
    """Keys, clicks and resizes at random, which wait for no work to end. Returns the kinds of screen seen."""
    seen = set()
    for _ in range(steps):
        if (roll := chance.random()) < 0.04:
            await player.resize(*chance.choice([(80, 24), (140, 40), (chance.randint(1, 160), 30)]))
        elif roll < 0.25:
            point = chance.randrange(player.app.size.width), chance.randrange(player.app.size.height)
            await player.mouse(point, events.MouseMove, events.MouseDown, events.MouseUp)
        else:
            await player.press(*chance.choices(KEYS, k=chance.randint(1, 3)))
        seen.add(type(player.app.screen))
    return seen


@asynchronous
async def test_random_keys_clicks_and_resizes(monkeypatch):
    monkeypatch.setattr(random, "randint", random.Random(1).randint)
    async with Player(session_of(HOT)) as player:
        monkeypatch.setattr(player.app, "exit", lambda: None)
        assert len(await fidget(player, random.Random(1), 30)) > 2
    assert SaveFile().load().game


QUIT_DURING_A_SEARCH = """
import errno, os, threading
from fourplay import tui
from fourplay.analysis.analyst import Analyst

def full(_):
    raise OSError(errno.ENOSPC, "No space left")

started = threading.Event()
Analyst.hint = lambda *_: (started.set(), threading.Event().wait())
os.fsync = full

async def move_ask_and_quit(pilot):
    await pilot.press("space", "tab")
    while not started.is_set():
        await pilot.pause(0.01)
    await pilot.press("ctrl+c")

run = tui.TableApp.run
tui.TableApp.run = lambda app: run(app, headless=True, auto_pilot=move_ask_and_quit)
tui.run(None)
"""


def test_quitting_waits_for_no_search_and_says_what_was_not_saved():
    SaveFile().save(session_of(SCORPION))
    ended = subprocess.run(
        [sys.executable, "-c", QUIT_DURING_A_SEARCH], capture_output=True, timeout=60, check=True
    )
    assert ended.stderr.decode().strip() == "The latest moves of 1 game are not saved, and are lost."
