"""Can a Scorpion position be won, with every card known?"""

from functools import reduce

from fourplay.analysis.scorpion.deadlock_reason import deadlock_reason
from fourplay.analysis.scorpion.position import KINGS, Position, Step, follow, move_of, position_of
from fourplay.analysis.scorpion.search import Search
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import notation
from fourplay.games.scorpion import Scorpion, ScorpionState


def solve(game: Scorpion, state: ScorpionState, budget: Budget) -> Solution:
    """Raises OutOfBudget."""
    position = position_of(state)
    search = Search(budget)
    if (wins := search.wins(position)) is None:
        return Solution("unknown")
    if not wins:
        lost = game.status(state) == "lost"
        return Solution("unwinnable", reason="No moves are left." if lost else deadlock_reason(position))
    line = tuple(map(move_of, _shortened(position, search.line(position))))
    if game.status(reduce(game.apply, line, state)) != "won":
        raise AssertionError(f"The solver's line does not win: {notation(line)}")
    return Solution("winnable", line)


def _shortened(position: Position, line: list[Step]) -> list[Step]:
    """The line without the King moves that it can do without. Every other card moves once, and has to."""
    for index in reversed(range(len(line))):
        if line[index][0] in KINGS and (shorter := follow(position, line[:index] + line[index + 1 :])):
            return _shortened(position, shorter)
    return line
