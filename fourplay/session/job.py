"""Work that may take a while, cut in two so that a front end can run the slow half in another thread."""

from collections.abc import Callable
from typing import Generic, TypeVar

from fourplay.analysis.search import Cancelled

T = TypeVar("T")
U = TypeVar("U")


class Job(Generic[T]):
    """A search changes nothing, so it is safe to cancel. What follows it belongs in the main thread."""

    def __init__(self, search: Callable[[Cancelled], T]) -> None:
        self._search = search

    def start(self, cancelled: Cancelled) -> Callable[[], T]:
        """Do the search, and return what finishes the job. Raises OutOfBudget if it is cancelled."""
        found = self._search(cancelled)
        return lambda: found

    def then(self, finish: Callable[[T], U]) -> "Job[U]":
        return _Finished(self, finish)

    def run(self) -> T:
        """Do it all, here and now."""
        return self.start(lambda: False)()


class _Finished(Job[U], Generic[T, U]):
    def __init__(self, job: Job[T], finish: Callable[[T], U]) -> None:
        self._job, self._finish = job, finish

    def start(self, cancelled: Cancelled) -> Callable[[], U]:
        earlier = self._job.start(cancelled)
        return lambda: self._finish(earlier())
