"""Trying each move on layouts of the unseen cards, to find the one that can be won most often."""

from dataclasses import dataclass, field
from math import factorial

from fourplay.analysis.scorpion.deadlock import deadlocked
from fourplay.analysis.scorpion.layouts import layouts, unseen
from fourplay.analysis.scorpion.position import Position, Step, play
from fourplay.analysis.scorpion.search import Search
from fourplay.analysis.search import Budget
from fourplay.games.scorpion import ScorpionView

MOST_DRAWN = 720  # Most layouts are deadlocked, and are thrown away.
MOST_SOLVED = 32
FEWEST_SOLVED = 6  # For every move, however badly it does.
SOLVED_IF_FORCED = 8  # A move with no rival needs only its chance.
WORK_PER_SOLVE = 200  # In positions. A layout that takes more counts as lost.
WORK_PER_HINT = 16_000


@dataclass
class Record:
    """How one move has done on the first few layouts."""

    step: Step
    outcomes: list[bool | None] = field(default_factory=list)  # None where the search gave up.

    @property
    def wins(self) -> int:
        return self.outcomes.count(True)

    @property
    def failures(self) -> int:
        return len(self.outcomes) - self.wins

    def relative_to(self, best: "Record") -> float:
        """Its wins as a share of the best move's, on the layouts that both were tried on."""
        theirs = best.outcomes[: len(self.outcomes)].count(True)
        return min(self.wins / theirs, 1.0) if theirs else 1.0


@dataclass
class Trial:
    records: list[Record]  # The best first.
    drawn: int = 0  # Layouts, with the deadlocked ones.
    complete: bool = False  # Every possible layout was drawn.


def try_steps(view: ScorpionView, steps: list[Step], budget: Budget) -> Trial:
    """Of moves that do equally well, the earlier is preferred."""
    work = Budget(cancelled=budget.exhausted)
    possible = factorial(len(unseen(view)))
    allowance = max(WORK_PER_SOLVE, WORK_PER_HINT // (2 * possible))
    trial = Trial([Record(step) for step in steps])
    solved: list[tuple[Position, Search]] = []

    def extend(record: Record) -> None:
        layout, search = solved[len(record.outcomes)]
        record.outcomes.append(search.wins(play(layout, record.step), allowance))

    for layout in layouts(view, MOST_DRAWN):
        if work.spent > WORK_PER_HINT or len(solved) == (MOST_SOLVED if steps[1:] else SOLVED_IF_FORCED):
            break
        work.spend()
        trial.drawn += 1
        if deadlocked(layout):
            continue
        solved.append((layout, Search(work)))
        if len(solved) <= FEWEST_SOLVED:
            for record in trial.records:
                extend(record)
        # A move that has already failed more often than another cannot be the best, so it need not catch up.
        while len((leader := min(trial.records, key=_failures)).outcomes) < len(solved):
            extend(leader)
    trial.complete = trial.drawn == possible
    best = min(trial.records, key=_failures)
    trial.records.sort(key=lambda record: (record is not best, -record.relative_to(best)))
    return trial


def _failures(record: Record) -> int:
    return record.failures
