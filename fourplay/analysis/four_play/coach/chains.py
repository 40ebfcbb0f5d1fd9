"""What the cards in sight can build without waiting for a new one.

A *piece* is an array or a top card: pieces 0 to 3 are the spots, and 4 to 7 the piles. A *chain* is two or
more pieces that make a fragment or a word when laid end to end. It starts from an array, or from a top card
if a spot is free. With QU at a spot and I and Z on top, the chains are QU+I and QU+I+Z.
"""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.fragments import DEAD, EMPTY, Fragments
from fourplay.analysis.four_play.coach.positions import Positions

SPOTS, PIECES = 4, 8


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
        begun = fragments.append(shorter.made, first_card.take(shorter.position, 1))  # (piece, chain)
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
