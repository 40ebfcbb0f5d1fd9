"""One entry a line: bare, numbered, bulleted or quoted, perhaps with a mark, a count or a definition."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.words.reading.clues import (
    LINKING_WORDS,
    OTHER_NAMES,
    VAGUE_NAMES,
    WORD_NAMES,
    case_of,
    commonest,
    in_order,
    share,
    sounds_like_a_title,
)
from fourplay.words.reading.document import Document
from fourplay.words.reading.entries import COMMENT, Parts, is_gap, parts_of
from fourplay.words.reading.shape import Batch, Shape

MOST_TITLE_LINES = 100
_BARE = bytes([10, *range(ord("A"), ord("Z") + 1), *range(ord("a"), ord("z") + 1)])
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*$")

# The commonest lines of long lists, which need not be taken apart.
_DEFINED = re.compile(r"([^\W\d_]{2,}) [a-z]")
_ANNOTATED = re.compile(r"([^\W\d_]{2,})(?: - |: | \d+$)")
_OPENER = re.compile(r"(?i)[\w ]*words\s*(:|=\s*[\[({])\s*$")


class Line(NamedTuple):
    """A line of the sample that holds something."""

    number: int
    text: str
    parts: Parts
    set_off: bool  # A blank line or a rule comes next.


class _Habits(NamedTuple):
    """What most lines do. A dot or a number is decoration if all have one, and otherwise part of an entry."""

    definitions: bool
    case: str | None  # Of nearly every entry.
    numbered: bool
    runs_on: bool  # Indented lines belong to the definition above.
    tails: bool
    gaps: bool
    before: str
    after: str
    flags: bool

    def entry(self, line: str) -> str:
        usual = self.tails and (_DEFINED if self.definitions else _ANNOTATED).match(line)
        if usual and self._is_tail(usual[1], " "):
            return usual[1]
        if COMMENT.match(line):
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
        if self.flags:
            head = head.partition("/")[0]
        if tail and not self._is_tail(head, tail):
            return whole
        if lead.strip().isdigit() and not self.numbered:
            return whole
        return head.lstrip(self.before).rstrip(self.after) or head

    def _is_tail(self, head: str, tail: str) -> bool:
        """False for "Food:", for "Page 2" among capitals, and for a row of words among single ones."""
        odd_case = self.case is not None and case_of(head) != self.case != "lower"
        if tail == ":" and head.istitle():
            return False
        if self.definitions:
            return not odd_case
        return self.tails or not (odd_case or head == "Page" or (is_gap(tail) and not self.gaps))


def filled_lines(sample: Sequence[str], most: int) -> list[Line]:
    found: list[Line] = []
    for index, text in enumerate(sample):
        if any(map(str.isalnum, text)) and not COMMENT.match(text):
            following = sample[index + 1] if index + 1 < len(sample) else ""
            parts = Parts("", text, "") if text.isalpha() else parts_of(text)
            found.append(Line(index + 1, text, parts, not following.strip() or bool(_RULE.match(following))))
            if len(found) == most:
                break
    return found


def one_a_line(document: Document, lines: Sequence[Line], *, definitions: bool, header: bool = True) -> Shape:
    """With `definitions`, all after the first word is dropped. Without, it must be marked as an aside."""
    titles = _titles(lines, document.sample, definitions)
    if header and _is_header(lines[len(titles) :]):
        titles = lines[: len(titles) + 1]
    habits = _habits(lines[len(titles) :], definitions)
    if definitions:
        format, description = "definitions", "the first word of each line"
    else:
        format, description = "lines", "one word a line" + ", less what follows it" * habits.tails
    batches = _batches(document, habits, titles[-1].number if titles else 0)
    return Shape(format, description, batches, [(line.number, line.text) for line in titles])


def _batches(document: Document, habits: _Habits, skip: int) -> Iterator[Batch]:
    for first, block in document.blocks():
        dropped = max(skip + 1 - first, 0)
        if block.startswith('"') and _is_bare(
            unquoted := block[1:].replace('"\n"', "\n").removesuffix('"\n')
        ):
            block = unquoted
        lines = block.split("\n")
        del lines[:dropped]
        if habits.before or not _is_bare(block):
            lines = [line if line.isalpha() or not line else habits.entry(line) for line in lines]
        yield lines, range(first + dropped, first + dropped + len(lines))


def _is_bare(block: str) -> bool:
    """Is every line an entry as it stands? Testing a whole block is many times faster than its lines."""
    others = block.encode("utf-8", "replace").translate(None, _BARE).decode()
    if "'" in others and (block.startswith("'") or "\n'" in block):
        return False
    if "-" in others and "--" in block:
        return False
    return (others.replace("'", "").replace("-", "") or "a").isalpha()


def has_run_on_lines(lines: Sequence[Line]) -> bool:
    """Do definitions go on in indented lines, below entries that are not indented?"""
    indented = [line for line in lines if line.text[0].isspace()]
    flush = [line for line in lines if not line.text[0].isspace()]
    if len(indented) < 2 or len(flush) < 2 or lines[0] is indented[0]:
        return False
    # Entries that are merely out of line start as the others do, and keep their order.
    case = commonest((case_of(_first_word(line)) for line in flush), "lower")
    alike = share(case_of(_first_word(line)) == case for line in indented) > 0.7
    if (
        in_order([_first_word(line) for line in lines])
        or share(line.text.rstrip()[-1] == ":" for line in flush) > 0.5
    ):
        return False
    if share(LINKING_WORDS.intersection(line.text.lower().split()) for line in indented) > 0.4:
        starts = [_first_word(line).lower() for line in indented]
        return (
            not alike
            or share(start in LINKING_WORDS for start in starts) > 0.2
            or len(set(starts)) < len(starts)
        )
    return not alike and share(" " in line.text.strip() for line in flush) > 0.7 and case == "upper"


def _first_word(line: Line) -> str:
    return line.parts.head.partition(" ")[0]


def _habits(lines: Sequence[Line], definitions: bool) -> _Habits:
    if runs_on := has_run_on_lines(lines):
        lines = [line for line in lines if not line.text[0].isspace()]
    heads = [head for line in lines if (head := _first_word(line))]
    case = commonest(map(case_of, heads), "lower")
    digits = "0123456789"

    def usual(pattern: str, chars: str) -> str:
        return chars if share(map(re.compile(pattern).search, heads)) > 0.6 else ""

    return _Habits(
        definitions,
        case if share(case_of(head) == case for head in heads) >= 0.7 else None,
        numbered=share(re.search(r"\d", line.parts.lead) for line in lines) > 0.3,
        runs_on=runs_on,
        tails=definitions or share(line.parts.tail for line in lines if line.parts.head) > 0.3,
        gaps=any(is_gap(line.parts.tail) for line in lines),
        before=usual(r"^-", "-") or usual(r"^\d+-", digits + "-"),
        after=usual(r"\.$", ".") or usual(r"\d$", digits + "-_"),
        flags=share("/" in head for head in heads) > 0.2,
    )


def _titles(lines: Sequence[Line], sample: Sequence[str], definitions: bool) -> Sequence[Line]:
    """The lines at the top that differ from the rest in two ways or more."""
    case = commonest((case_of(_first_word(line)) for line in lines[len(lines) // 3 :]), "lower")
    decorated = share(line.parts.lead.strip() for line in lines[len(lines) // 3 :]) == 1 and len(lines) > 2
    spaced = share(line.set_off for line in lines[1:-1]) > 0.3
    endings = Counter(map(_ending, lines))

    def is_title(line: Line) -> bool:
        if not line.parts.head or (decorated and not line.parts.lead.strip()):
            return True
        if _RULE.match(sample[line.number] if line.number < len(sample) else "") and line is lines[0]:
            return True
        ending = _ending(line)
        signs = [
            case_of(_first_word(line)) != case,
            line.set_off and not spaced,
            ending and endings[ending] <= max(len(lines) // 20, 1),
            ending and sounds_like_a_title(line.text),
            " " in line.parts.head and not definitions,
        ]
        # A word in the list's own case, with an aside, is an entry however much it stands out.
        plain = not signs[0] and " " not in line.parts.head and case != "title"
        return sum(map(bool, signs)) >= 2 and not plain

    verdicts = [is_title(line) for line in lines[: min(MOST_TITLE_LINES, len(lines) - 1)]]
    count = [*verdicts, False].index(False)
    # A long notice may hold lines of a single word. A rule shows where it ends.
    for end, line in enumerate(lines[: len(verdicts)], 1):
        if end > max(count, 5) and share(verdicts[:end]) > 0.6:
            gap = sample[line.number : lines[end].number - 1]
            count = end if any(map(_RULE.match, gap)) else count
    # In YAML or TOML, the settings come before `words:` or `words = [`.
    opener = next((end for end, line in enumerate(lines[:10], 1) if _OPENER.match(line.text)), 0)
    settings = all(line.parts.tail for line in lines[:opener])
    return lines[: max(count, opener * settings)]


def _ending(line: Line) -> str:
    """How a line goes on after its first word, if it does: the marks, then the kind of character."""
    rest = line.parts.head.removeprefix(_first_word(line)) + line.parts.tail
    found = re.match(r"([\W_]*)(.?)", rest)
    if not found or not rest:
        return ""
    return found[1].strip() + ("0" if found[2].isdigit() else "A" if found[2].isupper() else "a")


def _is_header(lines: Sequence[Line]) -> bool:
    """Is the first line the name of a spreadsheet's one column? WORD, NAME and TERM are also words."""
    if len(lines) < 3:
        return False
    first, *rest = (line.parts.head for line in lines)
    name = first.lower()
    if name in WORD_NAMES[0]:
        return not (in_order(rest) and name <= rest[0].lower())
    if name not in WORD_NAMES[1] | VAGUE_NAMES | OTHER_NAMES:
        return False
    out_of_place = name in WORD_NAMES[1] | VAGUE_NAMES and in_order(rest) and name > rest[0].lower()
    return out_of_place or share(case_of(head) == case_of(first) for head in rest) < 0.1
