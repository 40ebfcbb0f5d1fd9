"""What it means when lines hold several words: more entries, definitions, phrases, or running text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from fourplay.text import quoted
from fourplay.words.reading import thresholds
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.evidence import (
    WORD,
    are_groups,
    case_of,
    commonest,
    in_order,
    is_language,
    is_one_list,
    most,
    nearly_all,
    one_length,
    share,
    usually,
)
from fourplay.words.reading.parts.entries import END_COMMENT, SEPARATORS, labelled_words
from fourplay.words.reading.parts.sample import Line, has_run_on_lines
from fourplay.words.reading.vocabulary import LINKING_WORDS, SENTENCE_OPENERS, TAGS, sounds_like_a_title

TextFormat = Literal["lines", "definitions", "words"]
Rows = Sequence[Sequence[str]]


def labelled_format(lines: Sequence[Line]) -> TextFormat | None:
    """If most lines are like "Animals: bear, wolf" or "calm: cool, still", which side holds the entries."""
    found = [labelled_words(line.text) for line in _below_the_title(lines)]
    groups = [group for group in found if group]
    members = [word for _, words in groups for word in words]
    if not most(found):
        return None
    return (
        "words" if are_groups([name for name, _ in groups], members) and not is_language(members) else "lines"
    )


def text_format(lines: Sequence[Line]) -> TextFormat:
    """Raises Unreadable if the lines could well be read in two ways."""
    lines = _below_the_title(lines)
    if has_run_on_lines(lines):
        return "definitions"
    several = [line for line in lines if len(_words(line)) > 1 and not _is_marked(line)]
    if not several:
        return "lines"
    rows = [_words(line) for line in several]
    case = commonest((case_of(words[0]) for line in lines if (words := _words(line))), "lower")
    in_case = [row for row in rows if case_of(row[0]) == case]
    if case == "upper" and most(not "".join(row[1:]).isupper() for row in in_case):
        return "definitions"
    if len(several) < thresholds.MOST * len(lines):
        return _of_a_few(in_case, lines)
    if _is_prose(rows):
        raise _unclear(several[0], "running text")
    if _explains(rows):
        return "definitions"
    gaps = [gap for line in several for gap in _gaps(line)]
    if is_one_list(in_case) or usually(any(mark in gap for mark in SEPARATORS) for gap in gaps):
        return "words"
    like_definitions = (
        in_order([row[0] for row in rows]),
        not most(len(row) >= thresholds.SEVERAL for row in rows),
        most(LINKING_WORDS.intersection(row[1:]) for row in rows),
        most(row[0].istitle() and row[1].islower() for row in rows),
    )
    if len(rows) > 1 and any(like_definitions):
        raise _unclear(several[0], "several entries, an entry and its meaning, or a phrase")
    return "words"


def _of_a_few(rows: Rows, lines: Sequence[Line]) -> TextFormat:
    """Most lines hold one entry. The rest are phrases unless there is good reason to think otherwise."""
    # A phrase in a sorted list breaks the order with its second word.
    across = [_words(line) for line in lines]
    unbroken = (row + after[:1] == sorted(row + after[:1]) for row, after in pairwise(across) if len(row) > 1)
    if len(rows) >= thresholds.PROOF and nearly_all(unbroken):
        return "words"
    if most(len(row) >= thresholds.SEVERAL for row in rows):
        if len(rows) > 1 and _explains(rows) and sum(map(len, rows)) > thresholds.SEVERAL * len(rows):
            return "definitions"
        if most(in_order(row) or one_length(row) for row in rows) and not _explains(rows):
            return "words"
    if rows and all(row[1].lower() in TAGS for row in rows):
        return "definitions"
    return "lines"


def _below_the_title(lines: Sequence[Line]) -> Sequence[Line]:
    """Lines that may be a title have no say in the shape."""
    start = 0
    while start < len(lines) - 1 and sounds_like_a_title(lines[start].text):
        start += 1
    if start > thresholds.MOST_HEADER_ROWS:
        return lines
    if not start and len(lines) > 1 and lines[0].set_off and not lines[0].text.isupper():
        first, second = _words(lines[0]), _words(lines[1])
        if len(first) != len(second) and not in_order(first):
            start = 1
    return lines[start:]


def _text(line: Line) -> str:
    text = END_COMMENT.split(line.text)[0]
    if "<" in text or "&" in text:
        return line.parts.head + line.parts.tail
    return text.removeprefix(line.parts.lead)


def _words(line: Line) -> list[str]:
    if line.text.isalpha():
        return [line.text]
    # What hangs on a word, as in AT&T, R2D2 or cat/S, does not make two of it.
    text = _text(line)
    if not re.search(rf"[\s{SEPARATORS}]", text) and text.count("/") + text.count(":") < thresholds.SEVERAL:
        return WORD.findall(text)[:1]
    return WORD.findall(text)


def _gaps(line: Line) -> list[str]:
    return WORD.split(_text(line))[1:-1]


def _is_marked(line: Line) -> bool:
    """Is it one word, with the rest set off by a dash, a bracket or the like?"""
    if not line.parts.tail or len(WORD.findall(line.parts.head)) != 1:
        return False
    gaps = [re.sub(r"\s+|\d+", "", gap) for gap in _gaps(line)]
    alike = [gap == gaps[0] for gap in gaps]
    even = usually(alike) if gaps[0] else all(alike)
    even = even and (len(gaps) > 1 or gaps[0] in ("", "."))
    return not (even or (line.parts.tail[0].isspace() and not gaps[0] and "\t" not in line.parts.tail))


def _explains(rows: Rows) -> bool:
    """Do the words after the first repeat as language does, and a list does not?"""
    rows = list(dict.fromkeys(tuple(map(str.lower, row)) for row in rows))
    if len(rows) == 1:
        return is_language(rows[0])
    if is_language([word for row in rows for word in row[1:]]):
        return True
    if all(len(row) == 2 and row[1] in TAGS for row in rows):
        return True
    heads = len({row[0] for row in rows})
    return any(len({row[place] for row in rows}) <= thresholds.MOST * heads for place in (1, -1))


def _is_prose(rows: Rows) -> bool:
    heads = [row[0].lower() for row in rows]
    if in_order(heads) or not _explains(rows):
        return False
    openers = [head in SENTENCE_OPENERS for head in heads]
    return len(rows) < thresholds.SEVERAL or (sum(openers) > 1 and share(openers) > thresholds.LINKING_SHARE)


def _unclear(line: Line, meanings: str) -> Unreadable:
    return Unreadable(
        f"its shape is ambiguous: line {line.number}, {quoted(line.text.strip())}, could be {meanings}. "
        "Give --format words to take every word, --format definitions for the first of each line, "
        "or --format lines for whole lines."
    )
