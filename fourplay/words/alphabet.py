"""Facts about letters, and the languages that have rules of their own for them."""

import unicodedata
from collections.abc import Container
from functools import cache

# Turkish, Azerbaijani and Crimean Tatar.
_DOTLESS_I = frozenset({"tr", "az", "crh"})
# German, Swiss German, Low German and Luxembourgish.
_CAPITALISED_NOUNS = frozenset({"de", "gsw", "nds", "lb"})
# Latin, Cyrillic and Greek, with their accents off. Y is counted as a consonant.
_VOWELS = frozenset("aeiouæøœıəаеиоуыэюяієαεηιουω")
# Letters that Unicode does not take apart, and what is written for them where accents are left off.
_PLAIN = {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
# In these a vowel is a sign on a consonant, so a word is no row of separate letters.
_WITHOUT_CARDS = (
    "Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu", "Kannada", "Malayalam",
    "Sinhala", "Thai", "Lao", "Tibetan", "Myanmar", "Khmer",
)  # fmt: skip
LANGUAGE_NAMES = {
    "ar": "Arabic", "bg": "Bulgarian", "bn": "Bengali", "ca": "Catalan", "cs": "Czech", "da": "Danish",
    "de": "German", "el": "Greek", "en": "English", "es": "Spanish", "fa": "Persian", "fi": "Finnish",
    "fil": "Filipino", "fr": "French", "he": "Hebrew", "hi": "Hindi", "hr": "Croatian", "hu": "Hungarian",
    "id": "Indonesian", "is": "Icelandic", "it": "Italian", "lt": "Lithuanian", "lv": "Latvian",
    "mk": "Macedonian", "ms": "Malay", "nb": "Norwegian", "nl": "Dutch", "no": "Norwegian", "pl": "Polish",
    "pt": "Portuguese", "ro": "Romanian", "ru": "Russian", "sh": "Serbo-Croatian", "sk": "Slovak",
    "sl": "Slovenian", "sr": "Serbian", "sv": "Swedish", "ta": "Tamil", "tl": "Tagalog", "tr": "Turkish",
    "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese",
}  # fmt: skip
_OWN_NAMES = {
    "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano", "nl": "Nederlands", "pl": "Polski",
    "pt": "Português", "ru": "Русский", "sv": "Svenska",
}  # fmt: skip
_NAMES_OF_ENGLISH = "englisch inglés ingles anglais inglese engels angielski inglês английский engelska"
_CODES = {name.lower(): code for code, name in (*LANGUAGE_NAMES.items(), *_OWN_NAMES.items())}
_CODES |= dict.fromkeys(_NAMES_OF_ENGLISH.split(), "en")


def language_called(name: str) -> str | None:
    """The code of the language that a column's header names: es for Spanish or Español."""
    return _CODES.get(name.strip().lower())


def script_without_cards(char: str) -> str | None:
    """The name of a character's script, if cards cannot spell words in it."""
    script = unicodedata.name(char, "").partition(" ")[0].title()
    return script if script in _WITHOUT_CARDS else None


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


@cache
def is_vowel(letter: str) -> bool:
    return unaccented(letter.lower())[:1] in _VOWELS
