"""Practice stacks: 13 words of a list, however short, that reach Home with no word from outside it.

The top word's letters each start a word of round 1, so a stack needs a word whose letters all start words of
the list. That is also enough. Lay four such words on each base and they can simply be made again, which
leaves the same four letters every round, and at last the top word itself.
"""

import random
from collections import Counter
from collections.abc import Sequence

from fourplay.analysis.baseball.route import reaches_home
from fourplay.analysis.practice import Practice, practice_words
from fourplay.analysis.search import Budget
from fourplay.errors import BadInput
from fourplay.games.baseball import LAST_ROUND, Baseball
from fourplay.text import capitals, series

ORDERS_TRIED = 200


def practice_deal(game: Baseball, number: int) -> Practice:
    """Raises BadInput."""
    stack = _stack(game, number)
    note = f"Practice deal {number}. Home can be reached with words of your list alone."
    if len(set(stack)) < len(stack):
        note += " Some of them come up more than once."
    return Practice(game, stack, note)


def _stack(game: Baseball, number: int) -> tuple[str, ...]:
    """The number's practice words in an order that wins, or else a stack with as many of them as fit.

    Raises BadInput if no stack of the list's words can reach Home.
    """
    due, lexicon = practice_words(game.lexicon, number), game.lexicon.suggestible
    # Of the generator's methods, only random() is promised to be the same in every Python.
    dice = random.Random(number)
    initials = {word[0] for word in lexicon}
    for _ in range(ORDERS_TRIED):
        stack = tuple(sorted(due, key=lambda _: dice.random()))
        if initials.issuperset(stack[0]) and reaches_home(game, stack, lexicon, Budget()):
            return stack
    words = sorted(lexicon, key=lambda word: (word not in due, dice.random()))
    tops = [word for word in words if initials.issuperset(word)][:ORDERS_TRIED]
    if not tops:
        raise BadInput(_why_none(game, words, initials))
    starting = {initial: [word for word in words if word[0] == initial] for initial in initials}
    stacks = [_repeating(top, starting, dice) for top in tops]
    return max(stacks, key=lambda stack: (len(set(stack)), len(set(stack) & set(due))))


def _repeating(top: str, starting: dict[str, list[str]], dice: random.Random) -> tuple[str, ...]:
    """A stack whose every base has a word for each letter of the top word, with as few repeats as can be."""
    stack, uses = [top], Counter([top])
    for _ in range(LAST_ROUND - 1):
        for letter in sorted(top, key=lambda _: dice.random()):
            word = min(starting[letter], key=uses.__getitem__)
            stack.append(word)
            uses[word] += 1
    return tuple(stack)


def _why_none(game: Baseball, words: Sequence[str], initials: set[str]) -> str:
    nearest = min(sorted(words), key=lambda word: len(set(word) - initials))
    missing = series(f"one that starts with {capitals(letter)}" for letter in sorted(set(nearest) - initials))
    return (
        f"Baseball cannot be won with only the words of {game.lexicon.name}: it needs a word whose "
        f"four letters all start words of the list. {capitals(nearest)} would do if you added {missing}."
    )
