"""Sets of spellings as integers, one bit each, so that "which words are left for this array" is one AND."""

from collections.abc import Iterable
from functools import lru_cache

from fourplay.analysis.spellings import Code, Spellings
from fourplay.words.lexicon import WORD_LENGTH

WordSet = int

CACHE_BYTES = 24 << 20
ENTRY_BYTES = 1_500  # What a cache entry may take besides its set.
SPLITS_KEPT = 1 << 15


class WordSets:
    def __init__(self, spellings: Spellings) -> None:
        self._spellings = spellings
        self._words = list(spellings.words)
        self._places = {word: place for place, word in enumerate(self._words)}
        self.kept = CACHE_BYTES // (len(self._words) // 8 + ENTRY_BYTES)
        self.holding = lru_cache(self.kept)(self._holding)
        self.can_split = lru_cache(SPLITS_KEPT)(self._can_split)
        self._all = self._set_of(self._words)
        self._at_most = {kind: self._limits(kind) for kind in spellings.units}

    def within(self, cards: Code) -> WordSet:
        """The spellings that these cards can supply."""
        words = self._all
        for kind, limits in self._at_most.items():
            if (count := cards.count(kind)) < len(limits):
                words &= limits[count]
        return words

    def _holding(self, run: Code) -> WordSet:
        return self._set_of(self._spellings.with_fragment(run))

    def _can_split(self, cards: Code) -> bool:
        """Whether these cards, sorted, make words with none left over. It is meant for the last few."""
        if not cards:
            return True
        possible = self.within(cards)
        choices = min((self.holding(kind) & possible for kind in dict.fromkeys(cards)), key=int.bit_count)
        while choices:
            place = choices.bit_length() - 1
            if self.can_split(less(cards, self._words[place])):
                return True
            choices ^= 1 << place
        return False

    def _limits(self, kind: Code) -> list[WordSet]:
        """The spellings that need no card of this kind, those that need at most one, and so on."""
        words = self._spellings.with_fragment(kind)
        over = ([word for word in words if word.count(kind) > count] for count in range(WORD_LENGTH))
        return [self._all ^ self._set_of(greedy) for greedy in over if greedy]

    def _set_of(self, words: Iterable[Code]) -> WordSet:
        bits = bytearray(len(self._words) // 8 + 1)
        for place in map(self._places.__getitem__, words):
            bits[place >> 3] |= 1 << (place & 7)
        return int.from_bytes(bits, "little")


def less(cards: Code, taken: Code) -> Code:
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards
