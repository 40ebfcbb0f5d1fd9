"""What the network is told about a position. All of it is worked out from the word list in play.

Each input has a name, and one row or several, with a column for each position. trainer/inputs.c has the same
inputs for one position at a time, which is easier to follow, and a test compares the two.

*Loose* cards are those still to be placed: hidden, on top of a pile, or alone at a spot. A *pool* is one
set of loose cards. Positions of one search mostly share a few pools, so costly counts are made once a pool.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy import bitwise_count as count

from fourplay.analysis.four_play.coach.endgame import MOST_LOOSE, endgame_of
from fourplay.analysis.four_play.coach.fragments import DEAD, Numbers, flags_of
from fourplay.analysis.four_play.coach.positions import (
    HEADS,
    HIDDEN_AT_FIRST,
    PIECES,
    SPOTS,
    TAILS,
    Positions,
    awaits_card,
    chains_of,
    joins_of,
    pieces_of,
)
from fourplay.analysis.four_play.coach.tables import FACTS, GROUPS_PER_KIND, WordTables
from fourplay.analysis.search import Budget

FLOAT = np.float32
JOINS_BY_TAIL = np.argsort(TAILS, kind="stable")
VOWELS_IN_A_WORD = 1.45  # On average.

Inputs = Iterator[tuple[str, Numbers]]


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


class Counts:
    """What several inputs are made from, worked out once."""

    def __init__(self, tables: WordTables, positions: Positions, budget: Budget) -> None:
        self.tables, self.positions = tables, positions
        self.fragments = fragments = tables.fragments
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
        self.per_hidden_card = 1 / np.maximum(count(self.hidden), 1).astype(FLOAT)

        # Each (pool, kind): the groups of four loose cards that hold the kind and spell a word.
        self.groups, self.everyday_groups = self._count_groups()
        self.endings = self._count_endings()
        self.in_endgame, self.splits = self._count_splits(budget)  # (position,) and (tally, position)

    def share_of_hidden(self, cards: Numbers) -> Numbers:
        """The chance that the next card to turn up is one of these."""
        return count(cards & self.hidden) * self.per_hidden_card

    def is_dead(self) -> Numbers:
        """True only where the cards surely cannot all become words."""
        makes_word = self.joins >= self.fragments.word
        can_join = best_as_head(makes_word) | best_as_tail(makes_word)
        stuck = (self.lengths > 1) & (self.endings.anywhere == 0) & ~can_join
        dead: Numbers = stuck.any(0) | (self.in_endgame & (self.splits[0] == 0))
        return dead

    def _count_groups(self) -> tuple[Numbers, Numbers]:
        supplied = self.tables.groups.sieve.supplied(self.pools)
        kinds = self.fragments.no_card
        found = np.zeros((2, len(self.pools), kinds + 1), FLOAT)  # The last column is for `no_card`.
        for row, groups in zip(found, (supplied, supplied & self.tables.groups.everyday), strict=True):
            row[:, :kinds] = count(groups).reshape(-1, kinds, GROUPS_PER_KIND // 64).sum(2)
        return found[0], found[1]

    def _count_endings(self) -> Endings:
        words, everyday, pairs = self.tables.any, self.tables.everyday, self.tables.pairs
        # An array of three is finished by one card.
        finishers = words.follow_as_start, words.extend, everyday.extend
        counts = np.array([count(cards.take(self.arrays) & self.loose) for cards in finishers], FLOAT)
        # An array of two is finished by a pair.
        spot, position = np.nonzero(self.lengths == 2)
        supplied = pairs.sieve.supplied(self.pools).take(self.pool_of[position], 0)
        for row, wanted in zip(counts, (pairs.as_start, pairs.anywhere, pairs.everyday), strict=True):
            finishing = wanted.take(self.arrays[spot, position], 0) & supplied
            row[spot, position] = count(finishing).sum(1)
        # A lone card is finished by the rest of a group.
        for row, groups in zip(counts[1:], (self.groups, self.everyday_groups), strict=True):
            row[:] = np.where(self.lengths == 1, groups[self.pool_of, self.lone_cards], row)
        return Endings(*np.where(self.lengths > 0, counts, 0))

    def _count_splits(self, budget: Budget) -> tuple[Numbers, Numbers]:
        splits, loose = np.zeros((2, self.positions.size), FLOAT), count(self.loose)
        counted = loose <= MOST_LOOSE
        if counted.any():
            endgame = endgame_of(self.fragments, budget=budget)
            counted = loose <= endgame.most_loose
            splits[:, counted] = endgame.splits(self.arrays[:, counted], self.loose[counted], budget)
        return counted, splits


def inputs_of(counts: Counts) -> dict[str, Numbers]:
    """Each input by name, as (row, position)."""
    groups = _of_arrays, _of_joins, _of_tops, _of_plays, _of_chains, _of_letters, _of_outs, _of_progress
    size = counts.positions.size
    return {name: rows.reshape(-1, size) for group in groups for name, rows in group(counts)}


def _plenty(amount: Numbers) -> Numbers:
    """0 for none, then ever smaller steps: the first few words or cards matter most."""
    return np.sqrt(np.sqrt(amount.astype(FLOAT, copy=False))) / 2


def _scarcity(ways: Numbers) -> Numbers:
    """1 for a card or array with no way to be finished, falling towards 0 for one with many."""
    scarce: Numbers = 1 / np.sqrt(1 + ways)
    return scarce


def _facts(name: str, tables: WordTables, fragments: Numbers) -> Inputs:
    """What is true of these fragments in any position."""
    for fact, rows in zip(FACTS, tables.facts.take(fragments, 1), strict=True):
        yield f"{name}.{fact}", rows


def _promise(counts: Counts, made: Numbers) -> Numbers:
    """For what a move could make: 1 if any loose card can go beside it, plus 1 for each that follows well."""
    words = counts.tables.any
    can_go_on = words.extend.take(made) & counts.loose != 0
    promise: Numbers = can_go_on + count(words.follow_well.take(made) & counts.loose)
    return promise


def _followed_well(counts: Counts, made: Numbers, by: Numbers) -> Numbers:
    found: Numbers = counts.tables.any.follow_well.take(made) & by != 0
    return found


def _of_arrays(counts: Counts) -> Inputs:
    """A row for each spot."""
    tables, arrays = counts.tables, counts.occupied
    for length in (1, 2, 3):
        yield f"array.has_{length}", counts.lengths == length
    yield from _facts("array", tables, arrays)
    for name, cards in (
        ("follow", tables.any.follow),
        ("follow_as_start", tables.any.follow_as_start),
        ("follow_well", tables.any.follow_well),
        ("precede", tables.any.precede),
        ("everyday_follow_as_start", tables.everyday.follow_as_start),
    ):
        yield f"array.{name}", np.sqrt(counts.share_of_hidden(cards.take(arrays)))
    yield "array.endings_as_start", _plenty(counts.endings.as_start)
    yield "array.endings", _plenty(counts.endings.anywhere)
    yield "array.everyday_endings", _plenty(counts.endings.everyday)
    beside = tables.any.extend.take(arrays) & counts.loose
    yield "array.takes_hard", _plenty(count(beside & tables.hard_cards))


def _of_joins(counts: Counts) -> Inputs:
    """A row for each spot: the best join onto its array, and the best of its array onto another."""
    promise = _promise(counts, counts.joins)
    finishes = counts.joins >= counts.fragments.word
    goes_on = _followed_well(counts, counts.joins, counts.on_top)
    for name, best in (("head", best_as_head), ("tail", best_as_tail)):
        yield f"{name}.promise", _plenty(best(promise))
        yield f"{name}.finishes", best(finishes)
        yield f"{name}.goes_on", best(goes_on)


def _of_tops(counts: Counts) -> Inputs:
    """A row for each pile."""
    fragments, tops = counts.fragments, counts.tops
    yield "top.present", tops != fragments.no_card
    yield from _facts("top", counts.tables, fragments.single(tops))
    yield "top.groups", _plenty(counts.groups[counts.pool_of, tops])
    yield "top.everyday_groups", _plenty(counts.everyday_groups[counts.pool_of, tops])


def _of_plays(counts: Counts) -> Inputs:
    """What each top card does after each array, or before it, summed up for each pile and for each spot."""
    fragments, tops = counts.fragments, counts.tops
    other_cards = fragments.sets.minus(counts.in_reach, tops)  # (pile, position)
    in_front = fragments.before[counts.occupied[:, None], tops]
    for place, made in (("after", counts.plays), ("before", in_front)):  # Each (spot, pile, position).
        promise, goes_on = _promise(counts, made), _followed_well(counts, made, other_cards)
        for name, axis in ((f"top.{place}", 0), (f"array.{place}", 1)):
            yield f"{name}.promise", _plenty(promise.max(axis))
            yield f"{name}.fits", (promise > 0).sum(axis, dtype=np.uint8) * FLOAT(0.4)
            yield f"{name}.finishes", (made >= fragments.word).max(axis)
            yield f"{name}.goes_on", goes_on.max(axis)

    # Two top cards may also start a word together, once a spot is free.
    made = fragments.append(fragments.single(tops)[HEADS], tops[TAILS])  # (pair of piles, position)
    third_cards = fragments.sets.minus(other_cards[HEADS], tops[TAILS])
    yield "top.leads.promise", _plenty(best_as_head(_promise(counts, made)))
    yield "top.leads.goes_on", best_as_head(_followed_well(counts, made, third_cards))


def _burdens(counts: Counts) -> Numbers:
    """(piece, position): how welcome it would be to get it into a word. A vowel is better kept."""
    tables, pieces = counts.tables, pieces_of(counts.fragments, counts.positions)
    ways = np.concatenate([counts.endings.anywhere, counts.groups[counts.pool_of, counts.tops]])
    burdens: Numbers = tables.hardness.take(pieces) + 2 * _scarcity(ways)
    burdens -= tables.vowels.take(pieces) / 2
    burdens[:SPOTS] += 0.4  # An array also holds up a spot.
    return burdens


def _of_chains(counts: Counts) -> Inputs:
    """The best chains of two cards, of three and of four: for each piece, and by the arrays that they use.

    A chain's *prospect* is 1 for a word, and otherwise grows with the hidden cards that follow it well. Its
    *gain* is its prospect times the burden that it lifts.
    """
    size, burdens, tables = counts.positions.size, _burdens(counts), counts.tables
    word_sets = {"chain": tables.any, "everyday_chain": tables.everyday}
    # (word set, length x piece x position), and then the same with the number of arrays for the piece.
    gain_by_piece = np.zeros((len(word_sets), 3 * PIECES * size), FLOAT)
    gain_by_arrays, prospect_by_arrays = np.zeros((2, len(word_sets), 3 * 3 * size), FLOAT)

    for chains in chains_of(counts.fragments, counts.positions):
        # Most chains have no prospect, and need not be looked at again.
        is_word = chains.made >= counts.fragments.word
        has_prospect = is_word | _followed_well(counts, chains.made, counts.hidden.take(chains.position))
        position, made, pieces = chains.pick(np.flatnonzero(has_prospect))
        length = counts.fragments.length.take(made).astype(int)
        piece_cells = pieces * size + position  # (place in the chain, chain)
        lifted = np.maximum(1 + burdens.take(piece_cells).sum(0), 0.2) / 2
        piece_cells += (length - 2) * (PIECES * size)
        arrays_used = np.minimum((pieces < SPOTS).sum(0), 2)
        arrays_cell = ((length - 2) * 3 + arrays_used) * size + position
        hidden, per_hidden_card = counts.hidden.take(position), counts.per_hidden_card.take(position)
        for row, words in enumerate(word_sets.values()):
            prospect = np.sqrt(count(words.follow_well.take(made) & hidden) * per_hidden_card)
            prospect = np.where(length == 4, words.ease.take(made), prospect)
            gain = prospect * lifted
            np.maximum.at(prospect_by_arrays[row], arrays_cell, prospect)
            np.maximum.at(gain_by_arrays[row], arrays_cell, gain)
            for cell in piece_cells:
                np.maximum.at(gain_by_piece[row], cell, gain)

    for row, name in enumerate(word_sets):
        yield f"{name}.gain_by_piece", gain_by_piece[row]
        yield f"{name}.gain_by_arrays", gain_by_arrays[row]
        yield f"{name}.prospect_by_arrays", prospect_by_arrays[row]


def _of_letters(counts: Counts) -> Inputs:
    """A row for each English letter, then the scarcest loose card and the average one."""
    tables, kind_of_bit = counts.tables, counts.fragments.sets.kind_of_bit
    loose = flags_of(counts.pools).T.astype(FLOAT)  # (card, pool), as is each `scarcity`.
    scarcity = loose * _scarcity(counts.groups.T[kind_of_bit])
    everyday_scarcity = loose * _scarcity(counts.everyday_groups.T[kind_of_bit])
    cards = np.maximum(loose.sum(0), 1)
    by_pool = {
        "letter.loose": tables.letter_cards @ loose / 2,
        "letter.scarcity": tables.letter_cards @ scarcity,
        "letter.chilies": tables.letter_chilies @ loose,
        "loose.worst_scarcity": scarcity.max(0),
        "loose.mean_scarcity": scarcity.sum(0) / cards,
        "loose.worst_everyday_scarcity": everyday_scarcity.max(0),
        "loose.mean_everyday_scarcity": everyday_scarcity.sum(0) / cards,
        "loose.without_everyday_group": _plenty((everyday_scarcity == 1).sum(0)),
    }
    for name, rows in by_pool.items():
        yield name, rows.take(counts.pool_of, -1)
    yield "letter.on_top", tables.letter_cards @ flags_of(counts.on_top).T.astype(FLOAT)


def _of_outs(counts: Counts) -> Inputs:
    """How the cards to come suit the field as a whole."""
    tables, words = counts.tables, counts.tables.any

    def for_any_array(cards: Numbers, shortest: int) -> Numbers:
        arrays = np.where(counts.lengths >= shortest, counts.arrays, DEAD)
        union: Numbers = np.bitwise_or.reduce(cards.take(arrays))
        return union

    follow = for_any_array(words.follow, 1)
    yield "next.follows", counts.share_of_hidden(follow)
    yield "next.follows_well", counts.share_of_hidden(for_any_array(words.follow_well, 1))
    yield "next.finishes", counts.share_of_hidden(for_any_array(words.follow, 3))
    yield "next.finishes_everyday", counts.share_of_hidden(for_any_array(tables.everyday.follow, 3))
    yield "next.is_hard", 2 * counts.share_of_hidden(tables.hard_cards)
    yield "next.is_hard_and_follows_none", 2 * counts.share_of_hidden(tables.hard_cards & ~follow)
    yield "next.is_vowel", 2 * counts.share_of_hidden(tables.vowel_cards)
    in_no_group = tables.sets.every(counts.groups[:, :-1] == 0).take(counts.pool_of)
    yield "loose.stranded", _plenty(count(counts.loose & in_no_group & ~for_any_array(words.extend, 2)))


def _of_progress(counts: Counts) -> Inputs:
    tables, hidden = counts.tables, count(counts.hidden).astype(FLOAT)
    longer = np.where(counts.lengths > 1, counts.arrays, DEAD)  # The arrays whose cards are not loose.
    words_left = (count(counts.loose) + counts.fragments.length.take(longer).sum(0, dtype=FLOAT)) / 4
    vowels = count(counts.loose & tables.vowel_cards) + tables.vowels.take(longer).sum(0)
    spare_vowels = vowels - VOWELS_IN_A_WORD * words_left
    splits, mostly_everyday_splits = counts.splits
    yield "awaits_card", awaits_card(counts.fragments, counts.positions)
    yield "hidden", hidden / HIDDEN_AT_FIRST
    yield "few_hidden", _scarcity(hidden)
    yield "few_words_left", 1 / (1 + words_left)
    yield "spare_vowels", spare_vowels / 3
    yield "spare_vowels_a_word", spare_vowels / (1 + words_left)
    yield "field_is_full", counts.lengths[0] > 0
    yield "in_endgame", counts.in_endgame
    yield "splits", np.log1p(splits) / 3
    yield "few_splits", counts.in_endgame / (1 + splits)
    yield "everyday_splits", np.log1p(mostly_everyday_splits * 100) / 6
    yield "splits_need_rare_words", np.log((splits + 1e-9) / (mostly_everyday_splits + 1e-9)) / 4
