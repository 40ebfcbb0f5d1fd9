"""The end of a game: its words with their meanings, how it went, and what to do next."""

import math
import random
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from fourplay.commands import dealing, review
from fourplay.midend.answers import Line
from fourplay.midend.assisting import labelled
from fourplay.midend.command import offer
from fourplay.midend.reply import Reply
from fourplay.midend.result import LEGEND, Result
from fourplay.records.save_file import not_saved
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.dialogs import Choice, Choices, Listing, open_game
from fourplay.tui.lines import fitted, laid_out
from fourplay.tui.page import Page, TitleBar
from fourplay.tui.records import CalendarScreen
from fourplay.tui.review import open_retry, open_review

CONFETTI, CONFETTI_INKS = "•◆▪*+▴", ("accent", "good", "bad", "cool", "violet")
FRAMES, FRAME_SECONDS = 36, 0.08
FACTS_WIDTH = 42


class ResultScreen(Page):
    """It shows at once. The rating takes a search, and is filled in later."""

    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close"), Binding("slash", "define")]

    def __init__(self, ended: Reply, at_the_board: Callable[[str], object]) -> None:
        """`at_the_board` runs a command there, by its name."""
        super().__init__()
        assert ended.scene and ended.result
        self.ended, self.scene, self.result = ended, ended.scene, ended.result
        self._at_the_board = at_the_board
        self._is_rating = self._copied = False
        self._frame = FRAMES

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "glossary")
        with Center(), HorizontalGroup(classes="panel") as panel:
            panel.border_subtitle = "esc shows the table"
            yield Choices(self._choices, first=None)  # Many press enter after typing the winning word.
            yield Static(id="facts")

    def on_mount(self) -> None:
        self._show()
        if self.ended.unsaved:  # This screen hides the board's warning of it.
            self.say(not_saved(self.ended.unsaved).text)
        animated = self.ended.settings.animation and self.app.animation_level != "none"
        if animated and self.scene.view.status == "won":
            self._frame, self._began = 0, monotonic()
            self._timer = self.set_interval(FRAME_SECONDS, self._tick)

    def on_screen_resume(self) -> None:
        """Also the first showing. Other work may have cancelled an earlier search."""
        if self.on_top and self.result.awaits_rating and not self._is_rating:
            self._is_rating = True
            self.search(review.result(), self._rated)

    def _rated(self, reply: Reply) -> None:
        self._is_rating = False
        result = reply.answer(Result)
        if result:
            self.result = result
            self._show()
            self.tell(reply)
            if self._copied:  # What was copied lacks the accuracy.
                self._copy()

    def _show(self) -> None:
        result = self.result
        awaited = {"Accuracy": "being worked out…"} if result.awaits_rating else {}
        facts = awaited | result.facts | {"Next": self.ended.invitation}
        lines = [Line(fact, label) for label, fact in facts.items() if fact]
        lines[-1:-1] = [Line(" ".join(words), "Solution") for words in result.solutions]
        self.query_one(TitleBar).show(result.outcome, result.heading, Content(result.marks))
        self.query_one("#facts", Static).update(laid_out(lines, FACTS_WIDTH))

    def _choices(self) -> Listing:
        app = self.app
        names = ["review", "retry", "remember", "again", "new", "daily"]
        if self.scene.view.status != "won":
            names += ["undo", "rescue"]
        others = labelled([offer(name) for name in names if name in self.ended.actions], self.ended.assisting)
        labels = {step.command: step.advice for step in (*others, *self.ended.next_steps)}
        steps: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("o", "reorder", partial(open_game, app, dealing.reorder())),
            ("b", "baseball", partial(open_game, app, dealing.baseball())),
            ("n", "new", partial(open_game, app, dealing.new())),
            ("u", "undo", partial(self._back_for, "undo")),
            ("e", "rescue", partial(self._back_for, "rescue")),
            ("r", "review", partial(open_review, app)),
            ("t", "retry", partial(open_retry, app)),
            ("k", "remember", partial(self._back_for, "remember")),
            ("s", "again", partial(open_game, app, dealing.again())),
            ("d", "daily", lambda: app.push_screen(CalendarScreen(app.rules))),
        )
        choices = [Choice(key, labels[name], action) for key, name, action in steps if name in labels]
        return [*choices, Choice("c", "Copy the result", self._copy), Choice("m", "Menu", app.show_menu)]

    def _back_for(self, command: str) -> None:
        self.action_close()
        self._at_the_board(command)

    def _copy(self) -> None:
        self._copied, self.app.copied = True, self.result.share
        self.app.copy_to_clipboard(self.result.share)
        self.say("Copied, if your terminal allows it. It is also printed when you quit.")

    def action_define(self) -> None:
        self.define(capitals(self.result.best_word or ""))

    def _tick(self) -> None:
        """By the clock, since a busy machine skips ticks."""
        self._frame = min(int((monotonic() - self._began) / FRAME_SECONDS), FRAMES)
        if self._frame == FRAMES:
            self._timer.stop()
        self.query_one(Picture).redraw()

    def _draw(self, canvas: Canvas) -> None:
        """A small window has room for only one of the cheer and the words, so they take turns."""
        cheering, cheer = self._frame < FRAMES, self._cheer()
        rows = len(self.result.glossary or self.result.gains) + 1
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
        if self.scene.view.status != "won":
            return []
        text = capitals(self.scene.progress.standing) if self.scene.game.results else "YOU WIN"
        return [f"{card}*" if card != " " and index % 3 == 0 else card for index, card in enumerate(text)]

    def _draw_words(self, canvas: Canvas, top: int) -> None:
        """Each word with its meaning, or else each run. Where the rows run out, they go in two columns."""
        glossary, gains = self.result.glossary, self.result.gains
        entries = [(mark, capitals(word), meaning) for word, mark, meaning in glossary]
        entries = entries or [(mark, "", gain) for mark, gain in gains]
        if not entries:
            canvas.centre(canvas.width // 2, top, self.scene.ending, "bold")
            return
        columns = 1 if len(entries) <= canvas.height else 2
        rows = math.ceil(len(entries) / columns)
        longest = max(cell_len(word + text) for _, word, text in entries)
        width = min(longest + 6, (canvas.width - 2) // columns)
        for index, (mark, word, text) in enumerate(entries):
            left, y = (canvas.width - columns * width) // 2 + index // rows * width, top + index % rows
            x = canvas.write(left, y, mark, "accent")
            if word:
                ink = "picked bold" if word == capitals(self.result.best_word or "") else "face bold"
                x = canvas.word(x + 1, y, f" {word} ", ink)
            canvas.write(x + 1, y, fitted(text, left + width - x - 2))
        marks_are_for_bases = glossary and self.scene.game.results
        legend = "  ".join(map(" ".join, gains)) if marks_are_for_bases else LEGEND
        canvas.centre(canvas.width // 2, top + rows, legend, "quiet")


def _draw_confetti(canvas: Canvas, frame: int) -> None:
    scatter = random.Random(0)  # The same pieces in every frame.
    for _ in range(canvas.width * canvas.height // 22):
        x, height = scatter.randrange(canvas.width), scatter.uniform(1, canvas.height)
        speed, shape, ink = scatter.uniform(0.6, 1.4), scatter.choice(CONFETTI), scatter.choice(CONFETTI_INKS)
        y = frame * speed - height
        if y >= 0:
            canvas.write(x, int(y) % canvas.height, shape, ink)
