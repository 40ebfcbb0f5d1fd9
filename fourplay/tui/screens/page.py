"""What all screens share: the least size of window, notices, clicks on text, and work in the background."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from fourplay.analysis.search import OutOfBudget
from fourplay.errors import FourplayError
from fourplay.session.job import Job
from fourplay.tui.background import in_thread, worker_cancelled
from fourplay.tui.canvas import Picture
from fourplay.tui.host import Host, Notice
from fourplay.words.lexicon import Lexicon, bundled

LEAST = Size(80, 24)


class TooSmall(Widget):
    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            (f"fourplay needs {LEAST.width}x{LEAST.height}", "bold $accent"),
            f"\nThis window is {width}x{height}.\nEnlarge it, or quit with ctrl+q and use `fourplay resume`.",
        )


class Page(Screen[None]):
    app: Host

    def __init__(self) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (LEAST.width, "-normal"), (110, "-wide")]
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

    @property
    def lexicon(self) -> Lexicon:
        """The list that this screen's words belong to."""
        game = self.app.referee.session.game if self.app.referee else None
        return game.lexicon if game and game.uses_words else bundled()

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

    def say(self, text: str) -> None:
        """Show one notice, in place of the last."""
        for notice in self.query("#notice").results(Static):
            notice.update(Content(text))
            notice.display = bool(text)

    def on_notice(self, notice: Notice) -> None:
        self.say(notice.text)

    def on_screen_suspend(self) -> None:
        Page.say(self, "")

    async def on_click(self, event: events.Click) -> None:
        if not self.on_top:
            return
        if word := event.style.meta.get("word"):
            self.app.define(word, self.lexicon)
        elif action := event.style.meta.get("action"):
            await self.run_action(action)

    def on_picture_word_clicked(self, event: Picture.WordClicked) -> None:
        if self.on_top:
            self.app.define(event.word, self.lexicon)

    def in_background(
        self, work: Callable[[], Awaitable[object]], group: str, *, lasting: bool = False
    ) -> None:
        """Later work of the same group cancels it. So does closing the screen, unless it is `lasting`."""

        async def guarded() -> None:
            try:
                await work()
            except OutOfBudget:
                pass
            except FourplayError as error:
                self.failed(error)

        owner = self.app if lasting else self
        owner.run_worker(guarded, group=group, exclusive=True)  # type: ignore[arg-type]

    def start(self, job: Job[Any], *, lasting: bool = False) -> None:
        """Search in the background, and then finish the job here."""

        async def work() -> None:
            self.finish(await in_thread(partial(job.start, worker_cancelled())))

        self.in_background(work, "job", lasting=lasting)

    def finish(self, last_step: Callable[[], object]) -> None:
        last_step()

    def failed(self, error: FourplayError) -> None:
        self.say(str(error))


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
