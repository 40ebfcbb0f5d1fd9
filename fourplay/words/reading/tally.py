"""Sorting entries into playable words and those set aside, in memory that does not grow with the list.

Whether a capital marks a name is known only at the end, so playable entries are kept as the file spells them
until then. The others are counted in bulk, and looked at one by one only for the first few examples.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import filterfalse, islice
from typing import NamedTuple

from fourplay.words import lexicon
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading import thresholds
from fourplay.words.reading.definitions import tidy_definition
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.letters import Letters, case_class
from fourplay.words.reading.parts.entries import only_letters
from fourplay.words.reading.shape import Batch

MOST_EXAMPLES = 5
_LONGEST_EXAMPLE = 80
REASONS = {
    "length": "of another length",
    "name": "capitalised, as names are",
    "accent": "with an accent that the deck lacks",
    "letter": "with a letter that the deck lacks",
    "symbol": "with a digit or punctuation",
    "phrase": "of several words",
    "duplicate": "repeated",
}


class Example(NamedTuple):
    line: int
    entry: str


class SetAside(NamedTuple):
    entries: int
    examples: tuple[Example, ...]


class Sorted(NamedTuple):
    words: set[str]
    set_aside: dict[str, SetAside]
    definitions: dict[str, str]


class _Playable(NamedTuple):
    word: str
    line: int  # Where this spelling first stands.
    definition: str


class Tally:
    def __init__(self, letters: Letters) -> None:
        self.letters = letters
        self.entries = 0
        self.lettered = 0  # The entries that are letters alone.
        self._capitalised = 0  # Among those.
        self._playable: dict[str, _Playable] = {}  # By the file's spelling.
        self._copies: Counter[str] = Counter()  # Of each of those.
        self._repeats: dict[str, list[Example]] = defaultdict(list)  # By case class.
        self._faults: Counter[str] = Counter()
        self._examples: dict[str, list[Example]] = defaultdict(list)

    def add(self, batch: Batch) -> None:
        entries = batch.entries
        text = "".join(entries)
        if self.letters.folds_accents and not text.isascii():
            entries = list(map(self.letters.folded, entries))
            batch = batch._replace(entries=entries)
        filled = len(entries) - entries.count("")
        words = entries if only_letters(text) else list(filter(str.isalpha, entries))
        lettered = filled if words is entries else len(words)
        fours = [word for word in words if len(word) == WORD_LENGTH]
        self.entries += filled
        self.lettered += lettered
        if text.isupper():
            self._capitalised += lettered
        elif text != text.lower():
            self._capitalised += lettered - sum(map(str.islower, words))
        phrases = (
            sum(" " in entry or "\t" in entry for entry in entries) if " " in text or "\t" in text else 0
        )
        self._count(batch, length=lettered - len(fours), phrase=phrases, symbol=filled - lettered - phrases)
        self._add_fours(batch, fours)
        if len(self._playable) > lexicon.MOST_WORDS:
            self._check_size(
                {found.word for entry, found in self._playable.items() if self._counts_so_far(entry)}
            )

    def mostly_lower_case(self) -> bool:
        return self._capitalised <= thresholds.MOST * self.lettered

    def seen(self) -> set[str]:
        """The playable words, with those that may turn out to be names."""
        return {found.word for found in self._playable.values()}

    def result(self, cases: Collection[str]) -> Sorted:
        """An entry whose case class is not among `cases` is a name."""
        words: set[str] = set()
        definitions: dict[str, str] = {}
        counts = self._faults.copy()
        examples = defaultdict(list, {why: list(found) for why, found in self._examples.items()})
        for entry, (word, line, definition) in self._playable.items():
            if case_class(entry) not in cases:
                counts["name"] += self._copies[entry]
                examples["name"].append(Example(line, entry))
                continue
            counts["duplicate"] += self._copies[entry]
            if word in words:
                examples["duplicate"].append(Example(line, entry))
            if definition:
                definitions.setdefault(word, definition)
            words.add(word)
        counts["duplicate"] -= len(words)
        for case, repeats in self._repeats.items():
            examples["duplicate" if case in cases else "name"] += repeats
        self._check_size(words)
        set_aside = {
            why: SetAside(
                counts[why], tuple(sorted(examples[why], key=lambda example: example.line)[:MOST_EXAMPLES])
            )
            for why in REASONS
            if counts[why]
        }
        return Sorted(words, set_aside, definitions)

    def _count(self, batch: Batch, **found: int) -> None:
        self._faults.update(found)
        for why, count in found.items():
            if wanted := min(count, MOST_EXAMPLES - len(self._examples[why])):
                numbered = zip(batch.lines, batch.entries, strict=True)
                faulty = (
                    Example(line, entry[:_LONGEST_EXAMPLE])
                    for line, entry in numbered
                    if entry and self.letters.fault(entry) == why
                )
                self._examples[why] += islice(faulty, wanted)

    def _add_fours(self, batch: Batch, fours: list[str]) -> None:
        if all(len(repeats) == MOST_EXAMPLES for repeats in self._repeats.values()):
            # No more examples of repeats are wanted, so those are only counted.
            self._copies.update(filter(self._playable.__contains__, fours))
            fours = list(filterfalse(self._playable.__contains__, fours))
        index = -1
        for entry in fours:
            index = batch.entries.index(entry, index + 1)
            line = batch.lines[index]
            if entry in self._playable:
                self._copies[entry] += 1
                _note(self._repeats[case_class(entry)], line, entry)
            elif why := self.letters.fault(entry):
                self._faults[why] += 1
                _note(self._examples[why], line, entry)
            else:
                definition = tidy_definition(batch.meaning(index)) if batch.meaning else ""
                self._playable[entry] = _Playable(self.letters.word(entry), line, definition)
                self._copies[entry] = 1
                self._repeats.setdefault(case_class(entry), [])

    def _counts_so_far(self, entry: str) -> bool:
        return entry == entry.lower() or not self.mostly_lower_case()

    def _check_size(self, words: Collection[str]) -> None:
        if len(words) > lexicon.MOST_WORDS:
            raise Unreadable(
                f"it is past the limit of {lexicon.MOST_WORDS:,} playable words. Use a shorter list."
            )


def _note(examples: list[Example], line: int, entry: str) -> None:
    if len(examples) < MOST_EXAMPLES:
        examples.append(Example(line, entry))
