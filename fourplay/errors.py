"""What can go wrong, and the ways out. Each front end spells a way out with its own commands or keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from fourplay.text import sentence


class Remedy(NamedTuple):
    """A way out, with the command or options that take it.

    `Remedy("Choose another list", options={"words": "NAME"})` reads "Choose another list: `--words NAME`." in
    the shell. The advice is a whole sentence without them, and has no full stop.
    """

    advice: str
    command: str = ""  # Such as "undo" or "deck list".
    arguments: tuple[str, ...] = ()
    options: Mapping[str, str] = {}  # Each with its value, or with "" if it is a switch.


NoteKind = Literal[
    "plain",
    "gain",  # A word made, a base reached or a run taken.
    "meaning",  # Of a rare word.
    "reminder",  # Of a move that waits.
    "tip",  # What else the player could ask for.
    "dead",  # The move left an array that no word can finish.
    "warning",
]


class Note(NamedTuple):
    """Something to tell the player that is not an error."""

    text: str
    remedies: tuple[Remedy, ...] = ()
    kind: NoteKind = "plain"

    def __str__(self) -> str:
        return with_advice(self.text, (remedy.advice for remedy in self.remedies))


def with_advice(text: str, advice: Iterable[str]) -> str:
    """The text, followed by a sentence for each way out."""
    parts = [part for part in (text, *advice) if part]
    return text if parts == [text] else " ".join(map(sentence, parts))


class FourplayError(Exception):
    """The base of every error that fourplay raises on purpose."""

    def __init__(self, problem: str = "", *remedies: Remedy) -> None:
        super().__init__(problem)
        self.problem, self.remedies = problem, remedies

    @property
    def note(self) -> Note:
        return Note(self.problem, self.remedies, "warning")

    def warning(self, outcome: str) -> Note:
        """For when the program goes on in spite of the error: what that means, then the error."""
        return Note(f"{outcome} {self.problem}", self.remedies, "warning")

    def __str__(self) -> str:
        return str(self.note)


class BadInput(FourplayError):
    """An option, a file or a deal that cannot be used."""


class WrongType(BadInput, TypeError):
    """An argument of the library is not of the type that it takes."""


class MoveError(FourplayError):
    """A move was refused."""


class MalformedMove(MoveError):
    """The text is not a move of this game."""


class IllegalMove(MoveError):
    """The rules do not allow the move in this position."""


class NotInList(IllegalMove):
    """Four cards would spell something that the word list lacks."""

    def __init__(self, problem: str, word: str = "", *remedies: Remedy) -> None:
        super().__init__(problem, *remedies)
        self.word = word


class AmbiguousMove(MoveError):
    """A shorthand has several meanings. `choices` holds the moves of each, in their notation."""

    def __init__(self, problem: str, choices: Iterable[Sequence[object]] = ()) -> None:
        super().__init__(problem)
        self.choices = [list(map(str, moves)) for moves in choices]
