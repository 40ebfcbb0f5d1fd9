"""The saved game, which several copies of the program may have open.

No copy writes over a change that it has not read. Help and ratings only grow, so those are merged. If two
copies have both changed anything else, both games are kept.
"""

import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from fourplay import storage
from fourplay.errors import BadInput, Note, Remedy
from fourplay.play.assistance import HelpGiven
from fourplay.play.session import AnySession
from fourplay.records import earlier_games, game_records, save_format
from fourplay.records.save_format import ANOTHER_FILE, SavedGame, opened, saved
from fourplay.text import counted

LOOK_BACK = 20  # How many earlier games to search for one that another copy has put there.


class SaveFile:
    """One save file, while this copy of the program plays in it. A game that cannot be written waits."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or earlier_games.default_save()
        self._is_named = path is not None
        # Where the open game is. That is among the earlier games if another copy has taken its place.
        self._game_path = self.path
        # What this copy last read there or wrote there, as bytes and as a model.
        self._bytes: bytes | None = None
        self._saved: SavedGame | None = None
        self._unsaved: list[AnySession] = []  # Oldest first, so that the last is left as the saved game.
        self._failure: BadInput | None = None  # Why the last try at saving failed, if it did.
        self._resumed: dict[str, Path] = {}  # By game id, the earlier copy to remove once it is saved here.
        self._warnings: list[Note] = []  # From the last try at saving.
        self._warnings_told: list[Note] = []

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def load(self, number: int | None = None) -> AnySession:
        """The saved game, or an earlier one, which the next `save` makes the saved game. Raises BadInput."""
        path = earlier_games.path_of(number, self.path)
        if number is None and not self.exists():
            where = f" at {storage.shown(path)}" if self._is_named else ""
            raise BadInput(f"There is no saved game{where}.", Remedy("Start one", "new"))
        if not os.path.lexists(path):
            raise BadInput(f"There is no earlier game {number}.", Remedy("See which there are", "games"))
        data = save_format.read(path)
        session = save_format.decode(data, path)
        if number is None:
            self._remember(path, session, data)
        else:
            self._resumed[session.id] = path
        return session

    def has_changed(self) -> bool:
        """Has another copy written the file since, while this copy has nothing unsaved?"""
        with suppress(BadInput):
            return not self._unsaved and _bytes_at(self.path) not in (None, self._bytes)
        return False

    def newer_saved_game(self) -> AnySession | None:
        with suppress(BadInput):
            return self.load() if self.has_changed() else None
        return None

    def newer_copy_of(self, session: AnySession) -> AnySession | None:
        """This game, if another copy has changed it since, but has made no move in it."""
        with suppress(BadInput):
            if self._unsaved or _bytes_at(self._game_path) == self._bytes:
                return None
            with storage.locked():
                path, theirs = self._find(session.id)
                if theirs and theirs.line == session.line:
                    self._remember(path, theirs, save_format.read(path))
                    return theirs
        return None

    def way_back(self) -> Remedy:
        """How to open the game again that this copy last saved, wherever another copy has put it."""
        path = self._find(self._saved.id)[0] if self._saved else self.path
        return Remedy("To carry on", "resume", () if path == self.path else (path.stem,))

    def check_replaceable(self) -> None:
        """Refuse to start a game in a named file that holds anything but a save. Raises BadInput."""
        data = _bytes_at(self.path) if self._is_named else None
        if data:
            try:
                save_format.decode(data, self.path)
            except BadInput as error:
                raise BadInput(error.problem, ANOTHER_FILE) from None

    def save(self, session: AnySession) -> list[Note]:
        """Store a game if it has changed, after any that are waiting. Returns the warnings that are new."""
        if self._unsaved or self._resumed or saved(session) != self._saved:
            self._unsaved = [*(waiting for waiting in self._unsaved if waiting.id != session.id), session]
            self.retry()
        new = [warning for warning in self._warnings if warning not in self._warnings_told]
        self._warnings_told = self._warnings
        return new

    def retry(self) -> None:
        """Try to store the games that are waiting."""
        if not self._unsaved:
            return
        self._warnings, self._failure = [], None
        try:
            while self._unsaved:
                self._warnings += self._save(self._unsaved[0])
                del self._unsaved[0]
        except BadInput as error:
            self._failure = error
            self._warnings.append(not_saved(error))

    @property
    def loss(self) -> BadInput | None:
        """Why the disk lacks a move, an allowed word or some assistance, if it does."""
        return self._failure if any(map(self._lacks_play, self._unsaved)) else None

    def close(self) -> Note | None:
        """Try once more on the way out, and say what is lost if that fails."""
        self.retry()
        lost = list(filter(self._lacks_play, self._unsaved))
        if not lost:
            return None
        games = counted(len(lost), "game")
        return Note(f"The latest moves of {games} are not saved, and are lost.", kind="warning")

    def save_rating(self, session: AnySession) -> None:
        """Add its rating to a game that the player has left, without making it the saved game again."""
        with storage.locked(), suppress(BadInput):  # The rating can be worked out again.
            path, theirs = self._find(session.id)
            if theirs and theirs.line == session.line:
                theirs.rating = session.rating
                _write(path, theirs)

    def _lacks_play(self, session: AnySession) -> bool:
        if self._saved is None or self._saved.help.assisted != session.help.assisted:
            return True
        return _without_help(self._saved) != _without_help(saved(session))

    def _save(self, session: AnySession) -> list[Note]:
        """Store the game and its record, keeping any other game that is in the file. Raises BadInput."""
        with storage.locked():
            for folder in {Path(os.path.realpath(self.path)).parent, storage.home()}:
                storage.remove_drafts(folder)
            if self._saved and session.id == self._saved.id and session.id not in self._resumed:
                return self._save_again(session, self._saved)
            warnings = self._make_room() + self._write(self.path, session)
            earlier = self._resumed.pop(session.id, self.path)
            copy = None if earlier == self.path else opened(earlier)
            if copy and copy.id == session.id:
                with suppress(OSError):
                    earlier.unlink()
            return warnings

    def _save_again(self, session: AnySession, last_read: SavedGame) -> list[Note]:
        """Another copy of the program may have given this game help, played on in it, or replaced it."""
        found = _bytes_at(self._game_path)
        if found == self._bytes:
            return self._write(self._game_path, session)
        path, theirs = self._find(session.id)
        if theirs is None:
            return self._write(earlier_games.next_path() if found else self._game_path, session)
        session.open_help.add(theirs.help)
        before, our_play, their_play = map(_without_help, (last_read, saved(session), saved(theirs)))
        if their_play == before or (their_play == our_play and not theirs.is_finished):
            return self._write(path, session)
        if our_play == before:
            theirs.open_help.add(session.help)
            _, warnings = _write(path, theirs)
            self._saved = saved(session)
            return warnings
        session.become_another_game()
        return self._write(earlier_games.next_path(), session)

    def _find(self, game_id: str) -> tuple[Path, AnySession | None]:
        """Where a game is stored now, and how it stands there."""
        here = opened(self._game_path)
        if here and here.id == game_id:
            return self._game_path, here
        for number, session in earlier_games.find(lambda save: save.id == game_id, self.path, LOOK_BACK):
            return earlier_games.path_of(number, self.path), session
        return self._game_path, None

    def _write(self, path: Path, session: AnySession) -> list[Note]:
        data, warnings = _write(path, session)
        self._remember(path, session, data)
        if path != self.path:
            moved = "The saved game has been changed elsewhere, so this one is now"
            back = Remedy("Bring it back", "resume", (path.stem,))
            warnings.append(Note(f"{moved} among the earlier games.", (back,), "warning"))
        return warnings

    def _remember(self, path: Path, session: AnySession, data: bytes) -> None:
        self._game_path, self._bytes, self._saved = path, data, saved(session)

    def _make_room(self) -> list[Note]:
        """Copy whatever is in the file to the earlier games, unless it is a game that was never touched."""
        found = _bytes_at(self.path)
        copied_already = found == self._bytes and self._saved is None  # By a save that then failed.
        if not found or copied_already:
            return []
        self.check_replaceable()
        previous = opened(self.path)
        if previous and not earlier_games.is_worth_keeping(previous):
            game_records.share_help(previous)
            return []
        storage.remove_drafts(earlier_games.folder())
        kept = earlier_games.next_path()
        with storage.writing(kept):
            storage.write_atomically(kept, found)
        self._bytes, self._saved = found, None
        if previous:
            return []
        unreadable = f"The previous save could not be opened. It is kept as {storage.shown(kept)}."
        return [Note(unreadable, kind="warning")]


def not_saved(error: BadInput) -> Note:
    text = f"The game could not be saved. {error.problem} Saving is tried again while you play."
    return Note(text, (Remedy("Or save elsewhere", options={"save": "FILE"}),), "warning")


def _without_help(save: SavedGame) -> SavedGame:
    """All that two copies of a game cannot merge."""
    return replace(save, help=HelpGiven(), rating=None)


def _write(path: Path, session: AnySession) -> tuple[bytes, list[Note]]:
    warnings = game_records.record(session)
    return save_format.STORE.write(path, saved(session)), warnings


def _bytes_at(path: Path) -> bytes | None:
    return save_format.read(path) if os.path.exists(path) else None  # noqa: PTH110 (never raises)
