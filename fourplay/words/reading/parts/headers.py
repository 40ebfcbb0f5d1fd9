"""Where a table's rows begin: below its title, export details, header and units."""

import re
from collections.abc import Sequence

from fourplay.words.reading import thresholds
from fourplay.words.reading.evidence import (
    case_of,
    commonest,
    in_order,
    is_varied,
    is_word,
    lower_half,
    most,
    nearly_all,
    some,
    usual_case,
    usually,
)
from fourplay.words.reading.parts.columns import MOST_COLUMNS
from fourplay.words.reading.parts.entries import entry_in
from fourplay.words.reading.parts.rows import Row
from fourplay.words.reading.vocabulary import NAMES, OTHER_NAMES, TAGS, WORD_NAMES, name_key

_NUMBER = re.compile(r"[-+$]?[\d.][\d.,' ]*(?:[eE][-+]?\d+)?%?")
_DATE = re.compile(r"\d{1,4}[-/]\d\d?[-/]\d{1,4}|\d:\d\d")
_NO_NUMBER = re.compile(r"(?i)|n/?a|nan|-?inf(inity)?|null|none|unknown|[-?–]+|#[a-z/0]+[!?]?|.*\d.*")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip()))


def top_of(rows: Sequence[Row]) -> tuple[int, Sequence[str]]:
    """How many rows come before the first entry, and the names of the columns if one of them gives those."""
    table = [[cell.strip() for cell in cells[:MOST_COLUMNS]] for _, cells in rows]
    body = _Body(lower_half(table))
    # Export details end at a blank line.
    top = [line for line, _ in rows[: thresholds.MOST_HEADER_ROWS]]
    blank = next((index for index in range(1, len(top)) if top[index] > top[index - 1] + 1), 0)
    start = 0
    names: Sequence[str] = ()
    for index, cells in enumerate(table[: thresholds.MOST_HEADER_ROWS]):
        below = table[index + 1 :]
        like_entries = [body.is_like(row) for row in table[start:index]]
        if sum(like_entries) > 1 and most(like_entries):
            break
        if _says_word(cells) and body.is_named_by(cells, below, expected=index == start):
            # The first such row wins, unless it was a title: a second gives units, or is an entry.
            if not _says_word(names) or sum(map(bool, names)) == 1:
                start, names = index + 1, cells
        elif index == start and below:
            if body.is_header(cells, below):
                start, names = index + 1, names if _says_word(names) else cells
            elif not names and body.is_title(cells, above_a_blank=index < blank):
                start += 1
    return start, names


def _says_word(cells: Sequence[str]) -> bool:
    return not WORD_NAMES.isdisjoint(map(name_key, cells))


def _known(cells: Sequence[str]) -> list[bool]:
    """For each cell with letters, whether it is a usual name for a column."""
    return [name_key(cell) in NAMES for cell in cells if name_key(cell)]


class _Body:
    """What the rows lower down are like."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.width = commonest(map(len, rows), 0)
        self.filled = commonest((sum(map(bool, row)) for row in rows), 0)
        columns = [
            [row[place] for row in rows if place < len(row) and row[place]] for place in range(self.width)
        ]
        self.numbers = [place for place, cells in enumerate(columns) if usually(map(is_number, cells))]
        entries = [list(map(entry_in, cells)) for cells in columns]
        # The columns of words, and the case of each if it keeps to one.
        self.cases = {
            place: usual_case(found) for place, found in enumerate(entries) if usually(map(is_word, found))
        }
        self.grid = self.width >= thresholds.SEVERAL and all(
            place in self.cases and is_varied(found) for place, found in enumerate(entries) if found
        )

    def is_like(self, cells: Sequence[str]) -> bool:
        return (
            len(cells) == self.width
            and all(is_number(cells[place]) for place in self.numbers)
            and all(is_word(cells[place]) and not self._is_odd(cells, place) for place in self.cases)
        )

    def is_named_by(self, cells: Sequence[str], below: Sequence[Sequence[str]], *, expected: bool) -> bool:
        """A row with "word" in it may be the header, or an entry such as "word,a unit of speech"."""
        if any(is_number(cell) or cell.lower() in TAGS - OTHER_NAMES for cell in cells):
            # Yet columns may be named for years or for parts of speech.
            return expected and any(cells[place].isalpha() for place in self.numbers if place < len(cells))
        if (
            sum(map(bool, cells)) == 1
            and self.filled > 1
            and (self.filled >= thresholds.SEVERAL or len(cells) == 1)
        ):
            return False
        if not below or (self.grid and not any(self._is_odd(cells, place) for place in self.cases)):
            return usually(_known(cells))
        if some(_known(cells)) and sum(_known(cells)) > 1:
            return True
        terse = all(
            cell.count(" ") < thresholds.SEVERAL and not cell.startswith(("a ", "an ", "to "))
            for cell in cells
        )
        return expected and terse and not self.is_listed(cells, below)

    def is_header(self, cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
        """It has the usual names, text above the numbers, or capitals above every column of words."""
        if len(cells) < min(self.width, 2) or any(map(is_number, cells)):
            return False
        if sum(map(bool, cells)) > 1 and nearly_all(_known(cells)) and not self.is_listed(cells, below):
            return True
        if len(cells) < self.width:
            return False
        if any(not _NO_NUMBER.fullmatch(cells[place]) for place in self.numbers):
            return not self.is_listed(cells, below) or any(name_key(cell) in OTHER_NAMES for cell in cells)
        others = [cell for place, cell in enumerate(cells) if place not in self.cases]
        if any(name_key(cell) in OTHER_NAMES for cell in others) and not self.is_listed(cells, below):
            return True
        # One column is weak evidence, so a word that is in order there stays an entry.
        capitals = list(self.cases.values()) == ["upper"] and not self.numbers
        capitals = capitals and all(cell[:1].isupper() for cell in cells)
        sure = len(self.cases) > 1 or (capitals and not self.is_listed([*map(str.upper, cells)], below))
        return sure and all(self._is_odd(cells, place) for place in self.cases)

    def is_title(self, cells: Sequence[str], *, above_a_blank: bool) -> bool:
        if (
            len(cells) == 1
            and is_word(cells[0])
            and list(self.cases.values()) == ["lower"]
            and cells[0].islower()
        ):
            return False  # An entry without its number.
        words = [entry_in(cells[place]) if place < len(cells) else "" for place in self.cases]
        short = sum(map(bool, cells)) < self.filled
        if self.cases and not any(map(is_word, words)):
            return short or above_a_blank or len(cells) != self.width
        if any(_DATE.search(cells[place]) for place in self.numbers if place < len(cells)):
            return True
        odd = [self._is_odd(cells, place) for place in self.cases if place < len(cells)]
        unlike = short or len(cells) != self.width
        return (any(odd) and (unlike or above_a_blank)) or (
            above_a_blank and unlike and bool(self.numbers) and cells[0].istitle()
        )

    def is_listed(self, cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
        """Does the row's word come where alphabetical order would put it?"""
        for place in self.cases:
            words = [row[place].lower() for row in below if place < len(row)]
            if place < len(cells) and is_word(cells[place]) and in_order(words):
                return cells[place].lower() <= min(words[: thresholds.PROOF]) and not self._is_odd(
                    cells, place
                )
        return False

    def _is_odd(self, cells: Sequence[str], place: int) -> bool:
        filled = place < len(cells) and bool(cells[place])
        return filled and self.cases[place] not in (None, case_of(entry_in(cells[place])))
