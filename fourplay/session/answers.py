"""What a command answers, worded once for every front end: lines for people, and data for scripts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fourplay.errors import Remedy
from fourplay.games.base import Json
from fourplay.text import capitals, printable
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import meaning_line, meanings

Tone = Literal[
    "plain",
    "heading",
    "quiet",
    "good",
    "bad",
    "words",  # Words of the list, with spaces between them.
    "verbatim",  # Laid out already, or meant to be copied. It is not wrapped.
]


class Line(NamedTuple):
    """A paragraph. Labels stand in a column of their own, to the left of the text."""

    text: str
    label: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Drawing the lines is enough. A subclass adds what a front end needs to draw more, such as a chart."""

    lines: Sequence[Line] = ()
    data: Json = field(default_factory=dict)
    offers: Sequence[Remedy] = ()  # What the player might ask for next.
    with_cards: bool = False  # It speaks of the cards, so they should be in sight.


def as_listed(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Everyday words in capitals, and rare ones in lower case."""
    return [lexicon.written(word) if is_rare(word, lexicon) else capitals(word) for word in words]


def first_few(words: Sequence[str], most: int) -> Sequence[str]:
    """The words that fit a line of `most`, in which a count of the rest takes the last place."""
    return words if len(words) <= most else words[: most - 1]


def some_words(words: Sequence[str], lexicon: Lexicon, most: int) -> str:
    """As in "JOKE JOLT jook +5"."""
    named = as_listed(first_few(words, most), lexicon)
    return " ".join(named if len(named) == len(words) else [*named, f"+{len(words) - len(named)}"])


def meaning_of(word: str, lexicon: Lexicon) -> str | None:
    """As in "IBEX: a wild goat"."""
    return f"{capitals(word)}: {line}" if (line := meaning_line(word, lexicon)) else None


def rare_meaning(word: str | None, lexicon: Lexicon) -> str | None:
    """The meaning of a word that the player may well not know."""
    if word and word not in lexicon.never_suggested and is_rare(word, lexicon):
        return meaning_of(word, lexicon)
    return None


def definitions(typed: Iterable[str], lexicon: Lexicon) -> Answer:
    """Each word with all its meanings, or with why it has none."""
    lines, data = [], []
    for word in (lexicon.typed(each.strip()) for each in typed):
        found = meanings(word, lexicon)
        lines.append(Line(printable(capitals(word[:40])), tone="heading"))
        for meaning in found:
            credit = " [model-written]" if meaning.source == "model" else ""
            lines.append(Line(f"{meaning}{credit}", meaning.part or lexicon.name))
        if remark := _remark(word, lexicon, has_meaning=bool(found)):
            lines.append(Line(remark, tone="quiet"))
        senses = [
            {"part": one.part, "text": str(one), "base": one.base, "source": one.source} for one in found
        ]
        data.append({"word": lexicon.written(word), "meanings": senses})
    return Answer(lines=lines, data={"definitions": data})


def _remark(word: str, lexicon: Lexicon, *, has_meaning: bool) -> str:
    if len(word) != WORD_LENGTH or not word.isalpha():
        return "Only four-letter words have meanings here."
    if word not in lexicon:
        return f"{'It' if has_meaning else 'No meaning is known, and it'} is not in {lexicon.name}."
    if has_meaning:
        return ""
    if lexicon.language != "en":
        return f"{lexicon.name} has no definition of it, and the bundled meanings are for English."
    return f"It is in {lexicon.name}, but no meaning is known for it."
