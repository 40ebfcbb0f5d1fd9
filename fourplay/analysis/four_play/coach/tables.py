"""What the coach works out from a word list and a deck before it looks at any position."""

from collections import Counter
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import (
    DECK_SIZE,
    FIRST_SINGLE,
    NEVER,
    SPANS,
    Fragments,
    Numbers,
    Sieve,
    key_of,
    packed,
)
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Spellings
from fourplay.cards.deck import Deck
from fourplay.cards.letters import is_chili
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

GROUPS_PER_KIND = 256  # Only scarcity matters, so a kind's likeliest groups stand for them all.
GOOD_START = np.array([0, 0, 0.015, 0.09, 0])  # By length: the least `ease_as_start` of a good start.
HALF_HARD = 0.004  # The ease of a kind whose hardness is one half.
HARD = 0.3  # The least hardness of a hard card.
# What is true of a fragment in any position.
FACTS = "vowels", "chilies", "hardness", "ease_as_start", "ease", "everyday_ease_as_start", "everyday_ease"

LETTERS = ascii_uppercase
# Commonest first, in English words of four letters.
VOWELS = "EAOIUY"
CONSONANTS = "SLRTNDPMBCKGHWFVJZXQ"


class Continuations(NamedTuple):
    """What can become of each fragment with some of the words. Every field is (fragment,)."""

    ease: Numbers  # The chance that cards drawn at random finish it, summed over its words,
    ease_as_start: Numbers  # and over only those that begin with it.
    # Sets of cards:
    follow: Numbers  # those that can go on its end,
    follow_as_start: Numbers  # those after which it is a word or the start of one,
    follow_well: Numbers  # those after which it is a word or a good start,
    precede: Numbers  # those that can go in front,
    extend: Numbers  # and those that can go at either end. A finished word has every card here.


class Groups(NamedTuple):
    """A *group* is four cards that spell a word. Each kind has GROUPS_PER_KIND places, hardest kind first."""

    sieve: Sieve
    everyday: Numbers  # (packed places,) The groups that spell an everyday word.


class Pairs(NamedTuple):
    """The pairs of cards that finish each fragment of two. All but the sieve are (fragment, packed pairs)."""

    sieve: Sieve
    as_start: Numbers
    anywhere: Numbers
    everyday: Numbers


class WordTables:
    def __init__(self, spellings: Spellings, rare_words: frozenset[str], budget: Budget) -> None:
        self.fragments = fragments = Fragments(spellings, rare_words, budget)
        self.sets = fragments.sets
        self.any = _continuations(fragments, np.ones_like(fragments.is_rare), budget)
        self.everyday = _continuations(fragments, ~fragments.is_rare, budget)
        self.groups = _groups(fragments, budget)
        self.pairs = _pairs(fragments, budget)

        cards = spellings.cards(fragments.kinds)
        standing_for = stand_ins(spellings.game.lexicon, spellings.game.deck)
        letters = np.array([standing_for[card[0]] for card in cards])
        vowel = np.isin(letters, list(VOWELS))  # (kind,), as are the next two.
        chili = np.array([is_chili(card) for card in cards])
        hardness = HALF_HARD / (HALF_HARD + self.any.ease[FIRST_SINGLE : FIRST_SINGLE + len(cards)])
        self.vowel_cards, self.hard_cards = self.sets.every(vowel), self.sets.every(hardness > HARD)
        # Each (fragment,): the total over its cards.
        self.vowels, chilies, self.hardness = (
            np.pad(by_kind.astype(np.float32), (0, 2))[fragments.cards].sum(0)
            for by_kind in (vowel, chili, hardness)
        )
        eases = self.any.ease_as_start, self.any.ease, self.everyday.ease_as_start, self.everyday.ease
        # (one for each of FACTS, fragment)
        self.facts = np.array([self.vowels, chilies, self.hardness, *np.log1p(np.array(eases) * 2000) / 4])
        self.letter = np.searchsorted(list(LETTERS), letters)  # (kind,) Its English letter, from 0 for A.
        # Each (English letter, card of the deck): 1 where the card stands for that letter.
        kind_of_bit = self.sets.kind_of_bit
        self.letter_cards = (np.arange(len(LETTERS))[:, None] == self.letter[kind_of_bit]).astype(np.float32)
        self.letter_chilies = self.letter_cards * chili[kind_of_bit]


tables_of = kept(WordTables)


