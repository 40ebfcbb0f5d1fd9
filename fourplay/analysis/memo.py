"""Searches whose results are kept, so that a hint, a review and a result work each position out only once."""

from collections.abc import Callable, Hashable
from functools import wraps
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
    def results_for(*setting: Hashable) -> dict[Hashable, T]:
        return {}

    @wraps(search)
    def recall(game: G, budget: Budget, /, *args: *Args) -> T:
        budget.check()
        coaching = (arg for arg in args if isinstance(arg, Coaching))  # It may hold a word list too.
        results = results_for(type(game), game.lexicon, game.deck, game.deck_is_known, *coaching)
        position = tuple(arg for arg in args if not isinstance(arg, Coaching))
        if position in results:
            found = results.pop(position)  # To be put back as the newest.
        else:
            found = search(game, budget, *args)
            budget.check()  # A split that is cancelled just gives up, which may have changed `found`.
        results[position] = found
        if len(results) > POSITIONS_KEPT:
            del results[next(iter(results))]
        return found

    return recall
