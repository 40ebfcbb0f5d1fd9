"""Which language a list seems to be in, by how common its words are in each of wordfreq's languages."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from fourplay.dictionary.language_words import ARTICLES
from fourplay.errors import Note, Remedy
from fourplay.words.alphabet import LANGUAGE_NAMES
from fourplay.words.bundled import bundled_words
from fourplay.words.lexicon import WORD_LENGTH

# A list that shares this much with `standard` is English, and wordfreq need not be loaded.
ENGLISH_SHARE = 0.6
# Where a list shows signs of another language, it must also have so many: LUNE and CHAT are in `standard`.
FEWEST_FOR_ENGLISH = 30
# To be named, a language must have this share of the list among its common words,
LEAST_KNOWN = 0.15
# and to be sure, it must have this many of them, and score this many times as much as the next language.
SURE_WORDS = 8
SURE_LEAD = 1.25
# In centibels below 1, as wordfreq counts: once in a million words. Every language's table reaches that far.
RAREST = 600
# These write most words in fewer than four characters, and their tables are full of English.
LEFT_OUT = ("ja", "ko", "zh")
# wordfreq has Serbian only in Latin letters, as part of Serbo-Croatian.
_SERBIAN_IN_LATIN = str.maketrans("абвгдђежзијклмнопрстћуфхцчш", "abvgdđežzijklmnoprstćufhcčš")
# A guess takes a second, so a list's capitals call for one only if it has some of these.
_GERMAN_SIGNS = frozenset({"aber", "auch", "doch", "ganz", "gern", "mehr", "noch", "oder", "sehr", "viel"})


class Guess(NamedTuple):
    language: str
    sure: bool


def guess_language(words: Collection[str], fewest_for_english: int = 0) -> Guess | None:
    """None if no language fits. The words are spelled as in a dictionary."""
    listed = {word.casefold() for word in words}
    english = listed.intersection(bundled_words("standard"))
    if len(english) >= max(ENGLISH_SHARE * len(listed), fewest_for_english):
        return Guess("en", sure=True)
    from wordfreq import available_languages

    spellings = {"sh": {word.translate(_SERBIAN_IN_LATIN) for word in listed}}
    scores = {
        language: sum(_weights(language).get(word, 0) for word in spellings.get(language, listed))
        for language in available_languages("small")
        if language not in LEFT_OUT
    }
    best, second = sorted(scores, key=lambda language: (-scores[language], language))[:2]
    common = _weights(best)
    known = len(spellings.get(best, listed).intersection(common))
    # A dictionary's list is mostly rare words, so it may instead hold that share of the common ones.
    if known < LEAST_KNOWN * min(len(listed), len(common)):
        return None
    sure = known >= SURE_WORDS and scores[best] >= SURE_LEAD * scores[second]
    return Guess("sr" if best == "sh" and spellings["sh"] != listed else best, sure)


def language_of_nouns(words: Collection[str], entries: int, nouns: Collection[tuple[str, str]]) -> str | None:
    """The language, if its rules may bring back nouns that were taken for names or phrases.

    Of so many `entries`, the `words` are no names. `nouns` are matches of ARTICLE_AND_NOUN.
    """
    has_german_signs = len(_GERMAN_SIGNS.intersection(words)) > min(len(words) // 200, 4)
    if not nouns and not (has_german_signs and entries >= 1.3 * len(words)):
        return None
    guess = guess_language([*words, *(noun for _, noun in nouns)], FEWEST_FOR_ENGLISH)
    if guess is None or guess.language == "en":
        return None
    its_articles = ARTICLES.get(guess.language, "").split("|")
    has_its_articles = any(article.lower() in its_articles for article, _ in nouns)
    return guess.language if has_its_articles or guess == Guess("de", sure=True) else None


def nouns_note(language: str) -> Note:
    text = f"It seems to be {language_name(language)}, so its nouns were read as in that language."
    return Note(text, (Remedy("If it is not, name its language", options={"language": "CODE"}),), "warning")


def language_of_spellings(
    plain: Collection[str], spellings: Mapping[str, Collection[str]], languages: Mapping[str, Collection[str]]
) -> str | None:
    """The language of a list whose code page is unknown, or None if that is in doubt.

    By code page, `spellings` has the list's words outside ASCII, and `languages` those that use the page.
    """
    known: dict[str, int] = {}
    for page, spelled in spellings.items():
        guess = guess_language([*plain, *spelled], FEWEST_FOR_ENGLISH)
        if guess and guess.language in languages[page]:
            count = count_common(spelled, guess.language)
            if guess.sure or 2 * count > len(spelled):
                known[guess.language] = max(count, known.get(guess.language, 0))
    return max(known, key=known.__getitem__, default=None)


def count_common(words: Collection[str], language: str) -> int:
    """How many of the words are common ones of a language. It is 0 for a language that wordfreq lacks."""
    from wordfreq import available_languages

    language = "sh" if language in ("sr", "hr", "bs") else language
    common = _weights(language) if language in available_languages("small") else {}
    return len([word for word in words if word.casefold() in common])


def language_name(language: str) -> str:
    """Swedish for sv. A language that is not among wordfreq's goes by its code."""
    return LANGUAGE_NAMES.get(language, f"language {language}")


@cache
def _weights(language: str) -> dict[str, int]:
    """A language's common four-letter words. The commoner, the more it weighs: loanwords weigh little."""
    from wordfreq import available_languages, read_cBpack

    bands = read_cBpack(available_languages("small")[language])[:RAREST]
    return {
        word: RAREST - centibels
        for centibels, band in enumerate(bands)
        for word in band
        if len(word) == WORD_LENGTH
    }
