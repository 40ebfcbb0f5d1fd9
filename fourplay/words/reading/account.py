"""The result of reading a list: its words, and an account of every decision."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from fourplay.text import counted, quoted, series
from fourplay.words.reading import thresholds
from fourplay.words.reading.left_out import LeftOut
from fourplay.words.reading.shape import Stretch
from fourplay.words.reading.tally import MOST_EXAMPLES, REASONS, SetAside
from fourplay.words.reading.tracing import Fate, MarkedLine


class Reading(NamedTuple):
    source: str  # As a message may show it.
    words: Sequence[str]  # The playable ones, sorted, and spelled as in a dictionary.
    entries: int
    set_aside: Mapping[str, SetAside]  # By reason: see REASONS.
    format: str
    description: str
    encoding: str = "utf-8"
    packing: Sequence[str] = ()
    column: str | None = None
    skipped: Sequence[tuple[int, str]] = ()  # Titles and headers, with their line numbers.
    unit: str = "line"  # What the examples' numbers count.
    language: str | None = None  # If the user or a named list gave it, or its nouns called for a guess.
    definitions: Mapping[str, str] = MappingProxyType({})  # Of playable words, safe to print.
    left_out: LeftOut | None = None  # None if the file was not searched for them.
    doubts: Sequence[str] = ()  # Sentences on what may have been misread, and the way out.
    sheets: Sequence[Stretch] = ()
    first_lines: Sequence[MarkedLine] = ()  # These two answer `Questions`.
    fates: Sequence[Fate] = ()

    def how(self) -> str:
        """What the reader decided."""
        encoded = f", in {self.encoding}" if self.unit != "row" and self.format not in ("docx", "odt") else ""
        packed = f", packed with {series(reversed(self.packing))}" if self.packing else ""
        return f"{self.description}{encoded}{packed}"

    def place(self, number: int, unit: str | None = None) -> str:
        """Such as "line 3". Without a unit, it is a line of the text, whatever the entries are counted in."""
        for sheet in self.sheets:
            if number in sheet.lines:
                return f"row {number - sheet.lines.start + 1:,} of {quoted(sheet.sheet)}"
        return f"{unit or ('row' if self.unit == 'row' else 'line')} {number:,}"

    def summary(self) -> str:
        """What was read and what was left out, in a few sentences."""
        defined = f", {len(self.definitions):,} with a meaning" if self.definitions else ""
        sentences = [
            f"Read {self.source} as {self.how()}: {counted(len(self.words), 'playable word')}{defined}."
        ]
        if self.skipped:
            places = [self.place(number) for number, _ in self.skipped[:MOST_EXAMPLES]]
            if len(self.skipped) > MOST_EXAMPLES:
                places[-1] = "others"
            sentences.append(f"Skipped as a title or header: {series(places)}.")
        if self.set_aside:
            parts = (f"{aside.entries:,} {REASONS[why]}" for why, aside in self.set_aside.items())
            sentences.append(f"Set aside: {'; '.join(parts)}.")
        return " ".join([*sentences, *self.advice(), *self.doubts])

    def advice(self) -> list[str]:
        """The options that would bring back some of what was set aside."""
        lines = []
        if "accent" in self.set_aside:
            lines.append("--fold-accents reads accented letters as plain ones.")
        if has_many_names(self.set_aside, len(self.words)):
            lines.append("--keep-capitals counts capitalised entries as words.")
        return lines


def has_many_names(set_aside: Mapping[str, SetAside], words: int) -> bool:
    return "name" in set_aside and set_aside["name"].entries > max(thresholds.SOME * words, 1)
