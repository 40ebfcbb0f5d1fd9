"""From a list's name or file to the words and deck of a game. The reader is loaded only for a file."""

import os
from collections.abc import Callable
from functools import singledispatch
from pathlib import Path
from typing import TYPE_CHECKING

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.kept_decks import DeckSource, find_deck
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import FourPlay
from fourplay.text import fold, printable
from fourplay.words.added_lists import WordList, added_list, added_names, is_added, spelled_by
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.rulings import rulings

if TYPE_CHECKING:
    from fourplay.dictionary.reader import Reading

Notify = Callable[[Note], None]

# These always mean the bundled lists. Any other name may be a user's own file or list first.
RESERVED_NAMES = ("standard", "common")


def list_names() -> list[str]:
    """The bundled lists, then those that the user added."""
    return list(dict.fromkeys([*BUNDLED, *added_names()]))


def kept_list(name: str) -> WordList | None:
    """The list that has this name. A file comes before an added list, which may be a stale copy of it."""
    if name not in RESERVED_NAMES:
        if os.path.isfile(name):  # noqa: PTH113 (never raises)
            return None
        if is_added(name):
            return added_list(name)
    return WordList(fold(name), bundled_words(fold(name))) if fold(name) in BUNDLED else None


def deck_for(source: str | None, deck: DeckSource | Deck | None = None) -> Deck:
    """The deck given, else the named list's own, else the player's default. No file of words is read."""
    if isinstance(deck, Deck):
        return deck
    listed = kept_list(source) if source and deck is None else None
    return listed.deck if listed and listed.deck else find_deck(deck)


def words_and_deck(
    source: str | None = None,
    deck: DeckSource | Deck | None = None,
    overrides: ReadOptions | None = None,
    notify: Notify | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> tuple[Lexicon, Deck]:
    """What a game is played with: a named list, a file or "-", with the user's rulings on top, and its deck.

    `notify` is told how a file was read.
    """
    deck = deck_for(source, deck)
    listed = _listed(source, deck, overrides, notify, progress)
    if not (lexicon := listed.lexicon(deck)):
        named = (source or listed.name,)
        raise BadInput(
            f"{listed.name} has no four-letter word in the letters of this deck.",
            Remedy("Make a deck for it", "deck design", named),
            Remedy("See how it is read", "words check", named),
        )
    return _with_rulings(lexicon, deck), deck


def all_words(
    source: str | None = None,
    overrides: ReadOptions | None = None,
    notify: Notify | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Lexicon:
    """The same words in the list's own alphabet, for a game whose cards are yet to be made from them."""
    return _with_rulings(_listed(source, None, overrides, notify, progress).lexicon(None), None)


def read_list(source: str, deck: Deck, options: ReadOptions) -> "Reading":
    """A named list or a file as it stands, without the user's rulings, and an account of how it was read."""
    from fourplay.dictionary.reader import read_file, read_lexicon

    if (listed := kept_list(source)) is None:
        return read_file(source, deck, options)
    language = options.language or listed.language
    return read_lexicon(Lexicon(listed.words, listed.name, language, definitions=listed.definitions), deck)


def lexicon_of(reading: "Reading", deck: Deck | None = None) -> Lexicon:
    """A list that was read, with the user's hidden words marked. With no deck, every word is kept."""
    lexicon = word_list("custom", reading).lexicon(deck)
    return lexicon.replaced(lexicon, hidden=map(lexicon.typed, rulings(lexicon.language).hidden))


def word_list(name: str, reading: "Reading") -> WordList:
    return WordList(name, tuple(reading.words), reading.language or "en", definitions=reading.definitions)


@singledispatch
def hopeless(game: object, source: str, budget: Budget) -> Note | None:
    """A warning with remedies, if the game's list and deck seldom allow a win. `budget` is for cancelling."""
    return None


@hopeless.register
def _hopeless_four_play(game: FourPlay, source: str, budget: Budget) -> Note | None:
    from fourplay.dictionary.remedies import remedies, why_hopeless

    problem = why_hopeless(game, budget)
    return Note(problem, remedies(game, budget).ways_out(source), "warning") if problem else None


def _listed(
    source: str | None,
    deck: Deck | None,
    overrides: ReadOptions | None,
    notify: Notify | None,
    progress: Callable[[int, int], None] | None,
) -> WordList:
    """The list by its name or from its file. What the user says now comes before what it remembers."""
    source, options = "standard" if source is None else source, overrides or ReadOptions()
    language = check_language(options.language) if options.language else None
    if (listed := kept_list(source)) is None:
        from fourplay.dictionary.reader import read_file

        reading = read_file(
            source, deck, options._replace(language=language, progress=progress or options.progress)
        )
        if notify:
            notify(Note(reading.summary()))
        listed = word_list(reading.source if source == "-" else printable(Path(source).name), reading)
    return listed._replace(
        language=language or listed.language, fold_accents=options.fold_accents or listed.fold_accents
    )


def _with_rulings(lexicon: Lexicon, deck: Deck | None) -> Lexicon:
    ruled = rulings(lexicon.language)
    if not any(ruled):
        return lexicon
    allowed, banned, hidden = (spelled_by(deck, map(lexicon.typed, words)) for words in ruled)
    return lexicon.replaced({*lexicon, *allowed}.difference(banned), hidden=hidden)
