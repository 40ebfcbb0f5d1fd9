"""Sets of words as integers, one bit for each, so that "which words can these cards make" is a few ANDs."""

from collections.abc import Iterable, Mapping, Sequence

from fourplay.analysis.search import Budget
from fourplay.words.lexicon import WORD_LENGTH

WordSet = int  # Bit n stands for word n.


class WordIndex:
    """`count` words, each written with one character for each of its cards, by the cards that they need."""

    def __init__(self, count: int, over: Mapping[str, Sequence[WordSet]]) -> None:
        self.count = count
        self.everything: WordSet = (1 << count) - 1
        self.over = over  # over[card][n]: the words that need more than n of that card.
        self._at_most = {
            card: [self.everything ^ words for words in sets if words] for card, sets in over.items()
        }

    @classmethod
    def from_places(cls, count: int, places: Mapping[str, Sequence[WordSet]]) -> "WordIndex":
        return cls(count, {card: tally(sets) for card, sets in places.items()})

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

    def followed_by(self, more: "WordIndex") -> "WordIndex":
        """These words and then more, which may bring new cards."""
        none = [0] * WORD_LENGTH
        over = {
            card: [old | new << self.count for old, new in zip(self.over.get(card, none), sets, strict=True)]
            for card, sets in more.over.items()
        }
        return WordIndex(self.count + more.count, over)


def by_place(words: Sequence[str], cards: Iterable[str], budget: Budget) -> dict[str, list[WordSet]]:
    """For each card, the words that have it first, second, third and fourth. Each has four characters."""
    # Setting bits one by one would copy the integer each time. Instead a column of text, such as every
    # word's first card, is turned into ones and zeros and read as a binary number.
    text = "".join(reversed(words)).encode("latin-1")
    columns = [text[place::WORD_LENGTH] for place in range(WORD_LENGTH)]
    places = {}
    for card in cards:
        budget.check()
        as_digits = (b"0" * ord(card) + b"1").ljust(256, b"0")
        places[card] = [int(b"0" + column.translate(as_digits), 2) for column in columns]
    return places


def tally(sets: Iterable[WordSet]) -> list[WordSet]:
    """The words that are in more than 0, 1, 2 and 3 of these sets."""
    over = [0] * WORD_LENGTH
    for words in sets:
        for count in range(WORD_LENGTH - 1, 0, -1):
            over[count] |= over[count - 1] & words
        over[0] |= words
    return over
