"""Numbered and practice stacks, and how hard a stack is.

Every choice and limit in making a stack is part of what its number means, so none may change. For that reason
the words are a frozen copy (`stack_words.toml`), the split of the deck is this file's own, and the solver is
asked only for an exact yes or no, which the rules decide.
"""

import random
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from fourplay.analysis.baseball.hand import unranked_words
from fourplay.analysis.baseball.solver import Routes, reaches_home
from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import word_of
from fourplay.cards.shuffle import check_number
from fourplay.errors import BadInput, Remedy
from fourplay.games.baseball import LAST_ROUND, Baseball
from fourplay.text import capitals, quoted, series
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.lexicon import Lexicon
from fourplay.words.list_cache import kept

FROZEN_SECTIONS = {"standard": ("common", "rarer"), "common": ("common",)}  # Of the file, for each list.
SPLIT_TRIES = 30
SPLIT_STEPS = 50  # For the first try. Each later one gets this many more.
ORDERS_PER_SPLIT = 20
LAST_ORDERS_PER_SPLIT = 200  # When there are no other words to fall back on.
PRACTICE_TRIES = 200

# The fewest ways Home at each level. These put about a third of the default list's numbered stacks in each.
LEVELS = {"easy": 1_200, "medium": 150, "hard": 0}
NUMBERS_TRIED = 40  # In choosing a stack for a new game.


def numbered_stack(game: Baseball, number: int, budget: Budget) -> tuple[str, ...]:
    """The stack of a deal number, top first. Raises BadInput, or OutOfBudget.

    With a bundled list it may hold a word that the game does not accept, such as one that the user banned.
    """
    check_number(number)
    stack = _stack(game, number, budget)
    if game.lexicon.never_suggested.isdisjoint(stack):
        return stack
    # The words of a bundled list are frozen, so for one of those this gives the same stack again.
    return _stack(game.with_lexicon(game.lexicon.suggestible), number, budget)


def _stack(game: Baseball, number: int, budget: Budget) -> tuple[str, ...]:
    letters = word_of(game.deck.cards)
    dice = random.Random(number)
    ever_split = False
    everyday, whole = stack_words(game)
    # The words to stack and the words to reach Home with, everyday ones first.
    for stacked, played in dict.fromkeys([(everyday, everyday), (everyday, whole), (whole, whole)]):
        budget.check()
        orders = LAST_ORDERS_PER_SPLIT if stacked == whole else ORDERS_PER_SPLIT
        for words in _Splitter(stacked, letters, dice, budget).splits():
            ever_split = True
            for _ in range(orders):
                stack = tuple(_shuffled(words, dice))
                if reaches_home(game, stack, played, budget):
                    return stack
    problem = "no stack was found that reaches Home" if ever_split else "no 13 words were found that fit"
    raise BadInput(
        f"Cannot make Baseball deal {number} from this word list and deck: {problem}.",
        Remedy("Choose a longer list", options={"words": "NAME"}),
        Remedy("Or give your own 13 words", options={"stack": "WORDS"}),
    )


def stack_words(game: Baseball) -> tuple[Lexicon, Lexicon]:
    """The everyday words for this game's stacks, and all of them. For a bundled list they are frozen."""
    # The name is passed too, since lists of the same words are equal whatever they are called.
    return _stack_words(game.lexicon, game.lexicon.name, game.deck)


@kept
def _stack_words(lexicon: Lexicon, name: str, deck: Deck) -> tuple[Lexicon, Lexicon]:
    words = set(lexicon) - _frozen("left_out")
    frozen = {word for section in FROZEN_SECTIONS.get(name, ()) for word in _frozen(section)}
    frozen = {word for word in frozen if deck.alphabet.issuperset(word)}
    # A user's own file may be called "standard" too, so the name alone is not trusted.
    if 2 * len(words & frozen) > len(frozen):
        words = frozen
    return Lexicon(words & _frozen("common")), Lexicon(words)


@cache
def _frozen(name: str) -> frozenset[str]:
    text = Path(__file__).with_name("stack_words.toml").read_text(encoding="utf-8")
    return frozenset(tomllib.loads(text)[name].split())


def _shuffled(words: Iterable[str], dice: random.Random) -> list[str]:
    # Of the generator's methods, only random() is promised to be the same in every Python.
    return sorted(words, key=lambda _: dice.random())


