"""The playable words that a file holds and the reader did not take.

They are found in the text itself, and not through the shape's reader, so that its mistakes show.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading import thresholds
from fourplay.words.reading.document import BLOCK_COMMENT, Document
from fourplay.words.reading.evidence import WORD, case_of, has_word_length
from fourplay.words.reading.letters import Letters
from fourplay.words.reading.parts.entries import COMMENT, END_COMMENT
from fourplay.words.reading.shape import Role, Shape
from fourplay.words.reading.tally import MOST_EXAMPLES, Example
from fourplay.words.reading.vocabulary import LINKING_WORDS, NAMES, TAGS, sounds_like_a_title

ROLES: Mapping[str, str] = {
    "title": "in a title or header",
    "comment": "in a comment",
    "key": "as a key or label",
    "meaning": "in a meaning or aside",
    "column": "in another column",
    "field": "in another field",
    "sheet": "on another sheet",
    "code": "in code",
    "entry": "inside a longer entry",
    "stem": "as a stem or flags, not a word",
    "text": "in other text",
}
_CONTEXT = 200  # The characters on each side of a word that show its role.
_BETWEEN_CELLS = re.compile(r"""[,;|\t:="\[\](){}]| [-–—] """)


def whole_words(letters: str) -> re.Pattern[str]:
    """Finds such letters where they are a word: not in "Abel's", nor beside an escape such as \\u00e9."""
    return re.compile(rf"(?i)(?<![^\W_])(?<!\w['’-])(?<!\\){letters}(?![^\W_]|['’-]\w|\\u)")


_FOUR_LETTERS = whole_words(rf"[^\W\d_]{{{WORD_LENGTH}}}")


class Mention(NamedTuple):
    """A word in the file's text, with its line's text on each side."""

    line: int
    before: str
    text: str
    after: str
    in_comment: bool  # Between /* and */, or the like.


class LeftOut(NamedTuple):
    by_role: Mapping[str, list[Example]]  # Each word once, where it first stands.
    suspects: Mapping[str, Role]  # Those that stand alone, as entries do.

    @property
    def total(self) -> int:
        return sum(map(len, self.by_role.values()))


class Roles:
    """Says what a word was read as, given that it was not read as an entry."""

    def __init__(self, shape: Shape, title_lines: Collection[int], inside_entries: Collection[str]) -> None:
        self._shape = shape
        self._title_lines = title_lines
        self._inside_entries = inside_entries

    def of(self, mention: Mention) -> Role:
        stretches = (each.role for each in self._shape.stretches if mention.line in each.lines)
        role = next(stretches, self._shape.rest)
        if role == "sheet":
            return role
        if mention.line in self._title_lines:
            return "title"
        if (
            COMMENT.match(mention.before + mention.text)
            or END_COMMENT.search(mention.before)
            or mention.in_comment
        ):
            return "comment"
        if mention.text in self._inside_entries:
            return "entry"
        is_label = role == "text" and re.match(" [-–—] ", mention.after)
        return "key" if is_label or re.match(r"""["']?\s*[:=]""", mention.after) else role


def left_out_of(text: Document, roles: Roles, letters: Letters, seen: Collection[str]) -> LeftOut:
    """`seen` are the words that were entries, whether they were taken or set aside."""
    by_role: dict[str, list[Example]] = defaultdict(list)
    suspects: dict[str, Role] = {}
    looks: Counter[str] = Counter()  # A tag may be on every line, and a few looks at it are enough.

    def is_wanted(spelling: str) -> bool:
        entry = letters.folded(spelling)
        word = letters.word(entry)
        return word not in seen and looks[word] < MOST_EXAMPLES and not letters.fault(entry)

    for mention in mentions(text, _FOUR_LETTERS, is_wanted):
        word, role = letters.word(letters.folded(mention.text)), roles.of(mention)
        if not looks[word]:
            by_role[role].append(Example(mention.line, mention.text))
        looks[word] += 1
        if word not in TAGS | NAMES and _looks_like_an_entry(mention, role):
            suspects.setdefault(word, role)
    return LeftOut({role: by_role[role] for role in ROLES if role in by_role}, suspects)


def mentions(text: Document, pattern: re.Pattern[str], is_wanted: Callable[[str], bool]) -> Iterator[Mention]:
    for line, block in text.blocks_as_written(whole_lines=False):
        if not (wanted := set(filter(is_wanted, set(pattern.findall(block))))):
            continue
        counted_to = 0
        comments = [range(*found.span()) for found in BLOCK_COMMENT.finditer(block)]
        for found in pattern.finditer(block):
            if found[0] in wanted and is_wanted(found[0]):
                start, end = found.span()
                line += block.count("\n", counted_to, start)
                counted_to = start
                before = block[max(start - _CONTEXT, 0) : start].rpartition("\n")[2]
                after = block[end : end + _CONTEXT].partition("\n")[0]
                yield Mention(line, before, found[0], after, any(start in comment for comment in comments))


def _looks_like_an_entry(mention: Mention, role: Role) -> bool:
    """Is it alone between separators, or among nothing but four-letter words? One in a sentence is not."""
    if role in ("comment", "key", "code", "sheet"):
        return False
    if mention.before.endswith(("/", "~")) or re.match(r"/|\.\w", mention.after):
        return False  # It is part of an address, or struck out.
    if role in ("column", "field"):
        return not WORD.search(
            _BETWEEN_CELLS.split(mention.before)[-1] + _BETWEEN_CELLS.split(mention.after)[0]
        )
    line = mention.before + mention.text + mention.after
    cells = [words for cell in _BETWEEN_CELLS.split(line) if (words := WORD.findall(cell))]
    if role != "meaning" and sum(map(len, cells)) < thresholds.SEVERAL:
        return role == "text" and mention.text.islower()  # Otherwise it is a heading, or a phrase.
    if role == "title" and sounds_like_a_title(line):
        return False
    return all(len(words) == 1 or _is_a_row(words) for words in cells)


def _is_a_row(words: list[str]) -> bool:
    return (
        all(map(has_word_length, words))
        and LINKING_WORDS.isdisjoint(words)
        and len(set(map(case_of, words))) == 1
    )
