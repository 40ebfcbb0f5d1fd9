"""Word processors' documents and workbooks: from their XML, or from calamine, to parts and sheets."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from fourplay.dictionary.reader import files, tables
from fourplay.dictionary.reader.documents import Part, read_parts
from fourplay.dictionary.reader.entries import word_set
from fourplay.dictionary.reader.files import SAVE_AS_TEXT, File, Unreadable, check_count
from fourplay.dictionary.reader.plain import read_plain
from fourplay.dictionary.reader.tables import MOST_COLUMNS, Row
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import BadInput, Remedy
from fourplay.text import quoted, series

MOST_TAGS = 4_000_000
MOST_TEXT, TEXT = 32_000_000, "characters in its cells, counting a repeated text each time"
_REPEATED_COLUMNS = "number-columns-repeated"
_LOCKED = ("it is locked by a password", Remedy("Save a copy without one"))
# Deleted text, notes, descriptions of pictures, formatting, and the spare copy of each text box.
_UNSEEN = word_set("del moveFrom Fallback pPr rt tracked-changes note annotation title desc table-of-content")
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}
# A spreadsheet turns these into truth values as they are typed.
_FALSE_AND_TRUE = {
    "da": "falsk sand", "de": "falsch wahr", "es": "falso verdadero", "fi": "epätosi tosi", "fr": "faux vrai",
    "hu": "hamis igaz", "it": "falso vero", "nb": "usann sann", "nl": "onwaar waar", "pl": "fałsz prawda",
    "pt": "falso verdadeiro", "ru": "ложь истина", "sv": "falskt sant",
}  # fmt: skip


class _Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]
    hidden: bool = False


def read_office(file: File, tally: Tally) -> None:
    kind = file.office or ""
    try:
        content = _office_content(file, tally.options.language or "")
    except (BadInput, KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in calamine's Rust code is not an Exception.
        if type(error).__name__ == "PasswordError":
            raise Unreadable(*_LOCKED) from None
        what = "an older kind of Office document, or damaged" if kind == "xls" else f"a damaged {kind} file"
        raise Unreadable(f"it is {what}", SAVE_AS_TEXT) from None
    if kind in ("docx", "odt"):
        read_parts(content, tally)
        tally.read_as(kind, "a Word document" if kind == "docx" else "an OpenDocument text")
    else:
        _read_sheets(content, kind, tally)


def _office_content(file: File, language: str) -> list[Any]:
    """The parts of a document, or the sheets of a workbook."""
    truths = _FALSE_AND_TRUE.get(language, "false true").split()
    if file.office == "xls":
        if "EncryptedPackage".encode("utf-16-le") in file.data:
            raise Unreadable(*_LOCKED)
        return _within_limits(_excel_sheets(file, truths))
    archive = ZipFile(BytesIO(file.data))
    members = [item for item in archive.infolist() if item.filename.endswith((".xml", ".bin", ".rels"))]
    files.check_size(sum(item.file_size for item in members), "an Office file")
    xml = {item.filename: archive.read(item) for item in members}
    if b"encryption-data" in xml.get("META-INF/manifest.xml", b""):
        raise Unreadable(*_LOCKED)
    if file.office in ("xlsx", "xlsb"):
        _check_areas(xml)
        _check_shared_texts(xml)
        return _within_limits(_excel_sheets(file, truths))
    if any(b"<!ENTITY" in data.replace(b"\0", b"") for data in xml.values()):
        raise Unreadable("its XML defines entities, which can expand without limit", SAVE_AS_TEXT)
    check_count(sum(data.count(b"<") for data in xml.values()), "XML tags", MOST_TAGS)
    if file.office == "docx":
        links = {link.attrib["Type"].split("/")[-1]: link for link in fromstring(xml["_rels/.rels"])}
        main = links["officeDocument"].attrib["Target"]
        styles = rb'styleId="([^"]+)"[^>]*><w:name w:val="(?i:heading|title|subtitle)'
        headings = {name.decode() for name in re.findall(styles, xml.get("word/styles.xml", b""))}
        return list(_document_parts(fromstring(xml[main.lstrip("/")]), headings))
    body = fromstring(xml["content.xml"])
    if file.office == "odt":
        return list(_document_parts(body, {"Title", "Subtitle"}))
    sheets = _inside(body, "table")
    return _within_limits(_Sheet(_setting(sheet, "name"), _open_rows(sheet, truths)) for sheet in sheets)


def _within_limits(sheets: Iterable[_Sheet]) -> list[_Sheet]:
    kept, cells, characters = [], 0, 0
    for sheet in sheets:
        cells += len(sheet.rows) + sum(map(len, sheet.rows))
        characters += sum(len(cell) for row in sheet.rows for cell in row)
        check_count(cells, "cells", files.MOST_CELLS)
        check_count(characters, TEXT, MOST_TEXT)
        kept.append(sheet)
    return kept


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _setting(element: Element | None, name: str) -> str:
    settings = {} if element is None else element.attrib
    return next((value for key, value in settings.items() if key.endswith("}" + name)), "")


def _inside(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls, insertions and text boxes."""
    for child in element:
        if (tag := _tag(child)) in tags:
            yield child
        elif tag not in _UNSEEN:
            yield from _inside(child, *tags)


