"""Cards and parts of words as numbers, so that NumPy can handle thousands of positions at once.

A *set of cards* is a 52-bit integer. Each kind of card owns one bit for each copy in the deck, and a set
fills them from the lowest. If E owns four bits, two Es are 0011 and three are 0111. So `need & ~cards == 0`
says that the cards can supply the need.

A *fragment* is one to three cards that are part of some word, such as Q, QU or UIZ. Each has a number, so
that what a play or a join makes is one lookup.

Throughout the coach, a comment in brackets gives the axes of a NumPy array.
"""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

import numpy as np

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import FIRST_CODE, Code, Spellings
from fourplay.words.lexicon import WORD_LENGTH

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
        return chosen @ self.owned[: chosen.shape[-1]]


def _bytes(sets: Numbers) -> Numbers:
    """(set, 8), lowest byte first."""
    return sets.astype("<u8").view(np.uint8).reshape(-1, 8)


def flags_of(sets: Numbers, bits: int = DECK_SIZE) -> Numbers:
    """(set, bit): whether the set holds each card."""
    return np.unpackbits(_bytes(sets), axis=1, count=bits, bitorder="little")


def packed(flags: Numbers) -> Numbers:
    """The last axis, as the bits of 64-bit integers."""
    padding = [(0, 0)] * (flags.ndim - 1) + [(0, -flags.shape[-1] % 64)]
    return np.ascontiguousarray(np.packbits(np.pad(flags, padding), -1, "little")).view(np.uint64)


class Sieve:
    """Which of many needs a set of cards can supply, found with one lookup for each byte of the set."""

    BYTES = 7

    def __init__(self, needs: Numbers) -> None:
        self.needs = needs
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


# Fragment numbers: cards that are part of no word, a free spot, and then the lone cards in order of kind.
DEAD, EMPTY, FIRST_SINGLE = 0, 1, 2
# Where a fragment can lie in a word, as (start, end).
SPANS = [(start, start + length) for length in (1, 2, 3) for start in range(WORD_LENGTH - length + 1)]
BASE = DECK_SIZE + 1  # A few cards make a key: their kinds, plus one, are its digits in this base.


def key_of(kinds: Numbers) -> Numbers:
    """(card, n) gives (n,), with the first card as the lowest digit."""
    keys: Numbers = BASE ** np.arange(len(kinds)) @ (kinds + 1)
    return keys


