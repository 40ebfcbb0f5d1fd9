"""Rewriting flash cards, wrapped glossaries and user dictionaries with one entry a line."""

import re
from collections.abc import Callable
from itertools import dropwhile, pairwise

from fourplay.dictionary.language_words import FOREIGN_ARTICLE, HEADING, PART_OF_SPEECH, is_prose
from fourplay.dictionary.reader import entries, files
from fourplay.dictionary.reader.entries import DIVIDER, LATIN, NEARLY_ALL, NOT_LATIN, most
from fourplay.errors import Remedy

Continues = Callable[[list[str], str], bool]  # Whether a line belongs to the card above it.

HEAD = 1 << 16  # The characters from which a shape is judged.
NEXT_ENTRY = "\v"  # It ends a line, but the next has the same number.
# Whose it is, how it starts, and where a line has its word.
_USER_DICTIONARIES = (
    ("LibreOffice", r"OOoUserDict1", r"^(?!OOoUserDict1|\w+: |---)(.+)"),
    ("Aspell", r"personal_ws-", r"^(?!personal_ws-)(.+)"),
    ("Gboard", r"# Gboard Dictionary", r"^(?!#)[^\t]*\t([^\t]+)"),
    ("Android", r"dictionary=\w+:", r"^ *word=([^,]+)(?!.*not_a_word=true)"),
    ("Android", r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)?<wordlist", r"<w\b[^<>]*>([^<>]+)</w>"),
)
_HEADWORD = re.compile(rf"(?:\d+ |{FOREIGN_ARTICLE} )?[^\W\d]{{2,}}+(?:-\w+)*\d?(?::.*| [-–/\[(].*| \w+\.)?")
_LEAD_IN = re.compile(
    rf"(?:{PART_OF_SPEECH})\.|[(\[/]|(?:Definition|Meaning|Example|Sentence|(?:Syn|Ant)onyms?): "
    r"|(?:noun|verb|adjective|adverb)$"
)
# As in "earn- ..." and "to earn (v.) ...".
_OWN_ENTRY = re.compile(
    rf"{DIVIDER.pattern}|^(?:\d+ )?\w+(?:- | -|; |, [A-Z]|  )| \((?:phr|{PART_OF_SPEECH})[.)]"
)
_PHRASE = re.compile(r"[^\W\d]\S*(?<![,;:]) +[^\W\d]")
_LABEL = re.compile(r"(?m)(?:^|(?<=\t))([^\W\d]{1,20}|Part of [Ss]peech): +")
_GLOSS = re.compile(rf"(?:{DIVIDER.pattern}) *\S+ \S")
_ENTRY = r"(?:(?:\d+[.)] +)?(?:\w+ )?\w+ [-–—=] |\d+[.)] \w+(?:: |(?=\t|  |$)))"
_TIGHT_HYPHEN = re.compile(r"(?m)^((?:\d+[.)] ?)?\w+)-(?=\w+,? \w)")  # "boat-it floats"
_ENTRY_AND_REST = re.compile(rf"(?m)^( *{_ENTRY})(.*)")
_GAP_BEFORE_ENTRY = re.compile(rf"(?m)(?<![ \t])(?:[ \t]{{2,}}+|\t|[;,] )(?={_ENTRY})")
_SENTENCE = re.compile(r"[^\W\da-z]\S* .*[.!?]$")


def user_dictionary(text: str) -> tuple[str, str] | None:
    """Whose dictionary it is, if its first line says, and its words."""
    if re.match(r"OOoUserDict1\n(?:.*\n)?type: negative", text):
        raise files.Unreadable("it is a list of words to avoid", Remedy("Name one of words to accept"))
    for owner, start, entry in _USER_DICTIONARIES:
        if re.match(start, text):
            words = "\n".join("; ".join(re.findall(entry, line)) for line in text.split("\n"))
            return owner, words.replace("=", "")  # LibreOffice shows where a word may be hyphenated.
    return None


def cards_as_rows(text: str) -> str:
    """Cards of labelled lines, as in "Front: arid", or of two bare lines become rows with tabs."""
    lines = text[:HEAD].split("\n")[:500]
    labels = [found and found[1] for found in map(_LABEL.match, filter(str.strip, lines))]
    names = list(dict.fromkeys(filter(None, labels)))
    take_turns = all(a != b for a, b in pairwise(filter(None, labels)))  # Unlike the senses of one word.
    if most(labels, NEARLY_ALL) and 1 < len(names) <= len(labels) / 2 and take_turns:
        first = max(names, key=labels.count)
        return _LABEL.sub("", _joined(text, lambda _, line: not line.startswith(first)))
    blocks = [block for block in _cards(lines, lambda *_: True) if block[0].strip()]
    backs = [block[1] for block in blocks if len(block) == 2 and not DIVIDER.search("".join(block))]
    if len(backs) > max(2, 0.7 * len(blocks)) and any(back.strip().isalpha() for back in backs):
        return _joined(text, lambda card, _: len(card) == 1)
    triples = [block for block in blocks if len(block) == 3 and block[0].isalpha() and " " in block[2]]
    if len(triples) > max(2, 0.7 * len(blocks)) and any(block[1].isalpha() for block in triples):
        return _joined(text, lambda card, _: len(card) < 3 and card[0].isalpha())
    if _words_and_phrases_alternate([line.strip() for line in lines if line.strip()]):
        return _joined(text, lambda card, _: len(card) == 1 and card[0].strip().isalpha())
    return text


def _words_and_phrases_alternate(lines: list[str]) -> bool:
    """Whether, below any title, each bare word has one line under it that is no row of words."""
    cards = list(dropwhile(lambda line: not line.isalpha(), lines))
    fronts, backs = cards[::2], cards[1::2]
    are_phrases = most(
        " " in back and not DIVIDER.search(back) and not entries.items_of(back) for back in backs
    )
    return len(backs) > max(3, len(lines) / 3) and all(map(str.isalpha, fronts)) and are_phrases


