"""Cutting lines into cells."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

Row = tuple[int, list[str]]  # The line that it starts on, and its cells.

SPACES = "  "  # Columns lined up with two spaces or more.
MOST_LINES_IN_A_CELL = 30


def rows_of(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """Quotes are as in CSV, except that one which is never closed does not swallow the rows below."""
    source = iter(lines)
    ahead: deque[tuple[int, str]] = deque()
    while numbered := ahead.popleft() if ahead else next(source, None):
        number, line = numbered
        if line.lstrip().startswith(("#", "//", "```", "sep=")) and not re.match(
            r"#([,;\t|]|[A-Z/]+[!?0])", line
        ):
            continue
        if separator.isspace() and separator != "\t":
            yield number, re.split(r"\s{2,}" if separator == SPACES else r"\s+", line.strip())
        elif '"' not in line:
            yield number, line.split(separator)
        elif (cells := _strictly([line], separator)) is not None:
            yield number, cells[0]
        else:
            ahead.extend(islice(source, MOST_LINES_IN_A_CELL - len(ahead)))
            lone_quote = '"' in line.split(separator)
            longer = None if lone_quote else _strictly([line, *(text for _, text in ahead)], separator)
            cells_, used = longer or (line.split(separator), 1)
            for _ in range(used - 1):
                ahead.popleft()
            yield number, cells_


def _strictly(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first row and the lines that it takes, if its quotes are sound."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None
