"""Going back through a game to see where it was won or lost."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, NamedTuple

from fourplay.analysis.hint import Hint
from fourplay.analysis.search import Budget, Solver, Verdict
from fourplay.games.base import Json, Move
from fourplay.words.lexicon import Lexicon

SOLVE_SECONDS = 5
NEARLY = 0.95  # A move with this share of the best move's chance is not blamed for what lay hidden.
AS_GOOD = 0.015  # A coach cannot tell apart two moves whose chances are closer than this.
NO_MARKS = 0.10  # A move that gives away this much of the win chance earns nothing towards accuracy.


class Decision(NamedTuple):
    """One thing that the player did at a go: a move, or all the moves of a typed word."""

    position: int  # How many moves were made before it.
    moves: tuple[Move, ...]  # Without those that followed automatically.
    game: Any  # The rules, with the deck and the words as they were known then.


class Swing(NamedTuple):
    """The win chance before a decision, and after it but before the luck of the cards that it turns up."""

    before: float
    after: float

    @property
    def cost(self) -> float:
        return self.before - self.after


class Mistake(NamedTuple):
    position: int  # Of the decision.
    move: Move  # Its first.
    better: Move | None
    cost: float  # The win chance given away.
    grade: str
    reason: str  # What would have been better, and why.
    headline: str = ""  # The decision and what it cost, as a sentence.
    named: tuple[str, ...] = ()  # The words that the reason names.

    @classmethod
    def instead_of(
        cls, better: Hint, position: int, move: Move, swing: Swing, grade: str, headline: str
    ) -> "Mistake":
        reason = f"The coach's choice: {better.reason}"
        return cls(position, move, better.move, round(swing.cost, 3), grade, reason, headline, better.named)

    def to_json(self) -> Json:
        content = self._asdict() | {"move": str(self.move), "better": self.better and str(self.better)}
        del content["headline"], content["named"]
        return content


class MissedWord(NamedTuple):
    """An everyday word that the coach would have finished instead of a mistake, and that was never made."""

    position: int
    word: str


def accuracy(swings: Sequence[Swing]) -> float | None:
    """From 0 to 1: three parts for the average mark of a move, and one for the share of the chance kept.

    Either alone is unfair. One fatal move among forty good ones would score 0.98 by the first, and 0 by the
    second.
    """
    if not swings:
        return None
    marks = [max(1 - swing.cost / NO_MARKS, 0) for swing in swings]
    kept = prod(swing.after / swing.before for swing in swings)
    return round((3 * sum(marks) / len(marks) + kept) / 4, 3)


class Review(NamedTuple):
    # For each position. None while the deck was unknown. Where a solver judges, 1 while winnable, then 0.
    chances: tuple[float | None, ...]
    calibrated: bool
    mistakes: tuple[Mistake, ...]  # Worst first.
    skill: float | None  # The first chance, plus these two, is the last chance. None where a solver judges.
    luck: float | None
    summary: str
    accuracy: float | None = None  # None if no move could have made a difference.
    missed_words: tuple[MissedWord, ...] = ()  # In the order of play.

    def to_json(self, lexicon: Lexicon) -> Json:
        return self._asdict() | {
            "chances": list(self.chances),
            "mistakes": [mistake.to_json() for mistake in self.mistakes],
            "missed_words": [
                {"position": position, "word": lexicon.written(word)} for position, word in self.missed_words
            ],
        }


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


def as_good(moves: Sequence[Move], hint: Hint) -> bool:
    """Is it the coach's move, or one that it rated about as highly?"""
    least = NEARLY * (hint.win_chance or 0)
    rivals = (move for move, chance in hint.runners_up if chance is not None and chance >= least)
    return len(moves) == 1 and moves[0] in (hint.move, *rivals)
