"""JSON and JSON Lines: an array of words, records, or an object whose keys are the words, at any depth."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from fourplay.text import series
from fourplay.words.reading import columns as choose
from fourplay.words.reading.clues import (
    LABELS,
    VAGUE_NAMES,
    WORD_NAMES,
    is_one_list,
    is_word,
    name_key,
    share,
)
from fourplay.words.reading.columns import Column
from fourplay.words.reading.document import SAMPLE_LINES, Document, tidy
from fourplay.words.reading.entries import entry_in
from fourplay.words.reading.shape import Shape, Unreadable, batched

MOST_DEPTH = 40
MOST_FIELDS = 200
_SAMPLE = 2000
_WORD_NAMES = WORD_NAMES[0] | WORD_NAMES[1]
_CONTAINERS = _WORD_NAMES | {
    "wordlist",
    "data",
    "items",
    "list",
    "results",
    "meta",
    "metadata",
    "dictionary",
    "rows",
}
_COMMENT = r"(?m)^[ \t]*(?://|#|```).*"
# Numbers are never words, and Python refuses to read a very long whole number.
_DECODER = json.JSONDecoder(strict=False, parse_int=float)


class Every(Enum):
    ITEM = "item"
    KEY = "key"
    VALUE = "value"


Path = tuple[str | int | Every, ...]  # The steps from the top to some strings.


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
    entries = (entry for path in paths for value in values for entry in _entries(value, path))
    skipped = [(number, line) for number, line in _filled(enumerate(titles, 1))]
    return Shape("json", f"JSON{label}", batched(enumerate(entries, 1)), skipped, _plain(paths), unit="item")


def json_lines_shape(document: Document, start: int, column: str | None) -> Shape:
    def values() -> Iterator[tuple[int, Any]]:
        for number, line in _filled(islice(document.lines(), start, None)):
            yield from ((number, value) for value in _values(line.rstrip(", "), number))

    paths, label = _choose([value for _, value in islice(values(), SAMPLE_LINES)], column)
    entries = ((line, entry) for line, value in values() for path in paths for entry in _entries(value, path))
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
        raise _too_deep() from None


def _too_deep() -> Unreadable:
    return Unreadable(f"its JSON is nested more than {MOST_DEPTH} deep. Put the words in a plain array.")


def _choose(values: Sequence[Any], request: str | None) -> tuple[list[Path], str]:
    fields = dict(islice(_fields(values, ()), MOST_FIELDS))
    paths = list(fields)
    columns = [
        Column(number, _name(path), list(filter(None, map(_entry, strings))))
        for number, (path, strings) in enumerate(fields.items(), 1)
    ]
    if not columns:
        raise Unreadable("its JSON holds no text, so it is not a word list. Check that it is the right file.")
    if request:
        chosen = choose.asked_for(columns, request, "field")
    elif len(columns) == 1 and not _name(paths[0]).strip("*"):
        chosen = columns
    elif len(chosen := choose.named(columns) or _by_content(columns, paths)) != 1:
        rows = list(zip(*(column.entries for column in chosen), strict=False))
        if not (
            all(isinstance(paths[each.number - 1][-1:][0], int) for each in chosen) and is_one_list(rows)
        ):
            raise choose.unsettled(chosen, columns, "field")
    label = series(column.label for column in chosen if column.name)
    return [paths[column.number - 1] for column in chosen], f", field {label}" if label else ""


def _by_content(columns: Sequence[Column], paths: Sequence[Path]) -> list[Column]:
    """Keys that are words may head lists of synonyms, or name groups of the words that are wanted."""
    found = choose.likeliest(columns)
    most = max((column.variety() for column in found), default=0)
    keys = [
        each for each in columns if paths[each.number - 1][-1:] == (Every.KEY,) and 5 * each.variety() > most
    ]
    return sorted({each.number: each for each in [*found, *keys]}.values())


def _fields(values: Sequence[Any], path: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each place below these values that holds text, with a sample of it."""
    if len(path) > MOST_DEPTH:
        raise _too_deep()
    if strings := [value for value in values if isinstance(value, str)]:
        yield path, strings
    if lists := [value for value in values if isinstance(value, list)]:
        if _are_rows(lists, path):
            for place in range(max(map(len, lists))):
                yield from _fields([row[place] for row in lists if place < len(row)], (*path, place))
        elif items := _some(lists):
            yield from _fields(items, (*path, Every.ITEM))
        elif path and name_key(str(path[-1])) in _WORD_NAMES:
            yield (*path, Every.ITEM), []
    if objects := [value for value in values if isinstance(value, dict) and value]:
        if _are_records(objects, path):
            for key in islice(dict.fromkeys(_some(objects)), MOST_FIELDS):
                yield from _fields([record[key] for record in objects if key in record], (*path, key))
        else:
            yield (*path, Every.KEY), _some(objects)
            yield from _fields(_some([each.values() for each in objects]), (*path, Every.VALUE))