def _text(element: Element) -> str:
    """The text of a paragraph, without that of the text boxes that are anchored in it."""
    is_text = _tag(element) == "t" or "opendocument" in element.tag
    parts = [element.text] if is_text else []
    for child in element:
        if (tag := _tag(child)) not in _UNSEEN and tag not in ("p", "h", "binary-data"):
            parts.append(_SIGNS.get(tag) or _text(child))
        if is_text:
            parts.append(child.tail)
    return "".join(filter(None, parts))


def _document_parts(element: Element, heading_styles: set[str]) -> Iterator[Part]:
    for child in _inside(element, "p", "h", "tbl", "table"):
        if _tag(child) in ("p", "h"):
            style = _setting(child, "style-name") or _setting(child.find("*/{*}pStyle"), "val")
            kind = "heading" if _tag(child) == "h" or style in heading_styles else "line"
            yield from (Part(kind, [line]) for line in _text(child).split("\n"))
            yield from _document_parts(child, heading_styles)
            continue
        inner_tables: list[Part] = []
        for row in _inside(child, "tr", "table-row"):
            texts = [""] * _count(row.find("{*}trPr/{*}gridBefore"), "val", 0)
            for cell in _inside(row, "tc", "table-cell", "covered-table-cell"):
                parts = list(_document_parts(cell, heading_styles))
                if any(part.kind == "row" for part in parts):
                    inner_tables += parts
                    parts = []
                texts.append("\n".join(part.cells[0] for part in parts).strip())
                span = _count(cell.find("{*}tcPr/{*}gridSpan"), "val") * _count(cell, _REPEATED_COLUMNS)
                texts += [""] * min(span - 1, MOST_COLUMNS - len(texts))  # A merged cell keeps its columns.
            yield Part("row", texts)
        yield from (Part("line", [""]), *inner_tables)


def _count(element: Element | None, name: str, default: int = 1) -> int:
    """How many columns or rows a cell stands for. A sheet's last, empty ones run into thousands."""
    return min(int(_setting(element, name) or default), MOST_COLUMNS)


