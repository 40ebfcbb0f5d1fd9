"""Word and OpenDocument text. Each paragraph and each row of a table counts as a line."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, Any
from zipfile import ZipFile

from fourplay.words.reading.document import Document, tidy
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.evidence import is_word, most
from fourplay.words.reading.parts.sections import Block, Kind, as_row, sections_shape
from fourplay.words.reading.shape import Shape, Source

XML_LIMIT = 32 << 20  # Parsed, it takes many times as much memory.
Paragraphs = Iterator[tuple[Kind, str, int]]  # With its depth, as in a Block.


def read_word(source: Source) -> Shape:
    return _read(source, "docx", "a Word document", _in_word)


def read_open_document(source: Source) -> Shape:
    return _read(source, "odt", "an OpenDocument text", _in_open_document)


def _read(source: Source, format: str, title: str, paragraphs_in: Callable[[IO[bytes]], Paragraphs]) -> Shape:
    members = ZipFile(source.file).infolist()
    if sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels"))) > XML_LIMIT:
        raise Unreadable(
            f"a document's text may be {XML_LIMIT >> 20} MiB at most, unpacked. Save it as plain text."
        )
    source.file.seek(0)
    try:
        paragraphs = list(paragraphs_in(source.file))
    except Exception:  # The libraries raise whatever kind the damage leads them to.
        raise Unreadable(
            f"it is {title} that is damaged or has a password. Save it again as plain text."
        ) from None
    blocks: list[Block] = []
    count = 0
    for kind, text, depth in paragraphs:
        for line in tidy(text).split("\n"):
            if kind != "break":
                count += 1
            blocks.append(Block(kind, count, line, depth))
    whole = Document.of_text("\n".join(block.text for block in blocks if block.kind != "break"))
    return sections_shape(source, format, title, blocks)._replace(text=whole)


def _table(rows: Iterable[Sequence[str]]) -> Paragraphs:
    for cells in rows:
        stacks = [[line for line in cell.split("\n") if line.strip()] for cell in cells]
        # A table may be only a frame, with a column of words typed down each cell.
        if most(len(stack) > 1 and most(map(is_word, stack)) for stack in stacks if stack):
            yield from (("item", line, 1) for stack in stacks for line in stack)
        else:
            yield "row", as_row(cells), 0
    yield "break", "", 0


def _in_word(file: IO[bytes]) -> Paragraphs:
    import docx
    from docx.table import Table

    document = docx.Document(file)
    styles = {style.style_id: style.name or "" for style in document.styles}
    for element in document.iter_inner_content():
        if isinstance(element, Table):
            # A merged cell is given once for each column that it spans.
            yield from _table(_without_repeats(row.cells) for row in element.rows)
            continue
        xml: Any = element._p  # The library has no public way to ask about numbering.
        style = styles.get(xml.style, "")
        level = int(style[-1]) if style[-1:].isdigit() else 1
        if style.lower().startswith(("heading", "title", "subtitle")):
            yield "heading", element.text, level if style.lower().startswith("heading") else 0
        elif xml.xpath("w:pPr/w:numPr") or style.startswith(("List Bullet", "List Number")):
            yield "item", element.text, level + sum(map(int, xml.xpath("w:pPr/w:numPr/w:ilvl/@w:val")))
        else:
            yield "text", element.text, 0


def _without_repeats(cells: Sequence[Any]) -> list[str]:
    return ["" if cell is before else cell.text for before, cell in zip([None, *cells], cells, strict=False)]


def _in_open_document(file: IO[bytes]) -> Paragraphs:
    from io import BytesIO

    import odfdo

    body = odfdo.Document(BytesIO(file.read())).body
    for aside in body.get_elements("//text:note | //office:annotation | //text:tracked-changes"):
        aside.delete()
    return _in_element(body, 0)


def _in_element(parent: Any, depth: int) -> Paragraphs:
    for element in parent.children:
        if element.tag == "text:h":
            yield "heading", element.inner_text, int(element.get_attribute("text:outline-level") or 1)
        elif element.tag == "text:p" and element.style in ("Title", "Subtitle"):
            yield "heading", element.inner_text, 0
        elif element.tag == "text:p":
            yield "item" if depth else "text", element.inner_text, depth
        elif element.tag == "table:table":
            rows = element.get_elements("descendant::table:table-row")
            yield from _table([cell.inner_text for cell in row.children] for row in rows)
        elif element.tag in ("text:list", "text:list-item", "text:section"):
            yield from _in_element(element, depth + 1 if element.tag == "text:list" else depth)
