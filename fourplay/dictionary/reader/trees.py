"""Finding the words in nested lists and objects, as `syntax` gives them. Each list becomes a table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, count, islice
from typing import Any, NamedTuple

from fourplay.dictionary.reader import files, syntax, tables
from fourplay.dictionary.reader.entries import TAG, Cleaner, most, word_set
from fourplay.dictionary.reader.tables import LIKELY_NAMES, MOST_COLUMNS, OTHER_NAMES, SAMPLE, name_of
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.text import quoted, series

MOST_FIELDS = 20  # The keys of a larger object are data, and not the names of its parts.
_NESTED = (list, dict)
_UNWANTED = word_set(
    "banned blocked exclude excluded ignore ignored removed stopword keyword tag author meta metadata info"
)


class _Table(NamedTuple):
    name: str  # The key that it stands under.
    header: tuple[str, ...] | None  # None if its first row may be one.
    rows: Sequence[tables.Row]


def read_tree(text: str, format: str, tally: Tally) -> None:
    roots, title = syntax.parsed(text, format), syntax.TITLES[format]
    lines = text.split("\n") if tally.observer else []
    tally.other("key", count(1), (" ".join(re.findall(r"""\b(\w++)["']? *[:=]""", line)) for line in lines))
    tally.other("code" if format == "code" else "field", count(1), lines)
    rows_by_shape: dict[tuple[str, Any], list[tables.Row]] = defaultdict(list)
    for variable, root in roots:
        for name, header, rows in _tables(root, variable, 0, tally.options.column):
            rows_by_shape[name, header] += rows
    files.check_count(len(rows_by_shape), "differently shaped lists", 1000)
    found = [_Table(*shape, rows) for shape, rows in rows_by_shape.items() if rows]
    chosen, places = _chosen(found, format, tally), []
    for first, table in zip(accumulate((len(each.rows) for each in found), initial=1), found, strict=False):
        block = range(first, first + len(table.rows)), table.rows
        if table in chosen and (place := tables.read_table([block], tally, table.header, len(chosen) == 1)):
            places.append(place.replace("column", "field") if table.header else quoted(table.name))
    if not places:
        raise files.Unreadable("no field looks like a list of words", files.SAVE_AS_TEXT)
    some = series([place for place in dict.fromkeys(places) if place != '""'][:4])
    tally.read_as(format, f"{title}, {some}" if some else title, "item")


def _chosen(found: Sequence[_Table], format: str, tally: Tally) -> Sequence[_Table]:
    """Those that the user names, else those that are called words, else all that may hold some."""
    if request := tally.options.column:
        places = tables.named(request, [table.name for table in found])
        if request[0].isdigit() or not places:  # It names a column, and not a list.
            return [table for table in found if len(table.rows[0]) > 1] or found
        tally.options = tally.options._replace(column=None)
        return [table for table in found if table.name in {found[at].name for at in places}]
    wanted = [table for table in found if name_of(table.name) not in _UNWANTED]
    wanted = [table for table in wanted if table.header or name_of(table.name) not in OTHER_NAMES]
    wordy = [it for it in wanted if any(column.has_words for column in tables.columns_of(it.rows[:SAMPLE]))]
    called = [table for table in wanted if any(map(_names_words, [table.name, *(table.header or ())]))]
    rivals = [table.name for table in wordy if table not in called]
    if called and rivals:
        both = Remedy("Take it too", options={"column": f"{called[0].name},{rivals[0]}"})
        tally.warn(f"There are also words under {quoted(rivals[0])}.", both)
    if format == "code" and not called and len(wordy) > 1:
        ways = [(name, quoted(name), [row[0] for row in rows]) for name, _, rows in wordy]
        raise tally.doubt("Which array holds the words?", "column", ways)
    return called or wordy or wanted


