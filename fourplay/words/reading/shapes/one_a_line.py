"""One entry a line: bare, numbered, bulleted or quoted, perhaps with a mark, a count or a definition.

The first lines show what is usual. A line that is plainly of another kind is still read for what it is.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress, count, islice, takewhile
from operator import not_
from typing import NamedTuple

from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import case_of, most, some, usual_case
from fourplay.words.reading.parts.entries import (
    COMMENT,
    END_COMMENT,
    SEPARATORS,
    is_gap,
    labelled_words,
    listed_words,
    parts_of,
)
from fourplay.words.reading.parts.sample import Line, filled_lines, has_run_on_lines
from fourplay.words.reading.parts.titles import starts_with_a_column_name, titles_of
from fourplay.words.reading.shape import Batch, Shape, Source
from fourplay.words.reading.vocabulary import LINKING_WORDS

_BARE = bytes([10, *range(ord("A"), ord("Z") + 1), *range(ord("a"), ord("z") + 1)])
_DIGITS = "0123456789"
# The commonest lines of long lists, which need not be taken apart. Any other line gives an empty match.
_AFTER_DEFINED = r"(?: [a-z]|\t)"
_AFTER_ANNOTATED = r"(?: - |: | \d+\n)"
_USUAL_LINE = r"({letters}+(?={after})|).*\n"
_LETTERS = {"upper": "[A-Z][A-Z]", "lower": "[a-z][a-z]", "title": "[A-Z][a-z]", None: "[A-Za-z][A-Za-z]"}
_HEADING = re.compile(r"[\w ]+:\s*$|\[[\w ]+\]\s*$")  # "food:" or "[food]"


def read(source: Source) -> Shape:
    """What follows an entry must be marked as an aside, or the line is a phrase."""
    return _read(source, definitions=False)


def read_definitions(source: Source) -> Shape:
    """All that follows the first word is its meaning."""
    return _read(source, definitions=True)


def _read(source: Source, *, definitions: bool) -> Shape:
    lines = filled_lines(source.document)
    titles = titles_of(lines, source.document.sample, definitions)
    if not source.overrides.format and starts_with_a_column_name(lines[len(titles) :]):
        titles = lines[: len(titles) + 1]
    counted = bool(lines) and lines[0].text.strip().isdigit()
    habits = _habits(lines[len(titles) :], definitions=definitions, counted=counted)
    if definitions:
        format, description = "definitions", "the first word of each line"
    elif habits.tails:
        format, description = "lines", "one word a line, less what follows it"
    else:
        format, description = "lines", "one word a line"
    batches = _batches(source.document, habits, titles[-1].number if titles else 0)
    skipped = [(line.number, line.text) for line in titles]
    return Shape(format, description, batches, "meaning" if habits.tails else "text", skipped)


class _Habits(NamedTuple):
    """What most lines do. A dot or a number is decoration if all have one, and otherwise part of an entry."""

    definitions: bool
    case: str | None  # Of nearly every entry.
    numbered: bool
    runs_on: bool  # Indented lines belong to the definition above.
    tails: bool  # Something follows the entry.
    gaps: bool  # It may be set off by nothing but space.
    headings: bool  # "food:" and "[food]" are unlike the entries.
    before: str
    after: str
    flags: bool  # As in a Hunspell dictionary that is read without its rules.

    def entry(self, line: str) -> str:
        if COMMENT.match(line) or (self.headings and _HEADING.match(line)):
            return ""
        lead, head, tail = parts_of(line)
        whole = line.strip()
        if not head:
            return whole if any(map(str.isalnum, whole)) else ""
        if self.runs_on and line[0].isspace():
            return ""
        if self.definitions and not (head.isupper() and tail):
            head, *rest = re.split(r"[\s,;]", head, maxsplit=1)
            head, tail = parts_of(lead + head).head, "".join(rest) + tail
        elif self.case == "upper" and (defined := re.match(r"([A-Z]{2,}) [a-z]", head)):
            return defined[1]
        if self.flags:
            head = head.partition("/")[0]
        if tail and not self._is_tail(head, tail):
            return whole
        if lead.strip().isdigit() and not self.numbered and not lead.endswith("\t"):
            return whole  # As in "7 iron".
        return head.lstrip(self.before).rstrip(self.after) or head

    def several(self, line: str) -> list[str]:
        """The entries of a line such as "bear, wolf, lion", in a list that has no meanings."""
        if COMMENT.match(line):
            return []
        label, words = labelled_words(line) or ("", [])
        if label and (case_of(label) != self.case or " " in label or self.case == "title"):
            return words
        return [] if label else listed_words(line)

    def _is_tail(self, head: str, tail: str) -> bool:
        """False for "Page 2" among capitals, and for a row of words among single ones."""
        odd_case = self.case is not None and case_of(head) != self.case != "lower"
        if self.definitions:
            return not odd_case
        if self.tails:
            return True
        more_words = is_gap(tail) and not self.gaps and LINKING_WORDS.isdisjoint(tail.split())
        return not (odd_case or head == "Page" or more_words)


def _habits(lines: Sequence[Line], *, definitions: bool, counted: bool) -> _Habits:
    if runs_on := has_run_on_lines(lines):
        lines = [line for line in lines if not line.text[0].isspace()]
    if headings := not most(_HEADING.match(line.text) for line in lines):
        lines = [line for line in lines if not _HEADING.match(line.text)]
    heads = [line.first_word for line in lines if line.first_word]
    with_tails = [line.parts.tail and not labelled_words(line.text) for line in lines if line.parts.head]

    def usual(pattern: str, chars: str) -> str:
        return chars if most(map(re.compile(pattern).search, heads)) else ""

    return _Habits(
        definitions,
        usual_case(heads),
        numbered=some(re.search(r"\d", line.parts.lead) for line in lines),
        runs_on=runs_on,
        tails=definitions or some(with_tails) or most(line.parts.tail for line in lines),
        gaps=any(is_gap(line.parts.tail) for line in lines),
        headings=headings,
        before=usual(r"^-", "-") or usual(r"^\d+-", _DIGITS + "-"),
        after=usual(r"\.$", ".") or usual(r"\d$", _DIGITS + "-_"),
        flags=some("/" in head for head in heads) or counted,
    )


def _batches(document: Document, habits: _Habits, last_title: int) -> Iterator[Batch]:
    after = _AFTER_DEFINED if habits.definitions else _AFTER_ANNOTATED
    usual_line = _USUAL_LINE.format(letters=_LETTERS[habits.case], after=after)
    for first, block in document.blocks():
        if first <= last_title:
            block = "\n".join(block.split("\n")[last_title + 1 - first :])
            first = last_title + 1
        if block.startswith('"') and _is_bare(bare := block[1:].replace('"\n"', "\n").removesuffix('"\n')):
            block = bare
        lines = block.split("\n")
        numbers = range(first, first + len(lines))
        if not habits.before and _is_bare(block):
            yield Batch(lines, numbers)
        elif habits.tails:
            entries = re.findall(usual_line, block + "\n")
            for index in compress(count(), map(not_, entries)):
                entries[index] = lines[index] if lines[index].isalpha() else habits.entry(lines[index])
            yield Batch(entries, numbers, partial(_meaning, lines, entries, habits.runs_on))
        else:
            yield _mixed_batch(lines, numbers, habits)


def _mixed_batch(lines: list[str], numbers: range, habits: _Habits) -> Batch:
    entries = [line if line.isalpha() or not line else habits.entry(line) for line in lines]
    places = list(numbers)
    may_be_several = re.compile(rf"[{SEPARATORS}:].*\w").search
    if may_be_several("\n".join(lines)):
        for index in reversed(range(len(lines))):
            if may_be_several(lines[index]) and (words := habits.several(lines[index])):
                entries[index : index + 1] = words
                places[index : index + 1] = [numbers[index]] * len(words)
                lines[index : index + 1] = words
    return Batch(entries, places, partial(_meaning, lines, entries, habits.runs_on))


def _meaning(lines: Sequence[str], entries: Sequence[str], runs_on: bool, index: int) -> str:
    text = END_COMMENT.split(lines[index])[0].partition(entries[index])[2]
    if not runs_on:
        return text
    return " ".join([text, *takewhile(lambda line: line[:1].isspace(), islice(lines, index + 1, None))])


def _is_bare(block: str) -> bool:
    """Is every line an entry as it stands? Testing a whole block is many times faster than its lines."""
    if " " in block:
        return False
    others = block.encode("utf-8", "replace").translate(None, _BARE).decode()
    if "'" in others and (block.startswith("'") or "\n'" in block):
        return False
    if "-" in others and "--" in block:
        return False
    others = others.replace("'", "").replace("-", "")
    return not others or others.isalpha()
