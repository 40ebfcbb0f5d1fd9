"""A document, such as Markdown or a Word file: headings and prose, with lists, tables and code between."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Literal, NamedTuple

from fourplay.words.reading import thresholds
from fourplay.words.reading.errors import Mismatch, Unreadable
from fourplay.words.reading.evidence import (
    WORD,
    are_groups,
    commonest,
    in_order,
    is_language,
    is_word,
    most,
    one_length,
    some,
)
from fourplay.words.reading.parts.entries import entry_in, labelled_words, listed_words, parts_of
from fourplay.words.reading.shape import Batch, Shape, Source, Stretch, moved_down

Kind = Literal["heading", "text", "item", "row", "listing", "program", "break"]


class Block(NamedTuple):
    """One line of the document. A row is as `as_row` writes it. A break ends a table or a listing."""

    kind: Kind
    line: int
    text: str
    depth: int = 0  # A heading's level, or how far an item is nested.


def as_row(cells: Iterable[str]) -> str:
    """One line of tab-separated values."""
    row = io.StringIO()
    csv.writer(row, delimiter="\t", lineterminator="").writerow(" ".join(cell.split()) for cell in cells)
    return row.getvalue()


def sections_shape(source: Source, format: str, title: str, blocks: Sequence[Block]) -> Shape:
    """Each list, table and listing is read in its own shape. Beside them, prose is left out."""
    blocks = [block for block in blocks if block.text.strip() or block.kind == "break"]
    headings = [block for block in blocks if block.kind == "heading"]
    body = [block for block in blocks if block.kind != "heading"]
    if _is_a_glossary(headings, body):
        shapes = [_glossary(blocks, commonest((block.depth for block in headings), 0))]
        headings = []
    elif all(block.kind == "text" for block in body):
        shapes = [_part(source, body)] if body else []
    else:
        sections = (list(section) for _, section in groupby(blocks, key=lambda block: block.kind))
        shapes = [shape for section in sections if (shape := _section(source, section))]
    if not shapes:
        raise Mismatch(f"read as {title}, it has no list or table of words. Check that it is the right file.")
    tables = [shape for shape in shapes if shape.column]
    if source.overrides.column and not tables:
        raise Unreadable("it has no table. Leave out --column.")
    programs = [
        Stretch(range(block.line, block.line + 1), "code") for block in body if block.kind == "program"
    ]
    descriptions = list(dict.fromkeys(shape.description.replace(" with tabs", "") for shape in shapes))
    skipped = [(block.line, block.text) for block in headings] + [
        line for shape in shapes for line in shape.skipped
    ]
    return Shape(
        format,
        f"{title} ({'; '.join(descriptions[: thresholds.SEVERAL])})",
        chain.from_iterable(shape.batches for shape in shapes),
        skipped=sorted(skipped),
        column=tables[0].column if tables else None,
        stretches=[*(stretch for shape in shapes for stretch in shape.stretches), *programs],
        other_columns=tables[0].other_columns if tables else None,
    )


def _section(source: Source, section: Sequence[Block]) -> Shape | None:
    kind = section[0].kind
    if kind == "row":
        return _table(source, section)
    if kind == "item":
        return _items(section)
    if kind in ("listing", "program"):
        return _listing(source, section)
    lists = [block for block in section if kind == "text" and _is_a_line_of_entries(block.text)]
    return _items(lists) if lists else None


def _table(source: Source, rows: Sequence[Block]) -> Shape | None:
    """A table without a word, such as one of scores, is passed over."""
    cells = (cell for block in rows[1:] or rows for cell in block.text.split("\t"))
    if not any(len(entry) > 1 and is_word(entry) for entry in map(entry_in, cells)):
        return None
    return _part(source, rows, source.overrides.column)


def _listing(source: Source, lines: Sequence[Block]) -> Shape | None:
    """A program is read if it holds an array. Any other listing may also be a table or a list of words."""
    try:
        shape = _part(source, lines)
    except Unreadable:
        return None
    is_a_list = most(block.kind == "listing" and _is_a_line_of_entries(block.text) for block in lines)
    is_a_list = (
        is_a_list or shape.rest in ("field", "code") or (lines[0].kind == "listing" and bool(shape.column))
    )
    return shape if is_a_list else None


def _part(source: Source, blocks: Sequence[Block], column: str | None = None) -> Shape:
    above = blocks[0].line - 1
    texts = {block.line: block.text for block in blocks}
    lines = range(above + 1, blocks[-1].line + 1)
    shape = source.read_part("\n".join(texts.get(line, "") for line in lines), column=column)
    if shape.unit == "line":
        batches = moved_down(shape.batches, above)
    else:
        batches = (batch._replace(lines=[lines[0]] * len(batch.entries)) for batch in shape.batches)
    skipped = [(line + above, text) for line, text in shape.skipped]
    return shape._replace(batches=batches, skipped=skipped, stretches=[Stretch(lines, shape.rest)])


def _is_a_line_of_entries(text: str) -> bool:
    """One entry, perhaps with its meaning set off, or a row of them. Not a sentence, nor a label."""
    if labelled_words(text) or listed_words(text):
        return True
    _, head, tail = parts_of(text)
    words = text.split()
    if len(words) >= thresholds.SEVERAL and all(map(is_word, words)) and not is_language(words):
        return one_length(words) or in_order(words)
    is_label = tail.startswith(":") and (head.istitle() or not WORD.search(tail))
    return is_word(head) and not is_label and not tail.lstrip().startswith(("=", ': "'))


def _items(items: Sequence[Block]) -> Shape:
    headings: list[tuple[int, str]] = []
    found = list(_item_entries(items, headings))
    batch = Batch(
        [entry for _, entry, _ in found], [line for line, _, _ in found], lambda index: found[index][2]
    )
    stretch = Stretch(range(items[0].line, items[-1].line + 1), "meaning")
    return Shape("lines", "a list", [batch], skipped=headings, stretches=[stretch])


def _item_entries(items: Sequence[Block], headings: list[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    """An item with entries nested under it is their heading. A phrase nested under one is its meaning."""
    labels_head_groups = _labels_head_groups(items)
    explained: int | None = None  # The depth of the entry whose meaning is going by.
    for item, following in zip(items, [*items[1:], None], strict=True):
        if explained is not None and item.depth > explained:
            continue
        explained, nested = None, ""
        if following and following.depth > item.depth:
            if _is_a_line_of_entries(following.text):
                headings.append((item.line, item.text))
                continue
            explained, nested = item.depth, following.text
        label, words = labelled_words(item.text) or ("", listed_words(item.text))
        if words and (not label or labels_head_groups):
            yield from ((item.line, word, "") for word in words)
        elif is_word(entry := entry_in(item.text)) or not _is_a_line_of_entries(item.text):
            yield item.line, entry, nested or item.text.partition(entry)[2]
        elif all(map(is_word, words := item.text.split())):
            yield from ((item.line, word, "") for word in words)
        else:
            _, head, tail = parts_of(item.text)
            yield item.line, head, tail


def _labels_head_groups(items: Sequence[Block]) -> bool:
    """Is "Food: cake, rice" a heading and its entries? Among words with their meanings, it is one more."""
    groups = [group for item in items if (group := labelled_words(item.text))]
    if sum(bool(parts_of(item.text).tail) for item in items) > 2 * len(groups):
        return False
    return are_groups([name for name, _ in groups], [word for _, words in groups for word in words])


def _is_a_glossary(headings: Sequence[Block], body: Sequence[Block]) -> bool:
    """Is each heading a word, with nothing but prose below it?"""
    return (
        len(headings) >= thresholds.SEVERAL
        and most(is_word(entry_in(block.text)) for block in headings)
        and all(block.kind == "text" for block in body)
        and not some(_is_a_line_of_entries(block.text) for block in body)
    )


def _glossary(blocks: Sequence[Block], level: int) -> Shape:
    pairs = zip(blocks, [*blocks[1:], None], strict=True)
    found = [(block, below) for block, below in pairs if block.kind == "heading" and block.depth == level]
    meanings = [below.text if below and below.kind == "text" else "" for _, below in found]
    batch = Batch(
        [entry_in(block.text) for block, _ in found], [block.line for block, _ in found], meanings.__getitem__
    )
    stretch = Stretch(range(blocks[0].line, blocks[-1].line + 1), "meaning")
    return Shape("lines", "a word in each heading", [batch], stretches=[stretch])
