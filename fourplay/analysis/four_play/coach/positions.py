"""Four Play as the coach sees it, many positions at a time.

To a player who does not peek, the piles are just four face-up cards and the shuffled rest: an empty pile is
always worth a shift, so heights do not matter. Nor is there reason to leave a word on the field. That leaves
two kinds of move, the play and the join.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.fragments import DEAD, EMPTY, Fragments

# The head and the tail of each possible join.
HEADS, TAILS = np.array([(head, tail) for head in range(4) for tail in range(4) if head != tail]).T
PLAYS = 16  # Moves are numbered: 4 * spot + pile for a play, then the joins.
TARGETS = np.concatenate([np.arange(PLAYS) // 4, HEADS])  # (move,) The spot that it builds on.


class Positions(NamedTuple):
    arrays: Numbers  # (4, position) Fragments, sorted, so that free spots come first.
    tops: Numbers  # (4, position) Kinds, sorted, so that `no_card` comes last.
    hidden: Numbers  # (position,) The set of face-down cards.

    @property
    def size(self) -> int:
        return len(self.hidden)

    def pick(self, which: Numbers | slice) -> "Positions":
        return Positions(self.arrays[:, which], self.tops[:, which], self.hidden[which])


class Moves(NamedTuple):
    """The moves of some positions that leave every array part of a word. Each field is (move,)."""

    position: Numbers  # Which it is a move of, in rising order.
    number: Numbers
    made: Numbers  # The fragment or word.
    after: Positions  # Before the next card turns up.


class Draws(NamedTuple):
    """Every way that the next card can fall. Each field is (draw,)."""

    position: Numbers
    chance: Numbers
    after: Positions


def joined(parts: Sequence[Positions]) -> Positions:
    return Positions(*(np.concatenate(columns, axis=-1) for columns in zip(*parts, strict=True)))


def in_order(rows: Numbers) -> Numbers:
    """Sort four rows in place. Five swaps are far quicker than `sort` along so short an axis."""
    for a, b in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        rows[a], rows[b] = np.minimum(rows[a], rows[b]), np.maximum(rows[a], rows[b])
    return rows


def is_won(fragments: Fragments, positions: Positions) -> Numbers:
    arrays, tops, hidden = positions
    won: Numbers = (arrays[-1] == EMPTY) & (tops[0] == fragments.no_card) & (hidden == 0)
    return won


def awaits_card(fragments: Fragments, positions: Positions) -> Numbers:
    waiting: Numbers = (positions.tops[-1] == fragments.no_card) & (positions.hidden != 0)
    return waiting


def joins_of(fragments: Fragments, arrays: Numbers) -> Numbers:
    """(join, position): what each join makes."""
    return np.where(arrays[HEADS] == EMPTY, DEAD, fragments.join(arrays[HEADS], arrays[TAILS]))


def moves_of(fragments: Fragments, positions: Positions) -> Moves:
    arrays, tops, hidden = positions
    plays = fragments.append(arrays[:, None], tops[None])  # (spot, pile, position)
    # Of two equal arrays or cards only the first is tried, as both give the same position.
    plays[1:] = np.where((arrays[1:] == arrays[:-1])[:, None], DEAD, plays[1:])
    plays[:, 1:] = np.where(tops[1:] == tops[:-1], DEAD, plays[:, 1:])
    results = np.concatenate([plays.reshape(PLAYS, -1), joins_of(fragments, arrays)])
    position, number = np.nonzero(results.T != DEAD)
    made = results[number, position]

    arrays, tops = arrays.take(position, 1), tops.take(position, 1)
    play, join = np.flatnonzero(number < PLAYS), np.flatnonzero(number >= PLAYS)
    arrays[TARGETS[number], np.arange(len(number))] = np.where(made >= fragments.word, EMPTY, made)
    arrays[TAILS[number[join] - PLAYS], join] = EMPTY
    tops[number[play] % 4, play] = fragments.no_card
    return Moves(position, number, made, Positions(in_order(arrays), in_order(tops), hidden[position]))


def turn_up(fragments: Fragments, positions: Positions, kinds: Numbers) -> Positions:
    """The positions with one hidden card now face up, or unchanged where the kind is `no_card`."""
    tops = positions.tops.copy()
    tops[-1] = np.minimum(tops[-1], kinds)
    return Positions(positions.arrays, in_order(tops), fragments.sets.minus(positions.hidden, kinds))


def draws_of(fragments: Fragments, positions: Positions) -> Draws:
    """A position that awaits no card has one draw, which changes nothing."""
    waiting = awaits_card(fragments, positions)
    owned = fragments.sets.owned[: fragments.no_card + 1]
    copies = np.bitwise_count(positions.hidden[:, None] & owned)  # (position, kind)
    copies[~waiting] = 0
    copies[~waiting, fragments.no_card] = 1
    position, kinds = np.nonzero(copies)
    chance = copies[position, kinds] / copies.sum(1)[position]
    return Draws(position, chance, turn_up(fragments, positions.pick(position), kinds))


def best_of_each(position: Numbers, scores: Numbers) -> Numbers:
    """For each position that has a move, the index of its best. Scores lie between 0 and 1."""
    order = np.argsort(position * 2 - scores, kind="stable")
    firsts: Numbers = order[np.flatnonzero(np.diff(position, prepend=-1))]
    return firsts
