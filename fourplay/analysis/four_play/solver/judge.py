"""How promising a position is, and whether it is provably lost.

The weights were fitted by random search on deals above 100,000. They only put positions in order, and
never rule one out. Scores are whole numbers, so that every machine ranks alike. Nothing here knows English: a
letter is hard because the list has few words for it.
"""

import math
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from fourplay.analysis.four_play.solver.moves import Field, Join, Piles
from fourplay.analysis.four_play.solver.word_sets import WordSets
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Code, Spellings
from fourplay.analysis.word_index import WordSet
from fourplay.words.lexicon import WORD_LENGTH

VOWELS = "AEIOUYÆØŒАЕИОУЫЭЮЯІЄΑΕΗΙΟΥΩ"
NEAR_DEPTH = 2  # How many cards of each pile count as within reach.
SPLIT_CARDS = 16  # With no more cards than this left, it pays to check that they can be split into words.
GUESSES_KEPT = 1 << 15


class ArrayWeights(NamedTuple):
    """The worth of an array of one length: a base, plus a percentage of each measure."""

    base: int
    words: int  # The logarithm of how many words it can still become.
    near_words: int  # The same, using only the cards within reach.
    hardness: int  # Of its cards.
    first_base: int  # These two are for the first guess, which knows only the array.
    first_words: int


ARRAYS = {
    1: ArrayWeights(-30, -26, 34, 21, -208, 28),
    2: ArrayWeights(-936, 47, 36, 77, -724, 53),
    3: ArrayWeights(-819, 24, 112, 41, -645, 99),
}
HARDNESS = 930  # What a card costs if it has just one word to go in.
BALANCE = 583  # What it costs to stray from the right number of vowels.
SPARE_VOWELS = 41  # That number is the list's average for each word to come, plus this many hundredths.
WORDS_LEFT = -568  # Per cent, for the words still possible: fewer is a sign of progress.
EMPTY_PILE = 140
TAKING = -59  # The first guess at the worth of any word.
RIDDANCE = 165  # The percentage of its cards' hardness that is added to that guess.


class Remainder(NamedTuple):
    """What is known of the cards that are not yet in words, wherever they lie."""

    words: WordSet
    hardness: dict[Code, int]
    score: int


class Judge:
    def __init__(self, spellings: Spellings, budget: Budget) -> None:
        self.sets = WordSets(spellings, budget)
        kinds = {code: spellings.cards(code)[0] for code in spellings.units}
        self._vowels = [code for code in kinds if unicodedata.normalize("NFD", kinds[code])[0] in VOWELS]
        vowels = self._count_vowels("".join(spellings.words))
        self._usual_vowels = 100 * vowels // (len(spellings.words) or 1)  # In a hundred words.
        deck = spellings.code(spellings.game.deck.cards)
        self._hardness = {
            kind: _hardness(self.sets.holding(kind).bit_count() // deck.count(kind)) for kind in kinds
        }
        self.gain = lru_cache(GUESSES_KEPT)(self._find_gain)
        self._worth = lru_cache(GUESSES_KEPT)(self._find_worth)
        self._vowels_in = lru_cache(GUESSES_KEPT)(self._count_vowels)
        self._remainder = lru_cache(self.sets.kept)(self._find_remainder)
        self._near = lru_cache(self.sets.kept)(self.sets.within)

    def score(self, piles: Piles, field: Field, cards: Code) -> int | None:
        """Higher is better, and None is a proof of loss. `cards` is all of the piles and field, sorted."""
        if (remainder := self._remainder(cards)) is None:
            return None
        within_reach = "".join([*field, *[pile[-NEAR_DEPTH:] for pile in piles]])
        near = self._near("".join(sorted(within_reach)))
        score = remainder.score + EMPTY_PILE * piles.count("")
        for array in field:
            if not (words := self.sets.holding(array) & remainder.words):
                return None
            weights = ARRAYS[len(array)]
            hundredths = (
                weights.words * _log(words.bit_count())
                + weights.near_words * _log((words & near).bit_count())
                + weights.hardness * sum(map(remainder.hardness.__getitem__, array))
            )
            score += weights.base + hundredths // 100
        return score

    def draw_gain(self, before: Piles, after: Piles, card: Code) -> int:
        """A first guess at what a card on a spot of its own adds to the score."""
        return self._worth(card) + EMPTY_PILE * (after.count("") - before.count(""))

    def word_gain(self, cards: Code, word: Code) -> int:
        """What taking a word from these cards does to the balance of vowels."""
        vowels, target = self._vowels_in(cards), self._usual_vowels
        after = _balance(len(cards) - WORD_LENGTH, vowels - self._vowels_in(word), target)
        return after - _balance(len(cards), vowels, target)

    def _count_vowels(self, cards: Code) -> int:
        return sum(map(cards.count, self._vowels))

    def _find_remainder(self, cards: Code) -> Remainder | None:
        words = self.sets.within(cards)
        hardness = {}
        for kind in dict.fromkeys(cards):
            if not (homes := (self.sets.holding(kind) & words).bit_count()):
                return None
            hardness[kind] = _hardness(homes // cards.count(kind))
        if len(cards) <= SPLIT_CARDS and not self.sets.can_split(cards):
            return None
        score = _balance(len(cards), self._vowels_in(cards), self._usual_vowels)
        score -= sum(map(hardness.__getitem__, cards))
        return Remainder(words, hardness, score + WORDS_LEFT * _log(words.bit_count()) // 100)

    def _find_worth(self, array: Code) -> int:
        """A first guess at what an array or a word adds to the score."""
        hardness = sum(map(self._hardness.__getitem__, array))
        if len(array) == WORD_LENGTH:
            return TAKING + RIDDANCE * hardness // 100
        weights = ARRAYS[len(array)]
        words = _log(self.sets.holding(array).bit_count())
        return weights.first_base + (weights.first_words * words + weights.hardness * hardness) // 100

    def _find_gain(self, join: Join) -> tuple[int, Code]:
        """A first guess at what a join adds to the score, and the word that it makes, if it makes one."""
        array = "".join(join)
        return self._worth(array) - sum(map(self._worth, join)), array if len(array) == WORD_LENGTH else ""


@cache
def _balance(cards: int, vowels: int, usual_vowels: int) -> int:
    words = cards // WORD_LENGTH
    excess = 100 * vowels - (usual_vowels + SPARE_VOWELS) * words
    return -round(BALANCE * excess**2 / 10_000 / math.sqrt(words + 1))


@cache
def _log(count: int) -> int:
    """In hundredths."""
    return round(100 * math.log(count + 1))


@cache
def _hardness(words_each: int) -> int:
    return round(HARDNESS / math.sqrt(math.sqrt(max(words_each, 1))))
