"""Many words a line, as typed with commas or pasted from a web page."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.words.reading import thresholds
from fourplay.words.reading.evidence import (
    WORD,
    case_of,
    commonest,
    in_order,
    lower_half,
    most,
    one_length,
    some,
)
from fourplay.words.reading.parts.entries import COMMENT, SEPARATORS, entry_in, labelled_words
from fourplay.words.reading.parts.sample import Line, filled_lines
from fourplay.words.reading.shape import Shape, Source, batched
from fourplay.words.reading.vocabulary import sounds_like_a_title

MOST_HEADINGS_NOTED = 1000
# A comment, an aside such as "able (adj)", a label such as "Verbs:", the start of `words = (`, or a tag.
_NOT_ENTRIES = re.compile(
    r"\s(?:#|//)\D.*|(?<=\w) ?\([^()]{0,80}\)|^[^:,;]{1,40}:\s(?=[^:]*$)|^[^,;]{1,40}=\s?[\[({]|<[^<>]{1,80}>"
)


class _Style(NamedTuple):
    separator: re.Pattern[str]
    commas: bool
    case: str
    length: int | None  # Of nearly every word.
    after: str  # What nearly every word ends in, as in QUIZ22.

    def is_heading(self, line: str, *, top: bool, set_off: bool) -> bool:
        if len(line) > thresholds.LONGEST_LOOK or not (words := WORD.findall(line)) or labelled_words(line):
            return False
        if line.rstrip().endswith(":"):
            return True
        odd_case = case_of(words[0]) != self.case or some(case_of(word) != self.case for word in words)
        odd_length = self.length is not None and any(len(word) != self.length for word in words)
        unseparated = self.commas and len(words) > 1 and not self.separator.search(line)
        if self.case == "upper" and not most(map(str.isupper, words)) and len(words) > 1:
            return True
        if in_order(words) or (self.commas and line.count(",") > max(len(words) // 2, 1)):
            return False
        titled = len(words) > 1 and sounds_like_a_title(line)
        signs = sum([odd_case, odd_length, unseparated, top and set_off])
        return (titled and (signs > 0 or (top and len(words) <= thresholds.PROOF))) or (top and signs > 1)

    def entries(self, line: str) -> list[str]:
        if labelled := labelled_words(line):
            return [entry.rstrip(self.after) for entry in labelled[1]]
        cells = self.separator.split(line if line.replace(" ", "").isalpha() else _NOT_ENTRIES.sub(" ", line))
        return [cell if cell.isalpha() else self._entry(cell) for cell in cells if cell]

    def _entry(self, cell: str) -> str:
        if not WORD.search(cell):
            return ""  # Numbering, scores and dashes between the words.
        entry = entry_in(re.sub(r"^\s*(?:and|or|\d+) (?=\S+\s*$)", "", cell))
        return entry.rstrip(self.after)


def read(source: Source) -> Shape:
    lines = filled_lines(source.document)
    style = _style(lower_half(lines))
    set_off = {line.number for line in lines[:-1] if line.set_off}
    if len(set_off) > 1 and most(line.number in set_off for line in lines):
        set_off.clear()  # The whole list is double-spaced.
    headings: list[tuple[int, str]] = []

    def entries() -> Iterator[tuple[int, str]]:
        top, in_comment = True, False
        for first, block in source.document.blocks(whole_lines=False):
            for number, line in enumerate(block.split("\n"), first):
                # A block may begin in the middle of a very long line.
                in_comment = (in_comment and number == first) or bool(COMMENT.match(line))
                if in_comment or not line.strip():
                    continue
                if len(lines) > 1 and style.is_heading(line, top=top, set_off=number in set_off):
                    if len(headings) < MOST_HEADINGS_NOTED:
                        headings.append((number, line))
                elif found := style.entries(line):
                    top = top and not any(found)
                    yield from ((number, entry) for entry in found)

    return Shape("words", "many words a line", batched(entries()), "text", headings)


def _style(lines: Sequence[Line]) -> _Style:
    text = "\n".join(
        ", ".join(found[1]) if (found := labelled_words(line.text)) else line.text for line in lines
    )
    words = WORD.findall(text)
    gaps = [gap for gap in WORD.split(text)[1:-1] if "\n" not in gap]
    # Where commas part the entries, "ice cream" is one of them.
    if commas := most(any(mark in gap for mark in SEPARATORS) for gap in gaps):
        separator = rf"[{SEPARATORS}]|\s\s"
    elif most("/" in gap or ":" in gap for gap in gaps):
        separator = rf"[\s{SEPARATORS}/:]"
    else:
        separator = rf"[\s{SEPARATORS}]"
    length = commonest(map(len, words), 0) if one_length(words) else None
    after = ".0123456789" if most(gap[:1].isdigit() for gap in gaps) else "."
    return _Style(re.compile(separator), commas, commonest(map(case_of, words), "lower"), length, after)
