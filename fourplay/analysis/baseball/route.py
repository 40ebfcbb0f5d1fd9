"""The way round the bases, as the words of each round.

All that one round hands to the next is its four cards left over, so each set of four is followed up once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fourplay.analysis.baseball.hand import Arrays, Hand, Letters, Part, Vocabulary, each_part, in_order
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.games.baseball import LAST_ROUND, Baseball, BaseballState, base_cards
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

Route = list[tuple[str, ...]]  # The words still to make in each round that can be completed.
HANDS_KEPT = 16

hand_of = lru_cache(HANDS_KEPT)(Hand)


class Leg(NamedTuple):
    """A completed round, before its words are chosen."""

    hand: Hand
    arrays: Arrays
    left: Part

    def cheapest(self) -> tuple[int, tuple[str, ...]]:
        return self.hand.cheapest(self.arrays, self.left)


def furthest_route(
    state: BaseballState, vocabularies: Sequence[Vocabulary], budget: Budget, last_starts: Letters = ""
) -> Route:
    """The longest route from a position with no card turned.

    Each vocabulary holds the one before, and each round tries the smaller ones first. The word that reaches
    Home must start with `last_starts`.
    """
    if state.round == LAST_ROUND:
        start = word_of(state.field[0])
        word = vocabularies[-1].word_from(start + word_of(state.hand), start)
        return [(word,)] if word else []
    search = _Search(state, vocabularies, budget, last_starts)
    arrays = tuple(sorted(word_of(array) for array in state.field if len(array) < WORD_LENGTH))
    return search.home(arrays, word_of(state.walked), ()) or [leg.cheapest()[1] for leg in search.furthest]


class _Search:
    def __init__(
        self, state: BaseballState, vocabularies: Sequence[Vocabulary], budget: Budget, last_starts: Letters
    ) -> None:
        dealt = [state.hand, *(base_cards(state.stack, n) for n in range(state.round + 1, LAST_ROUND))]
        self.hands = [[hand_of(in_order(word_of(cards)), known) for known in vocabularies] for cards in dealt]
        self.tried = [0] * len(dealt)
        self.furthest: tuple[Leg, ...] = ()
        self.vocabulary, self.budget, self.last_starts = vocabularies[-1], budget, last_starts

    def home(self, arrays: Arrays, walked: Letters, legs: tuple[Leg, ...]) -> Route | None:
        """A route to Home by way of these legs, if there is one."""
        self.budget.spend()
        finishes = []
        for leg in self._new_legs(arrays, len(legs)):
            if len(legs) == len(self.furthest):
                self.furthest = (*legs, leg)
            left_over = walked + leg.hand.letters(leg.left)
            if len(legs) + 1 < len(self.hands):
                if route := self.home(tuple(sorted(left_over)), "", (*legs, leg)):
                    return route
            elif word := self.vocabulary.word_from(left_over, self.last_starts):
                cost, words = leg.cheapest()
                finishes.append((cost + self.vocabulary.costs[word], [words, (word,)]))
        return [leg.cheapest()[1] for leg in legs] + min(finishes)[1] if finishes else None

    def _new_legs(self, arrays: Arrays, depth: int) -> Iterator[Leg]:
        for hand in self.hands[depth]:
            new = hand.left_after(arrays) & ~self.tried[depth]
            self.tried[depth] |= new
            yield from (Leg(hand, arrays, left) for left in each_part(new))


@lru_cache(maxsize=4)
def plain_vocabulary(lexicon: Lexicon) -> Vocabulary:
    """The words with no preference among them, and so with no need of wordfreq."""
    return Vocabulary(dict.fromkeys(lexicon, 0))


def rounds_won(game: Baseball, stack: Sequence[str], lexicon: Lexicon, budget: Budget) -> int:
    """How many rounds of a fresh stack these words can complete: 4 is Home."""
    return len(furthest_route(game.start(stack), [plain_vocabulary(lexicon)], budget))
