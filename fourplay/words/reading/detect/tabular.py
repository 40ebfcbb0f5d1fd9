"""Whether text is a table, and of what kind. Commas and spaces also turn up in definitions, which are not."""

import re
from collections.abc import Sequence

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import (
    case_of,
    in_order,
    is_one_list,
    is_varied,
    is_word,
    most,
    nearly_all,
    usually,
)
from fourplay.words.reading.parts.columns import likeliest, named
from fourplay.words.reading.parts.entries import entries_in
from fourplay.words.reading.parts.headers import is_number
from fourplay.words.reading.parts.sample import Line
from fourplay.words.reading.parts.tables import USUAL_SEPARATORS, Table, possible_separators, table_of
from fourplay.words.reading.vocabulary import TAGS, WORD_NAMES, name_key, sounds_like_a_title


def convincing_table(document: Document, lines: Sequence[Line]) -> Table | None:
    separators = possible_separators(lines)
    top = " ".join(line.text for line in lines[: thresholds.MOST_HEADER_ROWS]).lower().split()
    if " " in separators and _start_with_entries(lines) and WORD_NAMES.isdisjoint(map(name_key, top)):
        separators.remove(" ")  # It could not convince, and cutting definitions at every space is slow.
    tables = [table_of(document, lines, separator) for separator in separators]
    return max((table for table in tables if _is_convincing(table, lines)), key=Table.merit, default=None)


def best_table(document: Document, lines: Sequence[Line]) -> Table:
    """For a user who says that it is a table. There is always one, if only of a single column."""
    separators = possible_separators(lines) or [","]
    return max((table_of(document, lines, separator) for separator in separators), key=Table.merit)


def _is_convincing(table: Table, lines: Sequence[Line]) -> bool:
    if table.has_header and len(header := table.titles[-1][1]) > 1 and named(table.columns):
        if table.separator != " ":
            return True
        return _is_rectangular(table, len(header)) and not sounds_like_a_title(" ".join(header))
    if len(table.body) < 2 or not most(len(cells) > 1 for _, cells in table.body):
        return False
    if not table.has_header and not any(column.entries for column in table.columns[1:]):
        return False
    first = next((column for column in table.columns if column.entries), table.columns[0])
    body = [line for line in lines if line.number >= table.body[0][0]]
    starts = [line.first_word for line in body]
    starts_are_entries = _start_with_entries(body)
    wordy = likeliest(table.columns)
    if table.separator not in USUAL_SEPARATORS:
        if not wordy or not _is_rectangular(table, table.width):
            return False
        pairs = len(wordy) == len(table.columns) == 2 and table.separator not in ("  ", " ", ":", "=")
        return pairs or (not starts_are_entries and not first.variety())
    if first.variety() or not starts_are_entries:
        return bool(wordy) or table.has_header or table.separator == "\t"
    if wordy and usually(map(is_number, first.entries)):
        return True
    # The lines start with a word and go on. Only a whole column of words outweighs that.
    whole = len(wordy) == 1 and wordy[0].variety() > thresholds.NEARLY_ALL * len(table.body)
    return whole and not in_order(starts) and case_of(starts[0]) != "upper"


def _start_with_entries(lines: Sequence[Line]) -> bool:
    starts = [line.first_word for line in lines]
    are_tags = usually(start.lower() in TAGS for start in starts)
    return usually(map(is_word, starts)) and is_varied(starts) and not are_tags


def _is_rectangular(table: Table, width: int) -> bool:
    return not table.body or usually(len(cells) == width for _, cells in table.body)


def is_a_grid_of_words(table: Table) -> bool:
    """Is it one list, laid out in several columns?"""
    if table.has_header or len(likeliest(table.columns)) < 2:
        return False
    rows = [[entry for entry in entries_in(cells) if is_word(entry)] for _, cells in table.body]
    if is_one_list(rows):
        return True
    filled = [column for column in table.columns if column.entries]
    if len(filled) < thresholds.SEVERAL or not all(most(map(is_word, column.entries)) for column in filled):
        return False
    ragged = len({len(row) for row in rows}) > 1
    return ragged or not in_order(filled[0].entries)


def is_a_crossword_list(table: Table) -> bool:
    """ENTRY;SCORE, perhaps with a clue. Counts are told from scores by their size."""
    if table.separator != ";" or table.has_header or table.width > len(("entry", "score", "clue")):
        return False
    for column in table.columns[:2]:
        numbers = [re.fullmatch(r"-?[0-9]{1,15}", entry) for entry in column.entries]
        if nearly_all(numbers):
            scores = [int(number[0]) for number in numbers if number]
            ranked = scores == sorted(scores, reverse=True)
            return max(scores) <= (thresholds.HIGHEST_RANKED_SCORE if ranked else thresholds.HIGHEST_SCORE)
    return False
