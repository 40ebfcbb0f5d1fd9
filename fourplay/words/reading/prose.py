"""What it means when lines hold several words: more entries, definitions, phrases, or running text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from fourplay.text import quoted
from fourplay.words.reading.clues import (
    LABELS,
    LINKING_WORDS,
    WORD_NAMES,
    case_of,
    commonest,
    in_order,
    is_one_list,
    one_length,
    share,
    sounds_like_a_title,
)
from fourplay.words.reading.entries import WORD
from fourplay.words.reading.flow import SEPARATORS
from fourplay.words.reading.lines import Line, has_run_on_lines
from fourplay.words.reading.shape import Unreadable

TextFormat = Literal["lines", "definitions", "words"]
Rows = Sequence[Sequence[str]]


def text_format(lines: Sequence[Line]) -> TextFormat:
    """Raises Unreadable if the lines could well be read in two ways."""
    lines = _below_the_title(lines)
    if has_run_on_lines(lines):
        return "definitions"
    if share(map(_is_labelled_list, lines)) > 0.5:
        return "words"
    several = [line for line in lines if len(_words(line)) > 1 and not _is_marked(line)]
    if not several:
        return "lines"
    rows = [_words(line) for line in several]
    case = commonest((case_of(words[0]) for line in lines if (words := _words(line))), "lower")
    in_case = [row for row in rows if case_of(row[0]) == case]
    if case == "upper" and share(not "".join(row[1:]).isupper() for row in in_case) > 0.6:
        return "definitions"
    if 2 * len(several) < len(lines):
        return _of_a_few(in_case, lines, several)
    if _is_prose(rows):
        raise _unclear(several[0], "running text")
    if _explains(rows):
        return "definitions"
    gaps = [gap for line in several for gap in _gaps(line)]
    if is_one_list(in_case) or share(any(mark in gap for mark in SEPARATORS) for gap in gaps) > 0.7:
        return "words"
    doubts = (
        in_order([row[0] for row in rows]),
        len(rows) > 1 and sum(map(len, rows)) < 2.5 * len(rows),
        share(LINKING_WORDS.intersection(row[1:]) for row in rows) > 0.6 and len(rows) > 1,
        share(row[0].istitle() and row[1].islower() for row in rows) > 0.6 and len(rows) > 1,
    )
    if any(doubts):
        raise _unclear(several[0], "several entries, an entry and its meaning, or a phrase")
    return "words"


def _of_a_few(rows: Rows, lines: Sequence[Line], several: Sequence[Line]) -> TextFormat:
    """Most lines hold one entry. The rest are phrases unless there is good reason to think otherwise."""
    # A phrase in a sorted list breaks the order with its second word.
    across = [_words(line) for line in lines]
    unbroken = (row + after[:1] == sorted(row + after[:1]) for row, after in pairwise(across) if len(row) > 1)
    if len(rows) > 3 and share(unbroken) > 0.9:
        return "words"
    if share(len(row) > 2 for row in rows) > 0.6:
        if len(rows) > 1 and _explains(rows) and sum(map(len, rows)) >= 4 * len(rows):
            return "definitions"
        if share(in_order(row) or one_length(row) for row in rows) > 0.6 and not _explains(rows):
            return "words"
    if rows and all(row[1].lower() in LABELS for row in rows):
        return "definitions"
    parted = all(gap.strip() in (",", ";") for line in several for gap in _gaps(line))
    return "words" if parted and not any(line.parts.tail for line in lines) else "lines"


def _below_the_title(lines: Sequence[Line]) -> Sequence[Line]:
    """Lines that may be a title have no say in the shape."""
    start = 0
    while start < len(lines) - 1 and sounds_like_a_title(lines[start].text):
        start += 1
    if not start and len(lines) > 1 and lines[0].set_off and not lines[0].text.isupper():
        start = int(len(_words(lines[0])) != len(_words(lines[1])) and not in_order(_words(lines[0])))
    return lines[start if start <= 10 else 0 :]


def _text(line: Line) -> str:
    text = re.split(r"\s(?:#|//)", line.text[:2000])[0]
    if "<" in text or "&" in text:
        return line.parts.head + line.parts.tail
    return text.removeprefix(line.parts.lead)


def _words(line: Line) -> list[str]:
    if line.text.isalpha():
        return [line.text]
    # What hangs on a word, as in AT&T, R2D2 or cat/S, does not make two of it.
    text = _text(line)
    if not re.search(rf"[\s{SEPARATORS}]", text) and text.count("/") + text.count(":") < 3:
        return WORD.findall(text)[:1]
    return WORD.findall(text)


def _gaps(line: Line) -> list[str]:
    return WORD.split(_text(line))[1:-1]


def _is_marked(line: Line) -> bool:
    """Is it one word, with the rest set off by a dash, a bracket or the like?"""
    if not line.parts.tail or len(WORD.findall(line.parts.head)) != 1:
        return False
    gaps = [re.sub(r"\s+|\d+", "", gap) for gap in _gaps(line)]
    even = share(gap == gaps[0] for gap in gaps) > (0.7 if gaps[0] else 0.99)
    even = even and (len(gaps) > 1 or gaps[0] in ("", "."))
    return not (even or (line.parts.tail[0].isspace() and not gaps[0] and "\t" not in line.parts.tail))


def _is_labelled_list(line: Line) -> bool:
    """As in "Verbs: bake, glow, hint" or "WORDS = [...]"."""
    if not (opener := re.match(r"\s*(:|=\s*[\[({])", line.parts.tail)) or len(words := _words(line)) < 4:
        return False
    label, *rest = words
    named = label.lower() in LABELS | WORD_NAMES[0] and (label.endswith("s") or not label.islower())
    listed = named or opener[1] != ":" or (label.istitle() and len(rest) > 3 and one_length(rest))
    return listed and not _explains([rest])


def _explains(rows: Rows) -> bool:
    """Do the words after the first repeat as language does, and a list does not?"""
    rows = list(dict.fromkeys(tuple(map(str.lower, row)) for row in rows))
    rest = [word for row in rows for word in row[len(rows) > 1 :]]
    linking = [word for word in rest if word in LINKING_WORDS]
    if len(linking) > max(len(rest) / 10, len(set(linking))):
        return True
    if all(len(row) == 2 and row[1] in LABELS for row in rows):
        return len(rows) > 1
    heads = len({row[0] for row in rows})
    return any(len({row[place] for row in rows}) <= 0.6 * heads for place in (1, -1))


def _is_prose(rows: Rows) -> bool:
    heads = [row[0].lower() for row in rows]
    if in_order(heads) or not _explains(rows):
        return False
    return len(rows) < 3 or sum(head in LINKING_WORDS | _PRONOUNS for head in heads) > max(len(rows) / 7, 1)


_PRONOUNS = frozenset(
    ["i", "you", "he", "she", "it", "we", "they", "this", "there", "but", "was", "his", "her"]
)


def _unclear(line: Line, meanings: str) -> Unreadable:
    return Unreadable(
        f"its shape is ambiguous: line {line.number}, {quoted(line.text.strip())}, could be {meanings}. "
        "Give --format words to take every word, --format definitions for the first of each line, "
        "or --format lines for whole lines."
    )
