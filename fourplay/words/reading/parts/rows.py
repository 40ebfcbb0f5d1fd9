"""Cutting lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document

Row = tuple[int, list[str]]  # The line that it starts on, and its cells.

SPACES = "  "  # Columns lined up with two spaces or more.
# A # may also head a column of numbers, or start a spreadsheet's error such as #REF!.
_COMMENT = re.compile(r"\s*(#(?![,;\t|]|[A-Z/]+[!?0])|//|```|sep=)")


class Rows(Protocol):
    """Some rows of a table."""

    def column(self, place: int) -> list[str]:
        """Raises IndexError if a row is too short."""

    def row(self, index: int) -> list[str]: ...


class _ListedRows(NamedTuple):
    rows: Sequence[list[str]]

    def column(self, place: int) -> list[str]:
        return [cells[place] for cells in self.rows]

    def row(self, index: int) -> list[str]:
        return self.rows[index]


class _EvenRows(NamedTuple):
    """Rows of one width in one list, with a line end after each. It is far quicker to make."""

    cells: list[str]
    width: int

    def column(self, place: int) -> list[str]:
        if place >= self.width:
            raise IndexError(place)
        return self.cells[place :: self.width + 1]

    def row(self, index: int) -> list[str]:
        start = index * (self.width + 1)
        return self.cells[start : start + self.width]


def blocks_of_rows(document: Document, separator: str) -> Iterator[tuple[Sequence[int], Rows]]:
    """All the rows of a table, many at a time, with the line of each."""
    held: list[str] = []  # Lines that may go on in the next block.
    for first, block in document.blocks():
        text = block.removesuffix("\n")
        if not held and (regular := _regular_rows(text, separator)):
            yield range(first, first + text.count("\n") + 1), regular
        else:
            lines = held + text.split("\n")
            rows, used = rows_of(lines, separator, first - len(held), more_to_come=block.endswith("\n"))
            yield [line for line, _ in rows], _ListedRows([cells for _, cells in rows])
            held = lines[used:]


def rows_of(
    lines: Sequence[str], separator: str, first: int = 1, *, more_to_come: bool = False
) -> tuple[list[Row], int]:
    """The rows, and how many lines they took.

    Quotes are as in CSV, except that one which is never closed does not swallow the rows below.
    """
    rows: list[Row] = []
    used = 0
    while used < len(lines):
        line, length = lines[used], 1
        if _COMMENT.match(line):
            used += 1
            continue
        if separator in (" ", SPACES):
            cells = re.split(r"\s{2,}" if separator == SPACES else r"\s+", line.strip())
        elif '"' not in line:
            cells = line.split(separator)
        elif found := _first_row([line], separator):
            cells = found[0]
        elif more_to_come and len(lines) - used < thresholds.MOST_LINES_IN_A_CELL:
            break
        else:
            cells = line.split(separator)
            if '"' not in cells:  # A quote alone in a cell is an entry, as in a count of every character.
                ahead = lines[used : used + thresholds.MOST_LINES_IN_A_CELL]
                cells, length = _first_row(ahead, separator) or (cells, 1)
        rows.append((first + used, cells))
        used += length
    return rows, used


def _regular_rows(text: str, separator: str) -> Rows | None:
    """The fast ways, for text with one sound row on each line."""
    if separator in (" ", SPACES):
        return None
    if any(mark in text for mark in "#/`=") and any(map(_COMMENT.match, text.split("\n"))):
        return None
    if '"' not in text:
        cells = (text + "\n").replace("\n", f"{separator}\n{separator}").split(separator)[:-1]
        width, height = cells.index("\n"), text.count("\n") + 1
        if cells[width :: width + 1] == ["\n"] * height:
            return _EvenRows(cells, width)
    lines = text.split("\n")
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    return _ListedRows(rows) if len(rows) == len(lines) else None


def _first_row(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    """The first row and the lines that it takes, if its quotes are sound."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None
