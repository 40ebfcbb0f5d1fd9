"""What the judge asks about a word list, answered with sets of spellings."""

from functools import lru_cache

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Code, Spellings
from fourplay.analysis.word_index import WordIndex, WordSet, by_place
from fourplay.words.lexicon import WORD_LENGTH

CACHE_BYTES = 24 << 20
ENTRY_BYTES = 1_500  # What a cache entry may take besides its set.
SPLITS_KEPT = 1 << 15


class WordSets:
    def __init__(self, spellings: Spellings, budget: Budget) -> None:
        self._words = list(spellings.words)
        self._places = by_place(self._words, spellings.units, budget)
        self.within = WordIndex.from_places(len(self._words), self._places).within
        self.kept = CACHE_BYTES // (len(self._words) // 8 + ENTRY_BYTES)  # How many sets a cache may hold.
        self.holding = lru_cache(self.kept)(self._holding)
        self.can_split = lru_cache(SPLITS_KEPT)(self._can_split)

    def _holding(self, fragment: Code) -> WordSet:
        """The spellings that hold these cards side by side."""
        found = 0
        for start in range(WORD_LENGTH - len(fragment) + 1):
            words = self._places[fragment[0]][start]
            for place, card in enumerate(fragment[1:], start + 1):
                words &= self._places[card][place]
            found |= words
        return found

    def _can_split(self, cards: Code) -> bool:
        """Whether these cards, sorted, make words with none left over. It is meant for the last few."""
        if not cards:
            return True
        possible = self.within(cards)
        # Every card needs a word, so try the words of the card that has fewest.
        to_try = min((self.holding(kind) & possible for kind in dict.fromkeys(cards)), key=int.bit_count)
        while to_try:
            number = to_try.bit_length() - 1
            if self.can_split(less(cards, self._words[number])):
                return True
            to_try ^= 1 << number
        return False


def less(cards: Code, taken: Code) -> Code:
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards
