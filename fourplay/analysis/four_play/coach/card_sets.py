"""Sets of cards as 52-bit integers, so that NumPy can count and compare thousands at once.

Each kind of card owns one bit for each copy in the deck, and a set fills them from the lowest. If E owns four
bits, two Es are 0011 and three are 0111. So `need & ~cards == 0` says that the cards can supply the need.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

Numbers = np.ndarray[Any, np.dtype[Any]]

DECK_SIZE = 52
NEVER = np.uint64(1 << DECK_SIZE)  # A need that no set of cards supplies.


class CardSets:
    """Kinds are numbered from 0. Two more numbers, which own no bits, stand for the lack of a card."""

    def __init__(self, copies: Numbers) -> None:
        starts = np.cumsum([0, *copies[:-1]])
        lowest = [1 << int(start) for start in starts]
        owned = [(bit << int(count)) - bit for bit, count in zip(lowest, copies, strict=True)]
        self.lowest = np.array([*lowest, 0, 0], np.uint64)  # (kind,) The bit of its first copy.
        self.owned = np.array([*owned, 0, 0], np.uint64)  # (kind,) The bits of all its copies.
        self.kind_of_bit = np.repeat(np.arange(len(copies)), copies)  # (52,)

    def plus(self, sets: Numbers, kinds: Numbers) -> Numbers:
        """Each set with one more card: 0011 + 0011 + 0001 is 0111."""
        more: Numbers = sets + (sets & self.owned.take(kinds)) + self.lowest.take(kinds)
        return more

    def minus(self, sets: Numbers, kinds: Numbers) -> Numbers:
        """Each set with one card fewer: the highest bit of 0111 is (0111 + 0001) / 2."""
        highest = ((sets & self.owned.take(kinds)) + self.lowest.take(kinds)) >> np.uint64(1)
        fewer: Numbers = sets - highest
        return fewer

    def of(self, kinds: Iterable[Numbers], size: int) -> Numbers:
        """Sets made from rows of kinds: (card, size) gives (size,)."""
        sets = np.zeros(size, np.uint64)
        for row in kinds:
            sets = self.plus(sets, row)
        return sets

    def every(self, chosen: Numbers) -> Numbers:
        """Every copy of the chosen kinds. The last axis has a flag for each kind."""
        sets: Numbers = chosen @ self.owned[: chosen.shape[-1]]
        return sets


def _bytes(sets: Numbers) -> Numbers:
    """(set, 8), lowest byte first."""
    return sets.astype("<u8").view(np.uint8).reshape(-1, 8)


def flags_of(sets: Numbers, bits: int = DECK_SIZE) -> Numbers:
    """(set, bit): whether the set holds each card."""
    return np.unpackbits(_bytes(sets), axis=1, count=bits, bitorder="little")


def packed(flags: Numbers) -> Numbers:
    """The last axis, as the bits of 64-bit integers."""
    padding = [(0, 0)] * (flags.ndim - 1) + [(0, -flags.shape[-1] % 64)]
    return np.ascontiguousarray(np.packbits(np.pad(flags, padding), axis=-1)).view(np.uint64)


def bits_in_rows(bits: Numbers, width: int) -> Numbers:
    """How many bits are set in each row of `width` integers."""
    counts = np.bitwise_count(bits).reshape(-1, width).astype(np.float32)
    totals: Numbers = counts @ np.ones(width, np.float32)  # Far quicker than `sum` along a short axis.
    return totals


class Sieve:
    """Which of many needs a set of cards can supply, found with one lookup for each byte of the set."""

    BYTES = 7

    def __init__(self, needs: Numbers) -> None:
        can_spare = packed(flags_of(needs, 8 * self.BYTES).T == 0)  # (card, packed needs)
        # For each byte: (its 256 values, packed needs), the needs that want no card which that value lacks.
        self._by_byte = []
        for eight in np.split(can_spare, self.BYTES):
            content = packed(np.ones((1, len(needs)), bool))
            for without_card in eight:
                content = np.concatenate([content & without_card, content])
            self._by_byte.append(content)

    def supplied(self, sets: Numbers) -> Numbers:
        """(set, packed needs)"""
        first, *others = _bytes(sets).T[: self.BYTES]
        found: Numbers = self._by_byte[0].take(first, 0)
        for content, byte in zip(self._by_byte[1:], others, strict=True):
            found &= content.take(byte, 0)
        return found
