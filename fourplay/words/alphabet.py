"""Facts about letters that hold for any deck."""

import unicodedata

# Latin, Cyrillic and Greek, with their accents off. Y is counted as a consonant.
_VOWELS = frozenset("aeiouæøœıəаеиоуыэюяієαεηιουω")
# Letters that Unicode does not take apart, and what is written for them where accents are left off.
_PLAIN = {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}


def unaccented(letter: str) -> str:
    """É gives E, and ß gives ss. The letter must be in lower case."""
    parts = unicodedata.normalize("NFD", letter)
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return _PLAIN.get(bare) or unicodedata.normalize("NFC", bare)


def is_vowel(letter: str) -> bool:
    # Й is a consonant, though Unicode builds it from a vowel.
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS
