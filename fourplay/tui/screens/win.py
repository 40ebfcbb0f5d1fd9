"""A win: cards that turn over one by one under falling confetti, and what to do next."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from fourplay.errors import BadInput
from fourplay.session.result import result_of
from fourplay.session.session import AnySession
from fourplay.session.totals import totals
from fourplay.text import counted
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.screens.dialogs import Choice, Choices
from fourplay.tui.screens.page import Page

CHEERS = {None: "YOU WIN", "home": "HOME", "homerun": "HOME RUN", "grand-slam": "GRAND SLAM"}
CONFETTI, CONFETTI_INKS = "•◆▪*+▴", ("accent", "good", "bad", "cool", "violet")
FRAMES, FRAME_SECONDS = 60, 0.08
TROPHIES_IN_A_ROW = 7


class WinScreen(Page):
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.pop_screen")]

    def __init__(self, session: AnySession, trophies: Sequence[str], onward: Sequence[Choice]) -> None:
        super().__init__()
        self.session, self._trophies, self._onward = session, trophies, onward
        self._frame = FRAMES

    def parts(self) -> ComposeResult:
        yield Picture(self._draw, "cheer")
        with Center(), HorizontalGroup(classes="panel") as panel:
            panel.border_subtitle = "esc shows the table"
            yield Choices(self._onward)
            yield Static(
                Content.assemble(result_of(self.session).share(), (self._record(), "$quiet")), id="result"
            )

    def _record(self) -> str:
        with suppress(BadInput):
            total = totals()[self.session.game.name]
            return (
                f"\n\n{counted(total.won, 'win')} in {counted(total.played, 'game')}, streak {total.streak}"
            )
        return ""

    def on_mount(self) -> None:
        if self.app.settings.animation and self.app.animation_level != "none":
            self._frame = 0
            self._timer = self.set_interval(FRAME_SECONDS, self._tick)

    def _tick(self) -> None:
        self._frame += 1
        self.query_one(Picture).redraw()
        if self._frame == FRAMES:
            self._timer.stop()

    def _draw(self, canvas: Canvas) -> None:
        self._draw_confetti(canvas)
        cheer = CHEERS[self.session.game.result(self.session.state)]
        banner = [letter + "*" * (letter != " " and index % 3 == 0) for index, letter in enumerate(cheer)]
        rows = [
            self._trophies[at : at + TROPHIES_IN_A_ROW]
            for at in range(0, len(self._trophies), TROPHIES_IN_A_ROW)
        ]
        size = cards.banner_size(canvas, len(banner), canvas.height - 2 * len(rows) - 2)
        top = (canvas.height - size.height - 2 * len(rows)) // 2
        cards.banner(canvas, top, banner, size, dealt=self._frame // 2)
        for index, row in enumerate(rows):
            x = (canvas.width - sum(len(word) + 4 for word in row) + 2) // 2
            for word in row:
                x = canvas.write(x, top + size.height + 1 + 2 * index, f" {word} ", "picked bold") + 2

    def _draw_confetti(self, canvas: Canvas) -> None:
        scatter = random.Random(self.session.id)  # The same pieces in every frame.
        for _ in range(canvas.width * canvas.height // 22):
            x, height, speed = (
                scatter.randrange(canvas.width),
                scatter.uniform(1, canvas.height),
                scatter.uniform(0.4, 1),
            )
            shape, ink = scatter.choice(CONFETTI), scatter.choice(CONFETTI_INKS)
            if (y := self._frame * speed - height) >= 0:
                canvas.write(x, int(y) % canvas.height, shape, ink)
