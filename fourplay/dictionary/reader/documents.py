"""Markdown, word processors' documents and workbooks. Each comes down to headings, lines and tables."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count, groupby, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from fourplay.dictionary.read_options import Ambiguous, Candidate, Question
from fourplay.dictionary.reader.entries import Cleaner, most, word_set
from fourplay.dictionary.reader.files import (
    MOST_UNTIDY,
    SAVE_AS_TEXT,
    File,
    Unreadable,
    check_count,
    check_size,
)
from fourplay.dictionary.reader.plain import read_plain
from fourplay.dictionary.reader.tables import SAMPLE, Row, columns_of, examples, named, read_table
from fourplay.dictionary.reader.tally import Tally
from fourplay.dictionary.reader.trees import read_tree
from fourplay.errors import BadInput, Remedy
from fourplay.text import quoted, series

MOST_TAGS = 4_000_000
MOST_CELLS = 12_000_000
MOST_PARTS = 2000  # Tables and listings.
_LOCKED = ("it is locked by a password", Remedy("Save a copy without one"))
# Deleted text, notes, descriptions of pictures, formatting, and the spare copy of each text box.
_UNSEEN = word_set("del moveFrom Fallback pPr rt tracked-changes note annotation title desc table-of-content")
# As opposed to an entry with its meaning, or a row of words.
_SENTENCE = re.compile(r"[A-Z][a-z']* (?:[\w'’]+,? ){2}.*[.!?:]\s*$")
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}
# A spreadsheet turns these into truth values as they are typed.
_FALSE_AND_TRUE = {
    "da": "falsk sand", "de": "falsch wahr", "es": "falso verdadero", "fi": "epätosi tosi", "fr": "faux vrai",
    "hu": "hamis igaz", "it": "falso vero", "nb": "usann sann", "nl": "onwaar waar", "pl": "fałsz prawda",
    "pt": "falso verdadeiro", "ru": "ложь истина", "sv": "falskt sant",
}  # fmt: skip


class _Part(NamedTuple):
    kind: str  # heading, line, row, code, or the format of a listing.
    cells: Row  # One, unless it is a row.


class _Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]
    hidden: bool = False


def read_markdown(text: str, tally: Tally) -> None:
    check_size(len(text), "Markdown")
    check_count(text.count("\n"), "lines of Markdown", MOST_UNTIDY)
    _read_parts(list(_markdown_parts(text)), tally)
    tally.read_as("markdown", "Markdown")


def _markdown_parts(text: str) -> Iterator[_Part]:
    """One for each line."""
    unseen = re.compile(r"(?s)\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)")
    lines = unseen.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    listing, in_table = "", False
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        in_table = "|" in line and (in_table or bool(re.fullmatch(r"[ |:]*-[ |:-]*", below)))
        if fence := re.match(r" *(?:```|~~~)+ *(\w*)", line):
            language = fence[1].lower()
            is_text = language in ("", "text", "txt", "plaintext", "csv", "tsv")
            listing = "" if listing else "listing" if is_text else language if "json" in language else "code"
            yield _Part("line", [""])
        elif listing:
            yield _Part(listing, [line])
        elif in_table:
            cells = line.strip().removeprefix("|").removesuffix("|").split("|")
            yield _Part("row", [cell.strip(" :-") for cell in cells])
        elif re.match(r"#{1,6} ", line) or (
            line.strip() and re.fullmatch("={3,}|-{3,}", below) and line[0] not in "-*"
        ):
            yield _Part("heading", [line.strip("# ")])
        else:
            outer, inner = (re.match(r"( *)[-*+] +(\w+\s*$)?", each) for each in (line, below))
            names_a_group = outer and inner and inner[2] and len(inner[1]) > len(outer[1]) + 1
            yield _Part("heading" if names_a_group else "line", [line])


def _read_parts(parts: Sequence[_Part], tally: Tally) -> None:
    """Take the tables, listings and lists, but no headings or prose. In a glossary, take the headings."""
    texts, is_word = ["\t".join(part.cells) for part in parts], Cleaner([]).is_word
    tally.other("line", count(1), texts)
    headings = [text * (part.kind == "heading") for part, text in zip(parts, texts, strict=True)]
    lines = [text * (part.kind == "line") for part, text in zip(parts, texts, strict=True)]
    has_more = any(part.kind not in ("heading", "line") for part in parts)
    filled = [line for line in lines if line.strip()][:SAMPLE]
    words = sum(map(is_word, islice(filter(None, headings), SAMPLE)))
    if words > 1 and not has_more and 3 * words > len(filled) and not most(map(is_word, filled), 0.2):
        tally.add(range(1, len(parts) + 1), headings, Cleaner([]))
        return tally.other("meaning", count(1), lines)
    tally.other("title", count(1), headings)
    for number, (kind, group) in enumerate(groupby(enumerate(parts, 1), key=lambda each: each[1].kind)):
        numbers, rows = zip(*((at, part.cells) for at, part in group), strict=True)
        if kind not in ("heading", "line"):
            check_count(number // 4, "tables and sections", MOST_PARTS)
            _read_part(kind, numbers, rows, tally)
    after_a_word = [is_word(above) for above, line in pairwise(filled) if _SENTENCE.match(line)]
    are_meanings = len(after_a_word) > 2 and most(after_a_word, 0.8)
    if not are_meanings and (has_more or not most(map(_SENTENCE.match, filled))):
        tally.other("text", count(1), (line * bool(_SENTENCE.match(line)) for line in lines))
        lines = [line * (not _SENTENCE.match(line)) for line in lines]
    if tally.entries:  # Any column that was asked for was a table's.
        tally.options = tally.options._replace(column=None)
    format = tally.options.format
    return read_plain("\n".join(lines), tally, None if format == "markdown" else format)


def _read_part(kind: str, numbers: Sequence[int], rows: Sequence[Row], tally: Tally) -> None:
    if kind == "row" and len(rows) > 1:
        read_table([(numbers, rows)], tally, alone=False)
    elif kind == "row":  # A table of one row only lays out the page.
        tally.add([numbers[0]] * len(rows[0]), rows[0], Cleaner(rows[0]))
    elif kind == "listing":
        read_plain("\n".join(row[0] for row in rows), tally, first=numbers[0])
    elif kind == "code":
        tally.other("code", numbers, (row[0] for row in rows))
    else:
        read_tree("\n".join(row[0] for row in rows), "json", tally)


def read_office(file: File, tally: Tally) -> None:
    kind = file.office or ""
    try:
        content = _office_content(file, tally.options.language or "")
    except (BadInput, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine's Rust code is not an Exception.
        if type(error).__name__ == "PasswordError":
            raise Unreadable(*_LOCKED) from None
        problem = (
            "an older kind of Office document, or is damaged" if kind == "xls" else f"a damaged {kind} file"
        )
        raise Unreadable(f"it is {problem}", SAVE_AS_TEXT) from None
    if kind in ("docx", "odt"):
        _read_parts(content, tally)
        tally.read_as(kind, "a Word document" if kind == "docx" else "an OpenDocument text")
    else:
        _read_sheets(content, kind, tally)


def _office_content(file: File, language: str) -> list[Any]:
    """The parts of a document, or the sheets of a workbook."""
    truths = _FALSE_AND_TRUE.get(language, "false true").split()
    if file.office == "xls":
        if "EncryptedPackage".encode("utf-16-le") in file.data:
            raise Unreadable(*_LOCKED)
        return list(_excel_sheets(file, truths))
    archive = ZipFile(BytesIO(file.data))
    members = [item for item in archive.infolist() if item.filename.endswith((".xml", ".bin", ".rels"))]
    check_size(sum(item.file_size for item in members), "an Office file")
    xml = {item.filename: archive.read(item) for item in members}
    if b"encryption-data" in xml.get("META-INF/manifest.xml", b""):
        raise Unreadable(*_LOCKED)
    if file.office in ("xlsx", "xlsb"):
        _check_areas(xml)
        return list(_excel_sheets(file, truths))
    check_count(sum(data.count(b"<") for data in xml.values()), "XML tags", MOST_TAGS)
    if file.office == "docx":
        links = fromstring(xml["_rels/.rels"])
        main = next(
            link.attrib["Target"] for link in links if link.attrib["Type"].endswith("/officeDocument")
        )
        styles = rb'styleId="([^"]+)"[^>]*><w:name w:val="(?i:heading|title|subtitle)'
        headings = {name.decode() for name in re.findall(styles, xml.get("word/styles.xml", b""))}
        return list(_document_parts(fromstring(xml[main.lstrip("/")]), headings))
    body = fromstring(xml["content.xml"])
    if file.office == "odt":
        return list(_document_parts(body, {"Title", "Subtitle"}))
    return [_Sheet(_setting(table, "name"), _open_rows(table, truths)) for table in _inside(body, "table")]


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _setting(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith("}" + name)), "")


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
    parts = [element.text or ""] * is_text
    for child in element:
        if (tag := _tag(child)) not in _UNSEEN and tag not in ("p", "h", "binary-data"):
            parts.append(_SIGNS.get(tag) or _text(child))
        parts += [child.tail or ""] * is_text
    return "".join(parts)


def _document_parts(element: Element, heading_styles: set[str]) -> Iterator[_Part]:
    for child in _inside(element, "p", "h", "tbl", "table"):
        if _tag(child) in ("p", "h"):
            styles = {
                _setting(child, "style-name"),
                *(_setting(s, "val") for s in child.findall("*/{*}pStyle")),
            }
            kind = "heading" if _tag(child) == "h" or styles & heading_styles else "line"
            yield from (_Part(kind, [line]) for line in _text(child).split("\n"))
            yield from _document_parts(child, heading_styles)
            continue
        inner: list[_Part] = []
        for row in _inside(child, "tr", "table-row"):
            cells = [list(_document_parts(cell, heading_styles)) for cell in _inside(row, "tc", "table-cell")]
            holds_table = [any(part.kind == "row" for part in cell) for cell in cells]
            inner += [part for cell, held in zip(cells, holds_table, strict=True) if held for part in cell]
            texts = ("\n".join(part.cells[0] for part in cell if part.cells).strip() for cell in cells)
            yield _Part("row", [text * (not held) for text, held in zip(texts, holds_table, strict=True)])
        yield from (_Part("line", [""]), *inner)


def _open_rows(table: Element, truths: Sequence[str]) -> list[Row]:
    """The rows of an OpenDocument sheet, which counts repeated cells and rows instead of listing them."""
    rows: list[Row] = []
    area = 0
    for row in _inside(table, "table-row"):
        cells: list[str] = []
        for cell in _inside(row, "table-cell", "covered-table-cell"):
            truth = _setting(cell, "boolean-value")
            text = truths[truth == "true"] if truth else "\n".join(map(_text, _inside(cell, "p")))
            cells += [text] * min(int(_setting(cell, "number-columns-repeated") or 1), 64)
        repeats = min(int(_setting(row, "number-rows-repeated") or 1), 64)
        while cells and not cells[-1]:
            cells.pop()
        rows += [cells] * repeats
        check_count(area := area + (len(cells) + 1) * repeats, "cells", MOST_CELLS)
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
        if (area := area + width * height) > MOST_CELLS:
            raise Unreadable(
                f"a sheet reaches to row {height:,} and column {width:,}, "
                f"past the limit of {MOST_CELLS:,} cells",
                Remedy("Delete any stray cell far from the words, or save the words as CSV"),
            )


def _column_number(letters: bytes) -> int:
    return letters[-1] - 64 + (26 * _column_number(letters[:-1]) if len(letters) > 1 else 0)


def _excel_sheets(file: File, truths: Sequence[str]) -> Iterator[_Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    def text(cell: object) -> str:
        if isinstance(cell, bool):
            return truths[cell]
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    with tempfile.TemporaryDirectory() as folder:  # Only from a path does calamine tell locked from damaged.
        (path := Path(folder, f"book.{file.office}")).write_bytes(file.data)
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
            places.append(f"sheet {quoted(name)}, {read_table([(numbers, rows)], tally) or 'with no words'}")
        else:
            read_plain(
                "\n".join("".join(row).replace("\n", "; ") for row in rows), tally, tally.options.format
            )
            places.append(f"sheet {quoted(name)}")
    tally.read_as(kind, f"a workbook, {series(places)}", "row")


def _chosen_sheets(sheets: Sequence[_Sheet], tally: Tally) -> Sequence[int]:
    if request := tally.options.sheet:
        if chosen := named(request, {at: sheet.name for at, sheet in enumerate(sheets)}):
            return chosen
        names = series(quoted(sheet.name) for sheet in sheets[:12])
        raise Unreadable(f"it has no sheet {quoted(request)}", Remedy(f"It has {names}"))
    filled = [at for at, sheet in enumerate(sheets) if any(sheet.rows)]
    if not (filled := [at for at in filled if not sheets[at].hidden] or filled):
        raise Unreadable("the workbook is empty", Remedy("Check that it is the right file"))
    found = {
        at: column.cells
        for at in filled
        for column in reversed(columns_of(sheets[at].rows[:SAMPLE]))
        if column.has_words and any(len(cell) == 4 for cell in column.cells)
    }
    if len(found) < 2:
        return list(found) or filled[:1]
    candidates = [
        Candidate(str(at + 1), f"sheet {quoted(sheets[at].name)}", examples(found[at])) for at in found
    ]
    candidates.append(Candidate(",".join(way.value for way in candidates), "all of them", ()))
    raise Ambiguous(tally.source, Question("Which sheet holds the words?", "sheet", candidates))
