"""The saved game, and the folder of earlier ones. Nothing here overwrites a move that it has not read."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from fourplay import storage
from fourplay.errors import BadInput
from fourplay.session import save_format, stats
from fourplay.session.session import AnySession
from fourplay.storage import locked

FILE_LIMIT = 16 << 20
DRAFT_SECONDS = 3  # A younger draft may belong to a writer that takes no lock.
LOOK_BACK = 20  # How many earlier games to search for one that another copy has put there.


class NotSaved(BadInput):
    """The game could not be written. It is still whole in memory."""


class SaveFile:
    """One save file, for as long as this copy of the program plays the game in it."""

    def __init__(self, path: Path | None = None) -> None:
        self._named = path is not None
        self._first_path = self.path = path or _current()
        # What this copy last read from the file or wrote to it: the bytes, the game's id, and its line.
        self._seen: bytes | None = None
        self._id: str | None = None
        self._line: object = None
        self._resumed: dict[str, Path] = {}  # By game id, the earlier copy to remove once it is saved here.
        self._swept = False

    @property
    def is_default(self) -> bool:
        return self.path == _current()

    def holds(self, session: AnySession) -> bool:
        """Is this the game that this copy last read from the file or wrote to it, with the same moves?"""
        return (session.id, session.line) == (self._id, self._line) and session.id not in self._resumed

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def load(self) -> AnySession:
        """Raises BadInput."""
        if not self.exists():
            where = f" at {storage.shown(self.path)}" if self._named else ""
            raise BadInput(
                f"There is no saved game{where}. Start one with `fourplay play` or `fourplay new`."
            )
        data = _read(self.path)
        session = save_format.decode(data, self.path)
        self._seen, self._id, self._line = data, session.id, session.line
        return session

    def check_replaceable(self) -> None:
        """Refuse to start a game in a named file that holds anything but a save. Raises BadInput."""
        if self._named and os.path.exists(self.path) and (data := _read(self.path)):  # noqa: PTH110
            try:
                save_format.decode(data, self.path)
            except BadInput as error:
                cause = str(error).partition(", and is left untouched")[0]
                raise BadInput(f"{cause}, and is left untouched. Name another file with --save.") from None

    def resume(self, number: int) -> AnySession:
        """An earlier game. The next `save` of it makes it the saved game. Raises BadInput."""
        session = earlier_game(number)
        self._resumed[session.id] = _earlier_path(number)
        return session

    def save(self, session: AnySession) -> list[str]:
        """Store the game and its record, keeping any other game that is in the file.

        Returns warnings. Raises NotSaved.
        """
        with locked():
            if not self._swept:
                self._sweep()
            try:
                if session.id == self._id and session.id not in self._resumed:
                    warnings = self._save_again(session)
                else:
                    warnings = self._make_room() + self._write(session)
            except OSError as error:
                raise NotSaved(
                    f"The game could not be saved in {storage.shown(self.path)}: {storage.cause(error)}."
                ) from None
            except BadInput as error:
                raise NotSaved(f"The game is not saved. {error}") from None
            if (earlier := self._resumed.pop(session.id, None)) and earlier != self.path:
                with suppress(OSError):
                    if SaveFile(earlier).is_copy_of(session):
                        earlier.unlink()
            return warnings

    def is_copy_of(self, session: AnySession) -> bool:
        found = _opened(self.path)
        return found is not None and found.id == session.id

    def _save_again(self, session: AnySession) -> list[str]:
        """Another copy of the program may have given this game help, played on in it, or replaced it."""
        if (found := _bytes_at(self.path)) == self._seen or not found:
            self._seen = found
            return self._write(session)
        path, theirs = self._find(session.id)
        if theirs is not None:
            session.help.add(theirs.help)
        if theirs is not None and theirs.line in (self._line, session.line):
            moved, self.path, self._seen = path != self.path, path, None
            warnings = self._write(session)
            return [self._saved_apart(), *warnings] if moved else warnings
        if theirs is not None and session.line == self._line:
            # Only their copy has new moves, so all that ours can add is the help.
            theirs.help.add(session.help)
            warnings = stats.record(theirs)
            storage.write_atomically(path, _encoded(theirs))
            return warnings
        # Both have new moves. Theirs stay where they are, and ours go among the earlier games.
        self.path, self._seen = _next_earlier_path(), None
        return [*self._write(session), self._saved_apart()]

    def _find(self, game_id: str) -> tuple[Path, AnySession | None]:
        for path in (self.path, *map(_earlier_path, earlier_numbers()[:LOOK_BACK])):
            if (found := _opened(path)) and found.id == game_id:
                return path, found
        return self.path, None

    def _saved_apart(self) -> str:
        return (
            "Another copy of fourplay has changed the saved game. So that neither is lost, this one is "
            f"now saved apart: `fourplay resume {self.path.stem}` brings it back."
        )

    def _write(self, session: AnySession) -> list[str]:
        warnings = stats.record(session)
        if (data := _encoded(session)) != self._seen:
            storage.write_atomically(self.path, data)
        self._seen, self._id, self._line = data, session.id, session.line
        return warnings

    def _make_room(self) -> list[str]:
        """Copy whatever is in the file to the earlier games."""
        if self.path != self._first_path:  # Only the game that was saved apart stays there.
            self.path, self._seen, self._id = self._first_path, None, None
        found = _bytes_at(self.path)
        if not found:
            self._seen = None
            return []
        if found == self._seen and self._id is None:
            return []  # It was copied by a save that then failed.
        self.check_replaceable()
        storage.write_atomically(kept := _next_earlier_path(), found)
        self._seen, self._id = found, None
        if _opened(kept) is None:
            return [f"The previous save could not be opened. It is kept as {storage.shown(kept)}."]
        return []

    def _sweep(self) -> None:
        """Remove the drafts of copies that were killed as they wrote."""
        self._swept = True
        for folder in {Path(os.path.realpath(self.path)).parent, storage.home(), _earlier_folder()}:
            with suppress(OSError):
                for draft in folder.glob(".fourplay-*.tmp"):
                    if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                        draft.unlink()


def earlier_numbers() -> list[int]:
    """The numbers of the earlier games, latest first."""
    with suppress(OSError):
        stems = (path.stem for path in _earlier_folder().glob("*.json"))
        return sorted((int(stem) for stem in stems if re.fullmatch("[1-9][0-9]*", stem)), reverse=True)
    return []


def earlier_game(number: int) -> AnySession:
    """Raises BadInput."""
    if not os.path.lexists(path := _earlier_path(number)):
        raise BadInput(f"There is no earlier game {number}. `fourplay games` lists them.")
    return SaveFile(path).load()


def _encoded(session: AnySession) -> bytes:
    if len(data := save_format.encode(session)) > FILE_LIMIT:
        raise BadInput(f"It would be larger than {FILE_LIMIT >> 20} MiB, and could not be opened again.")
    return data


def _opened(path: Path) -> AnySession | None:
    try:
        return SaveFile(path).load()
    except BadInput:
        return None


def _bytes_at(path: Path) -> bytes | None:
    return _read(path) if os.path.exists(path) else None  # noqa: PTH110 (never raises)


def _read(path: Path) -> bytes:
    if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110 (never raises)
        # Reading a pipe could wait for ever, and saving would put a file in a device's place.
        raise BadInput(f"{storage.shown(path)} is not an ordinary file. Name another with --save.")
    return storage.read_bytes(path, "saved game", FILE_LIMIT)


def _current() -> Path:
    return storage.home() / "current.json"


def _earlier_folder() -> Path:
    return storage.home() / "games"


def _earlier_path(number: int) -> Path:
    return _earlier_folder() / f"{number}.json"


def _next_earlier_path() -> Path:
    return _earlier_path(max(earlier_numbers(), default=0) + 1)
