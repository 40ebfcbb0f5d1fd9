"""Command in, reply out."""

from contextlib import nullcontext, suppress
from pathlib import Path

from fourplay import storage
from fourplay.analysis.search import Budget, Cancelled, OutOfBudget, ReportProgress
from fourplay.errors import FourplayError, IllegalMove, Note
from fourplay.midend.assisting import labelled
from fourplay.midend.command import COMMANDS, Call
from fourplay.midend.context import Context
from fourplay.midend.reply import Reply
from fourplay.midend.replying import reply_to
from fourplay.midend.state import LESSON, Mode, State
from fourplay.play.rating import unreported

MOVED_ON = "Nothing was done, since the game had changed. This is how it stands now."
DETOURS = ("learn", "retry", "ask_for_deck")  # The commands that a position may name.


class Midend:
    """One player's game. It is not for several threads at once: see `fourplay.worker`."""

    def __init__(
        self, save: Path | None = None, mode: Mode = Mode(), progress: ReportProgress = unreported
    ) -> None:
        """`progress` is told how far a long search has come."""
        self._state = State(save, mode)
        self._progress = progress
        self._has_replied = False

    def run(self, call: Call, seen: str | None = None, cancelled: Cancelled | None = None) -> Reply:
        """Run a command to its end, save the game, and reply. It raises no FourplayError.

        `seen` is the position that the player saw when they acted. In any other, the command is refused.
        A search stops soon after `cancelled` becomes true.
        """
        context = Context(self._state, Budget(cancelled=cancelled), self._progress)
        error, was_cancelled, moved_on = None, False, False
        # While a command changes the game, no other copy of the program can come between its steps.
        with storage.locked() if call.changes_game and context.mode.saving else nullcontext():
            try:
                moved_on = context.take_in_changes()
                if seen is not None and not self._is_at(seen, context) and not call.command.background:
                    moved_on = True
                    raise IllegalMove(MOVED_ON)
                call.run(context)
                context.return_to_a_finished_game()
            except FourplayError as raised:
                error = raised
            except OutOfBudget:
                was_cancelled = True
            self._has_replied = self._has_replied or not was_cancelled
            reply = reply_to(context, skips_aids=call.command.skips_aids)
        if error:
            error.remedies = labelled(error.remedies, reply.assisting)
        stopped_at = context.piece if error else ""
        return reply._replace(error=error, cancelled=was_cancelled, stopped_at=stopped_at, moved_on=moved_on)

    def is_behind(self) -> bool:
        """Has another copy of the program written the saved game? The next command reads it."""
        current = self._state.current
        return not (current and current.lesson) and self._state.file.has_changed()

    def is_saved(self) -> bool:
        """Does the disk have every move? `idle` tries again while it does not."""
        return self._state.file.loss is None

    def idle(self, cancelled: Cancelled) -> bool:
        """One short step of the work that nobody asks for: saving again, and rating. Is there more to do?"""
        state = self._state
        state.file.retry()
        with suppress(OutOfBudget):
            return self._rate_a_little(Budget(cancelled=cancelled))
        return True

    def close(self) -> Note | None:
        """Try once more to save. Says what is lost if that fails."""
        return self._state.file.close()

    def farewell(self) -> Note:
        """What to say on leaving, if `close` has lost nothing."""
        return Note("Saved.", (self._state.file.way_back(),))

    def _is_at(self, position: str, context: Context) -> bool:
        if not self._has_replied:
            self._return_to(context, position)
        return position == self._state.position

    def _return_to(self, context: Context, position: str) -> None:
        """A page may be older than its server. Bring back the lesson, retry or question that it shows."""
        match position.split():
            case [saved, name, *words] if name in DETOURS and saved in (LESSON, self._state.position):
                unheard = Context(self._state, context.budget, unreported)
                with suppress(FourplayError):
                    COMMANDS[name].with_words(words).run(unheard)

    def _rate_a_little(self, budget: Budget) -> bool:
        state, current = self._state, self._state.current
        if not (state.mode.interactive and state.mode.saving):
            return False
        state.unrated = [rater for rater in state.unrated if rater.has_work]
        if state.unrated:
            rater = state.unrated[0]
        elif current and not (current.lesson or current.deck_answers):
            rater = current.rater(state.coaching)
        else:
            return False
        if not rater.has_work:
            return False
        rater.step(budget)
        if rater.session.rating:
            state.file.save_rating(rater.session)
        return True
