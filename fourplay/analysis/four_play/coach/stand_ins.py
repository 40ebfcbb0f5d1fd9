"""The network knows the English letters. In another language, each letter plays the part of a similar one."""

from collections import Counter
from itertools import pairwise
from string import ascii_uppercase

from fourplay.cards.deck import Deck
from fourplay.text import capitals
from fourplay.words.lexicon import Lexicon

LETTERS = ascii_uppercase
# Commonest first, in English words of four letters.
VOWELS = "EAOIUY"
CONSONANTS = "SLRTNDPMBCKGHWFVJZXQ"


def stand_ins(lexicon: Lexicon, deck: Deck) -> dict[str, str]:
    """An English letter for each of the deck's: a vowel for a vowel, and about as common."""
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
    while excess and excess[best := max(excess, key=excess.__getitem__)] > 0:
        vowels.add(best)
        del excess[best]
        for letter in excess:
            excess[letter] -= 2 * beside[letter, best]
    return vowels
