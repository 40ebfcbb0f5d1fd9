"""Facts about letters, and the languages that have rules of their own for them."""

import unicodedata
from collections.abc import Container

# Turkish, Azerbaijani and Crimean Tatar.
_DOTLESS_I = frozenset({"tr", "az", "crh"})
# German, Swiss German, Low German and Luxembourgish.
_CAPITALISED_NOUNS = frozenset({"de", "gsw", "nds", "lb"})
# Latin, Cyrillic and Greek, with their accents off. Y is counted as a consonant.
_VOWELS = frozenset("aeiouæøœıəаеиоуыэюяієαεηιουω")
# Letters that Unicode does not take apart, and what is written for them where accents are left off.
_PLAIN = {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}


def has_dotless_i(language: str | None) -> bool:
    """Whether I and İ are two letters in this language, so that KAPI is kapı."""
    return language in _DOTLESS_I


def capitalises_nouns(language: str | None) -> bool:
    """Whether a capital is no sign of a name in this language."""
    return language in _CAPITALISED_NOUNS


def without_accents(word: str, kept: Container[str]) -> str:
    """The word with plain letters in place of accented ones, but for those that are kept."""
    if word.isascii():
        return word
    return "".join(letter if letter in kept else unaccented(letter) for letter in word)


def unaccented(letter: str) -> str:
    """É gives E, and ß gives ss. The letter must be in lower case."""
    if letter == "й":  # A consonant, though Unicode builds it from the vowel и.
        return letter
    parts = unicodedata.normalize("NFD", letter)
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return _PLAIN.get(bare) or unicodedata.normalize("NFC", bare)


def is_vowel(letter: str) -> bool:
    return unaccented(letter.lower())[:1] in _VOWELS
