"""Rewriting flash cards, wrapped glossaries and user dictionaries with one entry a line."""

import re
from collections.abc import Callable
from functools import partial

from fourplay.dictionary.language_words import FOREIGN_ARTICLE, is_prose
from fourplay.dictionary.reader import entries, files
from fourplay.dictionary.reader.entries import LATIN, NOT_LATIN, most
from fourplay.errors import Remedy

Continues = Callable[[list[str], str], bool]  # Whether a line belongs to the card above it.

HEAD = 1 << 16  # The characters from which a shape is judged.
# Whose it is, how it starts, and where a line has its word.
_USER_DICTIONARIES = (
    ("LibreOffice", r"OOoUserDict1", r"^(?!OOoUserDict1|\w+: |---)(.+)"),
    ("Aspell", r"personal_ws-", r"^(?!personal_ws-)(.+)"),
    ("Gboard", r"# Gboard Dictionary", r"^(?!#)[^\t]*\t([^\t]+)"),
    ("Android", r"dictionary=\w+:", r"^ *word=([^,]+)(?!.*not_a_word=true)"),
    ("Android", r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)?<wordlist", r"<w\b[^<>]*>([^<>]+)</w>"),
)
_HEADWORD = re.compile(rf"(?:(?:{FOREIGN_ARTICLE}) )?[^\W\d]{{2,}}+(?:-\w+)*\d?(?::.*| [-–/\[(].*| \w+\.)?")
_LEAD_IN = re.compile(rf"(?:{entries.PART_OF_SPEECH})\.|[(\[/]")
_PHRASE = re.compile(r"[^\W\d]\S*(?<![,;:]) +[^\W\d]")
_FIELD = re.compile(r"\s*([^\W\d]{1,20}): +(\S.*)")
_GLOSS = re.compile(rf"\s*+\S.{{0,30}}?(?:{entries.DIVIDER.pattern}) *(?=\S)")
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


def labelled_cards(text: str) -> dict[int, dict[str, str]] | None:
    """By its first line, counted from 0, the fields of each card such as "Front: arid", "Back: very dry"."""
    head = [_FIELD.match(line) for line in _first_lines(text) if line.strip()]
    labels = [field[1] for field in head if field]
    if not most(head, entries.NEARLY_ALL) or not 1 < len(set(labels)) <= len(labels) / 2:
        return None
    files.check_count(text.count("\n"), files.UNTIDY, files.MOST_UNTIDY)
    first = next(label for label in labels if labels.count(label) > 1)
    cards: dict[int, dict[str, str]] = {}
    card: dict[str, str] = {}
    for at, field in enumerate(map(_FIELD.match, text.split("\n"))):
        if field and field[1] == first:
            card = cards[at] = {}
        if field and field[1] in card:  # They are the headwords of a glossary, or the names of groups.
            return None
        if field:
            card[field[1]] = field[2]
    return cards if most(len(card) > 1 for card in cards.values()) else None


def pairs_as_rows(text: str) -> str:
    """Pairs of lines between empty ones are a table of two columns, where either line may be a bare word."""
    blocks = [block for block in _cards(_first_lines(text), lambda *_: True) if block[0].strip()]
    pairs = [block for block in blocks if len(block) == 2 and not entries.DIVIDER.search("".join(block))]
    has_bare_backs = any(back.strip().isalpha() for _, back in pairs)
    if len(pairs) < 3 or len(pairs) < 0.7 * len(blocks) or not has_bare_backs:
        return text
    return _joined(text, lambda card, _: len(card) == 1, "\t")


def unwrapped(text: str) -> str:
    """A glossary, with each meaning that runs over several lines brought to the line of its word."""
    head = _first_lines(text)
    runs_on = partial(_runs_on, max(50, *map(len, head)))
    cards = [card for card in _cards(head, runs_on) if card[0].strip()]
    if all(len(card) == 1 for card in cards) or not most((_GLOSS.match(card[0]) for card in cards), 0.6):
        return text
    return _joined(text, runs_on, " ")


def _runs_on(width: int, card: list[str], line: str) -> bool:
    """Whether a line goes on with the unfinished sentence above it, in a text that is wrapped at `width`."""
    above, first_word = card[-1].rstrip(), line.split()[0]
    gloss = _GLOSS.match(card[0])
    if not gloss or _GLOSS.match(line) or not first_word[0].islower():
        return False
    if len(entries.items_of(card[0][gloss.end() :])) > 3:  # It lists words, as in "Week 1: bake, cake...".
        return False
    if line[0].isspace() and not card[0][0].isspace() and not entries.items_of(line):
        return len(above.split()) > 3
    may_be_an_entry = line.strip().isalpha() and not card[0][0].isupper() and not is_prose(above.split()[-1:])
    return len(above) + len(first_word) >= 0.9 * width and not above.endswith(".") and not may_be_an_entry


def one_card_a_line(text: str, is_table: bool) -> str | None:
    """None if the text is not laid out as cards, on one line or on several each."""
    head = text[:HEAD].strip()
    for between in ";|":
        are_cards = [re.match(r"\s*\w+(?:[,\t:]| - )", card) for card in head.split(between)]
        if "\n" not in head and len(are_cards) > 1 and most(are_cards, 0.7):
            return text.replace(between, "\n")
    if re.search(r"(?m)^[ \t]*b\. +\w+ *$", head):  # In a lettered list, "a." is no adjective.
        return None
    found = [card for card in _cards(_first_lines(head), _continues) if re.search(r"\w", card[0])]
    pairs = [card[:2] for card in found if len(card) > 1]
    least_share = 0.3 if most(meaning[0].isspace() for _, meaning in pairs) else 0.6
    if is_table or len(pairs) <= max(1, least_share * len(found)):
        return None
    are_sure = most(_is_marked(word, meaning.strip()) or _SENTENCE.match(meaning) for word, meaning in pairs)
    if not are_sure and not is_prose([word for _, meaning in pairs for word in meaning.split()]):
        return None
    return _joined(text, _continues, "\t")


def _first_lines(text: str) -> list[str]:
    return text[:HEAD].split("\n")[:500]


def _joined(text: str, continues: Continues, between: str) -> str:
    """With each card on its first line. Its other lines are left empty, so that no line's number changes."""
    files.check_count(text.count("\n"), files.UNTIDY, files.MOST_UNTIDY)
    return "".join(between.join(card) + "\n" * len(card) for card in _cards(text.split("\n"), continues))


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
    if (is_indented and _PHRASE.match(text)) or _is_marked(head, text):
        return not entries.HEADING.fullmatch(head)
    if not _HEADWORD.fullmatch(head) or entries.DIVIDER.search(text[:20]) or entries.items_of(text):
        return False
    # Further down, two words are more likely the next entry.
    return bool(_SENTENCE.match(text) or _PHRASE.match(text)) and (len(card) == 1 or text.count(" ") > 1)


def _is_marked(head: str, text: str) -> bool:
    """Whether the text starts as only a meaning does: with a part of speech, a bracket or another script."""
    is_translation = re.search(f"[{LATIN}]", head) and re.match(f"[{NOT_LATIN}]", text)
    return bool(is_translation or _LEAD_IN.match(text)) and not _LEAD_IN.match(head)
