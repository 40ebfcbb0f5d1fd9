"""The few words of each language that change how a list is read."""

import re
from collections.abc import Collection


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What headers and keys are called, in small letters and singular.
WORD_NAMES = _words("word headword wordlist mot wort wörter ord woord palabra parola słowo слово lemma")
LIKELY_NAMES = WORD_NAMES | _words("term entry entries spelling answer token vocabulary wordform")
MEANING_NAMES = _words(
    "definition def meaning mean gloss clue hint description translation back sense définition definición "
    "definizione significado significato bedeutung betydelse betekenis значение перевод traduction "
    "traducción traduzione tradução übersetzung vertaling översättning"
)
EXAMPLE_NAMES = _words("example sentence usage exemple ejemplo esempio exemplo beispiel exempel пример")
DETAIL_NAMES = _words(
    "name title author user owner date created updated version lang language locale source license licence "
    "encoding format url teacher class"
)
OTHER_NAMES = _words(
    "id no rank count freq frequency score point length letter pos partofspeech type kind class tag category "
    "categories topic theme level cefr week unit note comment synonym antonym pronunciation ipa gender "
    "plural source date language author"
).union(MEANING_NAMES, EXAMPLE_NAMES)
KNOWN_NAMES = LIKELY_NAMES | OTHER_NAMES | _words("front name text item")
UNWANTED_NAMES = _words(
    "banned blocked exclude excluded ignore ignored removed stopword keyword tag author meta metadata info"
)

ARTICLES = {
    "ca": "el|la|els|les|un|una", "da": "en|et|at", "de": "der|die|das|ein|eine", "el": "ο|η|το",
    "en": "a|an|the|to", "es": "el|la|los|las|un|una", "fr": "le|la|les|un|une",
    "it": "il|lo|la|i|gli|le|un|uno|una", "nb": "en|ei|et|å", "nl": "de|het|een", "pt": "o|a|os|as|um|uma",
    "sv": "en|ett|att",
}  # fmt: skip
# But for the Portuguese "a", with which many English phrases start.
FOREIGN_ARTICLE = "(?!a )(?:" + "|".join(words for code, words in ARTICLES.items() if code != "en") + ")"
ARTICLE_AND_NOUN = re.compile(rf"(?im)(?:^[\W\d]{{0,9}}|, )({FOREIGN_ARTICLE}) ([^\W\d]{{4}})\b(?! \w)")
# A spreadsheet turns these into truth values as they are typed.
FALSE_AND_TRUE = {
    "da": "falsk sand", "de": "falsch wahr", "es": "falso verdadero", "fi": "epätosi tosi", "fr": "faux vrai",
    "hu": "hamis igaz", "it": "falso vero", "nb": "usann sann", "nl": "onwaar waar", "pl": "fałsz prawda",
    "pt": "falso verdadeiro", "ru": "ложь истина", "sv": "falskt sant",
}  # fmt: skip
_LINKING_WORDS = re.compile(
    "(?i)a|an|the|of|to|or|and|in|with|for|that|by|on|as|is|from|which|who|de|la|el|que|un|una|le|du|des|et"
    "|der|die|das|und|zu|ein|di|che|en|att|och|som|het|van|и|в|на"
)


def is_prose(words: Collection[str], share: float = 0.1) -> bool:
    """Whether there are as many words like "the" and "of" as in a sentence."""
    return len(list(filter(_LINKING_WORDS.fullmatch, words))) > share * len(words)
