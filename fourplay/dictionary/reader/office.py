"""Word processors' documents and workbooks: from their XML, or from calamine, to the parts of `documents`."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from io import BytesIO
from itertools import chain
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from fourplay.dictionary.language_words import FALSE_AND_TRUE
from fourplay.dictionary.reader.documents import Part, read_parts, read_sheets
from fourplay.dictionary.reader.files import (
    MOST_CELLS,
    SAVE_AS_TEXT,
    File,
    Unreadable,
    check_count,
    check_size,
)
from fourplay.dictionary.reader.tables import MOST_COLUMNS
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import BadInput, Remedy

MOST_TEXT, _TEXT = 32_000_000, "characters in its cells, counting a repeated text each time"
_HEADING_STYLE = r'styleId="([^"]+)"[^>]*><w:name w:val="(?i:heading|title|subtitle)'
_LOCKED = ("it is locked by a password", Remedy("Save a copy without one"))
# Deleted text, notes, descriptions of pictures, formatting, and the spare copy of each text box.
_UNSEEN = re.compile(
    "del|moveFrom|Fallback|pPr|rt|tracked-changes|note|annotation|title|desc|table-of-content"
)
_BLOCKS = ("p", "h", "tbl", "table")
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}
# How a shared text starts, and a cell that shows one, with the text's number.
_XLSX_TEXT = re.compile(rb"<(?:\w+:)?si\b[^<>]*>")
_XLSX_CELL = re.compile(rb"""\bt=["']s["'][^<>]*>\s*<(?:\w+:)?v\b[^<>]*>(\d+)""")


def read_office(file: File, tally: Tally) -> None:
    kind, parts, cells, characters = file.office or "", [], 0, 0
    try:
        for part in _parts(file, tally.options.language or ""):
            parts.append(part)
            cells += 1 + len(part.cells)
            characters += sum(map(len, part.cells))
            check_count(cells, "cells", MOST_CELLS)
            check_count(characters, _TEXT, MOST_TEXT)
    except (BadInput, KeyboardInterrupt, MemoryError):
        raise
    except BaseException:  # A panic in calamine's Rust code is not an Exception.
        if "EncryptedPackage".encode("utf-16-le") in file.data:
            raise Unreadable(*_LOCKED) from None
        older = "it is locked by a password, damaged, or an older kind of Office document"
        raise Unreadable(older if kind == "xls" else f"it is a damaged {kind} file", SAVE_AS_TEXT) from None
    tally.opening = " ".join(cell for part in parts[:8] for cell in part.cells)[:300]
    if kind in ("docx", "odt"):
        read_parts(parts, tally)
        tally.read_as(kind, "a Word document" if kind == "docx" else "an OpenDocument text")
    else:
        tally.read_as(kind, f"a workbook, {read_sheets(parts, tally)}", "row")


def _parts(file: File, language: str) -> Iterator[Part]:
    """In a workbook, each sheet's name and then its rows."""
    xml = {} if file.office == "xls" else _members(ZipFile(BytesIO(file.data)))
    if file.office in ("xls", "xlsx"):
        _check_areas(xml)
        _check_shared_texts(file, xml)
        return _excel_parts(file, FALSE_AND_TRUE.get(language, "false true").split())
    check_count(sum(data.count(b"<") for data in xml.values()), "XML tags", 4_000_000)
    if file.office == "docx":
        links = {link.attrib["Type"].split("/")[-1]: link for link in fromstring(xml["_rels/.rels"])}
        body = fromstring(xml[links["officeDocument"].attrib["Target"].lstrip("/")])
        headings = re.findall(_HEADING_STYLE, xml.get("word/styles.xml", b"").decode(errors="replace"))
        return _document_parts(body, set(headings))
    body = fromstring(xml["content.xml"])
    if file.office == "odt":
        return _document_parts(body, {"Title", "Subtitle"})
    sheets = [(Part("sheet", [_setting(each, "name")]), each) for each in _inside(body, "table")]
    return (part for name, table in sheets for part in chain([name], _table_parts(table)))


def _members(archive: ZipFile) -> dict[str, bytes]:
    members = [item for item in archive.infolist() if item.filename.endswith((".xml", ".rels"))]
    check_size(sum(item.file_size for item in members), "an Office file")
    xml = {item.filename: archive.read(item) for item in members}
    if b"encryption-data" in xml.get("META-INF/manifest.xml", b""):
        raise Unreadable(*_LOCKED)
    if any(b"<!ENTITY" in data.replace(b"\0", b"") for data in xml.values()):
        raise Unreadable("its XML defines entities, which can expand without limit", SAVE_AS_TEXT)
    return xml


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
        elif not _UNSEEN.fullmatch(tag):
            yield from _inside(child, *tags)


def _text(element: Element) -> str:
    """The text of a paragraph, without that of the text boxes that are anchored in it."""
    is_text = _tag(element) == "t" or "opendocument" in element.tag
    parts = [element.text] if is_text else []
    for child in element:
        if not _UNSEEN.fullmatch(tag := _tag(child)) and tag not in ("p", "h", "binary-data"):
            parts.append(_SIGNS.get(tag) or _text(child))
        if is_text:
            parts.append(child.tail)
    return "".join(filter(None, parts))


def _document_parts(element: Element, headings: set[str], tags: Sequence[str] = _BLOCKS) -> Iterator[Part]:
    for child in _inside(element, *tags):
        if _tag(child) in ("p", "h"):
            style = _setting(child, "style-name") or _setting(child.find("*/{*}pStyle"), "val")
            kind = "heading" if _tag(child) == "h" or style in headings else "line"
            yield from (Part(kind, [line]) for line in _text(child).split("\n"))
            yield from _document_parts(child, headings)
        else:
            yield from _table_parts(child)
            yield Part("line", [""])
            yield from _document_parts(child, headings, ("tbl", "table"))  # Those inside its cells.


def _table_parts(table: Element) -> Iterator[Part]:
    """Its rows. A merged cell keeps the columns that it covers."""
    for row in _inside(table, "tr", "table-row"):
        texts = [""] * _count(row.find("{*}trPr/{*}gridBefore"), "val", 0)
        for cell in _inside(row, "tc", "table-cell", "covered-table-cell"):
            paragraphs = [each for each in _inside(cell, *_BLOCKS) if _tag(each) in ("p", "h")]
            text = "\n".join(map(_text, paragraphs)).strip()
            texts.append(text.lower() if _setting(cell, "boolean-value") else text)
            if len(texts) < MOST_COLUMNS:
                texts += texts[-1:] * (_count(cell, "number-columns-repeated") - 1)
                texts += [""] * (_count(cell.find("{*}tcPr/{*}gridSpan"), "val") - 1)
        while texts and not texts[-1]:
            texts.pop()
        yield from [Part("row", texts)] * _count(row, "number-rows-repeated")


def _count(element: Element | None, name: str, default: int = 1) -> int:
    """How many columns or rows something stands for. A sheet's last, empty ones run into thousands."""
    return min(int(_setting(element, name) or default), MOST_COLUMNS)


def _check_areas(members: dict[str, bytes]) -> None:
    """calamine makes room for each sheet's whole rectangle, however few of its cells are filled."""
    area = 0
    for data in members.values():
        width = height = 0
        for letters, digits in re.findall(rb'[<:]c [^<>]*?\br=["\']([A-Z]+)(\d+)[^<>]*[^/]>', data):
            column = reduce(lambda number, letter: 26 * number + letter - 64, letters, 0)
            width, height = max(width, column), max(height, int(digits))
        area += width * height
        if area > MOST_CELLS:
            reach = f"a sheet reaches to row {height:,} and column {width:,}"
            way = Remedy("Delete any stray cell far from the words, or save the words as CSV")
            raise Unreadable(f"{reach}, past the limit of {MOST_CELLS:,} cells", way)


def _check_shared_texts(file: File, members: dict[str, bytes]) -> None:
    """Excel stores a text once, however many cells show it. calamine makes a copy for each."""
    shared = b"".join(data for name, data in members.items() if "sharedstrings." in name.lower())
    sizes = [len(re.sub(rb"<[^<>]*>", b"", text)) for text in _XLSX_TEXT.split(shared)[1:]]
    used = (int(found[1]) for data in members.values() for found in _XLSX_CELL.finditer(data))
    check_count(sum(sizes[number] for number in used if number < len(sizes)), _TEXT, MOST_TEXT)
    # An .xls file is not parsed here, so its longest run of text stands for all. Excel cuts one at 8 KiB.
    xls = file.data if file.office == "xls" else b""
    longest = max((len(run[0]) for run in re.finditer(rb"(?:[^\x00\x01\xff]\x00?)++", xls)), default=0)
    at_worst = xls.count(b"\xfd\0\x0a\0") * (longest if longest < 8000 else 32_767)  # For each text cell.
    check_count(at_worst, "characters, counting its longest text for each cell", 8 * MOST_TEXT)


def _excel_parts(file: File, truths: Sequence[str]) -> Iterator[Part]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    def text(cell: object) -> str:
        if isinstance(cell, bool):
            return truths[cell]
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    with CalamineWorkbook.from_filelike(BytesIO(file.data)) as book:
        for at, sheet in enumerate(book.sheets_metadata):
            if sheet.typ == SheetTypeEnum.WorkSheet:
                yield Part("sheet" if sheet.visible == SheetVisibleEnum.Visible else "hidden", [sheet.name])
                for row in book.get_sheet_by_index(at).to_python(skip_empty_area=False):
                    yield Part("row", list(map(text, row)) if row.count("") < len(row) else ())
