"""From a list's name or file to the words and deck of a game. The reader is loaded only for a file."""

import os
from collections.abc import Callable
from functools import singledispatch
from pathlib import Path
from typing import TYPE_CHECKING

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.kept_decks import DeckSource, KeptName, find_deck
from fourplay.dictionary.language_guess import language_name
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import FourPlay
from fourplay.text import counted, fold, printable, quoted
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
_BUNDLED_ABOUT = {
    "standard": "words of an ordinary dictionary.",
    "common": "well-known words.",
    "large": "words, with the rare ones that word-game players know.",
}


def list_names() -> list[str]:
    """The bundled lists, then those that the user added."""
    return list(dict.fromkeys([*BUNDLED, *added_names()]))


def list_summaries() -> dict[str, str]:
    """A sentence on each list, by name."""
    summaries = {name: f"{len(bundled_words(name)):,} {about}" for name, about in _BUNDLED_ABOUT.items()}
    for name in added_names():
        try:
            listed = added_list(name)
        except BadInput:
            summaries[name] = "Your list. It cannot be opened."
        else:
            words = f"{counted(len(listed.words), 'word')} in {language_name(listed.language)}"
            summaries[name] = f"Your list: {words}{', with its own deck' if listed.deck else ''}."
    return summaries


def kept_list(name: str) -> WordList | None:
    """The list that has this name. A file comes before an added list, which may be a stale copy of it."""
    if isinstance(name, KeptName) and name not in list_names():
        raise BadInput(f"There is no list called {quoted(name)}.", Remedy("See the lists", "words list"))
    if name not in RESERVED_NAMES:
        if not isinstance(name, KeptName) and os.path.isfile(name):  # noqa: PTH113 (never raises)
            return None
        if is_added(name):
            return added_list(name)
    return WordList(fold(name), bundled_words(fold(name))) if fold(name) in BUNDLED else None


def deck_for(source: str | None, deck: DeckSource | Deck | None = None) -> Deck:
    """The deck given, else the named list's own, else the player's default. No file of words is read."""
    return _deck(deck, kept_list(source) if source and deck is None else None)


def words_and_deck(
    source: str | None = None,
    deck: DeckSource | Deck | None = None,
    overrides: ReadOptions | None = None,
    notify: Notify | None = None,
) -> tuple[Lexicon, Deck]:
    """What a game is played with: a named list, a file or "-", with the user's rulings on top, and its deck.

    `notify` is told how a file was read.
    """
    source = "standard" if source is None else source
    kept = kept_list(source)
    deck = _deck(deck, kept)
    listed = _as_told(kept or _read(source, deck, overrides, notify), overrides)
    if not (lexicon := listed.lexicon(deck)):
        raise BadInput(
            f"{listed.name} has no four-letter word in the letters of this deck.",
            Remedy("Make a deck for it", "deck design", (source,)),
            Remedy("See how it is read", "words check", (source,)),
        )
    return _with_rulings(lexicon, deck), deck


def all_words(
    source: str | None = None, overrides: ReadOptions | None = None, notify: Notify | None = None
) -> Lexicon:
    """The same words in the list's own alphabet, for a game whose cards are yet to be made from them."""
    source = "standard" if source is None else source
    listed = kept_list(source) or _read(source, None, overrides, notify)
    return _with_rulings(_as_told(listed, overrides).lexicon(None), None)


def read_list(source: str, deck: Deck, options: ReadOptions) -> "Reading":
    """A named list or a file as it stands, without the user's rulings, and an account of how it was read."""
    from fourplay.dictionary.reader import read_file, read_lexicon

    if (listed := kept_list(source)) is None:
        return read_file(source, deck, options)
    language = options.language or listed.language
    lexicon = Lexicon(listed.words, listed.name, language, definitions=listed.definitions)
    return read_lexicon(lexicon, deck)._replace(no_suggest=listed.no_suggest)


def lexicon_of(reading: "Reading", deck: Deck | None = None) -> Lexicon:
    """A list that was read, with the user's hidden words marked. With no deck, every word is kept."""
    lexicon = _word_list("custom", reading).lexicon(deck)
    hidden = map(lexicon.typed, rulings(lexicon.language).hidden)
    return lexicon.replaced(lexicon, hidden=lexicon.hidden.union(hidden))


def _word_list(name: str, reading: "Reading") -> WordList:
    words, language = tuple(reading.words), reading.language or "en"
    return WordList(name, words, language, definitions=reading.definitions, no_suggest=reading.no_suggest)


@singledispatch
def hopeless(game: object, source: str, budget: Budget) -> Note | None:
    """A warning with remedies, if the game's list and deck seldom allow a win. `budget` is for cancelling."""
    return None


@hopeless.register
def _hopeless_four_play(game: FourPlay, source: str, budget: Budget) -> Note | None:
    from fourplay.dictionary.remedies import remedies, why_hopeless

    problem = why_hopeless(game, budget)
    return Note(problem, remedies(game, budget).ways_out(source), "warning") if problem else None


def _deck(given: DeckSource | Deck | None, listed: WordList | None) -> Deck:
    if isinstance(given, Deck):
        return given
    return listed.deck if given is None and listed and listed.deck else find_deck(given)


def _read(path: str, deck: Deck | None, overrides: ReadOptions | None, notify: Notify | None) -> WordList:
    from fourplay.dictionary.reader import read_file

    options = overrides or ReadOptions()
    language = options.language and check_language(options.language)
    reading = read_file(path, deck, options._replace(language=language))
    if notify:
        notify(reading.summary())
    return _word_list(reading.source if path == "-" else printable(Path(path).name), reading)


def _as_told(listed: WordList, overrides: ReadOptions | None) -> WordList:
    """What the user says now comes before what a list remembers."""
    if overrides and overrides.language:
        listed = listed._replace(language=check_language(overrides.language))
    return listed._replace(fold_accents=True) if overrides and overrides.fold_accents else listed


def _with_rulings(lexicon: Lexicon, deck: Deck | None) -> Lexicon:
    ruled = rulings(lexicon.language)
    if not ruled:
        return lexicon
    allowed, banned, hidden = (
        spelled_by(deck, map(lexicon.typed, words)) for words in (ruled.allowed, ruled.banned, ruled.hidden)
    )
    added, words = set(allowed).difference(lexicon), {*lexicon, *allowed}.difference(banned)
    return lexicon.replaced(words, hidden=lexicon.hidden.union(hidden), allowed=added)