@kept
def _needing(lexicon: Lexicon, *, budget: Budget) -> dict[tuple[str, int], frozenset[str]]:
    """For a letter and a count, the words that need more copies of it than that."""
    found = defaultdict(list)
    for word in budget.paced(lexicon):
        for place, letter in enumerate(word):
            found[letter, word.count(letter, 0, place)].append(word)
    return {key: frozenset(words) for key, words in found.items()}


class _Splitter:
    """Random splits of the deck into words, always placing the letter with the fewest words left."""

    def __init__(self, lexicon: Lexicon, letters: str, dice: random.Random, budget: Budget) -> None:
        self.words, self.needing = frozenset(lexicon), _needing(lexicon, budget=budget)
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


def practice_stack(game: Baseball, number: int, due: Sequence[str], budget: Budget) -> tuple[str, ...]:
    """The `due` words in an order that wins with the list alone, or else a stack with as many as fit.

    The top word's letters must each start a word of the list, or this raises BadInput. That is also enough:
    with four such words on each base, every round can make them again and leave the same four letters.
    """
    lexicon, dice = game.lexicon.suggestible, random.Random(number)
    initials = {word[0] for word in lexicon}
    for _ in range(PRACTICE_TRIES):
        stack = tuple(_shuffled(due, dice))
        if initials.issuperset(stack[0]) and reaches_home(game, stack, lexicon, budget):
            return stack
    words = sorted(lexicon, key=lambda word: (word not in due, dice.random()))
    tops = [word for word in words if initials.issuperset(word)][:PRACTICE_TRIES]
    if not tops:
        nearest = min(sorted(words), key=lambda word: len(set(word) - initials))
        missing = (f"one that starts with {capitals(letter)}" for letter in sorted(set(nearest) - initials))
        raise BadInput(
            f"Baseball cannot be won with only the words of {game.lexicon.name}: it needs a word whose four "
            "letters all start words of the list.",
            Remedy(f"{capitals(nearest)} would do if you added {series(missing)}"),
        )
    starting = {initial: [word for word in words if word[0] == initial] for initial in initials}
    stacks = [_repeating(top, starting, dice) for top in tops]
    return max(stacks, key=lambda stack: (len(set(stack)), len(set(stack) & set(due))))


def _repeating(top: str, starting: dict[str, list[str]], dice: random.Random) -> tuple[str, ...]:
    """A stack whose every base has a word for each letter of the top word, with as few repeats as can be."""
    stack, uses = [top], Counter([top])
    for _ in range(LAST_ROUND - 1):
        for letter in _shuffled(top, dice):
            word = min(starting[letter], key=uses.__getitem__)
            stack.append(word)
            uses[word] += 1
    return tuple(stack)


def difficulty(game: Baseball, stack: Sequence[str], budget: Budget) -> tuple[str, int]:
    """A stack's level, and its ways Home in the frozen everyday words, counted as far as an easy stack's.

    Two ways differ if some round leaves different cards.
    """
    everyday, whole = stack_words(game)
    # A list that is not English has a few of the everyday words only by chance.
    english = len(everyday) > len(whole) // 4 or all(word in everyday for word in stack)
    routes = Routes(game.start(stack), unranked_words(everyday if english else whole), budget)
    ways = routes.count_home(LEVELS["easy"])
    return next(level for level, fewest in LEVELS.items() if ways >= fewest), ways


def suitable_numbers(
    game: Baseball, level: str | None, numbers: Iterable[int], budget: Budget
) -> Iterator[int]:
    """Those of the deal numbers that suit a new game, of that level if one is named. Raises BadInput.

    A number is passed over if its stack holds a word that is banned, odd or hidden, or needs one to win.
    """
    if level is not None and level not in LEVELS:
        raise BadInput(f"There is no difficulty called {quoted(level)}. Choose {series(LEVELS, 'or')}.")
    clean = game.lexicon.suggestible
    if clean.name in BUNDLED:
        clean = clean.replaced(set(clean).difference(bundled_words("oddities")))
    candidates = iter(numbers)
    while batch := list(islice(candidates, NUMBERS_TRIED)):
        # If so much is banned that every stack holds some of it, the last of the right level will do.
        chosen = None
        for number in batch:
            stack = numbered_stack(game, number, budget)
            if level is None or difficulty(game, stack, budget)[0] == level:
                chosen = number
                if all(word in clean for word in stack) and reaches_home(game, stack, clean, budget):
                    break
        if chosen is None:
            raise BadInput(
                f"No {level} stack was found in {len(batch)} tries with this list and deck.",
                Remedy("Ask for another difficulty, or for none"),
            )
        yield chosen
