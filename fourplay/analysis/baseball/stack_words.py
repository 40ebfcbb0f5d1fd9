"""The frozen words that numbered stacks are made from.

A bundled list changes with each release and with the user's allowed and banned words, and a number's stack
may not. So stacks are made from a copy of release 1's lists, `stack_words.toml`.
"""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.words.lexicon import Lexicon

_PARTS_OF_LIST = {"standard": ("common", "rarer"), "common": ("common",)}


class StackWords(NamedTuple):
    everyday: Lexicon
    whole: Lexicon


def stack_words(lexicon: Lexicon, deck: Deck) -> StackWords:
    """The words for the stacks of a game that is played with this list and deck."""
    # The name is passed too, since lists of the same words are equal whatever they are called.
    return _stack_words(lexicon, lexicon.name, deck)


@lru_cache(maxsize=4)
def _stack_words(lexicon: Lexicon, name: str, deck: Deck) -> StackWords:
    words = set(lexicon) - _part("left_out")
    frozen = {word for part in _PARTS_OF_LIST.get(name, ()) for word in _part(part)}
    frozen = {word for word in frozen if deck.alphabet.issuperset(word)}
    # A user's own file may be called "standard" too, so the name alone is not trusted.
    if 2 * len(words & frozen) > len(frozen):
        words = frozen
    return StackWords(Lexicon(words & _part("common")), Lexicon(words))


@cache
def _part(name: str) -> frozenset[str]:
    parts = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return frozenset(parts[name].split())
