"""The end of a game: its words with their meanings, how it went, and what to do next."""

import math
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from textwrap import wrap
from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import dealer, hindsight
from fourplay.session.referee import Referee
from fourplay.session.result import LEGEND, MARKS, Result, result_of
from fourplay.session.totals import invitation, totals
from fourplay.text import capitals, counted, shortened
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.clickable import sentence
from fourplay.tui.screens.calendar import CalendarScreen
from fourplay.tui.screens.dealing import deal, following
from fourplay.tui.screens.dialogs import Choice, Choices, Listing
from fourplay.tui.screens.page import Page, TitleBar
from fourplay.tui.screens.review import open_review

CONFETTI, CONFETTI_INKS = "•◆▪*+▴", ("accent", "good", "bad", "cool", "violet")
FRAMES, FRAME_SECONDS = 36, 0.08
FACT_WIDTH = 42


class ResultScreen(Page):
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close"), Binding("slash", "define")]

    def __init__(self, referee: Referee, at_table: Mapping[str, Callable[[], object]]) -> None:
        """`at_table` has the table's own ways to "undo", "rescue" and "keep" a deck."""
        super().__init__()
        self.referee, self.session, self._at_table = referee, referee.session, at_table
        self.result, self._rating, self._copied = result_of(self.session), True, False
        self._glossary = self.result.glossary(self.session.game.lexicon)
        self._frame = FRAMES

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "glossary")
        with Center(), HorizontalGroup(classes="panel") as panel:
            panel.border_subtitle = "esc shows the table"
            yield Choices(self._choices)
            yield Static(id="facts")

    def on_mount(self) -> None:
        self._show()
        self.say(self.app.keeper.failure or "")  # This screen hides the table's warning of it.
        # The accuracy still reaches the statistics if the player goes straight on to another game.
        self.start(hindsight.result(self.referee, lambda done, total: None).then(self._rated), lasting=True)
        if (
            self.session.status == "won"
            and self.app.settings.animation
            and self.app.animation_level != "none"
        ):
            self._frame, self._began = 0, monotonic()
            self._timer = self.set_interval(FRAME_SECONDS, self._tick)

    def _rated(self, result: Result) -> None:
        self.result, self._rating = result, False
        if self in self.app.screen_stack:
            self._show()
        if self._copied:  # What was copied lacks the accuracy.
            self._copy()

    def _show(self) -> None:
        result, facts = self.result, self.result.facts()
        if self._rating:
            facts = {"Accuracy": "being worked out…"} | facts
        if not self.session.deal.day:
            with suppress(BadInput):  # The statistics screen says what is wrong with them.
                total = totals()[self.session.game.name]
                facts["Record"] = f"{counted(total.won, 'win')} in {counted(total.played, 'game')}"
        if onward := invitation(self.session.game.name):
            facts["Next"] = onward
        self.query_one(TitleBar).show(result.outcome, result.heading, Content(result.marks))
        lines = [
            Content.assemble((f"{'' if row else label:11}", "$quiet"), sentence(part))
            for label, fact in facts.items()
            for row, part in enumerate(wrap(fact, FACT_WIDTH))
        ]
        self.query_one("#facts", Static).update(Content("\n").join(lines))

    def _choices(self) -> Listing:
        app, session, steps = self.app, self.session, self.referee.next_steps()
        choices = []
        if "sequel" in steps and session.game.sequel:
            label = f"On to {GAMES[session.game.sequel].title}"
            choices.append(Choice("b", label, partial(deal, app, dealer.sequel(session))))
        choices.append(Choice("n", "New deal", lambda: deal(app, following(app, session))))
        if "undo" in steps:
            choices.append(Choice("u", "Undo", partial(self._back_to, "undo")))
        if "rescue" in steps:
            choices.append(Choice("e", "Rescue", partial(self._back_to, "rescue")))
        if "review" in steps:
            choices.append(Choice("r", "Review the game", partial(open_review, app)))
        if session.own_deck:
            choices.append(Choice("k", "Keep the deck", partial(self._back_to, "keep")))
        if not session.deal.real:
            choices.append(Choice("s", "Same deal again", lambda: app.play(dealer.again(session))))
        if "undo" not in steps:
            choices.append(Choice("d", "Daily deals", lambda: app.push_screen(CalendarScreen(app.rules))))
        return [*choices, Choice("c", "Copy the result", self._copy), Choice("m", "Menu", app.back_to_menu)]

    def _back_to(self, step: str) -> None:
        self.action_close()
        self._at_table[step]()

    def _copy(self) -> None:
        self._copied, self.app.copied = True, self.result.share()
        self.app.copy_to_clipboard(self.app.copied)
        self.say("Copied, if your terminal allows it. It is also printed when you quit.")

    def action_define(self) -> None:
        self.app.define(self.result.best_word or "", self.lexicon)

    def _tick(self) -> None:
        """By the clock, since a busy machine skips ticks."""
        self._frame = min(int((monotonic() - self._began) / FRAME_SECONDS), FRAMES)
        if self._frame == FRAMES:
            self._timer.stop()
        self.query_one(Picture).redraw()

    def _draw(self, canvas: Canvas) -> None:
        """A small window has room for only one of the cheer and the words, so they take turns."""
        cheering, cheer = self._frame < FRAMES, self._cheer()
        rows = len(self._glossary or self.result.gains) + 1
        if cheering:
            _draw_confetti(canvas, self._frame)
        size = cards.banner_size(canvas, len(cheer), canvas.height - rows - 2)
        if cheer and size.height + rows < canvas.height:
            top = (canvas.height - size.height - rows) // 2
            cards.banner(canvas, top, cheer, size, dealt=self._frame // 2)
            self._draw_words(canvas, top + size.height + 1)
        elif cheering:
            size = cards.banner_size(canvas, len(cheer), canvas.height)
            cards.banner(canvas, (canvas.height - size.height) // 2, cheer, size, dealt=self._frame // 2)
        else:
            self._draw_words(canvas, max(0, (canvas.height - rows) // 2))

    def _cheer(self) -> list[str]:
        """As cards, with a Chili Pepper now and then."""
        if self.session.status != "won":
            return []
        text = capitals(self.result.standing) if self.session.game.results else "YOU WIN"
        return [f"{card}*" if card != " " and index % 3 == 0 else card for index, card in enumerate(text)]

    def _draw_words(self, canvas: Canvas, top: int) -> None:
        """Each word with its meaning, or else each run. Where the rows run out, they go in two columns."""
        marks = {gain: MARKS[rung] for gain, rung in self.result.gains}
        entries = self._glossary or [(gain, "") for gain in marks]
        if not entries:
            canvas.centre(canvas.width // 2, top, self.referee.ending(), "bold")
            return
        columns = 1 if len(entries) <= canvas.height else 2
        rows = math.ceil(len(entries) / columns)
        longest = max(len(word) + len(meaning) for word, meaning in entries)
        width = min(longest + 6, (canvas.width - 2) // columns)
        for index, (word, meaning) in enumerate(entries):
            x, y = (canvas.width - columns * width) // 2 + index // rows * width, top + index % rows
            x = canvas.write(x, y, marks.get(capitals(word)) or marks.get(word, " "), "accent") + 1
            if self._glossary:
                ink = "picked bold" if word == self.result.best_word else "face bold"
                x = canvas.word(x, y, word, f" {capitals(word)} ", ink)
                canvas.write(x + 1, y, shortened(meaning, width - 10))
            else:
                canvas.write(x, y, word, "bold")
        legend = LEGEND
        if self._glossary and capitals(self._glossary[0][0]) not in marks:  # The marks are for bases.
            legend = "  ".join(f"{mark} {gain}" for gain, mark in marks.items())
        canvas.centre(canvas.width // 2, top + rows, legend, "quiet")


def _draw_confetti(canvas: Canvas, frame: int) -> None:
    scatter = random.Random(0)  # The same pieces in every frame.
    for _ in range(canvas.width * canvas.height // 22):
        x, height = scatter.randrange(canvas.width), scatter.uniform(1, canvas.height)
        speed, shape, ink = scatter.uniform(0.6, 1.4), scatter.choice(CONFETTI), scatter.choice(CONFETTI_INKS)
        if (y := frame * speed - height) >= 0:
            canvas.write(x, int(y) % canvas.height, shape, ink)
