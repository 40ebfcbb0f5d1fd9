"""The one cache for whatever is made from a word list, so that only the last few lists stay in memory."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

KEPT = 6  # For each function. One game can use five lists: its own, and parts such as its everyday words.
P = ParamSpec("P")
T = TypeVar("T")


def kept(build: Callable[P, T]) -> Callable[P, T]:
    """Like `lru_cache`, but a keyword named `budget` is no part of the key. A cancelled build is not kept."""

    @lru_cache(KEPT)
    def slot(*args: object, **keywords: object) -> list[T]:
        return []

    @wraps(build)
    def recall(*args: P.args, **keywords: P.kwargs) -> T:
        found = slot(*args, **{name: value for name, value in keywords.items() if name != "budget"})
        if not found:
            found.append(build(*args, **keywords))
        return found[0]

    return recall
