"""The few words of each language that change how a list is read."""

import re
import unicodedata
from collections.abc import Collection

from fourplay.words.alphabet import language_called


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What headers and keys are called, in small letters and singular.
WORD_NAMES = _words(
    "word headword wordlist mot wort wörter ord woord palabra parola słowo слово lemma 単語 单词 單字 단어"
)
LIKELY_NAMES = WORD_NAMES | _words("term entry entries spelling answer token vocabulary wordform")
MEANING_NAMES = _words(
    "definition def meaning mean gloss clue hint description explanation translation back sense "
    "définition definición definizione significado significato bedeutung betydelse betekenis "
    "значение перевод traduction traducción traduzione tradução übersetzung vertaling översättning "
    "意味 释义 意思 翻译 뜻"
)
EXAMPLE_NAMES = _words("example sentence usage exemple ejemplo esempio exemplo beispiel exempel пример")
DETAIL_NAMES = _words(
    "name title author user owner date created updated version lang language locale source license licence "
    "encoding format url teacher class"
)
OTHER_NAMES = _words(
    "id no rank count freq frequency score point length letter pos partofspeech type kind class tag category "
    "categories topic theme level cefr week unit note comment synonym antonym pronunciation ipa gender "
    "pattern sound rule student pupil plural source date language author"
).union(MEANING_NAMES, EXAMPLE_NAMES)
_KNOWN_NAMES = LIKELY_NAMES | OTHER_NAMES | _words("front name text item")
UNWANTED_NAMES = _words(
    "banned blocked exclude excluded ignore ignored removed stopword keyword tag author meta metadata info"
)

# English words that say something about the entries, and are not entries themselves.
PART_OF_SPEECH = "n|v|v[ti]|a|ad[jv]?|n?[mf]|(?:noun|verb|adjective|adverb)s?|pron(?:oun)?|prep(?:osition)?"
PART_OF_SPEECH += "|conj|int(?:erj)?|num|aux|pl|abbr"
TAG = re.compile(rf"(?i)(?:{PART_OF_SPEECH}|true|false|yes|no|none|null|easy|medium|hard|common|rare)\.?")
HEADING = re.compile(
    r"(?i)(?:week|unit|page|list|year|part|term|test|day|lesson|level|set|group|grade|book|step|round) #?\d+"
    r"|(?-i:[A-Z][a-z]+ (?:\d+|words?))"
)
TITLE = re.compile(
    r"(?i)\b(?:words|word ?lists?|lists? (?:of|for|by)|list$|lexicon|dictionary|vocabulary|spellings?"
    r"|homework|copyright|version|edition|exported|generated|updated)\b|©|://"
)
DETAIL = re.compile(rf"\s*(?i:(?:{'|'.join(DETAIL_NAMES)})s?)(?:: *\S| *_)")  # "Date: 5 May", "Name ____".

ARTICLES = {
    "ca": "el|la|els|les|un|una", "da": "en|et|at", "de": "der|die|das|ein|eine", "el": "ο|η|το",
    "en": "a|an|the|to", "es": "el|la|los|las|un|una", "fr": "le|la|les|un|une|du",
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


def name_of(header: str) -> str:
    """A header as the sets of names have it: in small letters, and singular. "<b>Words 2</b>" gives word."""
    text = unicodedata.normalize("NFKC", re.sub(r"<[^<>]*>|&\w+;", "", header[:60]))
    name = "".join(filter(str.isalpha, text.lower()))
    return name if name.endswith(("ss", "ies", "pos")) else name.removesuffix("s")


def is_known(header: str) -> bool:
    return name_of(header) in _KNOWN_NAMES or bool(language_called(header))


def mentions(header: str, names: frozenset[str]) -> bool:
    """Whether any word of the header is one of these names, as in "Spelling word"."""
    return any(name_of(word) in names for word in re.findall(r"[^\W\d_]+", header[:60]))


def is_prose(words: Collection[str], share: float = 0.1) -> bool:
    """Whether there are as many words like "the" and "of" as in a sentence."""
    return len(list(filter(_LINKING_WORDS.fullmatch, words))) > share * len(words)
