"""What the reader gives back: the words, and an account of the rest. `read_options` has what it is told."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import Note, Remedy
from fourplay.text import counted, quoted, series

MOST_EXAMPLES = 100  # For each reason.
FEWEST_TO_MEND = 100  # A list with fewer words is for practice deals: no other words or cards make it play.
WEEKLY_LIST = range(8, 31)  # The sizes of a spelling list, in which any lost word would be missed.
REASONS = {
    "length": "too long or too short",
    "name": "capitalised, as names are",
    "accent": "with an accent that the deck lacks",
    "letter": "with a letter that the deck lacks",
    "symbol": "with a digit or punctuation",
    "phrase": "of several words",
    "duplicate": "repeated",
}
WAYS_BACK = {
    "accent": Remedy("Read accented letters as plain ones", options={"fold-accents": ""}),
    "name": Remedy("Count capitalised entries as words", options={"keep-capitals": ""}),
}


class Example(NamedTuple):
    """Some text of a file, and where it stands."""

    sheet: str
    line: int
    entry: str

    def place(self, unit: str) -> str:
        return f"{unit} {self.line:,}" + (f" of {quoted(self.sheet)}" if self.sheet else "")


class SetAside(NamedTuple):
    entries: int
    examples: Sequence[Example]


class Reading(NamedTuple):
    source: str  # As a message may show it.
    in_order: Sequence[str]  # The playable words as the file has them, spelled as in a dictionary.
    words: Sequence[str]  # The same, sorted.
    language: str | None  # If it was given, or a guess at it changed the words.
    definitions: Mapping[str, str]  # By word, and safe to print.
    no_suggest: frozenset[str]  # The words that a Hunspell dictionary marks NOSUGGEST.
    entries: int
    set_aside: Mapping[str, SetAside]  # By reason.
    warnings: Sequence[Note]
    guesses: Sequence[Note]  # Each with the options that would undo it.
    skipped: Sequence[Example]  # Titles and headers.
    labels: Sequence[str]  # What names a row of words, where it has four letters.
    format: str
    description: str
    column: str | None
    unit: str  # What an example's `line` counts: line, row or item.
    options: ReadOptions = ReadOptions()  # With the answers to any questions.
    encoding: str = "utf-8"
    packing: Sequence[str] = ()

    def how(self) -> str:
        """A sentence on what the reader decided."""
        encoded = "" if self.encoding == "utf-8" else f", in {self.encoding}"
        packed = f", packed with {series(reversed(self.packing))}" if self.packing else ""
        return f"Read {self.source} as {self.description}{encoded}{packed}"

    def summary(self) -> Note:
        """What was read and what was left out, in a few sentences."""
        defined = f", {len(self.definitions):,} with a meaning" if self.definitions else ""
        text = f"{self.how()}: {counted(len(self.words), 'playable word')}{defined}."
        if self.skipped:
            places = [title.place(self.unit) for title in self.skipped]
            if len(places) > 3:
                places[3:] = ["others"]
            text += f" Skipped as a title or header: {series(places)}."
        if parts := [f"{aside.entries:,} {REASONS[why]}" for why, aside in self.set_aside.items()]:
            text += f" Set aside: {'; '.join(parts)}."
        text += "".join(f" {warning.text}" for warning in self.warnings)
        ways = [way for note in self.warnings for way in note.remedies]
        if "accent" in self.set_aside:
            ways.append(WAYS_BACK["accent"])
        usual_names = 0 if len(self.words) in WEEKLY_LIST else max(0.3 * len(self.words), 1)
        if "name" in self.set_aside and self.set_aside["name"].entries > usual_names:
            ways.append(WAYS_BACK["name"])
        return Note(text, tuple(ways))


Read = Callable[[Deck | None, ReadOptions], Reading]  # Reads one list. With no deck, any letter counts.
