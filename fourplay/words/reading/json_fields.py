"""The places in a JSON value that hold text, and the text at one of them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from fourplay.words.reading.clues import (
    LABELS,
    VAGUE_NAMES,
    WORD_NAMES,
    is_word,
    name_key,
    share,
)
from fourplay.words.reading.document import tidy
from fourplay.words.reading.entries import entry_in
from fourplay.words.reading.shape import Unreadable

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


class Every(Enum):
    ITEM = "item"
    KEY = "key"
    VALUE = "value"


Path = tuple[str | int | Every, ...]  # The steps from the top to some strings.


def too_deep() -> Unreadable:
    return Unreadable(f"its JSON is nested more than {MOST_DEPTH} deep. Put the words in a plain array.")


def fields_of(values: Sequence[Any], path: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each place below these values that holds text, with a sample of it."""
    if len(path) > MOST_DEPTH:
        raise too_deep()
    if strings := [value for value in values if isinstance(value, str)]:
        yield path, strings
    if lists := [value for value in values if isinstance(value, list)]:
        if _are_rows(lists, path):
            for place in range(max(map(len, lists))):
                yield from fields_of([row[place] for row in lists if place < len(row)], (*path, place))
        elif items := _some(lists):
            yield from fields_of(items, (*path, Every.ITEM))
        elif path and name_key(str(path[-1])) in _WORD_NAMES:
            yield (*path, Every.ITEM), []
    if objects := [value for value in values if isinstance(value, dict) and value]:
        if _are_records(objects, path):
            for key in islice(dict.fromkeys(_some(objects)), MOST_FIELDS):
                yield from fields_of([record[key] for record in objects if key in record], (*path, key))
        else:
            yield (*path, Every.KEY), _some(objects)
            yield from fields_of(_some([each.values() for each in objects]), (*path, Every.VALUE))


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


def entries_at(value: Any, path: Path) -> Iterable[str]:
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
    return (
        entry_of(each) if isinstance(each, str) else _not_text(each) for each in found if each is not None
    )


def entry_of(text: str) -> str:
    return text if text.isascii() and text.isalpha() else entry_in(tidy(text).replace("\n", " "))


def _not_text(value: object) -> str:
    """A stand-in to report, which cannot be taken for a word."""
    return "{...}" if isinstance(value, dict) else "[...]" if isinstance(value, list) else f"({value})"
