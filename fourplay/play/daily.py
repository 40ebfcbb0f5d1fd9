"""Which deal is a day's deal. The answer never changes, whatever becomes of the lists and the solvers.

The candidates are the numbers YYYYMMDD001, YYYYMMDD002 and so on. A game with words takes the first: nearly
every deal of it can be won. Another game takes the first that can be won, which any exact solver finds.
"""

from datetime import date

from fourplay.analysis.search import Budget, Cancelled
from fourplay.cards.shuffle import candidates
from fourplay.catalog import analyst_for
from fourplay.games.base import AnyGame

# Which candidate is Scorpion's deal, counting from 1, on the days that are not left to the solver.
SCORPION_DAYS = {
    # These are not the first candidate that can be won, and must stay as they were published.
    "2029-03-20": 16,
    "2038-02-09": 26,
    "2042-06-21": 9,
    # The solver needs over 10,000 positions for these, the slowest days from 2026 to 2050.
    "2030-07-09": 8,
    "2032-01-15": 41,
    "2033-09-17": 9,
    "2034-06-19": 15,
    "2036-04-26": 6,
    "2037-11-15": 7,
    "2039-10-29": 2,
    "2039-12-23": 8,
    "2041-07-25": 18,
    "2042-03-01": 9,
    "2044-09-20": 6,
    "2045-02-11": 9,
    "2045-03-05": 21,
    "2045-07-20": 9,
    "2048-05-01": 7,
    "2048-06-17": 1,
    "2048-08-17": 36,
    "2050-11-11": 11,
}
FIXED_DAYS = {"scorpion": SCORPION_DAYS}


def daily_number(game: AnyGame, day: date, cancelled: Cancelled | None = None) -> int:
    """The day's deal number with the standard list and deck. Cancelling raises OutOfBudget."""
    numbers = candidates(day)
    if game.uses_words:
        return numbers[0]
    if place := FIXED_DAYS.get(game.name, {}).get(day.isoformat()):
        return numbers[place - 1]
    analyst, budget = analyst_for(game), Budget(cancelled=cancelled)
    for number in numbers:
        verdict = analyst.solve(game.start(analyst.deal(number)), budget).verdict
        budget.check()
        if verdict == "winnable":
            return number
    return numbers[0]
