"""How promising a position is, and whether it is provably lost.

scripts/fit_solver.py makes the weights. They only put positions in order, and never rule one out. Scores are
whole numbers, so that every machine ranks alike. Nothing here knows English: a letter is hard because the
list has few words for it.
"""

import json
import math
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fourplay.analysis.four_play.solver.moves import Field, Join, Piles
from fourplay.analysis.spellings import Code, Spellings
from fourplay.analysis.word_index import WordSet, highest_first, less
from fourplay.text import fold
from fourplay.words.alphabet import is_vowel
from fourplay.words.lexicon import WORD_LENGTH

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
NEAR_DEPTH = 2  # How many cards of each pile count as within reach.
SPLIT_CARDS = 16  # With no more cards than this left, it pays to check that they can be split into words.
ANSWERS_KEPT = 1 << 15
CACHE_BYTES = 24 << 20  # For each cache of word sets.
ENTRY_BYTES = 1_500  # What an entry may take besides its set.


class ArrayWeights(NamedTuple):
    """The worth of an array of one length: a base, plus a percentage of each measure."""

    base: int
    words: int  # The logarithm of how many words it can still become.
    near_words: int  # The same, using only the cards within reach.
    hardness: int  # Of its cards.
    first_base: int  # These two are for the first guess, which knows only the array.
    first_words: int


class JudgeWeights(NamedTuple):
    arrays: Mapping[int, ArrayWeights]  # By length.
    hardness: int  # What a card costs if it has just one word to go in.
    balance: int  # What it costs to stray from the right number of vowels.
    spare_vowels: int  # That number is the list's average for each word to come, plus this many hundredths.
    words_left: int  # Per cent, for the words still possible: fewer is a sign of progress.
    empty_pile: int
    taking: int  # The first guess at the worth of any word.
    riddance: int  # The percentage of its cards' hardness that is added to that guess.

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> "JudgeWeights":
        """From flat names and numbers, in which the base of a two-card array is "base_2"."""
        arrays = {
            length: ArrayWeights(*(content[f"{name}_{length}"] for name in ArrayWeights._fields))
            for length in range(1, WORD_LENGTH)
        }
        return cls(arrays, *(content[name] for name in cls._fields[1:]))


