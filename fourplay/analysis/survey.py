"""Solving deals of any game against the clock, and how far to trust the share that is won."""

import math
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Cancelled, OutOfBudget, Solution
from fourplay.errors import FourplayError, Remedy
from fourplay.games.base import AnyGame

Z_95 = 1.959964
MOST_WINDOWS_WORKERS = 61  # Windows cannot wait for more processes at once.
DEALS_AHEAD = 128  # For each worker: enough to keep the others busy while one is held up by a hard deal.
POLL_SECONDS = 0.1  # On Windows, Ctrl-C cannot break a wait that has no time limit.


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
    """Each deal's solution, in deal order. Close the iterator to stop the workers. Raises SurveyStopped."""
    solver = _DealSolver(game, numbers.stop - numbers.start, seconds, goal)
    jobs = len(numbers[: jobs or _cores()])
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_WORKERS)
    yield from _in_workers(solver, numbers, jobs) if jobs > 1 else map(solver, numbers)


class _DealSolver:
    """Deals and solves one number after another.

    Tables serve every deal, so building them comes out of the time for all the deals together. If it came
    out of each deal's own, a short limit would stop the building every time, and nothing would be decided.
    """

    def __init__(self, game: AnyGame, deals: int, seconds: float | None, goal: str | None) -> None:
        self._game = game
        self._goal = goal
        self.cancelled: Cancelled | None = None
        self._seconds_each = math.inf if seconds is None else seconds
        self._seconds_left = self._seconds_each * deals

    def __call__(self, number: int) -> Surveyed:
        started = time.monotonic()
        analyst = analyst_for(self._game)
        for_all = Budget(seconds=self._seconds_left, cancelled=self.cancelled)
        try:
            state = self._game.start(analyst.deal(number, for_all))
            analyst.prepare(for_all)
            seconds = min(self._seconds_each, self._seconds_left - (time.monotonic() - started))
            budget = Budget(seconds=seconds, cancelled=self.cancelled)
            return Surveyed(number, *timed_solve(self._game, state, budget, self._goal))
        except OutOfBudget:
            return Surveyed(number, Solution("unknown"), 0.0)
        finally:
            self._seconds_left -= time.monotonic() - started


def _in_workers(solver: _DealSolver, numbers: range, jobs: int) -> Iterator[Surveyed]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
    from multiprocessing import get_context

    context = get_context("spawn")  # A fork is unsafe beside the thread of a progress bar.
    stop = context.RawValue("b")  # A pool cannot end a busy worker, so each search watches this.
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (solver, stop))
    number, ahead = numbers[0], jobs * DEALS_AHEAD
    try:
        with _ctrl_c_held():  # The first tasks start the workers.
            waiting = deque(pool.submit(_solve_in_worker, first) for first in numbers[:ahead])
        for number in numbers:
            while not wait([waiting[0]], POLL_SECONDS).done:
                pass
            if number + ahead in numbers:
                waiting.append(pool.submit(_solve_in_worker, number + ahead))
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise SurveyStopped(
            f"The survey stopped at deal {number}: one of its processes ended, perhaps for lack of memory. "
            "The results so far stand.",
            Remedy("Go on in one process", options={"deals": f"{number}-{numbers[-1]}", "jobs": "1"}),
        ) from None
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl-C off until afterwards. A worker inherits this, so it prints no traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_worker_solver: _DealSolver  # Each worker process has its own.


def _start_worker(solver: _DealSolver, stop: Any) -> None:
    global _worker_solver
    _worker_solver, solver.cancelled = solver, lambda: stop.value
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _solve_in_worker(number: int) -> Surveyed:
    return _worker_solver(number)


def _end_with_parent() -> None:
    """A parent that is killed has no chance to stop its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
