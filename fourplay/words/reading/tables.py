"""CSV, TSV and their relations: any separator, title rows, and the words in any column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fourplay.text import quoted, series
from fourplay.words.reading import columns as choose
from fourplay.words.reading.clues import (
    LABELS,
    case_of,
    commonest,
    in_order,
    is_one_list,
    is_word,
    share,
    sounds_like_a_title,
)
from fourplay.words.reading.columns import Column
from fourplay.words.reading.document import SAMPLE_LINES, Document
from fourplay.words.reading.entries import entry_in
from fourplay.words.reading.flow import many_a_line
from fourplay.words.reading.headers import is_number, top_of
from fourplay.words.reading.lines import Line
from fourplay.words.reading.rows import SPACES, Row, rows_of
from fourplay.words.reading.shape import Shape, batched

MOST_COLUMNS = 200
_USUAL = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}


class Table(NamedTuple):
    """The sample, as one separator cuts it."""

    separator: str
    titles: Sequence[Row]  # With the header, if there is one.
    body: Sequence[Row]
    columns: Sequence[Column]

    @property
    def has_header(self) -> bool:
        return any(column.name for column in self.columns)

    def merit(self) -> tuple[bool, bool, int]:
        variety = max((column.variety() for column in self.columns), default=0)
        return bool(choose.named(self.columns)), self.separator in _USUAL, variety


def table_in(document: Document, lines: Sequence[Line], *, insist: bool = False) -> Table | None:
    """The best reading of the sample as a table. With `insist` there is one, if only of a single column."""
    tables = [_cut(document, separator) for separator in _separators(lines)]
    tables = [table for table in tables if insist or _is_convincing(table, lines)]
    if not tables:
        return _cut(document, ",") if insist else None
    return max(tables, key=Table.merit)


def table_shape(
    document: Document, lines: Sequence[Line], table: Table, column: str | None, format: str
) -> Shape:
    if column:
        chosen = choose.asked_for(table.columns, column, "column")
    elif not (chosen := choose.named(table.columns)):
        chosen = choose.likeliest(table.columns)
        if len(chosen) > 1 and not format and _is_a_grid_of_words(table):
            return many_a_line(document, lines)
        if len(chosen) != 1:
            raise choose.unsettled(chosen, table.columns, "column")
    places = [column.number - 1 for column in chosen]
    start = table.titles[-1][0] if table.titles else 0
    header = table.titles[-1][1] if table.has_header else None

    def entries() -> Iterator[tuple[int, str]]:
        for number, cells in rows_of(document.lines(), table.separator):
            # Tables that were joined end to end repeat their header.
            if number > start and cells != header:
                for place in places:
                    yield number, entry_in(cells[place]) if place < len(cells) else _stray(cells, places)

    titles = [(number, document.sample[number - 1]) for number, _ in table.titles]
    label = ",".join(column.name or str(column.number) for column in chosen)
    if format == "crossword" or (not format and _is_crossword(table)):
        return Shape("crossword", "a crossword list", batched(entries()), titles, label, ignores_case=True)
    between = _USUAL.get(table.separator) or (
        "spaces" if table.separator.isspace() else quoted(table.separator)
    )
    description = f"a table with {between}, column {series(column.label for column in chosen)}"
    return Shape("tsv" if table.separator == "\t" else "csv", description, batched(entries()), titles, label)


def _stray(cells: Sequence[str], places: Sequence[int]) -> str:
    """A row too short to have the column is reported, in a form that cannot be taken for a word."""
    text = " ".join(cells).strip()
    return f"{text} (short row)" if len(places) == 1 and any(map(str.isalpha, text)) else ""


def _separators(lines: Sequence[Line]) -> list[str]:
    """The characters that most lines have, the usual ones first."""
    texts = [line.text[:2000] for line in lines[:100]]
    counts = Counter(char for text in texts for char in set(text) if not char.isalnum())
    found = [
        char for char, count in counts.items() if 2 * count > len(texts) and char not in "\"'’()[]{}.-_*<>"
    ]
    found.sort(key=lambda char: [*_USUAL, char].index(char) + 10 * (char == " "))
    return [*found[:5], *[SPACES] * (share(SPACES in text.strip() for text in texts) > 0.5)]


def _cut(document: Document, separator: str) -> Table:
    cut = rows_of(enumerate(document.sample, 1), separator)
    filled = ((number, cells) for number, cells in cut if any(map(str.isalnum, "".join(cells))))
    rows = list(islice(filled, SAMPLE_LINES))
    start, names = top_of(rows)
    body = rows[start:]
    width = min(max((len(cells) for _, cells in body), default=len(names)), MOST_COLUMNS)
    columns = []
    for place in range(max(width, min(len(names), MOST_COLUMNS))):
        entries = (entry_in(cells[place]) for _, cells in body if place < len(cells))
        name = names[place].strip() if place < len(names) else ""
        columns.append(Column(place + 1, name, list(filter(None, entries))))
    return Table(separator, rows[:start], body, columns)


def _is_convincing(table: Table, lines: Sequence[Line]) -> bool:
    """Commas and spaces also turn up in definitions, which are not tables."""
    if table.has_header and len(table.titles[-1][1]) > 1 and choose.named(table.columns):
        header = table.titles[-1][1]
        titled = sounds_like_a_title(" ".join(header))
        return table.separator != " " or (_is_rectangular(table, len(header)) and not titled)
    if len(table.body) < 2 or share(len(cells) > 1 for _, cells in table.body) < 0.6:
        return False
    first = next((column for column in table.columns if column.entries), table.columns[0])
    if not table.has_header and not any(column.entries for column in table.columns[1:]):
        return False
    starts = [line.parts.head.partition(" ")[0] for line in lines if line.number >= table.body[0][0]]
    starts_are_entries = (
        share(map(is_word, starts)) > 0.7
        and len(set(starts)) > 0.7 * len(starts)
        and share(start.lower() in LABELS for start in starts) < 0.7
    )
    likeliest = choose.likeliest(table.columns)
    if table.separator not in _USUAL:
        wordy = bool(likeliest) and _is_rectangular(table, len(table.body[-1][1]))
        rivals = len(likeliest) == len(table.columns) == 2 and table.separator not in "  :="
        return wordy and (rivals or (not starts_are_entries and not first.variety()))
    if first.variety() or not starts_are_entries:
        return bool(likeliest) or table.has_header or table.separator == "\t"
    # The lines start with a word and go on. Only a whole column of words outweighs that.
    whole = len(likeliest) == 1 and likeliest[0].variety() > 0.8 * len(table.body)
    numbers = share(map(is_number, first.entries)) > 0.7
    return bool(numbers and likeliest) or (whole and not in_order(starts) and case_of(starts[0]) != "upper")


def _is_rectangular(table: Table, width: int) -> bool:
    return not table.body or share(len(cells) == width for _, cells in table.body) > 0.8


def _is_a_grid_of_words(table: Table) -> bool:
    rows = [[entry for cell in cells if is_word(entry := entry_in(cell))] for _, cells in table.body]
    if table.has_header:
        return False
    if is_one_list(rows):
        return True
    filled = [column for column in table.columns if column.entries]
    ragged = len({len(row) for row in rows}) > 1
    all_words = all(share(map(is_word, column.entries)) > 0.5 for column in filled)
    return all_words and len(filled) > 2 and (ragged or not in_order(filled[0].entries))


def _is_crossword(table: Table) -> bool:
    """ENTRY;SCORE. Counts are told from scores by their size."""
    if table.separator != ";" or table.has_header or commonest((len(row) for _, row in table.body), 0) > 3:
        return False
    for column in table.columns[:2]:
        scores = [int(entry) for entry in column.entries if re.fullmatch(r"-?[0-9]{1,15}", entry)]
        if len(scores) > 0.8 * len(table.body):
            return max(scores) <= (100 if scores == sorted(scores, reverse=True) else 1000)
    return False
