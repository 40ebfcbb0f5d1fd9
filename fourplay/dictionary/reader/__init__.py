"""The reader of word lists."""

from fourplay.cards.deck import Deck
from fourplay.dictionary.read_options import ReadOptions
from fourplay.words import reading
from fourplay.words.lexicon import Lexicon
from fourplay.words.reading import Reading

__all__ = ["Reading", "read_file", "read_lexicon"]


def read_file(path: str, deck: Deck | None, options: ReadOptions) -> Reading:
    """Read a file, or standard input for "-". With no deck, any letter counts."""
    given = {name: getattr(options, name) for name in reading.Overrides._fields}
    return reading.read_file(path, deck, reading.Overrides(**given), options.progress)


def read_lexicon(listed: Lexicon, deck: Deck | None) -> Reading:
    """The same account of a bundled or added list."""
    return reading.read_lexicon(listed, deck)._replace(definitions=listed.definitions)
