"""Why a list cannot be read. Each message follows "Cannot read FILE:"."""

from fourplay.errors import BadInput


class Unreadable(BadInput):
    """The list cannot be read."""


class Mismatch(Unreadable):
    """A format's parser rejects the file. If the format was only a guess, another may fit."""


def not_a_list(kind: str) -> Unreadable:
    return Unreadable(f"it is {kind}, not a word list. Put the words in a plain text, CSV or JSON file.")
