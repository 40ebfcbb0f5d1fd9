"""What became of a file's text as it was read: the words not taken, its first lines, and any one word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from fourplay.dictionary.reader.tally import Tally
from fourplay.dictionary.reading import Example
from fourplay.words.lexicon import MOST_WORDS, WORD_LENGTH

FIRST_LINES = 20
ROLES = {
    "title": "in a title or header",
    "comment": "in a comment",
    "key": "as a key or label",
    "meaning": "in a meaning or aside",
    "column": "in another column",
    "field": "in another field",
    "sheet": "on another sheet",
    "code": "in code",
    "entry": "inside a longer entry",
    "text": "in other text",
}


def whole_word(letters: str) -> re.Pattern[str]:
    """Finds such letters where they are a word: not in "Abel's", nor beside an escape such as \\u00e9."""
    return re.compile(rf"(?i)(?<![^\W_])(?<!\w['’-])(?<!\\){letters}(?![^\W_]|['’-]\w|\\u)")


_FOUR_LETTERS = whole_word(rf"[^\W\d_]{{{WORD_LENGTH}}}")


class Fate(NamedTuple):
    example: Example
    fate: str  # "taken", one of the tally's REASONS, or one of ROLES.


class ExplainedLine(NamedTuple):
    number: int
    text: str
    fates: list[Fate]  # Of its entries.
    is_title: bool


class Trace:
    """An observer for the reader. `word` is one to follow."""

    def __init__(self, word: str | None = None) -> None:
        self._word = (word or "").strip()
        self._pattern = whole_word(re.escape(self._word))

    def start(self, tally: Tally) -> None:
        """The reader starts again after each question."""
        self._tally = tally
        self._lines: dict[tuple[str, int], str] = {}
        self._entries: list[Example] = []  # Those of the first lines.
        self._not_taken: dict[str, Fate] = {}
        self._as_entry: list[Example] = []
        self._elsewhere: list[Fate] = []

    def see(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None:
        sheet = self._tally.sheet
        if role == "line":
            filled = ((line, text) for line, text in zip(lines, texts, strict=False) if text.strip())
            for line, text in islice(filled, FIRST_LINES - len(self._lines)):
                self._lines.setdefault((sheet, line), text[:400])
            return
        for line, text in zip(lines, texts, strict=False):
            if role == "entry" and text:
                if (sheet, line) in self._lines and len(self._entries) < 2000:
                    self._entries.append(Example(sheet, line, text))
                if self._word and text.lower() == self._word.lower():
                    if len(self._as_entry) < FIRST_LINES:
                        self._as_entry.append(Example(sheet, line, text))
                    continue
                if text.isalpha():
                    continue
            for word in _FOUR_LETTERS.findall(text) if len(self._not_taken) < MOST_WORDS else ():
                if word not in self._not_taken:
                    self._not_taken[word] = Fate(Example(sheet, line, word), role)
            if self._word and len(self._elsewhere) < 3 and (found := self._pattern.search(text)):
                self._elsewhere.append(Fate(Example(sheet, line, found[0]), role))

    def not_taken(self) -> dict[str, list[Example]]:
        """The playable words that are no entry of the file, each where it first stands, by role."""
        tally, by_role = self._tally, defaultdict(list)
        seen = set(map(tally.word, tally.fours))
        for entry, (example, role) in self._not_taken.items():
            if tally.word(entry) not in seen and not tally.fault(entry):
                seen.add(tally.word(entry))
                by_role[role].append(example)
        return {role: by_role[role] for role in ROLES if by_role[role]}

    def first_lines(self, titles: Iterable[Example]) -> list[ExplainedLine]:
        fates, skipped = list(self._fates(self._entries)), {title[:2] for title in titles}
        return [
            ExplainedLine(
                place[1], text, [fate for fate in fates if fate.example[:2] == place], place in skipped
            )
            for place, text in sorted(self._lines.items())
        ]

    def why(self) -> list[Fate]:
        return list(self._fates(self._as_entry)) or self._elsewhere

    def _fates(self, entries: Iterable[Example]) -> Iterator[Fate]:
        taken = set()
        for example in sorted(entries, key=lambda example: example[:2]):
            word = self._tally.word(example.entry)
            fate = self._tally.fault(example.entry) or ("name" if self._tally.is_name(example.entry) else "")
            yield Fate(example, fate or ("duplicate" if word in taken else "taken"))
            if not fate:
                taken.add(word)
