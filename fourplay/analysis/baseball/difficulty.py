"""How hard a stack is, by how many ways lead Home, and the choosing of a numbered stack for a new game."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fourplay.analysis.baseball.route import Routes, reaches_home
from fourplay.analysis.baseball.stack_words import stack_words
from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.baseball.vocabulary import plain_vocabulary
from fourplay.analysis.search import Budget
from fourplay.errors import BadInput
from fourplay.games.baseball import Baseball
from fourplay.text import counted, quoted, series

LEVELS = ("easy", "medium", "hard")
# These put about a third of the default list's numbered stacks at each level.
EASY_WAYS = 1_200
MEDIUM_WAYS = 150

MOST_TRIES = 40


class Difficulty(NamedTuple):
    level: str  # One of LEVELS.
    ways: int  # Counted as far as EASY_WAYS.

    @property
    def summary(self) -> str:
        """Hard: 36 ways lead Home in everyday words."""
        if not self.ways:
            return "Hard: no way Home uses only everyday words."
        ways = f"at least {self.ways:,} ways" if self.ways == EASY_WAYS else counted(self.ways, "way")
        return f"{self.level.title()}: {ways} {'leads' if self.ways == 1 else 'lead'} Home in everyday words."


def difficulty(game: Baseball, stack: Sequence[str], budget: Budget) -> Difficulty:
    """Two ways differ if some round leaves different cards. They are counted in the stacks' frozen words."""
    everyday, whole = stack_words(game.lexicon, game.deck)
    # A list that is not English has a few of the everyday words only by chance.
    english = len(everyday) > len(whole) // 4 or all(word in everyday for word in stack)
    vocabulary = plain_vocabulary(everyday if english else whole)
    ways = Routes(game.start(stack), vocabulary, budget).count_home(EASY_WAYS)
    if ways >= EASY_WAYS:
        return Difficulty("easy", ways)
    return Difficulty("medium" if ways >= MEDIUM_WAYS else "hard", ways)


def suitable_numbers(
    game: Baseball, level: str | None, numbers: Iterable[int], budget: Budget
) -> Iterator[int]:
    """Those of the deal numbers that suit a new game, of that level if one is named. Raises BadInput.

    A number is passed over if its stack holds a word that is banned or never suggested, or needs one to win.
    """
    if level is not None and level not in LEVELS:
        raise BadInput(f"There is no difficulty called {quoted(level)}. Choose {series(LEVELS, 'or')}.")
    clean = game.lexicon.suggestible
    candidates = iter(numbers)
    while batch := list(islice(candidates, MOST_TRIES)):
        # If so much is banned that every stack holds some of it, the last of the right level will do.
        chosen = None
        for number in batch:
            stack = numbered_stack(game, number, budget)
            if level is None or difficulty(game, stack, budget).level == level:
                chosen = number
                if all(word in clean for word in stack) and reaches_home(game, stack, clean, budget):
                    break
        if chosen is None:
            raise BadInput(
                f"No {level} stack was found in {len(batch)} tries with this list and deck. "
                "Ask for another difficulty, or for none."
            )
        yield chosen
