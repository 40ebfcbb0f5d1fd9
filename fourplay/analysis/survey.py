"""Solving deals of any game against the clock, and how far to trust the share that is won."""

import math
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.search import Budget, Cancelled, OutOfBudget, Solution
from fourplay.errors import FourplayError, Remedy

Z_95 = 1.959964
MOST_WINDOWS_WORKERS = 61  # Windows cannot wait for more processes at once.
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
    analyst: AnyAnalyst, state: object, budget: Budget, goal: str | None = None
) -> tuple[Solution, float]:
    """A solution, and the seconds that the search alone took. Building tables counts against the budget."""
    try:
        analyst.prepare(budget)
    except OutOfBudget:
        return Solution("unknown"), 0.0
    started = time.perf_counter()
    solution = analyst.solve(state, budget, goal)
    return solution, time.perf_counter() - started


def survey(
    analyst: AnyAnalyst,
    numbers: range,
    seconds: float | None,
    jobs: int | None = None,
    goal: str | None = None,
) -> Generator[Surveyed, None, None]:
    """Each deal's solution, in deal order. Close the iterator to stop the workers. Raises SurveyStopped."""
    solver = _DealSolver(analyst, numbers.stop - numbers.start, seconds, goal)
    jobs = len(numbers[: jobs or _cores()])
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_WORKERS)
    yield from _in_workers(solver, numbers, jobs) if jobs > 1 else map(solver, numbers)


class _DealSolver:
    """Deals and solves one number after another.

    Tables serve every deal, so building them comes out of the time for all the deals together. If it came
    out of each deal's own, a short limit would stop the building every time, and nothing would be decided.
    """

    def __init__(self, analyst: AnyAnalyst, deals: int, seconds: float | None, goal: str | None) -> None:
        self._analyst = analyst
        self._goal = goal
        self.cancelled: Cancelled | None = None
        self._seconds_each = math.inf if seconds is None else seconds
        self._seconds_left = self._seconds_each * deals

    def __call__(self, number: int) -> Surveyed:
        started = time.monotonic()
        analyst = self._analyst
        for_all = Budget(seconds=self._seconds_left, cancelled=self.cancelled)
        try:
            state = analyst.game.start(analyst.deal(number, for_all))
            analyst.prepare(for_all)
            seconds = min(self._seconds_each, self._seconds_left - (time.monotonic() - started))
            budget = Budget(seconds=seconds, cancelled=self.cancelled)
            return Surveyed(number, *timed_solve(analyst, state, budget, self._goal))
        except OutOfBudget:
            return Surveyed(number, Solution("unknown"), 0.0)
        finally:
            self._seconds_left -= time.monotonic() - started


def _in_workers(solver: _DealSolver, numbers: range, jobs: int) -> Iterator[Surveyed]:
    from multiprocessing import connection, get_context

    context = get_context("spawn")  # A fork is unsafe beside the thread of a progress bar.
    workers: dict[Any, Any] = {}  # Each process, by our end of its pipe.
    answers: dict[int, Surveyed | FourplayError] = {}
    number, unsent = numbers[0], iter(numbers)
    try:
        with _ctrl_c_held():
            for _ in range(jobs):
                pipe, other_end = context.Pipe()
                worker = context.Process(target=_work, args=(solver, other_end), daemon=True)
                worker.start()
                workers[pipe] = worker
                other_end.close()
        for pipe in workers:
            pipe.send(next(unsent))
        for number in numbers:
            while number not in answers:
                ready: list[Any] = connection.wait(list(workers), POLL_SECONDS)
                for pipe in ready:
                    answers.update(pipe.recv())
                    if (following := next(unsent, None)) is not None:
                        pipe.send(following)
            answer = answers.pop(number)
            if isinstance(answer, FourplayError):
                raise answer
            yield answer
    except (EOFError, ConnectionError):
        raise SurveyStopped(
            f"The survey stopped at deal {number}: one of its processes ended, perhaps for lack of memory. "
            "The results so far stand.",
            Remedy("Go on in one process", options={"deals": f"{number}-{numbers[-1]}", "jobs": "1"}),
        ) from None
    finally:
        for worker in workers.values():
            worker.kill()
            worker.join()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl-C off until afterwards. A worker inherits this, so it prints no traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Or the first worker would start it, which lets Ctrl-C through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(solver: _DealSolver, pipe: Any) -> None:
    """Solve each deal that is sent. A killed parent cannot stop its workers, so they watch the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    next_look = 0.0

    def parent_has_gone() -> bool:
        nonlocal next_look
        if time.monotonic() < next_look:
            return False
        if pipe.poll():  # Nothing is sent to a busy worker, so this is the pipe closing.
            return True
        next_look = time.monotonic() + POLL_SECONDS
        return False

    solver.cancelled = parent_has_gone
    with suppress(EOFError, ConnectionError):
        while True:
            number = pipe.recv()
            try:
                pipe.send({number: solver(number)})
            except FourplayError as refusal:
                pipe.send({number: refusal})
