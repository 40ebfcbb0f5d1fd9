"""Solving deals of any game against the clock, and how far to trust the share that is won."""

import math
import time
from collections.abc import Generator
from contextlib import closing
from typing import NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.errors import FourplayError, Remedy
from fourplay.games.base import AnyGame

Z_95 = 1.959964


class Surveyed(NamedTuple):
    deal: int
    solution: Solution
    seconds: float


class SurveyStopped(FourplayError):
    """A survey could not go on. What it has given so far stands."""


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    low, high = ((centre + side) / (trials + Z_95**2) for side in (-spread, spread))
    return (low if successes else 0.0), (high if successes < trials else 1.0)


def timed_solve(
    game: AnyGame, state: object, budget: Budget, goal: str | None = None
) -> tuple[Solution, float]:
    """A solution, and the seconds that the search alone took. Building tables counts against the budget."""
    analyst = analyst_for(game)
    try:
        analyst.prepare(budget)
    except OutOfBudget:
        return Solution("unknown"), 0.0
    started = time.perf_counter()
    solution = analyst.solve(state, budget, goal)
    return solution, time.perf_counter() - started


def survey(
    game: AnyGame, numbers: range, seconds: float | None, jobs: int | None = None, goal: str | None = None
) -> Generator[Surveyed, None, None]:
    """Each deal's solution, in deal order. Closing the iterator stops the workers. Raises SurveyStopped."""
    from fourplay.analysis.workers import WorkerDied, cores, in_order

    solve = _DealSolver(game, numbers.stop - numbers.start, seconds, goal)
    jobs = len(numbers[: jobs or cores()])
    if jobs <= 1:
        yield from map(solve, numbers)
        return
    try:
        with closing(in_order(solve, numbers, jobs)) as results:
            yield from results
    except WorkerDied as died:
        raise SurveyStopped(
            f"The survey stopped at deal {died.number}: one of its processes ended, perhaps for lack of "
            "memory. The results so far stand.",
            Remedy("Go on in one process", options={"deals": f"{died.number}-{numbers[-1]}", "jobs": "1"}),
        ) from None


class _DealSolver:
    """Deals and solves one number after another.

    Tables serve every deal, so building them comes out of the time for all the deals together. If it came
    out of each deal's own, a short limit would stop the building every time, and nothing would be decided.
    """

    def __init__(self, game: AnyGame, deals: int, seconds: float | None, goal: str | None) -> None:
        self._game = game
        self._goal = goal
        self._seconds_each = math.inf if seconds is None else seconds
        self._seconds_left = self._seconds_each * deals

    def __call__(self, number: int) -> Surveyed:
        started = time.monotonic()
        analyst, for_all = analyst_for(self._game), Budget(seconds=self._seconds_left)
        try:
            state = self._game.start(analyst.deal(number, for_all))
            analyst.prepare(for_all)
            seconds = min(self._seconds_each, self._seconds_left - (time.monotonic() - started))
            return Surveyed(number, *timed_solve(self._game, state, Budget(seconds=seconds), self._goal))
        except OutOfBudget:
            return Surveyed(number, Solution("unknown"), 0.0)
        finally:
            self._seconds_left -= time.monotonic() - started
