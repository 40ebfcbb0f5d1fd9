"""Doing one job for each of many numbers, on several cores.

The standard library's pools do not serve here: `Pool` waits for ever on a worker that has died, and
`ProcessPoolExecutor` cannot stop one that is busy before Python 3.14.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

Result = TypeVar("Result")

SENT_AHEAD = 4  # Numbers given to a worker at once, so that it never waits for the next.
HELD_PER_WORKER = 128  # Enough to keep the others busy while one is held up by a hard number.
POLL_SECONDS = 0.1  # On Windows, Ctrl-C cannot break a wait that has no time limit.


class WorkerDied(Exception):
    """`number` is the first whose result was not given."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(job: Callable[[int], Result], numbers: range, count: int) -> Generator[Result, None, None]:
    """Like `map`, in `count` processes, each with a copy of `job`. Closing the iterator stops them."""
    with ExitStack() as stack:
        workers = []
        for _ in range(count):
            workers.append(_Worker())
            stack.callback(workers[-1].stop)
        for worker in workers:
            worker.send(job)
        results: dict[int, Any] = {}
        unsent = numbers
        for number in numbers:
            while number not in results:
                if any(worker.dead for worker in workers):
                    raise WorkerDied(number)
                while unsent and unsent[0] < number + count * HELD_PER_WORKER:
                    idlest = min(workers, key=lambda worker: len(worker.owed))
                    if len(idlest.owed) == SENT_AHEAD:
                        break
                    idlest.give(unsent[0])
                    unsent = unsent[1:]
                ready = wait([worker.pipe for worker in workers], POLL_SECONDS)
                for worker in workers:
                    if worker.pipe in ready:
                        results.update(worker.results())
            result = results.pop(number)
            if isinstance(result, Exception):
                raise result
            yield result


class _Worker:
    """A process, as its parent sees it. Each has a pipe of its own, so its death holds up no other."""

    def __init__(self) -> None:
        # Spawned on every system, since a fork is unsafe beside the thread of a progress bar.
        context = get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.owed: deque[int] = deque()
        self.dead = False
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with _deaf_to_ctrl_c(), far_end:
            self._process.start()

    def give(self, number: int) -> None:
        self.owed.append(number)
        self.send(number)

    def send(self, message: object) -> None:
        try:
            self.pipe.send(message)
        except OSError:
            self.dead = True

    def results(self) -> Iterator[tuple[int, Any]]:
        try:
            while self.pipe.poll():
                result = self.pipe.recv()
                yield self.owed.popleft(), result
        except (EOFError, OSError):
            self.dead = True

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, so one that is still importing cannot print a traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Any) -> None:
    """The life of a worker: take the job, then answer each number with its result or its error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        job = pipe.recv()
        while True:
            number = pipe.recv()
            try:
                result = job(number)
            except Exception as error:
                result = error
            pipe.send(result)
    except (EOFError, OSError):  # The parent has gone.
        return


def _end_with_parent() -> None:
    """A parent that is killed has no chance to stop its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
