"""What a command answers: data, with its sentences worded once. Each front end lays it out."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from fourplay.errors import Remedy
from fourplay.games.base import Json
from fourplay.text import capitals
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import Lexicon
from fourplay.words.meanings import meaning_line

Tone = Literal["plain", "heading", "quiet", "good", "bad"]


class WordGroup(NamedTuple):
    """Some words of the list. Everyday ones are in capitals, and rare ones in lower case."""

    words: Sequence[str]
    more: int = 0  # How many others there are.
    title: str = ""  # What they are.

    @property
    def before(self) -> str:
        return f"{self.title}:" if self.title else ""

    @property
    def after(self) -> str:
        return f"and {self.more:,} more" if self.more else ""

    def __str__(self) -> str:
        """As in "JOKE JOLT and 5 more"."""
        return " ".join(filter(None, (self.before, *self.words, self.after)))


class Line(NamedTuple):
    """A paragraph, or some words. Labels stand in a column of their own. An empty line is a gap."""

    text: str = ""
    label: str = ""
    tone: Tone = "plain"
    words: Sequence[WordGroup] = ()

    def __str__(self) -> str:
        return self.text or "  ".join(map(str, self.words))


class Answer(Struct, kw_only=True):
    """Drawing the lines is enough. A subclass adds the data for a table, a chart or a screen of its own."""

    lines: Sequence[Line] = ()
    data: Json = {}  # For scripts.
    offers: Sequence[Remedy] = ()  # What the player might ask for next.
    with_cards: bool = False  # It speaks of the cards, so they should be in sight.
    in_scene: bool = False  # The scene says it too, for as long as the position lasts.


def as_listed(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Everyday words in capitals, and rare ones in lower case."""
    return [lexicon.written(word) if is_rare(word, lexicon) else capitals(word) for word in words]


def meaning_of(word: str, lexicon: Lexicon) -> str | None:
    """As in "IBEX: a wild goat"."""
    meaning = meaning_line(word, lexicon)
    return f"{capitals(word)}: {meaning}" if meaning else None


def rare_meaning(word: str | None, lexicon: Lexicon) -> str | None:
    """The meaning of a word that the player may well not know."""
    if word and word not in lexicon.never_suggested and is_rare(word, lexicon):
        return meaning_of(word, lexicon)
    return None
