"""Searches whose results are kept, so that a hint, a review and a result work each position out only once."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from fourplay.analysis.hint import Coaching, G
from fourplay.analysis.search import Budget
from fourplay.words.list_cache import kept

POSITIONS_KEPT = 512  # For one search with one word list. That is a few games.
T = TypeVar("T")
Args = TypeVarTuple("Args")


def remembered(search: Callable[[G, Budget, *Args], T]) -> Callable[[G, Budget, *Args], T]:
    """For a search that does fixed work, and uses its budget only to notice that it is cancelled."""

    @kept
    def slots_for(*setting: Hashable) -> Callable[..., list[T]]:
        """Gives each position a list, which is empty until its result is known."""
        return lru_cache(POSITIONS_KEPT)(lambda *position: [])

    @wraps(search)
    def recall(game: G, budget: Budget, /, *args: *Args) -> T:
        budget.check()
        coaching = (arg for arg in args if isinstance(arg, Coaching))  # It may hold a word list too.
        slots = slots_for(type(game), game.lexicon, game.deck, game.deck_is_known, *coaching)
        slot = slots(*(arg for arg in args if not isinstance(arg, Coaching)))
        if not slot:
            found = search(game, budget, *args)
            budget.check()  # A split that is cancelled just gives up, which may have changed `found`.
            slot.append(found)
        return slot[0]

    return recall
