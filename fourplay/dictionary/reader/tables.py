"""Finding the header and the column of words, in a table of any kind: CSV, a sheet, Markdown or records."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from fourplay.dictionary import language_words as names
from fourplay.dictionary.language_words import HEADING, TAG, WORD_NAMES, is_known, mentions, name_of
from fourplay.dictionary.read_options import Ambiguous, Candidate
from fourplay.dictionary.reader.entries import EAST_ASIAN, WORD, Cleaner, definition, most, plain
from fourplay.dictionary.reader.files import Unreadable
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.text import quoted, series
from fourplay.words.alphabet import language_called

Row = Sequence[str]
Block = tuple[Sequence[int], Sequence[Row]]  # Rows, with the number of each.

SAMPLE = 400  # The lines or rows from which a shape is judged.
BATCH = 10_000  # The most rows that are worked on at once.
MOST_COLUMNS = 64  # Those further right are read only as part of a grid.

_NUMBER = re.compile(r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?")
_SIGN_OF_A_MEANING = re.compile(f"[{EAST_ASIAN};|]")  # A translation, or several values in one cell.
_NO_NUMBER = ("n/a", "na", "nan", "none", "null", "-", "?")


class Column(NamedTuple):
    at: int
    header: str
    label: str
    cells: Sequence[str]  # The filled ones of the sample.
    has_words: bool
    names_rows: bool  # As "Week 1" and "Week 2" do.
    variety: float  # The share of the cells that differ.
    candidate: Candidate  # It, as the answer to a question.


def is_plain_header(row: Row, share: float = 0.3, word_names: frozenset[str] = WORD_NAMES) -> bool:
    """Whether one cell names the words, and another something else that we know of."""
    cells = _filled(row)
    others = [cell for cell in cells if name_of(cell) not in word_names]
    return len(others) < len(cells) and any(map(is_known, others)) and most(map(is_known, cells), share)


def _cell(row: Row, at: int) -> str:
    return row[at] if 0 <= at < len(row) else ""


def _filled(row: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def columns_of(rows: Sequence[Row], header: Row = ()) -> list[Column]:
    columns = []
    for at in range(min(max(map(len, [header, *rows])), MOST_COLUMNS)):
        name, cells = plain(_cell(header, at)).strip(), _filled(_cell(row, at) for row in rows)
        label = f"column {at + 1} {quoted(name)}" if name else f"column {at + 1}"
        clean = Cleaner(cells)  # The first cell of a row may be "to bake" or "der Hund, -e".
        is_word = clean.is_word if at else clean.starts_with_a_word
        has_words = most(map(is_word, cells)) and not most(map(TAG.fullmatch, cells), 0.85)
        names_rows, variety = all(map(HEADING.fullmatch, cells)), len(set(cells)) / max(len(cells), 1)
        candidate = Candidate.of(at + 1, label, map(plain, cells))
        columns.append(Column(at, name, label, cells, has_words, names_rows, variety, candidate))
    return columns


def read_table(blocks: Iterable[Block], tally: Tally, header: Row | None = None, alone: bool = True) -> str:
    """Give the words to the tally, and say where they stood. Unless `alone` in its file, it may have none."""
    blocks = iter(blocks)
    numbers, rows = next(blocks)
    if header is None and _lies_sideways(filled := list(islice(filter(_filled, rows), 6))):
        rows = list(zip_longest(*filled, fillvalue=""))
        numbers = [numbers[0]] * len(rows)
    start, header = top_of(rows) if header is None else (0, header)
    for number, row in zip(numbers, rows[:start], strict=False):
        if _filled(row):
            tally.skip(number, "\t".join(row).strip())
    sample = list(islice(filter(_filled, rows[start:]), SAMPLE))
    columns = columns_of(sample, header)
    chosen = _word_columns(columns, tally, alone)
    cleaners = {column.at: Cleaner(column.cells, language=tally.options.language) for column in chosen}
    offsets = [each.at - chosen[0].at for each in _meaning_columns(columns, chosen)] if chosen else []
    # No word is the meaning of another.
    offsets = [by for by in offsets if not any(at + by in cleaners for at in cleaners)]
    takes_all = len(chosen) > 2 and not header and not tally.options.column
    firsts = ((numbers[at : at + BATCH], rows[at : at + BATCH]) for at in range(start, len(rows), BATCH))
    for lines, block in chain(firsts, blocks):
        if header and header in block:  # Repeated on each page, or where two files were joined.
            block = [() if row == header else row for row in block]
        tally.other("line", lines, map("\t".join, block))
        if takes_all:
            tally.add_texts(lines, list(map("\t".join, block)), Cleaner(chosen[1].cells, "words"))
            continue
        for at, cleaner in cleaners.items():
            cells = [row[at] if at < len(row) else "" for row in block]
            if at == chosen[0].at and "" in cells:  # A bare word among numbered ones has no separator.
                cells = [row[0] if len(row) == 1 else cell for row, cell in zip(block, cells, strict=True)]
            tally.add_texts(lines, cells, cleaner, partial(_meaning, block, [at + by for by in offsets]))
        for at in (column.at for column in columns if column not in chosen):
            role = "meaning" if any(at - by in cleaners for by in offsets) else "column"
            tally.other(role, lines, (_cell(row, at) for row in block))
    if chosen and not takes_all:
        others = [it.candidate for it in columns if it.has_words and it not in chosen]
        tally.guessed(f"The words come from {series(it.label for it in chosen)}.", "column", others)
        tally.column = ",".join(column.header or str(column.at + 1) for column in chosen)
    return "every column" if takes_all else series(column.label for column in chosen)


def _lies_sideways(rows: Sequence[Row]) -> bool:
    """Whether there are a few long rows, with Word and Meaning down the side."""
    side = [_filled(row)[0] for row in rows]
    return len(rows) < 6 and is_plain_header(side, 0.9) and not is_plain_header(rows[0]) and len(rows[0]) > 3


def _meaning(rows: Sequence[Row], columns: Sequence[int], row: int) -> str:
    """The first of these cells that is filled."""
    return next(iter(_filled(_cell(rows[row], at) for at in columns)), "")


def top_of(rows: Sequence[Row]) -> tuple[int, Row]:
    """How many rows are titles, details or the header, and the header if there is one."""
    places = list(islice((at for at, row in enumerate(rows) if _filled(row)), 50))
    for count, at in enumerate(places[1:10], 1):  # A header beyond doubt may have anything above it.
        cells, above = _filled(rows[at]), [_filled(rows[other]) for other in places[:count]]
        stands_apart = not _filled(rows[at - 1]) or all(len(row) < len(cells) for row in above)
        if is_plain_header(cells) and stands_apart and cells not in above:
            return at + 1, rows[at]
    for count, at in enumerate(places[:25], 1):
        cells, below = _filled(rows[at]), [rows[other] for other in places[count:]]
        if len(cells) == 1 and most(len(_filled(row)) > 1 for row in below):
            is_title = name_of(cells[0]) in WORD_NAMES or not Cleaner([]).is_word(cells[0])
        elif names.DETAIL.match(cells[0]):
            is_title = not most(":" in _cell(row, 0) for row in below)
        elif _is_header(rows[at], below):
            return at + 1, rows[at]
        else:  # Details such as "Date,2026-01-05" have an empty row below them. DATE and its count do not.
            is_name = name_of(cells[0]) in names.DETAIL_NAMES and not cells[0].islower()
            ends_soon = not all(map(_filled, rows[at : min(at + 6, places[-1])]))
            is_title = (is_name or cells[0].endswith(":")) and ends_soon and not _NUMBER.fullmatch(cells[-1])
        if not is_title:
            return at, ()
    return 0, ()


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has names that we know, or is of another kind than the rows below it."""
    cells = _filled(row)
    if any(map(_NUMBER.fullmatch, cells)):
        return False
    if most(map(is_known, cells)) or all(map(HEADING.fullmatch, cells)):
        return True
    columns = [column for column in columns_of(below, row) if column.header and column.cells]
    is_grid = len(columns) > 2 and all(column.has_words for column in columns)  # WORD may be one more.
    names_words = any(
        name_of(it) in WORD_NAMES or (it[0].isupper() and mentions(it, WORD_NAMES)) for it in cells
    )
    if not is_grid and names_words and max(len(cell.split()) for cell in cells) < 4:
        return True
    if any(each.has_words and each.header.istitle() and not each.cells[0].istitle() for each in columns):
        return all(cell[0].isupper() for cell in filter(WORD.match, cells))
    above_numbers = [column.header.lower() for column in columns if all(map(_NUMBER.fullmatch, column.cells))]
    above_others = [each.header for each in columns if not (each.has_words or each.names_rows)]
    return any(map(is_known, above_others)) or any(name not in _NO_NUMBER for name in above_numbers)


