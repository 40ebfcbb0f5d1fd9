"""The player's lasting choices. They hold in every front end."""

from pathlib import Path

import msgspec

from fourplay import storage
from fourplay.errors import BadInput, Note, Remedy
from fourplay.play.levels import Aids
from fourplay.storage import Json, Model, Store
from fourplay.text import printable


class Settings(Model):
    """A new player starts at the `player` level, with nothing on that makes a game assisted."""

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

    def __post_init__(self) -> None:
        self.word_list, self.theme = printable(self.word_list), printable(self.theme)

    @property
    def aids(self) -> Aids:
        return Aids(self.viable_words, self.word_ready, self.dead_arrays, self.unseen_cards)


_ASSISTS = "This makes a game assisted."
# The settings that are on or off, each with its title and what it does.
SWITCHES = {
    "viable_words": (
        "Show words",
        "List the words that each spot can become. In Scorpion, mark the cards that can move.",
    ),
    "word_ready": ("Word ready", "Say when a word can be made, but not which word."),
    "dead_arrays": ("Dead ends", "Mark a spot whose letters no word can finish."),
    "unseen_cards": ("Unseen cards", "List the letters that are still face down, in alphabetical order."),
    "coach": ("Coach's move", f"Always show the coach's move. {_ASSISTS}"),
    "win_chance": ("Win chance", f"Always show your chance of winning. {_ASSISTS}"),
    "winnable_light": ("Winnable light", f"Show whether the game can still be won. {_ASSISTS}"),
    "all_out": ("All-out coach", "Let hints use rare words whenever they help."),
    "auto_take": ("Take for me", "Take each finished word or run off the table at once."),
    "winnable_deals": ("Winnable deals", "Deal only games that can be won."),
    "animation": ("Animation", "Slide the cards, and celebrate a win."),
}


def _upgrade(version: int, content: Json) -> Json:
    """Version 1 showed words unless they were switched off, and only they told that a word was ready."""
    words = content.get("viable_words", True)
    return content | {"viable_words": words, "word_ready": words}


STORE = Store(
    "settings", 2, Settings, "settings file", 64 << 10, Remedy("Move it away to start afresh"), _upgrade
)


def load() -> tuple[Settings, list[Note]]:
    """The stored settings, or the defaults and a warning if they cannot be read."""
    try:
        return STORE.read_or_default(path()), []
    except BadInput as error:
        return Settings(), [error.warning("The default settings are in use.")]


def save(changes: Json) -> None:
    """Store some settings, and leave the rest as the file has them. Raises BadInput."""
    try:
        with storage.locked():
            known = msgspec.structs.asdict(STORE.read_or_default(path()))
            # A setting that only a later release knows is kept.
            stored = STORE.unchecked(STORE.bytes_of(path()), path()) if path().exists() else {}
            STORE.write(path(), stored | known | changes)
    except BadInput as error:
        problem = f"The settings could not be saved. {error.problem}"
        raise BadInput(problem, *error.remedies) from None


def path() -> Path:
    return storage.home() / "settings.json"
