"""The decks that the player keeps by name, and which of them is their default."""

import os
from pathlib import Path
from typing import NamedTuple

from fourplay import storage, stored
from fourplay.cards.deck import Deck, deck_from, default_deck, load_deck
from fourplay.cards.keeping import Format, changing, check_name, is_name
from fourplay.errors import BadInput
from fourplay.text import fold, quoted

STANDARD = "standard"  # The name of the deck that comes with the program.
FORMAT = Format("decks", version=1, limit=1 << 20)

DeckSource = str | os.PathLike[str]


class KeptDecks(NamedTuple):
    decks: dict[str, Deck]  # By name, in order. The standard deck is not among them.
    default: str = STANDARD

    def named(self, name: str) -> Deck:
        if fold(name) == STANDARD:
            return default_deck()
        if fold(name) not in self.decks:
            raise BadInput(f"There is no deck called {quoted(name)}. `fourplay deck list` shows them.")
        return self.decks[fold(name)]


def path() -> Path:
    return storage.home() / "decks.json"


def kept_decks() -> KeptDecks:
    if not os.path.lexists(path()):
        return KeptDecks({})
    with FORMAT.opened(path(), "Mend it, or delete it to start again with no kept decks.") as content:
        listed, default = stored.entry(content, "decks", dict), stored.entry(content, "default", str)
        if not all(is_name(name) and name == fold(name) != STANDARD for name in listed):
            raise stored.Damaged("a deck has a name that cannot be used")
        if default != STANDARD and default not in listed:
            raise stored.Damaged("its default is not one of its decks")
        return KeptDecks({name: stored_deck(listed, name) for name in sorted(listed)}, default)


def deck_names() -> list[str]:
    """The standard deck, then the kept ones."""
    return [STANDARD, *kept_decks().decks]


def find_deck(source: DeckSource | None = None) -> Deck:
    """The deck of `--deck NAME|FILE`, or with None the player's default. A file comes before a name."""
    if source is None:
        kept = kept_decks()
        return kept.named(kept.default)
    text = os.fspath(source)
    if os.path.isfile(text) or not is_name(text):  # noqa: PTH113 (never raises)
        return load_deck(text)
    if fold(text) == STANDARD:
        return default_deck()
    if deck := kept_decks().decks.get(fold(text)):
        return deck
    if os.path.lexists(text):
        return load_deck(text)  # It says what is wrong with a folder or a broken link.
    raise BadInput(
        f"There is no deck file or kept deck called {quoted(text)}. "
        "Check the path, or see `fourplay deck list`."
    )


def add_deck(name: str, deck: Deck, *, replace: bool = False) -> None:
    check_name(name, "deck")
    if (name := fold(name)) == STANDARD:
        raise BadInput(f"{STANDARD} is the deck that comes with fourplay. Give another --name.")
    with changing(storage.home()):
        kept = kept_decks()
        if name in kept.decks and kept.decks[name].suits != deck.suits and not replace:
            raise BadInput(f"There is already a deck called {name}. Give another --name, or --replace.")
        _store(KeptDecks(kept.decks | {name: deck}, kept.default))


def remove_deck(name: str) -> None:
    """If it was the player's default, the standard deck is so again."""
    if (name := fold(name)) == STANDARD:
        raise BadInput(f"{STANDARD} is the deck that comes with fourplay, and cannot be removed.")
    with changing(storage.home()):
        kept = kept_decks()
        kept.named(name)
        others = {other: deck for other, deck in kept.decks.items() if other != name}
        _store(KeptDecks(others, STANDARD if kept.default == name else kept.default))


def set_default(name: str) -> None:
    with changing(storage.home()):
        kept = kept_decks()
        kept.named(name)
        _store(kept._replace(default=fold(name)))


def stored_deck(content: stored.Json, key: str) -> Deck:
    """A deck inside a stored file. Raises stored.Damaged."""
    described = stored.entry(content, key, dict)
    try:
        return deck_from(described)
    except BadInput as error:
        raise stored.Damaged(f"in one deck, {error}") from None


def _store(kept: KeptDecks) -> None:
    decks = {name: deck.to_json() for name, deck in kept.decks.items()}
    FORMAT.write(path(), {"default": kept.default, "decks": decks})
