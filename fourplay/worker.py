"""The one thread on which a front end that stays open runs the mid-end. Nothing below this has a thread."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from fourplay.analysis.search import Cancelled
from fourplay.errors import Note
from fourplay.midend.command import Call
from fourplay.midend.midend import Midend
from fourplay.midend.reply import Reply

T = TypeVar("T")

PAUSE_SECONDS = 0.3  # After a command, before the work that nobody asked for.
RETRY_SECONDS = 2.0  # Between tries at saving a game that could not be saved.
CLOSE_SECONDS = 2.0  # For the last command to end.


@contextmanager
def when_told_to_end(end: Callable[[int], None]) -> Iterator[None]:
    """Call `end`, with the signal, if the terminal is closed, or the program is told to end."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    before = {each: signal.getsignal(each) for each in endings}
    for each, handler in before.items():
        if handler != signal.SIG_IGN:  # As under nohup.
            signal.signal(each, lambda number, frame: end(number))
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


class Worker:
    """It does jobs in the order given. A new job cancels the searches ahead of it."""

    def __init__(self, midend: Midend) -> None:
        self._midend = midend
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._cancels = 0
        # Python does not wait for a daemon at exit, so no search can delay quitting.
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def run(self, call: Call, seen: str | None = None) -> Future[Reply]:
        return self.submit(
            lambda midend, cancelled: midend.run(call, seen, cancelled), background=call.command.background
        )

    def submit(self, job: Callable[[Midend, Cancelled], T], *, background: bool = False) -> Future[T]:
        """A job in the `background` cancels nothing, and waits its turn."""
        if not background:
            self.cancel()
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        cancelled = self._cancelled_from_now()

        def do() -> None:
            try:
                future.set_result(job(self._midend, cancelled))
            except Exception as error:
                future.set_exception(error)

        self._jobs.put(do)
        return future

    def cancel(self) -> None:
        """Stop the search that is running, and those that wait."""
        self._cancels += 1

    def close(self) -> Note | None:
        """Stop, and try once more to save. Says what is lost if that fails."""
        self.cancel()
        self._jobs.put(None)
        self._thread.join(CLOSE_SECONDS)
        return self._midend.close()

    def close_and_exit(self, signal_number: int) -> None:
        """For `when_told_to_end`. It saves first, since tidying up a terminal that is gone may fail."""
        self.close()
        raise SystemExit(128 + signal_number)

    def _cancelled_from_now(self) -> Cancelled:
        so_far = self._cancels
        return lambda: self._cancels != so_far

    def _work(self) -> None:
        wait = PAUSE_SECONDS
        while True:
            cancelled = self._cancelled_from_now()
            try:
                job = self._jobs.get(timeout=wait)
            except Empty:
                wait = 0 if self._idle(cancelled) else RETRY_SECONDS
                continue
            if job is None:
                return
            job()
            wait = PAUSE_SECONDS

    def _idle(self, cancelled: Cancelled) -> bool:
        try:
            return self._midend.idle(cancelled)
        except Exception:  # Commands must go on. `result` does the same work, and shows the error.
            return False
