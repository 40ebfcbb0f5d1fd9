"""Looking back: a chart of the whole game with its mistakes and missed words, and each position in turn."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Footer, Static

from fourplay.analysis.review import Review
from fourplay.session import hindsight
from fourplay.session.chart import MISTAKE, chance_chart
from fourplay.session.news import meaning_of
from fourplay.session.referee import Referee
from fourplay.text import capitals, percent
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.clickable import sentence
from fourplay.tui.drawings import DRAWINGS, drawing_of
from fourplay.tui.drawings.base import LEAST_FELT
from fourplay.tui.host import Host
from fourplay.tui.screens.dialogs import Choice, Choices, Listing, Waiting, after
from fourplay.tui.screens.page import Page, TitleBar

SCALE_WIDTH = 6
FAR = 1_000_000  # More moves than a game has.


def open_review(app: Host) -> None:
    """Of the saved game. Raises MoveError."""
    referee = app.referee
    assert referee

    def present(found: Review) -> None:
        referee.save()
        app.push_screen(ReviewScreen(referee, found))

    app.push_screen(Waiting("Reviewing", lambda progress: hindsight.review(referee, progress).then(present)))


class ReviewScreen(Page):
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def __init__(self, referee: Referee, review: Review) -> None:
        super().__init__()
        self.referee, self.review = referee, review
        self._reworded = DRAWINGS[referee.session.game.name].reworded

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw_chart, "chart")
        yield Static(sentence(self._reworded(self.review.summary)), id="caption")
        yield Choices(self._moments)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        session, accuracy = self.referee.session, self.review.accuracy
        figure = Content.styled("" if accuracy is None else f"accuracy {accuracy:.0%}", "bold")
        self.query_one(TitleBar).show(f"Review: {session.game.title}", session.deal.name, figure)

    def _moments(self) -> Listing:
        """The mistakes, worst first, then the missed words, and then what was achieved."""
        moments = [(each.position, f"{MISTAKE} {each.headline}") for each in self.review.mistakes]
        for position, word in self.review.missed_words:
            meaning = meaning_of(word, self.lexicon) or capitals(word)
            moments.append((position, f"○ Move {position + 1} missed {meaning}"))
        verb, reached = self.referee.session.game.gain_verb.lower(), 0
        for position in range(1, len(self.review.chances)):
            gains = hindsight.scene_at(self.referee, position).progress.gains
            moments += [(position, f"· Move {position} {verb} {gain}") for gain in gains[reached:]]
            reached = len(gains)
        choices = [Choice("", self._reworded(text), partial(self._open, at)) for at, text in moments]
        return [Choice("s", "Step through the game", partial(self._open, 0)), *choices]

    def _open(self, position: int) -> None:
        self.app.push_screen(ReplayScreen(self.referee, self.review, position))

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.place and self.on_top:
            self._open(int(event.place))

    def _draw_chart(self, canvas: Canvas) -> None:
        marked = [mistake.position + 1 for mistake in self.review.mistakes]
        chart = chance_chart(self.review, canvas.width - SCALE_WIDTH - 3, canvas.height - 3, marked)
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
        Binding("p", "play", "Play from here"),
        Binding("escape", "close", "Chart"),
    ]

    def __init__(self, referee: Referee, review: Review, position: int) -> None:
        super().__init__()
        self.referee, self.review, self.position = referee, review, position
        self._played = referee.session.played
        self._mistakes = {mistake.position: mistake for mistake in review.mistakes}  # Worst first.

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(self._draw, "felt", LEAST_FELT)
        yield Static(id="note")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.action_step(0)

    def action_step(self, moves: int) -> None:
        self.position = max(0, min(self.position + moves, len(self._played)))
        session, chance = self.referee.session, self.review.chances[self.position]
        if self.review.skill is None:  # A solver judged, with every card known.
            standing = "winnable" if chance else "no win found"
        else:
            standing = f"{'win chance' if self.review.calibrated else 'win chance roughly'} {percent(chance)}"
        place = Content(f"after {self.position} of {len(self._played)} moves")
        title = f"Review: {session.game.title}"
        self.query_one(TitleBar).show(title, session.deal.name, Content.styled(standing, "bold"), place)
        self.query_one("#note", Static).update(self._note())
        self.query_one(Picture).redraw()

    def action_mistake(self) -> None:
        if self._mistakes:
            self.action_step(after(self.position, list(self._mistakes)) - self.position)

    def action_play(self) -> None:
        if self.on_top:
            if self.position < len(self._played):
                self.referee.replay(self.position + 1)
            self.app.play(self.referee.session)

    def _note(self) -> Content:
        reworded = DRAWINGS[self.referee.session.game.name].reworded
        if self.position == len(self._played):
            return sentence(reworded(self.review.summary))
        parts = [sentence(reworded(f"You played {self._played[self.position]}."))]
        if mistake := self._mistakes.get(self.position):
            parts = [sentence(reworded(mistake.headline), "bold $error")]
            if mistake.better:
                parts.append(sentence(reworded(f"Better: {mistake.better}."), "bold $secondary"))
            parts.append(sentence(reworded(mistake.reason)))
        for position, word in self.review.missed_words:
            if position == self.position:
                parts.append(sentence(f"{capitals(word)} was there to be made.", "bold $accent"))
        return Content(" ").join(parts)

    def _draw(self, canvas: Canvas) -> None:
        marked = self._played[self.position] if self.position < len(self._played) else ""
        if (mistake := self._mistakes.get(self.position)) and mistake.better:
            marked = mistake.better
        drawing_of(hindsight.scene_at(self.referee, self.position), advised=marked).draw(canvas)
