"""One round of Baseball as arithmetic.

Sliding reaches any card, so a hand is just a count of each letter. Any part of it is then one number in
mixed radix, and a set of parts is one integer with a bit for each, so that playing a word from every part at
once is a shift. A part that lacks a letter has to borrow, which leaves it with too many cards: one mask drops
it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from fourplay.words.lexicon import WORD_LENGTH

Letters = str  # In lower case, as words are.
Arrays = tuple[Letters, ...]  # The unfinished ones, sorted.
Part = int
Parts = int


def in_order(letters: Letters) -> Letters:
    return "".join(sorted(letters))


class Vocabulary:
    """Words to plan with, each with its cost: the lower, the sooner it is chosen."""

    def __init__(self, costs: Mapping[str, int]) -> None:
        self.costs = costs
        self.endings: dict[Letters, list[Letters]] = defaultdict(list)
        self.anagrams: dict[Letters, list[str]] = defaultdict(list)
        for word in sorted(costs, key=lambda word: (costs[word], word)):
            self.anagrams[in_order(word)].append(word)
            for length in range(1, WORD_LENGTH):
                self.endings[word[:length]].append(word[length:])

    def word_from(self, letters: Letters, start: Letters = "") -> str | None:
        """The cheapest word that uses just these letters and starts that way."""
        for word in self.anagrams.get(in_order(letters), ()):
            if word.startswith(start):
                return word
        return None


class Hand:
    def __init__(self, letters: Letters, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._size = len(letters)
        self._strides: dict[Letters, Part] = {}
        self._of_size: list[Parts] = [1] + [0] * self._size
        stride = 1
        for letter, count in sorted(Counter(letters).items()):
            self._strides[letter] = stride
            for size in range(self._size, 0, -1):
                for copies in range(1, min(count, size) + 1):
                    self._of_size[size] |= self._of_size[size - copies] << copies * stride
            stride *= count + 1
        self._left: dict[Arrays, Parts] = {(): self._of_size[-1]}
        self._words: dict[Letters, dict[Part, str]] = {}

    def left_after(self, arrays: Arrays) -> Parts:
        """Every part of the hand that can be left once the arrays are words."""
        if arrays not in self._left:
            left = 0
            if before := self.left_after(arrays[:-1]):
                for ending in self._words_for(arrays[-1]):
                    left |= before >> ending
                left &= self._of_size[self._size - sum(WORD_LENGTH - len(array) for array in arrays)]
            self._left[arrays] = left
        return self._left[arrays]

    def letters(self, part: Part) -> Letters:
        found = ""
        for letter, stride in reversed(self._strides.items()):
            if part >= stride:
                found = letter * (part // stride) + found
                part %= stride
        return found

    def cheapest(self, arrays: Arrays, left: Part) -> tuple[int, tuple[str, ...]]:
        """The cost of the cheapest words for the arrays that leave this part of the hand, and the words."""
        if not arrays:
            return 0, ()
        before = self.left_after(arrays[:-1])
        ways = []
        for ending, word in self._words_for(arrays[-1]).items():
            if before >> left + ending & 1:
                cost, words = self.cheapest(arrays[:-1], left + ending)
                ways.append((cost + self.vocabulary.costs[word], (*words, word)))
        return min(ways)

    def _words_for(self, array: Letters) -> dict[Part, str]:
        """The array's cheapest word for each part of the hand that could finish it."""
        if array not in self._words:
            words: dict[Part, str] = {}
            for ending in filter(set(self._strides).issuperset, self.vocabulary.endings.get(array, ())):
                words.setdefault(sum(map(self._strides.__getitem__, ending)), array + ending)
            self._words[array] = words
        return self._words[array]


def each_part(parts: Parts) -> Iterator[Part]:
    while parts:
        part = parts.bit_length() - 1
        yield part
        parts ^= 1 << part
