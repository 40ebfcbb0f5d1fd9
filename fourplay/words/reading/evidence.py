"""The evidence that shapes are told apart by: how often something holds, order, case and repetition."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import TypeVar

from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading import thresholds
from fourplay.words.reading.vocabulary import LINKING_WORDS, TAGS

T = TypeVar("T", bound=Hashable)
Item = TypeVar("Item")

WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def share(facts: Iterable[object]) -> float:
    """The fraction that are true."""
    truths = list(map(bool, facts))
    return sum(truths) / max(len(truths), 1)


def some(facts: Iterable[object]) -> bool:
    return share(facts) > thresholds.SOME


def most(facts: Iterable[object]) -> bool:
    return share(facts) > thresholds.MOST


def usually(facts: Iterable[object]) -> bool:
    return share(facts) > thresholds.USUALLY


def nearly_all(facts: Iterable[object]) -> bool:
    return share(facts) > thresholds.NEARLY_ALL


def commonest(items: Iterable[T], default: T) -> T:
    return next((item for item, _ in Counter(items).most_common(1)), default)


def lower_half(items: Sequence[Item]) -> Sequence[Item]:
    """What is surely below any title."""
    return items[len(items) // 2 :]


def case_of(word: str) -> str:
    return "upper" if word.isupper() else "title" if word[:1].isupper() else "lower"


def usual_case(words: Sequence[str]) -> str | None:
    case = commonest(map(case_of, words), "lower")
    return case if usually(case_of(word) == case for word in words) else None


def is_word(text: str) -> bool:
    return bool(WORD.fullmatch(text))


def has_word_length(text: str) -> bool:
    return len(text) == WORD_LENGTH and text.isalpha()


def is_varied(words: Sequence[str]) -> bool:
    """Entries are each new, where tags repeat."""
    return len(set(words)) > thresholds.USUALLY * len(words)


def in_order(words: Sequence[str]) -> bool:
    """Is this alphabetical order, near enough?"""
    steps = [first.lower() < second.lower() for first, second in pairwise(words) if first != second]
    return len(steps) + 1 >= thresholds.PROOF and nearly_all(steps)


def one_length(words: Sequence[str]) -> bool:
    length = commonest(map(len, words), 0)
    return nearly_all(len(word) == length for word in words)


def is_one_list(rows: Sequence[Sequence[str]]) -> bool:
    """Do these rows of words read as one list, across or down, rather than as entries and what they mean?"""
    across = [word for row in rows for word in row]
    if in_order(across):
        return True
    if max(map(len, rows), default=0) < thresholds.SEVERAL:
        return False
    down = [word for column in zip_longest(*rows) for word in column if word]
    return one_length(across) or in_order(down)


def is_language(words: Sequence[str]) -> bool:
    """Sentences repeat words such as "the" and "of". A list has each of them once at most."""
    linking = [word for word in map(str.lower, words) if word in LINKING_WORDS]
    return len(linking) > max(thresholds.LINKING_SHARE * len(words), len(set(linking)))


def are_groups(names: Sequence[str], members: Sequence[str]) -> bool:
    """Do the names head groups ("food: cake, rice"), rather than their synonyms ("calm: cool, still")?"""
    if not any(map(has_word_length, names)):
        return any(map(has_word_length, members))
    if some(name.lower() in TAGS or not is_word(name) for name in names):
        return True
    if len(members) >= thresholds.LARGE_GROUP * len(names):
        return True
    if len(members) >= thresholds.PROOF and nearly_all(map(has_word_length, members)):
        return True
    # Headwords are many, or in order, or all fit for the game.
    are_headwords = (
        len(names) > thresholds.MOST_FIELDS_IN_A_RECORD or in_order(names) or all(map(has_word_length, names))
    )
    return not are_headwords and len(members) >= 2 * len(names)
