"""Reading lists whose language and deck are not yet known."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import find_deck
from fourplay.cli import old_output as output
from fourplay.cli.words.sources import Reader
from fourplay.dictionary.language_guess import guess_language, language_name
from fourplay.dictionary.lists import kept_list
from fourplay.errors import BadInput
from fourplay.words.added_lists import WordList
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i

if TYPE_CHECKING:
    from fourplay.words.reading import Reading


def gathered(name: str, sources: Sequence[str], reader: Reader) -> WordList:
    """One list from files and named lists. What the options leave open, a named list among them settles."""
    named = [listed for source in sources if (listed := kept_list(source))]
    paths = [source for source in sources if kept_list(source) is None]
    deck = None if reader.deck is None else find_deck(reader.deck)
    language = reader.overrides().language or next((listed.language for listed in named), None)
    readings = [_read(path, deck, reader, language) for path in paths]
    language = language or next((reading.language for reading in readings), None)  # The reader knows German.
    if language is None and (language := _guessed(name, {word for each in readings for word in each.words})):
        readings = [_read_again(*each, deck, reader, language) for each in zip(paths, readings, strict=True)]
    language = language or "en"
    for reading in readings:
        output.message(reading.summary())

    parts: list[WordList | Reading] = [*named, *readings]
    if not (words := {word for part in parts for word in part.words}):
        raise BadInput("There is no playable word to keep. `fourplay words check` says more.")
    return WordList(
        name,
        tuple(sorted(words)),
        language,
        deck or next((listed.deck for listed in named), None),
        reader.fold_accents or any(listed.fold_accents for listed in named),
        {word: meaning for part in reversed(parts) for word, meaning in part.definitions.items()},
    )


def _read(path: str, deck: Deck | None, reader: Reader, language: str | None) -> "Reading":
    """With no deck any letter counts, except in English, which has no use for a deck with É."""
    from fourplay.words.reading import read_file

    if deck is None and language == "en":
        deck = default_deck()
    with output.reading(path) as progress:
        return read_file(path, deck, reader.overrides()._replace(language=language), progress)


def _read_again(path: str, first: "Reading", deck: Deck | None, reader: Reader, language: str) -> "Reading":
    """By the rules of the language that the first reading showed, if they could change anything."""
    own_capitals = capitalises_nouns(language) or has_dotless_i(language)
    stray_accents = language == "en" and deck is None and not "".join(first.words).isascii()
    if path != "-" and os.path.isfile(path):  # noqa: PTH113 (never raises)
        return _read(path, deck, reader, language) if own_capitals or stray_accents else first
    if own_capitals:  # A pipe can be read only once.
        output.message(f"Give `--language {language}` to have its capitals read by that language's rules.")
    return first


def _guessed(name: str, words: set[str]) -> str | None:
    if not words:
        return None
    guess = guess_language(words)
    if guess is None:
        output.message(
            f"The language of {name} is unclear, so it is taken as English. --language sets another."
        )
        return None
    code, title = guess.language, language_name(guess.language)
    if guess.sure or code == "en":
        output.message(f"The list {name} seems to be in {title} ({code}). If not, give --language.")
        return code
    output.message(f"The list {name} is taken as English. If it is {title}, give `--language {code}`.")
    return None
