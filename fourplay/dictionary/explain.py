"""What became of a file's text as it was read: the words not taken, its first lines, and any one word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from fourplay.dictionary.reader.tally import Tally
from fourplay.dictionary.reading import REASONS, WAYS_BACK, Example
from fourplay.errors import Note
from fourplay.text import printable, quoted, shortened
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
    return re.compile(rf"(?i)(?<![^\W_])(?<!\w['’-])(?<!\\)(?:{letters})(?![^\W_]|['’-]\w|\\u)")


_FOUR_LETTERS = whole_word(rf"[^\W\d_]{{{WORD_LENGTH}}}")


class Fate(NamedTuple):
    example: Example
    fate: str  # "taken", one of REASONS, or one of ROLES.


class ExplainedLine(NamedTuple):
    number: int
    text: str
    fates: list[Fate]  # Of its entries.
    is_title: bool

    def __str__(self) -> str:
        """With [taken] and {set aside} marked."""
        marked, rest = "", self.text
        for example, fate in self.fates:
            if found := whole_word(re.escape(example.entry)).search(rest):
                marked += rest[: found.start()] + ("[%s]" if fate == "taken" else "{%s}") % found[0]
                rest = rest[found.end() :]
        faults = {REASONS[fate] for _, fate in self.fates if fate != "taken"}
        remarks = ["title or header"] if self.is_title else faults
        remark = f"  ({min(remarks)})" if len(remarks) == 1 else ""
        return shortened(printable((marked + rest).rstrip().replace("\t", " | ")), 70 - len(remark)) + remark


class Trace:
    """An observer for the reader, which follows the `words`."""

    def __init__(self, *words: str) -> None:
        self._words = {word.strip().lower() for word in words} - {""}
        self._pattern = whole_word("|".join(map(re.escape, self._words)))

    def start(self, tally: Tally) -> None:
        """The reader starts again after each question."""
        self._tally = tally
        self._lines: dict[tuple[str, int], str] = {}
        self._entries: list[Example] = []  # Those of the first lines.
        self._not_taken: dict[str, Fate] = {}
        self._as_entry: dict[str, list[Example]] = defaultdict(list)
        self._elsewhere: dict[str, list[Fate]] = defaultdict(list)

    def see(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None:
        examples = (Example(self._tally.sheet, *each) for each in zip(lines, texts, strict=False) if each[1])
        if role == "line":
            filled = (example for example in examples if example.entry.strip())
            for example in islice(filled, FIRST_LINES - len(self._lines)):
                self._lines.setdefault(example[:2], example.entry[:400])
            return
        for example in examples:
            text = example.entry
            if role == "entry" and example[:2] in self._lines and len(self._entries) < 2000:
                self._entries.append(example)
            if role == "entry" and text.lower() in self._words:
                self._as_entry[text.lower()][FIRST_LINES - 1 :] = [example]
            elif role != "entry" or not text.isalpha():
                for word in _FOUR_LETTERS.findall(text) if len(self._not_taken) < MOST_WORDS else ():
                    if word not in self._not_taken:
                        self._not_taken[word] = Fate(example._replace(entry=word), role)
                for word in dict.fromkeys(self._pattern.findall(text)) if self._words else ():
                    if len(self._elsewhere[word.lower()]) < 3:
                        self._elsewhere[word.lower()].append(Fate(example._replace(entry=word), role))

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
            ExplainedLine(place[1], text, [it for it in fates if it.example[:2] == place], place in skipped)
            for place, text in sorted(self._lines.items())
        ]

    def why(self, word: str) -> list[Fate]:
        word = word.strip().lower()
        return list(self._fates(self._as_entry[word])) or self._elsewhere[word]

    def notes(self, word: str) -> list[Note]:
        """The same in sentences."""
        notes = []
        for example, fate in self.why(word):
            start = f"{quoted(example.entry)}, {example.place(self.unit(fate))}:"
            if fate in REASONS:
                ways = (WAYS_BACK[fate],) if fate in WAYS_BACK else ()
                notes.append(Note(f"{start} set aside ({REASONS[fate]}).", ways))
            elif fate in ROLES:
                notes.append(Note(f"{start} not taken, since it stands {ROLES[fate]}."))
            else:
                notes.append(Note(f"{start} taken."))
        return notes

    def unit(self, fate: str) -> str:
        """JSON's entries are counted as items, but its other text is found by line."""
        return "line" if fate in ROLES and self._tally.unit == "item" else self._tally.unit

    def _fates(self, entries: Iterable[Example]) -> Iterator[Fate]:
        taken = set()
        for example in sorted(entries, key=lambda example: example[:2]):
            word = self._tally.word(example.entry)
            fate = self._tally.fault(example.entry) or ("name" if self._tally.is_name(example.entry) else "")
            yield Fate(example, fate or ("duplicate" if word in taken else "taken"))
            if not fate:
                taken.add(word)
