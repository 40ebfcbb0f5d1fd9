"""Every way of laying a word with a deck's cards, in a form that is quick to search.

Cards that the rules treat alike are one *kind*: a letter in Four Play, a letter with or without a Chili
Pepper in Hot. A *code* is a string with one character for each card's kind, so Hot needs no special case: a
game's *spellings* are simply the codes whose suits its rules allow.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

from fourplay.analysis.search import Budget
from fourplay.analysis.word_index import WordIndex
from fourplay.cards.deck import Deck
from fourplay.cards.letters import MARKS, Card, Cards
from fourplay.games.four_play import FourPlay
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

Code = str

FIRST_CODE = ord("A")
NO_KIND = "?"  # In place of a code, for a card that the deck lacks.
AT_ONCE = 2_000  # Words spelled between two looks at the budget.


class Spellings:
    def __init__(self, game: FourPlay, budget: Budget) -> None:
        self.game = game
        self.kinds: Cards = tuple(sorted({game.kind(card) for card in game.deck.cards}))
        self._codes = {kind: chr(FIRST_CODE + index) for index, kind in enumerate(self.kinds)}
        self.alphabet = self.code(self.kinds)
        self.deck = self.code(game.deck.cards)
        self.words: dict[Code, str] = {}  # Each spelling that the deck can supply, with its word.
        for first in range(0, len(game.lexicon), AT_ONCE):
            budget.check()
            self._add(game.lexicon.words[first : first + AT_ONCE])

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex.of(list(self.words), self.alphabet)

    def code(self, cards: Iterable[Card]) -> Code:
        return "".join([self._codes[self.game.kind(card)] for card in cards])

    def cards(self, code: Code) -> Cards:
        return tuple(self.kinds[ord(char) - FIRST_CODE] for char in code)

    def _add(self, words: Sequence[str]) -> None:
        """Spell some words. For speed, a column of letters is turned into kinds at one go."""
        text = capitals("".join(words))
        columns = [text[place::WORD_LENGTH] for place in range(WORD_LENGTH)]
        as_kinds = {
            mark: {ord(letter): self._codes.get(letter + mark, NO_KIND) for letter in set(text)}
            for mark in MARKS
        }
        by_marks = []
        for marks in self.game.suit_patterns:
            kinds = [column.translate(as_kinds[mark]) for column, mark in zip(columns, marks, strict=True)]
            by_marks.append(map("".join, zip(*kinds, strict=True)))

        for word, *codes in zip(words, *by_marks, strict=True):
            for code in codes:
                if NO_KIND not in code and (len(set(code)) == WORD_LENGTH or self._deck_holds(code)):
                    self.words[code] = word

    def _deck_holds(self, code: Code) -> bool:
        return all(code.count(kind) <= self.deck.count(kind) for kind in code)


def spellings_of(game: FourPlay, lexicon: Lexicon | None = None, budget: Budget | None = None) -> Spellings:
    """The spellings of the game's words, or of some of them. They are kept for the next call."""
    words = game.lexicon if lexicon is None else lexicon
    return _spellings(type(game), words, game.deck, budget=budget or Budget())


@kept
def _spellings(rules: type[FourPlay], words: Lexicon, deck: Deck, *, budget: Budget) -> Spellings:
    return Spellings(rules(words, deck), budget)
