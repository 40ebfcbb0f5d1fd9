"""Sorting entries into playable words and those set aside, in memory that does not grow with the list.

Whether a capital marks a name is known only at the end, so the count is kept both ways until then. Batches
are sifted in bulk, and looked at entry by entry only for the first few examples of each kind.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fourplay.text import capitals, fold
from fourplay.words.alphabet import unaccented
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading.shape import Batch

MOST_EXAMPLES = 5
REASONS = {
    "length": "of another length",
    "name": "capitalised, as names are",
    "accent": "with an accent that the deck lacks",
    "letter": "with a letter that the deck lacks",
    "symbol": "with a digit or punctuation",
    "phrase": "of several words",
    "duplicate": "repeated",
}
_ANY_CASE = "duplicate in any case"


class Example(NamedTuple):
    line: int
    entry: str


class SetAside(NamedTuple):
    entries: int
    examples: tuple[Example, ...]


class Tally:
    def __init__(self, alphabet: frozenset[str], fold_accents: bool = False) -> None:
        self.entries = 0
        self._alphabet = alphabet
        self._fold_accents = fold_accents
        letters = re.escape("".join(sorted(alphabet)))
        self._playable = re.compile(f"(?m)^[{letters}]{{{WORD_LENGTH}}}$")
        self._foreign = re.compile(f"[^{letters}\n]")
        self._capitalised = 0  # Entries of any length.
        self.lettered = 0  # The entries that are letters alone.
        self._lower: set[str] = set()  # The playable words that were in lower case,
        self._others: set[str] = set()  # and at least those that were not.
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[Example]] = defaultdict(list)

    def add(self, batch: Batch) -> None:
        entries, lines = batch
        text = "".join(entries)
        if self._fold_accents and not text.isascii():
            entries = [entry if entry.isascii() else "".join(map(self._plain, entry)) for entry in entries]
        filled = len(entries) - entries.count("")
        words = entries if _only_letters(text) else list(filter(str.isalpha, entries))
        lettered = filled if words is entries else len(words)
        fours = [word for word in words if len(word) == WORD_LENGTH]
        self.entries += filled
        self.lettered += lettered
        if text != text.lower():
            self._capitalised += lettered - sum(map(str.islower, words))

        found = Counter(length=lettered - len(fours))
        if lettered < filled:
            found["phrase"] = (
                sum(" " in entry or "\t" in entry for entry in entries) if _has_space(text) else 0
            )
            found["symbol"] = filled - lettered - found["phrase"]
        lower, every = self._sift(fours, found)
        if wanted := self._wanted_examples(found, lower, every):
            if wanted.isdisjoint(("length", "phrase", "symbol")):
                places = [place for place, entry in enumerate(entries) if len(entry) == WORD_LENGTH]
                entries, lines = [entries[place] for place in places], [lines[place] for place in places]
            self._take_examples(zip(lines, entries, strict=True))
        self._counts.update(found, lower=len(lower))
        self._lower.update(lower)
        if len(every) > len(lower):
            self._others.update(every)

    def mostly_lower_case(self) -> bool:
        return 2 * self._capitalised <= self.lettered

    def result(self, *, names: bool) -> tuple[set[str], dict[str, SetAside]]:
        """The words and the rest. With `names`, a capitalised entry is one."""
        counts, examples = self._counts.copy(), self._examples.copy()
        words = self._lower if names else self._lower | self._others
        if not names:
            counts["lower"] += counts.pop("name", 0)
            examples["duplicate"] = examples[_ANY_CASE]
        counts["duplicate"] = counts["lower"] - len(words)
        return words, {why: SetAside(counts[why], tuple(examples[why])) for why in REASONS if counts[why]}

    def _sift(self, fours: list[str], found: Counter[str]) -> tuple[list[str], list[str]]:
        """The playable entries in lower case, and in any case. The rest are counted."""
        text = "\n".join(fours)
        if not self._foreign.search(text):
            return fours, fours
        folded = fold(text)
        every = self._playable.findall(folded)
        lower = every if folded == text else [fold(word) for word in fours if word == word.lower()]
        lower = lower if lower is every else self._playable.findall("\n".join(lower))
        found["name"] = len(every) - len(lower)
        if len(every) < len(fours):
            found.update(self._lack(word) for word in folded.split("\n") if self._foreign.search(word))
        return lower, every

    def _wanted_examples(self, found: Counter[str], lower: list[str], every: list[str]) -> set[str]:
        """The reasons that are short of examples, and that this batch has some for."""

        def repeats(words: list[str], *seen: set[str]) -> bool:
            return len(fresh := set(words)) < len(words) or not all(map(fresh.isdisjoint, seen))

        wanted = {
            why for why in (*+found, "duplicate", _ANY_CASE) if len(self._examples[why]) < MOST_EXAMPLES
        }
        if "duplicate" in wanted and not repeats(lower, self._lower):
            wanted.remove("duplicate")
        if _ANY_CASE in wanted and not repeats(every, self._lower, self._others):
            wanted.remove(_ANY_CASE)
        return wanted

    def _take_examples(self, entries: Iterable[tuple[int, str]]) -> None:
        for why, example in self._faults(entries):
            if len(self._examples[why]) < MOST_EXAMPLES:
                self._examples[why].append(Example(example[0], example[1][:80]))

    def _faults(self, entries: Iterable[tuple[int, str]]) -> Iterator[tuple[str, tuple[int, str]]]:
        seen_lower: set[str] = set()
        seen: set[str] = set()
        for example in entries:
            entry = example[1]
            if not entry.isalpha():
                if entry:
                    yield "phrase" if _has_space(entry) else "symbol", example
            elif len(entry) != WORD_LENGTH:
                if len(self._examples["length"]) < MOST_EXAMPLES:
                    yield "length", example
            elif not self._alphabet.issuperset(word := fold(entry)):
                yield self._lack(word), example
            else:
                if word in seen or word in self._lower or word in self._others:
                    yield _ANY_CASE, example
                seen.add(word)
                if entry != entry.lower():
                    yield "name", example
                elif word in seen_lower or word in self._lower:
                    yield "duplicate", example
                else:
                    seen_lower.add(word)

    def _lack(self, word: str) -> str:
        plain = "".join(map(self._plain, word))
        return "accent" if self._alphabet.issuperset(plain) else "letter"

    def _plain(self, letter: str) -> str:
        """The letter without an accent, unless the deck has it with one."""
        if letter.isascii() or (lower := fold(letter)) in self._alphabet:
            return letter
        return unaccented(lower) if letter == letter.lower() else capitals(unaccented(lower))


def _has_space(text: str) -> bool:
    return " " in text or "\t" in text


def _only_letters(text: str) -> bool:
    # Bytes are tested several times faster.
    return text.encode().isalpha() if text.isascii() else text.isalpha()
