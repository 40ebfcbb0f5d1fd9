"""Which column of a table, or field of some JSON, holds the words."""

from collections.abc import Sequence
from typing import NamedTuple

from fourplay.text import fold, quoted, series
from fourplay.words.reading.clues import LABELS, OTHER_NAMES, WORD_NAMES, is_word, name_key, share
from fourplay.words.reading.shape import Unreadable

_CLOSE = 0.7  # A column with this share of the best one's words might be the one meant.


class Column(NamedTuple):
    number: int
    name: str  # Empty in a table without a header.
    entries: Sequence[str]  # From the sample, without the blanks.

    @property
    def label(self) -> str:
        return quoted(self.name) if self.name else str(self.number)

    @property
    def short_name(self) -> str:
        """ "word", for the JSON field "entries.word"."""
        return self.name.rstrip(".").rpartition(".")[2]

    def variety(self) -> int:
        """How many different words it holds. None, if it is mostly sentences, numbers or tags."""
        words = [entry.lower() for entry in self.entries if len(entry) > 1 and is_word(entry)]
        if 2 * len(words) < len(self.entries) or share(word in LABELS for word in words) > 0.7:
            return 0
        return len(set(words))


def named(columns: Sequence[Column]) -> list[Column]:
    """The columns whose names say that they hold the words."""
    for names in WORD_NAMES:
        found = [column for column in columns if name_key(column.short_name) in names]
        if found := [column for column in found if not column.entries or any(map(is_word, column.entries))]:
            return found
    return []


def likeliest(columns: Sequence[Column]) -> list[Column]:
    """The columns that might hold the words, going by their content."""
    variety = {column.number: column.variety() for column in columns}
    wordy = [column for column in columns if variety[column.number]]
    wordy = [column for column in wordy if name_key(column.short_name) not in OTHER_NAMES]
    best = max((variety[column.number] for column in wordy), default=0)
    close = [column for column in wordy if variety[column.number] >= _CLOSE * best]
    if len({fold(" ".join(column.entries)) for column in close}) == 1:
        return close[:1]
    # Dictionaries put entries in capitals, and meanings in lower case.
    capitals = [column for column in close if share(map(str.isupper, column.entries)) > 0.9]
    if capitals == close[:1] and all(share(map(str.islower, other.entries)) > 0.7 for other in close[1:]):
        return capitals
    hinted = [column for column in close if "word" in column.short_name.lower()]
    return hinted if len(hinted) == 1 else close


def asked_for(columns: Sequence[Column], request: str, kind: str) -> list[Column]:
    """The columns that --column names: by name or by number from 1, and several with commas between."""

    def matching(wanted: str) -> list[Column]:
        wanted = fold(wanted.strip())
        return (
            [column for column in columns if wanted == str(column.number)]
            or [column for column in columns if wanted and wanted == fold(column.name)]
            or [column for column in columns if wanted and wanted == fold(column.short_name)]
        )

    found = [matching(request)] if matching(request) else [matching(part) for part in request.split(",")]
    if not all(found):
        raise Unreadable(f"it has no {kind} {quoted(request)}. Give --column one of these: {_menu(columns)}.")
    return list({column.number: column for some in found for column in some}.values())


def unsettled(rivals: Sequence[Column], columns: Sequence[Column], kind: str) -> Unreadable:
    if not rivals:
        return Unreadable(
            f"no {kind} looks like a list of words. Choose one with --column: {_menu(columns)}."
        )
    numbers = ",".join(str(column.number) for column in rivals[:12])
    return Unreadable(
        f"it is ambiguous which {kind} holds the words: {_menu(rivals)}. "
        f"Choose with --column {rivals[0].number}, or take them all with --column {numbers}."
    )


def _menu(columns: Sequence[Column]) -> str:
    def item(column: Column) -> str:
        about = column.label if column.name else ", ".join(quoted(entry, 12) for entry in column.entries[:2])
        return f"{column.number} ({about or 'empty'})"

    return series(map(item, columns[:12]), "or")
