"""A month of daily deals, with how each went. Any day up to today can be played."""

from calendar import Calendar, day_abbr
from datetime import date, timedelta
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.widgets import Footer, Static

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock
from fourplay.session.totals import DAY_LEGEND, DAY_SIGNS, DayMark, day_marks, totals
from fourplay.text import counted
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.screens.dealing import play_day
from fourplay.tui.screens.dialogs import after
from fourplay.tui.screens.page import Page, TitleBar

MOST_WEEKS = 6
DAY_INKS: dict[DayMark | None, str] = {"won": "won", "won later": "face", "tried": "faded", None: "back"}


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
        self.rules, self.day = rules, clock.today()
        self._marks: dict[date, DayMark] = {}

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "month")
        yield Static(id="caption")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._read_records()

    def _read_records(self) -> None:
        streaks = ""
        try:
            self._marks, total = day_marks(self.rules.name), totals()[self.rules.name]
            streaks = f"streak {counted(total.daily_streak, 'day')}, best {total.best_daily_streak}"
        except BadInput as error:
            self.say(str(error))
        self._streaks = Content.styled(streaks, "bold")
        self._go_to(self.day)

    def _go_to(self, day: date) -> None:
        self.day = min(day, clock.today())
        self.query_one(TitleBar).show(f"Daily {self.rules.title}", f"{self.day:%B %Y}", self._streaks)
        if self.day in self._marks:
            about = "Enter opens your game of it."
        elif self.day == clock.today():
            about = "The same deal for everyone. Win it to add to your streak."
        else:
            about = "An earlier day's deal counts as an ordinary game."
        caption = Content.assemble((f"{self.day}  ", "bold"), about, (f"\n{DAY_LEGEND}", "$quiet"))
        self.query_one("#caption", Static).update(caption)
        self.query_one(Picture).redraw()

    def action_step(self, days: int) -> None:
        self._go_to(self.day + timedelta(days))

    def action_month(self, step: int) -> None:
        self._go_to((self.day.replace(day=15) + timedelta(30 * step)).replace(day=min(self.day.day, 28)))

    def action_next_game(self) -> None:
        self.rules = after(self.rules, list(GAMES.values()))
        self._read_records()

    def action_play(self) -> None:
        if self.on_top:
            play_day(self.app, self.rules, self.day)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.place and not event.dragged:
            self._go_to(date.fromisoformat(event.place))
            self.action_play()

    def _draw(self, canvas: Canvas) -> None:
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        cell = Size(min(canvas.width // 7, 18), min((canvas.height - 1) // MOST_WEEKS, 6))
        left, top = (canvas.width - 7 * cell.width) // 2, (canvas.height - len(weeks) * cell.height + 1) // 2
        for column, name in enumerate(day_abbr):
            canvas.centre(left + column * cell.width + (cell.width - 1) // 2, top - 1, name, "quiet")
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == self.day.month:
                    x, y = left + column * cell.width, top + row * cell.height
                    self._draw_day(canvas, Region(x, y, cell.width - 1, cell.height), day)

    def _draw_day(self, canvas: Canvas, box: Region, day: date) -> None:
        """A day is a card: face down until its deal is played."""
        if day > clock.today():
            cards.slot(canvas, box, label=str(day.day))
            return
        mark, chosen = self._marks.get(day), day == self.day
        ink = "picked" if chosen else DAY_INKS[mark]
        cards.frame(canvas, box, "picked" if chosen else "", ink, ink)
        label = f"{day.day} {DAY_SIGNS[mark]}" if mark else str(day.day)
        canvas.centre(*cards.middle(box), label, ink if ink != "back" else "back back-edge")
        if day == clock.today():
            canvas.centre(cards.middle(box)[0], box.y, " today ", f"{ink} bold")
        canvas.places[str(day)] = box
