"""Cleaning an entry: from a line or a cell as someone wrote it, to the word and what stood beside it."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from fourplay.dictionary.language_words import (
    ARTICLES,
    DETAIL,
    FOREIGN_ARTICLE,
    HEADING,
    PART_OF_SPEECH,
    TAG,
    TITLE,
    is_prose,
)
from fourplay.text import lower_case, printable, shortened
from fourplay.words.alphabet import has_dotless_i
from fourplay.words.lexicon import WORD_LENGTH

LONGEST_DEFINITION = 200
NEARLY_ALL = 0.8

LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
EAST_ASIAN = "\u3040-\u9fff\uac00-\ud7af"
NOT_LATIN = "\u0370-\u1dff" + EAST_ASIAN
# Accents, stress marks and vowel signs that are characters of their own.
_ACCENTS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0900-\u109f\u1780-\u17ff"
WORD = re.compile(rf"(?:[^\W\d_]|[{_ACCENTS}])++")
SENTENCE_CASE = re.compile(r"[A-Z][a-z]+ ")
COMMENT = re.compile(r"(?:^|\s)(?:#(?![\d,;|\t]|N/A|[A-Z/0]+[!?])|//)|^(?:; |<!--)")
# Each may be part of one entry ("e. coli", "7 iron", "dept.", "area 51"), and is decoration if many have it.
_HABITS = (r"^[A-Za-z]\. +", r"^\d+ ", r"\.$", r"(?<=[^\W\d]) ?\d[\d.]*$", rf" (?:{PART_OF_SPEECH})$")

DIVIDER = re.compile(r"[\t:=|—→]| (?:[-–]|__+) ")  # Seldom in a sentence, unlike a comma or a bracket.
_END_OF_HEADWORD = re.compile(
    rf"""[\t,;:=|—→、【]|\ \ |\ [-–~<{{_]|-\ |\[|\.{{3}}
    # A slash, but not that of "hijo / hija - child" or "el hijo / la hija".
    | \ /(?!\ (?:\w+\ )?\w+\ ?[-–=:]\ |\ (?-x:{FOREIGN_ARTICLE})\ \w+$)
    | \((?![a-z]{{1,3}}\)[a-z])                      # A bracket, but not that of colo(u)r.
    | /[^/ ]+/(?![a-z]++(?!\.))                      # A pronunciation, but not grey/gray/gris.
    | \ (?:{PART_OF_SPEECH})(?:\ ?\.|/|(?=[{EAST_ASIAN}]))
    | (?<=[A-Z][A-Z\#$+])\ (?=[a-zà-ÿ])              # BAKE to cook
    | (?<=[{LATIN}\d.])(?=[{EAST_ASIAN}]|\ [{NOT_LATIN}]) | (?<=[{NOT_LATIN}])\ (?=[{LATIN}])
    """,
    re.VERBOSE,
)
_UNSEEN = re.compile(
    r"[\0-\x08\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff¹²³⁰⁴-⁹ʰ-ʸˡ-ˣᴬ-ᵡ™®]"
    r"|[\U0001f300-\U0001faff]|\x1b\[[\d;]*m"  # Emoji, and a terminal's colours.
)
_MARKUP = re.compile(
    r"</?[A-Za-z][^<>=]*+(?:=\"[^<>]*+)?>|\*\*|`|~~[^~]*+~~|\[(?=[^\[\]]*+\]\()|\]\([^()]*+\)"
    r"|\[sound:[^\[\]]*+\]"  # Anki's recordings.
)
_BULLET = re.compile(
    r"(?>[-*+–—>]\s+|[•·▪■◦●○‣☐☑✓✔□\uf0a7\uf0b7]\s*|\[[ xX]?\]\s*|_{2,}\s+|\(?\w{1,3}\)\s+"
    r"|#\d+\s+|\d+(?:[.):\t、]|[,;|](?!\d)| [-–] |  )\s*)*+"
)
_OTHER_HEADING = re.compile(r"(?i)[^:]*+:|\[.*\]|[\W_]*|(?:word|term)s?\W+(?:meaning|definition)s?")
# "Note: test on Friday", or "Look, say, cover and write each word."
_REMARK = re.compile(
    rf"(?=[A-Z])(?:{DETAIL.pattern}|(?:Notes?|Test): |[a-zA-Z]+, [a-z]\S*(?: \S+){{3,}}[.!?]$)"
)
_OPENING = re.compile(r"[A-Z][a-z]+ [a-z\d]+ |[A-Z]+ [A-Z] ")  # Of "Test next Friday", or "LONG A SOUND".
_WORD_AND_DASH = re.compile(r"[\w .)]+ [-–—] \w")  # The rest is its meaning, even after a #.
_KINDS_OF_WORDS = ("bonus", "challenge", "extra", "review", "tricky")
_NUMBERING = r"^(?:(?:\d+|[A-Za-z]\.) +)?"
# "neat, tidy - in order", or "el hijo, la hija - child". In "der Hund, die Hunde" the second is a plural.
_HEADWORDS = re.compile(
    rf"(?:\w+ )?\w+(?:, (?!(?:{PART_OF_SPEECH})\b|die \w)(?:{FOREIGN_ARTICLE} )?\w+)+(?= [-–—=:] |: )"
)
_EXAMPLE = re.compile(r"\t\s*(?:Example|Sentence):.*")  # It stood on the next line.
_LABEL = re.compile(r"(?![a-z]+ [-–—] [^,]*$)([^:,;\t]{1,60}?)(?::| [-–—] )\s*(\S.*)")  # Not "sing - sang".
_BETWEEN_ITEMS = re.compile(r"[,;|•\t、]| [·/] ")
_SMALL_ASIDE = re.compile(r"\s*(\(.*\)|\[.*\]|\w+\.)?\s*")
_NUMBER_OR_ASIDE = re.compile(r"^\d+[.)] | ?\(.*")
# Marks of difficulty or origin, and the number that tells bank1 from bank2.
_AROUND_WORD = re.compile(r"^[*†‡★☆△▲¡¿]+ ?|(?<=\w)(?:[!?%+*#$&^~†]| ?[*★☆⭐✓✔])+$|(?<=[^\W\d]{3}) ?[1-3]$")
_QUOTED = re.compile(r"""["'“‘„«*_]++ ?(.+?) ?["'”’“»*_]+""")
# Scrabble lexicons end with the word's forms, as in "[v BAKED, BAKES]", and point elsewhere with "<bake=v>".
_FORMS = re.compile(rf"\[(?:{PART_OF_SPEECH})\b[^\[\]]*\]|[<{{](\w+)=\w+[>}}]")
# A plural or a part of speech before the mark that starts the meaning: "Hund, -e = dog", "mend (v.): repair".
_GRAMMAR = re.compile(
    rf'^(?:, (?:[\u0308 "-]+|die )\w*|\((?:{PART_OF_SPEECH})\.?\)(?:[*_]| /[^/]+/)?|(?:{PART_OF_SPEECH})\.)'
    r"(?::| [-–—=] )|^\(-?\w{1,3}\) [-–=:] "
)
_LABEL_OF_GRAMMAR = re.compile(f"(?i){PART_OF_SPEECH}|[a-z]|null")


class Cleaned(NamedTuple):
    entries: Sequence[str]
    meaning: str = ""
    label: str = ""
    comment: str = ""


class Cleaner:
    """Cleans the entries of one column or list. `format` is lines, words or definitions."""

    def __init__(self, texts: Sequence[str], format: str = "lines", language: str | None = None) -> None:
        sample = [without_bullet(text[:200]) for text in texts[:: len(texts) // 200 + 1] if text.strip()]
        sample = [_EXAMPLE.sub("", text) for text in sample if len(text) > 1 and not HEADING.fullmatch(text)]
        heads = [_END_OF_HEADWORD.split(text, 1)[0].strip() for text in sample]
        self._format, self._language = format, language
        self._habits = re.compile("|".join(_habits(heads, language)) or "^$")
        self._has_sentence_case = most(map(SENTENCE_CASE.match, sample))
        self._marks = [text[len(head) :].strip()[:1] for head, text in zip(heads, sample, strict=True)]
        self._has_sentences = most(map(_OPENING.match, sample)) or is_prose(" ".join(sample).split(), 0.25)
        self._starts_with_capitals = all(text[:1].isupper() for text in sample)
        has_phrases = most(" " in self._bare(head) for head in heads)
        self._is_divided = most((DIVIDER.search(text) or text.isalpha() for text in sample), NEARLY_ALL)
        self._ends_at_space = format == "definitions" and has_phrases and not self._is_divided
        has_articles = most(re.match(f"{FOREIGN_ARTICLE} ", head) for head in heads)
        self._lead = re.compile(_NUMBERING + (f"(?:{FOREIGN_ARTICLE} )?" if has_articles else ""))
        self._usual_mark = self._mark_that_fits(texts) if format == "definitions" else None

    def _mark_that_fits(self, texts: Sequence[str]) -> str | None:
        """What ends the entry on most of these lines, if cutting there never gives a wrong one."""
        entries = {text: self(text).entries for text in texts}
        for mark in (" - ", " [", " /", "\t", ":", ",", "—", " "):
            heads = {text: text.partition(mark)[0] for text in texts}
            are_right = [entries[text] == [head] for text, head in heads.items() if head.isalpha()]
            if all(are_right) and 2 * len(are_right) > len(heads):
                return mark
        return None

    def at_a_glance(self, texts: Sequence[str]) -> list[str]:
        """A fast path. Where it gives nothing but letters, they are the text's entry."""
        mark, bare = self._usual_mark, (text.removeprefix("- ").strip(' "') for text in texts)
        heads = [text.partition(mark)[0] for text in texts] if mark else list(bare)
        is_usual = partial(unicodedata.is_normalized, "NFKC")
        return heads if is_usual("".join(heads)) else [head if is_usual(head) else "" for head in heads]

    def __call__(self, text: str) -> Cleaned:
        if "\n" in text:
            return Cleaned([entry for line in text.split("\n") for entry in self(line).entries])
        text = text.strip(' "') if re.fullmatch('"[^"]*" *', text) else text
        text, *comments = [text] if _WORD_AND_DASH.match(text) else COMMENT.split(text, 1)
        text, label, comment = without_bullet(text), "", "".join(comments)
        if self._is_heading(text):
            return Cleaned((), label=text, comment=comment)
        if _REMARK.match(text) and ("__" in text[:20] or not (self._has_usual_mark(text) or items_of(text))):
            return Cleaned([text], comment=comment)  # Whole, so that the report names it as set aside.
        if self._is_divided and (found := _HEADWORDS.match(text)):
            text = found[0].replace(", ", "/") + text[found.end() :]
        if (found := _LABEL.fullmatch(text)) and self._is_label(text, *found.groups()):
            label, text = found.groups()
        items = items_of(text) if label or self._may_be_a_row(text) else []
        if not items and self._format == "words":
            is_sentence = _OPENING.match(text) and not are_fours(text.split(), NEARLY_ALL)
            is_remark = is_sentence and not (label or self._has_sentences)
            items = [text] if is_remark else re.split(r"[\s,;|]+", text)
        if items:
            return Cleaned(self._listed(items), "", label, comment)
        text = self._lead.sub("", text) if self._ends_at_space else text
        head = _END_OF_HEADWORD.split(text.partition(" ")[0] if self._ends_at_space else text, 1)[0]
        return Cleaned(self._spellings(head or text), text[len(head) :], label, comment)

    def starts_with_a_word(self, text: str) -> bool:
        return most(map(WORD.fullmatch, self(text[:200]).entries))

    def is_word(self, text: str) -> bool:
        """Whether a cell holds a word, or several separate ones, and nothing else of note."""
        if text.isalpha():
            return len(text) > 1
        if re.match("(?i)(an?|the|to) ", text):  # More often a meaning than an entry.
            return False
        return self.starts_with_a_word(text) and bool(_SMALL_ASIDE.fullmatch(self(text[:200]).meaning))

    def _has_usual_mark(self, text: str) -> bool:
        """Whether many lines have the mark that follows its first word."""
        return self._marks.count(WORD.sub("", text, 1).lstrip()[:1]) > 0.3 * len(self._marks)

    def _may_be_a_row(self, text: str) -> bool:
        """Among words with meanings, a row of words lacks the mark that the other lines have."""
        if self._format != "definitions":
            return True
        stands_out = "," in text and are_fours(items_of(text)) and not self._has_usual_mark(text)
        return (self._is_divided or stands_out) and not DIVIDER.search(text)

    def _is_heading(self, text: str) -> bool:
        if SENTENCE_CASE.match(text) and not self._has_sentence_case and TITLE.search(text):
            return not _END_OF_HEADWORD.search(text.removesuffix(":"))
        return bool(HEADING.fullmatch(text) or _OTHER_HEADING.fullmatch(text))

    def _is_label(self, text: str, before: str, after: str) -> bool:
        """Tell "Food: cake, rice" from a word and its meaning."""
        if self._format == "words" or HEADING.fullmatch(before):
            return True
        items, is_kind = items_of(after), before.lower() in _KINDS_OF_WORDS
        if is_kind and (self._format == "lines" or DIVIDER.search(after) or are_fours(items)):
            return True
        is_heading = before[0].isupper() and (" " in before or (before.istitle() and after.islower()))
        is_heading |= bool(TITLE.search(before)) or is_kind
        is_heading |= not re.fullmatch(r"\w{4}", before) and are_fours(items)  # "ai: rain, tail"
        may_label = self._format == "lines" or (" " not in before and not self._has_usual_mark(text))
        return may_label and is_heading and bool(items)

    def _listed(self, items: Sequence[str]) -> list[str]:
        """The entries of a line that has several."""
        entries: list[str] = []
        for item in filter(WORD.search, items):
            head = item.partition(" (")[0]
            entries += [head] if head.isalpha() else self._spellings(without_bullet(head).rstrip("."))
        if self._starts_with_capitals and most(map(str.islower, entries[1:])) and entries[0].istitle():
            entries[0] = lower_case(entries[0], has_dotless_i(self._language))  # As a phone starts each line.
        return entries

    def _spellings(self, head: str) -> list[str]:
        """Both of "grey/gray" or "on to/onto". In "take off/away" the slash is inside one phrase."""
        first, *others = [self._bare(part) for part in head.split("/")]
        if " " in first and any(other[:1] != first[0] for other in others):
            return [self._bare(head)]
        return [first, *others]

    def _bare(self, text: str) -> str:
        text = text.strip(' "')
        if text.isalpha() or len(text) > 100:
            return text
        if quoted := _QUOTED.fullmatch(text):
            text = quoted[1]
        text = text.lower() if text.startswith(("¡", "¿")) else text  # Its capital marks no name.
        return _AROUND_WORD.sub("", self._habits.sub("", text))


def _habits(heads: Sequence[str], language: str | None) -> list[str]:
    """Patterns for what comes off the entries of this list."""
    articles = {code: rf"^(?i:(?:{words}) +|l['’])(?=\S+$)" for code, words in ARTICLES.items()}
    untidy, many = [head.partition(" / ")[0] for head in heads if not head.isalpha()], max(len(heads) / 4, 1)
    patterns = map(re.compile, (*_HABITS, *articles.values()))
    habits = [habit.pattern for habit in patterns if len(list(filter(habit.search, untidy))) > many]
    if most((head.startswith("-") for head in heads), NEARLY_ALL):  # Otherwise -ness is a suffix.
        habits.append("^-")
    if language in articles and language != "en":
        habits.append(articles[language])
    return habits


def without_bullet(text: str) -> str:
    return _BULLET.sub("", plain(text).strip(), 1)


def items_of(text: str) -> list[str]:
    """The items of "able, ice cream, bake and calm". "bake, to cook" and "bake, v." have none."""
    if re.fullmatch(r"\w++(?>  ++\w++){2,}", text):
        return text.split()
    items = [part.strip() for part in _BETWEEN_ITEMS.split(text) if part.strip()]
    if len(items) < 2 or _END_OF_HEADWORD.search(f"{_NUMBER_OR_ASIDE.sub('', items[0])} {items[1][0]}"):
        return []
    ends_in_a_sentence = re.search(r"(?: \S+){3}[.!?]$", items[-1][-200:])
    if ends_in_a_sentence or re.fullmatch(rf"(?:{PART_OF_SPEECH})\.", items[1]):
        return []
    items += re.split(r"(?:^| )(?:and|&) ", items.pop())
    are_single = [" " not in _NUMBER_OR_ASIDE.sub("", item) for item in items[:100]]
    if len(items) > 2:
        return items if are_single.count(True) >= are_single.count(False) else []
    is_pair = all(are_single) and WORD.match(items[1]) and not TAG.fullmatch(items[1])
    return items if is_pair and not re.search("[\t:=]", text) and text.count("(") != 1 else []


def are_fours(words: Iterable[str], share: float = 0.7) -> bool:
    return most((len(word) == WORD_LENGTH for word in words), share)


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of them are true."""
    truths = list(map(bool, facts))
    return truths.count(True) > share * len(truths)


def plain(text: str) -> str:
    """Without invisible characters, emoji, footnote numbers or markup, and with letters in one form."""
    text = _MARKUP.sub("", re.sub("(?i)<br ?/?>", "\t", text) if "<" in text else text)
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", html.unescape(text) if ";" in text else text))


def definition(*senses: str) -> str:
    """A meaning that is safe to show. It is empty if the texts say nothing, as a count or "noun" does."""
    text = "; ".join(dict.fromkeys(filter(None, map(_sense, dict.fromkeys(senses)))))
    return shortened(text if text.isprintable() else printable(text), LONGEST_DEFINITION)


def _sense(text: str) -> str:
    if text.isascii() and text.replace(" ", "").isalpha():  # Most are, and tidying them would be slow.
        words = text[:1000].split()
        text = " ".join(words)
    else:
        text = _tidied(text)
        words = WORD.findall(text)
    return "" if all(map(_LABEL_OF_GRAMMAR.fullmatch, words)) else text


def _tidied(text: str) -> str:
    text = re.sub(r"(?<=\w)\.?\t\s*(?:Example|Sentence):", ";", text[:1000])
    text = " ".join(plain(_FORMS.sub(r"\1", text)).replace("\n", "; ").split())
    text = _GRAMMAR.sub("", re.sub(r"(?i)^(?:\(\w+\.?\) )?(?:definition|meaning):|^/ ", "", text))
    text = re.sub("^__+ (?=[A-Za-z][.)] )", "", text).lstrip(" .-–—→>:=,;|~、").rstrip(" ,;")
    if text[:1] + text[-1:] in ("()", '""', "**", "__") and text[0] not in text[1:-1]:
        text = text[1:-1]
    return text
