"""Lists to choose from, and the small windows that ask or wait."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.worker import get_current_worker

from fourplay.analysis.search import OutOfBudget
from fourplay.cards.shuffle import LAST_DEAL
from fourplay.errors import FourplayError
from fourplay.session.job import Job
from fourplay.tui.screens.page import Page

SLOW_SECONDS = 0.25


class Choice(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    detail: str = ""


class Choices(OptionList):
    """Each is taken by its key, by a click, or by the arrows and enter. None draws a dividing line."""

    def __init__(self, choices: Sequence[Choice | None] = ()) -> None:
        super().__init__()
        self.show(choices)

    def show(self, choices: Sequence[Choice | None]) -> None:
        self.choices = [choice for choice in choices if choice]
        width = max((len(choice.label) for choice in self.choices), default=0)

        def line(choice: Choice) -> Content:
            key, detail = (f" {choice.key:1}  ", "bold $accent"), (f"  {choice.detail}".rstrip(), "$quiet")
            return Content.assemble(key, choice.label.ljust(width), detail)

        highlighted = self.highlighted or 0
        self.set_options(choice and line(choice) for choice in choices)
        self.highlighted = highlighted

    def on_key(self, event: events.Key) -> None:
        keys = [choice.key for choice in self.choices]
        if event.character and event.character.lower() in keys:
            event.stop()
            self.highlighted = keys.index(event.character.lower())
            self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.screen is self.app.screen:  # A double click must not choose twice.
            chosen = self.choices[event.option_index]
            if isinstance(self.screen, Choose):
                self.screen.close()
            chosen.action()


class Dialog(Page, ModalScreen[None]):
    """A titled panel over the screen beneath."""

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

    def close(self) -> None:
        if self is self.app.screen:
            self.app.pop_screen()

    def action_close(self) -> None:
        self.close()

    def on_click(self, event: events.Click) -> None:
        panel = self.query_one(".panel").region
        if panel and (not panel.contains(*event.screen_offset) or event.screen_y == panel.bottom - 1):
            self.close()


class Choose(Dialog):
    AUTO_FOCUS = "Choices"

    def __init__(self, heading: str, choices: Sequence[Choice | None], lead: str = "") -> None:
        super().__init__(heading)
        self._choices, self._lead = choices, lead

    def body(self) -> ComposeResult:
        if self._lead:
            yield Static(Content(self._lead), classes="lead")
        yield Choices(self._choices)


class AskNumber(Dialog):
    AUTO_FOCUS = "Input"

    def __init__(self, heading: str, then: Callable[[int], object]) -> None:
        super().__init__(heading)
        self._then = then

    def body(self) -> ComposeResult:
        yield Input(
            placeholder="Type a deal number, then enter", restrict="[0-9]*", max_length=len(str(LAST_DEAL))
        )

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value and self is self.app.screen:
            self.close()
            self._then(int(event.value))


class Waiting(Dialog):
    """Runs a job in a thread, and hands on its result unless the player gives up first."""

    way_out = "esc cancels"

    def __init__(self, heading: str, job: Job[Any]) -> None:
        super().__init__(heading)
        self._job = job

    def body(self) -> ComposeResult:
        yield Static("One moment…", id="progress")

    def on_mount(self) -> None:
        self.set_timer(SLOW_SECONDS, partial(self.add_class, "-slow"))
        self.run_worker(self._work, thread=True)

    def progress(self, done: int, total: int) -> None:
        """May be called from the job's thread."""
        filled = 30 * done // max(total, 1)
        self.call_later(
            lambda: self.query_one("#progress", Static).update("━" * filled + "·" * (30 - filled))
        )

    def _work(self) -> None:
        worker = get_current_worker()
        outcome: Callable[[], object]
        with suppress(OutOfBudget):
            try:
                outcome = self._job.start(lambda: worker.is_cancelled)
            except FourplayError as error:
                outcome = partial(self.app.warn, [str(error)])
            self.call_later(self._finish, outcome)

    def _finish(self, outcome: Callable[[], object]) -> None:
        if self is self.app.screen:
            self.close()
            try:
                outcome()
            except FourplayError as error:
                self.app.warn([str(error)])