def _some(groups: Sequence[Iterable[Any]]) -> list[Any]:
    each = max(_SAMPLE // len(groups), 20)
    return [item for group in groups[:_SAMPLE] for item in islice(group, each)][: 4 * _SAMPLE]


def _are_rows(lists: Sequence[list[Any]], path: Path) -> bool:
    """[["able", 5], ["bake", 3]] has columns. Lists that merely group the words do not."""
    if path[-1:] not in ((), (Every.ITEM,)) or len(lists) < 2 or max(map(len, lists)) > 20:
        return False
    if all(isinstance(item, (dict, list)) for row in lists for item in row):
        return False
    mixed = share(not all(isinstance(item, str) and is_word(item) for item in row) for row in lists) > 0.5
    return mixed or len(set(map(len, lists))) == 1


def _are_records(objects: Sequence[dict[str, Any]], path: Path) -> bool:
    """Do the keys name fields, rather than being data themselves?"""
    if len(objects) > 1:
        keys = _some(objects)
        return len(set(keys)) <= 0.6 * len(keys) or all(_WORD_NAMES.intersection(each) for each in objects)
    only = objects[0]
    if len(only) > 20:
        return False
    kinds = {type(value) for value in only.values()} - {type(None)}
    holders = [name_key(key) for key, value in only.items() if isinstance(value, (dict, list))]
    if len(kinds) > 1 and (holders or len(only) < 5 or not _WORD_NAMES.isdisjoint(only)):
        return True
    if not _CONTAINERS.isdisjoint(holders) and len(only) < 8:
        return True
    in_array = path[-1:] == (Every.ITEM,)
    return any(
        name_key(key) in _WORD_NAMES | VAGUE_NAMES and isinstance(value, str) and is_word(value)
        for key, value in only.items()
        if (in_array or len(only) < 4) and str(value) not in LABELS
    )


def _entries(value: Any, path: Path) -> Iterable[str]:
    found = [value]
    for step in path:
        if step is Every.ITEM:
            found = [item for each in found if isinstance(each, list) for item in each]
        elif isinstance(step, Every):
            objects = (each for each in found if isinstance(each, dict))
            found = [item for each in objects for item in (each if step is Every.KEY else each.values())]
        elif isinstance(step, int):
            found = [row[step] for row in found if isinstance(row, list) and step < len(row)]
            # Rows may start with a header.
            found = found[len(found) > 1 and str(found[0]).lower() in WORD_NAMES[0] :]
        else:
            found = [each[step] for each in found if isinstance(each, dict) and step in each]
    return (_entry(each) if isinstance(each, str) else _not_text(each) for each in found if each is not None)


def _entry(text: str) -> str:
    return text if text.isascii() and text.isalpha() else entry_in(tidy(text).replace("\n", " "))


def _not_text(value: object) -> str:
    """A stand-in to report, which cannot be taken for a word."""
    return "{...}" if isinstance(value, dict) else "[...]" if isinstance(value, list) else f"({value})"


def _name(path: Path) -> str:
    names = {Every.KEY: "keys", Every.VALUE: "*"}
    steps = (step + 1 if isinstance(step, int) else step for step in path if step is not Every.ITEM)
    return ".".join(names[step] if isinstance(step, Every) else str(step) for step in steps)


def _plain(paths: Sequence[Path]) -> str | None:
    return ",".join(map(_name, paths)) or None
