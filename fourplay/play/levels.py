"""The three levels, and the aids that each shows unasked."""

from typing import Literal, NamedTuple, get_args

from fourplay.errors import BadInput, Remedy
from fourplay.text import quoted, series

Level = Literal["expert", "player", "learner"]
LEVELS: tuple[Level, ...] = get_args(Level)  # Least help first.


class Aids(NamedTuple):
    """What is shown unasked. None of these makes a game assisted."""

    viable_words: bool  # In Scorpion, the cards that can move.
    word_ready: bool
    dead_arrays: bool
    unseen_cards: bool  # In Baseball, the letters of the hand.

    @property
    def level(self) -> Level:
        """The lowest level that shows all of these."""
        if self.viable_words:
            return "learner"
        return "player" if any(self) else "expert"


LEVEL_AIDS: dict[Level, Aids] = {
    "learner": Aids(viable_words=True, word_ready=True, dead_arrays=True, unseen_cards=True),
    "player": Aids(viable_words=False, word_ready=True, dead_arrays=True, unseen_cards=True),
    "expert": Aids(viable_words=False, word_ready=False, dead_arrays=False, unseen_cards=False),
}
LEVEL_SUMMARIES: dict[Level, str] = {
    "learner": "Shows the words or cards you can play.",
    "player": "Shows the cards to come, and dead ends.",
    "expert": "Shows only what real cards would.",
}


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    raise BadInput(f"There is no level called {quoted(name)}.", Remedy(f"Choose {series(LEVEL_AIDS, 'or')}"))


def more_generous(first: Level | None, second: Level | None) -> Level | None:
    return max((level for level in (first, second) if level), key=LEVELS.index, default=None)
