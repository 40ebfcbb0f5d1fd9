"""The places that hold text in a tree of arrays and objects, as JSON, YAML, TOML and source code give."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from fourplay.words.reading import thresholds
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.evidence import is_varied, is_word, most
from fourplay.words.reading.vocabulary import (
    CONTAINER_NAMES,
    HEADER_FIELDS,
    TAGS,
    UNWANTED_NAMES,
    VAGUE_NAMES,
    WORD_NAMES,
    name_key,
)

MOST_DEPTH = 40
MOST_FIELDS = 200


class Every(Enum):
    ITEM = "item"
    KEY = "key"
    VALUE = "value"


Path = tuple[str | int | Every, ...]  # The steps from the top to some strings.


def too_deep() -> Unreadable:
    return Unreadable(f"it is nested more than {MOST_DEPTH} deep. Put the words in a plain array.")


def name_of(path: Path) -> str:
    """As --column takes it."""
    names = {Every.KEY: "keys", Every.VALUE: "*"}
    steps = (step + 1 if isinstance(step, int) else step for step in path if step is not Every.ITEM)
    return ".".join(names[step] if isinstance(step, Every) else str(step) for step in steps)


def values_at(values: list[Any], path: Path) -> list[Any]:
    for step in path:
        if step is Every.ITEM:
            values = [item for each in values if isinstance(each, list) for item in each]
        elif step is Every.KEY:
            values = [key for each in values if isinstance(each, dict) for key in each]
        elif step is Every.VALUE:
            values = [item for each in values if isinstance(each, dict) for item in each.values()]
        elif isinstance(step, int):
            values = [row[step] for row in values if isinstance(row, list) and step < len(row)]
        else:
            values = [each[step] for each in values if isinstance(each, dict) and step in each]
    return values


def fields_of(values: Sequence[Any], path: Path = ()) -> Iterator[tuple[Path, list[str]]]:
    """Each place below these values that holds text, with a sample of it."""
    if len(path) > MOST_DEPTH:
        raise too_deep()
    if strings := [value for value in values if isinstance(value, str)]:
        yield path, strings
    if lists := [value for value in values if isinstance(value, list)]:
        if _are_rows(lists, path):
            for place in range(max(map(len, lists))):
                yield from fields_of(values_at(lists, (place,)), (*path, place))
        elif items := _sample(lists):
            yield from fields_of(items, (*path, Every.ITEM))
        elif path and name_key(str(path[-1])) in WORD_NAMES:
            yield (*path, Every.ITEM), []
    if objects := [value for value in values if isinstance(value, dict) and value]:
        if _are_records(objects, path):
            for key in islice(dict.fromkeys(key for each in objects for key in each), MOST_FIELDS):
                yield from fields_of(values_at(objects, (key,)), (*path, key))
        else:
            yield (*path, Every.KEY), _sample(objects)
            yield from fields_of(_sample([each.values() for each in objects]), (*path, Every.VALUE))


def _sample(groups: Sequence[Iterable[Any]]) -> list[Any]:
    """The first items of the first groups."""
    groups = groups[: thresholds.SAMPLE_LINES]
    each = max(thresholds.SAMPLE_LINES // len(groups), thresholds.MOST_FIELDS_IN_A_RECORD)
    return [item for group in groups for item in islice(group, each)]


def _are_rows(lists: Sequence[list[Any]], path: Path) -> bool:
    """[["able", 5], ["bake", 3]] has columns. Lists that merely group the words do not."""
    if path[-1:] not in ((), (Every.ITEM,)) or len(lists) < 2:
        return False
    if max(map(len, lists)) > thresholds.MOST_FIELDS_IN_A_RECORD:
        return False
    if all(isinstance(item, dict | list) for row in lists for item in row):
        return False
    mixed = most(not all(isinstance(item, str) and is_word(item) for item in row) for row in lists)
    return mixed or len(set(map(len, lists))) == 1


def _are_records(objects: Sequence[dict[str, Any]], path: Path) -> bool:
    """Do the keys name fields, rather than being data themselves?"""
    if len(objects) > 1:
        return not is_varied(_sample(objects)) or most(WORD_NAMES.intersection(each) for each in objects)
    only = objects[0]
    if len(only) > thresholds.MOST_FIELDS_IN_A_RECORD:
        return False
    names = [name_key(key) for key in only]
    holders = [name_key(key) for key, value in only.items() if isinstance(value, dict | list)]
    is_mixed = len({type(value) for value in only.values() if value is not None}) > 1
    if is_mixed and (holders or len(only) <= thresholds.PROOF or not WORD_NAMES.isdisjoint(names)):
        return True
    # In a dictionary, "data" and "list" are entries like any other.
    known = CONTAINER_NAMES | UNWANTED_NAMES | HEADER_FIELDS
    if not (CONTAINER_NAMES | UNWANTED_NAMES).isdisjoint(holders):
        return sum(name not in known for name in names) <= thresholds.LARGE_GROUP
    if path[-1:] != (Every.ITEM,) and len(only) >= thresholds.PROOF:
        return False
    return any(
        name in WORD_NAMES | VAGUE_NAMES and isinstance(value, str) and is_word(value) and value not in TAGS
        for name, value in zip(names, only.values(), strict=True)
    )
