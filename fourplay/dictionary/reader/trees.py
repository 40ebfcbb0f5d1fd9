"""Finding the words in nested lists and objects, as `syntax` gives them. Each list becomes a table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any, NamedTuple

from fourplay.dictionary import language_words as names
from fourplay.dictionary.language_words import LIKELY_NAMES, OTHER_NAMES, UNWANTED_NAMES, name_of
from fourplay.dictionary.read_options import Ambiguous, Candidate
from fourplay.dictionary.reader import files, syntax, tables
from fourplay.dictionary.reader.entries import Cleaner, most
from fourplay.dictionary.reader.tables import MOST_COLUMNS, SAMPLE
from fourplay.dictionary.reader.tally import Tally
from fourplay.text import quoted, series

MOST_FIELDS = 20  # The keys of a larger object are data, and not the names of its parts.
_NESTED = (list, dict)


class _Table(NamedTuple):
    name: str  # The key that it stands under.
    header: tuple[str, ...] | None  # None if its first row may be one.
    rows: Sequence[tables.Row]


def read_tree(text: str, format: str, tally: Tally) -> None:
    lines = text.split("\n") if tally.observer else []
    tally.other("key", count(1), (" ".join(re.findall(r"""\b(\w++)["']? *[:=]""", line)) for line in lines))
    tally.other("code" if format == "code" else "field", count(1), lines)
    alike: dict[tuple[str, Any], list[tables.Row]] = defaultdict(list)  # By name and header.
    for variable, root in syntax.parsed(text, format):
        for name, header, rows in _tables(root, variable, 0, tally.options.column):
            alike[name, header] += rows
    files.check_count(len(alike), "differently shaped lists", 1000)
    chosen = _chosen([_Table(*shape, rows) for shape, rows in alike.items() if rows], format, tally)
    places, first = [], 1
    for name, header, rows in chosen:
        numbers = range(first, first + len(rows))
        if place := tables.read_table([(numbers, rows)], tally, header, alone=len(chosen) == 1):
            places.append(place.replace("column", "field") if header else name and quoted(name))
        first = numbers.stop
    if not places:
        raise files.Unreadable("no field looks like a list of words", files.SAVE_AS_TEXT)
    some = series(islice(filter(None, dict.fromkeys(places)), 4))
    tally.read_as(format, syntax.TITLES[format] + (some and f", {some}"), "item")


def _chosen(found: Sequence[_Table], format: str, tally: Tally) -> Sequence[_Table]:
    """Those that the user names, else those that are called words, else all that may hold some."""
    if request := tally.options.column:
        asked = {found[at].name for at in tables.named(request, [table.name for table in found])}
        if request[0].isdigit() or not asked:  # It names a column, and not a list.
            return [table for table in found if len(table.rows[0]) > 1] or found
        tally.options = tally.options._replace(column=None)
        return [table for table in found if table.name in asked]
    wanted = [table for table in found if name_of(table.name) not in UNWANTED_NAMES]
    wanted = [table for table in wanted if table.header or not _names_other_data(table.name)]
    wordy = [it for it in wanted if any(column.has_words for column in tables.columns_of(it.rows[:SAMPLE]))]
    called = [table for table in wanted if any(map(_names_words, [table.name, *(table.header or ())]))]
    if called and (rivals := [table.name for table in wordy if table not in called]):
        tally.left_out(f"under {quoted(rivals[0])}", f"{called[0].name},{rivals[0]}")
    if format == "code" and not called and len(wordy) > 1:
        ways = [Candidate.of(name, quoted(name), [row[0] for row in rows]) for name, _, rows in wordy]
        raise Ambiguous(tally.source, "Which array holds the words?", "column", ways)
    return called or wordy or wanted


