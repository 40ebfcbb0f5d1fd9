"""The form of a coach's advice."""

from typing import NamedTuple

from fourplay.games.base import Json, Move


class ArrayWords(NamedTuple):
    """What one array can still become."""

    spot: int  # 1 to 4.
    viable: bool  # By the whole list, though `words` leaves out those that are never suggested.
    words: tuple[str, ...]  # Most familiar first.
    ready: tuple[str, ...] = ()  # The words that face-up cards can finish now.
    moves: tuple[Move, ...] = ()  # The plays and joins that carry the array on.

    def to_json(self) -> Json:
        lists = {"words": list(self.words), "ready": list(self.ready), "moves": list(self.moves)}
        return {"spot": self.spot, "viable": self.viable, **lists}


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

    def to_json(self) -> Json:
        return self._asdict() | {"runners_up": [choice._asdict() for choice in self.runners_up]}
