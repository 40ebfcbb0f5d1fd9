"""A word list as lookup tables, so that NumPy can judge thousands of positions at once.

A *run* is one to three cards that are part of some word; each has a number, and so has each kind of card.
A *set* of cards is 52 bits: a kind owns one bit for each copy in the deck, and fills them from the lowest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourplay.analysis.four_play.coach.stand_ins import LETTERS, VOWELS, stand_ins
from fourplay.analysis.spellings import Code, Spellings
from fourplay.cards.letters import is_chili
from fourplay.words.lexicon import WORD_LENGTH

Array = NDArray[Any]

DEAD, EMPTY, FIRST_SINGLE = 0, 1, 2
DECK_SIZE = 52
WORDS_PER_KIND = 512  # Only scarcity matters, so a kind's likeliest words stand for them all.
PROMISING = np.array([0, 0, 0.015, 0.09, 0])  # By length: the chance that random cards finish a good start.


def bitset(flags: Array) -> Array:
    """Pack the last axis into 64-bit words."""
    padding = [(0, 0)] * (flags.ndim - 1) + [(0, -flags.shape[-1] % 64)]
    return np.ascontiguousarray(np.packbits(np.pad(flags, padding), axis=-1)).view(np.uint64)


def set_bytes(sets: Array) -> Array:
    """Each set as a row of bytes, lowest first."""
    return sets.astype("<u8").view(np.uint8).reshape(-1, 8)


class Sieve:
    """Which of many needs a set of cards can supply, found with one lookup for each byte of the set."""

    def __init__(self, needs: Sequence[int]) -> None:
        wanted = set_bytes(np.array(needs, np.uint64)).T[: (DECK_SIZE + 7) // 8, None]
        self._tables = bitset(wanted & ~np.arange(256, dtype=np.uint8)[:, None] == 0)

    def supplied(self, sets: Array) -> Array:
        found = [table.take(byte, 0) for table, byte in zip(self._tables, set_bytes(sets).T, strict=False)]
        for more in found[1:]:
            found[0] &= more
        first: Array = found[0]
        return first


class Runs:
    def __init__(self, spellings: Spellings) -> None:
        self.spellings = spellings
        self._copies = Counter(spellings.code(spellings.game.deck.cards))
        self._weigh()
        # Numbers rise with ease, so sorting puts a position's cards and arrays in one telling order.
        self.kinds = sorted(self._copies, key=lambda kind: (self._anywhere[kind], kind))
        longer = (run for run in self._anywhere if 1 < len(run) < WORD_LENGTH)
        self.runs = ["", "", *self.kinds, *sorted(longer, key=lambda r: (len(r), self._anywhere[r], r)), ""]
        self.word = len(self.runs) - 1  # All finished words are one run, as they leave the field at once.
        self.no_card, self.nothing = len(self.kinds), len(self.kinds) + 1
        self.numbers = {run: number for number, run in enumerate(self.runs)} | {"": EMPTY}
        self.numbers |= dict.fromkeys(spellings.words, self.word)
        self.length = np.array([*map(len, self.runs[:-1]), WORD_LENGTH], np.uint8)
        self._lay_out_sets()
        self._link()
        self._describe()
        self._index_words()

    def kind(self, code: Code) -> int:
        return self.numbers[code] - FIRST_SINGLE

    def set_of(self, code: Iterable[Code]) -> int:
        cards = 0
        for kind in code:
            lowest, owned = self._bits[kind]
            cards += (cards & owned) + lowest
        return cards

    def plus(self, sets: Array, kinds: Array) -> Array:
        more: Array = sets + (sets & self.owned.take(kinds)) + self.lowest.take(kinds)
        return more

    def minus(self, sets: Array, kinds: Array) -> Array:
        fewer: Array = sets - (((sets & self.owned.take(kinds)) + self.lowest.take(kinds)) >> np.uint64(1))
        return fewer

    def append(self, runs: Array, kinds: Array) -> Array:
        longer: Array = self._after.take(runs * self._after.shape[1] + kinds)
        return longer

    def prepend(self, runs: Array, kinds: Array) -> Array:
        longer: Array = self._before.take(runs * self._before.shape[1] + kinds)
        return longer

    def join(self, heads: Array, tails: Array) -> Array:
        for cards in self.cards:
            heads = self.append(heads, cards.take(tails))
        return heads

    def _weigh(self) -> None:
        """The chance that cards drawn at random finish each run: as a word's start, and in any place."""
        self._starting: dict[Code, float] = defaultdict(float)
        self._anywhere: dict[Code, float] = defaultdict(float)
        share = {kind: copies / DECK_SIZE for kind, copies in self._copies.items()}
        for spelling in self.spellings.words:
            shares = [share[kind] for kind in spelling]
            for start in range(WORD_LENGTH):
                for end in range(start + 1, WORD_LENGTH + 1):
                    chance = prod(shares[:start]) * prod(shares[end:])
                    self._anywhere[spelling[start:end]] += chance
                    self._starting[spelling[start:end]] += chance * (not start)

    def _lay_out_sets(self) -> None:
        self._bits: dict[Code, tuple[int, int]] = {}
        lowest = 1
        for kind in self.kinds:
            self._bits[kind] = lowest, (lowest << self._copies[kind]) - lowest
            lowest <<= self._copies[kind]
        self.lowest, self.owned = np.array([*self._bits.values(), (0, 0), (0, 0)], np.uint64).T.copy()
        self.kind_of_bit = np.repeat(np.arange(self.no_card), [self._copies[kind] for kind in self.kinds])

    def _link(self) -> None:
        """What each run becomes with one more card, and the sets of cards that carry it on."""
        after, before = np.full((2, len(self.runs), self.nothing + 1), DEAD)
        after[:, self.nothing] = np.arange(len(self.runs))
        self.cards = np.full((WORD_LENGTH - 1, len(self.runs)), self.nothing)
        self.cards[0, EMPTY] = self.no_card  # An empty spot joins nothing.
        for run, number in self.numbers.items():
            if run:
                after[self.numbers[run[:-1]], self.kind(run[-1])] = number
                before[self.numbers[run[1:]], self.kind(run[0])] = number
            if number != self.word:
                self.cards[: len(run), number] = [self.kind(kind) for kind in run]
        before[EMPTY] = DEAD
        self._after, self._before = after, before
        self.single = np.where(self.length == 1, self.cards[0], self.no_card)

        self.starting = np.array([self._starting[run] for run in self.runs[:-1]] + [1])
        self.anywhere = np.array([self._anywhere[run] for run in self.runs[:-1]] + [1])
        begins = self.starting > 0
        self.follow = (after != DEAD) @ self.owned
        self.follow_as_start = begins[after] @ self.owned
        self.follow_well = (begins & (self.starting >= PROMISING[self.length]))[after] @ self.owned
        self.precede = (before != DEAD) @ self.owned
        self.extend = self.follow | self.precede
        self.extend[self.word] = 2**DECK_SIZE - 1

    def _describe(self) -> None:
        """Facts about each kind and run that hold in every position."""
        cards = self.spellings.cards("".join(self.kinds))
        standing_for = stand_ins(self.spellings.game.lexicon, self.spellings.game.deck)
        letters = [standing_for[card[0]] for card in cards]
        self.letter_of_kind = np.array(
            [[mine == letter for mine in letters] for letter in LETTERS], np.float32
        )
        self.chili = np.array([*map(is_chili, cards), 0, 0], np.float32)
        vowel = np.array([*(letter in VOWELS for letter in letters), 0, 0], np.float32)
        self.vowels = (vowel > 0) @ self.owned
        singles = slice(FIRST_SINGLE, FIRST_SINGLE + self.no_card)
        hard = np.array([*(0.004 / (0.004 + self.anywhere[singles])), 0, 0])
        self.hard_cards = (hard > 0.3) @ self.owned
        facts = [
            *(self.length == length for length in (1, 2, 3)),
            *(by_kind[self.cards].sum(0) for by_kind in (vowel, self.chili, hard)),
            *(np.log1p(chance * 2000) / 4 for chance in (self.starting, self.anywhere)),
        ]
        self.run_facts = np.array(facts, np.float32)
        self.kind_facts = np.pad(self.run_facts[2:, singles], [(0, 0), (0, 1)])
        self.kind_facts[0, :-1] = 1

    def _index_words(self) -> None:
        """Sieves for the words that each kind can be in, and for the pairs that finish a run of two."""
        needs: dict[Code, dict[int, int]] = {kind: {} for kind in self.kinds}
        pairs: dict[int, int] = {}
        finishes = []
        for spelling in self.spellings.words:
            need, likelihood = self.set_of(spelling), prod(map(self._copies.__getitem__, spelling))
            for kind in spelling:
                needs[kind][need] = likelihood
            for start in range(WORD_LENGTH - 1):
                pair = pairs.setdefault(self.set_of(spelling[:start] + spelling[start + 2 :]), len(pairs))
                finishes.append((start, self.numbers[spelling[start : start + 2]], pair))
        never = [1 << DECK_SIZE] * WORDS_PER_KIND
        likeliest = [sorted(found, key=found.__getitem__, reverse=True) + never for found in needs.values()]
        self.words_sieve = Sieve([need for found in likeliest for need in found[:WORDS_PER_KIND]])
        self.pairs_sieve = Sieve([*pairs, never[0]])
        flags = np.zeros((2, np.count_nonzero(self.length < 3), len(pairs) + 1), bool)
        for start, run, pair in finishes:
            flags[1, run, pair] = True
            flags[0, run, pair] |= not start
        self.pairs_after, self.pairs_around = bitset(flags)


@lru_cache(maxsize=4)
def runs_of(spellings: Spellings) -> Runs:
    return Runs(spellings)
