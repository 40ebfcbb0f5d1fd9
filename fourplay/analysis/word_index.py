"""Sets of words as integers, one bit for each, so that "which words can these cards make" is a few ANDs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fourplay.words.lexicon import WORD_LENGTH

WordSet = int  # Bit n stands for word n.


class WordIndex:
    """Words, each written with one character for each of its cards, by the cards that they need."""

    def __init__(self, words: Sequence[str], places: Mapping[str, Sequence[WordSet]]) -> None:
        self.words = words
        self.everything: WordSet = (1 << len(words)) - 1
        self._places = places  # For each card, the words that have it first, second, third and fourth.
        # over[card][n] is the words that need more than n of that card, and _at_most[card][n] is the rest.
        self.over = {card: tally(sets) for card, sets in places.items()}
        self._at_most = {
            card: [self.everything ^ words for words in sets if words] for card, sets in self.over.items()
        }

    @classmethod
    def of(cls, words: Sequence[str], cards: Iterable[str]) -> "WordIndex":
        """Index words of up to four characters."""
        # Setting bits one by one would copy the integer each time. Instead a column of text, such as every
        # word's first card, is turned into ones and zeros and read as a binary number.
        text = "".join([word.ljust(WORD_LENGTH) for word in reversed(words)]).encode("latin-1")
        columns = [text[place::WORD_LENGTH] for place in range(WORD_LENGTH)]
        places = {}
        for card in cards:
            as_digits = (b"0" * ord(card) + b"1").ljust(256, b"0")
            places[card] = [int(b"0" + column.translate(as_digits), 2) for column in columns]
        return cls(words, places)

    def followed_by(self, more: "WordIndex") -> "WordIndex":
        """These words and then more, which may bring new cards."""
        none, count = [0] * WORD_LENGTH, len(self.words)
        places = {
            card: [old | new << count for old, new in zip(self._places.get(card, none), sets, strict=True)]
            for card, sets in more._places.items()
        }
        return WordIndex([*self.words, *more.words], places)

    def within(self, cards: str) -> WordSet:
        """The words that these cards can supply."""
        return self.narrowed(self.everything, cards, self._at_most)

    def narrowed(self, words: WordSet, cards: str, fewer: Iterable[str]) -> WordSet:
        """Those of the words that the cards can still supply, now that there are `fewer` of some kinds."""
        at_most = self._at_most
        for card in fewer:
            if (count := cards.count(card)) < len(limits := at_most[card]):
                words &= limits[count]
        return words

    def holding(self, fragment: str) -> WordSet:
        """The words that hold these cards side by side."""
        found = 0
        for start in range(WORD_LENGTH - len(fragment) + 1):
            words = self._places[fragment[0]][start]
            for place, card in enumerate(fragment[1:], start + 1):
                words &= self._places[card][place]
            found |= words
        return found


def members(words: WordSet) -> list[int]:
    """The numbers of the words in a set, in order."""
    return [bit.start() for bit in re.finditer("1", f"{words:b}"[::-1])]


def less(cards: str, taken: str) -> str:
    """The cards that are left when some are taken."""
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards


def tally(sets: Iterable[WordSet]) -> list[WordSet]:
    """The words that are in more than 0, 1, 2 and 3 of these sets."""
    over = [0] * WORD_LENGTH
    for words in sets:
        for count in range(WORD_LENGTH - 1, 0, -1):
            over[count] |= over[count - 1] & words
        over[0] |= words
    return over


def highest_first(bits: int) -> Iterator[int]:
    """The members of a set from the top down. It is for a search that may stop at the first few."""
    while bits:
        number = bits.bit_length() - 1
        yield number
        bits ^= 1 << number
