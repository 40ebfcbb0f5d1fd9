"""The one interface of the readers: each is given a Source, and returns a Shape."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Literal, NamedTuple

from fourplay.words.overrides import Overrides
from fourplay.words.reading.document import Document

BATCH_SIZE = 4096

# What a piece of text was read as, if not as an entry. `account.ROLES` puts each into words.
Role = Literal[
    "title", "comment", "key", "meaning", "column", "field", "code", "sheet", "entry", "stem", "text"
]


class Batch(NamedTuple):
    """Many entries at once, since that is several times faster than one by one."""

    entries: list[str]  # As the file spells them. An empty one stands for a line without an entry.
    lines: Sequence[int]
    meaning: Callable[[int], str] | None = None  # What goes with the entry at an index. Few are asked for.


class Stretch(NamedTuple):
    """Lines that have a role or a name of their own, such as a block of code or a sheet."""

    lines: range
    role: Role
    sheet: str = ""


class Shape(NamedTuple):
    """How a file lays out its entries, and the entries."""

    format: str
    description: str
    batches: Iterable[Batch]
    rest: Role = "text"  # What the text beside the entries is.
    skipped: Sequence[tuple[int, str]] = ()  # Title lines and their numbers. May grow as batches are read.
    column: str | None = None
    capitals: Literal["mean nothing", "mark names"] | None = None  # If the format settles it.
    unit: str = "line"  # What a batch's numbers count.
    text: Document | None = None  # What the line numbers refer to, if the file itself is not text.
    stretches: Sequence[Stretch] = ()
    other_columns: str | None = None  # The --column that would take every column of words.
    doubts: Sequence[str] = ()  # Sentences for the user.


class Source(NamedTuple):
    """A list's content, and what the user said about it."""

    document: Document  # Empty for a workbook or a word processor's file.
    overrides: Overrides
    file: IO[bytes]
    affixes: Callable[[], bytes | None]  # The .aff file that goes with it, if there is one.
    choose: Callable[["Source"], Shape]  # For a part of the file that is plain text.

    def read_part(self, text: str, format: str | None = None, column: str | None = None) -> Shape:
        """Read some text from within the file, such as a sheet or a listing, in whatever shape it has."""
        overrides = Overrides(format=format, column=column)
        return self.choose(self._replace(document=Document.of_text(text), overrides=overrides))


def batched(entries: Iterable[tuple[int, str]]) -> Iterator[Batch]:
    """Numbered entries, gathered into batches."""
    remaining = iter(entries)
    while some := list(islice(remaining, BATCH_SIZE)):
        yield Batch([entry for _, entry in some], [line for line, _ in some])


def moved_down(batches: Iterable[Batch], lines_above: int) -> Iterator[Batch]:
    """The batches of a part, numbered as in the whole file."""
    for batch in batches:
        yield batch._replace(lines=[line + lines_above for line in batch.lines])
