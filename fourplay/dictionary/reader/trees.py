"""JSON, YAML, TOML and source code. Each is parsed into lists and dicts, and those become tables."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from fourplay.dictionary.read_options import Ambiguous, Candidate, Question
from fourplay.dictionary.reader.entries import TAG, Cleaner, most, word_set
from fourplay.dictionary.reader.files import SAVE_AS_TEXT, Unreadable, check_count, check_size
from fourplay.dictionary.reader.tables import (
    DETAIL_NAMES,
    LIKELY_NAMES,
    MOST_COLUMNS,
    OTHER_NAMES,
    SAMPLE,
    Row,
    columns_of,
    examples,
    name_of,
    named,
    read_table,
)
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Note, Remedy
from fourplay.text import printable, quoted, series

MOST_DEPTH = 40
MOST_FIELDS = 20  # The keys of a larger object are data, and not the names of its parts.
MOST_COMMAS = 3_000_000
MOST_BRACKETS = 1_000_000
_TITLES = {"json": "JSON", "jsonl": "JSON", "yaml": "YAML", "toml": "TOML", "code": "source code"}
_UNWANTED = word_set(
    "banned blocked exclude excluded ignore ignored removed stopword keyword tag author meta metadata info"
)
_MEND = Remedy("Mend it there, or get a fresh copy")
_NEXT_VALUE = re.compile(r"(?:\s|//.*)*+(?=.)")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_CODE_TOKEN = re.compile(
    r"""(?P<comment>(?:\#|//|--\ ).*|/\*(?s:.*?)(?:\*/|\Z))
    | (?:"{3}|'{3}|`(?!\w*`)|%w[\[(]|qw\()(?P<words>(?s:.*?))(?:"{3}|'{3}|`|(?<![\[(])[\])](?=\W*$)|\Z)
    | (?P<string>`\w*`|"(?:[^"\\\n]|\\.)*+"?|(?<![&<\w])'(?:[^'\\\n]|\\.)*+'?)(?P<split>\s*\.split)?
    | (?P<name>\w+) | (?P<sign>=>|<-|:=|[=!<>]=|[\[\](){}:=;,])""",
    re.VERBOSE | re.MULTILINE,
)


class _Table(NamedTuple):
    name: str  # The key that it stands under.
    header: tuple[str, ...] | None  # None if its first row may be one.
    rows: Sequence[Row]


def read_tree(text: str, format: str, tally: Tally) -> None:
    title = _TITLES[format]
    check_size(len(text), title)
    check_count(text.count("[") + text.count("{"), "arrays and objects", MOST_BRACKETS)
    check_count(text.count(","), "values", MOST_COMMAS)
    if tally.observer:
        lines = text.split("\n")
        tally.other(
            "key", count(1), (" ".join(re.findall(r"""\b(\w++)["']? *[:=]""", line)) for line in lines)
        )
        tally.other("code" if format == "code" else "field", count(1), lines)
    roots = (
        _code(text) if format == "code" else [("", {"yaml": _yaml, "toml": _toml}.get(format, _json)(text))]
    )
    merged: dict[tuple[str, Any], list[Row]] = defaultdict(list)
    for variable, tree in roots:
        for name, header, rows in _tables(tree, variable, 0, tally):
            merged[name, header] += rows
    check_count(len(merged), "differently shaped lists", 1000)
    tables = [_Table(*key, rows) for key, rows in merged.items() if rows]
    chosen, first, places = _chosen(tables, format, tally), 1, []
    for table in tables:
        numbers = range(first, first := first + len(table.rows))
        if table in chosen:
            place = read_table([(numbers, table.rows)], tally, table.header, alone=len(chosen) == 1)
            places += [place.replace("column", "field") if table.header else quoted(table.name)] * bool(place)
    if not places:
        raise Unreadable("no field looks like a list of words", SAVE_AS_TEXT)
    some = series([place for place in dict.fromkeys(places) if place != '""'][:4])
    tally.read_as(format, f"{title}, {some}" if some else title, "item")


