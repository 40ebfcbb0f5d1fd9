"""The lines above a list: fields that describe the file, a title, a notice, or the name of its one column."""

import re
from collections import Counter
from collections.abc import Sequence

from fourplay.words.reading import thresholds
from fourplay.words.reading.evidence import case_of, commonest, in_order, lower_half, most, nearly_all, some
from fourplay.words.reading.parts.entries import labelled_words
from fourplay.words.reading.parts.sample import RULE, Line
from fourplay.words.reading.vocabulary import (
    HEADER_FIELDS,
    LIKELY_WORD_NAMES,
    OTHER_NAMES,
    SURE_WORD_NAMES,
    VAGUE_NAMES,
    name_key,
    sounds_like_a_title,
)

_FIELD = re.compile(r"@?([\w -]+?)\s*[:=]\s*\S")
_FENCES = ("---", "+++", "...")


def header_fields(sample: Sequence[str], lines: Sequence[Line]) -> int:
    """How many lines at the top describe the file, as "lang: en" does, above a list that is not like them."""
    if not lines:
        return 0
    top = [text.rstrip() for text in sample[: lines[0].number + thresholds.MOST_HEADER_ROWS]]
    fences = [number for number, text in enumerate(top, 1) if text in _FENCES]
    if len(fences) > 1 and fences[0] < lines[0].number < fences[1] < lines[-1].number:
        is_described = any(_names_a_field(line) for line in lines if line.number < fences[1])
        return fences[1] if is_described else 0
    count = next((index for index, line in enumerate(lines) if not _FIELD.match(line.text)), 0)
    fields, rest = lines[:count], lines[count:]
    if not most(map(_names_a_field, fields)) or some(_FIELD.match(line.text) for line in rest):
        return 0
    return fields[-1].number


def _names_a_field(line: Line) -> bool:
    found = _FIELD.match(line.text)
    return found is not None and name_key(found[1]) in HEADER_FIELDS


def titles_of(lines: Sequence[Line], sample: Sequence[str], definitions: bool) -> Sequence[Line]:
    """The lines at the top that differ from the rest in two ways or more."""
    body = lower_half(lines)
    case = commonest((case_of(line.first_word) for line in body), "lower")
    decorated = len(body) > 1 and all(line.parts.lead.strip() for line in body)
    spaced = some(line.set_off for line in lines[1:-1])
    endings = Counter(map(_ending, lines))

    def is_title(line: Line) -> bool:
        odd_case = case_of(line.first_word) != case
        if not line.parts.head:
            return True
        if line is lines[0] and line.number < len(sample) and RULE.match(sample[line.number]):
            return True
        # A word in the list's own case, with an aside or without a number, is an entry however it stands out.
        if not odd_case and " " not in line.parts.head and case != "title":
            return False
        if labelled_words(line.text) and not sounds_like_a_title(line.text):
            return False
        ending = _ending(line)
        signs = [
            odd_case,
            decorated and not line.parts.lead.strip(),
            line.set_off and not spaced,
            ending and (endings[ending] == 1 or 1 - endings[ending] / len(lines) > thresholds.NEARLY_ALL),
            ending and sounds_like_a_title(line.text),
            " " in line.parts.head and not definitions,
        ]
        return sum(map(bool, signs)) > 1

    verdicts = [is_title(line) for line in lines[: min(thresholds.MOST_TITLE_LINES, len(lines) - 1)]]
    count = [*verdicts, False].index(False)
    # A long notice may hold lines of a single word. A rule shows where it ends.
    for end, line in enumerate(lines[: len(verdicts)], 1):
        gap = sample[line.number : lines[end].number - 1]
        if end > max(count, thresholds.PROOF) and any(map(RULE.match, gap)) and most(verdicts[:end]):
            count = end
    return lines[:count]


def _ending(line: Line) -> str:
    """How a line goes on after its first word, if it does: the marks, then the kind of character."""
    rest = line.parts.head.removeprefix(line.first_word) + line.parts.tail
    found = re.match(r"([\W_]*)(.?)", rest)
    if not found or not rest:
        return ""
    return found[1].strip() + ("0" if found[2].isdigit() else "A" if found[2].isupper() else "a")


def starts_with_a_column_name(lines: Sequence[Line]) -> bool:
    """Is the first line the name of a spreadsheet's one column? WORD, NAME and TERM are also words."""
    if len(lines) < thresholds.SEVERAL:
        return False
    first, *rest = (line.parts.head for line in lines)
    name = first.lower()
    if name in SURE_WORD_NAMES:
        return not (in_order(rest) and name <= rest[0].lower())
    if name not in LIKELY_WORD_NAMES | VAGUE_NAMES | OTHER_NAMES:
        return False
    out_of_place = name not in OTHER_NAMES and in_order(rest) and name > rest[0].lower()
    return out_of_place or nearly_all(case_of(head) != case_of(first) for head in rest)
