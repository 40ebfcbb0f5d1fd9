"""Lists to choose from, and the small windows that ask or wait."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from fourplay.commands import dealing
from fourplay.errors import FourplayError
from fourplay.midend.command import Call
from fourplay.midend.reply import Reply
from fourplay.play.deal_request import Request
from fourplay.tui.app import Progressed, TableApp
from fourplay.tui.lines import linked
from fourplay.tui.page import Dialog, Page, text_box, top_page

T = TypeVar("T")

SLOW_SECONDS = 0.25
BAR_WIDTH = 30


class Choice(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    detail: str = ""
    about: str = ""  # Shown while this one is pointed at, if the screen has an #about.


Listing = Sequence[Choice | None]  # None draws a dividing line.


def after(current: T, values: Sequence[T]) -> T:
    """The next of a setting's values, going round."""
    return values[(values.index(current) + 1) % len(values)] if current in values else values[0]


class Choices(OptionList):
    """Each is taken by its key, by a click, or by the arrows and enter. The list is then made afresh."""

    def __init__(self, listing: Callable[[], Listing], *, first: int | None = 0) -> None:
        """`first` is the choice that enter takes until another is pointed at."""
        super().__init__()
        self._listing, self._first = listing, first
        self.renew()

    def renew(self) -> None:
        listing = self._listing()
        self.choices = [choice for choice in listing if choice]
        key_width = max((len(choice.key) for choice in self.choices), default=0)
        width = max((cell_len(choice.label) for choice in self.choices), default=0)

        def line(choice: Choice) -> Content:
            key = f" {choice.key.ljust(key_width)}  ", "bold $accent"
            return Content.assemble(
                key,
                set_cell_size(choice.label, width) if choice.detail else choice.label,
                (f"  {choice.detail}".rstrip(), "$quiet"),
            )

        highlighted = self._first if self.highlighted is None else self.highlighted
        self.set_options(choice and line(choice) for choice in listing)
        self.highlighted = highlighted

    def on_key(self, event: events.Key) -> None:
        keys = [choice.key for choice in self.choices]
        if event.character and event.character.lower() in keys:
            event.stop()
            self.highlighted = keys.index(event.character.lower())
            self.action_select()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(self.choices):
            for about in self.screen.query("#about").results(Static):
                about.update(Content.styled(self.choices[event.option_index].about, "$quiet"))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        page = self.screen
        if not (isinstance(page, Page) and page.on_top) or event.option_index >= len(self.choices):
            return  # A second key or click came before the first had its effect.
        page.say("")
        try:
            self.choices[event.option_index].action()
        except FourplayError as error:
            top_page(page.app).say(str(error))
        if page.on_top:
            self.renew()


class Choose(Dialog):
    """It closes on the first choice."""

    def __init__(self, heading: str, listing: Listing, lead: str = "") -> None:
        super().__init__(heading)
        self._lead = lead
        self._listing = [each and each._replace(action=partial(self._take, each)) for each in listing]

    def body(self) -> ComposeResult:
        if self._lead:
            yield Static(linked(self._lead), classes="lead")
        yield Choices(lambda: self._listing)
        if any(each and each.about for each in self._listing):
            yield Static(id="about")

    def _take(self, choice: Choice) -> None:
        self.action_close()
        choice.action()


class Ask(Dialog):
    """Questions, each by the key for its answer. It stays open, so that a slip can be mended."""

    DEFAULT_CLASSES = "form"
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
    """It stands for as long as a slow command runs. The screen beneath tells of any error."""

    way_out = "esc cancels"

    def __init__(self, heading: str, call: Call, then: Callable[[Reply], object]) -> None:
        super().__init__(heading)
        self._call, self._then, self._status = call, then, Static("One moment…")

    def body(self) -> ComposeResult:
        yield self._status

    def on_mount(self) -> None:
        self.set_timer(SLOW_SECONDS, partial(self.add_class, "-slow"))
        self.search(self._call, self._finish)

    def on_progressed(self, event: Progressed) -> None:
        filled = BAR_WIDTH * event.done // max(event.total, 1)
        self._status.update("━" * filled + "·" * (BAR_WIDTH - filled))

    def action_close(self) -> None:
        self.app.worker.cancel()

    def _finish(self, reply: Reply) -> None:
        super().action_close()
        if reply.error:
            top_page(self.app).tell(reply)
        elif not reply.cancelled:
            self._then(reply)


def open_game(app: TableApp, call: Call) -> None:
    """Go to the game that a command deals or finds."""
    app.push_screen(Waiting("Dealing", call, app.show_board))


def deal(app: TableApp, request: Request) -> None:
    open_game(app, dealing.deal(request))
