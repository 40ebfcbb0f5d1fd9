"""What all stored files share: JSON with a format name and a version, and one lock between running copies."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from fourplay import storage
from fourplay.errors import BadInput

T = TypeVar("T")
Json = dict[str, Any]


class Damaged(BadInput):
    """A stored file is not what its format says. The message is a clause."""


def pack(kind: str, version: int, content: Json) -> bytes:
    return (json.dumps({"format": f"fourplay-{kind}", "version": version, **content}) + "\n").encode()


@contextmanager
def unpacked(data: bytes, kind: str, version: int, path: Path, way_out: str) -> Iterator[Json]:
    """The content of a stored file. Damage, found here or by the caller, becomes a message."""
    try:
        try:
            content = json.loads(data)
        except (ValueError, RecursionError):
            raise Damaged("it is not whole JSON") from None
        if not isinstance(content, dict) or content.get("format") != f"fourplay-{kind}":
            raise Damaged(f"it is not a fourplay {kind} file")
        if (found := entry(content, "version", int)) < 1:
            raise Damaged("its version is not one that exists")
        if found > version:
            raise BadInput(
                f"{storage.shown(path)} was written by a newer version of fourplay, and is left untouched. "
                "Upgrade fourplay to open it."
            )
        yield content
    except Damaged as error:
        raise BadInput(
            f"{storage.shown(path)} is damaged ({error}), and is left untouched. {way_out}"
        ) from None


def entry(content: Any, key: str, kind: type[T]) -> T:
    if not isinstance(content, dict) or type(value := content.get(key)) is not kind:
        raise Damaged(f'"{key}" is missing or of the wrong type')
    return value


def optional(content: Json, key: str, kind: type[T]) -> T | None:
    return None if content.get(key) is None else entry(content, key, kind)


def one_of(content: Json, key: str, choices: Sequence[T]) -> T | None:
    """An entry that is one of the choices, or is missing."""
    for choice in choices:
        if content.get(key) == choice:
            return choice
    if content.get(key) is not None:
        raise Damaged(f'"{key}" has a value that does not exist')
    return None


def a_date(content: Json, key: str) -> date | None:
    try:
        return date.fromisoformat(text) if (text := optional(content, key, str)) else None
    except ValueError:
        raise Damaged(f'"{key}" is not a date') from None


def strings(content: Json, key: str) -> list[str]:
    items = entry(content, key, list)
    if not all(isinstance(item, str) for item in items):
        raise Damaged(f'"{key}" is not a list of text')
    return items
