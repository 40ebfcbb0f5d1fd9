"""Arrays and objects in a program. It is parsed and never run.

Python has its own parser. JavaScript, Java, C, Go, Rust, PHP and others write strings, comments and
brackets alike, so one Pygments lexer serves for them all.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from fourplay.words.reading.errors import Mismatch
from fourplay.words.reading.parts.fields import MOST_DEPTH, too_deep
from fourplay.words.reading.parts.trees import tree_shape
from fourplay.words.reading.shape import Shape, Source

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_UNQUOTED = re.compile(
    r"""(?mx) \b(\w+)\ ?=\ ?%w[\[(] ([^\[\]()]+) [\])]
    | \b(\w+)\ ?=\ ?["'`] ([^"'`]+) ["'`](?:\.trim\(\))?\.split\(
    | ^(\w+)=\( ([^(),]+) \)"""
)
_DECLARERS = ("const", "let", "var", "val", "function", "func", "fn")
Literals = Iterator[tuple[str, Any]]  # Each with the name that it is given.


def read(source: Source) -> Shape:
    text = source.document.whole("source code")
    try:
        with warnings.catch_warnings(action="ignore"):
            literals = _python_literals(ast.parse(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        literals = chain(_other_literals(text), _unquoted_literals(text))
    named: dict[str, Any] = {}
    for name, literal in literals:
        if _holds_text(literal):
            named[f"{name} {len(named) + 1}" if name in named else name] = literal
    if not named:
        raise Mismatch("it holds no whole array of strings. Check that it was saved whole.")
    # With a value of another kind among them, the names cannot be taken for entries.
    return tree_shape("code", "source code", [{**named, "": 0}], source.overrides.column)._replace(
        rest="code"
    )


def _holds_text(literal: object) -> bool:
    if isinstance(literal, list):
        return any(isinstance(item, str) or _holds_text(item) for item in literal)
    return isinstance(literal, dict) and bool(literal)


def _python_literals(node: ast.AST) -> Literals:
    for statement in ast.iter_child_nodes(node):
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
            target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            name = getattr(target, "id", None) or getattr(target, "attr", "array")
            if not name.startswith("__"):
                yield name, _python_value(statement.value)
        elif isinstance(statement, ast.Return):
            yield getattr(node, "name", "array"), _python_value(statement.value)
        elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.List | ast.Set | ast.Dict):
            yield "array", _python_value(statement.value)
        elif isinstance(statement, ast.stmt):
            yield from _python_literals(statement)


def _python_value(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value=str() | int() | float() as value):
            return value
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_python_value(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            pairs = zip(map(_python_value, keys), map(_python_value, values), strict=True)
            return {str(key): value for key, value in pairs if isinstance(key, str | int)}
        case ast.Call(
            func=ast.Attribute(value=ast.Constant(value=str() as text), attr="split" | "splitlines")
        ):
            return [word for word in re.split(r"[\s,;|]+", text) if word]
        case ast.Call(func=ast.Name(id="set" | "frozenset" | "list" | "tuple" | "sorted"), args=[inner]):
            return _python_value(inner)
    return None


def _other_literals(text: str) -> Literals:
    """The first brackets after each = or `return` that hold nothing but data."""
    tokens = list(_tokens(text))
    name = "array"
    in_type = False  # Between the colon and the = of `words: string[] =`.
    assigned = False
    at = 0
    while at < len(tokens):
        kind, token = tokens[at]
        if kind == "mark" and token in _CLOSERS and assigned:
            with suppress(_NotData):
                literal, end = _literal(tokens, at, 0)
                if _holds_text(literal):
                    yield name, literal
                    at, assigned = end - 1, False
        elif kind == "mark" and token in ("=", ";", ":"):
            assigned, in_type = token == "=", token == ":"
        elif kind == "string":
            assigned = False  # Brackets after it are those of a call.
        elif kind == "name" and token in ("return", "default"):
            assigned, name = True, "array"
        elif kind == "name" and token in _DECLARERS:
            assigned = in_type = False
        elif kind == "name" and not assigned and not in_type and not token.isdigit():
            name = token
        at += 1


def _unquoted_literals(text: str) -> Literals:
    """Ruby's %w[able bake], the shell's words=(able bake), and "able bake".split(" ") in any language."""
    for found in _UNQUOTED.finditer(text):
        name, words = (group for group in found.groups() if group is not None)
        yield name, re.findall(r"""[^\s,;|"']+""", words)


class _NotData(Exception):
    """The brackets hold statements or calls."""


def _literal(tokens: list[tuple[str, str]], at: int, depth: int) -> tuple[Any, int]:
    """The value that starts at an opening bracket, and the place after its end."""
    if depth > MOST_DEPTH:
        raise too_deep()
    closer = ("mark", _CLOSERS[tokens[at][1]])
    items: list[Any] = []
    fields: dict[str, Any] = {}
    key: str | None = None
    at += 1
    while at < len(tokens) and tokens[at] != closer:
        kind, token = tokens[at]
        if tokens[at + 1 : at + 2] in ([("mark", ":")], [("mark", "=>")], [("mark", "=")]) and kind != "mark":
            key, at = token, at + 2
            continue
        value: Any = token if kind == "string" else None
        if kind == "mark" and token in _CLOSERS:
            value, at = _literal(tokens, at, depth + 1)
        elif kind == "mark" and token not in (",", "-", "..."):
            raise _NotData
        else:
            at += 1
        if key is not None:
            fields[key], key = value, None
        elif value is not None:
            items.append(value)
    if at == len(tokens):
        raise _NotData
    return fields or items, at + 1


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    """Strings without their quotes, names and numbers, and marks. Comments and space are dropped."""
    from pygments.lexers.javascript import JavascriptLexer
    from pygments.token import Comment, Error, Operator, Punctuation, String

    in_comment = False  # After a #, which the lexer does not know.
    for _, kind, token in JavascriptLexer().get_tokens_unprocessed(text):
        in_comment = (in_comment and "\n" not in token) or (token.startswith("#") and kind not in String)
        if in_comment or kind in Comment or not token.strip() or token == "`":
            continue
        if kind in String:
            yield "string", _unescaped(token if kind in String.Backtick else token[1:-1])
        elif kind in Punctuation or kind in Operator or kind in Error:
            yield "mark", token
        else:
            yield "name", token


def _unescaped(text: str) -> str:
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    return re.sub(r"""\\(['"/])""", r"\1", text)
