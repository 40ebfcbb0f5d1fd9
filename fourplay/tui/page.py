"""What all screens share, and the two panels that show any answer of the mid-end."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from fourplay.commands import hints, reference
from fourplay.commands.hints import THINKING
from fourplay.midend.answers import Line
from fourplay.midend.command import Call
from fourplay.midend.reply import Reply
from fourplay.tui.app import TableApp
from fourplay.tui.canvas import Picture
from fourplay.tui.lines import laid_out
from fourplay.words.lexicon import WORD_LENGTH

LEAST = Size(80, 24)
PANEL_WIDTH = 73  # For its text.


def lines_of(reply: Reply) -> list[Line]:
    """All that a reply answers, or else why it does not."""
    if reply.error:
        return [Line(str(reply.error), tone="bad")]
    return [line for answer in reply.answers for line in answer.lines]


class TitleBar(Widget):
    """A title and a note on the left, which gives way to the news on the right."""

    _left = _right = Content()

    def show(self, title: str, note: str, *news: Content) -> None:
        self._left = Content.assemble((title, "bold $accent"), (f"  {note}", "$quiet"))
        self._right = Content("   ").join(news)
        self.refresh()

    def render(self) -> Content:
        room = max(1, self.size.width - self._right.cell_length - 1)
        return self._left.truncate(room, ellipsis=True, pad=True) + " " + self._right


class TooSmall(Widget):
    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            (f"fourplay needs {LEAST.width}x{LEAST.height}", "bold $accent"),
            f"\nThis window is {width}x{height}.\nEnlarge it, or quit with ctrl+q and use `fourplay resume`.",
        )


class Page(Screen[None]):
    """A screen with a line for notices, and a cover for when the window is too small."""

    app: TableApp

    def __init__(self) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (LEAST.width, "-normal")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (LEAST.height, "-regular"), (36, "-tall")]

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield Static(id="notice")
        yield TooSmall(id="too-small")

    def parts(self) -> ComposeResult:
        yield from ()

    @property
    def covered(self) -> bool:
        return self.has_class("-narrow") or self.has_class("-short")

    @property
    def on_top(self) -> bool:
        return self in self.app.screen_stack[-1:]

    def check_action(self, action: str, parameters: tuple[object, ...] = ()) -> bool:
        """A quick key can reach a screen before its parts exist."""
        return self.is_mounted

    def on_resize(self, event: events.Resize) -> None:
        """Drop a stale size. Textual sends each change again, so two in a queue would alternate for ever."""
        if event.size != self.app.size:
            event.prevent_default().stop()

    def action_close(self) -> None:
        if self.on_top:  # A double click must not close the screen beneath as well.
            self.app.pop_screen()

    def search(self, call: Call, then: Callable[[Reply], None]) -> None:
        """Run a slow command while keys go on working. `then` is not called once this screen is closing."""
        awaited = self.app.start(call)

        async def wait() -> None:
            self.call_later(then, await asyncio.wrap_future(awaited))

        self.app.run_worker(wait)  # type: ignore[arg-type]

    def say(self, text: str) -> None:
        """Show one notice, in place of the last."""
        for notice in self.query("#notice").results(Static):
            notice.update(Content(text))
            notice.display = bool(text)

    def tell(self, reply: Reply) -> None:
        """Show a reply's notes and its error, if it has any."""
        if reply.notes or reply.error:
            self.say(" ".join(map(str, [*reply.notes, *filter(None, [reply.error])])))

    def on_screen_suspend(self) -> None:
        self.say("")

    async def on_click(self, event: events.Click) -> None:
        word, action = event.style.meta.get("word"), event.style.meta.get("action")
        if word:
            self.define(word)
        elif self.on_top and action:
            await self.run_action(action)

    def on_picture_word_clicked(self, event: Picture.WordClicked) -> None:
        self.define(event.word)

    def define(self, word: str) -> None:
        if self.on_top:
            self.app.push_screen(MeaningPanel(word))


def top_page(app: TableApp) -> Page:
    assert isinstance(app.screen, Page)
    return app.screen


class Dialog(Page, ModalScreen[None]):
    """A titled panel over the screen beneath."""

    AUTO_FOCUS = "Choices, Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]
    way_out = "esc closes"

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def parts(self) -> ComposeResult:
        with VerticalScroll(classes="panel") as panel:
            panel.border_title, panel.border_subtitle = Content(self.heading), self.way_out
            yield from self.body()

    def body(self) -> ComposeResult:
        yield from ()

    async def on_click(self, event: events.Click) -> None:
        panel = self.query_one(".panel").region
        if panel and (not panel.contains(*event.screen_offset) or event.screen_y == panel.bottom - 1):
            self.action_close()


class TextPanel(Dialog):
    """Lines to read."""

    AUTO_FOCUS = ".panel"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,q", "close")]
    way_out = "↑ ↓ scroll, esc closes"

    def __init__(self, heading: str, content: Sequence[Line] | Content) -> None:
        super().__init__(heading)
        self._content = content if isinstance(content, Content) else laid_out(content, PANEL_WIDTH)

    def body(self) -> ComposeResult:
        yield Static(self._content)


def text_box(value: str = "", placeholder: str = "") -> Input:
    """It takes no control character, which a paste could hold."""
    return Input(value, placeholder, restrict=r"[^\x00-\x1f\x7f-\x9f]*", max_length=500, compact=True)


class QueryPanel(Dialog):
    """A box to type in, over the answer to what was typed."""

    DEFAULT_CLASSES = "form"

    def __init__(self, heading: str, placeholder: str, typed: str = "") -> None:
        super().__init__(heading)
        self._box, self._answer = text_box(typed, placeholder), Static(id="answer")

    def body(self) -> ComposeResult:
        yield self._box
        yield self._answer

    def show(self, lines: Sequence[Line]) -> None:
        self._answer.update(laid_out(lines, PANEL_WIDTH))


class MeaningPanel(QueryPanel):
    def __init__(self, word: str) -> None:
        super().__init__("Meaning", "Type a four-letter word", word)
        self._look_up(word)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._look_up(event.value.strip())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.input.select_all()  # So that typing starts the next word.

    def _look_up(self, word: str) -> None:
        if len(word) < WORD_LENGTH:
            self.show([Line("A click on any word shows its meaning too.", tone="quiet")])
        else:
            self.show(lines_of(self.app.call(reference.define([word]))))


class PlansPanel(QueryPanel):
    """Ways through a Baseball round: the coach's, or those that hold the player's own words."""

    def __init__(self) -> None:
        super().__init__("Plans for this round", "Type words that you have in mind, then enter, to try them")

    def on_mount(self) -> None:
        self._plan([])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._plan(event.value.split())

    def action_close(self) -> None:
        self.app.worker.cancel()  # Plans that are never seen must not make the game assisted.
        super().action_close()

    def _plan(self, words: Sequence[str]) -> None:
        self.show([Line(THINKING, tone="quiet")])
        self.search(hints.plans(words), self._planned)

    def _planned(self, reply: Reply) -> None:
        if not reply.cancelled:
            self.show(lines_of(reply))
