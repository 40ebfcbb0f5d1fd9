"""The player's lasting choices. The level and the coach's style hold at the prompt as at the table."""

import os
from pathlib import Path
from typing import NamedTuple

from fourplay import storage
from fourplay.errors import BadInput
from fourplay.games.base import Json
from fourplay.session.levels import SHOWN, Level, Shown
from fourplay.storage import locked
from fourplay.stored import entry, pack, unpacked

VERSION = 2
FILE_LIMIT = 64 << 10


class Settings(NamedTuple):
    """A new player starts at the `player` level, with no aid that makes a game assisted."""

    viable_words: bool = False
    word_ready: bool = True
    dead_arrays: bool = True
    unseen_cards: bool = True
    coach: bool = False
    win_chance: bool = False
    winnable_light: bool = False
    all_out: bool = False
    auto_take: bool = True
    winnable_deals: bool = True
    word_list: str = "standard"
    theme: str = "dark"
    animation: bool = True

    @property
    def shown(self) -> Shown:
        return Shown(self.viable_words, self.word_ready, self.dead_arrays, self.unseen_cards)

    def at_level(self, level: Level) -> "Settings":
        return self._replace(**SHOWN[level]._asdict())


def load() -> tuple[Settings, list[str]]:
    """The stored settings, or the defaults if they cannot be read, and warnings."""
    try:
        stored = _read()
    except BadInput as error:
        return Settings(), [f"The default settings are in use. {error}"]
    return Settings(**{name: stored[name] for name in Settings._fields if name in stored}), []


def save(settings: Settings) -> list[str]:
    """Store the settings, unless that would replace a file that cannot be read. Returns warnings."""
    try:
        with locked():
            storage.write_atomically(_path(), pack("settings", VERSION, _read() | settings._asdict()))
    except BadInput as error:
        return [f"The settings hold until you quit, but are not saved. {error}"]
    except OSError as error:
        return [f"The settings could not be saved in {storage.shown(_path())}: {storage.cause(error)}."]
    return []


def _read() -> Json:
    """What the file holds. It may lack settings, or have some that only a later release knows."""
    if not os.path.exists(path := _path()):  # noqa: PTH110 (never raises)
        return {}
    data = storage.read_bytes(path, "settings file", FILE_LIMIT)
    with unpacked(data, "settings", VERSION, path, "Move it away to start the settings afresh.") as content:
        for name, default in Settings._field_defaults.items():
            if name in content:
                entry(content, name, type(default))
        if content["version"] == 1:
            # Words were shown unless switched off, and only they told that a word was ready.
            content["word_ready"] = content.setdefault("viable_words", True)
        return {name: value for name, value in content.items() if name not in ("format", "version")}


def _path() -> Path:
    return storage.home() / "settings.json"
