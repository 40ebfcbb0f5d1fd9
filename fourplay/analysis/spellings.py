"""Every way of laying a word with a deck's cards, in a form that is quick to search.

Cards that the rules treat alike are one *kind*: a letter in Four Play, a letter with or without a Chili
Pepper in Hot. A *code* is a string with one character for each card's kind, so Hot needs no special case: its
*spellings* are simply the codes with one Chili Pepper. A *supply* is a count of each kind, packed into one
integer so that "can these cards supply that word" is a subtraction and a mask.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import TypeVar

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import Card, Cards
from fourplay.games.four_play import FourPlay
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

Code = str
Supply = int
Key = TypeVar("Key")
Built = TypeVar("Built")

COUNT_BITS = 7  # Six to count up to 52 cards, and a guard bit that a subtraction borrows if it falls short.
FIRST_CODE = ord("A")
NO_KIND = "?"  # In place of a code, for a card that the deck lacks.
MARKS = ("", "*")  # What follows the letter of a plain card, and of a Chili Pepper.
AT_ONCE = 5_000  # Words spelled between two looks at the budget.
KEPT = 8


class Spellings:
    def __init__(self, game: FourPlay, budget: Budget | None = None) -> None:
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
        self._with_fragment: dict[Code, list[Code]] = {}

        for first in range(0, len(game.lexicon), AT_ONCE):
            if budget:
                budget.spend(0)
            self._add(game.lexicon.words[first : first + AT_ONCE])

    def code(self, cards: Iterable[Card]) -> Code:
        return "".join([self._codes[self.game.kind(card)] for card in cards])

    def cards(self, code: Code) -> Cards:
        return tuple(self.kinds[ord(char) - FIRST_CODE] for char in code)

    def supply(self, code: Code) -> Supply:
        return sum(map(self.units.__getitem__, code))

    def covers(self, supply: Supply, need: Supply) -> bool:
        return (supply + self.guard - need) & self.guard == self.guard

    def with_fragment(self, fragment: Code) -> list[Code]:
        """The spellings that hold these cards side by side."""
        if fragment not in self._with_fragment:
            # Any spelling that holds ABC holds AB, so only those need be looked through.
            candidates = self.with_fragment(fragment[:-1]) if len(fragment) > 1 else self.words
            self._with_fragment[fragment] = [spelling for spelling in candidates if fragment in spelling]
        return self._with_fragment[fragment]

    def _add(self, words: Sequence[str]) -> None:
        """Add each spelling that the deck can supply. A column of letters is turned into kinds at one go."""
        text = capitals("".join(words))
        columns = [text[place::WORD_LENGTH] for place in range(WORD_LENGTH)]
        as_kinds = {
            mark: {ord(letter): self._codes.get(letter + mark, NO_KIND) for letter in set(text)}
            for mark in MARKS
        }
        by_marks = []
        for marks in product(MARKS, repeat=WORD_LENGTH):
            cards = tuple("A" + mark for mark in marks)
            if tuple(map(self.game.kind, cards)) == cards and not self.game.suit_fault(cards):
                kinds = [
                    column.translate(as_kinds[mark]) for column, mark in zip(columns, marks, strict=True)
                ]
                by_marks.append(map("".join, zip(*kinds, strict=True)))

        units, guard, guarded_deck = self.units, self.guard, self.deck + self.guard
        for word, *codes in zip(words, *by_marks, strict=True):
            for code in codes:
                if NO_KIND not in code:
                    need = units[code[0]] + units[code[1]] + units[code[2]] + units[code[3]]
                    if (guarded_deck - need) & guard == guard:  # `covers`, written out for speed.
                        self.words[code], self.needs[code] = word, need


_spellings: dict[tuple[type[FourPlay], Lexicon, Deck], Spellings] = {}


def spellings_of(game: FourPlay, lexicon: Lexicon | None = None, budget: Budget | None = None) -> Spellings:
    """The spellings of the game's words, or of some of them. They are kept for the next call."""
    rules, words = type(game), game.lexicon if lexicon is None else lexicon
    return built_once(
        _spellings, (rules, words, game.deck), lambda: Spellings(rules(words, game.deck), budget)
    )


def built_once(kept: dict[Key, Built], key: Key, build: Callable[[], Built]) -> Built:
    """Like `lru_cache`, for a builder that needs more than its key: a budget, say."""
    built = kept.pop(key, None) or build()
    kept[key] = built
    for old in list(kept)[:-KEPT]:
        kept.pop(old, None)
    return built
