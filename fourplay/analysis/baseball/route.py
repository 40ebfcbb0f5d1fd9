"""The way round the bases, as the words of each round.

All that one round hands to the next is its four cards left over, so each set of four is followed up once.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fourplay.analysis.baseball.hand import Arrays, Hand, Part, Parts, each_part
from fourplay.analysis.baseball.vocabulary import Letters, Vocabulary, in_order, plain_vocabulary
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.games.baseball import LAST_ROUND, STACK_SIZE, Baseball, BaseballState, base_cards
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

# For each round that can be completed, a word for each unfinished array, in the arrays' sorted order.
Route = list[tuple[str, ...]]

HANDS_KEPT = 16
NO_LIMIT = STACK_SIZE  # As a number of avoided words: no route has more words than this.

hand_of = lru_cache(HANDS_KEPT)(Hand)


class Round(NamedTuple):
    """What is still to do in a round."""

    number: int
    arrays: Arrays
    walked: Letters = ""


class Routes:
    """The routes from a position with no card turned. The word that reaches Home starts with `last_starts`.

    `allowed` is how many avoided words a route may have, and `goal` the last round that it must complete.
    """

    def __init__(
        self, state: BaseballState, vocabulary: Vocabulary, budget: Budget, last_starts: Letters = ""
    ) -> None:
        self.vocabulary, self.budget, self.last_starts = vocabulary, budget, last_starts
        self.hands: dict[int, Hand] = {}
        for number in range(state.round, LAST_ROUND):
            cards = state.hand if number == state.round else base_cards(state.stack, number)
            self.hands[number] = hand_of(in_order(word_of(cards)), vocabulary)
        if state.round == LAST_ROUND:
            self.last_starts = word_of(state.field[0])
            self.now = Round(LAST_ROUND, tuple(self.last_starts + word_of(state.hand)))
        else:
            arrays = sorted(word_of(array) for array in state.field if len(array) < WORD_LENGTH)
            self.now = Round(state.round, tuple(arrays), word_of(state.walked))
        # By round, goal and allowance: the parts left over from which the goal is out of reach.
        self._dead: dict[tuple[int, int, int], Parts] = defaultdict(int)

    def furthest_round(self) -> int:
        """The last round that can be completed: 4 is Home. It is the one before this if none can."""
        goals = range(LAST_ROUND, self.now.number - 1, -1)
        return next((goal for goal in goals if self.completes(goal)), self.now.number - 1)

    def completes(self, goal: int, allowed: int = NO_LIMIT) -> bool:
        return self._completes(self.now, goal, allowed)

    def best(self) -> Route:
        """The first of `each`, or nothing if this round cannot be completed."""
        return next(self.each(), [])

    def each(self) -> Iterator[Route]:
        """A route for each set of cards that this round can leave and still go furthest.

        Those with the fewest avoided words come first, the cheapest in this round leading. Then come those
        with one more, and no others.
        """
        # Most stacks need no avoided word, and that search is the quickest.
        goal = LAST_ROUND if self.completes(LAST_ROUND, 0) else self.furthest_round()
        if goal < self.now.number:
            return
        fewest = next(allowed for allowed in range(NO_LIMIT + 1) if self.completes(goal, allowed))
        seen = set()
        for allowed in (fewest, min(fewest + 1, NO_LIMIT)):
            for route in self._routes(self.now, goal, allowed):
                if route[0] not in seen:
                    seen.add(route[0])
                    yield route

    def count_home(self, enough: int) -> int:
        """The ways Home, told apart by the cards that each round leaves. Counting stops at `enough`."""
        counts: dict[Round, int] = {}

        def ways(round_: Round) -> int:
            if round_.number == LAST_ROUND:
                return int(bool(self._last_words(round_, NO_LIMIT)))
            if round_ not in counts:
                self.budget.spend()
                counts[round_] = 0
                for part in each_part(self.hands[round_.number].left_after(round_.arrays)):
                    counts[round_] += ways(self._after(round_, part))
                    if counts[round_] >= enough:
                        break
            return counts[round_]

        return min(ways(self.now), enough)

    def _completes(self, round_: Round, goal: int, allowed: int) -> bool:
        if round_.number > goal:
            return True
        self.budget.spend()
        if round_.number == LAST_ROUND:
            return bool(self._last_words(round_, allowed))
        hand = self.hands[round_.number]
        for here, later in _shares(allowed, len(round_.arrays)):
            untried = hand.left_after(round_.arrays, here) & ~self._dead[round_.number, goal, later]
            if any(self._leads_on(round_, part, goal, later) for part in each_part(untried)):
                return True
        return False

    def _leads_on(self, round_: Round, left: Part, goal: int, allowed: int) -> bool:
        key = round_.number, goal, allowed
        if allowed < 0 or self._dead[key] >> left & 1:
            return False
        if self._completes(self._after(round_, left), goal, allowed):
            return True
        self._dead[key] |= 1 << left
        return False

    def _routes(self, round_: Round, goal: int, allowed: int) -> Iterator[Route]:
        if round_.number > goal:
            yield []
        elif round_.number == LAST_ROUND:
            for word in self._last_words(round_, allowed):
                yield [(word,)]
        else:
            hand = self.hands[round_.number]
            wanted = 0
            for here, later in _shares(allowed, len(round_.arrays)):
                wanted |= hand.left_after(round_.arrays, here) & ~self._dead[round_.number, goal, later]
            if round_.number == LAST_ROUND - 1:
                # Few parts spell a last word, and it is quicker to find those than the words for the rest.
                wanted = sum(1 << p for p in each_part(wanted) if self._leads_on(round_, p, goal, allowed))
            for words, left in hand.ways(round_.arrays, wanted, self.budget):
                later = allowed if allowed == NO_LIMIT else allowed - sum(map(self.vocabulary.avoids, words))
                if self._leads_on(round_, left, goal, later):
                    yield [words, *next(self._routes(self._after(round_, left), goal, later))]

    def _after(self, round_: Round, left: Part) -> Round:
        """The next round, in which each card left over is an array."""
        return Round(
            round_.number + 1, tuple(sorted(round_.walked + self.hands[round_.number].letters(left)))
        )

    def _last_words(self, round_: Round, allowed: int) -> list[str]:
        words = self.vocabulary.words_from("".join(round_.arrays), self.last_starts)
        return [word for word in words if allowed or not self.vocabulary.avoids(word)]


def _shares(allowed: int, arrays: int) -> list[tuple[int, int]]:
    """Each way to share an allowance of avoided words between this round and the later ones."""
    if allowed == NO_LIMIT:
        return [(arrays, NO_LIMIT)]
    return [(here, allowed - here) for here in range(min(allowed, arrays) + 1)]


def rounds_won(game: Baseball, stack: Sequence[str], lexicon: Lexicon, budget: Budget) -> int:
    """How many rounds of a fresh stack these words can complete: 4 is Home."""
    return Routes(game.start(stack), plain_vocabulary(lexicon), budget).furthest_round()


def reaches_home(game: Baseball, stack: Sequence[str], lexicon: Lexicon, budget: Budget) -> bool:
    return Routes(game.start(stack), plain_vocabulary(lexicon), budget).completes(LAST_ROUND)


def words_by_spot(state: BaseballState, words: Sequence[str]) -> tuple[str, ...]:
    """A route's words for this round in the order of the spots, with the words that are finished already."""
    arrays = [word_of(array) for array in (state.field[:1] if state.round == LAST_ROUND else state.field)]
    unfinished = sorted((array, spot) for spot, array in enumerate(arrays) if len(array) < WORD_LENGTH)
    for (_, spot), word in zip(unfinished, words, strict=False):
        arrays[spot] = word
    return tuple(arrays)
