"""The first lines of a text, taken apart so that its shape can be judged."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import case_of, commonest, in_order, most, some, usually
from fourplay.words.reading.parts.entries import COMMENT, Parts, parts_of
from fourplay.words.reading.vocabulary import LINKING_WORDS

RULE = re.compile(r"\s*[-=_*~]{3,}\s*$")


class Line(NamedTuple):
    """A line of the sample that holds something."""

    number: int
    text: str
    parts: Parts
    set_off: bool  # A blank line or a rule comes next.

    @property
    def first_word(self) -> str:
        return self.parts.head.partition(" ")[0]


def filled_lines(document: Document) -> list[Line]:
    sample = document.sample
    found: list[Line] = []
    for index, whole in enumerate(sample):
        text = whole[: thresholds.LONGEST_LOOK]
        if any(map(str.isalnum, text)) and not COMMENT.match(text):
            following = sample[index + 1] if index + 1 < len(sample) else ""
            parts = Parts("", text, "") if text.isalpha() else parts_of(text)
            found.append(Line(index + 1, text, parts, not following.strip() or bool(RULE.match(following))))
            if len(found) == thresholds.SAMPLE_LINES:
                break
    return found


def has_run_on_lines(lines: Sequence[Line]) -> bool:
    """Do definitions go on in indented lines, below entries that are not indented?"""
    indented = [line for line in lines if line.text[0].isspace()]
    flush = [line for line in lines if not line.text[0].isspace()]
    if len(indented) < 2 or len(flush) < 2 or lines[0] is indented[0]:
        return False
    # Entries that are merely out of line start as the others do, and keep their order.
    if in_order([line.first_word for line in lines]) or most(line.text.rstrip()[-1] == ":" for line in flush):
        return False
    case = commonest((case_of(line.first_word) for line in flush), "lower")
    alike = usually(case_of(line.first_word) == case for line in indented)
    if some(LINKING_WORDS.intersection(line.text.lower().split()) for line in indented):
        starts = [line.first_word.lower() for line in indented]
        return not alike or some(start in LINKING_WORDS for start in starts) or len(set(starts)) < len(starts)
    return not alike and case == "upper" and usually(" " in line.text.strip() for line in flush)
