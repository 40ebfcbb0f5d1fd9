"""Choosing the reader for a document."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from fourplay.text import quoted, series
from fourplay.words.reading.clues import VAGUE_NAMES, WORD_NAMES, share
from fourplay.words.reading.document import SAMPLE_LINES, Document
from fourplay.words.reading.lines import Line, filled_lines, one_a_line
from fourplay.words.reading.shape import Shape, Unreadable

FORMATS = ("lines", "words", "definitions", "csv", "tsv", "crossword", "json", "jsonl", "hunspell")
_TABLES = ("csv", "tsv", "crossword")
_JSON = r'\s*(\{\s*(["}]|$)|\[\s*(["\[\]{]|$|(null|true|false|[-\d.]+)\s*(,|\]\s*$)))'


def shape_of(
    document: Document, format: str | None, column: str | None, affixes: Callable[[], bytes | None]
) -> Shape:
    """The shape that the content shows, unless `format` or `column` says otherwise.

    Readers are imported as they are needed, since a plain list takes less time to read than they to load.
    """
    format = (format or "").strip().lower()
    if format and format not in FORMATS:
        raise Unreadable(f"there is no format called {quoted(format)}. Choose {series(FORMATS, 'or')}.")
    if column and format in ("lines", "words", "definitions", "hunspell"):
        raise Unreadable(f"the format {format} has no columns. Leave out --column or --format.")
    lines = filled_lines(document.sample, SAMPLE_LINES)
    start = _start_of_json(document.sample, lines)
    if format in ("json", "jsonl") or (not format and start is not None):
        from fourplay.words.reading.json_lists import is_json_lines, json_lines_shape, json_shape

        by_line = format == "jsonl" or (not format and is_json_lines(document.sample[start:]))
        return (json_lines_shape if by_line else json_shape)(document, start or 0, column)
    if format == "hunspell" or (not format and not column and _is_hunspell(lines, affixes)):
        from fourplay.words.reading.hunspell import hunspell_shape

        return hunspell_shape(document, affixes())
    plain = not column and format not in _TABLES and all(line.text.isalpha() for line in lines)
    if format in ("lines", "definitions") or (plain and not format):
        return one_a_line(document, lines, definitions=format == "definitions", header=not format)
    return _with_several_a_line(document, lines, format, column)


def _with_several_a_line(document: Document, lines: Sequence[Line], format: str, column: str | None) -> Shape:
    from fourplay.words.reading.flow import many_a_line
    from fourplay.words.reading.prose import text_format
    from fourplay.words.reading.tables import table_in, table_shape

    if not format and _has_named_fields(lines):
        raise Unreadable(
            "it looks like YAML or other named fields. Save the words as JSON, CSV or one a line."
        )
    if format != "words" and (table := table_in(document, lines, insist=bool(format or column))):
        return table_shape(document, lines, table, column, format)
    if (format := format or text_format(lines)) == "words":
        return many_a_line(document, lines)
    return one_a_line(document, lines, definitions=format == "definitions")


def _start_of_json(sample: Sequence[str], lines: Sequence[Line]) -> int | None:
    """The number of lines above the JSON: comments, and at most a few of title."""
    if (
        lines
        and all(line.text.startswith('"') for line in lines)
        and any("\\u" in line.text for line in lines)
    ):
        return 0  # JSON strings, one a line.
    end = lines[3].number if len(lines) > 3 else len(sample)
    start = next((index for index, text in enumerate(sample[:end]) if re.match(_JSON, text[:200])), None)
    titled = start is not None and any(line.number <= start for line in lines)
    return None if titled and '"' not in "".join(sample[start:][:5]) else start


def _has_named_fields(lines: Sequence[Line]) -> bool:
    """As in "- word: able". Read as definitions, these would give WORD and nothing else."""
    names = WORD_NAMES[0] | WORD_NAMES[1] | VAGUE_NAMES
    keys = Counter(line.parts.head.lower() for line in lines if line.parts.tail.lstrip()[:1] in (":", "="))
    return any(count > max(len(lines) / 10, 1) for key, count in keys.items() if key in names)


def _is_hunspell(lines: Sequence[Line], affixes: Callable[[], bytes | None]) -> bool:
    counted = bool(lines) and lines[0].text.strip().isdigit()
    flagged = share(
        "/" in line.text and re.match(r"[^\s/<:]+/[^\s/]+(\s|$)", line.text) for line in lines[counted:]
    )
    if counted and flagged:
        return True
    return flagged > 0.4 or (bool(counted or flagged) and affixes() is not None)
