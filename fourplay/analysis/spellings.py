"""Every way of laying a word with a deck's cards, in a form that is quick to search.

Cards that the rules treat alike are one *kind*: a letter in Four Play, a letter with or without a Chili
Pepper in Hot. A *code* is a string with one character for each card's kind, so Hot needs no special case: its
*spellings* are simply the codes with one Chili Pepper. A *supply* is a count of each kind, packed into one
integer so that "can these cards supply that word" is a subtraction and a mask.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product

from fourplay.cards.deck import Deck
from fourplay.cards.letters import Card, Cards
from fourplay.games.four_play import FourPlay
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

Code = str
Supply = int

COUNT_BITS = 7  # Six to count up to 52 cards, and a guard bit that a subtraction borrows if it falls short.
FIRST_CODE = ord("A")


class Spellings:
    def __init__(self, game: FourPlay) -> None:
        self.game = game
        self.kinds: Cards = tuple(sorted({game.kind(card) for card in game.deck.cards}))
        self._codes = {kind: chr(FIRST_CODE + index) for index, kind in enumerate(self.kinds)}
        self.units: dict[Code, Supply] = {
            code: 1 << COUNT_BITS * index for index, code in enumerate(self._codes.values())
        }
        self.guard: Supply = sum(self.units.values()) << COUNT_BITS - 1
        self.deck: Supply = self.supply(self.code(game.deck.cards))
        self.words: dict[Code, str] = {}
        self.needs: dict[Code, Supply] = {}

        showing = defaultdict(list)
        for kind in self.kinds:
            showing[kind[0]].append(kind)
        for word in game.lexicon:
            for cards in product(*(showing[letter] for letter in capitals(word))):
                if not game.suit_fault(cards):
                    code = "".join([self._codes[kind] for kind in cards])
                    if self.covers(self.deck, need := self.supply(code)):
                        self.words[code], self.needs[code] = word, need

    def code(self, cards: Iterable[Card]) -> Code:
        return "".join([self._codes[self.game.kind(card)] for card in cards])

    def cards(self, code: Code) -> Cards:
        return tuple(self.kinds[ord(char) - FIRST_CODE] for char in code)

    def supply(self, code: Code) -> Supply:
        return sum(map(self.units.__getitem__, code))

    def covers(self, supply: Supply, need: Supply) -> bool:
        return (supply + self.guard - need) & self.guard == self.guard

    @cached_property
    def holding(self) -> dict[Code, list[Code]]:
        """For each run of one to four cards that is part of a word, the spellings that hold it."""
        found = defaultdict(list)
        spans = [(start, end) for end in range(1, WORD_LENGTH + 1) for start in range(end)]
        for spelling in self.words:
            for run in dict.fromkeys(spelling[start:end] for start, end in spans):
                found[run].append(spelling)
        return dict(found)


def spellings_of(game: FourPlay, lexicon: Lexicon | None = None) -> Spellings:
    """The spellings of the game's words, or of some of them. They are kept for the next call."""
    return _spellings(type(game), game.lexicon if lexicon is None else lexicon, game.deck)


@lru_cache(maxsize=8)
def _spellings(rules: type[FourPlay], lexicon: Lexicon, deck: Deck) -> Spellings:
    return Spellings(rules(lexicon, deck))
