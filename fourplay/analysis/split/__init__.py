"""Can these cards be split into words? An exact-cover search, which ignores the order they come in.

Nearly every question is settled by a short *dive* that places the hardest piece first. When a dive runs long,
counting (see `counting`) either proves that there is no split or points to the word to try next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Code, Spellings
from fourplay.analysis.split.options import Options, Pieces, options_for
from fourplay.analysis.split.reasons import counted_out, searched_out
from fourplay.analysis.word_index import WordSet

DIVE_POSITIONS = 150


class Split(NamedTuple):
    possible: bool | None  # None when the budget ran out.
    spellings: tuple[Code, ...] = ()
    reason: str = ""  # Why it is not possible, as a clause: "Q and Z both need the only U".


def split(spellings: Spellings, loose: Code, arrays: Sequence[Code], budget: Budget) -> Split:
    """Split the loose cards and the arrays, each kept whole, into words."""
    try:
        options, pieces = options_for(spellings, loose, arrays, budget)
    except OutOfBudget:
        return Split(None)
    try:
        found = _Search(options, budget).decide(pieces, options.index.within(pieces))
    except OutOfBudget:
        reason = counted_out(options, pieces)
        return Split(False, reason=reason) if reason else Split(None)
    if found is None:
        return Split(False, reason=counted_out(options, pieces) or searched_out(options, pieces))
    return Split(True, tuple(options.spelling[option] for option in found))


class _LongDive(Exception):
    """The dive has had its share of positions."""


class _Search:
    """Each step tries one word. If the rest cannot then be split, that word is struck off.

    It stays struck off further down. If QUIZ fails now, making CAVE and then QUIZ would fail too, since that
    is only the same split in another order.
    """

    def __init__(self, options: Options, budget: Budget) -> None:
        self.options = options
        self.budget = budget
        self.failed: set[Pieces] = set()
        self.positions_left = 0

    def decide(self, pieces: Pieces, left: WordSet) -> tuple[int, ...] | None:
        self.positions_left = DIVE_POSITIONS
        try:
            return self.dive(pieces, left)
        except _LongDive:
            from fourplay.analysis.split.counting import promising_option

        while (option := promising_option(self.options, pieces, left, self.budget)) is not None:
            if (rest := self.decide(*self.options.after(option, pieces, left))) is not None:
                return (option, *rest)
            left ^= 1 << option
        self.failed.add(pieces)
        return None

    def dive(self, pieces: Pieces, left: WordSet) -> tuple[int, ...] | None:
        if not pieces:
            return ()
        if not left or pieces in self.failed:
            return None
        self.budget.spend()
        self.positions_left -= 1
        if self.positions_left < 0:
            raise _LongDive
        hardest, *others = (self.options.holding[piece] for piece in self.options.by_scarcity(pieces, left))
        while best := left & hardest:
            # Of the words for the hardest piece, take one that also gets rid of the next hardest.
            for holding in others:
                if both := best & holding:
                    best = both
            option = best.bit_length() - 1
            if (rest := self.dive(*self.options.after(option, pieces, left))) is not None:
                return (option, *rest)
            left ^= 1 << option
        self.failed.add(pieces)
        return None
