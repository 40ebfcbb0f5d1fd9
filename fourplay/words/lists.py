"""From `--words NAME|FILE` to a lexicon."""

from collections.abc import Callable
from pathlib import Path

from fourplay.cards.deck import Deck, default_deck
from fourplay.files import read_small
from fourplay.text import decode, fold
from fourplay.words.bundled import BUNDLED
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import WORD_LENGTH, Lexicon, bundled


def list_names() -> list[str]:
    """The bundled lists, then those that the user added."""
    return list(BUNDLED)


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
) -> Lexicon:
    """The playable words of a named list or a file."""
    if source in BUNDLED:
        return bundled(source)
    alphabet = (deck or default_deck()).alphabet
    entries = fold(decode(read_small(Path(source), "word list", 256 << 20))).split()
    words = (word for word in entries if len(word) == WORD_LENGTH and alphabet.issuperset(word))
    return Lexicon(words, Path(source).name, check_language(language or "en"))
