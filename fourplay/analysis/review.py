"""Going back through a game to see where it was won or lost."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fourplay.analysis.rescue import last_winnable
from fourplay.analysis.search import Budget, Solver
from fourplay.games.base import AnyGame, Json, Move

ReportProgress = Callable[[int, int], None]  # Told how much is done, and of how much.

SOLVE_SECONDS = 5


class Mistake(NamedTuple):
    position: int  # How many moves were made before this one.
    move: Move
    better: Move | None
    cost: float  # The win chance given away.
    grade: str
    reason: str


class Review(NamedTuple):
    chances: tuple[float, ...]  # For each position. Where a solver judges, 1 while winnable and then 0.
    calibrated: bool
    mistakes: tuple[Mistake, ...]  # Worst first.
    skill: float | None  # The first chance, plus these two, is the last chance.
    luck: float | None
    summary: str

    def to_json(self) -> Json:
        mistakes = [mistake._asdict() for mistake in self.mistakes]
        return self._asdict() | {"chances": list(self.chances), "mistakes": mistakes}


def review_by_solver(
    game: AnyGame, solve: Solver, states: Sequence[Any], moves: Sequence[Move], budget: Budget
) -> Review:
    """Find the move after which the solver could no longer win."""

    def each() -> Budget:
        return Budget(seconds=SOLVE_SECONDS, cancelled=budget.exhausted)

    won = game.status(states[-1]) == "won"
    last, certain = (len(moves), True) if won else last_winnable(solve, states, each)
    budget.spend(0)
    mistakes: tuple[Mistake, ...] = ()
    if last is None:
        summary = (
            "This deal could never be won." if certain else "The solver found no win for this deal in time."
        )
    elif last == len(moves):
        summary = "No move gave the win away." if won else "The game can still be won."
    else:
        line = solve(states[last], each()).line or ()
        outcome = "the game could not be won" if certain else "the solver found no win in time"
        summary = f"After move {last + 1} ({moves[last]}) {outcome}."
        reason = (
            f"With every card known, there was still a win, starting: {', '.join(line[:3])}." if line else ""
        )
        mistakes = (Mistake(last, moves[last], next(iter(line), None), 1.0, "blunder", reason),)
    chances = tuple(float(last is not None and position <= last) for position in range(len(states)))
    return Review(chances, certain, mistakes, None, None, summary)
