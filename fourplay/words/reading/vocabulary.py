"""Words that say something about a file: the names of columns and fields, tags, and the words of titles."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Names for the column of words, from the surest to the least sure.
SURE_WORD_NAMES = _set(
    "word words headword headwords mot mots wort wörter ord woord palabra parola słowo слово"
)
LIKELY_WORD_NAMES = _set("term terms entry entries lemma spelling answer token vocabulary wordform")
WORD_NAMES = SURE_WORD_NAMES | LIKELY_WORD_NAMES
VAGUE_NAMES = _set(
    "name text item list form key front english french german spanish italian swedish dutch latin"
)
MEANING_NAMES = _set(
    "definition definitions def defs meaning meanings gloss clue hint description translation back "
    "définition definición definizione significado significato bedeutung betydelse betekenis значение"
)
OTHER_NAMES = MEANING_NAMES | _set(
    "id no rank count freq frequency score points length letters value pos partofspeech type kind class "
    "tag tags category level note notes comment example synonym synonyms pronunciation source date language"
)
NAMES = WORD_NAMES | VAGUE_NAMES | OTHER_NAMES
# Fields that hold a list, that hold words which are not wanted, and that describe the file.
CONTAINER_NAMES = WORD_NAMES | _set("wordlist data items list results meta metadata dictionary rows")
UNWANTED_NAMES = _set("banned blocked exclude excluded ignore ignored removed stopwords authors keywords")
HEADER_FIELDS = _set(
    "name title author user owner date created updated version lang language locale type kind description "
    "source from license licence encoding charset format count size sort note tags url"
)

# What a column of tags holds.
TAGS = _set(
    "noun nouns verb verbs adjective adjectives adverb adverbs adj adv pronoun pron preposition prep "
    "conjunction conj interjection interj det true false yes no none null easy medium hard common rare"
)
LINKING_WORDS = _set("a an the of to or and in with for that by on as is from which who")
SENTENCE_OPENERS = LINKING_WORDS | _set("i you he she it we they this there but was his her")
_TITLE_WORDS = re.compile(
    r"(?i)\b(words|word ?lists?|lists? (of|for|by)|list$|lexicon|dictionary|vocabulary|copyright|licen[cs]ed?"
    r"|version|edition|letters?|exported|generated|updated|page \d+)\b|©|://"
)


def name_key(name: str) -> str:
    """The letters of a name, so that Part of speech is part_of_speech, and Word 1 is Word 2."""
    return "".join(filter(str.isalpha, name.lower()))


def sounds_like_a_title(line: str) -> bool:
    return bool(_TITLE_WORDS.search(line))
