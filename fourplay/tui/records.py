"""What the player has done: the calendar of daily deals, earlier games, statistics and the word book."""

from calendar import Calendar, day_abbr
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.widgets import Footer, Static

from fourplay.catalog import all_games
from fourplay.commands import dealing, history, statistics
from fourplay.commands.history import GameList, GameRow
from fourplay.commands.statistics import DAY_LEGEND, DAY_SIGNS, Month, Statistics, WordBook
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.midend.answers import Line
from fourplay.midend.reply import Reply
from fourplay.play import clock
from fourplay.records.statistics import DayMark
from fourplay.tui import cards
from fourplay.tui.app import TableApp
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.dialogs import Choice, Choices, Choose, Listing, Waiting, after, open_game
from fourplay.tui.lines import laid_out
from fourplay.tui.page import LEAST, Page, TextPanel, TitleBar, lines_of
from fourplay.tui.review import open_review

MOST_WEEKS = 6
DAY_INKS: dict[DayMark | None, str] = {"won": "won", "won later": "face", "tried": "faded", None: "back"}
ROWS_BESIDE_GAMES = 8  # For the history's title, charts and keys.


class CalendarScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "play", "Play", key_display="enter"),
        Binding("left", "step(-1)", "Day", key_display="←↑↓→"),
        Binding("right", "step(1)", show=False),
        Binding("up", "step(-7)", show=False),
        Binding("down", "step(7)", show=False),
        Binding("pageup", "month(-1)", "Earlier"),
        Binding("pagedown", "month(1)", "Later"),
        Binding("g", "next_game", "Game"),
        Binding("escape", "close", "Close"),
    ]

    def __init__(self, rules: type[AnyGame]) -> None:
        super().__init__()
        self.rules, self._today = rules, clock.today()
        self.day = self._today
        self._month: Month | None = None  # None if the statistics cannot be read.

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "month")
        yield Static(id="caption")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._go_to(self.day)
        self.set_interval(1, self._follow_the_clock)

    def _follow_the_clock(self) -> None:
        """At midnight a cursor that is on today moves on with it."""
        today = clock.today()
        if today != self._today:
            day, self._today = today if self.day == self._today else self.day, today
            self._go_to(day)

    def _go_to(self, day: date) -> None:
        reply = self.app.call(statistics.calendar(self.rules, day.replace(day=1)))
        self.tell(reply)
        self.day, self._month = day, reply.answer(Month)
        streak, about = (self._month.streak, self._month.caption(day)) if self._month else ("", "")
        self.query_one(TitleBar).show(
            f"Daily {self.rules.title}", f"{day:%B %Y}", Content.styled(streak, "bold")
        )
        caption = Content.assemble((f"{day}  ", "bold"), about, (f"\n{DAY_LEGEND}", "$quiet"))
        self.query_one("#caption", Static).update(caption)
        self.query_one(Picture).redraw()

    def action_step(self, days: int) -> None:
        self._go_to(self.day + timedelta(days))

    def action_month(self, step: int) -> None:
        self._go_to((self.day.replace(day=15) + timedelta(30 * step)).replace(day=min(self.day.day, 28)))

    def action_next_game(self) -> None:
        self.rules = after(self.rules, all_games())
        self._go_to(self.day)

    def action_play(self) -> None:
        if self.on_top:
            self._follow_the_clock()
            open_game(self.app, dealing.daily(self.rules, self.day))

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.place and not event.dragged:
            self._go_to(date.fromisoformat(event.place))
            self.action_play()

    def _draw(self, canvas: Canvas) -> None:
        if not self._month:
            return
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        cell = Size(min(canvas.width // 7, 18), min((canvas.height - 1) // MOST_WEEKS, 6))
        left, top = (canvas.width - 7 * cell.width) // 2, (canvas.height - len(weeks) * cell.height + 1) // 2
        for column, name in enumerate(day_abbr):
            canvas.centre(left + column * cell.width + (cell.width - 1) // 2, top - 1, name, "quiet")
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == self.day.month:
                    x, y = left + column * cell.width, top + row * cell.height
                    self._draw_day(canvas, Region(x, y, cell.width - 1, cell.height), self._month, day)

    def _draw_day(self, canvas: Canvas, box: Region, month: Month, day: date) -> None:
        """A day is a card: face down until its deal is played."""
        canvas.places[str(day)] = box
        mark, chosen = month.marks.get(day), day == self.day
        if day > month.today and not (mark or chosen):
            cards.slot(canvas, box, label=str(day.day))
            return
        ink = "picked" if chosen else DAY_INKS[mark]
        cards.frame(canvas, box, "picked" if chosen else "", ink, ink)
        label = f"{day.day} {DAY_SIGNS[mark]}" if mark else str(day.day)
        canvas.centre(*cards.middle(box), label, ink if ink != "back" else "back back-edge")
        if day == month.today:
            canvas.centre(cards.middle(box)[0], box.y, " today ", f"{ink} bold")


class HistoryScreen(Page):
    """Earlier games, a page at a time, to resume or review, over the accuracy of the latest."""

    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,pageup", "turn(-1)", "Newer", priority=True),
        Binding("right,pagedown", "turn(1)", "Older", priority=True),
        Binding("escape", "close", "Close"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._first, self._page_size = 0, max(self.app.size.height, LEAST.height) - ROWS_BESIDE_GAMES
        self._games = GameList(rows=(), total=0)

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Choices(self._choices)
        yield Static(laid_out(lines_of(self.app.call(statistics.stats())), LEAST.width - 2), id="accuracy")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._list(0)

    def action_turn(self, pages: int) -> None:
        first = self._first + pages * self._page_size
        if 0 <= first < self._games.total:
            self._list(first)

    def _list(self, first: int) -> None:
        reply = self.app.call(history.games(first=first, count=self._page_size))
        self._first, self._games = first, reply.answer(GameList) or self._games
        rows, total = self._games.rows, self._games.total
        place = Content(f"{first + 1} to {first + len(rows)} of {total:,}" if total else "")
        self.query_one(TitleBar).show("History", "enter resumes or reviews a game", place)
        self.query_one(Choices).renew()
        self.say("" if rows else " ".join(line.text for line in lines_of(reply)))

    def _choices(self) -> Listing:
        def label(row: GameRow) -> str:
            return f"{row.day:10}  {row.game:13}  {row.deal}" if row.status else "(cannot be opened)"

        return [Choice("", label(row), partial(self._offer, row), row.outcome) for row in self._games.rows]

    def _offer(self, row: GameRow) -> None:
        if not row.status:
            raise BadInput(row.outcome)
        app = self.app

        def resume() -> None:
            reply = app.call(history.reopen(row.id, row.number))
            if reply.error:
                raise reply.error
            app.show_board(reply)

        def review() -> None:
            resume()
            open_review(app)

        choices = [
            Choice("o", "Resume" if row.status == "playing" else "Open", resume),
            Choice("r", "Review", review),
        ]
        app.push_screen(Choose(f"{row.game}, {row.deal}", choices, row.outcome[0].upper() + row.outcome[1:]))


def open_statistics(app: TableApp) -> None:
    reply = app.call(statistics.stats())
    found = reply.answer(Statistics)
    app.push_screen(TextPanel(statistics.stats.label, _table(found) if found else lines_of(reply)))


def _table(found: Statistics) -> Content:
    table = [["", *found.titles]]
    table += [[f"  {label}" if is_detail else label, *values] for label, values, is_detail in found.figures]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    return Content(
        "\n".join(label.ljust(first) + " ".join(map(str.rjust, row, widths)) for label, *row in table)
    )


def open_word_book(app: TableApp) -> None:
    def show(reply: Reply) -> None:
        book = reply.answer(WordBook)
        if book:
            app.push_screen(TextPanel(label, [Line(book.summary, tone="heading"), *book.lines]))

    label = statistics.wordbook.label
    app.push_screen(Waiting(label, statistics.wordbook(), show))
