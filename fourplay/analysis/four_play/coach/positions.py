"""Four Play as the coach sees it, many positions at a time.

To a player who does not peek, the piles are just four face-up cards and the shuffled rest: an empty pile is
always worth a shift, so heights do not matter. Nor is there reason to leave a word on the field. That leaves
two kinds of move, the play and the join.

A *piece* is an array or a top card: pieces 0 to 3 are the spots, and 4 to 7 the piles. A *chain* is two or
more pieces that make a word, or the start of one, when laid end to end. It starts from an array, or from a
top card if a spot is free. With QU at a spot and I and Z on top, the chains are QU+I and QU+I+Z.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import DEAD, EMPTY, FIRST_SINGLE, Fragments, Numbers

HIDDEN_AT_FIRST = 44
SPOTS, PIECES = 4, 8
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

    def sorted(self) -> "Positions":
        return Positions(np.sort(self.arrays, 0), np.sort(self.tops, 0), self.hidden)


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
    return Moves(position, number, made, Positions(arrays, tops, hidden[position]).sorted())


def turn_up(fragments: Fragments, positions: Positions, kinds: Numbers) -> Positions:
    """The positions with one hidden card now face up, or unchanged where the kind is `no_card`."""
    tops = positions.tops.copy()
    tops[-1] = np.minimum(tops[-1], kinds)
    return Positions(positions.arrays, np.sort(tops, 0), fragments.sets.minus(positions.hidden, kinds))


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


def shuffled_deals(fragments: Fragments, games: int, rng: "np.random.Generator") -> tuple[Positions, Numbers]:
    """The opening positions, and their face-down kinds as (card, game). The last is the first to turn up."""
    cards = rng.permuted(np.tile(fragments.sets.kind_of_bit[:, None], games), axis=0)
    face_down, arrays, tops = np.split(cards, [HIDDEN_AT_FIRST, HIDDEN_AT_FIRST + SPOTS])
    hidden = fragments.sets.of(face_down, games)
    return Positions(np.sort(arrays, 0) + FIRST_SINGLE, np.sort(tops, 0), hidden), face_down


def best_of_each(position: Numbers, scores: Numbers) -> Numbers:
    """For each position that has a move, the index of its best. `position` is in rising order."""
    return np.lexsort([-scores, position])[np.flatnonzero(np.diff(position, prepend=-1))]


class Chains(NamedTuple):
    """Chains that have the same number of pieces."""

    position: Numbers  # (chain,)
    made: Numbers  # (chain,) The fragment or word.
    pieces: Numbers  # (place in the chain, chain)

    def pick(self, which: Numbers) -> "Chains":
        return Chains(*(column.take(which, -1) for column in self))


def pieces_of(fragments: Fragments, positions: Positions) -> Numbers:
    """(piece, position): its fragment, or DEAD for a free spot or an empty pile."""
    arrays = np.where(positions.arrays == EMPTY, DEAD, positions.arrays)
    return np.concatenate([arrays, fragments.single(positions.tops)])


def chains_of(fragments: Fragments, positions: Positions) -> list[Chains]:
    """The chains of two pieces, of three, and of four."""
    pieces = pieces_of(fragments, positions)
    can_start = pieces != DEAD
    can_start[SPOTS:] &= (positions.arrays == EMPTY).any(0)
    piece, position = np.nonzero(can_start)
    found = [Chains(position, pieces[piece, position], piece[None])]

    # Each (piece, position). Most pieces are one card, so the rest of a longer one is added only if it fits.
    first_card, second_card, third_card = (cards.take(pieces) for cards in fragments.cards)
    for _ in range(3):
        shorter = found[-1].pick(np.flatnonzero(found[-1].made < fragments.word))
        cells = shorter.made * fragments.after.shape[1] + first_card.take(shorter.position, 1)
        begun = fragments.after_as_start.take(cells)  # (piece, chain)
        begun[shorter.pieces, np.arange(len(shorter.made))] = DEAD  # No piece is used twice.
        fitting = np.flatnonzero(begun != DEAD)
        piece, chain = np.divmod(fitting, max(len(shorter.made), 1))
        position, made = shorter.position.take(chain), begun.take(fitting)
        cell = piece * positions.size + position
        made = fragments.append(fragments.append(made, second_card.take(cell)), third_card.take(cell))
        whole = np.flatnonzero(made != DEAD)
        used = np.concatenate([shorter.pieces.take(chain.take(whole), 1), piece.take(whole)[None]])
        found.append(Chains(position.take(whole), made.take(whole), used))
    return found[1:]