def _open_rows(table: Element, truths: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    area = 0
    for row in _inside(table, "table-row"):
        cells: list[str] = []
        for cell in _inside(row, "table-cell", "covered-table-cell"):
            truth = _setting(cell, "boolean-value")
            text = truths[truth == "true"] if truth else "\n".join(map(_text, _inside(cell, "p")))
            cells += [text] * _count(cell, _REPEATED_COLUMNS)
            check_count(area + len(cells), "cells", files.MOST_CELLS)
        while cells and not cells[-1]:
            cells.pop()
        repeats = _count(row, "number-rows-repeated")
        rows += [cells] * repeats
        area += (len(cells) + 1) * repeats
    return rows


def _check_areas(members: dict[str, bytes]) -> None:
    """calamine makes room for each sheet's whole rectangle, however few of its cells are filled."""
    area = 0
    for name, data in members.items():
        width = height = 0
        if name.endswith(".xml"):
            for letters, digits in re.findall(rb'[<:]c [^<>]*?\br=["\']([A-Z]+)(\d+)[^<>]*[^/]>', data):
                width, height = max(width, _column_number(letters)), max(height, int(digits))
        elif "sheets/" in name and (size := re.search(rb"(?s)\x94\x01\x10.{4}(.{4}).{4}(.{4})", data)):
            height, width = (int.from_bytes(last, "little") + 1 for last in size.groups())
        area += width * height
        if area > files.MOST_CELLS:
            reach = f"a sheet reaches to row {height:,} and column {width:,}"
            way = Remedy("Delete any stray cell far from the words, or save the words as CSV")
            raise Unreadable(f"{reach}, past the limit of {files.MOST_CELLS:,} cells", way)


def _check_shared_texts(members: dict[str, bytes]) -> None:
    """Excel stores a text once, however many cells show it. calamine makes a copy for each."""
    shared = b"".join(data for name, data in members.items() if name.lower().endswith("sharedstrings.xml"))
    texts = re.split(rb"<(?:\w+:)?si[ />]", shared)[1:]
    sizes = [len(re.sub(rb"<[^<>]*>", b"", text)) for text in texts]
    reference = re.compile(rb"""\bt=["']s["'][^<>]*>\s*<(?:\w+:)?v\b[^<>]*>(\d+)""")
    used = (int(found[1]) for data in members.values() for found in reference.finditer(data))
    check_count(sum(sizes[number] for number in used if number < len(sizes)), TEXT, MOST_TEXT)


def _column_number(letters: bytes) -> int:
    return letters[-1] - 64 + (26 * _column_number(letters[:-1]) if len(letters) > 1 else 0)


def _excel_sheets(file: File, truths: Sequence[str]) -> Iterator[_Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    def text(cell: object) -> str:
        if isinstance(cell, bool):
            return truths[cell]
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    with tempfile.TemporaryDirectory() as folder:  # Only from a path does calamine tell locked from damaged.
        path = Path(folder, f"book.{file.office}")
        path.write_bytes(file.data)
        with CalamineWorkbook.from_path(path) as book:
            for at, about in enumerate(book.sheets_metadata):
                if about.typ == SheetTypeEnum.WorkSheet:
                    rows = book.get_sheet_by_index(at).to_python(skip_empty_area=False)
                    filled = [list(map(text, row)) if row.count("") < len(row) else () for row in rows]
                    yield _Sheet(about.name, filled, about.visible != SheetVisibleEnum.Visible)


def _read_sheets(sheets: Sequence[_Sheet], kind: str, tally: Tally) -> None:
    chosen, places = _chosen_sheets(sheets, tally), []
    for at, (name, rows, _) in enumerate(sheets):
        tally.sheet = name if len(sheets) > 1 else ""
        numbers = range(1, len(rows) + 1)
        if at not in chosen:
            tally.other("sheet", numbers, map("\t".join, rows))
        elif tally.options.column or any(sum(map(bool, row)) > 1 for row in rows):
            place = tables.read_table([(numbers, rows)], tally)
            places.append(f"sheet {quoted(name)}, {place or 'with no words'}")
        else:
            lines = ("".join(row).replace("\n", "; ") for row in rows)
            read_plain("\n".join(lines), tally, tally.options.format)
            places.append(f"sheet {quoted(name)}")
    tally.read_as(kind, f"a workbook, {series(places)}", "row")


def _chosen_sheets(sheets: Sequence[_Sheet], tally: Tally) -> Sequence[int]:
    if request := tally.options.sheet:
        if chosen := tables.named(request, [sheet.name for sheet in sheets]):
            return chosen
        names = series(quoted(sheet.name) for sheet in sheets[:12])
        raise Unreadable(f"it has no sheet {quoted(request)}", Remedy(f"It has {names}"))
    filled = [at for at, sheet in enumerate(sheets) if any(sheet.rows)]
    filled = [at for at in filled if not sheets[at].hidden] or filled
    if not filled:
        raise Unreadable("the workbook is empty", Remedy("Check that it is the right file"))
    found = {
        at: column.cells
        for at in filled
        for column in reversed(tables.columns_of(sheets[at].rows[: tables.SAMPLE]))
        if column.has_words and any(len(cell) == 4 for cell in column.cells)
    }
    if len(found) < 2:
        return list(found) or filled[:1]
    ways = [(str(at + 1), f"sheet {quoted(sheets[at].name)}", found[at]) for at in found]
    raise tally.doubt("Which sheet holds the words?", "sheet", ways)
