"""Lists to choose from, and the small windows that ask or wait."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from fourplay.analysis.review import ReportProgress
from fourplay.errors import FourplayError
from fourplay.session.job import Job
from fourplay.tui.clickable import sentence
from fourplay.tui.screens.page import Page

T = TypeVar("T")

SLOW_SECONDS = 0.25
BAR_WIDTH = 30


class Choice(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    detail: str = ""


Listing = Sequence[Choice | None]  # None draws a dividing line.


def after(current: T, values: Sequence[T]) -> T:
    """The next of a setting's values, going round."""
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]


def on_or_off(value: bool) -> str:
    return "● on" if value else "○ off"


def text_box(value: str = "", placeholder: str = "") -> Input:
    """It takes no control character, which a paste could hold."""
    return Input(value, placeholder, restrict=r"[^\x00-\x1f\x7f-\x9f]*", max_length=500, compact=True)


class Choices(OptionList):
    """Each is taken by its key, by a click, or by the arrows and enter. The list is then made afresh."""

    def __init__(self, listing: Callable[[], Listing]) -> None:
        super().__init__()
        self._listing = listing
        self.renew()

    def renew(self) -> None:
        listing = self._listing()
        self.choices = [choice for choice in listing if choice]
        key_width = max((len(choice.key) for choice in self.choices), default=0)
        width = max((len(choice.label) for choice in self.choices), default=0)

        def line(choice: Choice) -> Content:
            key = f" {choice.key.ljust(key_width)}  ", "bold $accent"
            return Content.assemble(
                key,
                choice.label.ljust(width if choice.detail else 0),
                (f"  {choice.detail}".rstrip(), "$quiet"),
            )

        highlighted = self.highlighted or 0
        self.set_options(choice and line(choice) for choice in listing)
        self.highlighted = highlighted

    def on_key(self, event: events.Key) -> None:
        keys = [choice.key for choice in self.choices]
        if event.character and event.character.lower() in keys:
            event.stop()
            self.highlighted = keys.index(event.character.lower())
            self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        page = self.screen
        if not (isinstance(page, Page) and page.on_top) or event.option_index >= len(self.choices):
            return  # A second key or click came before the first had its effect.
        page.say("")
        try:
            self.choices[event.option_index].action()
        except FourplayError as error:
            page.app.say(str(error))
        if page.on_top:
            self.renew()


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


class Reading(Dialog):
    """A panel of text."""

    AUTO_FOCUS = ".panel"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,q", "close")]
    way_out = "↑ ↓ scroll, esc closes"

    def __init__(self, heading: str, lines: Sequence[Content | str]) -> None:
        super().__init__(heading)
        self._text = Content("\n").join(lines)

    def body(self) -> ComposeResult:
        yield Static(self._text)


class Choose(Dialog):
    """It closes on the first choice."""

    def __init__(self, heading: str, listing: Listing, lead: str = "") -> None:
        super().__init__(heading)
        self._lead = lead
        self._listing = [each and each._replace(action=partial(self._take, each)) for each in listing]

    def body(self) -> ComposeResult:
        if self._lead:
            yield Static(sentence(self._lead), classes="lead")
        yield Choices(lambda: self._listing)

    def _take(self, choice: Choice) -> None:
        self.action_close()
        choice.action()


class Ask(Dialog):
    """Questions, each by the key for its answer. It stays open, so that a slip can be mended."""

    way_out = "enter goes on, esc closes"

    def __init__(
        self, heading: str, questions: Mapping[str, str], then: Callable[[dict[str, str]], object]
    ) -> None:
        super().__init__(heading)
        self._questions, self._then = questions, then

    def body(self) -> ComposeResult:
        for question in self._questions.values():
            yield Static(Content(question))
            yield text_box()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        boxes = list(self.query(Input))
        if event.input is not boxes[-1]:
            boxes[boxes.index(event.input) + 1].focus()
        elif self.on_top:
            try:
                self._then({key: box.value.strip() for key, box in zip(self._questions, boxes, strict=True)})
            except FourplayError as error:
                self.say(str(error))


class Waiting(Dialog):
    """Runs a job, and closes to finish it, unless the player gives up first."""

    way_out = "esc cancels"

    def __init__(self, heading: str, make_job: Callable[[ReportProgress], Job[Any]]) -> None:
        """Raises what `make_job` does."""
        super().__init__(heading)
        self._status = Static("One moment…")
        self._job = make_job(self._progress)

    def body(self) -> ComposeResult:
        yield self._status

    def on_mount(self) -> None:
        self.set_timer(SLOW_SECONDS, partial(self.add_class, "-slow"))
        self.start(self._job)

    def _progress(self, done: int, total: int) -> None:
        """Called from the job's thread."""
        filled = BAR_WIDTH * done // max(total, 1)
        self.call_later(self._status.update, "━" * filled + "·" * (BAR_WIDTH - filled))

    def finish(self, last_step: Callable[[], object]) -> None:
        if self.on_top:
            self.action_close()
            last_step()

    def failed(self, error: FourplayError) -> None:
        self.action_close()
        self.app.say(str(error))
