"""How many ways the last cards can be split into words, counted exactly for many positions at once.

Many games are lost to a remainder that spells nothing, and no network can learn every such remainder.

A *filling* is a set of loose cards that finishes a word: one card for an array of three, two for an array of
two, or all four of a new word. The count takes one array, tries each of its fillings, and counts the rest.
With the arrays gone, it does the same with the words of the hardest loose card.
"""

from functools import reduce
from math import comb
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import (
    BASE,
    DECK_SIZE,
    EMPTY,
    FIRST_SINGLE,
    NEVER,
    SPANS,
    Fragments,
    Numbers,
    key_of,
)
from fourplay.analysis.search import Budget
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.list_cache import kept

# A split counts for the product of its words' weights. There are two *tallies*, which differ for a rare word.
RARE = np.array([1, 0.1])
NEEDS_A_SPOT = 0.5  # The weight of a word that must be started ahead of its array, on a free spot.
# The more easily cards make words, the longer counting takes and the less it tells. Each row has the most
# loose cards that are counted, if four random cards make a word less often than this and in fewer ways.
REACH = ((20, 0.17, 7_000), (17, 0.42, 7_000), (14, 1, 12_000), (10, 1, np.inf))
MOST_LOOSE = REACH[0][0]
POSITIONS_AT_ONCE = 256  # One position can branch into many thousands.
FILLINGS_AT_ONCE = 1 << 20  # Tried between two looks at the budget.


class Fillings(NamedTuple):
    """Sorted by `owner`: the array that each finishes, or for a whole word, its hardest card alone."""

    owner: Numbers  # (filling,)
    cards: Numbers  # (4, filling), padded.
    needs: Numbers  # (filling,) The same cards as a set.
    weights: Numbers  # (tally, filling)

    def pick(self, which: Numbers) -> "Fillings":
        return Fillings(*(column.take(which, -1) for column in self))


class Endgame:
    def __init__(self, fragments: Fragments, budget: Budget) -> None:
        self._fragments, self.fillings = fragments, _fillings(fragments, budget)
        words = self.fillings.needs[fragments.length[self.fillings.owner] == 1]
        often = _chance_of_one(words, fragments)
        self.most_loose = next(
            cards for cards, rarer, fewer in REACH if often <= rarer and len(words) < fewer
        )

    def splits(self, arrays: Numbers, loose: Numbers, budget: Budget) -> Numbers:
        """(tally, position), which is 0 only if there is no split. Lone cards must be among the loose."""
        # The positions of one search have the same few cards left, which rules out most fillings at a stroke.
        gone = ~np.bitwise_or.reduce(loose)
        fillings = self.fillings.pick(np.flatnonzero(self.fillings.needs & gone == 0))
        longer = np.where(self._fragments.length[arrays] > 1, arrays, EMPTY)
        return _Count(self._fragments, fillings, budget).of(longer, loose)


endgame_of = kept(Endgame)  # It is no part of the tables, as most of a game's hints do without it.


