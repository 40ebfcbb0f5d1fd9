"""What the readers of each shape have in common."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fourplay.errors import BadInput

# Entries as the file spells them, and the line of each. An empty entry stands for a line without one.
Batch = tuple[list[str], Sequence[int]]


class Unreadable(BadInput):
    """The list cannot be read. The message follows "Cannot read FILE:"."""


class Shape(NamedTuple):
    """How a file lays out its entries, and the entries."""

    format: str
    description: str
    batches: Iterable[Batch]
    skipped: Sequence[tuple[int, str]] = ()  # Title lines and their numbers. May grow as batches are read.
    column: str | None = None
    ignores_case: bool = False
    unit: str = "line"  # What a batch's numbers count.


def batched(entries: Iterable[tuple[int, str]]) -> Iterable[Batch]:
    """Numbered entries, gathered into batches."""
    batch: list[str] = []
    lines: list[int] = []
    for line, entry in entries:
        batch.append(entry)
        lines.append(line)
        if len(batch) == 4096:
            yield batch, lines
            batch, lines = [], []
    yield batch, lines
