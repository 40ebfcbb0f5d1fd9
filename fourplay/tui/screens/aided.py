"""A board that saves each move, and shows the aids for each position as they arrive."""

from functools import partial

from textual.content import Content
from textual.worker import get_current_worker

from fourplay.errors import FourplayError
from fourplay.games.base import Move
from fourplay.session.session import Session
from fourplay.session.settings import Settings
from fourplay.session.share import deal_name
from fourplay.text import counted, percent
from fourplay.tui.aids import Adviser, Aids, Light
from fourplay.tui.drawings.base import Scene
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.page import TitleBar

LIGHTS: dict[Light | None, tuple[str, str]] = {
    None: ("◌ thinking", "$quiet"),
    "winnable": ("● winnable", "bold $success"),
    "no longer winnable": ("✗ no longer winnable", "bold $error"),
    "never winnable": ("■ never winnable", "bold $warning"),
    "cannot be won": ("✗ cannot be won", "bold $error"),
    "unknown": ("? unknown", "$quiet"),
}


class AidedBoard(Board):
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
            chance = "…" if not hint else "n/a" if hint.win_chance is None else percent(hint.win_chance)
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

    def action_hint(self) -> None:
        if self.advised and not self.pending:
            self.attempt(partial(self.session.move, self.advised))
            return
        self.pending, self.remark = "", Content()
        if not self.wanted.coach:
            self._asked = True
            self._seek_aids()
        self.show()
