"""One round of Baseball as arithmetic.

Sliding reaches any card, so a hand is just a count of each letter. Any *part* of it is then one number in
mixed radix, and a set of parts is one integer with a bit for each, so that playing a word from every part at
once is a shift. A part that lacks a letter has to borrow, which leaves it with too many cards: one mask drops
it.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from fourplay.analysis.baseball.vocabulary import Letters, Vocabulary
from fourplay.analysis.search import Budget
from fourplay.words.lexicon import WORD_LENGTH

Arrays = tuple[Letters, ...]  # The unfinished ones, sorted.
Part = int
Parts = int


class Ending(NamedTuple):
    """Cards of the hand that finish an array, and the cheapest word that they make of it."""

    cards: Part
    word: str
    cost: int
    avoided: bool


class Hand:
    def __init__(self, letters: Letters, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._size = len(letters)
        self._strides: dict[Letters, Part] = {}  # What one card of each letter adds to a part's number.
        self._of_size: list[Parts] = [1] + [0] * self._size  # The parts with no cards, one card, and so on.
        stride = 1
        for letter, count in sorted(Counter(letters).items()):
            self._strides[letter] = stride
            for size in range(self._size, 0, -1):
                for copies in range(1, min(count, size) + 1):
                    self._of_size[size] |= self._of_size[size - copies] << copies * stride
            stride *= count + 1
        self._whole: Part = stride - 1
        self._left: dict[tuple[Arrays, int], Parts] = {((), 0): 1 << self._whole}
        self._endings: dict[Letters, list[Ending]] = {}

    def left_after(self, arrays: Arrays, allowed: int = WORD_LENGTH) -> Parts:
        """Every part that can be left once the arrays are words, with at most `allowed` avoided ones."""
        if allowed < 0:
            return 0
        key = arrays, min(allowed, len(arrays))
        if key not in self._left:
            left = 0
            before = self.left_after(arrays[:-1], allowed)
            before_avoided = self.left_after(arrays[:-1], allowed - 1)
            if before:
                for cards, _, _, avoided in self._endings_of(arrays[-1]):
                    left |= (before_avoided if avoided else before) >> cards
                left &= self._of_size[self._size - sum(WORD_LENGTH - len(array) for array in arrays)]
            self._left[key] = left
        return self._left[key]

    def letters(self, part: Part) -> Letters:
        found = ""
        for letter, stride in reversed(self._strides.items()):
            if part >= stride:
                found = letter * (part // stride) + found
                part %= stride
        return found

    def ways(self, arrays: Arrays, wanted: Parts, budget: Budget) -> Iterator[tuple[tuple[str, ...], Part]]:
        """The cheapest words for the arrays that leave each wanted part, with the part. Cheapest first.

        It is an A* search, which takes each array still to come at the cost of its cheapest word.
        """
        on_course = self._on_course(arrays, wanted)
        if not on_course[0]:
            return
        endings = [self._endings_of(array) for array in arrays]
        seen: set[Part] = set()
        # Among equal costs the way with the fewest arrays to go is taken up first.
        waiting: list[tuple[int, int, tuple[str, ...], Part]] = [(0, len(arrays), (), self._whole)]
        while waiting:
            extra_cost, to_go, words, part = heappop(waiting)
            if part in seen:
                continue
            seen.add(part)
            budget.spend()
            if not to_go:
                yield words, part
                continue
            choices, onward = endings[len(words)], on_course[len(words) + 1]
            for cards, word, cost, _ in choices:
                left = part - cards
                if left >= 0 and left not in seen and onward >> left & 1:
                    heappush(waiting, (extra_cost + cost - choices[0].cost, to_go - 1, (*words, word), left))

    def _on_course(self, arrays: Arrays, wanted: Parts) -> list[Parts]:
        """Before each array and after the last, the parts from which a wanted one can still be left."""
        found = [wanted & self.left_after(arrays)]
        for done in reversed(range(len(arrays))):
            before = 0
            for ending in self._endings_of(arrays[done]):
                before |= found[0] << ending.cards
            found.insert(0, before & self.left_after(arrays[:done]))
        return found

    def _endings_of(self, array: Letters) -> list[Ending]:
        """The ways in which the whole hand could finish the array, the cheapest first."""
        if array not in self._endings:
            vocabulary, held = self.vocabulary, set(self._strides)
            found: dict[Part, Ending] = {}
            for word in vocabulary.starting(array):
                if held.issuperset(rest := word[len(array) :]) and len(rest) <= self._size:
                    cards = sum(map(self._strides.__getitem__, rest))
                    if cards not in found and self._of_size[len(rest)] >> cards & 1:
                        found[cards] = Ending(cards, word, vocabulary.cost(word), vocabulary.avoids(word))
            self._endings[array] = list(found.values())
        return self._endings[array]


def each_part(parts: Parts) -> Iterator[Part]:
    while parts:
        part = parts.bit_length() - 1
        yield part
        parts ^= 1 << part
