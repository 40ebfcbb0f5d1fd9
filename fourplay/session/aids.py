"""The aids that are worked out in the background for one position, quickest first."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Hint, WordHelp
from fourplay.analysis.search import Budget, Cancelled, OutOfBudget, Verdict
from fourplay.session.scene import Light

LIGHT_SECONDS = 10.0

_LOST: dict[Verdict, Light] = {
    "winnable": "no longer winnable",
    "unwinnable": "never winnable",
    "unknown": "cannot be won",
}


class Aids(NamedTuple):
    """What is known so far about one state."""

    state: object
    words: WordHelp | None = None
    hint: Hint | None = None
    light: Light | None = None


class Wanted(NamedTuple):
    """A search for each aid that is switched on."""

    words: Callable[[], WordHelp] | None = None
    hint: Callable[[Budget], Hint] | None = None
    light: Callable[[Cancelled], Light] | None = None


def search(known: Aids, wanted: Wanted, cancelled: Cancelled) -> Iterator[Aids]:
    """Add what is wanted to what is known, and yield the whole after each addition."""
    with suppress(OutOfBudget):
        if wanted.words and known.words is None:
            yield (known := known._replace(words=wanted.words()))
        if wanted.hint and known.hint is None:
            yield (known := known._replace(hint=wanted.hint(Budget(cancelled=cancelled))))
        if wanted.light and known.light is None:
            light = wanted.light(cancelled)
            if not cancelled():
                yield known._replace(light=light)


class WinnableLight:
    """The solver's verdicts on the positions of one deal."""

    def __init__(self, opening: object) -> None:
        self._opening = opening
        self._dealt: Verdict = "unknown"

    def colour(self, analyst: AnyAnalyst, state: object, cancelled: Cancelled) -> Light:
        def solve(position: object) -> Verdict:
            return analyst.solve(position, Budget(seconds=LIGHT_SECONDS, cancelled=cancelled)).verdict

        verdict = "unwinnable" if self._dealt == "unwinnable" else solve(state)
        if verdict == "winnable":
            self._dealt = verdict
        elif self._dealt == "unknown":
            self._dealt = verdict if state == self._opening else solve(self._opening)
        if verdict == "unwinnable" or self._dealt == "unwinnable":
            return _LOST[self._dealt]
        return verdict
