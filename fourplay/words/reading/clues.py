"""The evidence that shapes are told apart by: order, case, repetition, and words that label or explain."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from fourplay.words.reading.entries import WORD

T = TypeVar("T", bound=Hashable)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Names for the column of words, from the surest to the least sure.
WORD_NAMES = (
    _set("word words headword headwords mot mots wort wörter ord woord palabra parola słowo слово"),
    _set("term terms entry entries lemma spelling answer token vocabulary wordform"),
)
OTHER_NAMES = _set(
    "id no rank count freq frequency score points length letters value pos partofspeech type kind class "
    "tag tags category level definition definitions def meaning gloss clue hint description note notes "
    "comment example translation synonym synonyms pronunciation source date language"
)
VAGUE_NAMES = _set("name text item list form key english french german spanish italian swedish dutch latin")
# What a column of tags holds.
LABELS = _set(
    "noun nouns verb verbs adjective adjectives adverb adverbs adj adv pronoun pron preposition prep "
    "conjunction conj interjection interj det true false yes no none null easy medium hard common rare"
)
LINKING_WORDS = _set("a an the of to or and in with for that by on as is from which who")
_TITLE_WORDS = re.compile(
    r"(?i)\b(words|word ?lists?|lists? (of|for|by)|list$|lexicon|dictionary|vocabulary|copyright|licen[cs]ed?"
    r"|version|edition|letters?|exported|generated|updated|page \d+)\b|©|://"
)


def share(facts: Iterable[object]) -> float:
    """The fraction that are true."""
    truths = list(map(bool, facts))
    return sum(truths) / max(len(truths), 1)


def commonest(items: Iterable[T], default: T) -> T:
    return next((item for item, _ in Counter(items).most_common(1)), default)


def case_of(word: str) -> str:
    return "upper" if word.isupper() else "title" if word[:1].isupper() else "lower"


def name_key(name: str) -> str:
    """ "Part of speech" and "part_of_speech" are one name, and so are "Word 1" and "Word 2"."""
    return "".join(filter(str.isalpha, name.lower()))


def is_word(text: str) -> bool:
    return bool(WORD.fullmatch(text))


def sounds_like_a_title(line: str) -> bool:
    return bool(_TITLE_WORDS.search(line[:400]))


def in_order(words: Sequence[str]) -> bool:
    """Is this alphabetical order, near enough? Too few words prove nothing."""
    steps = [first.lower() < second.lower() for first, second in pairwise(words) if first != second]
    return len(steps) >= 3 and share(steps) >= 0.85


def one_length(words: Sequence[str]) -> bool:
    length = commonest(map(len, words), 0)
    return share(len(word) == length for word in words) >= 0.9


def is_one_list(rows: Sequence[Sequence[str]]) -> bool:
    """Do these rows of words read as one list, across or down, rather than as entries and what they mean?"""
    across = [word for row in rows for word in row]
    if in_order(across):
        return True
    width = max(map(len, rows), default=0)
    if width < 3:
        return False
    down = [row[place] for place in range(min(width, 40)) for row in rows if place < len(row)]
    return one_length(across) or in_order(down)
