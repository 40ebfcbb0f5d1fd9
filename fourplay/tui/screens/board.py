"""Cards in play: keys and clicks become moves. The table and the lessons build on this."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from fourplay.errors import AmbiguousMove, FourplayError
from fourplay.games.base import Move
from fourplay.session.news import News
from fourplay.session.referee import Referee
from fourplay.tui.canvas import Picture
from fourplay.tui.clickable import sentence
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import LEAST_FELT, NAMED_KEYS, Drawing, Intent
from fourplay.tui.screens.dialogs import Choice, Choose
from fourplay.tui.screens.page import Page, TitleBar
from fourplay.tui.screens.reference import rules_panel
from fourplay.words.lexicon import Lexicon

NEWS_STYLES = {"gain": "bold $success", "fatal": "bold $error", "warning": "$warning", "deck": "$warning"}


class Board(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "rules", "Rules")]

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self.referee, self.scene = referee, referee.scene()
        self.pending = ""  # A move begun: the keys typed, or the place clicked.
        self.said: list[Content] = []  # It lasts until the next key or click.

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(lambda canvas: self.drawing.draw(canvas), "felt", LEAST_FELT)
        yield Static(id="note")
        yield Footer(compact=True)

    @property
    def lexicon(self) -> Lexicon:
        return self.scene.game.lexicon

    @property
    def drawing(self) -> Drawing[Any]:
        return drawing_of(self.scene, self.pending, self.advised)

    @property
    def advised(self) -> Move:
        """The move to mark on the cards."""
        advice = self.scene.advice
        return (advice and advice.hint and advice.hint.move) or ""

    def worded(self, text: str, style: str = "") -> Content:
        """A sentence that names cards as the table shows them."""
        return sentence(text if self.scene.asks else self.drawing.reworded(text), style)

    def news_line(self, news: News) -> Content:
        return self.worded(news.text, NEWS_STYLES.get(news.kind, ""))

    def guidance(self) -> list[Content]:
        """The lines that say what to do next."""
        return [sentence(self.drawing.prompt(), "$quiet")]

    def show(self) -> None:
        told = self.referee.news()
        self.scene = self.referee.scene()
        # A drawing reminds of a waiting move by its own keys.
        self.said += [self.news_line(news) for news in told if news.kind != "reminder"]
        lines = [Content(" ").join(self.said), *self.guidance()] if self.said else self.guidance()
        self.query_one("#note", Static).update(Content("\n").join(lines))
        self.query_one(Picture).redraw()

    def say(self, text: str) -> None:
        self.said.append(self.worded(text, "$warning"))
        if self.on_top:
            self.show()

    def on_screen_suspend(self) -> None:
        self.said = []

    def changed(self) -> None:
        """The position has changed."""
        self.show()

    def finished(self) -> bool:
        return self.referee.session.status != "playing"

    def action_move_on(self) -> None:
        """Enter or a click, when there is no more to play."""

    def on_key(self, event: events.Key) -> None:
        if self.on_top and not self.covered and self.press(event):
            event.stop()

    def press(self, event: events.Key) -> bool:
        """False leaves the key to the bindings."""
        key = event.key if event.key in NAMED_KEYS else self.lexicon.typed(event.character or "")
        if self.pending and event.key == "escape":
            self.follow(Intent())
        elif self.pending and event.key == "backspace":
            self.follow(Intent(pending=self.pending[:-1] if self.pending.isalpha() else ""))
        elif not key.isalnum():
            return False
        elif not self.finished():
            self.follow(self.drawing.press(key))
        elif key == "enter":
            self.action_move_on()
        return True

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if not self.on_top or self.scene.asks:
            return
        if event.dragged and not (event.place and self.drawing.mark(event.place) in ("target", "advised")):
            return
        if self.finished():
            self.action_move_on()
        else:
            self.follow(self.drawing.click(event.place) if event.place else Intent())

    def follow(self, intent: Intent) -> None:
        if intent.open_hand:
            self.attempt(self.referee.toggle_hand)
        elif len(intent.moves) == 1:
            self.attempt(partial(self.referee.move, intent.moves[0]))
        elif intent.moves:
            self.attempt(partial(self.referee.play, intent.moves))
        else:
            self.pending, self.said = intent.pending, []
            self.show()

    def attempt(self, action: Callable[[], object]) -> None:
        """Ask something of the referee, and show what came of it."""
        session = self.referee.session
        before = session.line
        self.pending, self.said = "", []
        try:
            action()
        except AmbiguousMove as error:
            self._ask_which(error.choices)
        except FourplayError as error:
            self.failed(error)
        if session.line == before:
            self.show()
        else:
            self.changed()

    def failed(self, error: FourplayError) -> None:
        self.said.append(self.worded(f"✗ {error}", "bold $error"))

    def _ask_which(self, ways: list[list[Move]]) -> None:
        question, answers = self.scene.game.choice_labels(self.referee.session.state, ways)
        choices = [
            Choice(
                str(key) if key < 10 else "", answer, partial(self.attempt, partial(self.referee.play, moves))
            )
            for key, (answer, moves) in enumerate(zip(answers, ways, strict=True), 1)
        ]
        self.app.push_screen(Choose(question, choices))

    def action_rules(self) -> None:
        self.app.push_screen(rules_panel(self.scene.game))

    def action_menu(self) -> None:
        self.app.back_to_menu()