def shipped_weights() -> JudgeWeights:
    return JudgeWeights.from_json(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"])


class Remainder(NamedTuple):
    """What is known of the cards that are not yet in words, wherever they lie."""

    words: WordSet
    hardness: dict[Code, int]
    score: int


class Judge:
    """Scores positions for one word list. Each `_find` method is called through a cache."""

    def __init__(self, spellings: Spellings, weights: JudgeWeights) -> None:
        self.weights = weights
        self._index = spellings.index
        sets_kept = CACHE_BYTES // (len(spellings.words) // 8 + ENTRY_BYTES)
        self._holding = lru_cache(sets_kept)(self._index.holding)
        self._near = lru_cache(sets_kept)(self._index.within)
        self._remainder = lru_cache(sets_kept)(self._find_remainder)
        self._can_split = lru_cache(ANSWERS_KEPT)(self._find_split)
        self._worth = lru_cache(ANSWERS_KEPT)(self._find_worth)
        self._vowels_in = lru_cache(ANSWERS_KEPT)(self._count_vowels)
        self._balance = cache(self._find_balance)
        self._hardness = cache(self._find_hardness)
        self.gain = lru_cache(ANSWERS_KEPT)(self._find_gain)

        letters = {code: fold(spellings.cards(code)[0][0]) for code in spellings.alphabet}
        self._vowels = [code for code, letter in letters.items() if is_vowel(letter) or letter == "y"]
        vowels = self._count_vowels("".join(spellings.words))
        self._usual_vowels = 100 * vowels // (len(spellings.words) or 1)  # In a hundred words.
        self._first_hardness = {
            kind: self._hardness(self._holding(kind).bit_count() // spellings.deck.count(kind))
            for kind in letters
        }

    def score(self, piles: Piles, field: Field, cards: Code) -> int | None:
        """Higher is better, and None is a proof of loss. `cards` is all of the piles and field, sorted."""
        if (remainder := self._remainder(cards)) is None:
            return None
        within_reach = "".join([*field, *[pile[-NEAR_DEPTH:] for pile in piles]])
        near = self._near("".join(sorted(within_reach)))
        score = remainder.score + self.weights.empty_pile * piles.count("")
        for array in field:
            if not (words := self._holding(array) & remainder.words):
                return None
            weights = self.weights.arrays[len(array)]
            hundredths = (
                weights.words * _log(words.bit_count())
                + weights.near_words * _log((words & near).bit_count())
                + weights.hardness * sum(map(remainder.hardness.__getitem__, array))
            )
            score += weights.base + hundredths // 100
        return score

    def draw_gain(self, before: Piles, after: Piles, card: Code) -> int:
        """A first guess at what a card on a spot of its own adds to the score."""
        return self._worth(card) + self.weights.empty_pile * (after.count("") - before.count(""))

    def word_gain(self, cards: Code, word: Code) -> int:
        """What taking a word from these cards does to the balance of vowels."""
        count, vowels = len(cards), self._vowels_in(cards)
        after = self._balance(count - WORD_LENGTH, vowels - self._vowels_in(word))
        return after - self._balance(count, vowels)

    def _count_vowels(self, cards: Code) -> int:
        return sum(map(cards.count, self._vowels))

    def _find_remainder(self, cards: Code) -> Remainder | None:
        words = self._index.within(cards)
        hardness = {}
        for kind in dict.fromkeys(cards):
            if not (homes := (self._holding(kind) & words).bit_count()):
                return None
            hardness[kind] = self._hardness(homes // cards.count(kind))
        if len(cards) <= SPLIT_CARDS and not self._can_split(cards):
            return None
        score = self._balance(len(cards), self._vowels_in(cards))
        score -= sum(map(hardness.__getitem__, cards))
        return Remainder(words, hardness, score + self.weights.words_left * _log(words.bit_count()) // 100)

    def _find_split(self, cards: Code) -> bool:
        """Whether a few cards make words with none left over. Unlike `split`, it remembers between calls."""
        if not cards:
            return True
        possible = self._index.within(cards)
        # Every card needs a word, so try the words of the card that has fewest.
        to_try = min((self._holding(kind) & possible for kind in dict.fromkeys(cards)), key=int.bit_count)
        return any(self._can_split(less(cards, self._index.words[word])) for word in highest_first(to_try))

    def _find_worth(self, array: Code) -> int:
        """A first guess at what an array or a word adds to the score."""
        hardness = sum(map(self._first_hardness.__getitem__, array))
        if len(array) == WORD_LENGTH:
            return self.weights.taking + self.weights.riddance * hardness // 100
        weights = self.weights.arrays[len(array)]
        words = _log(self._holding(array).bit_count())
        return weights.first_base + (weights.first_words * words + weights.hardness * hardness) // 100

    def _find_gain(self, join: Join) -> tuple[int, Code]:
        """A first guess at what a join adds to the score, and the word that it makes, if it makes one."""
        array = "".join(join)
        return self._worth(array) - sum(map(self._worth, join)), array if len(array) == WORD_LENGTH else ""

    def _find_balance(self, cards: int, vowels: int) -> int:
        words = cards // WORD_LENGTH
        excess = 100 * vowels - (self._usual_vowels + self.weights.spare_vowels) * words
        return -round(self.weights.balance * excess**2 / 10_000 / math.sqrt(words + 1))

    def _find_hardness(self, words_each: int) -> int:
        return round(self.weights.hardness / math.sqrt(math.sqrt(max(words_each, 1))))


@cache
def _log(count: int) -> int:
    """In hundredths."""
    return round(100 * math.log(count + 1))
