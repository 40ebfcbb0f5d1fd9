"""Cards in play: keys and clicks become moves. The table and the lessons build on this."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from fourplay.errors import AmbiguousMove, MoveError
from fourplay.games.base import Move
from fourplay.session.referee import Referee
from fourplay.text import fold
from fourplay.tui.canvas import Picture
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import Drawing, Intent
from fourplay.tui.screens.dialogs import Choice, Choose
from fourplay.tui.screens.page import Page, TitleBar
from fourplay.tui.screens.reference import RulesScreen

NAMED_KEYS = ("enter", "space", "left", "right")
NEWS_STYLES = {"gain": "bold $success", "fatal": "bold $error", "warning": "bold $warning"}


class Board(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "rules", "Rules")]

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self.referee, self.scene = referee, referee.scene()
        self.pending = ""
        self.said: list[Content] = []  # About the last key or click.

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(lambda canvas: self.drawing.draw(canvas), "felt")
        yield Static(id="note")
        yield Footer(compact=True)

    @property
    def drawing(self) -> Drawing[Any]:
        return drawing_of(self.scene, self.pending, self.advised)

    @property
    def advised(self) -> Move:
        """The move to mark on the cards."""
        advice = self.scene.advice
        return (advice and advice.hint and advice.hint.move) or ""

    def guidance(self) -> Content:
        """What to do next."""
        return Content.styled(self.drawing.prompt(), "$quiet")

    def show(self) -> None:
        self.said += [Content.styled(text, NEWS_STYLES.get(kind, "")) for kind, text in self.referee.news()]
        self.scene = self.referee.scene()
        self.query_one(Picture).redraw()
        lines = [Content(" ").join(self.said)] if self.said else []
        self.query_one("#note", Static).update(Content("\n").join([*lines, self.guidance()]))

    def changed(self) -> None:
        """The position has changed."""
        self.show()

    def finished(self) -> bool:
        return self.referee.session.status != "playing"

    def move_on(self) -> None:
        """Enter or a click, when there is no more to play."""

    def on_key(self, event: events.Key) -> None:
        key = event.key if event.key in NAMED_KEYS else fold(event.character or "")
        if self.covered or self is not self.app.screen:
            return
        if self.pending and event.key in ("escape", "backspace"):
            self.follow(
                Intent(
                    pending=self.pending[:-1] if event.key == "backspace" and self.pending.isalpha() else ""
                )
            )
        elif not key.isalnum():
            return
        elif not self.finished():
            self.follow(self.drawing.press(key))
        elif key == "enter":
            self.move_on()
        event.stop()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if self is not self.app.screen:
            return
        if event.dragged and not (event.place and self.drawing.mark(event.place) in ("target", "advised")):
            return
        if self.finished():
            self.move_on()
        else:
            self.follow(self.drawing.click(event.place) if event.place else Intent())

    def follow(self, intent: Intent) -> None:
        session = self.referee.session
        self.pending, self.said = intent.pending, []
        if intent.open_hand:
            session.change_manner(session.manner._replace(open_hand=True))
            self.show()
        elif len(intent.moves) == 1:
            self.attempt(partial(self.referee.move, intent.moves[0]))
        elif intent.moves:
            self.attempt(partial(self.referee.play, intent.moves))
        else:
            self.show()

    def attempt(self, action: Callable[[], object]) -> None:
        """Ask something of the referee, and say what came of it."""
        before = self.referee.session.line
        self.pending, self.said = "", []
        try:
            action()
        except AmbiguousMove as error:
            self._ask_which(error.choices)
        except MoveError as error:
            self.said.append(Content.styled(f"✗ {error}", "bold $error"))
        if self.referee.session.line == before:
            self.show()
        else:
            self.changed()

    def _ask_which(self, ways: list[list[str]]) -> None:
        choices = [
            Choice(str(key) * (key < 10), ", ".join(moves), partial(self.follow, Intent(tuple(moves))))
            for key, moves in enumerate(ways, 1)
        ]
        self.app.push_screen(Choose("Which cards?", choices, "The word can be made in more than one way."))

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.scene.game))

    def action_menu(self) -> None:
        self.app.back_to_menu()
