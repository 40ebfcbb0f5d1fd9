"""The kinds of help, and the record of those that a game has had."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from fourplay.errors import BadInput, Remedy
from fourplay.text import quoted, series

Level = Literal["expert", "player", "learner"]
LEVELS: tuple[Level, ...] = get_args(Level)  # Least help first.
Rung = Literal["nudge", "clue", "word", "move"]
RUNGS: tuple[Rung, ...] = get_args(Rung)  # The ladder, from the bottom.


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
    "learner": "the words are shown",
    "player": "you find the words",
    "expert": "only what real cards show",
}


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    raise BadInput(f"There is no level called {quoted(name)}.", Remedy(f"Choose {series(LEVEL_AIDS, 'or')}"))


def more_generous(first: Level | None, second: Level | None) -> Level | None:
    return max((level for level in (first, second) if level), key=LEVELS.index, default=None)


def highest(*rungs: Rung | None) -> Rung | None:
    return max((rung for rung in rungs if rung), key=RUNGS.index, default=None)


@dataclass
class Help:
    """The help that a game has had. It only grows: no undo takes it back."""

    assisted: bool = False  # As docs/rules.md defines it.
    level: Level | None = None  # The most generous level that the game was drawn at.
    most: Rung | None = None  # The highest rung that was given.
    # The highest rung on the way to each base or run. Key 0 is for the first.
    by_gain: dict[int, Rung] = field(default_factory=dict)
    # The highest rung that was about each word, whether or not the player then made it.
    by_word: dict[str, Rung] = field(default_factory=dict)

    def note(self, rung: Rung, gains: Iterable[int] = (), words: Iterable[str] = ()) -> None:
        self.most = highest(rung, self.most)
        self.assisted |= rung == "move"
        self.by_gain |= {gain: highest(rung, self.by_gain.get(gain)) or rung for gain in gains}
        self.by_word |= {word: highest(rung, self.by_word.get(word)) or rung for word in words}

    def add(self, other: "Help") -> None:
        """Take in the help that the same cards had elsewhere."""
        self.assisted |= other.assisted
        self.level, self.most = more_generous(self.level, other.level), highest(self.most, other.most)
        for gain, rung in other.by_gain.items():
            self.note(rung, gains=[gain])
        for word, rung in other.by_word.items():
            self.note(rung, words=[word])