def _tables(node: Any, name: str, depth: int, column: str | None) -> Iterator[_Table]:
    """The tables in a list or an object. Beside each branch is an example of its shape."""
    if depth > syntax.MOST_DEPTH:
        raise RecursionError
    is_list = isinstance(node, list)
    if is_list and _are_records(node[:SAMPLE]):  # [{"word": "able", "count": 5}]
        yield _records(name, node)
    elif is_list and all(_is_flat_list(item) and len(item) <= MOST_COLUMNS for item in node):  # [["able", 5]]
        yield _Table(name, None, [list(map(_cell, row)) for row in node])
    elif is_list:  # ["able", "bake"]
        yield _Table(name, (), [(_cell(item),) for item in node if not isinstance(item, _NESTED)])
        for item in [item for item in node if isinstance(item, _NESTED)]:
            yield from _tables(item, name, depth + 1, column)
    elif len(node) > 1 and _are_alike_records(list(islice(node.values(), SAMPLE))):  # {"able": {"count": 5}}
        records = [{"keys": key} | (value if isinstance(value, dict) else {}) for key, value in node.items()]
        yield _records(name, records)
    elif _keys_are_data(node, column):  # {"able": 5}
        yield _Table(name, ("keys", "values"), [[key, _cell(value)] for key, value in node.items()])
    else:  # {"title": "Mine", "easy": ["able"], "words": "bake calm"}
        keeps_name = len(node) > MOST_FIELDS or name_of(name) in UNWANTED_NAMES
        for key, value in node.items():
            if isinstance(value, _NESTED):
                yield from _tables(value, name if keeps_name else key, depth + 1, column)
            elif isinstance(value, str) and _names_words(key):
                yield _Table(key, (), [[word] for word in re.split(r"[\s,]+", value)])


def _names_words(key: str) -> bool:
    return name_of(key) in LIKELY_NAMES


def _names_other_data(key: str) -> bool:
    """As "level" does, but not "level1", which names a group of words."""
    return name_of(key) in OTHER_NAMES and not re.search(r"\d", key)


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
    """Whether some of these are objects with a field of words, or most are objects that are alike."""
    fields = {key: item for value in values if isinstance(value, dict) for key, item in value.items()}
    has_words = any(_names_words(key) and not _is_deep(item) for key, item in fields.items())
    return (has_words and len(fields) <= MOST_FIELDS) or _are_alike_records(values)


def _are_alike_records(values: Sequence[Any]) -> bool:
    """Whether most are objects that share a field, and hold no further tables."""
    records = [value for value in values if isinstance(value, dict) and value]
    fields = {key: item for record in records for key, item in record.items()}
    if 2 * len(records) <= len(values) or len(fields) > MOST_COLUMNS:
        return False
    shared = [key for key in records[0] if most(key in record for record in records)]
    deep = [key for key, item in fields.items() if _is_deep(item) and name_of(key) not in OTHER_NAMES]
    return bool(shared) and (not deep or any(_names_words(key) and key not in deep for key in shared))


def _is_deep(value: Any) -> bool:
    return isinstance(value, _NESTED) and not _is_flat_list(value)


def _keys_are_data(node: dict[str, Any], column: str | None) -> bool:
    """Tell {"able": ...} from the parts of a file, and from groups such as {"easy": ["able", "bake"]}."""
    keys = list(islice(node, SAMPLE))
    values = [node[key] for key in keys if node[key] is not None]
    are_few = len(keys) <= MOST_FIELDS
    if most(not isinstance(value, _NESTED) for value in values):
        of_texts = [name_of(key) for key in keys if isinstance(node[key], str)]
        are_fields = most((name in names.DETAIL_NAMES | OTHER_NAMES | LIKELY_NAMES for name in of_texts), 0.4)
        are_alike = set(map(type, values)) in ({str}, {int}, {float}, {int, float}, {bool})
        return not are_few or (are_alike and not are_fields)
    if not values or not all(map(_is_flat_list, values)):
        return False
    if column in ("keys", "values", "1", "2", "1,2"):
        return True
    group_names = LIKELY_NAMES | OTHER_NAMES | UNWANTED_NAMES
    if are_few and any(names.TAG.fullmatch(key) or name_of(key) in group_names for key in keys):
        return False
    is_word, are_large = Cleaner([]).is_word, sum(map(len, values)) >= len(node) * len(values)
    are_groups = are_large and most(is_word(_cell(value[:20])) for value in values)
    return most(map(is_word, keys)) and not are_groups


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        meanings = [item for key, item in value.items() if name_of(key) in ("definition", "def", "text")]
        value = meanings or list(value.values())
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    return "" if value is None or isinstance(value, bool) else str(value).removesuffix(".0")
