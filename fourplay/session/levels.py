"""How much a player is shown without asking."""

from typing import Literal, NamedTuple, get_args

from fourplay.errors import BadInput
from fourplay.text import quoted, series

Level = Literal["expert", "player", "learner"]
LEVELS: tuple[Level, ...] = get_args(Level)  # Least help first.


class Shown(NamedTuple):
    """The aids that a level switches on. None of them makes a game assisted."""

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


SHOWN: dict[Level, Shown] = {
    "learner": Shown(viable_words=True, word_ready=True, dead_arrays=True, unseen_cards=True),
    "player": Shown(viable_words=False, word_ready=True, dead_arrays=True, unseen_cards=True),
    "expert": Shown(viable_words=False, word_ready=False, dead_arrays=False, unseen_cards=False),
}
SUMMARIES: dict[Level, str] = {
    "learner": "the words are shown",
    "player": "you find the words",
    "expert": "only what real cards show",
}


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    raise BadInput(f"There is no level called {quoted(name)}. Choose {series(SHOWN, 'or')}.")


def more_generous(first: Level | None, second: Level | None) -> Level | None:
    return max((level for level in (first, second) if level), key=LEVELS.index, default=None)