class _Count:
    """Arrays are (spot, position), loose cards are (position,), and every count is (tally, position)."""

    def __init__(self, fragments: Fragments, fillings: Fillings, budget: Budget) -> None:
        self._fragments, self._fillings, self._budget = fragments, fillings, budget
        self._counts = np.bincount(fillings.owner, minlength=fragments.count)  # (fragment,) How many it owns,
        self._firsts = np.cumsum(self._counts) - self._counts  # and where they begin.

        # The last four cards, or none, need only be looked up. NEVER keeps a failed search within bounds.
        words = fillings.pick(np.flatnonzero(fragments.length[fillings.owner] == 1))
        words = words.pick(np.argsort(words.needs))
        self._last_sets = np.concatenate([[np.uint64(0)], words.needs, [NEVER]])
        self._last_weights = np.hstack([np.ones((len(RARE), 1)), words.weights, np.ones((len(RARE), 1))])

    def of(self, arrays: Numbers, loose: Numbers) -> Numbers:
        # Turning up a card changes neither the loose cards nor the arrays, so most positions are repeats.
        order = np.lexsort([*arrays, loose])
        arrays, loose = arrays[:, order], loose[order]
        is_new = np.ones(len(order), bool)
        is_new[1:] = (loose[1:] != loose[:-1]) | (arrays[:, 1:] != arrays[:, :-1]).any(0)
        arrays, loose = arrays[:, is_new], loose[is_new]

        counts, found = np.zeros((len(RARE), len(loose))), np.zeros((len(RARE), len(order)))
        for first in range(0, len(loose), POSITIONS_AT_ONCE):
            some = slice(first, first + POSITIONS_AT_ONCE)
            counts[:, some] = self._with_arrays(arrays[:, some], loose[some])
        found[:, order] = counts[:, is_new.cumsum() - 1]
        return found

    def _with_arrays(self, arrays: Numbers, loose: Numbers) -> Numbers:
        if (arrays == EMPTY).all():
            return self._without_arrays(loose)
        fragments, last, rest = self._fragments, arrays[-1], arrays[:-1]
        # Each branch: the positions that it comes from, its weights, and the arrays and loose cards left.
        source, weights, left = self._fill(last, loose, 2)
        branches = [(source, weights, rest[:, source], left)]
        for spot, other in enumerate(rest):  # Two arrays of two may also finish each other.
            both = np.flatnonzero((fragments.length.take(last) == 2) & (fragments.length.take(other) == 2))
            made = fragments.join(np.array([last[both], other[both]]), np.array([other[both], last[both]]))
            finishes = (made >= fragments.word).any(0)
            weights = np.where((made[:, finishes] == fragments.word).any(0), 1, RARE[:, None])
            source = both[finishes]
            others = rest[:, source]
            others[spot] = EMPTY
            branches.append((source, weights, others, loose[source]))
        source, weights, others, left = (np.concatenate(part, -1) for part in zip(*branches, strict=True))
        return _totals(source, weights * self._with_arrays(others, left), len(loose))

    def _without_arrays(self, loose: Numbers) -> Numbers:
        pools, pool_of = np.unique(loose, return_inverse=True)
        at = np.searchsorted(self._last_sets, pools)
        counts: Numbers = self._last_weights.take(at, 1) * (self._last_sets.take(at) == pools)
        larger = np.flatnonzero(np.bitwise_count(pools) > WORD_LENGTH)
        if len(larger):
            pools = pools[larger]
            lowest_bit = np.bitwise_count(~pools & (pools - np.uint64(1)))
            hardest = self._fragments.sets.kind_of_bit[lowest_bit] + FIRST_SINGLE
            source, weights, left = self._fill(hardest, pools, WORD_LENGTH)
            counts[:, larger] = _totals(source, weights * self._without_arrays(left), len(pools))
        return counts.take(pool_of, 1)

    def _fill(self, owners: Numbers, loose: Numbers, most_cards: int) -> tuple[Numbers, Numbers, Numbers]:
        """Each filling that the loose cards can supply: its position, its weights, and the cards left."""
        step = max(1, FILLINGS_AT_ONCE // int(self._counts.max()))
        sources, fillings = [np.zeros(0, int)], [np.zeros(0, int)]
        for first in range(0, len(owners), step):
            self._budget.check()
            source, filling = self._supplied(owners[first : first + step], loose[first : first + step])
            sources.append(first + source)
            fillings.append(filling)
        source, filling = np.concatenate(sources), np.concatenate(fillings)
        cards = self._fillings.cards[:most_cards].take(filling, 1)
        left = reduce(self._fragments.sets.minus, cards, loose.take(source))
        return source, self._fillings.weights.take(filling, 1), left

    def _supplied(self, owners: Numbers, loose: Numbers) -> tuple[Numbers, Numbers]:
        # The fillings of every owner are laid end to end, each beside the position that it is tried for.
        counts = self._counts.take(owners)
        begins = np.cumsum(counts) - counts
        source = np.repeat(np.arange(len(owners)), counts)
        fillings = np.arange(len(source)) + (self._firsts.take(owners) - begins).take(source)
        supplied = np.flatnonzero(self._fillings.needs.take(fillings) & (~loose).take(source) == 0)
        return source.take(supplied), fillings.take(supplied)


def _chance_of_one(needs: Numbers, fragments: Fragments) -> float:
    """That four cards drawn at random are one of these sets."""
    wanted = np.bitwise_count(needs[:, None] & fragments.sets.owned[: fragments.no_card])  # (set, kind)
    ways_to_draw = np.array(
        [[comb(copies, n) for n in range(WORD_LENGTH + 1)] for copies in fragments.copies]
    )
    ways = ways_to_draw[np.arange(fragments.no_card), wanted].prod(1)
    return int(ways.sum()) / comb(DECK_SIZE, WORD_LENGTH)


def _totals(index: Numbers, weights: Numbers, size: int) -> Numbers:
    return np.array([np.bincount(index, tally, size) for tally in weights], float)


def _fillings(fragments: Fragments, budget: Budget) -> Fillings:
    by_spelling = np.where(fragments.is_rare, RARE[:, None], 1)
    no_cards = np.full((WORD_LENGTH, 1), fragments.padding)
    nothing = Fillings(np.array([EMPTY]), no_cards, np.zeros(1, np.uint64), np.ones((len(RARE), 1)))
    parts = [nothing, _merged(fragments.words.min(0) + FIRST_SINGLE, fragments.words, by_spelling, fragments)]
    for length in (2, 3):
        budget.check()
        spans = [(start, end) for start, end in SPANS if end - start == length]
        owner = np.concatenate([fragments.at(start, end) for start, end in spans])
        cards = np.hstack([np.delete(fragments.words, np.s_[start:end], axis=0) for start, end in spans])
        weights = np.hstack([by_spelling * (NEEDS_A_SPOT if start else 1) for start, _ in spans])
        budget.check()
        parts.append(_merged(owner, cards, weights, fragments))
    return Fillings(*(np.concatenate(columns, -1) for columns in zip(*parts, strict=True)))


def _merged(owner: Numbers, cards: Numbers, weights: Numbers, fragments: Fragments) -> Fillings:
    """Spellings that finish the same owner with the same cards, in any order, are one filling."""
    keys = owner * BASE ** len(cards) + key_of(np.sort(cards, axis=0))
    _, example, filling_of = np.unique(keys, return_index=True, return_inverse=True)
    padding = [(0, WORD_LENGTH - len(cards)), (0, 0)]
    cards = np.pad(cards[:, example], padding, constant_values=fragments.padding)
    needs = fragments.sets.of(cards, len(example))
    return Fillings(owner[example], cards, needs, _totals(filling_of, weights, len(example)))
