"""The public API. Its types are its own, so that the rest of the package is free to change."""

import os
from typing import TypeVar

from fourplay.errors import WrongType

T = TypeVar("T")
FileName = str | os.PathLike[str]


def checked(value: T, kinds: type | tuple[type, ...], what: str, wanted: str) -> T:
    if not isinstance(value, kinds):
        raise WrongType(f"{what} must be {wanted}, not {type(value).__name__}.")
    return value


def text(value: str, what: str) -> str:
    return checked(value, str, what, "text")


def name_or_path(value: FileName, what: str) -> str:
    return os.fspath(checked(value, (str, os.PathLike), what, "a name or a path"))
