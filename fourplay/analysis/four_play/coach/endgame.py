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

from fourplay.analysis.four_play.coach.card_sets import DECK_SIZE, NEVER, Numbers
from fourplay.analysis.four_play.coach.fragments import (
    BASE,
    EMPTY,
    FIRST_SINGLE,
    SPANS,
    Fragments,
    key_of,
)
from fourplay.analysis.search import Budget
from fourplay.words.lexicon import WORD_LENGTH

# A split counts for the product of its words' weights. There are two *tallies*, which differ for a rare word.
RARE = np.array([1, 0.1])
NEEDS_A_SPOT = 0.5  # The weight of a word that must be started ahead of its array, on a free spot.
# The more easily cards make words, the longer counting takes and the less it tells. Each row has the most
# loose cards that are counted, if four random cards make a word less often than this and in fewer ways.
REACH = ((20, 0.17, 7_000), (17, 0.42, 7_000), (14, 1, 12_000), (10, 1, np.inf))
MOST_LOOSE = REACH[0][0]
POSITIONS_AT_ONCE = 64  # One position can branch into many thousands.
FILLINGS_AT_ONCE = 1 << 20  # Tried between two looks at the budget.


class Fillings(NamedTuple):
    """Sorted by `owner`: the array that each finishes, or for a whole word, its hardest card alone."""

    owner: Numbers  # (filling,)
    cards: Numbers  # (4, filling), padded.
    weights: Numbers  # (tally, filling)


