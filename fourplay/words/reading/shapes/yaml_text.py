"""YAML. Every scalar stays text, since TRUE and NULL are words."""

from collections.abc import Iterator
from typing import Any

import yaml

from fourplay.words.reading.errors import Mismatch
from fourplay.words.reading.parts.fields import MOST_DEPTH, too_deep
from fourplay.words.reading.parts.trees import tree_shape
from fourplay.words.reading.shape import Shape, Source

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read(source: Source) -> Shape:
    events = yaml.parse(source.document.whole("YAML"), _LOADER)
    try:
        trees = [_tree(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + 1:,}" if mark else ""
        raise Mismatch(f"the YAML is broken{place}. Mend it there, or get a fresh copy.") from None
    return tree_shape("yaml", "YAML", trees, source.overrides.column)


def _tree(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Any:
    """Built from the parser's events, since a loader would drop repeated keys and multiply aliases."""
    if isinstance(event, yaml.ScalarEvent):
        return event.value or None
    if isinstance(event, yaml.AliasEvent):
        return None
    if depth > MOST_DEPTH:
        raise too_deep()
    items = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_tree(inner, events, depth + 1))
    return items if isinstance(event, yaml.SequenceStartEvent) else _records(items[::2], items[1::2])


def _records(keys: list[Any], values: list[Any]) -> Any:
    """One object, or several if a key comes again: people write records one under another without dashes."""
    records: list[dict[str, Any]] = [{}]
    for key, value in zip(keys, values, strict=True):
        if isinstance(key, str):
            if key in records[-1]:
                records.append({})
            records[-1][key] = value
    return records if len(records) > 1 else records[0]
