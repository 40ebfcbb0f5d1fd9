"""A letter deck: four suits of 13 cards, one of them Chili Pepper."""

import json
import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from fourplay.cards.letters import Cards, is_chili, letters, word_of
from fourplay.errors import BadInput, Remedy
from fourplay.storage import read_bytes, shown
from fourplay.text import (
    FINAL_FORMS,
    capitals,
    counted,
    encoding_of,
    fold,
    printable,
    quoted,
    series,
    small_letters,
    written,
)

CHILI = "chili"
PLAIN_SUITS = ("acorn", "moon", "wave")
SUIT_SIZE = 13
FILE_LIMIT = 64 << 10

# For typing a deck in: `read_suit` checks each answer, and `deck_of_suits` joins the four.
SUITS_INSTRUCTION = (
    f"Sort your cards into suits, without the wild ones. Type each suit's {SUIT_SIZE} letters."
)
SUIT_QUESTIONS = ("Chili Pepper suit", "Second suit", "Third suit", "Fourth suit")


@dataclass(frozen=True)
class Deck:
    name: str
    suits: tuple[tuple[str, str], ...]  # Each suit's name and letters, in deck order.

    @cached_property
    def cards(self) -> Cards:
        return tuple(
            f"{letter}*" if suit == CHILI else letter for suit, text in self.suits for letter in text
        )

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The deck's letters, as a lexicon has them."""
        return frozenset(word_of(self.cards))

    @cached_property
    def dotless(self) -> bool:
        """Whether I and İ are two letters, as in Turkish."""
        return "İ" in self.alphabet

    @cached_property
    def written_alphabet(self) -> frozenset[str]:
        """The deck's letters, as a dictionary has them: ı for a Turkish I, and both σ and ς for Σ."""
        found = frozenset(written(letter, self.dotless) for letter in self.alphabet)
        return found | {FINAL_FORMS[letter] for letter in found & FINAL_FORMS.keys()}

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "suits": dict(self.suits)}

    def to_toml(self) -> str:
        """The text of a deck file, to be written as UTF-8."""
        lines = [
            f"name = {_toml_string(self.name)}",
            "",
            f"# Four suits of {SUIT_SIZE} letters. One is named {CHILI}.",
            "[suits]",
        ]
        for suit, text in self.suits:
            key = suit if re.fullmatch("[a-z]+", suit) else _toml_string(suit)
            lines.append(f"{key} = {_toml_string(text)}")
        return "\n".join(lines) + "\n"


def _toml_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def deck_of(name: str, cards: Cards) -> Deck:
    """A deck of these 52 cards, of which 13 must be Chili Peppers. Their order leaves no trace."""
    chilies = sorted(letters(card for card in cards if is_chili(card)))
    plain = sorted(letters(card for card in cards if not is_chili(card)))
    suits = [(suit, "".join(plain[index :: len(PLAIN_SUITS)])) for index, suit in enumerate(PLAIN_SUITS)]
    return Deck(name, ((CHILI, "".join(chilies)), *suits))


@cache
def default_deck() -> Deck:
    import tomllib

    return typed_deck(tomllib.loads(Path(__file__).with_name("default.toml").read_text("utf-8")), "default")


def load_deck(path: str | os.PathLike[str] | None = None) -> Deck:
    """The deck in a TOML file, or the default deck."""
    if path is None:
        return default_deck()
    import tomllib

    data = read_bytes(Path(path), "deck", FILE_LIMIT)
    text = data.decode(encoding_of(data) or "utf-8", "replace")
    try:
        return typed_deck(tomllib.loads(_tidied(text)), Path(path).stem)
    except (ValueError, RecursionError) as error:
        problem = f"it is not TOML ({printable(str(error))})"
    except BadInput as error:
        problem = str(error)
    remedy = Remedy("Start from a deck file that works", "deck", options={"toml": ""})
    raise BadInput(f"Cannot use the deck {shown(Path(path))}: {problem}.", remedy)


def _tidied(text: str) -> str:
    """Undo what editors and pasting do: odd spaces and line ends, wide letters, curly quotes, code fences."""
    plain = unicodedata.normalize("NFKC", text).translate(str.maketrans("“”‘’", "\"\"''"))
    lines = "".join(char for char in plain if unicodedata.category(char) != "Cf").splitlines()
    return "\n".join("" if line.startswith("```") else line for line in lines)


def deck_from(data: Mapping[str, object], name: str = "deck") -> Deck:
    """The deck that `Deck.to_json` gave. A refusal is a clause, for the caller to put in context."""
    name, suits = _name_and_suits(data, name)
    return _checked(name, {suit: small_letters(text) for suit, text in suits.items()})


def typed_deck(data: Mapping[str, object], name: str = "deck") -> Deck:
    """The same for a deck that a person wrote, in either case. İ or ı among its letters makes it Turkish."""
    name, suits = _name_and_suits(data, name)
    found = set("".join(suits.values()))
    if {"ı", "I"} <= found and found.isdisjoint("iİ"):
        # Beside ı, and with no other way of writing it, I can only be the dotted letter.
        suits = {suit: text.replace("I", "İ") for suit, text in suits.items()}
    dotless = "İ" in found or ("ı" in found and not found.isdisjoint("iI"))
    return _checked(name, {suit: fold(text, dotless) for suit, text in suits.items()})


def read_suit(typed: str) -> str:
    """The letters of one suit, from what a person typed. Spaces, commas and stars do not count."""
    found = [char for char in unicodedata.normalize("NFKC", typed) if not char.isspace() and char not in ",*"]
    again = Remedy("Type the suit again")
    if strays := [char for char in found if not char.isalpha()]:
        raise BadInput(f"{quoted(strays[0])} is not a letter.", again)
    if len(found) != SUIT_SIZE:
        raise BadInput(f"That is {counted(len(found), 'letter')}, and a suit has {SUIT_SIZE}.", again)
    return "".join(found)


def deck_of_suits(name: str, suits: Sequence[str]) -> Deck:
    """The deck of the answers to SUIT_QUESTIONS."""
    try:
        return typed_deck({"suits": dict(zip((CHILI, *PLAIN_SUITS), suits, strict=True))}, name)
    except BadInput as error:
        raise BadInput(f"Cannot use those cards: {error}.") from None


def _name_and_suits(data: Mapping[str, object], name: str) -> tuple[str, dict[str, str]]:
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
    suits = {suit: _suit_text(suit, text) for suit, text in zip(names, table.values(), strict=True)}
    return printable(str(data.get("name", name)))[:60], suits


def _suit_text(suit: str, given: object) -> str:
    if isinstance(given, list) and all(isinstance(letter, str) for letter in given):
        given = "".join(given)
    if not isinstance(given, str):
        raise BadInput(f"the suit {quoted(suit)} must be its {SUIT_SIZE} letters in quotes")
    return unicodedata.normalize("NFC", given)


def _checked(name: str, suits: Mapping[str, str]) -> Deck:
    return Deck(name, tuple((suit, _suit_letters(suit, folded)) for suit, folded in suits.items()))


def _suit_letters(suit: str, folded: str) -> str:
    found = [char for char in capitals(folded) if not (char.isspace() or char == ",")]
    for char in found:
        if not char.isalpha():
            raise BadInput(f"the suit {quoted(suit)} holds {quoted(char)}, which is not a letter")
    if len(found) != SUIT_SIZE:
        raise BadInput(f"the suit {quoted(suit)} has {counted(len(found), 'letter')}, and needs {SUIT_SIZE}")
    return "".join(found)
