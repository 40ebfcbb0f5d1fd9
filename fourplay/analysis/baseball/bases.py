"""Rules of thumb for laying out Four Play's words for Baseball, while most of them are still to be made.

Two kinds of letter decide most stacks, and both are read from the word list. A *leader* hardly ever follows
another letter (J and Q), so it cannot be played on an array: it has to be left over, and start a word in the
next round. A leader with a *partner* (Q, with U) also needs that letter to be there when it does.
"""

from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.cards.letters import word_of
from fourplay.games.four_play import BASE_SIZE, BASES
from fourplay.text import capitals, counted
from fourplay.words.alphabet import is_vowel
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

Bases = tuple[tuple[str, ...], ...]  # The words on First, Second and Third.
THIRD = 2

LEADER_SHARE = 0.8  # Of the words that hold the letter, those that start with it.
PARTNER_SHARE = 0.6  # Of the words that start with the letter, those that go on with the same one.
# The vowels that each base should have beyond an even share. Third's cards make five words, not four.
EXTRA_VOWELS = (-0.6, -0.3, 1.2)
# What it costs to fill one base before the others, which leaves the last words less choice.
CROWDING = 0.1


class LetterStats(NamedTuple):
    """How a list uses its letters."""

    starts: Counter[str]  # How many words start with each.
    leaders: frozenset[str]
    partners: dict[str, str]

    def as_top_word(self, word: str) -> float:
        """How well the word's letters would start round 1. It is 0 if one of them starts no word."""
        if not all(self.starts[letter] for letter in word):
            return 0
        return 1 + sum(log(self.starts[letter]) for letter in word)

    def needs_third(self, word: str) -> str | None:
        """The word's letter that has a partner, if it has one."""
        return next((letter for letter in word if letter in self.partners), None)


@kept
def letter_stats(lexicon: Lexicon) -> LetterStats:
    starts = Counter(word[0] for word in lexicon)
    holding = Counter("".join(lexicon))
    leaders = frozenset(letter for letter in starts if starts[letter] >= LEADER_SHARE * holding[letter])
    openings = Counter(word[:2] for word in lexicon if word[0] in leaders)
    partners = {
        pair[0]: pair[1] for pair, count in openings.items() if count >= PARTNER_SHARE * starts[pair[0]]
    }
    return LetterStats(starts, leaders, partners)


def choose_base(word: str, bases: Bases, deck: Deck, stats: LetterStats) -> tuple[str, str]:
    """The base for a word, given those that are laid already, and why. Some base must have room."""
    to_come = Counter(word_of(deck.cards)) - Counter(word + "".join(map("".join, bases)))
    choices = [index for index, words in enumerate(bases) if len(words) < BASE_SIZE]
    if len(choices) == 1:
        return BASES[choices[0]], "It is the only base with room."
    if THIRD in choices and (needy := stats.needs_third(word)):
        letter, partner = capitals(needy), capitals(stats.partners[needy])
        return BASES[THIRD], (
            f"The {letter} can only be left over, and then needs a {partner} in the next round. "
            f"On Third, {capitals(word)} itself can be left to make the last word."
        )

    def cost(index: int) -> float:
        laid = tuple((*words, word) if place == index else words for place, words in enumerate(bases))
        return imbalance(laid, deck, "".join(to_come.elements()))

    best = min(choices, key=cost)
    caution = _keeps_off_third(word, bases, to_come, stats) if THIRD in choices else None
    if best == THIRD and caution:
        return BASES[min(choices[:-1], key=cost)], caution
    return BASES[best], _about_vowels(word, bases[best], best)


def imbalance(bases: Bases, deck: Deck, to_come: str = "") -> float:
    """How far the bases will be from the vowels that suit them, if average words fill them."""
    even_share = BASE_SIZE * WORD_LENGTH * vowels(word_of(deck.cards)) / len(deck.cards)
    average_word = WORD_LENGTH * vowels(to_come) / max(len(to_come), 1)
    total = 0.0
    for words, extra in zip(bases, EXTRA_VOWELS, strict=True):
        expected = vowels("".join(words)) + (BASE_SIZE - len(words)) * average_word
        total += (expected - even_share - extra) ** 2 + CROWDING * len(words) ** 2
    return total


def vowels(letters: str) -> int:
    return sum(map(is_vowel, letters))


def _keeps_off_third(word: str, bases: Bases, to_come: Counter[str], stats: LetterStats) -> str | None:
    """Why the word should not go to Third Base, if there is a reason."""
    awaited = [letter for letter in sorted(stats.partners) if to_come[letter]]
    if awaited and len(bases[THIRD]) + len(awaited) >= BASE_SIZE:
        return f"Third's last place is kept for the {capitals(awaited[0])}, which does best in the last word."
    rivals = awaited + [letter for letter in "".join(bases[THIRD]) if letter in stats.leaders]
    for letter in word:
        if letter in stats.leaders and rivals:
            return (
                f"Keep the {capitals(letter)} off Third: like the {capitals(rivals[0])} it has to start "
                "a word, and only one word comes after round 3."
            )
    return None


def _about_vowels(word: str, held: Sequence[str], index: int) -> str:
    name, own = BASES[index].title(), vowels(word)
    total = own + vowels("".join(held))
    tally = f"{name} will have {counted(total, 'vowel')} in {counted(len(held) + 1, 'word')}."
    if index == THIRD:
        return f"{tally} It needs the most, since its cards must make the last word too."
    if own > 1:
        return f"{tally} Each round needs its share."
    return f"{tally} It needs few, since a vowel that is left over starts few words."
