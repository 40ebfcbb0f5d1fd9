"""The saved game, and the folder of earlier ones. Nothing here overwrites a move that it has not read."""

import os
import re
from contextlib import suppress
from pathlib import Path

from fourplay import storage
from fourplay.errors import BadInput, Note, Remedy
from fourplay.session import save_format, stats
from fourplay.session.save_format import SavedGame
from fourplay.session.session import AnySession, Session
from fourplay.text import counted

LOOK_BACK = 20  # How many earlier games to search for one that another copy has put there.
ANOTHER_FILE = Remedy("Name another file", options={"save": "FILE"})


class SaveFile:
    """One save file, while this copy of the program plays in it. A game that cannot be written is retried."""

    def __init__(self, path: Path | None = None) -> None:
        self.named = path is not None
        self.first_path = self.path = path or storage.home() / "current.json"
        self.failure: BadInput | None = None  # Why the last try at saving failed, if it did.
        # What this copy last read from the file or wrote to it, as bytes, as a model and as a line of play.
        self._bytes: bytes | None = None
        self._saved: SavedGame | None = None
        self._line: object = None
        self._unsaved: list[AnySession] = []  # Oldest first, so that the last is left as the saved game.
        self._resumed: dict[str, Path] = {}  # By game id, the earlier copy to remove once it is saved here.
        self._warned: list[Note] = []

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def load(self, number: int | None = None) -> AnySession:
        """The saved game, or an earlier one, which the next `save` makes the saved game. Raises BadInput."""
        if number is not None:
            session = earlier_game(number)
            self._resumed[session.id] = _earlier_path(number)
            return session
        if not self.exists():
            where = f" at {storage.shown(self.path)}" if self.named else ""
            raise BadInput(f"There is no saved game{where}.", Remedy("Start one", "new"))
        data = _read(self.path)
        session = save_format.decode(data, self.path)
        self._remember(session, data)
        return session

    def changed_elsewhere(self) -> AnySession | None:
        """The saved game, if another copy has written it since, and this copy has nothing unsaved."""
        with suppress(BadInput):
            if not self._unsaved and (data := _bytes_at(self.first_path)) and data != self._bytes:
                session, self.path = save_format.decode(data, self.first_path), self.first_path
                self._remember(session, data)
                return session
        return None

    def check_replaceable(self) -> None:
        """Refuse to start a game in a named file that holds anything but a save. Raises BadInput."""
        if self.named and (data := _bytes_at(self.path)):
            try:
                save_format.decode(data, self.path)
            except BadInput as error:
                raise BadInput(error.problem, ANOTHER_FILE) from None

    def save(self, session: AnySession) -> list[Note]:
        """Store a game if it has changed, after any that are waiting. Returns the warnings that are new."""
        if not (self._unsaved or self._resumed) and save_format.saved(session) == self._saved:
            return []
        self._unsaved = [*(waiting for waiting in self._unsaved if waiting is not session), session]
        warnings, self.failure = [], None
        try:
            while self._unsaved:
                warnings += self._save(self._unsaved[0])
                del self._unsaved[0]
        except BadInput as error:
            self.failure = error
            retry = Remedy("Each move tries again. Or save elsewhere", options={"save": "FILE"})
            warnings.append(error.warning("The game could not be saved.")._replace(remedies=(retry,)))
        new = [warning for warning in warnings if warning not in self._warned]  # A full disk is told once.
        self._warned = warnings
        return new

    def save_earlier(self, session: AnySession) -> list[Note]:
        """Bring a game that the player has left up to date, without making it the saved game again."""
        with storage.locked():
            path, theirs = self._find(session.id)
            if theirs and theirs.line == session.line:
                session.help.add(theirs.help)
                try:
                    return _write(path, session)
                except BadInput as error:
                    return [error.note]
        return []

    def pass_help_on(self, watched: AnySession) -> list[Note]:
        """Count a watched game's help for the saved game and the daily deal, if they have its cards."""
        if not watched.help.assisted:
            return []
        untouched = Session(
            watched.game, watched.deal._replace(first_try=False), help=watched.help, id=watched.id
        )
        warnings, saved = stats.record(untouched), _opened(self.path)
        if saved and saved.deal.fingerprint == watched.deal.fingerprint and saved.status != "won":
            saved = self.load()
            saved.help.add(watched.help)
            warnings += self.save(saved)
        return warnings

    @property
    def loss(self) -> BadInput | None:
        """Why the disk lacks a move, an allowed word or some assistance, if it does."""
        return self.failure if any(map(self.lacks_play, self._unsaved)) else None

    def lacks_play(self, session: AnySession) -> bool:
        """Is a move, an allowed word or the assistance of this game missing from the disk?"""
        if session not in self._unsaved:
            return False
        before, now = self._saved, save_format.saved(session)
        same_game = before and (before.id, self._line) == (now.id, session.line)
        return not (
            before and same_game and (before.assisted, before.house_words) == (now.assisted, now.house_words)
        )

    def close(self) -> Note | None:
        """Try once more on the way out, and say what is lost if that fails."""
        if self._unsaved:
            self.save(self._unsaved[-1])
        if lost := sum(map(self.lacks_play, self._unsaved)):
            return Note(
                f"The latest moves of {counted(lost, 'game')} are not saved, and are lost.", kind="warning"
            )
        return None

    def _save(self, session: AnySession) -> list[Note]:
        """Store the game and its record, keeping any other game that is in the file. Raises BadInput."""
        with storage.locked():
            for folder in {Path(os.path.realpath(self.path)).parent, storage.home()}:
                storage.remove_drafts(folder)
            if self._saved and session.id == self._saved.id and session.id not in self._resumed:
                return self._save_again(session)
            warnings = self._make_room() + self._write(session)
            earlier = self._resumed.pop(session.id, None)
            if earlier and earlier != self.path and (copy := _opened(earlier)) and copy.id == session.id:
                with suppress(OSError):
                    earlier.unlink()
            return warnings

    def _save_again(self, session: AnySession) -> list[Note]:
        """Another copy of the program may have given this game help, played on in it, or replaced it."""
        if (found := _bytes_at(self.path)) == self._bytes or not found:
            return self._write(session)
        path, theirs = self._find(session.id)
        if theirs is not None:
            session.help.add(theirs.help)
        if theirs is not None and theirs.line in (self._line, session.line):
            return self._move_to(path, session)
        if theirs is not None and session.line == self._line:
            theirs.help.add(session.help)  # Only their copy has new moves, so all that ours adds is the help.
            return _write(path, theirs)
        return self._move_to(_next_earlier_path(), session)  # Both have new moves, so both are kept.

    def _move_to(self, path: Path, session: AnySession) -> list[Note]:
        moved, self.path = path != self.path, path
        warnings = self._write(session)
        if moved:
            told = "Another copy of fourplay has changed the saved game, so this one is now"
            back = Remedy("Bring it back", "resume", (path.stem,))
            warnings.append(Note(f"{told} among the earlier games.", (back,), "warning"))
        return warnings

    def _find(self, game_id: str) -> tuple[Path, AnySession | None]:
        for path in (self.path, *map(_earlier_path, earlier_numbers()[:LOOK_BACK])):
            if (found := _opened(path)) and found.id == game_id:
                return path, found
        return self.path, None

    def _write(self, session: AnySession) -> list[Note]:
        warnings = _write(self.path, session)
        self._remember(session, save_format.encode(session))
        return warnings

    def _remember(self, session: AnySession, data: bytes) -> None:
        self._bytes, self._saved, self._line = data, save_format.saved(session), session.line

    def _make_room(self) -> list[Note]:
        """Copy whatever is in the file to the earlier games."""
        if self.path != self.first_path:  # Only the game that another copy displaced stays there.
            self.path, self._bytes, self._saved = self.first_path, None, None
        found = _bytes_at(self.path)
        if not found or (found == self._bytes and self._saved is None):  # A save that failed has copied it.
            return []
        self.check_replaceable()
        storage.remove_drafts(_earlier_folder())
        with storage.writing(kept := _next_earlier_path()):
            storage.write_atomically(kept, found)
        self._bytes, self._saved = found, None
        if _opened(kept) is None:
            return [
                Note(
                    f"The previous save could not be opened. It is kept as {storage.shown(kept)}.",
                    kind="warning",
                )
            ]
        return []


