"""Counting arguments: they rule out a split that a search could take hours to give up on.

If fractions of words were allowed, splitting would be a linear program. When even that has no solution, its
dual gives each piece a weight such that no word weighs more than nothing but the pieces do. That covers every
argument of the kind "too few vowels". The arithmetic goes element by element, never through BLAS, so that
every machine takes the same steps.
"""

import numpy as np

from fourplay.analysis.search import Budget
from fourplay.analysis.split.options import NO_PIECE, Choice, Options, Pieces
from fourplay.analysis.split.parity import odd_group
from fourplay.words.lexicon import WORD_LENGTH

MOST_PIVOTS = 400
TINY = 1e-9


def promising_option(options: Options, pieces: Pieces, choice: Choice, budget: Budget) -> int | None:
    """The word to try for the hardest piece, or None if it is proved that there is no split."""
    budget.spend()
    candidates = choice & options.holding[options.by_scarcity(pieces, choice)[0]]
    if not candidates or odd_group(options, pieces, choice):
        return None
    shares = _fractional_split(options, pieces, choice, budget)
    if shares is None:
        return None
    useful = [option for option in shares if candidates >> option & 1]
    return max(useful, key=shares.__getitem__, default=candidates.bit_length() - 1)


def _fractional_split(
    options: Options, pieces: Pieces, choice: Choice, budget: Budget
) -> dict[int, float] | None:
    """How much of each word to use, by the first phase of the simplex method. None only with a proof."""
    kinds = list(dict.fromkeys(pieces))
    size = len(kinds)
    bits = np.frombuffer(choice.to_bytes(len(options.uses) // 8 + 1, "little"), np.uint8)
    numbers = np.flatnonzero(np.unpackbits(bits, bitorder="little")).tolist()
    text = "".join([options.uses[option].ljust(WORD_LENGTH, NO_PIECE) for option in numbers])
    text = text.translate({ord(piece): row for row, piece in enumerate([*kinds, NO_PIECE])})
    rows = np.frombuffer(text.encode("latin-1"), np.uint8).reshape(-1, WORD_LENGTH).T.astype(np.intp)

    # The inverse of the basis, with the weights below it. Then come a column of zeros for the padding to
    # point at, and the amounts. At first every piece is left over, and weighs one.
    counts = [pieces.count(piece) for piece in kinds]
    table = np.zeros((size + 1, size + 2))
    table[:size, :size] = np.eye(size)
    table[:size, -1] = counts
    table[size] = table.sum(axis=0)
    weights = table[size]
    basis: dict[int, int] = {}
    for _ in range(MOST_PIVOTS):
        if weights[-1] < TINY:
            break
        budget.spend()
        gains = weights[rows[0]] + weights[rows[1]] + weights[rows[2]] + weights[rows[3]]
        entering = int(gains.argmax())
        if gains[entering] < TINY:
            # The weights are checked afresh, so rounding on the way here cannot make a false proof.
            total = sum(count * weight for count, weight in zip(counts, weights.tolist(), strict=False))
            return None if total > 1e3 * TINY else {}
        first, second, third, fourth = table[:, rows[:, entering]].T
        column = first + second + third + fourth
        limiting = np.flatnonzero(column[:size] > 1e-7)
        if not limiting.size:
            break
        leaving = int(limiting[(table[limiting, -1] / column[limiting]).argmin()])
        pivot = table[leaving] / column[leaving]
        table -= column[:, None] * pivot
        table[leaving] = pivot
        basis[leaving] = numbers[entering]
    return {option: float(table[row, -1]) for row, option in basis.items()}
