"""What every search shares: a limit on its effort, and the form of its answer."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar

from fourplay.games.base import Json, Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Cancelled = Callable[[], bool]
ReportProgress = Callable[[int, int], None]  # Told how much is done, and of how much.
T = TypeVar("T")

ITEMS_PER_CHECK = 2_000


class OutOfBudget(Exception):
    """The search must stop."""


class Budget:
    """A limit by work (the same answer on every machine), by the clock, by cancelling, or none."""

    def __init__(
        self,
        work: int | None = None,
        seconds: float | None = None,
        cancelled: Cancelled | None = None,
    ) -> None:
        self.spent = 0
        self._work = work
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._cancelled = cancelled

    def spend(self, work: int = 1) -> None:
        """Count work, in positions looked at. Raises OutOfBudget."""
        self.spent += work
        if self.exhausted():
            raise OutOfBudget

    def check(self) -> None:
        """For a step that counts as no work, such as building an index. Raises OutOfBudget."""
        self.spend(0)

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a check every so often. It is for a long loop of short steps."""
        rest = iter(items)
        while batch := list(islice(rest, ITEMS_PER_CHECK)):
            self.check()
            yield from batch

    def exhausted(self) -> bool:
        return (
            (self._work is not None and self.spent > self._work)
            or (self._deadline is not None and time.monotonic() > self._deadline)
            or self.is_cancelled()
        )

    def is_cancelled(self) -> bool:
        return self._cancelled is not None and self._cancelled()


class Solution(NamedTuple):
    """`winnable` comes with a line, and `unwinnable` only with a proof."""

    verdict: Verdict
    line: tuple[Move, ...] | None = None
    reason: str = ""  # Why there is no win, when that can be put in a sentence.
    vulgar: bool = False  # The line makes a never-suggested word, since no other line was found.
    best: str | None = None  # In Baseball, the furthest result that the position allows,
    best_line: tuple[Move, ...] | None = None  # and the way to it, even if it is short of a win.

    def to_json(self) -> Json:
        line, best_line = (
            None if moves is None else [*map(str, moves)] for moves in (self.line, self.best_line)
        )
        return self._asdict() | {"line": line, "reason": self.reason or None, "best_line": best_line}


Solver = Callable[[Any, Budget], Solution]  # Given a state of its game.
