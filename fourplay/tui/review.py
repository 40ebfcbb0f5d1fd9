"""Looking back: a chart of the whole game with its mistakes and missed words, and each position in turn."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Footer, Static

from fourplay.commands import going_back, moving, retry, review
from fourplay.commands.review import Reviewed
from fourplay.commands.review_chart import MISTAKE, chance_chart
from fourplay.midend.reply import Reply
from fourplay.tui.app import TableApp
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.dialogs import Choice, Choices, Listing, Waiting, after
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import LEAST_FELT
from fourplay.tui.lines import STYLES, linked
from fourplay.tui.page import Page, TitleBar

SCALE_WIDTH = 6
FAR = 1_000_000  # More moves than a game has.


def open_review(app: TableApp) -> None:
    def show(reply: Reply) -> None:
        found = reply.answer(Reviewed)
        if found:
            app.push_screen(ReviewScreen(found))

    app.push_screen(Waiting("Reviewing", review.review(), show))


def open_retry(app: TableApp, move_number: int | None = None) -> None:
    app.push_screen(Waiting("Reviewing", retry.retry(move_number), app.show_board))


class ReviewScreen(Page):
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def __init__(self, found: Reviewed) -> None:
        super().__init__()
        self.found = found
        self._with_pips = drawing_of(found.frames[0].scene).with_pips

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw_chart, "chart")
        yield Static(linked(self._with_pips(self.found.review.summary)), id="caption")
        yield Choices(self._moments)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        scene, accuracy = self.found.frames[0].scene, self.found.review.accuracy
        figure = Content.styled("" if accuracy is None else f"accuracy {accuracy:.0%}", "bold")
        self.query_one(TitleBar).show(f"Review: {scene.game.title}", scene.deal, figure)

    def _moments(self) -> Listing:
        moments = [
            Choice("", f"{sign} {self._with_pips(text)}", partial(self._open, position))
            for position, sign, text in self.found.moments
        ]
        if self.found.review.mistakes and "retry" in self.app.reply.actions:
            moments.insert(0, Choice("t", "Try the mistakes again", partial(open_retry, self.app)))
        return [Choice("s", "Step through the game", partial(self._open, 0)), *moments]

    def _open(self, position: int) -> None:
        self.app.push_screen(ReplayScreen(self.found, position))

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.place and self.on_top:
            self._open(int(event.place))

    def _draw_chart(self, canvas: Canvas) -> None:
        marked = [mistake.position + 1 for mistake in self.found.review.mistakes]
        chart = chance_chart(self.found.review, canvas.width - SCALE_WIDTH - 3, canvas.height - 3, marked)
        left = (canvas.width - len(chart.spans) + SCALE_WIDTH) // 2 - 1
        canvas.centre(canvas.width // 2, 0, chart.title, "bold")
        for y, (label, row) in enumerate(chart.rows, 1):
            canvas.write(left - SCALE_WIDTH, y, label.rjust(SCALE_WIDTH - 1), "quiet")
            on_axis = y > len(chart.rows) - 2
            for x, cell in enumerate(row, left):
                ink = "bad" if cell == MISTAKE else "quiet" if on_axis or x == left else "accent"
                canvas.write(x, y, cell, ink)
        for x, span in enumerate(chart.spans, left + 1):
            column, place = Region(x, 1, 1, canvas.height - 1), str(span[0])
            canvas.places[place] = canvas.places.get(place, column).union(column)


class ReplayScreen(Page):
    """A position, with the move that was played next, or the better one, marked on the cards."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Back"),
        Binding("right,space", "step(1)", "Forward"),
        Binding("home", f"step(-{FAR})", show=False),
        Binding("end", f"step({FAR})", show=False),
        Binding("m", "mistake", "Next mistake"),
        Binding("t", "retry", "Try again"),
        Binding("p", "play", "Play from here"),
        Binding("escape", "close", "Chart"),
    ]

    def __init__(self, found: Reviewed, position: int) -> None:
        super().__init__()
        self._frames, self._position, self._last = found.frames, position, len(found.frames) - 1
        self._mistakes = [mistake.position for mistake in found.review.mistakes]  # Worst first.
        self._title = found.title

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "felt", LEAST_FELT)
        yield Static(id="note")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.action_step(0)

    def action_step(self, moves: int) -> None:
        self._position = max(0, min(self._position + moves, self._last))
        scene, _, standing, lines, _ = self._frames[self._position]
        news = Content.styled(standing, "bold"), Content(self._title(self._position))
        self.query_one(TitleBar).show(f"Review: {scene.game.title}", scene.deal, *news)
        with_pips = drawing_of(scene).with_pips
        note = Content(" ").join(linked(with_pips(line.text), STYLES.get(line.tone, "")) for line in lines)
        self.query_one("#note", Static).update(note)
        self.query_one(Picture).redraw()

    def action_mistake(self) -> None:
        if self._mistakes:
            self.action_step(after(self._position, self._mistakes) - self._position)

    def action_retry(self) -> None:
        if self.on_top:
            open_retry(self.app, self._position + 1)

    def action_play(self) -> None:
        if self.on_top:
            call = moving.show() if self._position == self._last else going_back.replay(self._position + 1)
            self.app.show_board(self.app.call(call))

    def _draw(self, canvas: Canvas) -> None:
        frame = self._frames[self._position]
        drawing_of(frame.scene, advised=frame.marked).draw(canvas)
