"""The first rows of a text as a table: its separator, titles, header and columns."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import commonest, most
from fourplay.words.reading.parts.columns import MOST_COLUMNS, Column, named
from fourplay.words.reading.parts.entries import entries_in
from fourplay.words.reading.parts.headers import top_of
from fourplay.words.reading.parts.rows import SPACES, Row, rows_of
from fourplay.words.reading.parts.sample import Line

USUAL_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_NEVER_SEPARATORS = "\"'’()[]{}.-_*<>"
_SEPARATORS_TRIED = 5


class Table(NamedTuple):
    """The sample, as one separator cuts it."""

    separator: str
    titles: Sequence[Row]  # With the header, if there is one.
    body: Sequence[Row]
    columns: Sequence[Column]

    @property
    def has_header(self) -> bool:
        return any(column.name for column in self.columns)

    @property
    def width(self) -> int:
        return commonest((len(cells) for _, cells in self.body), 0)

    def merit(self) -> tuple[bool, bool, int]:
        variety = max((column.variety() for column in self.columns), default=0)
        return bool(named(self.columns)), self.separator in USUAL_SEPARATORS, variety


def possible_separators(lines: Sequence[Line]) -> list[str]:
    """The characters that most lines have, the usual ones first."""
    counts = Counter(char for line in lines for char in set(line.text) if not char.isalnum())
    shared = {char for char, count in counts.items() if count > thresholds.MOST * len(lines)}
    unusual = sorted(shared.difference(USUAL_SEPARATORS, _NEVER_SEPARATORS, " "))
    separators = [char for char in (*USUAL_SEPARATORS, *unusual, " ") if char in shared][:_SEPARATORS_TRIED]
    if most(SPACES in line.text.strip() for line in lines):
        separators.append(SPACES)
    return separators


def table_of(document: Document, lines: Sequence[Line], separator: str) -> Table:
    cut, _ = rows_of(document.sample[: lines[-1].number if lines else 0], separator)
    rows = [(number, cells) for number, cells in cut if any(map(str.isalnum, "".join(cells)))]
    start, names = top_of(rows)
    body = rows[start:]
    width = max([len(names), *(len(cells) for _, cells in body)])
    columns = []
    for place in range(min(width, MOST_COLUMNS)):
        entries = entries_in([cells[place] for _, cells in body if place < len(cells)])
        name = names[place].strip() if place < len(names) else ""
        columns.append(Column(place + 1, name, [entry for entry in entries if entry]))
    return Table(separator, rows[:start], body, columns)
