"""Four Play, Hot Four Play, Baseball and Scorpion.

The names in `__all__` are the public API, described in docs/reference.md. Every module below is private.
"""

from typing import TYPE_CHECKING

from fourplay.errors import AmbiguousMove, BadInput, FourplayError, IllegalMove, MalformedMove, MoveError

__version__ = "3.0.0"
__all__ = [
    "AmbiguousMove",
    "Array",
    "BadInput",
    "FourplayError",
    "Game",
    "Hint",
    "IllegalMove",
    "ListReport",
    "MalformedMove",
    "MoveError",
    "Player",
    "Score",
    "Solution",
    "Turn",
    "View",
    "WordList",
    "coach",
    "score",
]

if TYPE_CHECKING:
    from fourplay._library.games import Array, Game, Hint, Player, Score, Solution, Turn, View, coach, score
    from fourplay._library.word_lists import ListReport, WordList
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line does not pay for it at every start.
        if name not in __all__:
            raise AttributeError(f"module 'fourplay' has no attribute {name!r}")
        from fourplay._library import games, word_lists

        return getattr(word_lists if name in ("ListReport", "WordList") else games, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
