"""What the user keeps: added lists, and words allowed or banned on top of every list.

Each is a JSON file with a format name and a version. One that is damaged, or from a newer fourplay, is
refused and left as it is.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fourplay import files
from fourplay.errors import BadInput
from fourplay.text import fold, quoted
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

VERSION = 1
FILE_LIMIT = 64 << 20
LONGEST_NAME = 40
LOCK_SECONDS = 10

Ruling = Literal["allowed", "banned"]


class Rulings(NamedTuple):
    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()


def folder() -> Path:
    return files.home() / "words"


def list_path(name: str) -> Path:
    # The prefix keeps a list called "con" or "nul" from being a device on Windows.
    return folder() / f"list-{fold(name)}.json"


def is_name(name: str) -> bool:
    return bool(re.fullmatch(rf"\w[\w-]{{0,{LONGEST_NAME - 1}}}", fold(name)))


def added_names() -> list[str]:
    try:
        found = [fold(path.stem.removeprefix("list-")) for path in folder().glob("list-*.json")]
    except OSError:
        return []
    return sorted(filter(is_name, found))


def is_added(name: str) -> bool:
    return is_name(name) and os.path.lexists(list_path(name))


def added_list(name: str) -> Lexicon:
    way_out = f"Delete it with `fourplay words remove {name}`, and add the list again."
    content = _load(list_path(name), "word-list", ["words"], way_out)
    if not isinstance(language := content.get("language"), str) or not re.fullmatch("[a-z]{2,3}", language):
        raise _damaged(list_path(name), '"language" is not a language code', way_out)
    return Lexicon(content["words"], fold(name), language)


def add_list(lexicon: Lexicon, *, replace: bool = False) -> None:
    """Keep a list under its name."""
    name = lexicon.name
    if name in BUNDLED:
        raise BadInput(f"{name} is the name of a bundled list. Give another with --name.")
    if not is_name(name):
        raise BadInput(
            f"{quoted(name)} cannot name a list. Give --name up to {LONGEST_NAME} letters, digits and dashes."
        )
    with _changing():
        # Loading first also keeps a damaged or newer file from being written over.
        if is_added(name) and added_list(name) != lexicon and not replace:
            raise BadInput(f"There is already a list called {name}. Give another --name, or --replace.")
        _store(list_path(name), "word-list", {"language": lexicon.language, "words": lexicon.words})


def remove_list(name: str) -> None:
    if fold(name) in BUNDLED:
        raise BadInput(f"{fold(name)} is a bundled list, and cannot be removed.")
    if not is_added(name):
        raise BadInput(f"There is no added list called {quoted(name)}. `fourplay words list` shows them.")
    with _changing():
        list_path(name).unlink(missing_ok=True)


def rulings() -> Rulings:
    if not os.path.lexists(path := folder() / "rulings.json"):
        return Rulings()
    way_out = "Mend it, or delete it to start again with no allowed or banned words."
    content = _load(path, "word-rulings", Rulings._fields, way_out)
    return Rulings(frozenset(content["allowed"]), frozenset(content["banned"]))


def rule(typed: Iterable[str], ruling: Ruling | None) -> Rulings:
    """Allow or ban words, or with None leave them to each list again."""
    words = {fold(word.strip()) for word in typed}
    if wrong := sorted(word for word in words if not _is_word(word)):
        raise BadInput(
            f"{quoted(wrong[0])} is not four letters, so no game could use it. Nothing was changed."
        )
    with _changing():
        old = rulings()._asdict()
        new = {key: kept | words if key == ruling else kept - words for key, kept in old.items()}
        _store(folder() / "rulings.json", "word-rulings", {key: sorted(kept) for key, kept in new.items()})
    return Rulings(**new)


def _is_word(word: object) -> bool:
    return isinstance(word, str) and len(word) == WORD_LENGTH and word.isalpha() and word == fold(word)


def _load(path: Path, kind: str, word_keys: Iterable[str], way_out: str) -> dict[str, Any]:
    data = files.read_small(path, f"stored {kind.replace('-', ' ')} file", FILE_LIMIT)
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged(path, "it is not whole JSON", way_out) from None
    if not isinstance(content, dict) or content.get("format") != f"fourplay-{kind}":
        raise _damaged(path, f"it is not a fourplay {kind} file", way_out)
    if type(version := content.get("version")) is not int or version < 1:
        raise _damaged(path, "it has no version", way_out)
    if version > VERSION:
        raise BadInput(
            f"{files.shown(path)} comes from a newer version of fourplay, and is left untouched. "
            "Upgrade fourplay to use it."
        )
    for key in word_keys:
        if not isinstance(words := content.get(key), list) or not all(map(_is_word, words)):
            raise _damaged(path, f'"{key}" is not a list of four-letter words in lower case', way_out)
    return content


def _damaged(path: Path, problem: str, way_out: str) -> BadInput:
    return BadInput(f"{files.shown(path)} is damaged ({problem}), and is left untouched. {way_out}")


def _store(path: Path, kind: str, content: Mapping[str, object]) -> None:
    whole = {"format": f"fourplay-{kind}", "version": VERSION, **content}
    files.write_atomically(path, json.dumps(whole, ensure_ascii=False).encode() + b"\n")


@contextmanager
def _changing() -> Iterator[None]:
    """Keep other copies of the program out, and turn a failed write into a message."""
    from filelock import FileLock

    try:
        folder().mkdir(parents=True, exist_ok=True)
        with FileLock(folder() / "lock", timeout=LOCK_SECONDS):
            yield
    except OSError as error:
        raise BadInput(
            f"Cannot write in {files.shown(folder())}: {files.cause(error)}. Nothing was changed. "
            "Mend that, or set FOURPLAY_HOME to another folder."
        ) from None
