"""The counts that the network's inputs are made from, for many positions at once.

*Loose* cards are those still to be placed: hidden, on top of a pile, or alone at a spot. A *pool* is one
set of loose cards. Positions of one search mostly share a few pools, so costly counts are made once a pool.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers, bits_in_rows
from fourplay.analysis.four_play.coach.endgame import MOST_LOOSE
from fourplay.analysis.four_play.coach.fragments import DEAD
from fourplay.analysis.four_play.coach.positions import TAILS, Positions, joins_of
from fourplay.analysis.four_play.coach.vocabulary import GROUPS_PER_KIND, Vocabulary
from fourplay.analysis.search import Budget

FLOAT = np.float32
JOINS_BY_TAIL = np.argsort(TAILS, kind="stable")


class Endings(NamedTuple):
    """How many ways the loose cards can finish each array. Each is (spot, position)."""

    as_start: Numbers  # For a lone card, the cards that can follow it.
    anywhere: Numbers
    everyday: Numbers


def best_as_head(joins: Numbers) -> Numbers:
    """From (join, position) to (spot, position): the best of the three joins onto each spot."""
    best: Numbers = joins.reshape(4, 3, -1).max(1)
    return best


def best_as_tail(joins: Numbers) -> Numbers:
    """The same for the three joins that move each spot's array."""
    return best_as_head(joins[JOINS_BY_TAIL])


class Census:
    def __init__(self, vocabulary: Vocabulary, positions: Positions, budget: Budget) -> None:
        self.vocabulary, self.positions = vocabulary, positions
        self.fragments = fragments = vocabulary.fragments
        self.arrays, self.tops, self.hidden = positions
        self.lengths = fragments.length.take(self.arrays)  # (spot, position)
        self.lone_cards = fragments.lone_card.take(self.arrays)  # (spot, position)
        # The arrays with DEAD at a free spot, so that no card counts as carrying it on.
        self.occupied = np.where(self.lengths > 0, self.arrays, DEAD)  # (spot, position)
        self.plays = fragments.append(self.occupied[:, None], self.tops)  # (spot, pile, position)
        self.joins = joins_of(fragments, self.arrays)  # (join, position)

        # Sets of cards, each (position,).
        self.on_top = fragments.sets.of(self.tops, positions.size)
        self.in_reach = reduce(fragments.sets.plus, self.lone_cards, self.on_top)
        self.loose = reduce(fragments.sets.plus, [*self.tops, *self.lone_cards], self.hidden)
        self.pools, self.pool_of = np.unique(self.loose, return_inverse=True)
        self.per_hidden_card = 1 / np.maximum(np.bitwise_count(self.hidden), 1).astype(FLOAT)

        # Each (pool, kind): the groups of four loose cards that hold the kind and spell a word.
        self.groups, self.everyday_groups = self._count_groups()
        self.endings = self._count_endings()
        self.in_endgame, self.splits = self._count_splits(budget)  # (position,) and (tally, position)

    def share_of_hidden(self, cards: Numbers) -> Numbers:
        """The chance that the next card to turn up is one of these."""
        shares: Numbers = np.bitwise_count(cards & self.hidden) * self.per_hidden_card
        return shares

    def with_kind(self, by_pool: Numbers, kinds: Numbers) -> Numbers:
        """Look up a (pool, kind) count for a card of each position."""
        counts: Numbers = by_pool.take(self.pool_of * by_pool.shape[1] + kinds)
        return counts

    def is_dead(self) -> Numbers:
        """True only where the cards surely cannot all become words."""
        makes_word = self.joins >= self.fragments.word
        can_join = best_as_head(makes_word) | best_as_tail(makes_word)
        stuck = (self.lengths > 1) & (self.endings.anywhere == 0) & ~can_join
        dead: Numbers = stuck.any(0) | (self.in_endgame & (self.splits[0] == 0))
        return dead

    def _count_groups(self) -> tuple[Numbers, Numbers]:
        supplied = self.vocabulary.groups.sieve.supplied(self.pools)
        kinds = self.fragments.no_card
        counts = np.zeros((2, len(self.pools), kinds + 1), FLOAT)  # The last column is for `no_card`.
        for count, groups in zip(counts, (supplied, supplied & self.vocabulary.groups.everyday), strict=True):
            count[:, :kinds] = bits_in_rows(groups, GROUPS_PER_KIND // 64).reshape(-1, kinds)
        return counts[0], counts[1]

    def _count_endings(self) -> Endings:
        words, everyday, pairs = self.vocabulary.any, self.vocabulary.everyday, self.vocabulary.pairs
        # An array of three is finished by one card.
        finishers = words.follow_as_start, words.extend, everyday.extend
        counts = np.array(
            [np.bitwise_count(cards.take(self.arrays) & self.loose) for cards in finishers], FLOAT
        )
        # An array of two is finished by a pair.
        spot, position = np.nonzero(self.lengths == 2)
        supplied = pairs.sieve.supplied(self.pools).take(self.pool_of[position], 0)
        for count, wanted in zip(counts, (pairs.as_start, pairs.anywhere, pairs.everyday), strict=True):
            finishing = wanted.take(self.arrays[spot, position], 0) & supplied
            count[spot, position] = bits_in_rows(finishing, wanted.shape[1])
        # A lone card is finished by the rest of a group.
        for count, groups in zip(counts[1:], (self.groups, self.everyday_groups), strict=True):
            count[:] = np.where(self.lengths == 1, self.with_kind(groups, self.lone_cards), count)
        return Endings(*np.where(self.lengths > 0, counts, 0))

    def _count_splits(self, budget: Budget) -> tuple[Numbers, Numbers]:
        splits, loose = np.zeros((2, self.positions.size), FLOAT), np.bitwise_count(self.loose)
        counted = loose <= MOST_LOOSE
        if counted.any():
            endgame = self.vocabulary.endgame(budget)
            counted = loose <= endgame.most_loose
            splits[:, counted] = endgame.splits(self.arrays[:, counted], self.loose[counted], budget)
        return counted, splits
