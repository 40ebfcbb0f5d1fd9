"""Plays the full-screen table as a person would: by keys, by clicks, and by reading the screen."""

import asyncio
import gc
import random
import time
from contextlib import suppress
from datetime import date
from functools import wraps

from cli_support import game_in
from support import GAMES, PLAYTHROUGHS, SCORPION_DEALS
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from fourplay.errors import BadInput
from fourplay.play.session import Deal, Session
from fourplay.records import settings
from fourplay.records.save_file import SaveFile
from fourplay.tui import make_app
from fourplay.tui.canvas import Picture
from fourplay.tui.dialogs import Waiting

PATIENCE = 60  # Seconds. Only a failing test waits for them.

FOUR_PLAY, HOT, BASEBALL = PLAYTHROUGHS[0], PLAYTHROUGHS[2], PLAYTHROUGHS[5]
SCORPION = next(deal for deal in SCORPION_DEALS if deal.get("line"))


def session_of(record, moves=0):
    """A playthrough's game, after so many of its moves."""
    game = GAMES[record.get("game", "scorpion")]()
    cards = tuple(record.get("stack") or game.shuffle(record["deal"]))
    session = Session(game, Deal(cards, record.get("deal")), dealt_on=date(2027, 1, 1))
    for move in moves_of(record)[:moves]:
        session.move(move, interactive=False)
    return session


def dealt_with(tops, field):
    """A game of Four Play with these letters face up."""
    rules = GAMES["four-play"]()
    rest = [card[0] for card in rules.deck.cards]
    for letter in tops + field:
        rest.remove(letter)
    return Session(rules, Deal((*rest, *tops, *field)))


def thrown_away(record):
    """A winnable game of Scorpion, played at random until it is lost."""
    session, chance = session_of(record), random.Random(1)
    while session.status == "playing":
        session.play([chance.choice(session.moves)])
    assert session.status == "lost"
    return session


def moves_of(record):
    return record.get("moves") or record.get("line") or []


def asynchronous(test):
    @wraps(test)
    def run(*args, **kwargs):
        gc.disable()  # Collecting as the app runs took a quarter of these tests' time.
        try:
            asyncio.run(asyncio.wait_for(test(*args, **kwargs), 2 * PATIENCE))
        finally:
            gc.collect(0)
            gc.enable()

    return run


class Player:
    """`async with Player(session) as player`. It waits for messages to be handled, never for the clock."""

    def __init__(self, session=None, size=(80, 24), look_seconds=1000, **chosen):
        with suppress(BadInput):  # A test may have damaged the file.
            settings.save({"animation": False, **chosen})
        if session:
            SaveFile().save(session)
        self.app = make_app()
        self.app.LOOK_SECONDS = look_seconds
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        await self.settle()
        return self

    async def __aexit__(self, *error):
        try:
            return await self._running.__aexit__(*error)
        finally:
            self.app.worker.close()

    @property
    def session(self):
        return self.app.worker._midend._state.current and game_in(self.app.worker._midend)

    @property
    def played(self):
        return list(map(str, self.session.played))

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def prose(self):
        """The screen's text, without the line breaks."""
        return " ".join(self.text.split())

    async def settle(self):
        for _ in range(3):  # An event goes down to a widget, bubbles up, and has its effect.
            await self.pilot.pause(0)

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text
            await self.pilot.pause(0.01)
        await self.settle()

    async def sees(self, text):
        await self.until(lambda: text in self.prose)

    async def idle(self):
        """Wait for the background work to end."""
        await self.until(lambda: self._is_idle)
        while not self._is_idle:  # One piece of work has led to another.
            await self.until(lambda: self._is_idle)

    @property
    def _is_idle(self):
        return not isinstance(self.app.screen, Waiting) and all(each.is_finished for each in self.app.workers)

    async def press(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else None
            self.app.post_message(events.Key(_character_to_key(key) if character else key, character))
        await self.settle()

    async def mouse(self, point, *kinds):
        for kind in kinds or (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, *point, 0, 0, 1, False, False, False))
        await self.settle()

    def point_of(self, place, picture="#felt"):
        picture = self.app.screen.query_one(picture, Picture)
        return picture.region.offset + picture.canvas.places[place].offset

    async def click(self, *places):
        for place in places:
            await self.mouse(self.point_of(place))

    async def click_text(self, text):
        await self.until(lambda: text in self.text)
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        await self.mouse((line.index(text), y), events.MouseMove, events.MouseDown, events.MouseUp)

    async def type(self, text):
        """A line, and enter."""
        await self.press(*text, "enter")

    async def keys(self, names):
        """Keys that each may open a screen or start work, which the next waits for."""
        for key in names.split():
            await self.press(key)
            await self.idle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))
        await self.until(lambda: self.app.screen.size == size)
