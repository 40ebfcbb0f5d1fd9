"""What a caller tells the reader, and what the reader may ask back.

This stands apart from `reader`, so that a game with a named list does not load the parsers.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple, Protocol

from fourplay.errors import BadInput, Remedy
from fourplay.text import printable

Option = Literal["column", "sheet", "format", "encoding"]
FORMATS = (
    "lines", "definitions", "words", "csv", "tsv", "crossword",
    "json", "jsonl", "yaml", "toml", "code", "markdown", "hunspell",
)  # fmt: skip


class Upload(NamedTuple):
    """A file that was dropped on the page, or pasted text."""

    data: bytes
    name: str  # Its suffix chooses the parser. No file of this name is opened.


class Entries(NamedTuple):
    """A list that needs no parsing."""

    texts: Sequence[str]
    name: str
    meanings: Sequence[str] = ()  # One for each text, or none.


Source = str | Upload | Entries  # A string is a list's name, a path, or "-" for standard input.


class Observer(Protocol):
    """Is shown the text of a file, by role: "line" as it stands, "entry", "title", "meaning" and so on.

    Each reading starts by handing it the reader's `Tally`.
    """

    def start(self, tally: Any) -> None: ...
    def see(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None: ...


class Candidate(NamedTuple):
    """One answer to a `Question`."""

    value: str  # What the option would be set to.
    label: str
    entries: Sequence[str]  # The first few that this answer would give, safe to print.

    @classmethod
    def of(cls, value: object, label: str, entries: Iterable[str]) -> "Candidate":
        first_few = islice(filter(None, entries), 3)
        return cls(str(value), label, [printable(" ".join(entry[:24].split())) for entry in first_few])

    def __str__(self) -> str:
        return f"{self.label} ({', '.join(self.entries)})" if self.entries else self.label


class Question(NamedTuple):
    """A file can be read in more than one way. Setting `option` to a candidate's value settles it."""

    text: str
    option: Option
    candidates: Sequence[Candidate]


class Ambiguous(BadInput):
    """A question that nobody was there to answer. Its remedies are the answers."""

    def __init__(self, source: str, text: str, option: Option, candidates: Iterable[Candidate]) -> None:
        ways = list(candidates)
        if option in ("column", "sheet") and len(ways) > 1:
            ways[12:] = [Candidate(",".join(way.value for way in ways), "all of them", ())]
        answers = (Remedy(f"Take {way}", options={option: way.value}) for way in ways)
        super().__init__(f"{source} can be read in more than one way. {text}", *answers)
        self.question = Question(text, option, ways)


class ReadOptions(NamedTuple):
    """Each field that is given takes the place of what the reader would work out."""

    format: str | None = None
    encoding: str | None = None
    column: str | None = None
    sheet: str | None = None
    language: str | None = None
    fold_accents: bool = False
    keep_capitals: bool = False
    progress: Callable[[int, int], None] | None = None  # Told how much has been read, and of how much.
    ask: Callable[[Question], Candidate] | None = None  # Without it, a question is raised as `Ambiguous`.
    observer: Observer | None = None

    def given(self) -> dict[str, str]:
        """Those that are set, as the options of a `Remedy`."""
        fields = {name.replace("_", "-"): value for name, value in self._asdict().items() if value}
        switches = {name: "" for name, value in fields.items() if value is True}
        return {name: value for name, value in fields.items() if isinstance(value, str)} | switches