def _word_columns(columns: Sequence[Column], tally: Tally, alone: bool) -> list[Column]:
    """Those that the user names, else those that a header names, else the only ones that hold words."""
    if request := tally.options.column:
        chosen = named(request, [column.header for column in columns])
        if not chosen and alone:
            choose = Remedy(f"It has {series(column.label for column in columns[:12])}")
            raise Unreadable(f"it has no column {quoted(request)}", choose)
        return [columns[at] for at in chosen]
    columns, language = [column for column in columns if column.cells], tally.options.language
    wordy = _wordy(columns)
    unknown = [column for column in wordy if not mentions(column.header, names.OTHER_NAMES)]
    headed = (  # From the surest header to the least sure: Spanish, Word, Term, Spelling word.
        [each for each in columns if language and language_called(each.header) == language]
        or [each for each in columns if name_of(each.header) in WORD_NAMES]
        or [each for each in wordy if name_of(each.header) in (*names.LIKELY_NAMES, "front")][:1]
        or [each for each in unknown if mentions(each.header, WORD_NAMES)]
    )
    rivals = [column for column in wordy if column not in headed and not is_known(column.header)]
    if headed and rivals:
        tally.left_out(f"in {rivals[0].label}", ",".join(str(it.at + 1) for it in (*headed, rivals[0])))
    if headed or len(wordy) == 1 or (wordy and _is_grid(columns, wordy)):
        return headed or wordy
    choices = wordy or [column for column in columns if alone and any(map(WORD.search, column.cells))]
    if not choices and any(most(map(str.isalpha, column.cells), 0.3) for column in columns):
        tally.left_out("in a table that has no column of them", ",".join(str(it.at + 1) for it in columns))
    if not choices or len(columns) == 1 or (len(choices) == 1 and choices[0].has_words):
        return choices
    raise Ambiguous(tally.source, "Which column holds the words?", "column", [it.candidate for it in choices])


