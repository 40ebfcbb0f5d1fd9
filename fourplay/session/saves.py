"""The saved game, and the shelf of earlier ones. Nothing here overwrites a game that it has not read."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fourplay import files
from fourplay.errors import BadInput
from fourplay.session import save_format, stats
from fourplay.session.session import Session, new_id
from fourplay.stored import locked

FILE_LIMIT = 16 << 20
DRAFT_SECONDS = 3  # A younger draft may belong to a writer that takes no lock.


class Shelved(NamedTuple):
    number: int
    session: Session | None  # None if the file cannot be opened,
    problem: str = ""  # and then this says why.


class SaveFile:
    """One save file, for as long as this copy of the program plays the game in it."""

    def __init__(self, path: Path | None = None) -> None:
        self._named = path is not None
        self._first_path = self.path = path or _current()
        self._seen: bytes | None = None  # The file as this copy last read or wrote it.
        self._id: str | None = None  # The game that it held then.
        self._shelved: Path | None = None  # A copy of that game to remove once it is saved here.
        self._behind = False  # The last save failed.
        self._swept = False

    @property
    def is_default(self) -> bool:
        return self.path == _current()

    def holds(self, session: Session) -> bool:
        """Was this game the last that this copy read from the file or managed to write to it?"""
        return session.id == self._id and not self._behind

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def load(self) -> Session:
        """Raises BadInput."""
        if not self.exists():
            where = f" at {files.shown(self.path)}" if self._named else ""
            raise BadInput(
                f"There is no saved game{where}. Start one with `fourplay play` or `fourplay new`."
            )
        data = _read(self.path)
        session = save_format.decode(data, self.path)
        self._seen, self._id = data, session.id
        return session

    def check_replaceable(self) -> None:
        """Refuse to start a game in a named file that holds anything but a save. Raises BadInput."""
        if self._named and os.path.exists(self.path) and (data := _read(self.path)):  # noqa: PTH110
            try:
                save_format.decode(data, self.path)
            except BadInput as error:
                cause = str(error).partition(", and is left untouched")[0]
                raise BadInput(f"{cause}, and is left untouched. Name another file with --save.") from None

    def resume(self, number: int) -> Session:
        """A game from the shelf. The next `save` makes it the saved game. Raises BadInput."""
        path = _shelf() / f"{number}.json"
        if number not in _numbers():
            raise BadInput(f"There is no earlier game {number}. `fourplay games` lists them.")
        session = SaveFile(path).load()
        self._shelved, self._id = path, None
        return session

    def save(self, session: Session) -> list[str]:
        """Store the game and its statistics, shelving any other game in the file. Returns warnings."""
        with locked():
            if not self._swept:
                self._sweep()
            self._behind = True
            try:
                warnings = self._make_room(session)
                warnings += stats.record(session)
                if (data := save_format.encode(session)) != self._seen:
                    files.write_atomically(self.path, data)
            except OSError as error:
                return [self._not_saved(files.cause(error))]
            except BadInput as error:
                return [f"The game is not saved. {error}"]
            self._seen, self._id, self._behind = data, session.id, False
            if self._shelved and self._shelved != self.path:
                with suppress(OSError):
                    self._shelved.unlink()
            self._shelved = None
            return warnings

    def _sweep(self) -> None:
        """Remove the drafts of copies that were killed as they wrote."""
        self._swept = True
        for folder in {Path(os.path.realpath(self.path)).parent, files.home(), _shelf()}:
            with suppress(OSError):
                for draft in folder.glob(".fourplay-*.tmp"):
                    if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                        draft.unlink()

    def _not_saved(self, cause: str) -> str:
        return (
            f"The game could not be saved in {files.shown(self.path)}: {cause}. "
            "Each move tries again; --save FILE picks another place."
        )

    def _make_room(self, session: Session) -> list[str]:
        if session.id != self._id and self.path != self._first_path:
            self.path, self._seen = self._first_path, None  # Only the game that was saved apart stays there.
        found = _read(self.path) if os.path.exists(self.path) else None  # noqa: PTH110 (never raises)
        if session.id == self._id and found == self._seen:
            return []
        if not found:
            self._seen = None
            return []
        if found == save_format.encode(session):  # Written by this copy just before a Ctrl-C, say.
            self._seen = found
            return []
        if session.id == self._id:
            # Another copy has played on. Both games are kept: theirs here, ours on the shelf.
            self.path, self._seen = _shelve(save_format.encode(session)), None
            session.id = self._id = new_id()
            return [
                "Another copy of fourplay has changed the saved game. So that neither is lost, this one is "
                f"now saved apart: `fourplay resume {self.path.stem}` brings it back."
            ]
        self.check_replaceable()
        shelved = _shelve(found)
        self._seen, self._id = found, session.id  # Shelve it once, even if the write that follows fails.
        try:
            save_format.decode(found, self.path)
        except BadInput:
            return [f"The previous save could not be opened. It is kept as {files.shown(shelved)}."]
        return []


def earlier_games() -> Iterator[Shelved]:
    """The games on the shelf, latest first."""
    for number in sorted(_numbers(), reverse=True):
        try:
            yield Shelved(number, SaveFile(_shelf() / f"{number}.json").load())
        except BadInput as error:
            yield Shelved(number, None, str(error))


def _read(path: Path) -> bytes:
    if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110 (never raises)
        # Reading a pipe could wait for ever, and saving would put a file in a device's place.
        raise BadInput(f"{files.shown(path)} is not an ordinary file. Name another with --save.")
    return files.read_small(path, "saved game", FILE_LIMIT)


def _current() -> Path:
    return files.home() / "current.json"


def _shelf() -> Path:
    return files.home() / "games"


def _numbers() -> list[int]:
    with suppress(OSError):
        return [int(path.stem) for path in _shelf().glob("*.json") if re.fullmatch("[1-9][0-9]*", path.stem)]
    return []


def _shelve(data: bytes) -> Path:
    path = _shelf() / f"{max(_numbers(), default=0) + 1}.json"
    files.write_atomically(path, data)
    return path
