"""Deal numbers. The shuffle is PySolFC's, so that Scorpion deal N is the same game in both programs."""

import random
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from fourplay.errors import BadInput

LAST_DEAL = 10**20 - 1
FIRST_LARGE_DEAL = 32000
CANDIDATES = 200  # For each day: YYYYMMDD001 and on.


def check_number(number: int) -> None:
    if not 1 <= number <= LAST_DEAL:
        raise BadInput(f"A deal number runs from 1 to {LAST_DEAL}. Choose one in that range.")


def candidates(day: date) -> range:
    """The deal numbers from which a day's deal is chosen, in order."""
    first = ((day.year * 100 + day.month) * 100 + day.day) * 1000 + 1
    return range(first, first + CANDIDATES)


def day_of(number: int) -> date | None:
    """The day among whose candidates a deal number is, if there is one."""
    with suppress(ValueError):
        day = date.fromisoformat(f"{number // 1000:08}")
        if number in candidates(day):
            return day
    return None


def shuffled(cards: Sequence[str], number: int) -> tuple[str, ...]:
    """The dealing order of deal `number`."""
    check_number(number)
    order = list(cards)
    seed, twister = number, random.Random(number)
    for i in range(len(order) - 1, 0, -1):
        if number < FIRST_LARGE_DEAL:
            seed = (214013 * seed + 2531011) % 2**31
            j = (seed >> 16) % (i + 1)
        else:
            j = int(twister.random() * (i + 1))
        order[i], order[j] = order[j], order[i]
    return tuple(reversed(order))
