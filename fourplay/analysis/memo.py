"""Searches whose results are kept, so that a hint, a review and a result work each position out only once."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from fourplay.analysis.hint import G
from fourplay.analysis.search import Budget

KEPT = 1_024  # For each search. That is several games.
T = TypeVar("T")
Args = TypeVarTuple("Args")


def remembered(search: Callable[[G, Budget, *Args], T]) -> Callable[[G, Budget, *Args], T]:
    """For a search that does fixed work, and uses its budget only to notice that it is cancelled."""

    @lru_cache(KEPT)
    def slot(key: Hashable) -> list[T]:
        return []

    @wraps(search)
    def recall(game: G, budget: Budget, /, *args: *Args) -> T:
        budget.check()
        found = slot((type(game), game.lexicon, game.deck, game.deck_is_known, args))
        if not found:
            found.append(search(game, budget, *args))
        return found[0]

    return recall
