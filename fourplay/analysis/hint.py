"""The form of a coach's advice."""

from typing import NamedTuple

from fourplay.games.base import Json, Move
from fourplay.words.lexicon import Lexicon


class Coaching(NamedTuple):
    """How the player wants to be coached."""

    suggest: Lexicon | None = None  # Plan with these words only, while they can win.
    all_out: bool = False  # Use a rare word whenever it helps at all.
    for_baseball: bool = False  # Take the words so that Baseball can be won with them afterwards.


class ArrayWords(NamedTuple):
    """What one array can still become."""

    spot: int  # 1 to 4.
    viable: bool  # By the whole list, though `words` leaves out those that are never suggested.
    words: tuple[str, ...]  # Most familiar first.
    ready: tuple[str, ...] = ()  # The words that face-up cards can finish now.
    moves: tuple[Move, ...] = ()  # The plays and joins that carry the array on.
    outs: tuple[tuple[str, int], ...] = ()  # Each card that could go on its end, and how many are unseen.

    def to_json(self) -> Json:
        lists = {"words": list(self.words), "ready": list(self.ready), "moves": list(self.moves)}
        return {"spot": self.spot, "viable": self.viable, **lists, "outs": dict(self.outs)}


class HardLetter(NamedTuple):
    """A letter still to be placed that few words can take."""

    letter: str
    words: tuple[str, ...]  # Most familiar first.


class WordHelp(NamedTuple):
    """The first step of a hint: words, but no move. It does not make a game assisted."""

    arrays: tuple[ArrayWords, ...] = ()
    hard_letters: tuple[HardLetter, ...] = ()
    ready: tuple[str, ...] = ()  # Every word that face-up cards can finish now, with or without an array.

    def to_json(self) -> Json:
        return {
            "arrays": [array.to_json() for array in self.arrays],
            "hard_letters": [{"letter": letter, "words": list(words)} for letter, words in self.hard_letters],
            "ready": list(self.ready),
        }


class Choice(NamedTuple):
    move: Move
    win_chance: float | None = None


class Hint(NamedTuple):
    """The coach's move, or None when it has none to offer."""

    move: Move | None
    reason: str
    win_chance: float | None = None  # None where it has not been calibrated.
    runners_up: tuple[Choice, ...] = ()
    word: str | None = None  # The word that the move makes, or works towards.
    rough: bool = False  # The chance has not been checked for this list and deck.

    def to_json(self) -> Json:
        return self._asdict() | {"runners_up": [choice._asdict() for choice in self.runners_up]}


class Ladder(NamedTuple):
    """The rungs of help below the coach's move, each a sentence or two. An empty one is stepped over."""

    nudge: str  # Where to look. It names no word and no move.
    clue: str = ""  # What a good word means. It names no word and no move.
    word: str = ""  # The word, but not the way to make it.
