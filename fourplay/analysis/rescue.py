"""Where a game stopped being winnable."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fourplay.analysis.search import Budget, Solver, Verdict


class LastChance(NamedTuple):
    position: int | None  # The last position proved winnable, if any was.
    certain: bool  # The position after it (or the deal, if there is none) was proved lost.


def last_winnable(solve: Solver, states: Sequence[object], budget: Callable[[], Budget]) -> LastChance:
    """Bisect a game's positions, since none can be won after one that cannot. Each gets its own budget."""
    low, high, probe = -1, len(states), len(states) - 1
    beyond: Verdict = "unwinnable"
    while high - low > 1:
        verdict = solve(states[probe], budget()).verdict
        if verdict == "winnable":
            low = probe
        else:
            high, beyond = probe, verdict
        probe = (low + high) // 2
    return LastChance(low if low >= 0 else None, beyond == "unwinnable")
