"""Step through a finished game, over a chart of how the chance of winning went."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Footer, Static

from fourplay.analysis.review import Review
from fourplay.session.referee import Referee
from fourplay.text import percent
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.drawings import drawing_of
from fourplay.tui.screens.page import Page, TitleBar

EIGHTHS = " ▁▂▃▄▅▆▇█"
AXIS = 6  # Columns for the chart's scale.


class ReviewScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Back"),
        Binding("right,space", "step(1)", "Forward"),
        Binding("home", "step(-100000)", show=False),
        Binding("end", "step(100000)", show=False),
        Binding("m", "mistake", "Next mistake"),
        Binding("p", "replay", "Play from here"),
        Binding("escape", "app.pop_screen", "Close"),
    ]

    def __init__(self, referee: Referee, review: Review) -> None:
        super().__init__()
        self.referee, self.session, self.review = referee, referee.session, review
        self._scene = referee.scene()
        self.position = 0
        self._mistakes = {mistake.position: mistake for mistake in review.mistakes}  # Worst first.
        self._summary = True

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw_position, "felt")
        yield Picture(self._draw_chart, "chart")
        yield Static(id="note")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._show()

    def go_to(self, position: int) -> None:
        self.position, self._summary = max(0, min(position, self.session.cursor)), False
        self._show()

    def action_step(self, moves: int) -> None:
        self.go_to(self.position + moves)

    def action_mistake(self) -> None:
        if order := list(self._mistakes):
            seen = self.position in order and not self._summary
            self.go_to(order[(order.index(self.position) + 1) % len(order) if seen else 0])
        else:
            self.notify("The review found no mistake in this game.")

    def action_replay(self) -> None:
        if self.position < self.session.cursor:
            self.referee.replay(self.position + 1)
        self.app.play(self.session)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.place and event.place.startswith("#"):
            self.go_to(int(event.place[1:]))

    def _show(self) -> None:
        session = self.session
        place = Content(f"move {self.position} of {session.cursor}")
        self.query_one(TitleBar).show(
            f"Review: {session.game.title}", session.deal.name, self._chance(), place
        )
        self.query_one("#note", Static).update(self._note())
        for picture in self.query(Picture):
            picture.redraw()

    def _chance(self) -> Content:
        chance = self.review.chances[self.position]
        if self.review.skill is None:  # A solver judged, with every card known.
            return Content("winnable" if chance else "no win found")
        measure = "win chance" if self.review.calibrated else "outlook"
        return Content.assemble((f"{measure} ", "$quiet"), (percent(chance), "bold"))

    def _note(self) -> Content:
        if self._summary or self.position == self.session.cursor:
            return Content(self.review.summary)
        played = f"You played {self.session.played[self.position]}."
        if not (mistake := self._mistakes.get(self.position)):
            return Content(played)
        better = f"Better: {mistake.better}. " if mistake.better else ""
        grade = (f"✗ {mistake.grade.capitalize()}. ", "bold $error")
        return Content.assemble(grade, f"{played} ", (better, "bold $secondary"), mistake.reason)

    def _draw_position(self, canvas: Canvas) -> None:
        """With the next move marked, or the better one where that was a mistake."""
        game, mistake = self.session.game, self._mistakes.get(self.position)
        marked = (mistake and mistake.better) or "".join(self.session.played[self.position :][:1])
        view = game.view(self.session.states[self.position])
        drawing_of(self._scene._replace(view=view, moves=[], dead=(), open_hand=True), advised=marked).draw(
            canvas
        )

    def _draw_chart(self, canvas: Canvas) -> None:
        chances, rows = self.review.chances, canvas.height - 1
        room = canvas.width - AXIS - 2
        width = room // len(chances) * len(chances) or room  # Bars of one width, where each can have one.
        left = AXIS + (room - width) // 2
        canvas.write(left - 5, 0, "100%", "quiet")
        canvas.write(left - 3, rows - 1, "0%", "quiet")
        for column in range(width):
            first = column * len(chances) // width
            span = range(first, max(first + 1, (column + 1) * len(chances) // width))
            mistake = next((position for position in span if position in self._mistakes), None)
            here, position = self.position in span, first if mistake is None else mistake
            ink = "accent" if here else "bar" if mistake is None else "bad"
            eighths = round(chances[self.position if here else position] * rows * 8)
            for row in range(rows):
                canvas.write(left + column, rows - 1 - row, EIGHTHS[max(0, min(8, eighths - 8 * row))], ink)
            sign = "▲" if here else "─" if mistake is None else "✗"
            canvas.write(left + column, rows, "─" if f"#{position}" in canvas.places else sign, ink)
            bar = Region(left + column, 0, 1, canvas.height)
            canvas.places[f"#{position}"] = canvas.places.get(f"#{position}", bar).union(bar)
