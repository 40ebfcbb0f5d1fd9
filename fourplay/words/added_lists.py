"""The lists that the user keeps by name."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from fourplay import storage, stored
from fourplay.cards.deck import Deck
from fourplay.cards.keeping import Format, changing, check_name, is_name
from fourplay.cards.kept_decks import stored_deck
from fourplay.errors import BadInput
from fourplay.text import fold, lower_case, quoted
from fourplay.words.alphabet import without_accents
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import WORD_LENGTH, Lexicon, check_size, is_word, stored_definitions

FORMAT = Format("word-list", version=2, limit=64 << 20)
LANGUAGE_CODE = re.compile("[a-z]{2,3}")


class WordList(NamedTuple):
    """A list before it meets a deck. Its words are sorted, and spelled as in a dictionary."""

    name: str
    words: tuple[str, ...]
    language: str = "en"
    deck: Deck | None = None  # The one that it is played with, unless another is asked for.
    fold_accents: bool = False
    definitions: Mapping[str, str] = MappingProxyType({})

    def lexicon(self, deck: Deck | None) -> Lexicon:
        """The words that a deck can spell, or with no deck all of them."""
        text = " ".join(self.words)
        dotless = deck.dotless if deck else "ı" in text
        with_accents = deck or self.deck
        unfolded = with_accents.written_alphabet if with_accents else frozenset()

        def folded(text: str) -> str:
            return fold(without_accents(text, unfolded) if self.fold_accents else text, dotless)

        lexicon = Lexicon(
            spelled_by(deck, folded(text).split()),
            self.name,
            self.language,
            fold_accents=self.fold_accents,
            dotless=dotless,
            definitions={folded(word): meaning for word, meaning in self.definitions.items()},
        )
        check_size(self.name, len(lexicon))
        return lexicon


def spelled_by(deck: Deck | None, words: Iterable[str]) -> list[str]:
    """The folded words that a deck has the letters for. Folding may have made one too long: ß becomes ss."""
    fours = [word for word in words if len(word) == WORD_LENGTH]
    return list(filter(deck.alphabet.issuperset, fours)) if deck else fours


def folder() -> Path:
    return storage.home() / "words"


def list_path(name: str) -> Path:
    # The prefix keeps a list called "con" or "nul" from being a device on Windows.
    return folder() / f"list-{fold(name)}.json"


def added_names() -> list[str]:
    try:
        found = [fold(path.stem.removeprefix("list-")) for path in folder().glob("list-*.json")]
    except OSError:
        return []
    return sorted(filter(is_name, found))


def is_added(name: str) -> bool:
    return is_name(name) and os.path.lexists(list_path(name))


def added_list(name: str) -> WordList:
    way_out = f"Delete it with `fourplay words remove {name}`, and add the list again."
    with FORMAT.opened(list_path(name), way_out) as content:
        if not LANGUAGE_CODE.fullmatch(language := stored.entry(content, "language", str)):
            raise stored.Damaged('"language" is not a language code')
        return WordList(
            fold(name),
            tuple(sorted(stored_words(content, "words"))),
            language,
            None if content.get("deck") is None else stored_deck(content, "deck"),
            bool(stored.optional(content, "fold_accents", bool)),
            stored_definitions(content),
        )


def check_list_name(name: str) -> None:
    # A list that was added before a bundled one took its name keeps that name.
    if name in BUNDLED and not is_added(name):
        raise BadInput(f"{name} is the name of a bundled list. Give another with --name.")
    check_name(name, "list")


def check_no_other(listed: WordList) -> None:
    """Refuse to take the name of a list with other words."""
    if is_added(listed.name) and added_list(listed.name).words != listed.words:
        raise BadInput(f"There is already a list called {listed.name}. Give another --name, or --replace.")


def add_list(listed: WordList, *, replace: bool = False) -> None:
    check_list_name(listed.name)
    check_size(listed.name, len(listed.words))
    if not LANGUAGE_CODE.fullmatch(listed.language):
        raise BadInput(f"{quoted(listed.language)} is not a language code. Give one such as sv.")
    if wrong := [word for word in listed.words if not is_word(word)]:
        raise BadInput(f"{quoted(wrong[0])} is not four letters in lower case. Take it out of the list.")
    content = {
        "language": listed.language,
        "words": listed.words,
        "deck": listed.deck.to_json() if listed.deck else None,
        "fold_accents": listed.fold_accents,
        "definitions": dict(listed.definitions),
    }
    with changing(folder()):
        if not replace:
            check_no_other(listed)
        elif is_added(listed.name):
            added_list(listed.name)  # A damaged or newer file is refused, not written over.
        FORMAT.write(list_path(listed.name), content)


def remember_deck(name: str, deck: Deck | None) -> None:
    """Play an added list with this deck from now on."""
    _check_added(name)
    with changing(folder()):
        add_list(added_list(name)._replace(deck=deck), replace=True)


def remove_list(name: str) -> None:
    if fold(name) in BUNDLED and not is_added(name):
        raise BadInput(f"{fold(name)} is a bundled list, and cannot be removed.")
    _check_added(name)
    with changing(folder()):
        list_path(name).unlink(missing_ok=True)


def stored_words(content: stored.Json, key: str) -> set[str]:
    """Raises stored.Damaged."""
    if not all(map(is_word, words := stored.strings(content, key))):
        raise stored.Damaged(f'"{key}" is not a list of four-letter words in lower case')
    # In files of version 1, Greek words end in σ.
    return set(lower_case(" ".join(words)).split())


def _check_added(name: str) -> None:
    if not is_added(name):
        raise BadInput(f"There is no added list called {quoted(name)}. `fourplay words list` shows them.")