def _continuations(fragments: Fragments, counted: Numbers, budget: Budget) -> Continuations:
    """With only the spellings that `counted` flags."""
    ease, ease_as_start = np.zeros((2, fragments.count))
    for start, end in SPANS:
        budget.check()
        chances = fragments.ways_to_finish(start, end) * counted
        found = np.bincount(fragments.at(start, end), chances, fragments.count)
        ease += found
        if start == 0:
            ease_as_start += found
    ease[fragments.word] = ease_as_start[fragments.word] = 1
    ease[fragments.rare_word] = ease_as_start[fragments.rare_word] = counted.all()

    def cards_that_make(wanted: Numbers, links: Numbers) -> Numbers:
        budget.check()
        return fragments.sets.every(wanted.take(links[:, : fragments.no_card]))

    is_start = ease_as_start > 0
    is_good_start = is_start & (ease_as_start >= GOOD_START[fragments.length])
    follow = cards_that_make(ease > 0, fragments.after)
    precede = cards_that_make(ease > 0, fragments.before)
    extend = follow | precede
    extend[fragments.word :] = 2**DECK_SIZE - 1
    return Continuations(
        ease.astype(np.float32),
        ease_as_start.astype(np.float32),
        follow,
        cards_that_make(is_start, fragments.after),
        cards_that_make(is_good_start, fragments.after),
        precede,
        extend,
    )


def _groups(fragments: Fragments, budget: Budget) -> Groups:
    keys = key_of(np.sort(fragments.words, axis=0))
    _, example, group_of = np.unique(keys, return_index=True, return_inverse=True)
    is_everyday = np.bincount(group_of, ~fragments.is_rare, len(example)) > 0  # (group,)
    cards = fragments.words[:, example]  # (4, group)
    needs = fragments.sets.of(cards, len(example))
    likeliest_first = np.argsort(-fragments.copies[cards].prod(0), kind="stable")
    needs, is_everyday = needs[likeliest_first], is_everyday[likeliest_first]

    places = np.full((fragments.no_card, GROUPS_PER_KIND), NEVER)
    everyday = np.zeros(places.shape, bool)
    for kind in range(fragments.no_card):
        budget.check()
        holding = np.flatnonzero(needs & fragments.sets.owned[kind])[:GROUPS_PER_KIND]
        places[kind, : len(holding)] = needs[holding]
        everyday[kind, : len(holding)] = is_everyday[holding]
    return Groups(Sieve(places.ravel()), packed(everyday.ravel()))


def _pairs(fragments: Fragments, budget: Budget) -> Pairs:
    pair_cards = np.array(np.triu_indices(fragments.no_card))  # (2, pair)
    pair_of = np.zeros((fragments.no_card, fragments.no_card), int)
    pair_of[pair_cards[0], pair_cards[1]] = pair_of[pair_cards[1], pair_cards[0]] = range(pair_cards.shape[1])
    shape = np.count_nonzero(fragments.length <= 2), pair_cards.shape[1]

    as_start, anywhere, everyday = np.zeros((3, *shape), bool)
    common = ~fragments.is_rare
    for start in range(WORD_LENGTH - 1):
        budget.check()
        fragment = fragments.at(start, start + 2)
        first, second = np.delete(fragments.words, [start, start + 1], axis=0)
        pair = pair_of[first, second]
        anywhere[fragment, pair] = True
        everyday[fragment[common], pair[common]] = True
        if start == 0:
            as_start[fragment, pair] = True
    sieve = Sieve(fragments.sets.of(pair_cards, shape[1]))
    return Pairs(sieve, packed(as_start), packed(anywhere), packed(everyday))


def stand_ins(lexicon: Lexicon, deck: Deck) -> dict[str, str]:
    """An English letter for each of the deck's: a vowel for a vowel, and about as common.

    The network knows only English letters, so in another language each letter plays the part of one.
    """
    alphabet = sorted({card[0] for card in deck.cards})
    if lexicon.language == "en" and set(alphabet) <= set(LETTERS):
        return {letter: letter for letter in alphabet}
    words = [capitals(word) for word in lexicon]
    uses = Counter("".join(words))
    alphabet.sort(key=lambda letter: -uses[letter])
    vowels = vowels_of(words)
    found: dict[str, str] = {}
    for is_vowel, english in ((True, VOWELS), (False, CONSONANTS)):
        group = [letter for letter in alphabet if (letter in vowels) == is_vowel]
        found |= {letter: english[rank * len(english) // len(group)] for rank, letter in enumerate(group)}
    return found


def vowels_of(words: list[str]) -> set[str]:
    """Sukhotin's method: a vowel is a letter that stands beside consonants more than beside vowels."""
    beside: Counter[tuple[str, str]] = Counter()
    for word in words:
        beside.update(pair for a, b in pairwise(word) if a != b for pair in ((a, b), (b, a)))
    excess: Counter[str] = Counter()
    for (letter, _), count in sorted(beside.items()):
        excess[letter] += count
    vowels = set()
    while max(excess.values(), default=0) > 0:
        best = max(excess, key=excess.__getitem__)
        vowels.add(best)
        del excess[best]
        for letter in excess:
            excess[letter] -= 2 * beside[letter, best]
    return vowels
