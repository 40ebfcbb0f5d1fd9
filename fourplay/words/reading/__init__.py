"""The one reader of word lists. It goes by content, never by a file's name, and says what it decided.

`packing` gives plain bytes, `encodings` and `document` give tidy text, `detect` picks the shape that finds
the entries in it, and `tally` sorts those into playable words and the rest.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.errors import BadInput
from fourplay.files import cause, shown
from fourplay.text import counted, series
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import Lexicon
from fourplay.words.reading.detect import shape_of
from fourplay.words.reading.document import Document, Progress
from fourplay.words.reading.encodings import checked, encoding_of
from fourplay.words.reading.packing import Unpacked, affixes_beside, unpacked
from fourplay.words.reading.shape import Unreadable
from fourplay.words.reading.tally import REASONS, SetAside, Tally


class Overrides(NamedTuple):
    """What the user says about a file, in place of what the reader would work out."""

    format: str | None = None
    encoding: str | None = None
    column: str | None = None
    fold_accents: bool = False
    keep_capitals: bool = False
    sheet: str | None = None
    language: str | None = None


class Reading(NamedTuple):
    source: str  # As a message may show it.
    words: Sequence[str]  # The playable ones, sorted.
    entries: int
    set_aside: Mapping[str, SetAside]  # By reason: see REASONS.
    format: str
    description: str
    encoding: str = "utf-8"
    packing: Sequence[str] = ()
    column: str | None = None
    skipped: Sequence[tuple[int, str]] = ()  # Titles and headers, with their line numbers.
    unit: str = "line"  # What the examples' numbers count.
    language: str | None = None  # Only a named list knows its own.
    definitions: Mapping[str, str] = MappingProxyType({})  # Of playable words, safe to print.

    def how(self) -> str:
        """What the reader decided."""
        packed = f", packed with {series(reversed(self.packing))}" if self.packing else ""
        return f"{self.description}, in {self.encoding}{packed}"

    def summary(self) -> str:
        """What was read and what was left out, in a few sentences."""
        sentences = [f"Read {self.source} as {self.how()}: {counted(len(self.words), 'playable word')}."]
        if self.skipped:
            numbers = [str(number) for number, _ in self.skipped]
            listed = series(numbers if len(numbers) < 6 else [*numbers[:4], "others"])
            sentences.append(f"Skipped as a title or header: line{'s' * (len(numbers) > 1)} {listed}.")
        if self.set_aside:
            parts = (f"{aside.entries:,} {REASONS[why]}" for why, aside in self.set_aside.items())
            sentences.append(f"Set aside: {'; '.join(parts)}.")
        return " ".join([*sentences, *self.advice()])

    def advice(self) -> list[str]:
        """The options that would bring back some of what was set aside."""
        lines = []
        if "accent" in self.set_aside:
            lines.append("--fold-accents reads accented letters as plain ones.")
        if "phrase" in self.set_aside and self.format == "lines":
            lines.append("--format words or --format definitions takes words from lines that have several.")
        return lines


def read_file(source: str, deck: Deck, overrides: Overrides, progress: Progress | None = None) -> Reading:
    """Read a path, or standard input for "-". Raises BadInput."""
    name = "standard input" if source == "-" else shown(source)
    try:
        with unpacked(source) as data:
            return _read(name, source, data, deck, overrides, progress)
    except Unreadable as error:
        raise BadInput(f"Cannot read {name}: {error}") from None
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {cause(error)}. Check the disk that it is on.") from None
    except MemoryError:
        raise BadInput(f"Cannot read {name}: there is not enough memory. Try one word a line.") from None


def read_lexicon(listed: Lexicon, deck: Deck) -> Reading:
    """The same account, of a bundled or added list."""
    tally = Tally(deck.alphabet)
    tally.add((list(listed), range(1, len(listed) + 1)))
    words, set_aside = tally.result(names=False)
    format, description = (
        ("bundled", "a bundled list") if listed.name in BUNDLED else ("added", "an added list")
    )
    return Reading(
        listed.name,
        sorted(words),
        len(listed),
        set_aside,
        format,
        description,
        unit="item",
        language=listed.language,
    )


def _read(
    name: str, source: str, data: Unpacked, deck: Deck, overrides: Overrides, progress: Progress | None
) -> Reading:
    @cache
    def affixes() -> bytes | None:
        return affixes_beside(source) if data.affixes is None else data.affixes

    def declared() -> str | None:
        if (found := affixes()) is None:
            return None
        from fourplay.words.reading.hunspell import declared_encoding

        return declared_encoding(found)

    named = overrides.encoding
    encoding = checked(named, data.file) if named else encoding_of(data.file, deck, declared)
    document = Document(data.file, data.size, encoding, progress)
    shape = shape_of(document, overrides.format, overrides.column, affixes)
    tally = Tally(deck.alphabet, overrides.fold_accents)
    for batch in shape.batches:
        tally.add(batch)
    if not tally.lettered:
        blank = not tally.entries and not any(map(str.strip, document.sample))
        problem = "the file is empty" if blank else f"read as {shape.description}, it is empty of words"
        raise Unreadable(f"{problem}. Check that it is the right file, and that it was saved whole.")
    keeps_capitals = overrides.keep_capitals or shape.ignores_case
    words, set_aside = tally.result(names=tally.mostly_lower_case() and not keeps_capitals)
    return Reading(
        name,
        sorted(words),
        tally.entries,
        set_aside,
        shape.format,
        shape.description,
        encoding,
        data.packing,
        shape.column,
        shape.skipped,
        shape.unit,
        overrides.language,
    )
