"""What the user keeps: added lists, and words allowed or banned on top of every list.

Each is a JSON file with a format name and a version. One that is damaged, or from a newer fourplay, is
refused and left as it is.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from fourplay import files, stored
from fourplay.errors import BadInput
from fourplay.text import fold, quoted
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

VERSION = 1
FILE_LIMIT = 64 << 20
LONGEST_NAME = 40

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
    with _opened(list_path(name), "word-list", way_out) as content:
        if not re.fullmatch("[a-z]{2,3}", language := stored.entry(content, "language", str)):
            raise stored.Damaged('"language" is not a language code')
        return Lexicon(_words(content, "words"), fold(name), language)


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
    with _opened(path, "word-rulings", way_out) as content:
        return Rulings(*(frozenset(_words(content, key)) for key in Rulings._fields))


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


def _is_word(word: str) -> bool:
    return len(word) == WORD_LENGTH and word.isalpha() and word == fold(word)


def _opened(path: Path, kind: str, way_out: str) -> AbstractContextManager[stored.Json]:
    data = files.read_small(path, f"stored {kind.replace('-', ' ')} file", FILE_LIMIT)
    return stored.unpacked(data, kind, VERSION, path, way_out)


def _words(content: stored.Json, key: str) -> list[str]:
    if not all(map(_is_word, words := stored.strings(content, key))):
        raise stored.Damaged(f'"{key}" is not a list of four-letter words in lower case')
    return words


def _store(path: Path, kind: str, content: stored.Json) -> None:
    files.write_atomically(path, stored.pack(kind, VERSION, content))


@contextmanager
def _changing() -> Iterator[None]:
    """Keep other copies of the program out, and turn a failed write into a message."""
    try:
        with stored.locked():
            yield
    except OSError as error:
        raise BadInput(
            f"Cannot write in {files.shown(folder())}: {files.cause(error)}. Nothing was changed. "
            "Mend that, or set FOURPLAY_HOME to another folder."
        ) from None
