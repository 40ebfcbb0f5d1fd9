"""The help that sees every card, or looks back: solving, rescuing, reviewing and rating a game."""

from typing import NamedTuple

from fourplay.analysis.rescue import LastChance, last_winnable
from fourplay.analysis.review import ReportProgress, Review
from fourplay.analysis.search import Budget, Cancelled, Solution
from fourplay.errors import IllegalMove
from fourplay.games.base import Move
from fourplay.session.job import Job
from fourplay.session.levels import SHOWN
from fourplay.session.referee import Referee
from fourplay.session.result import Result, rate, result_of
from fourplay.session.scene import AnyScene, Scene
from fourplay.session.session import Rating
from fourplay.text import capitals, counted, series

RESCUE_SECONDS = 3.0
MISSED_SHOWN = 6


class Solved(NamedTuple):
    solution: Solution
    seconds: float  # Of the search alone.
    timed_out: bool  # An undecided search may have stopped at its memory limit instead.


class Rescue(NamedTuple):
    undone: list[Move]  # The first of them lost the game.
    better: Move | None  # The solver's move in its place.


def solve(referee: Referee, seconds: float, goal: str | None = None) -> Job[Solved]:
    session, game, state = referee.session, referee.session.game, referee.session.state
    session.check_all_known("The solver")

    def search(cancelled: Cancelled) -> Solved:
        from fourplay.analysis.survey import timed_solve

        budget = Budget(seconds=seconds, cancelled=cancelled)
        return Solved(*timed_solve(game, state, budget, goal), timed_out=budget.exhausted())

    def give(solved: Solved) -> Solved:
        solution = solved.solution
        if (solution.line or solution.best_line) and session.status != "won":
            progress = session.progress
            for gain in range(len(progress.gains), progress.total):
                session.help.note("move", gain)
        elif session.cursor and solution.verdict != "unknown":  # A verdict on the deal itself is not help.
            referee.adviser.note_assistance()
        return solved

    return Job(search).then(give)


def rescue(referee: Referee) -> Job[Rescue]:
    """Undo to the last position that can still be won."""
    session, analyst = referee.session, referee.analyst
    session.check_all_known("A rescue")
    states = session.states[: session.cursor + 1]

    def search(cancelled: Cancelled) -> tuple[LastChance, Move | None]:
        def budget() -> Budget:
            return Budget(seconds=RESCUE_SECONDS, cancelled=cancelled)

        last = last_winnable(analyst.solve, states, budget)
        lost = last.position is not None and last.position < len(states) - 1
        line = analyst.solve(states[last.position or 0], budget()).line if lost else None
        Budget(cancelled=cancelled).check()
        return last, line[0] if line else None

    def go_back(found: tuple[LastChance, Move | None]) -> Rescue:
        (position, certain), better = found
        if position is None:
            cause = "could never be won" if certain else "has no win that the solver could find in time"
            raise IllegalMove(f"This deal {cause}: start a new game")
        undone = session.rewind(position)
        if not undone:
            referee.adviser.note_assistance()
            referee.tell("The game is won." if session.status == "won" else "This position can still be won.")
            return Rescue([], None)
        session.losing_moves |= {undone[0]}
        referee.adviser.note_help("move")
        referee.adviser.forget_hint()
        verdict = "lost the game" if certain else "left no win that the solver could find"
        instead = f" The solver, which sees the hidden cards, plays {better} here." if better else ""
        referee.went_back(
            f"Undid {counted(len(undone), 'move')}. It was {undone[0]} that {verdict}.{instead}"
        )
        return Rescue(undone, better)

    return Job(search).then(go_back)


def review(referee: Referee, progress: ReportProgress) -> Job[Review]:
    """It names better moves, so it is help to any game that is not won."""
    session = referee.session
    if not session.cursor:
        raise IllegalMove("There is no move to review yet")
    session.check_all_known("A review")
    analyst, states, moves = referee.analyst, session.states[: session.cursor + 1], session.played

    def give(found: Review) -> Review:
        referee.adviser.note_assistance()
        return found

    return Job(lambda cancelled: analyst.review(states, moves, Budget(cancelled=cancelled), progress)).then(
        give
    )


def result(referee: Referee, progress: ReportProgress) -> Job[Result]:
    """With the accuracy and the coach's game, if the game is over. Neither names a move, so it is no help."""
    session = referee.session
    if session.rating or session.status == "playing" or not session.all_known:
        return Job(lambda _: result_of(session))
    analyst, line, coaching = referee.analyst, session.line, referee.adviser.coaching
    states, moves = session.states[: session.cursor + 1], session.played

    def search(cancelled: Cancelled) -> Rating:
        return rate(analyst, states, moves, coaching, Budget(cancelled=cancelled), progress)

    def keep(rating: Rating) -> Result:
        if session.line == line:
            session.rating = rating
            if referee.keeper:
                referee.keeper.keep_rating(session)
        return result_of(session)

    return Job(search).then(keep)


def scene_at(referee: Referee, position: int) -> AnyScene:
    """An earlier position of the game, with no aids, for a review to draw."""
    session = referee.session
    game, view = session.game, session.game.view(session.states[position])
    return Scene(
        game,
        view,
        [],
        session.deal.name,
        game.progress(view),
        position,
        session.help.assisted,
        SHOWN["expert"],
    )


def missed_words(found: Review) -> str:
    """A sentence on the good words that were there to be made, if there were any."""
    missed = [f"{capitals(word)} before move {position + 1}" for position, word in found.missed_words]
    return f"Words missed: {series(missed[:MISSED_SHOWN])}." if missed else ""
