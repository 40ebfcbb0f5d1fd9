"""From `--words NAME|FILE` to a lexicon."""

from pathlib import Path

from fourplay.cards.deck import Deck, default_deck
from fourplay.files import read_small
from fourplay.text import decode, fold
from fourplay.words.bundled import BUNDLED
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import WORD_LENGTH, Lexicon, bundled


def load_words(source: str = "standard", deck: Deck | None = None, language: str | None = None) -> Lexicon:
    """The playable words of a named list or a file."""
    if source in BUNDLED:
        return bundled(source)
    alphabet = (deck or default_deck()).alphabet
    entries = fold(decode(read_small(Path(source), "word list", 256 << 20))).split()
    words = (word for word in entries if len(word) == WORD_LENGTH and alphabet.issuperset(word))
    return Lexicon(words, Path(source).name, check_language(language or "en"))
