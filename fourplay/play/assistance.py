"""The help that a player has had with some cards."""

import re
from collections.abc import Iterable
from typing import Literal, get_args

from fourplay.play.levels import Level, more_generous
from fourplay.storage import Model
from fourplay.words.lexicon import Lexicon

Rung = Literal["nudge", "clue", "word", "move"]
RUNGS: tuple[Rung, ...] = get_args(Rung)  # The ladder of hints, from the bottom.
# What makes a game assisted, besides a move that is shown.
Cause = Literal["undo", "chance", "verdict", "rescue", "review", "hand", "plans", "solutions"]


def highest(*rungs: Rung | None) -> Rung | None:
    return max((rung for rung in rungs if rung), key=RUNGS.index, default=None)


def words_in(text: str, lexicon: Lexicon) -> list[str]:
    """The words that a sentence of help names. It writes them in capitals."""
    named = (lexicon.typed(word) for word in re.findall(r"\w+", text) if word.isupper())
    return [word for word in named if word in lexicon]


class HelpGiven(Model):
    """It only grows: no undo takes it back."""

    assisted: bool = False  # As docs/rules.md defines it.
    level: Level | None = None  # The most generous level that this game was drawn at.
    most: Rung | None = None  # The highest rung that was given.
    # The highest rung on the way to each base or run. Key 0 is for the first.
    by_gain: dict[int, Rung] = {}
    # The highest rung that was about each word, whether or not the player then made it.
    by_word: dict[str, Rung] = {}
    failed_tries: tuple[str, ...] = ()  # At a puzzle, each by its name. The same try counts once.
    causes: tuple[Cause, ...] = ()  # Saves before version 4 lack them.

    def note(self, rung: Rung, gains: Iterable[int] = (), words: Iterable[str] = ()) -> None:
        self.most = highest(rung, self.most)
        if rung == "move":
            self.assisted = True
        for gain in gains:
            self.by_gain[gain] = max(rung, self.by_gain.get(gain, rung), key=RUNGS.index)
        for word in words:
            self.by_word[word] = max(rung, self.by_word.get(word, rung), key=RUNGS.index)

    def note_assistance(self, *causes: Cause) -> None:
        self.causes = tuple(sorted({*self.causes, *causes}))
        self.assisted = self.assisted or bool(causes)

    def note_failed_tries(self, *names: str) -> None:
        self.failed_tries = tuple(sorted({*self.failed_tries, *names}))

    def add(self, other: "HelpGiven") -> None:
        self.assisted = self.assisted or other.assisted
        self.level = more_generous(self.level, other.level)
        self.most = highest(self.most, other.most)
        for gain, rung in other.by_gain.items():
            self.note(rung, gains=[gain])
        for word, rung in other.by_word.items():
            self.note(rung, words=[word])
        self.note_assistance(*other.causes)
        self.note_failed_tries(*other.failed_tries)


def combined(*parts: HelpGiven) -> HelpGiven:
    whole = HelpGiven()
    for part in parts:
        whole.add(part)
    return whole
