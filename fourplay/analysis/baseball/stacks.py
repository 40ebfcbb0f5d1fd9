"""Numbered Baseball deals: 13 everyday words that use the whole deck, in an order that can reach Home.

Every choice and limit here is part of what a deal number means, so none may change. For that reason the
words are frozen (`stack_words`), the split is this file's own, and all that it asks of the solver is an exact
yes or no, which the rules decide.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from fourplay.analysis.baseball.route import reaches_home
from fourplay.analysis.baseball.stack_words import stack_words
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.cards.shuffle import check_number
from fourplay.errors import BadInput
from fourplay.games.baseball import Baseball
from fourplay.words.lexicon import Lexicon

SPLIT_TRIES = 30
SPLIT_STEPS = 50  # For the first try. Each later one gets this many more.
ORDERS_PER_SPLIT = 20
LAST_ORDERS_PER_SPLIT = 200  # When there are no other words to fall back on.


def numbered_stack(game: Baseball, number: int, budget: Budget | None = None) -> tuple[str, ...]:
    """The stack of a deal number, top first. Raises BadInput, or OutOfBudget.

    With a bundled list it may hold a word that the game does not accept, such as one that the user banned.
    """
    check_number(number)
    budget = budget or Budget()
    letters = word_of(game.deck.cards)
    dice = random.Random(number)
    ever_split = False
    everyday, whole = stack_words(game.lexicon, game.deck)
    # The words to stack and the words to reach Home with, everyday ones first.
    for stacked, played in dict.fromkeys([(everyday, everyday), (everyday, whole), (whole, whole)]):
        budget.spend(0)
        orders = LAST_ORDERS_PER_SPLIT if stacked == whole else ORDERS_PER_SPLIT
        for words in _Splitter(stacked, letters, dice, budget).splits():
            ever_split = True
            for _ in range(orders):
                stack = tuple(_shuffled(words, dice))
                if reaches_home(game, stack, played, budget):
                    return stack
    problem = "no stack was found that reaches Home" if ever_split else "no 13 words were found that fit"
    raise BadInput(
        f"Cannot make Baseball deal {number} from this word list and deck: {problem}. "
        "Choose a longer list with --words, or give your own 13 words with --stack."
    )


def _shuffled(words: Iterable[str], dice: random.Random) -> list[str]:
    # Of the generator's methods, only random() is promised to be the same in every Python.
    return sorted(words, key=lambda _: dice.random())


@lru_cache(maxsize=4)
def _needing(lexicon: Lexicon) -> dict[tuple[str, int], frozenset[str]]:
    """For a letter and a count, the words that need more copies of it than that."""
    found = defaultdict(list)
    for word in lexicon:
        for place, letter in enumerate(word):
            found[letter, word.count(letter, 0, place)].append(word)
    return {key: frozenset(words) for key, words in found.items()}


class _Splitter:
    """Random splits of the deck into words, always placing the letter with the fewest words left."""

    def __init__(self, lexicon: Lexicon, letters: str, dice: random.Random, budget: Budget) -> None:
        self.words, self.needing = frozenset(lexicon), _needing(lexicon)
        self.deck, self.dice, self.budget = Counter(letters), dice, budget
        self.steps_left = 0

    def splits(self) -> Iterator[list[str]]:
        fitting = self._fitting(self.words, self.deck, {letter for letter, _ in self.needing})
        for tries in range(1, SPLIT_TRIES + 1):
            self.steps_left = SPLIT_STEPS * tries
            if words := self._split(self.deck, fitting):
                yield words
            elif self.steps_left > 0:
                return  # Every way has been tried.

    def _fitting(self, words: frozenset[str], cards: Counter[str], letters: Iterable[str]) -> frozenset[str]:
        for letter in letters:
            words -= self._needs_more(letter, cards[letter])
        return words

    def _needs_more(self, letter: str, copies: int) -> frozenset[str]:
        return self.needing.get((letter, copies), frozenset())

    def _split(self, cards: Counter[str], fitting: frozenset[str]) -> list[str] | None:
        self.budget.spend()
        if not cards:
            return []
        homes = {letter: fitting & self._needs_more(letter, 0) for letter in cards}
        hardest = min(sorted(cards), key=lambda letter: len(homes[letter]) / cards[letter])
        for word in _shuffled(sorted(homes[hardest]), self.dice):
            if self.steps_left <= 0:
                break
            self.steps_left -= 1
            rest = cards - Counter(word)
            if (words := self._split(rest, self._fitting(fitting, rest, word))) is not None:
                return [word, *words]
        return None
