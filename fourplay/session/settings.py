"""The player's choices for the full-screen table."""

import os
from pathlib import Path
from typing import NamedTuple

from fourplay import files
from fourplay.errors import BadInput
from fourplay.games.base import Json
from fourplay.stored import entry, locked, pack, unpacked

VERSION = 1
FILE_LIMIT = 64 << 10


class Settings(NamedTuple):
    """The three aids that make a game assisted (coach, win chance, winnable light) start switched off."""

    viable_words: bool = True
    dead_arrays: bool = True
    unseen_cards: bool = True
    coach: bool = False
    win_chance: bool = False
    winnable_light: bool = False
    auto_take: bool = True
    winnable_deals: bool = True
    word_list: str = "standard"
    theme: str = "dark"
    animation: bool = True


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
            files.write_atomically(_path(), pack("settings", VERSION, _read() | settings._asdict()))
    except BadInput as error:
        return [f"The settings hold until you quit, but are not saved. {error}"]
    except OSError as error:
        return [f"The settings could not be saved in {files.shown(_path())}: {files.cause(error)}."]
    return []


def _read() -> Json:
    """What the file holds. It may lack settings, or have some that only a later release knows."""
    if not os.path.exists(path := _path()):  # noqa: PTH110 (never raises)
        return {}
    data = files.read_small(path, "settings file", FILE_LIMIT)
    with unpacked(data, "settings", VERSION, path, "Move it away to start the settings afresh.") as content:
        for name, default in Settings._field_defaults.items():
            if name in content:
                entry(content, name, type(default))
        return {name: value for name, value in content.items() if name not in ("format", "version")}


def _path() -> Path:
    return files.home() / "settings.json"
