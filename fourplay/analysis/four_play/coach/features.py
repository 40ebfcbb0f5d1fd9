"""What the network is told about a position. All of it is worked out from the word list in play."""

from functools import cached_property, reduce

import numpy as np
from numpy import bitwise_count as count

from fourplay.analysis.four_play.coach.endgame import endgame_of
from fourplay.analysis.four_play.coach.positions import HEADS, TAILS, Positions, awaits_card, bits
from fourplay.analysis.four_play.coach.runs import EMPTY, FIRST_SINGLE, WORDS_PER_KIND, Array, Runs

FLOAT = np.float32
ENDGAME = 14  # With no more loose cards than this, their splits into words are counted.
BY_TAIL = np.argsort(TAILS, kind="stable")


def _row_totals(bitsets: Array, width: int) -> Array:
    # A product with ones is far quicker than `sum` along a short axis.
    totals: Array = count(bitsets).reshape(-1, width).astype(FLOAT) @ np.ones(width, FLOAT)
    return totals


def _plenty(amount: Array) -> Array:
    """0 for none, then ever smaller steps: the first few words or cards matter most."""
    scaled: Array = np.sqrt(np.sqrt(amount.astype(FLOAT, copy=False))) * FLOAT(0.5)
    return scaled


class Features:
    """Rows are features and columns are positions. *Loose* cards are those in no array of two or more."""

    def __init__(self, runs: Runs, positions: Positions) -> None:
        self.runs, self.positions = runs, positions
        self.arrays, self.tops, self.hidden = positions
        self.each = np.arange(positions.size)
        self.singles = runs.single.take(self.arrays)
        self.length = runs.length.take(self.arrays)
        self.on_top = reduce(runs.plus, self.tops, np.zeros_like(self.hidden))
        self.in_reach = reduce(runs.plus, self.singles, self.on_top)
        self.loose = reduce(runs.plus, [*self.tops, *self.singles], self.hidden)
        # Sibling positions mostly have the same loose cards, so the costly counts are made once for each set.
        self.pools, self.pool = np.unique(self.loose, return_inverse=True)
        self.per_hidden = 1 / np.maximum(count(self.hidden), 1).astype(FLOAT)
        self._in_endgame = count(self.loose) <= ENDGAME
        self.joins = runs.join(self.arrays[HEADS], self.arrays[TAILS]) * (self.length[HEADS] > 0)

    def matrix(self) -> Array:
        blocks = [*self._of_arrays(), *self._of_pairings(), *self._of_tops(), *self._of_letters()]
        rows = [block.reshape(-1, len(self.each)) for block in [*blocks, *self._of_table()]]
        return np.concatenate(rows, dtype=FLOAT)

    def is_dead(self) -> Array:
        """True only where the cards surely cannot all become words."""
        makes_word = self._by_head(self.joins == self.runs.word) | self._by_tail(self.joins == self.runs.word)
        stuck = ((self.length > 1) & (self._endings[1] == 0) & ~makes_word).any(0)
        dead: Array = stuck | (self._in_endgame & (self._splits == 0))
        return dead

    @cached_property
    def _splits(self) -> Array:
        splits, which = np.zeros(len(self.each), FLOAT), self._in_endgame
        if which.any():
            splits[which] = endgame_of(self.runs).splits(self.arrays[:, which], self.loose[which])
        return splits

    @cached_property
    def _words_by_kind(self) -> Array:
        """For each pool and kind, how many words of loose cards hold that kind."""
        totals = _row_totals(self.runs.words_sieve.supplied(self.pools), WORDS_PER_KIND // 64)
        return np.pad(totals.reshape(len(self.pools), -1), [(0, 0), (0, 1)])

    def _words_with(self, kinds: Array) -> Array:
        return self._words_by_kind.take(self.pool * self.runs.nothing + kinds)

    @cached_property
    def _endings(self) -> Array:
        """How many ways loose cards can finish each array: as a word's start, and in any place."""
        runs = self.runs
        endings = np.array(
            [count(cards.take(self.arrays) & self.loose) for cards in (runs.follow_as_start, runs.extend)],
            FLOAT,
        )
        spot, position = np.nonzero(self.length == 2)
        supplied = runs.pairs_sieve.supplied(self.pools).take(self.pool[position], 0)
        for row, pairs in zip(endings, (runs.pairs_after, runs.pairs_around), strict=True):
            finishing = pairs.take(self.arrays[spot, position], 0) & supplied
            row[spot, position] = _row_totals(finishing, pairs.shape[1])
        endings[1] = np.where(self.length == 1, self._words_with(self.singles), endings[1])
        return endings * (self.length > 0)

    def _promise(self, made: Array) -> tuple[Array, Array]:
        """For runs that a move could make: 0 if dead, else more with each loose card that follows well."""
        well = self.runs.follow_well.take(made)
        return (self.runs.extend.take(made) & self.loose != 0) + count(well & self.loose), well

    def _by_head(self, joins: Array) -> Array:
        best: Array = joins.reshape(4, 3, -1).max(1)
        return best

    def _by_tail(self, joins: Array) -> Array:
        return self._by_head(joins[BY_TAIL])

    def _of_arrays(self) -> list[Array]:
        runs, arrays = self.runs, self.arrays
        hidden = self.hidden * (self.length > 0)
        tables = (runs.follow, runs.follow_as_start, runs.follow_well, runs.precede)
        shares = [np.sqrt(count(cards.take(arrays) & hidden) * self.per_hidden) for cards in tables]
        takes_hard = count(runs.extend.take(arrays) & self.loose & runs.hard_cards) * (self.length > 0)
        promise, well = self._promise(self.joins)
        by_joining = [
            side(fact)
            for fact in (promise, self.joins == runs.word, well & self.on_top != 0)
            for side in (self._by_head, self._by_tail)
        ]
        return [
            runs.run_facts.take(arrays, 1),
            *shares,
            _plenty(self._endings),
            _plenty(takes_hard),
            *map(_plenty, by_joining[:2]),
            *by_joining[2:],
        ]

    def _of_pairings(self) -> list[Array]:
        """What each top card does for each array, after it or before it, summed up for both."""
        runs, tops = self.runs, self.tops[None]
        occupied = (self.arrays * (self.length > 0))[:, None]
        others = runs.minus(self.in_reach, tops)
        rows = []
        for made in (runs.append(occupied, tops), runs.prepend(occupied, tops)):
            promise, well = self._promise(made)
            finishes, flows = made == runs.word, well & others != 0
            for axis in (0, 1):
                fits = (promise > 0).sum(axis, dtype=np.uint8) * FLOAT(0.4)
                rows += [_plenty(promise.max(axis)), fits, finishes.max(axis), flows.max(axis)]
        # Two top cards may also start a word together, on a free spot.
        firsts = (self.tops + FIRST_SINGLE) * (self.tops != runs.no_card)
        promise, well = self._promise(runs.append(firsts[HEADS], self.tops[TAILS]))
        flows = well & runs.minus(others[0][HEADS], self.tops[TAILS]) != 0
        return [*rows, _plenty(self._by_head(promise)), self._by_head(flows)]

    def _of_tops(self) -> list[Array]:
        return [self.runs.kind_facts.take(self.tops, 1), _plenty(self._words_with(self.tops))]

    def _of_letters(self) -> list[Array]:
        runs = self.runs
        letter_of_bit = runs.letter_of_kind[:, runs.kind_of_bit]
        in_pool = bits(self.pools).T.astype(FLOAT)
        scarcity = in_pool / np.sqrt(1 + self._words_by_kind.T[runs.kind_of_bit])
        by_pool = [
            letter_of_bit @ in_pool * FLOAT(0.5),
            letter_of_bit @ scarcity,
            letter_of_bit * runs.chili[runs.kind_of_bit] @ in_pool,
            scarcity.max(0, keepdims=True),
            scarcity.sum(0, keepdims=True) / np.maximum(in_pool.sum(0), 1),
        ]
        return [np.concatenate(by_pool).take(self.pool, 1), letter_of_bit @ bits(self.on_top).T.astype(FLOAT)]

    def _of_table(self) -> list[Array]:
        runs, arrays = self.runs, self.arrays
        occupied, hidden, loose = arrays != EMPTY, count(self.hidden).astype(FLOAT), count(self.loose)

        def welcomed(cards: Array, by: Array) -> Array:
            wanted: Array = np.bitwise_or.reduce(cards.take(arrays) * by)
            return wanted

        shares = [
            count(welcomed(cards, by) & self.hidden) * self.per_hidden
            for cards, by in (
                (runs.follow, occupied),
                (runs.follow_well, occupied),
                (runs.follow, self.length == 3),
            )
        ]
        wordless = (self._words_by_kind[:, : runs.no_card] == 0) @ runs.owned[: runs.no_card]
        stranded = wordless[self.pool] & self.loose & ~welcomed(runs.extend, self.length > 1)
        longer = self.length > 1
        words_left = (loose + (self.length * longer).sum(0, dtype=np.uint8)) * FLOAT(0.25)
        vowels = count(self.loose & runs.vowels) + (runs.run_facts[3].take(arrays) * longer).sum(0)
        surplus = vowels - FLOAT(1.45) * words_left
        return [
            *shares,
            _plenty(count(stranded)),
            awaits_card(runs, self.positions),
            hidden / 44,
            1 / np.sqrt(1 + hidden),
            1 / (1 + words_left),
            surplus / 3,
            surplus / (1 + words_left),
            occupied[0],
            self._in_endgame,
            np.log1p(self._splits) / 3,
            self._in_endgame / (1 + self._splits),
        ]
