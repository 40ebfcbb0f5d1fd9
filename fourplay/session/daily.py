"""Which deal is a day's deal. The answer never changes, whatever becomes of the lists and the solvers.

The candidates are the numbers YYYYMMDD001, YYYYMMDD002 and so on. A game with words takes the first: nearly
every deal of it can be won. Another game takes the first that can be won, which for the years in
`daily_deals.txt` is looked up, and otherwise is a fact about the cards that any exact solver finds.
"""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Cancelled
from fourplay.games.base import AnyGame

CANDIDATES = 200
_TABLE = Path(__file__).with_name("daily_deals.txt")


def candidates(day: date) -> range:
    first = ((day.year * 100 + day.month) * 100 + day.day) * 1000 + 1
    return range(first, first + CANDIDATES)


def daily_number(game: AnyGame, day: date, cancelled: Cancelled | None = None) -> int:
    """For the standard list and deck. Cancelling raises OutOfBudget."""
    numbers = candidates(day)
    for name, year, month, *places in _rows():
        if (name, year, month) == (game.name, str(day.year), str(day.month)):
            return numbers[int(places[day.day - 1]) - 1]
    if game.uses_words:
        return numbers[0]
    analyst, budget = analyst_for(game), Budget(cancelled=cancelled)
    for number in numbers:
        verdict = analyst.solve(game.start(analyst.deal(number)), budget).verdict
        budget.check()
        if verdict == "winnable":
            return number
    return numbers[0]


def _rows() -> Iterator[list[str]]:
    lines = _TABLE.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith("#"))
