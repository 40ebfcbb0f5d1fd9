"""When to save, and when to warn. A game that cannot be written is kept, and tried again."""

from fourplay.games.base import Json
from fourplay.session import stats
from fourplay.session.save_format import changing_part
from fourplay.session.saves import NotSaved, SaveFile
from fourplay.session.session import AnySession
from fourplay.text import counted


class Keeper:
    def __init__(self, file: SaveFile) -> None:
        self.file = file
        self.failure: str | None = None  # Why the last try at saving failed, if it did.
        self._unsaved: list[AnySession] = []  # Oldest first, so that the last is left as the saved game.
        self._saved: Json | None = None
        self._warned: list[str] = []

    def load(self) -> AnySession:
        """The saved game. Raises BadInput."""
        session = self.file.load()
        self._saved = changing_part(session)
        return session

    def open(self, number: int | None) -> AnySession:
        """An earlier game, or with None the saved one. Raises BadInput."""
        return self.load() if number is None else self.file.resume(number)

    def lost_step(self, session: AnySession) -> str | None:
        """Why the save lacks a move, a word allowed or the assistance of this game, if it does."""
        if self.failure and self._saved and self.file.holds(session):
            now = changing_part(session)
            if all(now[key] == self._saved[key] for key in ("assisted", "house_words")):
                return None
        return self.failure

    def keep(self, session: AnySession) -> list[str]:
        """Save a game if it has changed, after any that are waiting. Returns the warnings that are new."""
        if not self._unsaved and self.file.holds(session) and changing_part(session) == self._saved:
            return []
        self._unsaved = [*(waiting for waiting in self._unsaved if waiting is not session), session]
        warnings, self.failure = [], None
        try:
            while self._unsaved:
                warnings += self.file.save(self._unsaved[0])
                self._saved = changing_part(self._unsaved.pop(0))
        except NotSaved as error:
            self.failure = str(error)
            warnings.append(f"{error} Each move tries again; --save FILE picks another place.")
        new = [warning for warning in warnings if warning not in self._warned]  # A full disk is told once.
        self._warned = warnings
        return new

    def keep_rating(self, session: AnySession) -> None:
        """A rating can arrive after the player has moved on, and must not bring the old game back."""
        if self.file.holds(session) and not self._unsaved:
            self.keep(session)
        else:
            stats.record(session)

    def close(self) -> str | None:
        """Try once more on the way out, and say what is lost if that fails."""
        if self._unsaved:
            self.keep(self._unsaved[-1])
        if not self._unsaved:
            return None
        return f"The latest moves of {counted(len(self._unsaved), 'game')} are not saved, and are lost."
