"""How many ways the last cards can be split into words, counted exactly for many positions at once.

Most games are lost to a remainder that spells nothing, and no network can learn every such remainder.
"""

from collections import defaultdict
from functools import lru_cache, reduce
from itertools import accumulate

import numpy as np

from fourplay.analysis.four_play.coach.runs import EMPTY, FIRST_SINGLE, Array, Runs
from fourplay.words.lexicon import WORD_LENGTH

NEEDS_A_SPOT = 0.5  # The weight of a word that must be started ahead of the array, on a free spot.


class Endgame:
    """For each longer run, the cards that finish it; for each kind, the words in which it is the hardest."""

    def __init__(self, runs: Runs) -> None:
        self.runs = runs
        fillings: list[dict[str, float]] = [defaultdict(float) for _ in runs.runs]
        fillings[EMPTY][""] = 1
        for spelling in runs.spellings.words:
            fillings[min(map(runs.numbers.__getitem__, spelling))]["".join(sorted(spelling))] += 1
            for start, end in ((0, 2), (1, 3), (2, 4), (0, 3), (1, 4)):
                rest = "".join(sorted(spelling[:start] + spelling[end:]))
                fillings[runs.numbers[spelling[start:end]]][rest] += NEEDS_A_SPOT if start else 1
        codes = [code for found in fillings for code in found]
        known = {
            code: (runs.set_of(code), [*map(runs.kind, code), *[runs.nothing] * 4][:4]) for code in set(codes)
        }
        self._needs = np.array([known[code][0] for code in codes], np.uint64)
        self._kinds = np.array([known[code][1] for code in codes]).T.copy()
        self._weights = np.array([weight for found in fillings for weight in found.values()])
        self._counts = np.array([len(found) for found in fillings])
        self._firsts = np.array([0, *accumulate(self._counts)])

        is_word = self._kinds[-1] != runs.nothing
        sets = np.concatenate([self._needs[is_word], np.array([0, 2**63], np.uint64)])
        self._word_sets, order = np.unique(sets, return_index=True)
        self._word_weights = np.concatenate([self._weights[is_word], [1, 0]])[order]

    def splits(self, arrays: Array, loose: Array) -> Array:
        """The weighted count, which is 0 only if there is no split. Lone cards must be among the loose."""
        return self._finishing(np.where(self.runs.length[arrays] > 1, arrays, EMPTY), loose)

    def _finishing(self, arrays: Array, loose: Array) -> Array:
        if not (arrays != EMPTY).any():
            return self._of_loose(loose)
        runs, last, rest = self.runs, arrays[-1], arrays[:-1]
        source, weights, left = self._fill(last, loose, 2)
        branches = [(source, weights, rest[:, source], left)]
        for index, other in enumerate(rest):  # Two pairs may also finish each other.
            paired = (runs.join(last, other) == runs.word) | (runs.join(other, last) == runs.word)
            if len(source := np.flatnonzero(paired)):
                others = rest[:, source]
                others[index] = EMPTY
                branches.append((source, np.ones(len(source)), others, loose[source]))
        source, weights, others, left = (
            np.concatenate(part, axis=-1) for part in zip(*branches, strict=True)
        )
        return np.bincount(source, weights * self._finishing(others, left), len(loose))

    def _of_loose(self, loose: Array) -> Array:
        at = np.searchsorted(self._word_sets, loose)
        found: Array = self._word_weights[at] * (self._word_sets[at] == loose)
        if (larger := np.bitwise_count(loose) > WORD_LENGTH).any():
            pools, pool = np.unique(loose[larger], return_inverse=True)
            hardest = self.runs.kind_of_bit[np.bitwise_count(~pools & (pools - np.uint64(1)))]
            source, weights, left = self._fill(hardest + FIRST_SINGLE, pools, WORD_LENGTH)
            found[larger] = np.bincount(source, weights * self._of_loose(left), len(pools))[pool]
        return found

    def _fill(self, numbers: Array, loose: Array, most: int) -> tuple[Array, Array, Array]:
        """Each filling that the loose cards can supply: whose it is, its weight, and the cards left."""
        counts = self._counts[numbers]
        ends = np.cumsum(counts)
        entries = np.arange(counts.sum()) + np.repeat(self._firsts[numbers] - ends + counts, counts)
        fitting = np.flatnonzero(self._needs.take(entries) & np.repeat(~loose, counts) == 0)
        source, entries = np.searchsorted(ends, fitting, side="right"), entries[fitting]
        return (
            source,
            self._weights[entries],
            reduce(self.runs.minus, self._kinds[:most, entries], loose[source]),
        )


@lru_cache(maxsize=4)
def endgame_of(runs: Runs) -> Endgame:
    return Endgame(runs)
