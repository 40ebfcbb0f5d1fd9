"""The lists that the user keeps by name."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from fourplay import storage
from fourplay.cards.deck import Deck, deck_from
from fourplay.cards.kept_decks import ANOTHER_NAME, REPLACE, check_name, is_name, names_like
from fourplay.errors import BadInput, Remedy
from fourplay.text import fold, lower_case, quoted
from fourplay.words.alphabet import without_accents
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import WORD_LENGTH, LanguageCode, Lexicon, check_size, is_word, printable_meanings


class WordList(NamedTuple):
    """A list before it meets a deck. Its words are sorted, and spelled as in a dictionary."""

    name: str
    words: tuple[str, ...]
    language: str = "en"
    deck: Deck | None = None  # The one that it is played with, unless another is asked for.
    fold_accents: bool = False
    definitions: Mapping[str, str] = MappingProxyType({})
    no_suggest: frozenset[str] = frozenset()  # The words that its Hunspell dictionary marks NOSUGGEST.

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
            hidden=spelled_by(deck, map(folded, self.no_suggest)),
        )
        check_size(self.name, len(lexicon))
        return lexicon


def spelled_by(deck: Deck | None, words: Iterable[str]) -> list[str]:
    """The folded words that a deck has the letters for. Folding may have made one too long: ß becomes ss."""
    fours = [word for word in words if len(word) == WORD_LENGTH]
    return list(filter(deck.alphabet.issuperset, fours)) if deck else fours


def checked_words(words: Collection[str]) -> frozenset[str]:
    """The words of a stored file. Raises ValueError."""
    if not all(map(is_word, words)):
        raise ValueError("not all are four-letter words in lower case")
    return frozenset(lower_case(" ".join(words)).split())  # In files of version 1, Greek words end in σ.


class ListFile(storage.Model):
    """A `WordList` without its name, which is in the file's. Version 1 has two fields, and version 2 five."""

    language: LanguageCode
    words: list[str]
    deck: storage.Json | None = None
    fold_accents: bool = False
    definitions: dict[str, str] = {}
    no_suggest: list[str] = []

    def __post_init__(self) -> None:
        self.words, self.no_suggest = (
            sorted(checked_words(self.words)),
            sorted(checked_words(self.no_suggest)),
        )
        if self.deck is not None:
            deck_from(self.deck)

    def named(self, name: str) -> WordList:
        deck, meanings = deck_from(self.deck) if self.deck else None, printable_meanings(self.definitions)
        words, no_suggest = tuple(self.words), frozenset(self.no_suggest)
        return WordList(fold(name), words, self.language, deck, self.fold_accents, meanings, no_suggest)


STORE = storage.Store(
    kind="word-list",
    version=3,
    model=ListFile,
    noun="added list",
    limit=64 << 20,
    if_damaged=Remedy("Delete it, and add the list again", "words remove", ("NAME",)),
)


def folder() -> Path:
    return storage.home() / "words"


def list_path(name: str) -> Path:
    # The prefix keeps a list called "con" or "nul" from being a device on Windows.
    return folder() / f"list-{fold(name)}.json"


def added_names() -> list[str]:
    with suppress(OSError):
        found = [fold(path.stem.removeprefix("list-")) for path in folder().glob("list-*.json")]
        return sorted(filter(is_name, found))
    return []


def is_added(name: str) -> bool:
    return is_name(name) and os.path.lexists(list_path(name))


def added_list(name: str) -> WordList:
    return STORE.read(list_path(name)).named(name)


def check_list_name(name: str) -> None:
    # A list that was added before a bundled one took its name keeps that name.
    if name in BUNDLED and not is_added(name):
        raise BadInput(f"{name} is the name of a bundled list.", ANOTHER_NAME)
    check_name(name, "list")


def loses_nothing(listed: WordList, earlier: WordList) -> bool:
    return earlier.words == listed.words and earlier.definitions.items() <= listed.definitions.items()


def check_addition(listed: WordList, *, replace: bool) -> None:
    """Refuse a list that cannot be kept. A damaged or newer file of its name is never written over."""
    check_list_name(listed.name)
    check_size(listed.name, len(listed.words))
    if wrong := [word for word in listed.words if not is_word(word)]:
        raise BadInput(f"{quoted(wrong[0])} is not four letters in lower case. Take it out of the list.")
    earlier = added_list(listed.name) if is_added(listed.name) else listed
    if not (replace or loses_nothing(listed, earlier)):
        raise BadInput(f"There is already a list called {listed.name}.", ANOTHER_NAME, REPLACE)


def add_list(listed: WordList, *, replace: bool = False) -> None:
    with storage.locked():
        check_addition(listed, replace=replace)
        name, words, language, deck, fold_accents, meanings, no_suggest = listed
        stored_deck = deck.to_json() if deck else None
        file = ListFile(language, [*words], stored_deck, fold_accents, dict(meanings), [*no_suggest])
        STORE.write(list_path(name), file)


def add_beside(listed: WordList) -> str:
    """Keep a list unless it is kept already, with a number if another has its name. Returns its name."""
    with storage.locked():
        for name in names_like(listed.name):
            if not (is_added(name) or name in BUNDLED):
                add_list(listed._replace(name=name))
                break
            with suppress(BadInput):  # A list that cannot be read is not this one.
                kept = added_list(name)
                if kept.language == listed.language and loses_nothing(kept, listed):
                    break
        return name


def remove_list(name: str) -> None:
    if is_added(name):
        with storage.locked(), storage.writing(list_path(name)):
            list_path(name).unlink(missing_ok=True)
    elif fold(name) in BUNDLED:
        raise BadInput(f"{fold(name)} is a bundled list, and cannot be removed.")
    else:
        raise BadInput(
            f"There is no added list called {quoted(name)}.", Remedy("See the lists", "words list")
        )
