"""Which column of a table, or field of some JSON, holds the words."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from fourplay.text import fold, quoted, series
from fourplay.words.reading import thresholds
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.evidence import WORD, is_varied, is_word, most, nearly_all, usually
from fourplay.words.reading.vocabulary import (
    LIKELY_WORD_NAMES,
    MEANING_NAMES,
    OTHER_NAMES,
    SURE_WORD_NAMES,
    TAGS,
    name_key,
)

MOST_COLUMNS = 200
_COLUMNS_NAMED = 12  # In a message.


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
        """How many different words it holds: 0 if it is mostly sentences, numbers or tags."""
        wordy = [len(entry) > 1 and is_word(entry) for entry in self.entries]
        words = [entry.lower() for entry in compress(self.entries, wordy)]
        if most(not each for each in wordy) or usually(word in TAGS for word in words):
            return 0
        return len(set(words))


def named(columns: Sequence[Column]) -> list[Column]:
    """The columns whose names say that they hold the words."""
    for names in (SURE_WORD_NAMES, LIKELY_WORD_NAMES):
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
    close = [column for column in wordy if variety[column.number] >= thresholds.USUALLY * best]
    if len({fold(" ".join(column.entries)) for column in close}) == 1:
        return close[:1]
    # Dictionaries put entries in capitals, and meanings in lower case.
    capitals = [column for column in close if nearly_all(map(str.isupper, column.entries))]
    if capitals == close[:1] and all(usually(map(str.islower, other.entries)) for other in close[1:]):
        return capitals
    hinted = [column for column in close if "word" in column.short_name.lower()]
    return hinted if len(hinted) == 1 else close


def meanings_for(chosen: Sequence[Column], columns: Sequence[Column]) -> Column | None:
    """The column that says what the words mean: by its name, or as the only text, or as the first phrases."""
    if len(chosen) != 1:
        return None
    others = [column for column in columns if column.number != chosen[0].number]
    for column in others:
        if name_key(column.name) in MEANING_NAMES:
            return column
    others = [
        column
        for column in others
        if name_key(column.name) not in OTHER_NAMES and "word" not in column.name.lower()
    ]
    phrases = [column for column in others if most(map(_is_phrase, column.entries))]
    words = [column for column in others if column.variety() and is_varied(column.entries)]
    if phrases:
        return phrases[0]
    return words[0] if len(words) == 1 else None


def _is_phrase(text: str) -> bool:
    return sum(bool(WORD.search(part)) for part in text.split()) > 1


def with_other_lists(chosen: Sequence[Column], columns: Sequence[Column]) -> str | None:
    """The --column that would add the columns which also hold words, and are not named as something else."""
    others = [
        column
        for column in columns
        if column not in chosen and column.variety() > 1 and name_key(column.short_name) not in OTHER_NAMES
    ]
    return _numbers(sorted([*chosen, *others])) if others else None


def _numbers(columns: Sequence[Column]) -> str:
    """As --column takes them."""
    return ",".join(str(column.number) for column in columns)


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
    return Unreadable(
        f"it is ambiguous which {kind} holds the words: {_menu(rivals)}. "
        f"Choose with --column {rivals[0].number} or --column {rivals[1].number}, "
        f"or take them all with --column {_numbers(rivals)}."
    )


def _menu(columns: Sequence[Column]) -> str:
    def item(column: Column) -> str:
        examples = ", ".join(quoted(entry, 12) for entry in column.entries[:2])
        about = column.label if column.short_name not in ("", "*", "keys") else examples
        return f"{column.number} ({about or 'empty'})"

    return series(map(item, columns[:_COLUMNS_NAMED]), "or")
