"""The help that is worked out in the background for one position, quickest first."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from fourplay import analysis
from fourplay.analysis.hint import Hint, WordHelp
from fourplay.analysis.search import Budget, OutOfBudget, Verdict
from fourplay.games.base import AnyGame
from fourplay.session.settings import Settings

LIGHT_SECONDS = 10.0

# "cannot be won" is for a lost position in a deal about which nothing is proved.
Light = Literal["winnable", "no longer winnable", "never winnable", "cannot be won", "unknown"]
Cancelled = Callable[[], bool]

_LOST: dict[Verdict, Light] = {
    "winnable": "no longer winnable",
    "unwinnable": "never winnable",
    "unknown": "cannot be won",
}


class Aids(NamedTuple):
    words: WordHelp = WordHelp()
    hint: Hint | None = None
    light: Light | None = None


class Adviser:
    """Advises on the positions of one deal. It is given frozen states, so it can run in any thread."""

    def __init__(self, game: AnyGame, opening: object) -> None:
        self.game, self.opening = game, opening
        self._dealt: Verdict = "unknown"

    def aids(self, state: object, wanted: Settings, known: Aids, cancelled: Cancelled) -> Iterator[Aids]:
        """Add what is wanted to what is known, and yield the whole after each addition."""
        view = self.game.view(state)
        with suppress(OutOfBudget):
            if (wanted.viable_words or wanted.dead_arrays) and known.words == WordHelp():
                yield (known := known._replace(words=analysis.word_help(self.game, view)))
            if (wanted.coach or wanted.win_chance) and not known.hint:
                hint = analysis.hint(self.game, view, budget=Budget(cancelled=cancelled))
                yield (known := known._replace(hint=hint))
            if wanted.winnable_light and not known.light:
                yield known._replace(light=self._light(state, cancelled))

    def _light(self, state: object, cancelled: Cancelled) -> Light:
        def solve(position: object) -> Verdict:
            budget = Budget(seconds=LIGHT_SECONDS, cancelled=cancelled)
            return analysis.solve(self.game, position, budget).verdict

        verdict = "unwinnable" if self._dealt == "unwinnable" else solve(state)
        if verdict == "winnable":
            self._dealt = verdict
        elif self._dealt == "unknown":
            self._dealt = verdict if state == self.opening else solve(self.opening)
        if verdict == "unwinnable" or self._dealt == "unwinnable":
            return _LOST[self._dealt]
        return verdict
