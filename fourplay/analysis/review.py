"""Going back through a game to see where it was won or lost."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple

from fourplay.analysis.search import Budget, Solver, Verdict
from fourplay.games.base import AnyGame, Json, Move, notation
from fourplay.words.lexicon import Lexicon

SOLVE_SECONDS = 5
NO_MARKS = 0.10  # A move that gives away this much of the win chance earns nothing towards accuracy.


class Mistake(NamedTuple):
    position: int  # How many moves were made before this one.
    move: Move
    better: Move | None
    cost: float  # The win chance given away.
    grade: str
    reason: str  # For the better move.
    headline: str = ""  # The move and what it cost, as a sentence.

    def to_json(self) -> Json:
        content = self._asdict() | {"move": str(self.move), "better": self.better and str(self.better)}
        del content["headline"]
        return content


class MissedWord(NamedTuple):
    """An everyday word that was ready, was better than the move played, and was never made."""

    position: int
    word: str


class Decision(NamedTuple):
    """The win chance before a move, and after it but before the luck of the next card."""

    before: float
    after: float

    @property
    def cost(self) -> float:
        return self.before - self.after


def accuracy(decisions: Sequence[Decision]) -> float | None:
    """From 0 to 1: three parts for the average mark of a move, and one for the share of the chance kept.

    Either alone is unfair. One fatal move among forty good ones would score 0.98 by the first, and 0 by the
    second.
    """
    if not decisions:
        return None
    marks = [max(1 - decision.cost / NO_MARKS, 0) for decision in decisions]
    kept = prod(decision.after / decision.before for decision in decisions)
    return round((3 * sum(marks) / len(marks) + kept) / 4, 3)


class Review(NamedTuple):
    chances: tuple[float, ...]  # For each position. Where a solver judges, 1 while winnable and then 0.
    calibrated: bool
    mistakes: tuple[Mistake, ...]  # Worst first.
    skill: float | None  # The first chance, plus these two, is the last chance.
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


def review_by_solver(
    game: AnyGame, solve: Solver, states: Sequence[Any], moves: Sequence[Move], budget: Budget
) -> Review:
    """Find the move after which the solver could no longer win."""

    def each() -> Budget:
        return Budget(seconds=SOLVE_SECONDS, cancelled=budget.exhausted)

    won = game.status(states[-1]) == "won"
    last, certain = (len(moves), True) if won else last_winnable(solve, states, each)
    budget.spend(0)
    mistakes: tuple[Mistake, ...] = ()
    if last is None:
        summary = (
            "This deal could never be won." if certain else "The solver found no win for this deal in time."
        )
    elif last == len(moves):
        summary = "No move gave the win away." if won else "The game can still be won."
    else:
        line = solve(states[last], each()).line or ()
        outcome = "the game could not be won" if certain else "the solver found no win in time"
        summary = f"After move {last + 1} ({moves[last]}) {outcome}."
        reason = (
            f"With every card known, there was still a win, starting: {notation(line[:3])}." if line else ""
        )
        headline = f"Move {last + 1} ({moves[last]}) gave the win away."
        if not certain:
            headline = f"Move {last + 1} ({moves[last]}) probably gave the win away."
        mistakes = (Mistake(last, moves[last], next(iter(line), None), 1.0, "blunder", reason, headline),)
    chances = tuple(float(last is not None and position <= last) for position in range(len(states)))
    decisions = [Decision(before, after) for before, after in pairwise(chances) if before]
    return Review(chances, certain, mistakes, None, None, summary, accuracy(decisions))
