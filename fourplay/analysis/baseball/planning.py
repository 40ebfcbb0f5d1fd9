"""Choosing the order of Four Play's words with Baseball in mind."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from math import comb

from fourplay.analysis.baseball.line import RESULT_NAMES, rank
from fourplay.analysis.baseball.route import rounds_won
from fourplay.analysis.baseball.solver import check_goal
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters
from fourplay.games.baseball import LAST_ROUND, RESULTS, STACK_SIZE, Baseball
from fourplay.games.four_play import BASE_SIZE, FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import take
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

Stack = tuple[str, ...]
SCATTER = 2_477  # Shares no factor with the 6,435 openings, so stepping by it visits each once.
SECOND_BASES = comb(2 * BASE_SIZE, BASE_SIZE)


def plan_stack(game: Baseball, words: Sequence[str], budget: Budget, goal: str | None = None) -> Stack | None:
    """An order of 13 words, top first, that allows the goal (Home, if none is named). None if none does.

    The order given is kept if it will do. A fresh stack that allows one kind of win allows all three.
    """
    check_goal(goal)
    stack = game.read_deal(" ".join(words))
    rounds = min(rank(goal or "home"), LAST_ROUND)
    for lexicon in dict.fromkeys([game.lexicon.suggestible, game.lexicon]):
        if found := _order(game, stack, lexicon, rounds, budget):
            return found
    return None


def _order(game: Baseball, stack: Stack, lexicon: Lexicon, rounds: int, budget: Budget) -> Stack | None:
    # The order within a base does not matter. Every opening gets one try before any gets a second.
    openings = list(_openings(stack))
    openings = [openings[index * SCATTER % len(openings)] for index in range(len(openings))]
    for attempt in range(SECOND_BASES):
        reach_first = []
        for opening, rest in openings:
            second, third = list(_choose(rest, BASE_SIZE))[attempt]
            won = rounds_won(game, opening + second + third, lexicon, budget)
            if won >= rounds:
                return opening + second + third
            if won:
                reach_first.append((opening, rest))
        openings = reach_first
    return None


def _openings(stack: Stack) -> Iterator[tuple[Stack, Stack]]:
    """Each choice of the top word and First Base, with the other words."""
    for top, others in _choose(stack, 1):
        yield from ((top + first, rest) for first, rest in _choose(others, BASE_SIZE))


def _choose(words: Stack, count: int) -> Iterator[tuple[Stack, Stack]]:
    for places in combinations(range(len(words)), count):
        rest = tuple(word for place, word in enumerate(words) if place not in places)
        yield tuple(words[place] for place in places), rest


def last_word_advice(game: FourPlay, view: FourPlayView, budget: Budget) -> Hint | None:
    """Which word to take now and which last, when two or more finished words are all that is left."""
    waiting = {take(str(spot)): letters(array) for spot, array in enumerate(view.field, 1) if array}
    if any(view.heights) or len(waiting) < 2 or any(len(word) < WORD_LENGTH for word in waiting.values()):
        return None
    if sum(map(len, view.bases)) + len(waiting) != STACK_SIZE:
        return None  # A position typed in from a real table does not say where its words lie.
    state = FourPlayState(((),) * len(view.heights), view.field, view.taken, view.bases)
    stacks = {order: game.view(reduce(game.apply, order, state)).stack for order in permutations(waiting)}
    baseball = Baseball(game.lexicon, game.deck)
    reach = {order: _reach(baseball, stack, budget) for order, stack in stacks.items()}
    order = max(reach, key=reach.__getitem__)
    advice = f"Take {waiting[order[0]]} now and {waiting[order[-1]]} last"
    if not (rounds := reach[order][0]):
        return Hint(order[0], f"{advice}, though no order of these words reaches a base in Baseball.", 1.0)
    base = RESULT_NAMES[RESULTS[rounds - 1]]
    limit = "" if rounds == LAST_ROUND else ", and no order goes further"
    return Hint(order[0], f"{advice}: Baseball can then reach {base}{limit}.", 1.0)


def _reach(game: Baseball, stack: Stack, budget: Budget) -> tuple[int, int]:
    """The rounds that the whole list can complete, and those that need no never-suggested word."""
    clean = rounds_won(game, stack, game.lexicon.suggestible, budget)
    return (clean if clean == LAST_ROUND else rounds_won(game, stack, game.lexicon, budget)), clean