class Endgame:
    def __init__(self, fragments: Fragments, budget: Budget) -> None:
        self._fragments = fragments
        owner, self._cards, self._weights = _fillings(fragments, budget)
        self._needs = fragments.sets.of(self._cards, len(owner))  # (filling,)
        self._counts = np.bincount(owner, minlength=fragments.count)  # (fragment,) How many it owns,
        self._firsts = np.cumsum(self._counts) - self._counts  # and where they begin.

        # The last four cards, or none, need only be looked up. NEVER keeps a failed search within bounds.
        whole = np.flatnonzero(fragments.length[owner] == 1)
        whole = whole[np.argsort(self._needs[whole])]
        self._last_sets = np.concatenate([[np.uint64(0)], self._needs[whole], [NEVER]])
        self._last_weights = np.pad(self._weights[:, whole], [(0, 0), (1, 1)], constant_values=1)
        often = _chance_of_one(self._needs[whole], fragments)
        self.most_loose = next(
            cards for cards, rarer, fewer in REACH if often <= rarer and len(whole) < fewer
        )

    def splits(self, arrays: Numbers, loose: Numbers, budget: Budget) -> Numbers:
        """(tally, position), which is 0 only if there is no split. Lone cards must be among the loose."""
        longer = np.where(self._fragments.length[arrays] > 1, arrays, EMPTY)
        # Turning up a card changes neither the loose cards nor the arrays, so most positions are repeats.
        order = np.lexsort([*longer, loose])
        longer, loose = longer[:, order], loose[order]
        is_new = np.ones(len(order), bool)
        is_new[1:] = (loose[1:] != loose[:-1]) | (longer[:, 1:] != longer[:, :-1]).any(0)
        longer, loose = longer[:, is_new], loose[is_new]

        counts, found = np.zeros((len(RARE), len(loose))), np.zeros((len(RARE), len(order)))
        for first in range(0, len(loose), POSITIONS_AT_ONCE):
            some = slice(first, first + POSITIONS_AT_ONCE)
            counts[:, some] = self._with_arrays(longer[:, some], loose[some], budget)
        found[:, order] = counts[:, is_new.cumsum() - 1]
        return found

    def _with_arrays(self, arrays: Numbers, loose: Numbers, budget: Budget) -> Numbers:
        if (arrays == EMPTY).all():
            return self._without_arrays(loose, budget)
        fragments, last, rest = self._fragments, arrays[-1], arrays[:-1]
        # Each branch: the positions that it comes from, its weights, and the arrays and loose cards left.
        source, weights, left = self._fill(last, loose, 2, budget)
        branches = [(source, weights, rest[:, source], left)]
        for spot, other in enumerate(rest):  # Two arrays of two may also finish each other.
            made = np.array([fragments.join(last, other), fragments.join(other, last)])
            source = np.flatnonzero((made >= fragments.word).any(0))
            weights = np.where((made[:, source] == fragments.word).any(0), 1, RARE[:, None])
            others = rest[:, source]
            others[spot] = EMPTY
            branches.append((source, weights, others, loose[source]))
        source, weights, others, left = (np.concatenate(part, -1) for part in zip(*branches, strict=True))
        return _totals(source, weights * self._with_arrays(others, left, budget), len(loose))

    def _without_arrays(self, loose: Numbers, budget: Budget) -> Numbers:
        at = np.searchsorted(self._last_sets, loose)
        found: Numbers = self._last_weights.take(at, 1) * (self._last_sets[at] == loose)
        larger = np.bitwise_count(loose) > WORD_LENGTH
        if larger.any():
            pools, pool_of = np.unique(loose[larger], return_inverse=True)
            lowest_bit = np.bitwise_count(~pools & (pools - np.uint64(1)))
            hardest = self._fragments.sets.kind_of_bit[lowest_bit] + FIRST_SINGLE
            source, weights, left = self._fill(hardest, pools, WORD_LENGTH, budget)
            by_pool = _totals(source, weights * self._without_arrays(left, budget), len(pools))
            found[:, larger] = by_pool.take(pool_of, 1)
        return found

    def _fill(
        self, owners: Numbers, loose: Numbers, most_cards: int, budget: Budget
    ) -> tuple[Numbers, Numbers, Numbers]:
        """Each filling that the loose cards can supply: its position, its weights, and the cards left."""
        step = max(1, FILLINGS_AT_ONCE // int(self._counts.max()))
        sources, fillings = [np.zeros(0, int)], [np.zeros(0, int)]
        for first in range(0, len(owners), step):
            budget.spend(0)
            source, filling = self._supplied(owners[first : first + step], loose[first : first + step])
            sources.append(first + source)
            fillings.append(filling)
        source, filling = np.concatenate(sources), np.concatenate(fillings)
        left = reduce(self._fragments.sets.minus, self._cards[:most_cards].take(filling, 1), loose[source])
        return source, self._weights.take(filling, 1), left

    def _supplied(self, owners: Numbers, loose: Numbers) -> tuple[Numbers, Numbers]:
        # The fillings of every owner are laid end to end, each beside the cards that its position lacks.
        counts = self._counts[owners]
        ends = np.cumsum(counts)
        fillings = np.arange(ends[-1]) + np.repeat(self._firsts[owners] - (ends - counts), counts)
        lacking = np.repeat(~loose, counts)
        supplied = np.flatnonzero(self._needs.take(fillings) & lacking == 0)
        return np.searchsorted(ends, supplied, side="right"), fillings[supplied]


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
    nothing = Fillings(np.array([EMPTY]), np.full((WORD_LENGTH, 1), fragments.padding), np.ones((2, 1)))
    parts = [nothing, _merged(fragments.words.min(0) + FIRST_SINGLE, fragments.words, by_spelling, fragments)]
    for length in (2, 3):
        budget.spend(0)
        spans = [(start, end) for start, end in SPANS if end - start == length]
        owner = np.concatenate([fragments.at(start, end) for start, end in spans])
        cards = np.hstack([np.delete(fragments.words, np.s_[start:end], axis=0) for start, end in spans])
        weights = np.hstack([by_spelling * (NEEDS_A_SPOT if start else 1) for start, _ in spans])
        budget.spend(0)
        parts.append(_merged(owner, cards, weights, fragments))
    return Fillings(*(np.concatenate(columns, -1) for columns in zip(*parts, strict=True)))


def _merged(owner: Numbers, cards: Numbers, weights: Numbers, fragments: Fragments) -> Fillings:
    """Spellings that finish the same owner with the same cards, in any order, are one filling."""
    keys = owner * BASE ** len(cards) + key_of(np.sort(cards, axis=0))
    _, example, filling_of = np.unique(keys, return_index=True, return_inverse=True)
    padding = [(0, WORD_LENGTH - len(cards)), (0, 0)]
    cards = np.pad(cards[:, example], padding, constant_values=fragments.padding)
    return Fillings(owner[example], cards, _totals(filling_of, weights, len(example)))