def _wordy(columns: Sequence[Column]) -> list[Column]:
    """Those of words, but for meanings, topics, which repeat, and stray notes."""
    found = [column for column in columns if column.has_words]
    found = [it for it in found if name_of(it.header) not in names.OTHER_NAMES or HEADING.match(it.header)]
    found = [each for each in found if not most(map(_SIGN_OF_A_MEANING.search, each.cells))] or found
    variety = max((column.variety for column in found if _is_full(column, found)), default=0)
    return [each for each in found if each.variety > 0.6 * variety and (each.header or _is_full(each, found))]


def _is_grid(columns: Sequence[Column], wordy: Sequence[Column]) -> bool:
    """Whether the columns only lay out one list, perhaps under headings such as "Week 1"."""
    if any(column.header for column in columns):
        return all(HEADING.fullmatch(column.header) for column in wordy)
    if len(wordy) == 2 and any(len(each.cells) > 1 and not each.cells[0][0].isdigit() for each in wordy):
        return False  # They may be a word and its translation.
    if len(wordy) == 3 and len({len(column.cells) for column in wordy}) == 1:  # Or two translations.
        down = [cell.lower() for column in wordy for cell in column.cells]
        across = [cell.lower() for row in zip(*(each.cells for each in wordy), strict=True) for cell in row]
        if sorted(down) not in (down, across) and not most((len(word) == len(down[0]) for word in down), 0.8):
            return False
    others = (column for column in columns if column not in wordy and _is_full(column, wordy))
    return not any(WORD.search(cell) for each in others if not each.names_rows for cell in each.cells)


def _is_full(column: Column, others: Sequence[Column]) -> bool:
    return 5 * len(column.cells) > max(len(other.cells) for other in others)


def _meaning_columns(columns: Sequence[Column], chosen: Sequence[Column]) -> list[Column]:
    """That of the meanings, and then that of the example sentences, as far as the table has them."""
    others = [column for column in columns if column not in chosen and most(map(WORD.search, column.cells))]
    found = [column for column in others if mentions(column.header, names.MEANING_NAMES)]
    found += [column for column in others if language_called(column.header)]
    varied = [column for column in others if column.variety > 0.5]
    found += [each for each in varied if not each.header and most(" " in definition(it) for it in each.cells)]
    if len(varied) == 1 and (len(others) == 1 or not varied[0].header):  # Any others repeat, as tags do.
        unknown = [each for each in varied if not is_known(each.header)]
        found += [each for each in unknown if not mentions(each.header, WORD_NAMES | names.OTHER_NAMES)]
    return found[:1] + [column for column in others if mentions(column.header, names.EXAMPLE_NAMES)][:1]


def named(request: str, labels: Sequence[str]) -> list[int]:
    """The places that "Word", "2" or "1,3" asks for, or none if one of them is not there."""
    places = {str(at + 1): at for at in range(len(labels))}
    places |= {name.strip().lower(): at for at, name in enumerate(labels)}
    request = request.strip().lower()
    wanted = [request] if request in places else [part.strip() for part in request.split(",")]
    return [places[part] for part in dict.fromkeys(wanted)] if places.keys() >= set(wanted) else []
