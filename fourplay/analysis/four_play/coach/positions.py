"""Four Play as the coach sees it, many positions at a time.

To a player who does not peek, the piles are just four face-up cards and a shuffled stock: an empty pile is
always worth a shift, so heights do not matter. Nor is there reason to leave a word on the field. That leaves
two kinds of move, the play and the join.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.runs import DEAD, DECK_SIZE, EMPTY, Array, Runs, set_bytes

# The head and the tail of each possible join.
HEADS, TAILS = np.array([(head, tail) for head in range(4) for tail in range(4) if head != tail]).T
PLAYS = 16  # Moves are numbered: 4 * spot + pile for a play, then the joins.


class Positions(NamedTuple):
    """The last axis runs over the positions."""

    arrays: Array  # Four run numbers, sorted.
    tops: Array  # Four kinds, sorted, so that `no_card` comes last.
    hidden: Array  # The set of face-down cards.

    @property
    def size(self) -> int:
        return len(self.hidden)

    def pick(self, which: Array | slice) -> "Positions":
        return Positions(self.arrays[:, which], self.tops[:, which], self.hidden[which])


class Options(NamedTuple):
    """The moves of some positions that leave every array part of a word, grouped by position."""

    position: Array
    move: Array
    after: Positions  # Before the next card turns up.


def joined(parts: Sequence[Positions]) -> Positions:
    return Positions(*(np.concatenate(columns, axis=-1) for columns in zip(*parts, strict=True)))


def in_order(rows: Array) -> Array:
    """Sort four rows in place. A sorting network is far quicker than `sort` along so short an axis."""
    for a, b in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        rows[a], rows[b] = np.minimum(rows[a], rows[b]), np.maximum(rows[a], rows[b])
    return rows


def bits(sets: Array) -> Array:
    """A row of 52 flags for each set."""
    return np.unpackbits(set_bytes(sets), axis=1, count=DECK_SIZE, bitorder="little")


def is_won(runs: Runs, positions: Positions) -> Array:
    won: Array = (
        (positions.arrays[3] == EMPTY) & (positions.tops[0] == runs.no_card) & (positions.hidden == 0)
    )
    return won


def awaits_card(runs: Runs, positions: Positions) -> Array:
    waiting: Array = (positions.tops[3] == runs.no_card) & (positions.hidden != 0)
    return waiting


def options(runs: Runs, positions: Positions) -> Options:
    arrays, tops, hidden = positions
    plays = runs.append(arrays[:, None], tops[None])
    plays[1:] *= (arrays[1:] != arrays[:-1])[:, None]  # Equal arrays or cards give the same position.
    plays[:, 1:] *= tops[1:] != tops[:-1]
    joins = runs.join(arrays[HEADS], arrays[TAILS]) * (arrays[HEADS] != EMPTY)
    results = np.concatenate([plays.reshape(PLAYS, -1), joins])
    position, move = np.nonzero(results.T != DEAD)

    made = results[move, position]
    arrays, tops = arrays.take(position, 1), tops.take(position, 1)
    each, is_play = np.arange(len(move)), move < PLAYS
    play, join = move[is_play], move[~is_play] - PLAYS
    spots = np.concatenate([np.arange(PLAYS) // 4, HEADS])
    arrays[spots[move], each] = np.where(made == runs.word, EMPTY, made)
    arrays[TAILS[join], each[~is_play]] = EMPTY
    tops[play % 4, each[is_play]] = runs.no_card
    return Options(position, move, Positions(in_order(arrays), in_order(tops), hidden[position]))


def turn_up(runs: Runs, positions: Positions, kinds: Array) -> Positions:
    """The positions with one hidden card now face up, or unchanged where the kind is `no_card`."""
    tops = positions.tops.copy()
    tops[3] = np.minimum(tops[3], kinds)
    return Positions(positions.arrays, in_order(tops), runs.minus(positions.hidden, kinds))


def outcomes(runs: Runs, positions: Positions) -> tuple[Array, Array, Positions]:
    """Every way that the next card can fall: which position it follows, its chance, and the result."""
    waiting = awaits_card(runs, positions)
    counts = np.bitwise_count(positions.hidden[:, None] & runs.owned[: runs.nothing]) * waiting[:, None]
    counts[:, runs.no_card] = ~waiting
    position, kinds = np.nonzero(counts)
    chance = counts[position, kinds] / counts.sum(1)[position]
    return position, chance, turn_up(runs, positions.pick(position), kinds)
