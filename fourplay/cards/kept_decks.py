"""The decks that the player keeps by name, and which of them is their default. Lists are named likewise."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from fourplay import storage
from fourplay.cards.deck import Deck, deck_from, default_deck, load_deck
from fourplay.errors import BadInput, Remedy
from fourplay.text import fold, quoted

STANDARD = "standard"  # The name of the deck that comes with the program.
LONGEST_NAME = 40

ANOTHER_NAME = Remedy("Give it another name", options={"name": "NAME"})
REPLACE = Remedy("Or replace the old one", options={"replace": ""})
_SEE_DECKS = Remedy("See the kept decks", "deck list")

DeckSource = str | os.PathLike[str]


class KeptName(str):
    """The name of a kept deck or list. It never stands for a file, even if one has that name."""


def is_name(name: str) -> bool:
    """Whether a deck or a list may be called this."""
    return bool(re.fullmatch(rf"\w[\w-]{{0,{LONGEST_NAME - 1}}}", fold(name)))


def check_name(name: str, noun: str) -> None:
    if not is_name(name):
        advice = f"Use up to {LONGEST_NAME} letters, digits and dashes"
        remedy = Remedy(advice, options={"name": name_from(name.replace("/", " ")) or "NAME"})
        raise BadInput(f"{quoted(name)} cannot name a {noun}.", remedy)


def name_from(file: str) -> str:
    """What to call something that is added without a name: "Club list.txt.gz" gives club-list."""
    stem = fold(Path(file).name).lstrip(".").partition(".")[0]
    return "-".join(re.findall(r"\w+", stem))[:LONGEST_NAME]


def names_like(name: str) -> Iterator[str]:
    """club, club-2, club-3 and so on."""
    yield name
    yield from (f"{name[: LONGEST_NAME - 5]}-{number}" for number in count(2))


class KeptDecks(storage.Model, forbid_unknown_fields=True):
    default: str = STANDARD
    decks: dict[str, storage.Json] = {}  # By name, without the standard deck.

    def __post_init__(self) -> None:
        for name, deck in self.decks.items():
            deck_from(deck)
            if not (is_name(name) and name == fold(name) != STANDARD):
                raise ValueError("a deck has a name that cannot be used")
        if self.default not in self.names:
            raise ValueError("its default is not one of its decks")

    @property
    def names(self) -> list[str]:
        """The standard deck, then the kept ones."""
        return [STANDARD, *sorted(self.decks)]

    def named(self, name: str) -> Deck:
        if fold(name) not in self.names:
            raise BadInput(f"There is no deck called {quoted(name)}.", _SEE_DECKS)
        return default_deck() if fold(name) == STANDARD else deck_from(self.decks[fold(name)])

    def about(self, name: str) -> storage.Json:
        return {"name": fold(name), "default": fold(name) == self.default, "deck": self.named(name).to_json()}


STORE = storage.Store(
    kind="decks",
    version=1,
    model=KeptDecks,
    noun="file of kept decks",
    limit=1 << 20,
    if_damaged=Remedy("Mend it, or delete it to start again with no kept decks"),
)


def path() -> Path:
    return storage.home() / "decks.json"


def kept_decks() -> KeptDecks:
    return STORE.read_or_default(path())


def deck_names() -> list[str]:
    return kept_decks().names


def find_deck(source: DeckSource | None = None) -> Deck:
    """The deck in this file, or else of this name. With None, the player's default."""
    if source is None:
        kept = kept_decks()
        return kept.named(kept.default)
    if isinstance(source, KeptName):
        return kept_decks().named(source)
    text = os.fspath(source)
    if os.path.isfile(text) or not is_name(text):  # noqa: PTH113 (never raises)
        return load_deck(text)
    if fold(text) == STANDARD:
        return default_deck()
    if fold(text) in deck_names():
        return kept_decks().named(text)
    if os.path.lexists(text):
        return load_deck(text)  # It says what is wrong with a folder or a broken link.
    raise BadInput(f"There is no deck file or kept deck called {quoted(text)}.", _SEE_DECKS)


def check_deck_name(name: str, deck: Deck | None, *, replace: bool) -> None:
    """Refuse a name that cannot be used, or that other cards have. `deck` is None until it is typed."""
    check_name(name, "deck")
    if (name := fold(name)) == STANDARD:
        raise BadInput(f"{STANDARD} is the deck that comes with fourplay.", ANOTHER_NAME)
    kept = kept_decks()
    if name in kept.decks and not replace and (deck is None or deck.suits != kept.named(name).suits):
        raise BadInput(f"There is already a deck called {name}.", ANOTHER_NAME, REPLACE)


def add_deck(name: str, deck: Deck, *, replace: bool = False) -> None:
    """Keep a deck under a name, which is checked here."""
    with storage.locked():
        check_deck_name(name, deck, replace=replace)
        kept = kept_decks()
        STORE.write(path(), KeptDecks(default=kept.default, decks=kept.decks | {fold(name): deck.to_json()}))


def add_beside(others: KeptDecks) -> list[tuple[str, str]]:
    """Keep another device's decks too. Returns each one's name there and here."""
    with storage.locked():
        kept, names = kept_decks(), {}
        for name, deck in others.decks.items():
            names[name] = next(free for free in names_like(name) if kept.decks.get(free, deck) == deck)
            kept.decks[names[name]] = deck
        if not os.path.lexists(path()):
            kept.default = others.default
        STORE.write(path(), kept)
    return list(names.items())


def remove_deck(name: str) -> None:
    """Delete a kept deck. If it was the player's default, the standard deck is so again."""
    if (name := fold(name)) == STANDARD:
        raise BadInput(f"{STANDARD} is the deck that comes with fourplay, and cannot be removed.")
    with storage.locked():
        kept = kept_decks()
        kept.named(name)
        others = {other: deck for other, deck in kept.decks.items() if other != name}
        STORE.write(
            path(), KeptDecks(default=STANDARD if kept.default == name else kept.default, decks=others)
        )


def set_default(name: str) -> None:
    """Use this deck in new games."""
    with storage.locked():
        kept = kept_decks()
        kept.named(name)
        STORE.write(path(), KeptDecks(default=fold(name), decks=kept.decks))
