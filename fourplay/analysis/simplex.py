"""Splitting cards into fractions of words. It can rule out a split that would take hours to search.

Suppose that fractions of words were allowed. Splitting would then be a linear program, which the simplex
method solves. If even that fails, the method gives each piece a weight, such that every word weighs zero or
less while all the pieces together weigh more than zero. So no set of words can use them up. "Too few vowels"
is such a proof: if every word has a vowel, let each vowel weigh -3 and each other card 1.

The arithmetic goes element by element, never through BLAS, so that every machine takes the same steps.
"""

import numpy as np
from numpy.typing import NDArray

from fourplay.analysis.search import Budget
from fourplay.analysis.word_index import WordIndex, WordSet, members
from fourplay.words.lexicon import WORD_LENGTH

NO_PIECE = " "  # Pads an option that holds an array, and so has fewer than four pieces.
MOST_PIVOTS = 400
TINY = 1e-9  # Less than this is rounding error.
SMALLEST_PIVOT = 1e-7
SMALLEST_PROOF = 1e-6


def fractional_split(index: WordIndex, pieces: str, left: WordSet, budget: Budget) -> dict[int, float] | None:
    """How much of each word to use, by the first phase of the simplex method. None only with a proof."""
    kinds = list(dict.fromkeys(pieces))
    size = len(kinds)
    numbers = members(left)
    rows = _piece_rows([index.words[option] for option in numbers], kinds)  # (4, options)

    # `matrix` is (kinds + 1, kinds + 2). Its square part is the inverse of the basis, and its last row holds
    # the weights. Its last column is how much is used of each word in the basis, and the one before stays
    # zero, for NO_PIECE. At first no word is used: every piece is left over, and weighs one.
    counts = [pieces.count(piece) for piece in kinds]
    matrix = np.zeros((size + 1, size + 2))
    matrix[:size, :size] = np.eye(size)
    matrix[:size, -1] = counts
    matrix[size] = matrix.sum(axis=0)
    weights = matrix[size]  # A view. Its last entry is how many pieces are still left over.
    basis: dict[int, int] = {}  # The option in each row.
    for _ in range(MOST_PIVOTS):
        if weights[-1] < TINY:
            break
        budget.spend()
        gains = weights[rows[0]] + weights[rows[1]] + weights[rows[2]] + weights[rows[3]]  # (options,)
        entering = int(gains.argmax())
        if gains[entering] < TINY:
            # The weights are checked afresh, so rounding on the way here cannot make a false proof.
            total = sum(count * weight for count, weight in zip(counts, weights.tolist(), strict=False))
            return None if total > SMALLEST_PROOF else {}
        first, second, third, fourth = matrix[:, rows[:, entering]].T
        column = first + second + third + fourth  # (kinds + 1,): what using that word changes.
        limiting = np.flatnonzero(column[:size] > SMALLEST_PIVOT)
        if not limiting.size:
            break
        room = matrix[limiting, -1] / column[limiting]  # How much of the word each row allows.
        leaving = int(limiting[room.argmin()])
        pivot = matrix[leaving] / column[leaving]
        matrix -= column[:, None] * pivot
        matrix[leaving] = pivot
        basis[leaving] = numbers[entering]
    return {option: float(matrix[row, -1]) for row, option in basis.items()}


def _piece_rows(uses: list[str], kinds: list[str]) -> NDArray[np.intp]:
    """(4, options): each option's pieces, by their places in `kinds`. NO_PIECE comes after them all."""
    text = "".join([used.ljust(WORD_LENGTH, NO_PIECE) for used in uses])
    places = text.translate({ord(piece): place for place, piece in enumerate([*kinds, NO_PIECE])})
    by_option = np.frombuffer(places.encode("latin-1"), np.uint8).reshape(-1, WORD_LENGTH)
    return by_option.T.astype(np.intp)
