"""The table: the saved game, with its aids and all that can be done to it besides a move."""

from copy import copy
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.worker import get_current_worker

from fourplay.analysis.review import Review, review
from fourplay.analysis.search import Budget
from fourplay.errors import FourplayError
from fourplay.games.base import Move
from fourplay.session.session import Session
from fourplay.session.settings import Settings
from fourplay.session.share import deal_name, share_text
from fourplay.text import counted
from fourplay.tui import deals
from fourplay.tui.aids import Adviser, Aids, Cancelled, Light
from fourplay.tui.drawings.base import Scene
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.dialogs import AskNumber, Choice, Choose, Waiting
from fourplay.tui.screens.page import TitleBar
from fourplay.tui.screens.reference import SettingsScreen
from fourplay.tui.screens.review import ReviewScreen
from fourplay.tui.screens.win import WinScreen

RESCUE_SECONDS = 3.0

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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.aids = Aids()
        self._adviser = Adviser(session.game, session.states[0])
        self._asked = False  # For a hint on this position.

    def on_screen_resume(self) -> None:
        """Also the first showing. The options may have changed meanwhile."""
        if self is self.app.screen:
            self._seek_aids()
            self.show()

    def changed(self) -> None:
        self.aids, self._asked = Aids(), False
        self.workers.cancel_node(self)  # At once, so that the old search does not slow the save.
        self.app.save()
        self.show()
        self._seek_aids()
        if self.finished():
            self.move_on()

    # Aids

    @property
    def wanted(self) -> Settings:
        settings = self.app.settings
        if self.finished():
            return settings._replace(coach=False, win_chance=False, winnable_light=False)
        return settings._replace(coach=settings.coach or self._asked)

    @property
    def advised(self) -> Move:
        return (self.wanted.coach and self.aids.hint and self.aids.hint.move) or ""

    def _seek_aids(self) -> None:
        """Cancels the search for the position before."""
        self.run_worker(
            partial(self._advise, self.session.state, self.wanted, self.aids), thread=True, exclusive=True
        )

    def _advise(self, state: object, wanted: Settings, known: Aids) -> None:
        worker = get_current_worker()

        def receive(aids: Aids) -> None:
            if not worker.is_cancelled and state is self.session.state:
                self.aids = aids
                if self is self.app.screen:
                    self.show()

        try:
            for aids in self._adviser.aids(state, wanted, known, lambda: worker.is_cancelled):
                if worker.is_cancelled:
                    return
                self.call_later(receive, aids)
        except FourplayError as error:
            self.call_later(self.app.warn, [str(error)])

    def _assisting(self) -> bool:
        """Is anything on show that makes a game assisted? A verdict on the deal itself is not."""
        wanted, (_, hint, light) = self.wanted, self.aids
        chance = wanted.win_chance and hint and hint.win_chance is not None
        verdict = wanted.winnable_light and self.session.cursor and light not in (None, "unknown")
        return bool(self.advised or chance or verdict)

    # What is shown

    def scene(self) -> Scene:
        return super().scene()._replace(words=self.aids.words, advised=self.advised)

    def show(self) -> None:
        session = self.session
        if not session.assisted and self._assisting():
            session.note_help()
            self.app.save()
        standing = counted(session.cursor, "move") + ", assisted" * session.assisted
        self.query_one(TitleBar).show(
            session.game.title, deal_name(session), *self._gauges(), Content.styled(standing, "$quiet")
        )
        super().show()

    def _gauges(self) -> list[Content]:
        gauges, hint = [], self.aids.hint
        if self.wanted.win_chance:
            chance = "…" if not hint else "n/a" if hint.win_chance is None else f"{hint.win_chance:.0%}"
            gauges.append(Content.assemble(("win ", "$quiet"), (f"{chance:>3}", "bold")))
        if self.wanted.winnable_light:
            gauges.append(Content.styled(*LIGHTS[self.aids.light]))
        return gauges

    def note(self) -> Content:
        if self.finished():
            verdict = (
                ("You won!", "bold $success")
                if self.session.status == "won"
                else ("No move is left.", "bold $error")
            )
            return Content.assemble(verdict, ("\nPress enter, or click, for what to do next.", "$quiet"))
        if self.pending or not self.wanted.coach:
            return super().note()
        hint = self.aids.hint
        label = f"Coach: {hint.move}  " if hint and hint.move else "Coach: "
        advice = Content.assemble((label, "bold $secondary"), hint.reason if hint else "thinking…")
        return Content("\n").join(filter(None, (self.remark, advice)))

    # Actions

    def action_undo(self) -> None:
        self.attempt(self.session.undo, "Undone.")

    def action_redo(self) -> None:
        self.attempt(self.session.redo)

    def action_restart(self) -> None:
        self.go_back(0, "Back at the deal. Redo brings your moves back.")

    def go_back(self, position: int, done: str) -> None:
        self.attempt(partial(self.session.rewind, position), done)

    def action_hint(self) -> None:
        if self.advised and not self.pending:
            self.attempt(partial(self.session.move, self.advised))
            return
        self.pending, self.remark = "", Content()
        if not self.wanted.coach:
            self._asked = True
            self._seek_aids()
        self.show()

    def action_options(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_rescue(self) -> None:
        trial = copy(self.session)  # The thread must not move the real cursor: it may yet be cancelled.

        def search(cancelled: Cancelled) -> list[Move]:
            return trial.rescue(lambda: Budget(seconds=RESCUE_SECONDS, cancelled=cancelled))

        def rescue(undone: list[Move]) -> None:
            self.session.note_help()
            self.app.save()
            back = f"Rescued, {counted(len(undone), 'move')} back." if undone else "No rescue is needed."
            self.go_back(trial.cursor, f"{back} The game can be won from here.")

        self.app.wait_for("Looking for a way to win", search, rescue)

    def review(self) -> None:
        session = self.session

        def work(cancelled: Cancelled) -> Review:
            return review(
                session.game, session.states, session.played, Budget(cancelled=cancelled), waiting.progress
            )

        def replay(position: int) -> None:
            session.rewind(position)
            self.app.play(session)

        def present(found: Review) -> None:
            session.note_help()
            self.app.save()
            self.app.push_screen(ReviewScreen(session, found, replay))

        self.app.push_screen(waiting := Waiting("Reviewing the game", work, present))

    def action_new(self) -> None:
        app, game = self.app, self.session.game

        def numbered(number: int) -> None:
            app.deal(partial(deals.numbered, game, number, app.settings))

        choices = [
            self._new_deal("r", "Random deal"),
            Choice("d", "Daily deal", partial(app.play_daily, game.name)),
            Choice("n", "Numbered deal", lambda: app.push_screen(AskNumber(game.title, numbered))),
            Choice("m", "Another game", app.back_to_menu),
        ]
        app.push_screen(Choose(f"New game of {game.title}", choices, "This one is kept under Earlier games."))

    def _new_deal(self, key: str, label: str) -> Choice:
        return Choice(
            key, label, partial(self.app.deal, partial(deals.at_random, self.session.game, self.app.settings))
        )

    def move_on(self) -> None:
        app, session = self.app, self.session
        onward = [
            self._new_deal("n", "New deal"),
            Choice("s", "Same deal again", lambda: app.play(deals.again(session, app.settings))),
            Choice("r", "Review the game", self.review),
            Choice("c", "Copy the result", partial(app.copy_result, session)),
            Choice("m", "Menu", app.back_to_menu),
        ]
        if session.status == "won":
            app.push_screen(WinScreen(session, self.drawing.trophies(), onward))
        else:
            back = [
                Choice("u", "Undo", self.action_undo),
                Choice("e", "Rescue", self.action_rescue, "go back to the last position that can be won"),
            ]
            app.push_screen(Choose("No move is left", [*back, None, *onward], share_text(session)))
