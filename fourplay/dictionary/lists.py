"""From a list's name or file to the words and deck of a game. The reader is loaded only for a file."""

import os
from collections.abc import Callable, Sequence
from functools import singledispatch
from pathlib import Path

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import DeckSource, KeptName, find_deck
from fourplay.dictionary.language_guess import FEWEST_FOR_ENGLISH, guess_language, language_name
from fourplay.dictionary.read_options import Entries, ReadOptions, Source
from fourplay.dictionary.reading import FEWEST_TO_MEND, Read, Reading
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import FourPlay
from fourplay.text import counted, fold, printable, quoted
from fourplay.words.added_lists import WordList, added_list, added_names, is_added, spelled_by
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i, language_called
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.rulings import rulings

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


def kept_list(name: Source) -> WordList | None:
    """The list that has this name. A file comes before an added list, which may be a stale copy of it."""
    if not isinstance(name, str):
        return None
    if isinstance(name, KeptName) and name not in list_names():
        raise BadInput(f"There is no list called {quoted(name)}.", Remedy("See the lists", "words list"))
    if name not in RESERVED_NAMES:
        if not isinstance(name, KeptName) and os.path.isfile(name):  # noqa: PTH113 (never raises)
            return None
        if is_added(name):
            return added_list(name)
    return WordList(fold(name), bundled_words(fold(name))) if fold(name) in BUNDLED else None


def deck_for(source: Source | None, deck: DeckSource | Deck | None = None) -> Deck:
    """The deck given, else the named list's own, else the player's default. No file of words is read."""
    return _deck(deck, kept_list(source) if source and deck is None else None)


def search_deck(source: str, deck: DeckSource | None) -> Deck | None:
    """The deck that limits a search. None if a named list has letters of its own, so that it stays whole."""
    listed = kept_list(source)
    has_own = listed and (listed.deck or listed.language != "en" or not "".join(listed.words).isascii())
    return None if deck is None and has_own else find_deck(deck)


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


def words_as_checked(path: str, options: ReadOptions, notify: Notify) -> Lexicon:
    """A file's words as `words check` counts them, with the user's rulings on top."""
    [reading] = read_in_their_language([path], None, options)
    notify(reading.summary())
    return _with_rulings(_as_told(list_of(_file_name(path, reading), [reading]), options).lexicon(None), None)


def read_list(source: Source, deck: Deck | None, options: ReadOptions) -> Reading:
    """A list as it stands, without the user's rulings, and an account of how it was read."""
    return _reader_of(source)(deck, options)


def read_in_their_language(
    sources: Sequence[Source], deck: Deck | None, options: ReadOptions, *, any_letter: bool = False
) -> list[Reading]:
    """Read the parts of one list by the rules of its language, which is guessed if nothing settles it.

    With no deck any letter counts. English has no use for an É except in practice deals, so there that
    takes `any_letter`, or a list that is too short for anything else.
    """
    named = [listed.language for listed in map(kept_list, sources) if listed]
    options = options._replace(language=options.language or next(iter(named), None))
    readers = list(map(_reader_of, sources))
    folds_later = options.fold_accents and not options.language  # The accents help to tell the language.
    first = options._replace(fold_accents=False) if folds_later else options
    readings = [reader(None if folds_later else deck, first) for reader in readers]
    words = {word for reading in readings for word in reading.words}
    known = next((reading.language for reading in readings if reading.language), None)
    language, guess = (known, []) if known or not words else _guessed_language(words, readings[0].column)
    has_own_capitals = not known and (capitalises_nouns(language) or has_dotless_i(language))
    is_plain = language == "en" and not (deck or any_letter or len(words) < FEWEST_TO_MEND)
    if folds_later or has_own_capitals or (is_plain and not "".join(words).isascii()):
        letters = default_deck() if is_plain else deck
        # A reading's options hold the answers to its questions, so none is asked twice.
        settled = [
            it.options._replace(language=language, fold_accents=options.fold_accents) for it in readings
        ]
        readings = [reader(letters, each) for reader, each in zip(readers, settled, strict=True)]
    return [reading._replace(language=language, guesses=[*reading.guesses, *guess]) for reading in readings]


def _guessed_language(words: set[str], header: str | None) -> tuple[str | None, list[Note]]:
    """The language if it is clear, and what to say of the guess."""
    another = Remedy("If it is in another language, name that", options={"language": "CODE"})
    if header and (named := language_called(header)):
        return named, [
            Note(f"The list is taken as {language_name(named)}, as its column is headed.", (another,))
        ]
    if (guess := guess_language(words, 0 if "".join(words).isascii() else FEWEST_FOR_ENGLISH)) is None:
        return None, [Note("The language is unclear, so it is taken as English.", (another,))]
    title = language_name(guess.language)
    if guess.language == "en":
        known = bundled_words("common" if len(words) < 100 else "large")  # A short list's LUNE is French.
        is_beyond_doubt = len(words.intersection(known)) > 0.9 * len(words)
        return "en", [] if is_beyond_doubt else [Note("The list seems to be in English.", (another,))]
    if guess.sure or not any(map(str.isascii, words)):
        english = Remedy("Take it as English instead", options={"language": "en"})
        return guess.language, [Note(f"The list seems to be in {title}.", (english, another))]
    likely = Remedy(f"Take it as {title} instead", options={"language": guess.language})
    return None, [Note("The language is unclear, so it is taken as English.", (likely,))]


def _reader_of(source: Source) -> Read:
    from fourplay.dictionary.reader import reader_of

    if (listed := kept_list(source)) is None:
        return reader_of(source)
    kind, description = ("added", "an added list") if is_added(listed.name) else ("bundled", "a bundled list")

    def read(deck: Deck | None, options: ReadOptions) -> Reading:
        own = ReadOptions(language=options.language or listed.language, observer=options.observer)
        reading = reader_of(Entries(listed.words, listed.name))(deck, own)
        meanings = {word: listed.definitions[word] for word in reading.words if word in listed.definitions}
        kept = reading._replace(definitions=meanings, no_suggest=listed.no_suggest, options=options)
        return kept._replace(format=kind, description=description)

    return read


def list_of(name: str, readings: Sequence[Reading], deck: Deck | None = None) -> WordList:
    """The readings as one list. A word has the first meaning that any of them gives it."""
    return WordList(
        name,
        tuple(sorted({word for reading in readings for word in reading.words})),
        next((reading.language for reading in readings if reading.language), "en"),
        deck,
        definitions={word: text for each in reversed(readings) for word, text in each.definitions.items()},
        no_suggest=frozenset().union(*(reading.no_suggest for reading in readings)),
    )


def lexicon_of(reading: Reading, deck: Deck | None = None) -> Lexicon:
    """A list that was read, with the user's hidden words marked. With no deck, every word is kept."""
    lexicon = list_of("custom", [reading]).lexicon(deck)
    hidden = map(lexicon.typed, rulings(lexicon.language).hidden)
    return lexicon.replaced(lexicon, hidden=lexicon.hidden.union(hidden))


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
    options = overrides or ReadOptions()
    language = options.language and check_language(options.language)
    reading = read_list(path, deck, options._replace(language=language))
    if notify:
        notify(reading.summary())
    return list_of(_file_name(path, reading), [reading])


def _file_name(path: str, reading: Reading) -> str:
    return reading.source if path == "-" else printable(Path(path).name)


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
