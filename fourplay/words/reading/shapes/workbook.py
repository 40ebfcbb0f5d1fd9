"""Excel and OpenDocument workbooks. A sheet is written out as tab-separated text, and read as such."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import IO, NamedTuple

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from fourplay.text import fold, quoted, series
from fourplay.words.reading import packing, thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.evidence import has_word_length, most
from fourplay.words.reading.parts.sections import as_row
from fourplay.words.reading.shape import Shape, Source, Stretch, moved_down

_TRUE = "\0true"  # No cell can hold this.


class Sheet(NamedTuple):
    number: int
    name: str
    hidden: bool
    rows: Sequence[str]

    @property
    def label(self) -> str:
        return f"{self.number} ({quoted(self.name)})"


def read(source: Source, format: str) -> Shape:
    sheets = list(_sheets(source.file))
    chosen = (
        _asked_for(sheets, source.overrides.sheet) if source.overrides.sheet else _with_words(source, sheets)
    )
    shapes: list[Shape] = []
    stretches: list[Stretch] = []
    rows: list[str] = []
    for sheet in [*chosen, *(sheet for sheet in sheets if sheet not in chosen)]:
        above = len(rows)
        rows += sheet.rows
        if sheet in chosen:
            shape = _read_sheet(source, sheet)
            skipped = [(line + above, text) for line, text in shape.skipped]
            shapes.append(shape._replace(batches=moved_down(shape.batches, above), skipped=skipped))
        role = shapes[-1].rest if sheet in chosen else "sheet"
        stretches.append(
            Stretch(range(above + 1, len(rows) + 1), role, sheet.name if len(sheets) > 1 else "")
        )
    names = series(quoted(sheet.name) for sheet in chosen)
    return shapes[0]._replace(
        format=format,
        description=f"a workbook, sheet {names}: {shapes[0].description.replace(' with tabs', '')}",
        batches=chain.from_iterable(shape.batches for shape in shapes),
        skipped=[line for shape in shapes for line in shape.skipped],
        unit="row",
        text=Document.of_text("\n".join(rows)),
        stretches=stretches,
    )


def _read_sheet(source: Source, sheet: Sheet) -> Shape:
    rows = sheet.rows
    if not source.overrides.column and not any("\t" in row.strip("\t") for row in rows):
        rows = [row.strip("\t") for row in rows]  # One column, wherever it stands.
    return source.read_part("\n".join(rows), source.overrides.format, source.overrides.column)


def _asked_for(sheets: Sequence[Sheet], request: str) -> list[Sheet]:
    """By name or by number from 1, and several with commas between."""
    by_name = {str(sheet.number): sheet for sheet in sheets} | {
        fold(sheet.name.strip()): sheet for sheet in sheets
    }
    wanted = [fold(request.strip())]
    if wanted[0] not in by_name:
        wanted = [part.strip() for part in wanted[0].split(",")]
    if not by_name.keys() >= set(wanted):
        raise Unreadable(f"it has no sheet {quoted(request)}. Give --sheet one of these: {_menu(sheets)}.")
    return [by_name[name] for name in dict.fromkeys(wanted)]


def _with_words(source: Source, sheets: Sequence[Sheet]) -> list[Sheet]:
    filled = [sheet for sheet in sheets if any(sheet.rows)]
    filled = [sheet for sheet in filled if not sheet.hidden] or filled
    if not filled:
        raise Unreadable(
            "the workbook is empty. Check that it is the right file, and that it was saved whole."
        )
    wordy = [sheet for sheet in filled if len(filled) == 1 or _has_words(source, sheet)]
    if len(wordy) > 1:
        numbers = ",".join(str(sheet.number) for sheet in wordy)
        raise Unreadable(
            f"it is ambiguous which sheet holds the words: {_menu(wordy)}. "
            f"Choose with --sheet {wordy[0].number}, or take them all with --sheet {numbers}."
        )
    return wordy or filled[:1]


def _has_words(source: Source, sheet: Sheet) -> bool:
    """A sheet of notes or scores is no rival to the list."""
    try:
        return any(any(map(has_word_length, batch.entries)) for batch in _read_sheet(source, sheet).batches)
    except Unreadable:
        return any(has_word_length(cell) for row in sheet.rows[1:] for cell in row.split("\t"))


def _menu(sheets: Sequence[Sheet]) -> str:
    return series((sheet.label for sheet in sheets), "or")


def _sheets(file: IO[bytes]) -> Iterator[Sheet]:
    file.seek(0)
    room = packing.SIZE_LIMIT
    try:
        book = CalamineWorkbook.from_filelike(file)
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_index(index)
            margin = (
                [""] * sheet.start[1] if sheet.start else []
            )  # The rows start at the first filled column.
            rows = []
            for cells in sheet.iter_rows() if sheet.start else ():
                rows.append(as_row([*margin, *map(_text, cells)]) if cells.count("") < len(cells) else "")
                room -= len(rows[-1]) + len(cells)
                if room < 0:
                    raise packing.too_large()
            yield Sheet(
                index + 1, about.name, about.visible != SheetVisibleEnum.Visible, _with_words_restored(rows)
            )
    except (Unreadable, KeyboardInterrupt):
        raise
    except PasswordError:
        raise Unreadable("it has a password. Save a copy without one.") from None
    except BaseException:  # A panic in the library's Rust code is not an Exception.
        raise Unreadable(
            "it is a damaged or oversized workbook, or an older kind of Office document. "
            "Save it as CSV or plain text."
        ) from None


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return _TRUE if cell else "false"
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _true_among(words: Sequence[str]) -> str:
    if not words or any(map(str.islower, words)):
        return "true"
    return "TRUE" if most(map(str.isupper, words)) else "True"


def _with_words_restored(rows: list[str]) -> list[str]:
    """A spreadsheet turns a typed "true" into a truth value. It comes back in the case of its neighbours."""
    for index, row in enumerate(rows):
        if _TRUE in row:
            cells = row.split("\t")
            near = [
                other.split("\t")
                for other in rows[max(index - thresholds.PROOF, 0) : index + thresholds.PROOF]
            ]
            for place, cell in enumerate(cells):
                if cell == _TRUE:
                    column = [other[place] for other in near if place < len(other) and other[place].isalpha()]
                    cells[place] = _true_among(column)
            rows[index] = "\t".join(cells)
    return rows