def with_entries_apart(text: str) -> str:
    """Put NEXT_ENTRY between those that stand side by side, as in "boat - a ship    coat - a jacket"."""
    if "\t\t" in text[:HEAD] and not re.search(r"\S\t+[^\t\n]+\t+\S", text[:HEAD]):
        text = re.sub(r"(?<=\S)\t\t+", "\t", text)  # They only line up the second of two columns.
    if most(map(_TIGHT_HYPHEN.match, filter(str.strip, text[:HEAD].split("\n"))), 0.6):
        text = _TIGHT_HYPHEN.sub(r"\1 - ", text)
    if not _GAP_BEFORE_ENTRY.search(text, 0, HEAD):
        return text
    return _ENTRY_AND_REST.sub(lambda found: found[1] + _GAP_BEFORE_ENTRY.sub(NEXT_ENTRY, found[2]), text)


def one_card_a_line(text: str, is_table: bool) -> str | None:
    """None if the text is not laid out as cards, on one line or on several each."""
    head = text[:HEAD].strip()
    for between in ";|":
        are_cards = [re.match(r"\s*(?:\w+ )?\w+(?:[,\t:]| - )", card) for card in head.split(between)]
        if "\n" not in head and len(are_cards) > 1 and most(are_cards, 0.7):
            return text.replace(between, NEXT_ENTRY)
    if re.search(r"(?m)^[ \t]*b\. +\w+ *$", head):  # In a lettered list, "a." is no adjective.
        return None
    found = [card for card in _cards(head.split("\n")[:500], _continues) if re.search(r"\w", card[0])]
    pairs = [card[:2] for card in found if len(card) > 1]
    are_set_off = most(_is_set_off(*pair) for pair in pairs)
    least_share = 0.3 if are_set_off or most(meaning[0].isspace() for _, meaning in pairs) else 0.6
    glosses = " ".join(card[0] for card in found if _GLOSS.search(card[0]) and "\t" not in card[0])
    is_wrapped = pairs and most(_GLOSS.search(head) for head, _ in pairs) and is_prose(glosses.split())
    if is_table or not (is_wrapped or len(pairs) > max(1, least_share * len(found))):
        return None
    are_sure = most(_is_marked(word, meaning.strip()) or _SENTENCE.match(meaning) for word, meaning in pairs)
    are_prose = is_prose([word for _, meaning in pairs for word in meaning.split()])

    def continues(card: list[str], line: str) -> bool:
        return (are_set_off and len(card) == 1 and _is_set_off(card[0], line)) or _continues(card, line)

    return _joined(text, continues) if is_wrapped or are_sure or are_prose else None


def _is_set_off(head: str, line: str) -> bool:
    """Whether the layout puts a line under a bare word: it has no number as that has, or it is indented."""
    if re.fullmatch(r"\d+[.)]\s+\w+\s*", head):
        return not line.lstrip()[0].isdigit()
    return head.islower() and head.rstrip().isalpha() and line[0].isspace()


def _joined(text: str, continues: Continues) -> str:
    """With each card on its first line. Its other lines are left empty, so that no line's number changes."""
    files.check_count(text.count("\n"), files.UNTIDY, files.MOST_UNTIDY)
    return "".join("\t".join(card) + "\n" * len(card) for card in _cards(text.split("\n"), continues))


def _cards(lines: list[str], continues: Continues) -> list[list[str]]:
    """Each entry's line, with the lines of its meaning."""
    cards = [lines[:1]]
    for line in lines[1:]:
        if line.strip() and cards[-1][0].strip() and continues(cards[-1], line):
            cards[-1].append(line)
        else:
            cards.append([line])
    return cards


def _continues(card: list[str], line: str) -> bool:
    head, text = entries.without_bullet(card[0][:200]), entries.without_bullet(line[:1000])
    is_indented = line[0].isspace() and not card[0][0].isspace()
    is_next_sense = re.match(rf"\s*{len(card)}\. [^-:=]*$", line)
    if is_next_sense and re.fullmatch(r"[a-z]+\s*", card[0]):
        return True
    if _GLOSS.search(head) and not _SENTENCE.match(text) and not is_indented:  # It may have been wrapped.
        runs_on = len(card[-1]) > 40 and _PHRASE.match(text) and not entries.items_of(text)
        is_cut_short = runs_on or is_prose(card[-1].split()[-1:])
        return bool(is_cut_short) and text[:1].islower() and not DIVIDER.search(text[:20])
    if (is_indented and (_PHRASE.match(text) or _GLOSS.search(head))) or _is_marked(head, text):
        return not HEADING.fullmatch(head)
    if not _HEADWORD.fullmatch(head) or _OWN_ENTRY.search(text[:20]):
        return False
    if len(card) == 1 and card[0][0].isdigit() and re.match(r"\s*[^\W\d]+, ", line):  # It has no number.
        return True
    if items := entries.items_of(text):  # "quiet, still" is a meaning, unlike a row of words below a heading.
        return len(card) == 1 and len(items) < 4 and not entries.are_fours(items, 0.5)
    # Further down, two words are more likely the next entry.
    return bool(_SENTENCE.match(text) or _PHRASE.match(text)) and (len(card) == 1 or text.count(" ") > 1)


def _is_marked(head: str, text: str) -> bool:
    """Whether the text starts as only a meaning does: with a part of speech, a bracket or another script."""
    is_translation = re.search(f"[{LATIN}]", head) and re.match(f"[{NOT_LATIN}]", text)
    return bool(is_translation or _LEAD_IN.match(text)) and not _LEAD_IN.match(head)
