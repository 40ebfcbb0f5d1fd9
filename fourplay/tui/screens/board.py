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
from fourplay.session.session import Session
from fourplay.text import fold
from fourplay.tui.canvas import Picture
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import Drawing, Intent, Scene
from fourplay.tui.screens.dialogs import Choice, Choose
from fourplay.tui.screens.page import Page, TitleBar
from fourplay.tui.screens.reference import RulesScreen

NAMED_KEYS = ("enter", "space", "left", "right")


class Board(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "rules", "Rules")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.pending = ""
        self.remark = Content()  # On the last key or click: a refusal or a cheer.

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(lambda canvas: self.drawing.draw(canvas), "felt")
        yield Static(id="note")
        yield Footer(compact=True)

    @property
    def drawing(self) -> Drawing[Any]:
        return drawing_of(self.scene())

    def scene(self) -> Scene:
        session = self.session
        moves = session.game.moves(session.state)
        return Scene(
            session.game, session.view, self.app.settings, moves, self.pending, open_hand=session.open_hand
        )

    def note(self) -> Content:
        """The lines beneath the cards."""
        return Content("\n").join(
            filter(None, (self.remark, Content.styled(self.drawing.prompt(), "$quiet")))
        )

    def show(self) -> None:
        self.query_one(Picture).redraw()
        self.query_one("#note", Static).update(self.note())

    def changed(self) -> None:
        """The position has changed."""
        self.show()

    def finished(self) -> bool:
        return self.session.status != "playing"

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
        self.pending, self.remark = intent.pending, Content()
        if intent.open_hand:
            self.session.show_hand()
            self.changed()
        elif len(intent.moves) == 1:
            self.attempt(partial(self.session.move, intent.moves[0]))
        elif intent.moves:
            self.attempt(partial(self.session.play, intent.moves))
        else:
            self.show()

    def attempt(self, action: Callable[[], object], done: str = "") -> None:
        """Do something to the session, and say what came of it."""
        cursor, before = self.session.cursor, self.session.view
        self.pending = ""
        try:
            action()
            self.remark = Content(done) or Content.styled(self.drawing.news(before), "bold $success")
        except AmbiguousMove as error:
            self._ask_which(error.choices)
        except MoveError as error:
            self.remark = Content.styled(f"✗ {error}", "bold $error")
        if (self.session.cursor, self.session.view) == (cursor, before):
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
        self.app.push_screen(RulesScreen(self.session.game))

    def action_menu(self) -> None:
        self.app.back_to_menu()
