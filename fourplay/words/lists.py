"""From `--words` and `--deck` to a lexicon and a deck. The reader is loaded only for a file."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import DeckSource, find_deck
from fourplay.errors import BadInput
from fourplay.text import fold, printable
from fourplay.words.added_lists import WordList, added_list, added_names, is_added
from fourplay.words.alphabet import without_accents
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import WORD_LENGTH, Lexicon, check_size
from fourplay.words.overrides import Overrides
from fourplay.words.rulings import rulings

if TYPE_CHECKING:
    from fourplay.words.reading import Reading

Notify = Callable[[str], None]
Progress = Callable[[int, int], None]

# These always mean the bundled lists. Any other name may be a user's own file or list first.
RESERVED_NAMES = ("standard", "common")


def list_names() -> list[str]:
    """The bundled lists, then those that the user added."""
    return list(dict.fromkeys([*BUNDLED, *added_names()]))


def words_and_deck(
    source: str | None = None,
    deck: DeckSource | Deck | None = None,
    language: str | None = None,
    overrides: Overrides | None = None,
    notify: Notify | None = None,
    progress: Progress | None = None,
) -> tuple[Lexicon, Deck]:
    """What a game is played with: a named list, a file or "-", with the user's rulings on top, and a deck.

    The deck is the one given, else the list's own, else the player's default. `notify` is told how a file was
    read, and `progress` the bytes read so far and in all. Raises BadInput.
    """
    source = "standard" if source is None else source
    listed = kept_list(source)
    cards = _deck(deck, listed)
    if listed is None:
        listed = _read(source, cards, _language(language, overrides), overrides, notify, progress)
    listed = _as_told(listed, language, overrides)
    if not (lexicon := lexicon_for(listed, cards)):
        raise BadInput(
            f"{listed.name} has no four-letter word in the letters of this deck. Check --words and --deck. "
            "`fourplay deck design` makes a deck for a list, and `fourplay words check` says more."
        )
    return _with_rulings(lexicon, cards), cards


def all_words(
    source: str | None = None,
    language: str | None = None,
    overrides: Overrides | None = None,
    notify: Notify | None = None,
    progress: Progress | None = None,
) -> Lexicon:
    """The same words in the list's own alphabet, for a game whose cards are yet to be made from them."""
    source = "standard" if source is None else source
    listed = kept_list(source)
    if listed is None:
        listed = _read(source, None, _language(language, overrides), overrides, notify, progress)
    return _with_rulings(lexicon_for(_as_told(listed, language, overrides), None), None)


def load_words(
    source: str = "standard",
    deck: Deck | None = None,
    language: str | None = None,
    notify: Notify | None = None,
) -> Lexicon:
    """The words alone, for a deck that is settled: by default the standard one."""
    return words_and_deck(source, deck or default_deck(), language, notify=notify)[0]


def deck_for(source: str | None, deck: DeckSource | Deck | None = None) -> Deck:
    """The deck that `words_and_deck` would choose. No file of words is read."""
    return _deck(deck, kept_list(source) if source and deck is None else None)


def named_list(source: str) -> Lexicon | None:
    """Every word of the list that has this name, whatever the deck, and without the user's rulings."""
    listed = kept_list(source)
    return lexicon_for(listed, None) if listed else None


def kept_list(source: str) -> WordList | None:
    """The list that has this name. A file comes before an added list, which may be a stale copy of it."""
    if source not in RESERVED_NAMES:
        if os.path.isfile(source):  # noqa: PTH113 (never raises)
            return None
        if is_added(source):
            return added_list(source)
    name = fold(source)
    return WordList(name, bundled_words(name)) if name in BUNDLED else None


def read_list(source: str, deck: Deck, overrides: Overrides, progress: Progress | None = None) -> "Reading":
    """A list as it stands, without the user's rulings, and an account of how it was read."""
    from fourplay.words.reading import read_file, read_lexicon

    if (listed := kept_list(source)) is None:
        return read_file(source, deck, overrides, progress)
    reading = read_lexicon(Lexicon(listed.words, listed.name, listed.language), deck)
    return reading._replace(definitions=listed.definitions)


def lexicon_of(reading: "Reading", deck: Deck | None = None, name: str = "custom") -> Lexicon:
    """A list that was read, with the user's hidden words marked. With no deck, every word is kept."""
    language = reading.language or "en"
    listed = WordList(name, tuple(reading.words), language, definitions=reading.definitions)
    lexicon = lexicon_for(listed, deck)
    return lexicon.replaced(lexicon, hidden=map(lexicon.typed, rulings(language).hidden))


def lexicon_for(listed: WordList, deck: Deck | None) -> Lexicon:
    """The words of a list that a deck can spell, or with no deck all of them. Raises BadInput."""
    text = " ".join(listed.words)
    dotless = deck.dotless if deck else "ı" in text
    with_accents = deck or listed.deck
    unfolded = with_accents.written_alphabet if with_accents else frozenset()

    def folded(text: str) -> str:
        if listed.fold_accents:
            text = without_accents(text, unfolded)
        return fold(text, dotless)

    words = folded(text).split()
    lexicon = Lexicon(
        _playable(words, deck),
        listed.name,
        listed.language,
        fold_accents=listed.fold_accents,
        dotless=dotless,
        definitions={folded(word): meaning for word, meaning in listed.definitions.items()},
    )
    check_size(listed.name, len(lexicon))
    return lexicon


def _language(language: str | None, overrides: Overrides | None) -> str | None:
    if language:
        return check_language(language)
    return overrides.language if overrides else None


def _as_told(listed: WordList, language: str | None, overrides: Overrides | None) -> WordList:
    """What the user says now comes before what a list remembers."""
    if overrides and overrides.fold_accents:
        listed = listed._replace(fold_accents=True)
    return listed._replace(language=_language(language, overrides) or listed.language)


def _deck(given: DeckSource | Deck | None, listed: WordList | None) -> Deck:
    if isinstance(given, Deck):
        return given
    if given is None and listed and listed.deck:
        return listed.deck
    return find_deck(given)


def _read(
    source: str,
    deck: Deck | None,
    language: str | None,
    overrides: Overrides | None,
    notify: Notify | None,
    progress: Progress | None,
) -> WordList:
    from fourplay.words.reading import read_file

    reading = read_file(source, deck, (overrides or Overrides())._replace(language=language), progress)
    if notify:
        notify(reading.summary())
    name = reading.source if source == "-" else printable(Path(source).name)
    return WordList(name, tuple(reading.words), reading.language or "en", definitions=reading.definitions)


def _with_rulings(lexicon: Lexicon, deck: Deck | None) -> Lexicon:
    ruled = rulings(lexicon.language)
    if not any(ruled):
        return lexicon
    allowed, banned, hidden = (_playable(map(lexicon.typed, words), deck) for words in ruled)
    return lexicon.replaced({*lexicon, *allowed}.difference(banned), hidden=hidden)


def _playable(words: Iterable[str], deck: Deck | None) -> list[str]:
    # Folding can lengthen a word: ß becomes ss.
    fours = [word for word in words if len(word) == WORD_LENGTH]
    return list(filter(deck.alphabet.issuperset, fours)) if deck else fours