def _chosen(tables: Sequence[_Table], format: str, tally: Tally) -> Sequence[_Table]:
    """Those that the user names, else those that are called words, else all that may hold some."""
    if request := tally.options.column:
        names = dict(enumerate(table.name for table in tables))
        if not request[0].isdigit() and (places := named(request, names)):
            tally.options = tally.options._replace(column=None)
            return [table for table in tables if table.name in {names[at] for at in places}]
        return [table for table in tables if len(table.rows[0]) > 1] or tables
    wanted = [
        t for t in tables if name_of(t.name) not in (_UNWANTED if t.header else _UNWANTED | OTHER_NAMES)
    ]
    wordy = [t for t in wanted if any(column.has_words for column in columns_of(t.rows[:SAMPLE]))]
    called = [t for t in wanted if not LIKELY_NAMES.isdisjoint(map(name_of, [t.name, *(t.header or ())]))]
    if called and (rivals := [table.name for table in wordy if table not in called]):
        both = Remedy("Take it too", options={"column": f"{called[0].name},{rivals[0]}"})
        tally.warnings.append(Note(f"There are also words under {quoted(rivals[0])}.", (both,), "warning"))
    if format == "code" and not called and len(wordy) > 1:
        candidates = [Candidate(t.name, quoted(t.name), examples(row[0] for row in t.rows)) for t in wordy]
        candidates.append(Candidate(",".join(table.name for table in wordy), "all of them", ()))
        raise Ambiguous(tally.source, Question("Which array holds the words?", "column", candidates))
    return called or wordy or wanted


def _tables(node: Any, name: str, depth: int, tally: Tally) -> Iterator[_Table]:
    if depth > MOST_DEPTH:
        raise RecursionError
    keys = list(node) if isinstance(node, dict) else []
    values = list(node.values()) if isinstance(node, dict) else node if isinstance(node, list) else [node]
    sample = [value for value in values[:SAMPLE] if value is not None]
    if _are_records(sample, keyed=bool(keys)):
        fields = list(dict.fromkeys(key for value in sample if isinstance(value, dict) for key in value))
        records = (value if isinstance(value, dict) else {_word_field(fields): value} for value in values)
        rows = [[_cell(record.get(field)) for field in fields[:MOST_COLUMNS]] for record in records]
        if keys:
            fields, rows = ["keys", *fields], [[key, *row] for key, row in zip(keys, rows, strict=True)]
        yield _Table(name, tuple(fields), rows)
    elif keys and _keys_are_data(node, sample, tally):
        yield _Table(name, ("keys", "values"), [[key, _cell(value)] for key, value in node.items()])
    elif keys:
        for key, value in node.items():
            if isinstance(value, str) and name_of(key) in LIKELY_NAMES:
                yield _Table(key, (), [[word] for word in re.split(r"[\s,]+", value)])
            elif isinstance(value, list | dict):
                inherits = len(keys) > MOST_FIELDS or name_of(name) in _UNWANTED
                yield from _tables(value, name if inherits else key, depth + 1, tally)
    elif sample and all(_is_flat_list(value) and len(value) <= MOST_COLUMNS for value in sample):
        yield _Table(
            name, None, [list(map(_cell, row if isinstance(row, list) else [row])) for row in values]
        )
    else:
        yield _Table(name, (), [(_cell(value),) for value in values if not isinstance(value, list | dict)])
        for value in values:
            if isinstance(value, list | dict):
                yield from _tables(value, name, depth + 1, tally)


def _is_flat_list(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value[:20])


def _word_field(fields: Sequence[str]) -> str:
    return next((field for field in fields if name_of(field) in LIKELY_NAMES), fields[0])


def _are_records(values: Sequence[Any], keyed: bool) -> bool:
    """Whether these are objects with the same fields, which hold no further tables."""
    records = [value for value in values if isinstance(value, dict) and value]
    if not records or (keyed and (len(values) < 2 or 2 * len(records) <= len(values))):
        return False
    fields = {key: value for record in records for key, value in record.items()}
    nested = {
        key for key, value in fields.items() if isinstance(value, list | dict) and not _is_flat_list(value)
    }
    if any(name_of(key) in LIKELY_NAMES for key in fields.keys() - nested) and len(fields) <= MOST_FIELDS:
        return not keyed or most(_word_field(list(fields)) in record for record in records)
    shared = 2 * len(records) > len(values) and any(
        most(key in record for record in records) for key in records[0]
    )
    return shared and len(fields) <= MOST_COLUMNS and all(name_of(key) in OTHER_NAMES for key in nested)


def _keys_are_data(node: dict[str, Any], values: Sequence[Any], tally: Tally) -> bool:
    """Tell {"able": ...} from the parts of a file, and from groups such as {"easy": ["able", "bake"]}."""
    keys = list(node)
    few, scalars = len(keys) <= MOST_FIELDS, [not isinstance(value, list | dict) for value in values]
    if most(scalars):
        texts = [key for key in keys[:MOST_FIELDS] if isinstance(node[key], str)]
        are_fields = most((name_of(key) in DETAIL_NAMES | OTHER_NAMES | LIKELY_NAMES for key in texts), 0.4)
        are_alike = all(scalars) and len({isinstance(value, str) for value in values}) == 1
        return not few or (are_alike and not are_fields)
    if not values or not all(map(_is_flat_list, values)):
        return False
    clean = Cleaner([])
    if tally.options.column in ("keys", "values", "1", "2", "1,2"):
        return True
    if few and any(
        TAG.fullmatch(key) or name_of(key) in LIKELY_NAMES | OTHER_NAMES | _UNWANTED for key in keys
    ):
        return False
    are_groups = most(clean.is_word(_cell(value[:20])) for value in values)
    are_large = sum(map(len, values)) >= len(keys) * len(values)
    return most(map(clean.is_word, keys[:SAMPLE])) and not (are_groups and are_large)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        meanings = [item for key, item in value.items() if name_of(key) in ("definition", "def", "text")]
        return _cell(meanings or list(value.values()))
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    return "" if value is None or isinstance(value, bool) else str(value)


