"""A letter deck: four suits of 13 cards, one of them Chili Pepper."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from fourplay.cards.letters import Cards
from fourplay.errors import BadInput
from fourplay.files import read_small, shown
from fourplay.text import capitals, counted, decode, fold, printable, quoted, series

CHILI = "chili"
SUIT_SIZE = 13
FILE_LIMIT = 64 << 10


@dataclass(frozen=True)
class Deck:
    name: str
    suits: tuple[tuple[str, str], ...]  # Each suit's name and letters, in deck order.

    @cached_property
    def cards(self) -> Cards:
        return tuple(letter + "*" * (suit == CHILI) for suit, letters in self.suits for letter in letters)

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The deck's letters, as words are spelled: in lower case."""
        return frozenset(fold(card[0]) for card in self.cards)

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "suits": dict(self.suits)}


@cache
def default_deck() -> Deck:
    return load_deck(Path(__file__).with_name("default.toml"))


def load_deck(path: str | os.PathLike[str] | None = None) -> Deck:
    """The deck in a TOML file, or the default deck."""
    if path is None:
        return default_deck()
    import tomllib

    text = decode(read_small(Path(path), "deck", FILE_LIMIT))
    way_out = "`fourplay deck --toml` prints a deck file to start from."
    try:
        return deck_from(tomllib.loads(_tidied(text)), Path(path).stem)
    except (ValueError, RecursionError) as error:
        problem = f"it is not TOML ({printable(str(error))})"
    except BadInput as error:
        problem = str(error)
    raise BadInput(f"Cannot use the deck {shown(Path(path))}: {problem}. {way_out}")


def _tidied(text: str) -> str:
    """Undo what editors and pasting do: odd spaces and line ends, wide letters, curly quotes."""
    plain = unicodedata.normalize("NFKC", text).translate(str.maketrans("“”‘’", "\"\"''"))
    return "\n".join("".join(char for char in plain if unicodedata.category(char) != "Cf").splitlines())


def deck_from(data: Mapping[str, object], name: str = "deck") -> Deck:
    """Check a deck's description. The message of a refusal is a clause, for the caller to put in context."""
    data = {key.lower(): value for key, value in data.items()}
    table = data.get("suits")
    if not isinstance(table, dict):
        raise BadInput("it has no [suits] table")
    if len(table) != 4:
        raise BadInput(f"it has {counted(len(table), 'suit')}, and needs 4")
    names = [printable(suit.strip().lower()) for suit in table]
    if CHILI not in names:
        raise BadInput(f"one suit must be named chili, and it has {series(map(quoted, names))}")
    if len(set(names)) < len(names):
        raise BadInput("two suits have the same name")
    suits = tuple((suit, _suit_letters(suit, text)) for suit, text in zip(names, table.values(), strict=True))
    return Deck(printable(str(data.get("name", name)))[:60], suits)


def _suit_letters(suit: str, written: object) -> str:
    if isinstance(written, list) and all(isinstance(letter, str) for letter in written):
        written = "".join(written)
    if not isinstance(written, str):
        raise BadInput(f"the suit {quoted(suit)} must be its {SUIT_SIZE} letters in quotes")
    found = [char for char in capitals(fold(written)) if not (char.isspace() or char == ",")]
    for char in found:
        if not char.isalpha():
            raise BadInput(f"the suit {quoted(suit)} holds {quoted(char)}, which is not a letter")
    if len(found) != SUIT_SIZE:
        raise BadInput(f"the suit {quoted(suit)} has {counted(len(found), 'letter')}, and needs {SUIT_SIZE}")
    return "".join(found)
