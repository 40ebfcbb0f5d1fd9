"""The help that a game has had. It only ever grows: no undo takes it back."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from fourplay.session.levels import Level, more_generous

Rung = Literal["nudge", "clue", "word", "move"]
RUNGS: tuple[Rung, ...] = get_args(Rung)  # The ladder, from the bottom.


def highest(*rungs: Rung | None) -> Rung | None:
    return max((rung for rung in rungs if rung), key=RUNGS.index, default=None)


@dataclass
class Help:
    assisted: bool = False  # As docs/rules.md defines it.
    level: Level | None = None  # The most generous level that the game was drawn at.
    # The highest rung on the way to each gain. Key 0 is for the first word, base or run.
    by_gain: dict[int, Rung] = field(default_factory=dict)
    # The highest rung that led to each word, since the player may make another word first.
    by_word: dict[str, Rung] = field(default_factory=dict)

    @property
    def most(self) -> Rung | None:
        return highest(*self.by_gain.values())

    def note(self, rung: Rung, gain: int, word: str | None = None) -> None:
        self.by_gain[gain] = highest(rung, self.by_gain.get(gain)) or rung
        if word:
            self.by_word[word] = highest(rung, self.by_word.get(word)) or rung
        self.assisted |= rung == "move"

    def add(self, other: "Help") -> None:
        """Take in the help that the same game had in another window."""
        self.assisted |= other.assisted
        self.level = more_generous(self.level, other.level)
        for gain, rung in other.by_gain.items():
            self.note(rung, gain)
        for word, rung in other.by_word.items():
            self.by_word[word] = highest(rung, self.by_word.get(word)) or rung