def _json(text: str) -> Any:
    """One value, or a list of those that follow each other, as in JSON Lines."""
    decoder, values, end = json.JSONDecoder(strict=False), [], 0
    try:
        while start := _NEXT_VALUE.match(text, end):
            value, end = decoder.raw_decode(text, start.end())
            values.append(value)
    except json.JSONDecodeError as error:
        problem = f"the JSON is broken at line {error.lineno:,}, column {error.colno:,} ({error.msg.lower()})"
        raise Unreadable(problem, _MEND) from None
    except ValueError:
        raise Unreadable("the JSON holds a number that is too long", SAVE_AS_TEXT) from None
    return values[0] if len(values) == 1 else values


def _toml(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Unreadable(f"the TOML is broken: {printable(str(error))}", _MEND) from None


def _yaml(text: str) -> Any:
    """Built from the parser's events, so that TRUE and NULL stay words and an alias is never expanded."""
    import yaml

    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
                if len(stack) > MOST_DEPTH:
                    raise RecursionError
            elif isinstance(event, yaml.CollectionEndEvent):
                items = stack.pop()
                stack[-1].append(_mapping(items) if isinstance(event, yaml.MappingEndEvent) else items)
            elif isinstance(event, yaml.NodeEvent):
                stack[-1].append(getattr(event, "value", None) or None)
    except yaml.YAMLError as error:
        place = f" at line {mark.line + 1:,}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise Unreadable(f"the YAML is broken{place}", _MEND) from None
    return stack[0][0] if len(stack[0]) == 1 else stack[0]


def _mapping(keys_and_values: Sequence[Any]) -> dict[str, Any]:
    """A key that comes again keeps all of its values."""
    values = defaultdict(list)
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        values[_cell(key)].append(value)
    return {key: each[0] if len(each) == 1 else each for key, each in values.items()}


def _code(text: str) -> list[tuple[str, Any]]:
    """The arrays of strings in a program, each with the variable that it is given to. Nothing is run."""
    variables: list[tuple[str, Any]] = []
    unnamed = _bracketed(_CODE_TOKEN.finditer(text), variables, outermost=True)
    arrays = [item for item in unnamed if not isinstance(item, str)]
    return variables or [("", arrays[0] if len(arrays) == 1 else arrays)]


def _bracketed(tokens: Iterator[re.Match[str]], variables: list[tuple[str, Any]], *, outermost: bool) -> Any:
    """The strings and arrays up to the closing bracket: a dict if they have keys, or else a list."""
    items: list[Any] = []
    fields: dict[str, Any] = {}
    last = key = variable = ""
    for token in tokens:
        sign = token["sign"]
        value: Any = None
        if token["words"] is not None or token["split"]:
            value = variable and re.split(
                r"(?:[\s,]|\\n)+", (token["words"] or token["string"] or "").strip("\"'")
            )
        elif token["string"]:
            last = value = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), token["string"][1:-1])
        elif sign in ("=", "<-", ":="):
            variable, key = key or last, ""  # In "WORDS: list =", the key was the name.
        elif sign in (":", "=>"):
            key = items.pop() if items and items[-1] is last else last
        elif sign in ("(", "[", "{"):
            value = _bracketed(tokens, variables, outermost=False)
            follows_name = sign != "{" and re.match(r"\w", token.string[token.start() - 1])
            if follows_name and not re.search("(?i)list|set|array|^of$|^c$", last):  # A call or a subscript.
                value = next((item for item in value if not isinstance(item, str)), None)
        elif sign:
            fields |= {key: ""} if key and sign != ";" else {}
            key = variable = ""
            if sign in ")]}" and not outermost:
                return fields or items
        last = token["name"] or last
        if value:
            if variable:
                variables += [] if isinstance(value, str) else [(variable, value)]
            elif key:
                fields[key] = value
            else:
                items.append(value)
            key = variable = ""
    if not outermost:
        raise Unreadable("the source code has a bracket that is never closed", _MEND)
    return items
