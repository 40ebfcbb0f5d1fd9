"""Solving many deals of any game, on all cores, and how far to trust the share that is won."""

import math
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import AnyGame

Z_95 = 1.959964
QUEUED_PER_JOB = 128  # Enough to keep the other workers busy while one is held up by a hard deal.
POLL_SECONDS = 0.2

_worker_game: AnyGame


class Surveyed(NamedTuple):
    deal: int
    solution: Solution
    seconds: float


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    low, high = ((centre + side) / (trials + Z_95**2) for side in (-spread, spread))
    return (low if successes else 0.0), (high if successes < trials else 1.0)


def timed_solve(
    game: AnyGame, state: object, seconds: float | None, goal: str | None = None
) -> tuple[Solution, float]:
    """A solution within the time limit, and the seconds that the search alone took."""
    analyst = analyst_for(game)
    analyst.prepare()
    started = time.perf_counter()
    solution = analyst.solve(state, Budget(seconds=seconds), goal)
    return solution, time.perf_counter() - started


def survey(
    game: AnyGame, numbers: range, seconds: float | None, jobs: int | None = None, goal: str | None = None
) -> Generator[Surveyed, None, None]:
    """Each deal's solution, in deal order. Closing the iterator stops the workers."""
    jobs = len(numbers[: jobs or _cores()])
    if jobs <= 1:
        yield from (_solve_deal(game, number, seconds, goal) for number in numbers)
        return
    from multiprocessing import get_context

    with ExitStack() as stack:
        # Spawned on every system, since a fork is unsafe beside the thread of a progress bar.
        with _deaf_to_ctrl_c():
            pool = stack.enter_context(get_context("spawn").Pool(jobs, _start_worker, (game,)))
        tasks = (pool.apply_async(_work, (number, seconds, goal)) for number in numbers)
        queued = deque(islice(tasks, jobs * QUEUED_PER_JOB))
        while queued:
            # On Windows, Ctrl-C cannot break a wait that has no time limit.
            queued[0].wait(POLL_SECONDS)
            if queued[0].ready():
                queued.extend(islice(tasks, 1))
                yield queued.popleft().get()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _solve_deal(game: AnyGame, number: int, seconds: float | None, goal: str | None) -> Surveyed:
    return Surveyed(number, *timed_solve(game, game.start(analyst_for(game).deal(number)), seconds, goal))


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, so one that is still importing cannot print a traceback."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _start_worker(game: AnyGame) -> None:
    global _worker_game
    _worker_game = game
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A survey that is killed has no chance to stop its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(number: int, seconds: float | None, goal: str | None) -> Surveyed:
    return _solve_deal(_worker_game, number, seconds, goal)
