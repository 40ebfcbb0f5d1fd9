"""What kept decks, added lists and rulings on words share: their names, and how their files are changed.

A file that is damaged, or from a newer fourplay, is refused and left as it is.
"""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from fourplay import storage, stored
from fourplay.errors import BadInput
from fourplay.text import fold, quoted

LONGEST_NAME = 40


class Format(NamedTuple):
    """One kind of stored file."""

    kind: str
    version: int
    limit: int  # In bytes.

    def opened(self, path: Path, way_out: str) -> AbstractContextManager[stored.Json]:
        data = storage.read_bytes(path, f"stored {self.kind.replace('-', ' ')} file", self.limit)
        return stored.unpacked(data, self.kind, self.version, path, way_out)

    def write(self, path: Path, content: stored.Json) -> None:
        """Call it inside `changing`."""
        data = stored.pack(self.kind, self.version, content)
        if len(data) > self.limit:
            raise BadInput(
                f"{storage.shown(path)} would pass its limit of {self.limit >> 20} MiB. "
                "Nothing was changed. Keep less in it."
            )
        storage.write_atomically(path, data)


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Keep other copies of the program out, and turn a failed write into a message."""
    try:
        with storage.locked():
            yield
    except OSError as error:
        raise BadInput(
            f"Cannot write in {storage.shown(folder)}: {storage.cause(error)}. Nothing was changed. "
            "Mend that, or set FOURPLAY_HOME to another folder."
        ) from None


def is_name(name: str) -> bool:
    return bool(re.fullmatch(rf"\w[\w-]{{0,{LONGEST_NAME - 1}}}", fold(name)))


def check_name(name: str, noun: str) -> None:
    if not is_name(name):
        raise BadInput(
            f"{quoted(name)} cannot name a {noun}. "
            f"Give --name up to {LONGEST_NAME} letters, digits and dashes."
        )


def name_from(file: str) -> str:
    """What to call something that is added without a name: "Club list.txt.gz" gives club-list."""
    stem = fold(Path(file).name).lstrip(".").partition(".")[0]
    return "-".join(re.findall(r"\w+", stem))[:LONGEST_NAME]