def _tables(node: Any, name: str, depth: int, column: str | None) -> Iterator[_Table]:
    if depth > syntax.MOST_DEPTH:
        raise RecursionError
    if isinstance(node, dict) and _has_a_record_for_each_key(node):
        keyed = [{"keys": key} | (value if isinstance(value, dict) else {}) for key, value in node.items()]
        yield _records(name, keyed)
    elif isinstance(node, dict) and _keys_are_data(node, column):
        yield _Table(name, ("keys", "values"), [[key, _cell(value)] for key, value in node.items()])
    elif isinstance(node, dict):
        keeps_name = len(node) > MOST_FIELDS or name_of(name) in _UNWANTED
        for key, value in node.items():
            if isinstance(value, _NESTED):
                yield from _tables(value, name if keeps_name else key, depth + 1, column)
            elif isinstance(value, str) and _names_words(key):
                yield _Table(key, (), [[word] for word in re.split(r"[\s,]+", value)])
    elif _are_records(node[:SAMPLE]):
        yield _records(name, node)
    elif all(_is_flat_list(item) and len(item) <= MOST_COLUMNS for item in node):
        yield _Table(name, None, [list(map(_cell, row)) for row in node])
    else:
        yield _Table(name, (), [(_cell(item),) for item in node if not isinstance(item, _NESTED)])
        for item in [item for item in node if isinstance(item, _NESTED)]:
            yield from _tables(item, name, depth + 1, column)


def _names_words(key: str) -> bool:
    return name_of(key) in LIKELY_NAMES


def _is_flat_list(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, _NESTED) for item in value[:20])


def _records(name: str, items: Sequence[Any]) -> _Table:
    """A bare string among the records is a word."""
    fields = list(dict.fromkeys(key for item in items[:SAMPLE] if isinstance(item, dict) for key in item))
    files.check_count(len(items) * len(fields), "cells", files.MOST_CELLS)
    word_field = next(filter(_names_words, fields), fields[0])
    records = (item if isinstance(item, dict) else {word_field: item} for item in items)
    return _Table(name, tuple(fields), [[_cell(record.get(field)) for field in fields] for record in records])


def _are_records(values: Sequence[Any]) -> bool:
    """Whether these are objects with a field of words, or with the same fields and no further tables."""
    records = [value for value in values if isinstance(value, dict) and value]
    fields = {key: value for record in records for key, value in record.items()}
    deep = {key for key, value in fields.items() if isinstance(value, _NESTED) and not _is_flat_list(value)}
    if len(fields) <= MOST_FIELDS and any(map(_names_words, fields.keys() - deep)):
        return True
    if 2 * len(records) <= len(values) or len(fields) > MOST_COLUMNS or not records:
        return False
    share_a_field = any(most(key in record for record in records) for key in records[0])
    return share_a_field and all(name_of(key) in OTHER_NAMES for key in deep)


def _has_a_record_for_each_key(node: dict[str, Any]) -> bool:
    """As in {"able": {"kind": "adjective"}, "bake": {"kind": "verb"}}."""
    values = list(islice(node.values(), SAMPLE))
    have_words = [any(map(_names_words, value)) for value in values if isinstance(value, dict)]
    are_alike = 2 * len(have_words) > len(values) > 1 and any(have_words) == most(have_words)
    return are_alike and _are_records(values)


def _keys_are_data(node: dict[str, Any], column: str | None) -> bool:
    """Tell {"able": ...} from the parts of a file, and from groups such as {"easy": ["able", "bake"]}."""
    keys = list(islice(node, SAMPLE))
    values = [node[key] for key in keys if node[key] is not None]
    are_few = len(keys) <= MOST_FIELDS
    if most(not isinstance(value, _NESTED) for value in values):
        known_names = tables.DETAIL_NAMES | OTHER_NAMES | LIKELY_NAMES
        are_fields = most((name_of(key) in known_names for key in keys if isinstance(node[key], str)), 0.4)
        are_alike = set(map(type, values)) in ({str}, {int}, {float}, {int, float}, {bool})
        return not are_few or (are_alike and not are_fields)
    if not values or not all(map(_is_flat_list, values)):
        return False
    if column in ("keys", "values", "1", "2", "1,2"):
        return True
    group_names = LIKELY_NAMES | OTHER_NAMES | _UNWANTED
    if are_few and any(TAG.fullmatch(key) or name_of(key) in group_names for key in keys):
        return False
    is_word = Cleaner([]).is_word
    are_large = sum(map(len, values)) >= len(node) * len(values)
    are_groups = are_large and most(is_word(_cell(value[:20])) for value in values)
    return most(map(is_word, keys)) and not are_groups


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        meanings = [item for key, item in value.items() if name_of(key) in ("definition", "def", "text")]
        return _cell(meanings or list(value.values()))
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    return "" if value is None or isinstance(value, bool) else str(value)
