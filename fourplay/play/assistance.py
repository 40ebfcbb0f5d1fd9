"""The record of the help that a game has had."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from fourplay.play.levels import Level, more_generous

Rung = Literal["nudge", "clue", "word", "move"]
RUNGS: tuple[Rung, ...] = get_args(Rung)  # The ladder of hints, from the bottom.


def highest(*rungs: Rung | None) -> Rung | None:
    return max((rung for rung in rungs if rung), key=RUNGS.index, default=None)


@dataclass
class HelpGiven:
    """It only grows: no undo takes it back."""

    assisted: bool = False  # As docs/rules.md defines it.
    level: Level | None = None  # The most generous level that the game was drawn at.
    most: Rung | None = None  # The highest rung that was given.
    # The highest rung on the way to each base or run. Key 0 is for the first.
    by_gain: dict[int, Rung] = field(default_factory=dict)
    # The highest rung that was about each word, whether or not the player then made it.
    by_word: dict[str, Rung] = field(default_factory=dict)

    def note(self, rung: Rung, gains: Iterable[int] = (), words: Iterable[str] = ()) -> None:
        self.most = highest(rung, self.most)
        if rung == "move":
            self.assisted = True
        for gain in gains:
            self.by_gain[gain] = max(rung, self.by_gain.get(gain, rung), key=RUNGS.index)
        for word in words:
            self.by_word[word] = max(rung, self.by_word.get(word, rung), key=RUNGS.index)

    def add(self, other: "HelpGiven") -> None:
        """Take in the help that the same cards had elsewhere."""
        self.assisted = self.assisted or other.assisted
        self.level = more_generous(self.level, other.level)
        self.most = highest(self.most, other.most)
        for gain, rung in other.by_gain.items():
            self.note(rung, gains=[gain])
        for word, rung in other.by_word.items():
            self.note(rung, words=[word])
