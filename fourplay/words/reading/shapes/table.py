"""CSV, TSV and their relations: any separator, title rows, and the words in any column."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from fourplay.text import quoted, series
from fourplay.words.reading.document import Document
from fourplay.words.reading.evidence import case_of, is_word, usual_case
from fourplay.words.reading.parts import columns
from fourplay.words.reading.parts.columns import Column
from fourplay.words.reading.parts.entries import entries_in, entry_in
from fourplay.words.reading.parts.rows import Rows, blocks_of_rows
from fourplay.words.reading.parts.tables import USUAL_SEPARATORS, Table
from fourplay.words.reading.shape import Batch, Shape, Source


def read(source: Source, table: Table) -> Shape:
    if request := source.overrides.column:
        chosen = columns.asked_for(table.columns, request, "column")
    elif not (chosen := columns.named(table.columns)):
        chosen = columns.likeliest(table.columns)
        if len(chosen) != 1:
            raise columns.unsettled(chosen, table.columns, "column")
    if table.separator in USUAL_SEPARATORS:
        between = USUAL_SEPARATORS[table.separator]
    else:
        between = "spaces" if table.separator.isspace() else quoted(table.separator)
    meanings = columns.meanings_for(chosen, table.columns)
    return Shape(
        "tsv" if table.separator == "\t" else "csv",
        f"a table with {between}, column {series(column.label for column in chosen)}",
        _batches(source.document, table, chosen, meanings),
        "column",
        [(number, source.document.sample[number - 1]) for number, _ in table.titles],
        ",".join(column.name or str(column.number) for column in chosen),
        other_columns=columns.with_other_lists(chosen, table.columns),
    )


def read_crossword(source: Source, table: Table) -> Shape:
    return read(source, table)._replace(
        format="crossword", description="a crossword list", capitals="mean nothing"
    )


def _batches(
    document: Document, table: Table, chosen: Sequence[Column], meanings: Column | None
) -> Iterator[Batch]:
    last_title = table.titles[-1][0] if table.titles else 0
    header = [cell.strip() for cell in table.titles[-1][1]] if table.has_header else None
    cases = [usual_case(column.entries) for column in chosen]
    for lines, rows in blocks_of_rows(document, table.separator):
        titles = bisect_right(lines, last_title)
        for column, case in zip(chosen, cases, strict=True):
            place = column.number - 1
            try:
                entries = entries_in(rows.column(place))
            except IndexError:
                each_row = map(rows.row, range(len(lines)))
                entries = [_entry(cells, place, case, only_column=len(chosen) == 1) for cells in each_row]
            entries[:titles] = [""] * titles
            # Tables that were joined end to end repeat their header.
            if header and place < len(header) and header[place] in entries:
                for index in range(len(entries)):
                    if [cell.strip() for cell in rows.row(index)] == header:
                        entries[index] = ""
            yield Batch(entries, lines, partial(_cell, rows, meanings.number - 1) if meanings else None)


def _entry(cells: Sequence[str], place: int, case: str | None, *, only_column: bool) -> str:
    """The row may be too short. A word alone there, written as the others are, only lacks its number."""
    if place < len(cells):
        return entry_in(cells[place])
    text = " ".join(cells).strip()
    if not only_column or not any(map(str.isalpha, text)):
        return ""
    if len(cells) == 1 and is_word(entry := entry_in(text)) and case_of(entry) == case:
        return entry
    return f"{text} (short row)"  # This is reported, and cannot be taken for a word.


def _cell(rows: Rows, place: int, index: int) -> str:
    cells = rows.row(index)
    return cells[place] if place < len(cells) else ""
