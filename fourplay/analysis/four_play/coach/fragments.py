"""The words that the coach plans with, as numbers.

A *fragment* is one to three cards that are part of some word, such as Q, QU or UIZ. Each has a number, so
that what a play or a join makes is one lookup. Comments give each NumPy array's axes in brackets.
"""

from collections import Counter
from collections.abc import Container

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import DECK_SIZE, CardSets, Numbers
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import FIRST_CODE, Code, Spellings
from fourplay.words.lexicon import WORD_LENGTH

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
    """Kinds and fragments are numbered hardest first, so sorting gives a position one telling order."""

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

    def prepend(self, fragments: Numbers, kinds: Numbers) -> Numbers:
        made: Numbers = self.before.take(fragments * self.before.shape[1] + kinds)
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
                budget.spend(0)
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
            budget.spend(0)
            made = finished if end - start == WORD_LENGTH else self.at(start, end)
            after[self.at(start, end - 1), self.words[end - 1]] = made
            before[self.at(start + 1, end), self.words[start]] = made
        return after, before


def _number_kinds(spellings: Spellings) -> tuple[Code, Numbers, Numbers]:
    """The kinds' codes, hardest first; their copies in the deck; and the spellings in those numbers."""
    codes = list(spellings.units)
    in_deck = Counter(spellings.code(spellings.game.deck.cards))
    copies = np.array([in_deck[code] for code in codes])
    text = np.frombuffer("".join(spellings.words).encode("latin-1"), np.uint8)
    words = text.reshape(-1, WORD_LENGTH).T.astype(int) - FIRST_CODE
    ways_to_draw_the_rest = copies[words].prod(0) // copies[words]
    ease = np.bincount(words.ravel(), ways_to_draw_the_rest.ravel(), len(codes))
    order = np.argsort(ease, kind="stable")
    return "".join(codes[kind] for kind in order), copies[order], np.argsort(order)[words]
