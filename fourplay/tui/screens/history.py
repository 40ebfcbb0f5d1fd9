"""Earlier games, a page at a time, to resume or review, over the accuracy of the latest."""

from contextlib import suppress
from functools import partial
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import history
from fourplay.session.history import Entry
from fourplay.session.saves import earlier_numbers
from fourplay.session.totals import accuracy_chart, totals
from fourplay.tui.screens.dealing import resume
from fourplay.tui.screens.dialogs import Choice, Choices, Choose, Listing
from fourplay.tui.screens.page import LEAST, Page, TitleBar
from fourplay.tui.screens.review import open_review

OTHER_ROWS = 8  # For the title, the charts and the keys.


class HistoryScreen(Page):
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,pageup", "turn(-1)", "Newer", priority=True),
        Binding("right,pagedown", "turn(1)", "Older", priority=True),
        Binding("escape", "close", "Close"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._numbers: list[int | None] = [None] if self.app.keeper.file.exists() else []
        self._numbers += earlier_numbers()
        self._first, self._page_size = 0, max(self.app.size.height, LEAST.height) - OTHER_ROWS

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Choices(self._page)
        yield Static(_charts(), id="accuracy")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._show_place()

    def action_turn(self, pages: int) -> None:
        if 0 <= (first := self._first + pages * self._page_size) < len(self._numbers):
            self._first = first
            self.query_one(Choices).renew()
            self._show_place()

    def _show_place(self) -> None:
        count = len(self._numbers)
        place = f"{self._first + 1} to {min(self._first + self._page_size, count)} of {count:,}"
        self.query_one(TitleBar).show(
            "History", "enter resumes or reviews a game", Content(place if count else "")
        )
        if not count:
            self.say("There are no games yet. Each one that you start is kept here.")

    def _page(self) -> Listing:
        """Only this page's files are opened."""
        choices = []
        for number in islice(self._numbers, self._first, self._first + self._page_size):
            entry = next(history.entries(self.app.keeper.file)) if number is None else history.entry(number)
            day, game, deal, outcome = entry.columns()
            label = f"{day:10}  {game:13}  {deal}" if entry.session else "(cannot be opened)"
            choices.append(Choice("", label, partial(self._offer, entry), outcome))
        return choices

    def _offer(self, entry: Entry) -> None:
        if not entry.session:
            raise BadInput(entry.problem)

        def review() -> None:
            resume(self.app, entry.number)
            open_review(self.app)

        _, game, deal, outcome = entry.columns()
        go_on = "Resume" if entry.session.status == "playing" else "Open"
        choices = [Choice("o", go_on, partial(resume, self.app, entry.number)), Choice("r", "Review", review)]
        self.app.push_screen(Choose(f"{game}, {deal}", choices, outcome[0].upper() + outcome[1:]))


def _charts() -> Content:
    lines = []
    with suppress(BadInput):  # The statistics screen says what is wrong with them.
        for name, each in totals().items():
            if each.accuracy:
                bars = accuracy_chart(each)[-55:], "$primary"
                lines.append(Content.assemble(f"{GAMES[name].title:15}", bars, f" {each.accuracy[-1]:.0%}"))
    heading = (
        "Accuracy game by game, from 50% to 100%" if lines else "Finish a game to see your accuracy here."
    )
    return Content("\n").join([Content.styled(heading, "$quiet"), *lines])
