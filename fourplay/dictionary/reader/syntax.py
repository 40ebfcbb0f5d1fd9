"""JSON, YAML, TOML and source code, parsed into lists and dicts. Nothing is run."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from fourplay.dictionary.reader.files import Unreadable, check_count, check_size
from fourplay.errors import Remedy
from fourplay.text import printable

Named = list[tuple[str, Any]]

MOST_DEPTH = 40
TITLES = {"json": "JSON", "jsonl": "JSON", "yaml": "YAML", "toml": "TOML", "code": "source code"}
_MEND = Remedy("Mend it there, or get a fresh copy")
_NEXT_VALUE = re.compile(r"(?>\s|//.*)*+(?=.)")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?>[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED_KEY = re.compile(rf"(?m)(?:^|[\[{{,])((?>{_KEY_PART}\.)++)")
_CODE_TOKEN = re.compile(
    r"""(?P<comment>(?:\#|//|--\ ).*|/\*(?s:.*?)(?:\*/|\Z))
    | (?:"{3}|'{3}|`(?!\w*`)|%w[\[(]|qw\()(?P<words>(?s:.*?))(?:"{3}|'{3}|`|(?<![\[(])[\])](?=\W*$)|\Z)
    | (?P<string>`\w*`|"(?>[^"\\\n]|\\.)*+"?|(?<![&<\w])'(?>[^'\\\n]|\\.)*+'?)
      (?:(?P<split>\s*\.split)|(?P<colon>\s*(?::|=>)))?
    | (?P<variable>\w++)(?::[\w\ \[\]<>&';,.|]{1,60}|\[[\w\]\[]*\])?\ *(?:=(?![=>])|<-|:=)
    | (?P<key>\w++)\ *(?::|=>)
    | (?P<name>\w*+)(?P<opening>[\[({]) | (?P<closing>[\])}]) | (?P<comma>[,;]) | \w+""",
    re.VERBOSE | re.MULTILINE,
)


def parsed(text: str, format: str) -> Named:
    """The file's values. In source code each has the name of its variable."""
    check_size(len(text), TITLES[format])
    check_count(text.count("[") + text.count("{"), "arrays and objects", 1_000_000)
    check_count(text.count(","), "values", 3_000_000)
    text = re.sub(r"(?m)^```\w*$", "", text)  # The fences of a listing that was copied whole.
    if parse := {"json": _json, "jsonl": _json, "yaml": _yaml, "toml": _toml}.get(format):
        return [("", parse(text))]
    variables: Named = []
    values = _up_to_closing(_CODE_TOKEN.finditer(text), variables, outermost=True)
    return variables or [("", _only_or_all([value for value in values if not isinstance(value, str)]))]


def _only_or_all(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 and isinstance(values[0], list | dict) else values


def _json(text: str) -> Any:
    """One value, or a list of those that follow each other, as in JSON Lines."""
    decoder, values, end = json.JSONDecoder(strict=False, parse_int=float), [], 0  # int has a limit.
    try:
        while start := _NEXT_VALUE.match(text, end):
            value, end = decoder.raw_decode(text, start.end())
            values.append(value)
    except json.JSONDecodeError as error:
        problem = f"the JSON is broken at line {error.lineno:,}, column {error.colno:,} ({error.msg.lower()})"
        raise Unreadable(problem, _MEND) from None
    return _only_or_all(values)


def _toml(text: str) -> Any:
    """Each dot in a key makes a table, and tomllib's memory grows with the square of a key's length."""
    dots = [key.count(".") for key in _DOTTED_KEY.findall(text)]
    check_count(max(dots, default=0), "dots in one key", MOST_DEPTH)
    check_count(sum(dots), "dots in its keys", 200_000)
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
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + 1:,}" if mark else ""
        raise Unreadable(f"the YAML is broken{place}", _MEND) from None
    return _only_or_all(stack[0])


def _mapping(keys_and_values: list[Any]) -> dict[str, Any]:
    """A key that comes again keeps all of its values."""
    values = defaultdict(list)
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        values[str(key or "")].append(value)
    return {key: each[0] if len(each) == 1 else each for key, each in values.items()}


def _up_to_closing(tokens: Iterator[re.Match[str]], variables: Named, *, outermost: bool = False) -> Any:
    """The strings and arrays in a bracket: a dict if they have keys, or else a list."""
    items: list[Any] = []
    fields: dict[str, Any] = {}
    key = variable = ""
    for token in tokens:
        if token["closing"] and not outermost:
            return fields or items
        if token["variable"]:
            variable, key = token["variable"], ""
        elif token["key"] or token["colon"]:
            key = token["key"] or _string(token)
            fields[key] = ""
        elif token["comma"]:
            key = variable = ""
        elif value := _value(token, tokens, variables, is_assigned=bool(variable)):
            if variable and not isinstance(value, str):
                variables.append((variable, value))
            elif key:
                fields[key] = value
            elif not variable:
                items.append(value)
            key = variable = ""
    if not outermost:
        raise Unreadable("the source code has a bracket that is never closed", _MEND)
    return items


def _value(token: re.Match[str], tokens: Iterator[re.Match[str]], variables: Named, is_assigned: bool) -> Any:
    """The string or array that starts at this token, if any."""
    if is_assigned and (token["words"] or token["split"]):  # Any other long string is a comment.
        text = token["words"] or _string(token)
        rows = [re.split(r"[|\t]", line.strip()) for line in text.strip().split("\n")]
        return rows if len(rows) > 1 and len(rows[0]) > 1 else re.split(r"(?:[\s,]|\\n)+", text)
    if not token["opening"]:
        return token["string"] and _string(token)
    inside = _up_to_closing(tokens, variables)
    is_call = token["name"] and token["opening"] != "{"
    if is_call and not re.search("(?i)list|set|array|^of$|^c$", token["name"]):
        return next((item for item in inside if not isinstance(item, str)), None)
    return inside


def _string(token: re.Match[str]) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), token["string"][1:-1])
