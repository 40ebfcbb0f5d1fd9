"""The table: the saved game with its aids, and all that can be done to it besides a move."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.worker import get_current_worker

from fourplay.analysis.review import Review
from fourplay.analysis.search import Cancelled
from fourplay.errors import FourplayError
from fourplay.session import dealer, hindsight
from fourplay.session.aids import Aids
from fourplay.session.job import Job
from fourplay.session.result import result_of
from fourplay.session.scene import Light
from fourplay.text import counted, percent
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.dealing import deal, play_daily
from fourplay.tui.screens.dialogs import AskNumber, Choice, Choose, Waiting
from fourplay.tui.screens.page import TitleBar
from fourplay.tui.screens.reference import SettingsScreen
from fourplay.tui.screens.review import ReviewScreen
from fourplay.tui.screens.win import WinScreen

LIGHTS: dict[Light | None, tuple[str, str]] = {
    None: ("◌ thinking", "$quiet"),
    "winnable": ("● winnable", "bold $success"),
    "no longer winnable": ("✗ no longer winnable", "bold $error"),
    "never winnable": ("■ never winnable", "bold $warning"),
    "cannot be won": ("✗ cannot be won", "bold $error"),
    "unknown": ("? unknown", "$quiet"),
}


class TableScreen(Board):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z,minus", "undo", "Undo"),
        Binding("ctrl+y,plus,equals_sign", "redo", "Redo"),
        Binding("tab", "hint", "Hint"),
        Binding("ctrl+r", "restart", "Restart"),
        Binding("ctrl+e", "rescue", "Rescue"),
        Binding("ctrl+n", "new", "New"),
        Binding("ctrl+o", "options", "Options"),
        Binding("escape", "menu", "Menu"),
    ]

    def on_screen_resume(self) -> None:
        """Also the first showing. The options may have changed meanwhile."""
        if self is self.app.screen:
            self.show()
            self._seek_aids()

    def changed(self) -> None:
        self.workers.cancel_node(self)  # At once, so that the old search does not slow the save.
        self.show()
        self._seek_aids()
        if self.finished():
            self.move_on()

    def _seek_aids(self) -> None:
        self.run_worker(partial(self._aid, self.referee.adviser.seek_aids()), thread=True, exclusive=True)

    def _aid(self, search: Callable[[Cancelled], Iterator[Aids]]) -> None:
        worker = get_current_worker()

        def receive(aids: Aids) -> None:
            self.referee.adviser.take_aids(aids)
            if self is self.app.screen:
                self.show()

        try:
            for aids in search(lambda: worker.is_cancelled):
                self.call_later(receive, aids)
        except FourplayError as error:
            self.call_later(self.app.warn, [str(error)])

    def show(self) -> None:
        super().show()
        scene, gauges = self.scene, []
        if self.app.settings.win_chance and scene.win_chance is not None:
            gauges.append(Content.assemble(("win ", "$quiet"), (f"{percent(scene.win_chance):>3}", "bold")))
        if self.app.settings.winnable_light and not self.finished():
            gauges.append(Content.styled(*LIGHTS[scene.light]))
        standing = counted(scene.played, "move")
        if scene.assisted:
            standing += ", assisted"
        self.query_one(TitleBar).show(
            scene.game.title, scene.deal, *gauges, Content.styled(standing, "$quiet")
        )

    def guidance(self) -> Content:
        if self.finished():
            ending = (self.referee.ending(), "bold")
            return Content.assemble(ending, ("\nPress enter, or click, for what to do next.", "$quiet"))
        if self.pending or not (advice := self.scene.advice):
            return super().guidance()
        label = f"Coach: {self.advised}  " if self.advised else f"{advice.rung.capitalize()}: "
        return Content.assemble((label, "bold $secondary"), advice.text)

    def action_hint(self) -> None:
        if self.advised and not self.pending:
            self.attempt(partial(self.referee.move, self.advised))
        else:
            self.wait_for("Thinking", self.referee.adviser.climb)

    def wait_for(self, heading: str, make_job: Callable[[], Job[Any]]) -> None:
        self.attempt(lambda: self.app.push_screen(Waiting(heading, make_job())))

    def action_undo(self) -> None:
        self.attempt(self.referee.undo)

    def action_redo(self) -> None:
        self.attempt(self.referee.redo)

    def action_restart(self) -> None:
        self.attempt(self.referee.restart)

    def action_options(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_rescue(self) -> None:
        self.wait_for("Looking for a way to win", partial(hindsight.rescue, self.referee))

    def review(self) -> None:
        def present(found: Review) -> None:
            self.referee.save()
            self.app.push_screen(ReviewScreen(self.referee, found))

        self.wait_for(
            "Reviewing the game", lambda: hindsight.review(self.referee, lambda *_: None).then(present)
        )

    def action_new(self) -> None:
        app, game, request = self.app, self.scene.game, dealer.following(self.referee.session)

        def numbered(number: int) -> None:
            deal(app, request._replace(number=number))

        choices = [
            Choice("r", "Random deal", partial(deal, app, request)),
            Choice("d", "Daily deal", partial(play_daily, app, type(game))),
            Choice("n", "Numbered deal", lambda: app.push_screen(AskNumber(game.title, numbered))),
            Choice("m", "Another game", app.back_to_menu),
        ]
        app.push_screen(Choose(f"New game of {game.title}", choices, "This one is kept under Earlier games."))

    def move_on(self) -> None:
        app, session = self.app, self.referee.session
        onward = [
            Choice("n", "New deal", partial(deal, app, dealer.following(session))),
            Choice("s", "Same deal again", lambda: app.play(dealer.again(session))),
            Choice("r", "Review the game", self.review),
            Choice("c", "Copy the result", partial(app.copy, result_of(session).share())),
            Choice("m", "Menu", app.back_to_menu),
        ]
        if "sequel" in self.referee.next_steps():
            onward.insert(
                0, Choice("b", "Baseball with these words", partial(deal, app, dealer.sequel(session)))
            )
        if session.status == "won":
            app.push_screen(WinScreen(session, self.scene.progress.gains, onward))
        else:
            back = [
                Choice("u", "Undo", self.action_undo),
                Choice("e", "Rescue", self.action_rescue, "go back to the last position that can be won"),
            ]
            app.push_screen(Choose("No move is left", [*back, None, *onward], result_of(session).share()))
