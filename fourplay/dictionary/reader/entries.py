"""Cleaning an entry: from a line or a cell as someone wrote it, to the word and what stood beside it."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fourplay.text import printable, shortened

LONGEST_DEFINITION = 200

# Accents, stress marks and vowel signs that are characters of their own.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0900-\u109f\u1780-\u17ff"
WORD = re.compile(rf"(?:[^\W\d_]|[{_MARKS}])++")
_PART_OF_SPEECH = "n|v|a|adj|adv|nouns?|verbs?|adjectives?|adverbs?|pron|pronoun|prep|preposition|conj|interj"
TAG = re.compile(rf"(?i)(?:{_PART_OF_SPEECH}|true|false|yes|no|none|null|easy|medium|hard|common|rare)\.?")
HEADING = re.compile(
    r"(?i)(?:week|unit|page|list|year|part|term|test|day|lesson|level|set|group|grade|book|step|round) #?\d+"
    r"|(?-i:[A-Z][a-z]+ \d+)"
)
SENTENCE_CASE = re.compile(r"[A-Z][a-z]+ ")
TITLE = re.compile(
    r"(?i)\b(?:words|word ?lists?|lists? (?:of|for|by)|list$|lexicon|dictionary|vocabulary|spellings?"
    r"|homework|copyright|version|edition|exported|generated|updated)\b|©|://"
)
COMMENT = re.compile(r"(?:^|\s)(?:#(?![\d,;|\t])|//)|^(?:; |<!--)")

_ARTICLES = {
    "ca": "el la els les un una", "da": "en et at", "de": "der die das ein eine", "el": "ο η το",
    "en": "a an the to", "es": "el la los las un una", "fr": "le la les un une",
    "it": "il lo la i gli le un uno una", "nb": "en ei et å", "nl": "de het een", "pt": "o a os as um uma",
    "sv": "en ett att",
}  # fmt: skip
# Each may be part of one entry ("e. coli", "-like", "7 iron", "dept."), and is decoration if many have it.
_HABITS = (r"^[A-Za-z]\. +", r"^-", r"^\d+ ", r"\.$", r"(?<=[^\W\d])\d+$")

_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\0-\x08\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff¹²³⁰⁴-⁹ʰ-ʸˡ-ˣᴬ-ᵡ™®]"
)
_MARKUP = re.compile(
    r"</?[A-Za-z][^<>=]*+(?:=\"[^<>]*+)?>|\*\*|`|~~[^~]*+~~|\[(?=[^\[\]]*+\]\()|\]\([^()]*+\)"
)
_BULLET = re.compile(
    r"(?:[-*+–—>]\s+|[•·▪■◦●○‣☐☑✓✔□\uf0a7\uf0b7]\s*|\[[ xX]?\]\s*|\(?\w{1,3}\)\s+"
    r"|#\d+\s+|\d+(?:[.):]|\t| [-–] |  )\s*)*+"
)
_LABEL = re.compile(r"([^:,;\t]{1,60}?)(?::| [-–—] )\s*(?=\S)")
_BETWEEN_ITEMS = re.compile(r"[,;|/·•\t、]| (?:and|&) ")
_NUMBER_OR_ASIDE = re.compile(r"^\d+[.)] | ?\(.*")
_ASIDE = re.compile(r"[\t,;:=|—→]|  | [-–~] ?|- | [/<{]|[(\[](?!\w{1,3}[)\]]\w)")
_AFTER_WORD = re.compile(rf"(?<=\w)(?:[!?%+*#$&^~†]+| \d[\d.]*| (?:{_PART_OF_SPEECH})\.?)$")
_QUOTED = re.compile(r"""["'“‘„«*_]++ ?(.+?) ?["'”’“»*_]+""")
# Scrabble lexicons end with the word's forms, as in "[v BAKED, BAKES]", and point elsewhere with "<bake=v>".
_FORMS = re.compile(rf"\[(?:{_PART_OF_SPEECH})\b[^\[\]]*\]|[<{{](\w+)=\w+[>}}]")
# A fast path for the usual lines of each format: their entries, then their meaning.
_LETTERS = r"(?![A-Z][a-z]+ \w)[^\W\d_¹²³⁰⁴-⁹]++"
_USUAL = {
    "lines": re.compile(rf"(?:\d+\. |- )?({_LETTERS})((?: - [\w .]++)?)").fullmatch,
    "definitions": re.compile(rf"({_LETTERS}) ([^\W\d][^#/<*`\n]*[^#/<*`\n\d: ])").fullmatch,
    "words": re.compile(r"((?:[a-z]++ )*+[a-z]++|(?:[A-Z]++ )*+[A-Z]++)()").fullmatch,
}


class Cleaned(NamedTuple):
    entries: Sequence[str]
    meaning: str = ""
    label: str = ""
    comment: str = ""


class Cleaner:
    """Cleans the entries of one column or list. `format` is lines, words or definitions."""

    def __init__(self, texts: Sequence[str], format: str = "lines", language: str | None = None) -> None:
        self._format = format
        sample = [_without_bullet(text[:200]) for text in texts[:: len(texts) // 200 + 1] if text.strip()]
        heads = [_ASIDE.split(text, 1)[0].strip() for text in sample if not text.isalpha()]
        habits = [
            habit
            for habit in (*_HABITS, *map(_articles, _ARTICLES.values()))
            if sum(bool(re.search(habit, head)) for head in heads) > max(len(sample) / 4, 1)
        ]
        if language in _ARTICLES and language != "en":
            habits.append(_articles(_ARTICLES[language]))
        self._has_sentence_case = most(map(SENTENCE_CASE.match, sample))
        self._habits = re.compile("|".join(habits) or "^$")

    def __call__(self, text: str) -> Cleaned:
        if (found := _USUAL[self._format](text)) and unicodedata.is_normalized("NFKC", text):
            return Cleaned(found[1].split(), found[2])
        return self._in_full(text)

    def _in_full(self, text: str) -> Cleaned:
        if "\n" in text:
            parts = [self(line) for line in text.split("\n")]
            return Cleaned([entry for part in parts for entry in part.entries])
        text, comment = text.strip(), ""
        if found := COMMENT.search(text):
            text, comment = text[: found.start()], text[found.end() :]
        text, label = _without_bullet(text), ""
        if self._is_heading(text):
            return Cleaned((), label=text, comment=comment)
        if self._format == "definitions":
            word, *meaning = self._habits.sub("", text).split(None, 1) or [""]
            return Cleaned([self._bare(_ASIDE.split(word, 1)[0])], "".join(meaning), comment=comment)
        if (found := _LABEL.match(text)) and self._is_label(found[1], text[found.end() :]):
            label, text = found[1], text[found.end() :]
        if items := items_of(text) or (self._format == "words" and re.split(r"[\s,;|]+", text)):
            items = [it if it.isalpha() else self._bare(_without_bullet(it).rstrip(".")) for it in items]
            return Cleaned(list(filter(WORD.search, items)), "", label, comment)
        head = _ASIDE.split(text, 1)[0]
        return Cleaned([self._bare(head or text)], text[len(head) :], label, comment)

    def is_word(self, text: str) -> bool:
        """Whether a cell holds a word, or several separate ones, and nothing else of note."""
        if text.isalpha():
            return len(text) > 1
        if re.match("(?i)(an?|the|to) ", text):  # More often a meaning than an entry.
            return False
        cleaned = self(text[:200])
        said = cleaned.meaning.strip()
        return most(map(WORD.fullmatch, cleaned.entries)) and (not said or said[0] + said[-1] in ("()", "[]"))

    def _is_heading(self, text: str) -> bool:
        if not self._has_sentence_case and SENTENCE_CASE.match(text) and not _ASIDE.search(text):
            return bool(TITLE.search(text) or HEADING.fullmatch(text))
        return bool(HEADING.fullmatch(text) or re.fullmatch(r"[^:]*:|\[.*\]|[\W_]*", text))

    def _is_label(self, before: str, after: str) -> bool:
        """Tell "Food: cake, rice" from a word and its meaning."""
        if self._format == "words" or HEADING.fullmatch(before):
            return True
        is_heading = before[0].isupper() and (" " in before or (before.istitle() and after.islower()))
        return is_heading and bool(items_of(after))

    def _bare(self, text: str) -> str:
        if (text := text.strip()).isalpha() or len(text) > 100:
            return text
        if quoted := _QUOTED.fullmatch(text):
            text = quoted[1]
        return _AFTER_WORD.sub("", self._habits.sub("", text))


def _articles(words: str) -> str:
    return rf"^(?i:(?:{'|'.join(words.split())}) +|l['’])(?=\S+$)"


def _without_bullet(text: str) -> str:
    text = plain(text).strip()
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def items_of(text: str) -> list[str]:
    """The items of "able, bake, ice cream" or "grey/gray". "bake, to cook" and "bake, v." have none."""
    items = [item for part in _BETWEEN_ITEMS.split(text) if (item := part.strip())]
    if len(items) < 2:
        return []
    single = sum(" " not in _NUMBER_OR_ASIDE.sub("", item) for item in items[:100])
    if len(items) == 2:
        is_pair = single == 2 and WORD.match(items[1]) and not TAG.fullmatch(items[1])
        return items if is_pair and not re.search("[\t:=(]| /", text) else []
    return items if 2 * single >= len(items[:100]) and not _ASIDE.search(items[0]) else []


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of them are true."""
    truths = list(map(bool, facts))
    return sum(truths) > share * len(truths)


def plain(text: str) -> str:
    """Without invisible characters, footnote numbers, HTML or Markdown, and with letters in one form."""
    if "<" in text:
        text = re.sub(r"(?i)<br ?/?>", "\t", text)
    text = _MARKUP.sub("", text)
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", html.unescape(text) if ";" in text else text))


def definition(text: str) -> str:
    """A meaning that is safe to show. It is empty if the text says nothing, as a count or a tag does not."""
    text = " ".join(plain(_FORMS.sub(r"\1", text[:1000])).replace("\n", "; ").split())
    text = text.lstrip(" -–—→:=,;|~").rstrip(" ,;")
    if text[:1] + text[-1:] in ("()", '""') and text[0] not in text[1:-1]:
        text = text[1:-1]
    if all(len(word) == 1 or TAG.fullmatch(word) for word in WORD.findall(text)):
        return ""
    return shortened(printable(text), LONGEST_DEFINITION)
