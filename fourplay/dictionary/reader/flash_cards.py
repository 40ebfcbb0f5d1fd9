"""Bringing each meaning onto the line of its word, in text that is laid out as flash cards often are."""

import re
from collections.abc import Iterable, Iterator

from fourplay.dictionary.reader import entries, files
from fourplay.dictionary.reader.entries import LATIN, NOT_LATIN, most

_LINKING_WORDS = entries.word_set(
    "a an the of to or and in with for that by on as is from which who de la el que un una le du des et der "
    "die das und zu ein di che en att och som het van и в на"
)
_HEADWORD = re.compile(r"[^\W\d]++(?:[-'’]\w+)*\d?(?:\|\d+|:| [/\[(].*)?")
# A part of speech, a bracket or a sentence.
_SURE_MEANING = re.compile(rf"(?:{entries.PART_OF_SPEECH})\.|[(\[/]|[^\W\da-z]\S* .*[.!?]$")
_PHRASE = re.compile(r"[^\W\d]\S*(?<![,;:]) +[^\W\d]")


def is_prose(words: Iterable[str], share: float = 0.1) -> bool:
    """Whether there are as many words like "the" and "of" as in a sentence."""
    return most((word.lower() in _LINKING_WORDS for word in words), share)


def one_card_a_line(text: str, judged_on: int, is_table: bool) -> str | None:
    """None if the first `judged_on` characters show no cards. Each word stays on the line where it was."""
    head = text[:judged_on].strip()
    if "\n" not in head:
        for between in ";|":
            cards = head.split(between)
            if len(cards) > 1 and most((re.match(r"\s*\w+(?:[,\t:]| - )", card) for card in cards), 0.7):
                return text.replace(between, "\n")
    found = [card for card in _cards(head.split("\n")[:500]) if re.search(r"\w", card[0])]
    meanings = [card[1] for card in found if len(card) > 1 and card[1]]
    if is_table or len(meanings) < 2 or 3 * len(meanings) <= len(found):
        return None
    are_sure = most(_is_sure_meaning(meaning.strip(), found[-1][0]) for meaning in meanings)
    if not are_sure and not is_prose(" ".join(meanings).split()):
        return None
    files.check_count(text.count("\n"), files.UNTIDY, files.MOST_UNTIDY)
    return "".join("\t".join(card).rstrip() + "\n" * len(card) for card in _cards(text.split("\n")))


def _cards(lines: list[str]) -> Iterator[list[str]]:
    """Each entry's line, with the lines of its meaning."""
    card = lines[:1]
    for line in lines[1:]:
        if _continues(card, line):
            card.append(line)
        else:
            yield card
            card = [line]
    yield card


def _continues(card: list[str], line: str) -> bool:
    head, text = entries.without_bullet(card[0][:200]), entries.without_bullet(line[:1000])
    if not re.search(r"\w", head) or not text:
        return False
    if line[0].isspace() and not card[0][0].isspace() and _PHRASE.match(text):
        return True
    if _is_sure_meaning(text, head):
        return bool(_HEADWORD.fullmatch(head)) or (len(head) < 30 and not _SURE_MEANING.match(head))
    return len(card) == 1 and bool(_HEADWORD.fullmatch(head) and _PHRASE.match(text))


def _is_sure_meaning(text: str, head: str) -> bool:
    is_translation = re.match(f"[{LATIN}]", head) and re.match(f"[{NOT_LATIN}]", text)
    return bool(is_translation or _SURE_MEANING.match(text))
