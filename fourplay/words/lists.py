"""From `--words NAME|FILE|-` to a lexicon. The reader is loaded only for a file, so names stay quick."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from fourplay.cards.deck import Deck, default_deck
from fourplay.errors import BadInput
from fourplay.text import fold, printable
from fourplay.words import shelf
from fourplay.words.bundled import BUNDLED
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon, bundled

if TYPE_CHECKING:
    from fourplay.words.reading import Overrides, Reading


def list_names() -> list[str]:
    """The bundled lists, then those that the user added."""
    return [*BUNDLED, *shelf.added_names()]


def load_words(
    source: str = "standard",
    deck: Deck | None = None,
    language: str | None = None,
    *,
    format: str | None = None,
    encoding: str | None = None,
    column: str | None = None,
    fold_accents: bool = False,
    notify: Callable[[str], None] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Lexicon:
    """The playable words of a named list, a file or "-", with the user's allowed and banned words on top.

    `notify` is told how a file was read, and `progress` the bytes read so far and in all. Raises BadInput.
    """
    deck = deck or default_deck()
    language = check_language(language) if language else None
    rulings = shelf.rulings()
    if (listed := named_list(source)) is None:
        from fourplay.words.reading import Overrides, read_file

        reading = read_file(source, deck, Overrides(format, encoding, column, fold_accents), progress)
        if notify:
            notify(reading.summary())
        listed = Lexicon(reading.words, reading.source if source == "-" else printable(Path(source).name))
    words = set(filter(deck.alphabet.issuperset, listed))
    if not words:
        raise BadInput(
            f"{listed.name} has no four-letter word in the letters of this deck. "
            "Check --words and --deck; `fourplay words check` says more."
        )
    words.update(filter(deck.alphabet.issuperset, rulings.allowed))
    return Lexicon(words - rulings.banned, listed.name, language or listed.language)


def named_list(source: str) -> Lexicon | None:
    """The list that has this name. A file comes before an added list, which may be a stale copy of it."""
    if source in BUNDLED:
        return bundled(source)
    if os.path.isfile(source):  # noqa: PTH113 (never raises)
        return None
    if fold(source) in BUNDLED:
        return bundled(fold(source))
    return shelf.added_list(source) if shelf.is_added(source) else None


def read_list(
    source: str, deck: Deck, overrides: "Overrides", progress: Callable[[int, int], None] | None = None
) -> "Reading":
    """A list as it stands, without the user's allowed and banned words, and an account of how it was read."""
    from fourplay.words.reading import read_file, read_lexicon

    listed = named_list(source)
    return read_file(source, deck, overrides, progress) if listed is None else read_lexicon(listed, deck)


def name_for(source: str) -> str:
    """What to call a list that is added without a name: "Club list.txt.gz" gives club-list."""
    if source == "-":
        raise BadInput("A list from standard input needs a name. Give one with --name.")
    stem = fold(Path(source).name).lstrip(".").partition(".")[0]
    return "-".join(re.findall(r"\w+", stem))[: shelf.LONGEST_NAME]
