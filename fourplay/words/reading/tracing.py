"""Answers about one reading: what was taken from the first lines, and what became of one word."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import WORD, has_word_length
from fourplay.words.reading.left_out import Roles, mentions, whole_words
from fourplay.words.reading.letters import Letters, case_class
from fourplay.words.reading.shape import Batch, Shape
from fourplay.words.reading.tally import MOST_EXAMPLES, Example

LINES_EXPLAINED = 20
_LONGEST_LINE = 400


class Questions(NamedTuple):
    """What `words check` asks. Asking at all has the whole file searched for words that were left out."""

    explain: bool = False
    why: str | None = None


class Mark(NamedTuple):
    start: int
    end: int
    fate: str  # "taken", or one of `tally.REASONS`.


class MarkedLine(NamedTuple):
    line: int
    text: str
    marks: list[Mark]
    is_title: bool


class Fate(NamedTuple):
    """What became of a word in one place."""

    line: int
    text: str
    fate: str  # "taken", one of `tally.REASONS`, or one of `left_out.ROLES` if it was no entry.
    is_entry: bool


class Trace:
    """Watches the entries go by, for what cannot be learned from the text afterwards."""

    def __init__(self, questions: Questions, shape: Shape, text: Document, letters: Letters) -> None:
        self._shape, self._text, self._letters = shape, text, letters
        self._asked = self._word(questions.why.strip()) if questions.why else None
        self._top = list(islice(_filled_lines(text), LINES_EXPLAINED)) if questions.explain else []
        self._top_entries: dict[int, list[str]] = defaultdict(
            list
        )  # By line, or all under 0 if lines are unknown.
        self._asked_entries: list[Example] = []
        self.inside_entries: set[str] = set()  # Four-letter words that are parts of phrases and the like.

    def add(self, batch: Batch) -> None:
        if not "".join(batch.entries).isalpha():
            others = "\n".join(entry for entry in batch.entries if not entry.isalpha())
            self.inside_entries.update(filter(has_word_length, WORD.findall(others)))
        if not (self._top or self._asked):
            return
        last_line = self._top[-1][0] if self._top else 0
        for line, entry in zip(batch.lines, batch.entries, strict=True):
            if entry and self._shape.unit == "item" and line <= LINES_EXPLAINED * _LONGEST_LINE:
                self._top_entries[0].append(entry)
            elif entry and line <= last_line:
                self._top_entries[line].append(entry)
            if self._asked and len(self._asked_entries) < MOST_EXAMPLES and self._word(entry) == self._asked:
                self._asked_entries.append(Example(line, entry))

    def first_lines(self, cases: Collection[str], title_lines: Collection[int]) -> list[MarkedLine]:
        return [
            MarkedLine(number, text, self._marks(number, text, cases), number in title_lines)
            for number, text in self._top
        ]

    def fates(self, cases: Collection[str], roles: Roles) -> list[Fate]:
        """Where it was an entry. If it never was, where else it stands."""
        found: list[Fate] = []
        for line, entry in self._asked_entries:
            fate = self._fate(entry, cases)
            is_repeat = fate == "taken" and any(earlier.fate == "taken" for earlier in found)
            found.append(Fate(line, entry, "duplicate" if is_repeat else fate, is_entry=True))
        if found or not self._asked:
            return found
        words = whole_words(r"[^\W\d_]+")
        places = mentions(self._text, words, lambda text: self._word(text) == self._asked)
        return [
            Fate(each.line, each.text, roles.of(each), is_entry=False)
            for each in islice(places, MOST_EXAMPLES)
        ]

    def _marks(self, number: int, text: str, cases: Collection[str]) -> list[Mark]:
        marks: list[Mark] = []
        entries = self._top_entries[0 if self._shape.unit == "item" else number]
        for entry in dict.fromkeys(entries):
            found = whole_words(f"(?-i:{re.escape(entry)})").search(text) if entry in text else None
            if found and not any(mark.start < found.end() and found.start() < mark.end for mark in marks):
                marks.append(Mark(*found.span(), self._fate(entry, cases)))
        return sorted(marks)

    def _fate(self, entry: str, cases: Collection[str]) -> str:
        entry = self._letters.folded(entry)
        return self._letters.fault(entry) or ("taken" if case_class(entry) in cases else "name")

    def _word(self, entry: str) -> str:
        return self._letters.word(self._letters.folded(entry))


def _filled_lines(text: Document) -> Iterator[tuple[int, str]]:
    last = 0
    for first, block in text.blocks_as_written(whole_lines=False):
        for number, line in enumerate(block.split("\n"), first):
            if line.strip() and number > last:
                yield number, line[:_LONGEST_LINE]
                last = number