class Fragments:
    """Kinds and fragments are numbered hardest first, so a sorted position has its hardest parts first."""

    def __init__(self, spellings: Spellings, rare_words: Container[str], budget: Budget) -> None:
        self.spellings = spellings
        self.kinds, self.copies, self.words = _number_kinds(spellings)  # (kind,), (kind,), (4, spelling)
        self.is_rare = np.array([word in rare_words for word in spellings.words.values()], bool)
        self.sets = CardSets(self.copies)
        self.no_card = len(self.kinds)  # In place of a kind: an empty pile, which carries nothing on,
        self.padding = self.no_card + 1  # and what fills out a short fragment, which changes nothing.

        keys = self._keys_in_order(budget)
        # Finished words leave the field at once, so all that matters is whether one is rare.
        self.word, self.rare_word = FIRST_SINGLE + len(keys), FIRST_SINGLE + len(keys) + 1
        self.count = self.rare_word + 1
        self.by_key = np.full(BASE**3, DEAD)  # (key,) The fragment that these cards make.
        self.by_key[0], self.by_key[keys] = EMPTY, np.arange(FIRST_SINGLE, self.word)

        digits = keys // BASE ** np.arange(3)[:, None] % BASE
        self.cards = np.full((3, self.count), self.padding)  # (card, fragment)
        self.cards[:, FIRST_SINGLE : self.word] = np.where(digits, digits - 1, self.padding)
        self.length = (self.cards != self.padding).sum(0, dtype=np.uint8)  # (fragment,)
        self.length[self.word :] = WORD_LENGTH
        self.cards[0, self.length == 0] = self.no_card  # So that a free spot joins nothing.
        self.lone_card = np.where(self.length == 1, self.cards[0], self.no_card)  # (fragment,)
        self.after, self.before = self._links(budget)  # Each (fragment, kind): what one more card makes.
        starts = [self.at(0, end) for end in range(1, WORD_LENGTH)]
        is_start = np.isin(self.after, np.concatenate([*starts, [self.word, self.rare_word]]))
        self.after_as_start = np.where(is_start, self.after, DEAD)  # Only words, and starts of words.

    def number(self, code: Code) -> int:
        """The fragment of up to three cards: EMPTY for none, and DEAD if no word holds them."""
        kinds = np.array([self.kinds.index(kind) for kind in code], int)
        return int(self.by_key[key_of(kinds)])

    def code(self, fragment: int) -> Code:
        return "".join(self.kinds[kind] for kind in self.cards[: self.length[fragment], fragment])

    def at(self, start: int, end: int) -> Numbers:
        """(spelling,): the fragment at this span of each."""
        return self.by_key.take(key_of(self.words[start:end]))

    def ways_to_finish(self, start: int, end: int) -> Numbers:
        """(spelling,): the chance that cards drawn at random supply the rest of each, outside this span."""
        others = np.delete(self.words, np.s_[start:end], axis=0)
        chances: Numbers = self.copies[others].prod(0) / DECK_SIZE ** len(others)
        return chances

    def single(self, kinds: Numbers) -> Numbers:
        """The fragment that is each card alone, and DEAD for no card."""
        return np.where(kinds == self.no_card, DEAD, kinds + FIRST_SINGLE)

    def append(self, fragments: Numbers, kinds: Numbers) -> Numbers:
        made: Numbers = self.after.take(fragments * self.after.shape[1] + kinds)
        return made

    def join(self, heads: Numbers, tails: Numbers) -> Numbers:
        for cards in self.cards:
            heads = self.append(heads, cards.take(tails))
        return heads

    def _keys_in_order(self, budget: Budget) -> Numbers:
        """Every kind alone, then the fragments of two cards and of three, each the hardest first."""
        found = [np.arange(self.no_card) + 1]
        for length in (2, 3):
            ease = np.zeros(BASE**length)
            for start in range(WORD_LENGTH - length + 1):
                budget.check()
                keys = key_of(self.words[start : start + length])
                ease += np.bincount(keys, self.ways_to_finish(start, start + length), len(ease))
            keys = np.flatnonzero(ease)
            found.append(keys[np.argsort(ease[keys], kind="stable")])
        return np.concatenate(found)

    def _links(self, budget: Budget) -> tuple[Numbers, Numbers]:
        after, before = np.full((2, self.count, self.padding + 1), DEAD, np.int32)
        after[:, self.padding] = np.arange(self.count)
        after[EMPTY, : self.no_card] = np.arange(self.no_card) + FIRST_SINGLE
        finished = np.where(self.is_rare, self.rare_word, self.word)
        for start, end in [*SPANS[WORD_LENGTH:], (0, WORD_LENGTH)]:
            budget.check()
            made = finished if end - start == WORD_LENGTH else self.at(start, end)
            after[self.at(start, end - 1), self.words[end - 1]] = made
            before[self.at(start + 1, end), self.words[start]] = made
        return after, before


def _number_kinds(spellings: Spellings) -> tuple[Code, Numbers, Numbers]:
    """The kinds' codes, hardest first; their copies in the deck; and the spellings in those numbers."""
    codes = list(spellings.alphabet)
    in_deck = Counter(spellings.code(spellings.game.deck.cards))
    copies = np.array([in_deck[code] for code in codes])
    text = np.frombuffer("".join(spellings.words).encode("latin-1"), np.uint8)
    words = text.reshape(-1, WORD_LENGTH).T.astype(int) - FIRST_CODE
    ways_to_draw_the_rest = copies[words].prod(0) // copies[words]
    ease = np.bincount(words.ravel(), ways_to_draw_the_rest.ravel(), len(codes))
    order = np.argsort(ease, kind="stable")
    return "".join(codes[kind] for kind in order), copies[order], np.argsort(order)[words]