def earlier_numbers() -> list[int]:
    """The numbers of the earlier games, latest first."""
    with suppress(OSError):
        stems = (path.stem for path in _earlier_folder().glob("*.json"))
        return sorted((int(stem) for stem in stems if re.fullmatch("[1-9][0-9]*", stem)), reverse=True)
    return []


def earlier_game(number: int) -> AnySession:
    """Open an earlier game. Raises BadInput."""
    if not os.path.lexists(path := _earlier_path(number)):
        raise BadInput(f"There is no earlier game {number}.", Remedy("See which there are", "games"))
    return SaveFile(path).load()


def _write(path: Path, session: AnySession) -> list[Note]:
    warnings = stats.record(session)  # First, since the record can add to the game's help.
    save_format.STORE.write(path, save_format.saved(session))
    return warnings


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
        raise BadInput(f"{storage.shown(path)} is not an ordinary file.", ANOTHER_FILE)
    return storage.read_bytes(path, save_format.STORE.noun, save_format.STORE.limit)


def _earlier_folder() -> Path:
    return storage.home() / "games"


def _earlier_path(number: int) -> Path:
    return _earlier_folder() / f"{number}.json"


def _next_earlier_path() -> Path:
    return _earlier_path(max(earlier_numbers(), default=0) + 1)
