"""JSON and JSON Lines: an array of words, records, or an object whose keys are the words, at any depth."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from fourplay.text import series
from fourplay.words.reading import columns as choose
from fourplay.words.reading.clues import (
    is_one_list,
)
from fourplay.words.reading.columns import Column
from fourplay.words.reading.document import SAMPLE_LINES, Document
from fourplay.words.reading.json_fields import (
    MOST_FIELDS,
    Every,
    Path,
    entries_at,
    entry_of,
    fields_of,
    too_deep,
)
from fourplay.words.reading.shape import Shape, Unreadable, batched

_COMMENT = r"(?m)^[ \t]*(?://|#|```).*"
# Numbers are never words, and Python refuses to read a very long whole number.
_DECODER = json.JSONDecoder(strict=False, parse_int=float)


def is_json_lines(sample: Sequence[str]) -> bool:
    """Is the first line a whole value, with more to come?"""
    lines = list(islice(_filled(enumerate(sample)), 2))
    try:
        _DECODER.decode(lines[0][1].rstrip(", "))
    except (ValueError, RecursionError, IndexError):
        return False
    return len(lines) > 1


def json_shape(document: Document, start: int, column: str | None) -> Shape:
    """`start` is the number of title lines above the JSON."""
    *titles, text = document.whole().split("\n", start)
    values = list(_values(re.sub(_COMMENT, "", text), start + 1))
    paths, label = _choose(values, column)
    entries = (entry for path in paths for value in values for entry in entries_at(value, path))
    skipped = [(number, line) for number, line in _filled(enumerate(titles, 1))]
    return Shape("json", f"JSON{label}", batched(enumerate(entries, 1)), skipped, _plain(paths), unit="item")


def json_lines_shape(document: Document, start: int, column: str | None) -> Shape:
    def values() -> Iterator[tuple[int, Any]]:
        for number, line in _filled(islice(document.lines(), start, None)):
            yield from ((number, value) for value in _values(line.rstrip(", "), number))

    paths, label = _choose([value for _, value in islice(values(), SAMPLE_LINES)], column)
    entries = (
        (line, entry) for line, value in values() for path in paths for entry in entries_at(value, path)
    )
    skipped = list(_filled(enumerate(document.sample[:start], 1)))
    return Shape("jsonl", f"JSON Lines{label}", batched(entries), skipped, _plain(paths))


def _filled(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    return (line for line in lines if line[1].strip() and not line[1].lstrip().startswith(("#", "//", "```")))


def _values(text: str, first_line: int) -> Iterator[Any]:
    """The values in some text: usually one."""
    filled, end = re.compile(r"\S"), 0
    try:
        while found := filled.search(text, end):
            value, end = _DECODER.raw_decode(text, found.start())
            yield value
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        if re.search(r",\s*$", text[max(error.pos - 200, 0) : error.pos]) and text[error.pos :][:1] in (
            "]",
            "}",
        ):
            problem = "a comma after the last item"
        elif error.pos >= len(text.rstrip()) or "unterminated" in problem:
            problem = "it is cut short"
        raise Unreadable(
            f"the JSON is broken at line {first_line + error.lineno - 1:,}, column {error.colno:,}: "
            f"{problem}. Mend it there, or get a fresh copy."
        ) from None
    except RecursionError:
        raise too_deep() from None


def _choose(values: Sequence[Any], request: str | None) -> tuple[list[Path], str]:
    fields = dict(islice(fields_of(values, ()), MOST_FIELDS))
    paths = list(fields)
    columns = [
        Column(number, _name(path), list(filter(None, map(entry_of, strings))))
        for number, (path, strings) in enumerate(fields.items(), 1)
    ]
    if not columns:
        raise Unreadable("its JSON holds no text, so it is not a word list. Check that it is the right file.")
    if request:
        chosen = choose.asked_for(columns, request, "field")
    elif len(columns) == 1 and not _name(paths[0]).strip("*"):
        chosen = columns
    elif len(chosen := _by_name(columns, paths) or _by_content(columns, paths)) != 1:
        rows = list(zip(*(column.entries for column in chosen), strict=False))
        if not (
            all(isinstance(paths[each.number - 1][-1:][0], int) for each in chosen) and is_one_list(rows)
        ):
            raise choose.unsettled(chosen, columns, "field")
    label = series(column.label for column in chosen if column.name)
    return [paths[column.number - 1] for column in chosen], f", field {label}" if label else ""


def _by_name(columns: Sequence[Column], paths: Sequence[Path]) -> list[Column]:
    """A record's own "word" comes before that of each of its synonyms."""
    found = choose.named(columns)
    found = [column for column in found if len(column.entries) > 1] or found
    depth = min((len(paths[column.number - 1]) for column in found), default=0)
    return [column for column in found if len(paths[column.number - 1]) == depth]


def _by_content(columns: Sequence[Column], paths: Sequence[Path]) -> list[Column]:
    """Keys that are words may head lists of synonyms, or name groups of the words that are wanted."""
    found = choose.likeliest(columns)
    most = max((column.variety() for column in found), default=0)
    keys = [
        each for each in columns if paths[each.number - 1][-1:] == (Every.KEY,) and 5 * each.variety() > most
    ]
    return sorted({each.number: each for each in [*found, *keys]}.values())


def _name(path: Path) -> str:
    names = {Every.KEY: "keys", Every.VALUE: "*"}
    steps = (step + 1 if isinstance(step, int) else step for step in path if step is not Every.ITEM)
    return ".".join(names[step] if isinstance(step, Every) else str(step) for step in steps)


def _plain(paths: Sequence[Path]) -> str | None:
    return ",".join(map(_name, paths)) or None
