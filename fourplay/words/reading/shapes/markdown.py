"""Markdown."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from fourplay.words.reading.parts.entries import without_html
from fourplay.words.reading.parts.sections import Block, Kind, as_row, sections_shape
from fourplay.words.reading.shape import Shape, Source

_NO_LANGUAGE = ("", "text", "txt", "plain", "plaintext", "csv", "tsv")
_INLINE_MARKUP = re.compile(r"[*_`\[<&\\~]")


def read(source: Source) -> Shape:
    # Most lines have no emphasis or link, so that half of the parser runs only for those that may.
    parser = MarkdownIt().enable("table").disable("inline")
    tokens = parser.parse(source.document.whole("Markdown"))
    inline = MarkdownIt().enable("strikethrough")
    return sections_shape(source, "markdown", "Markdown", list(_blocks(tokens, inline)))


def _blocks(tokens: Sequence[Token], inline: MarkdownIt) -> Iterator[Block]:
    depth = line = 0  # Of the lists that are open.
    cells: list[str] = []
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else line
        if token.tag == "li":
            depth += token.nesting
        elif token.type == "tr_close":
            yield Block("row", line, as_row(cells))
            cells = []
        elif token.type == "table_close":
            yield Block("break", line, "")
        elif token.type in ("fence", "code_block"):
            first = line + 1 if token.type == "fence" else line
            kind: Kind = "listing" if token.info.strip().lower() in _NO_LANGUAGE else "program"
            yield from _lines(kind, first, token.content, 0)
            yield Block("break", line, "")
        elif token.type == "inline" and before.tag in ("th", "td"):
            cells.append(_plain(token.content, inline))
        elif token.type == "inline" and before.type == "heading_open":
            # Underlining makes a heading of every line of the paragraph above it, which no one means by it.
            *above, last = _plain(token.content, inline).split("\n")
            if above:
                yield from _lines("text", line, "\n".join([*above, last]), 0)
            else:
                yield Block("heading", line, last, int(before.tag[1]))
        elif token.type == "inline":
            yield from _lines("item" if depth else "text", line, _plain(token.content, inline), depth)
        elif token.type == "html_block":
            yield from _lines("text", line, without_html(token.content), 0)


def _lines(kind: Kind, first: int, text: str, depth: int) -> Iterator[Block]:
    return (Block(kind, number, line, depth) for number, line in enumerate(text.split("\n"), first))


def _plain(text: str, inline: MarkdownIt) -> str:
    """Without emphasis, the targets of links, pictures, or what is struck out."""
    if not _INLINE_MARKUP.search(text):
        return text
    parts = []
    struck_out = 0
    for token in inline.parseInline(text)[0].children or ():
        if token.tag == "s":
            struck_out += token.nesting
        elif token.tag == "br":
            parts.append("\n")
        elif token.type == "html_inline" and token.content.startswith("<br"):
            parts.append(", ")
        elif token.type in ("text", "code_inline") and not struck_out:
            parts.append(token.content)
    return "".join(parts)
