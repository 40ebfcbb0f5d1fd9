"""How well a game was played, and how the coach does with its cards. Both can be worked out as it goes."""

from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import Review
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.catalog import analyst_for
from fourplay.games.base import Progress
from fourplay.play.session import AnySession, Rating


def awaits_rating(session: AnySession) -> bool:
    if session.game.is_puzzle:  # Its measure is the tries, and the coach always wins.
        return False
    return session.status != "playing" and session.all_known and session.rating is None


def unreported(done: int, total: int) -> None:
    """For work that has no progress bar."""


class Rater:
    """It works in short steps while the player thinks, so that the result needs no wait.

    The analyst remembers each position that it has judged, so a step that is cancelled loses little.
    """

    def __init__(self, session: AnySession, coaching: Coaching) -> None:
        self.session, self.game, self.coaching = session, session.game, coaching
        self._analyst = analyst_for(session.game)
        self._cards = session.deal.cards  # Real ones fill in as they are named.
        self._moves_reviewed = 0
        self._coach_states = [session.states[0]]
        self._coach_has_stopped = False

    def is_for(self, session: AnySession, coaching: Coaching) -> bool:
        mine = self.session, self.game, self._cards, self.coaching
        return mine == (session, session.game, session.deal.cards, coaching)

    @property
    def has_work(self) -> bool:
        if self.session.status == "playing":
            return self._can_work_ahead()
        return awaits_rating(self.session)

    def step(self, budget: Budget) -> None:
        """Review one more decision, or else make one move of the coach's game, or else give the rating."""
        if not self._can_work_ahead():
            self.session.rating = self.rate(budget, unreported)
        elif self._review_is_behind():
            later = (each.position for each in self.session.decisions if each.position > self._moves_reviewed)
            moves = next(later, self.session.cursor)
            self._review(moves, budget, unreported)
            self._moves_reviewed = moves
        else:
            self._make_coachs_move(budget)

    def rate(self, budget: Budget, report: ReportProgress) -> Rating:
        """The rating of a game that is over, and whose cards are all known."""
        accuracy = None
        if self.session.cursor:
            found = self._review(self.session.cursor, budget, lambda done, total: report(done, 2 * total))
            accuracy = found.accuracy
        while not self._coach_has_stopped:
            self._make_coachs_move(budget)
            progress = self._coachs_progress()
            report(progress.total + len(progress.gains), 2 * progress.total)
        won = self.game.status(self._coach_states[-1]) == "won"
        return Rating(accuracy=accuracy, coach_won=won, coach_standing=self._coachs_progress().standing)

    def _can_work_ahead(self) -> bool:
        if self.game.is_puzzle or self.session.asks:
            return False
        coach_is_behind = self.session.all_known and not self._coach_has_stopped
        return coach_is_behind or self._review_is_behind()

    def _review_is_behind(self) -> bool:
        return self._analyst.judges_views and 0 < self.session.cursor != self._moves_reviewed

    def _review(self, moves: int, budget: Budget, report: ReportProgress) -> Review:
        """The review of the game's first moves."""
        decisions = [each for each in self.session.decisions if each.position < moves]
        states = self.session.states[: moves + 1]
        return self._analyst.review(states, decisions, self.coaching, budget, report)

    def _make_coachs_move(self, budget: Budget) -> None:
        """The coach sees only views, as ever. It stops when it has no move, or is back where it was."""
        *earlier, state = self._coach_states
        coaching = self.coaching._replace(for_baseball=False)
        move = None if state in earlier else self._analyst.best_move(self.game.view(state), coaching, budget)
        if move:
            self._coach_states.append(self.game.apply(state, move))
        else:
            self._coach_has_stopped = True

    def _coachs_progress(self) -> Progress:
        return self.game.progress(self.game.view(self._coach_states[-1]))
