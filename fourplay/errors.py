"""What can go wrong. Every message is written for the player: the cause, then the way out."""

from collections.abc import Sequence


class FourplayError(Exception):
    """The base of every error that fourplay raises on purpose."""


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

    def __init__(self, message: str, word: str = "") -> None:
        super().__init__(message)
        self.word = word


class AmbiguousMove(MoveError):
    """A shorthand has several meanings. `choices` holds the moves of each."""

    def __init__(self, message: str, choices: Sequence[Sequence[str]] = ()) -> None:
        super().__init__(message)
        self.choices = [list(moves) for moves in choices]
