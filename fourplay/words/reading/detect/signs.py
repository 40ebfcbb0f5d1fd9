"""The signs in a file's first lines that it has a format with a reader of its own."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, pairwise, product

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.encodings import HEAD
from fourplay.words.reading.evidence import is_one_list, is_word, most, nearly_all, some, usually
from fourplay.words.reading.parts.entries import COMMENT, entry_in, listed_words
from fourplay.words.reading.parts.sample import Line
from fourplay.words.reading.shapes.cards import Marks
from fourplay.words.reading.vocabulary import VAGUE_NAMES, WORD_NAMES

_JSON = r'\s*(\{\s*(["}]|$)|\[\s*(["\]{]|\[(?![a-zA-Z_]+[.\]])|$|(null|true|false|[-\d.]+)\s*(,|\]\s*$)))'
# Tags around one word a line are taken off. A whole page has too many other words.
_MARKUP = (
    r"(?is)\s*(<!--.{0,500}?-->\s*)?<(!doctype|\?xml|(?!(ul|ol|li|p|a|b|div|span|h\d)\b)\w+[^<>]*>.*</)"
    r"|\s*(\w+<br ?/?>[ ]*\w|<.*(<br ?/?>[ ]*\w|</(td|li)>[ ]*<(td|li)))"
)
_USER_DICTIONARIES = {
    "libreoffice": r"OOoUserDict1\s",
    "aspell": r"personal_ws-[\d.]+ ",
    "gboard": r"(#.*\n)*# Gboard Dictionary",
    "android": r"(#.*\n|\n)*(dictionary=.*\n(.*\n)*?\s*word=|\s*word=[^,\n]+,f=\d)",
    "android_xml": r"\s*(<\?xml.*?\?>)?\s*<wordlist\b[^>]*>\s*<w\b",
}
_KEY = r"""\s*(- +)?(["'][^"']+["']|\w[\w -]*):"""
_ASSIGNED = r"""(=|\breturn|\bexport default)\s*+(?:[\w.&!<>]++|\[\w*+\]| ){0,8}+"""  # As in = new String[]


def _head(document: Document) -> str:
    return "\n".join(document.sample[: thresholds.SAMPLE_LINES])[:HEAD]


def is_a_web_page(document: Document) -> bool:
    return bool(re.match(_MARKUP, _head(document)))


def user_dictionary(document: Document) -> str | None:
    head = _head(document)
    return next((kind for kind, sign in _USER_DICTIONARIES.items() if re.match(sign, head)), None)


def lines_above_json(document: Document, lines: Sequence[Line]) -> int | None:
    """Comments, and at most a few lines of title. None if there is no JSON."""
    if (
        lines
        and all(line.text.startswith('"') for line in lines)
        and any("\\u" in line.text for line in lines)
    ):
        return 0  # JSON strings, one a line.
    sample = document.sample
    end = lines[thresholds.SEVERAL].number if len(lines) > thresholds.SEVERAL else len(sample)
    tops = (text[: thresholds.LONGEST_LOOK] for text in sample[:end])
    start = next((index for index, text in enumerate(tops) if re.match(_JSON, text)), None)
    above = [line.text for line in lines if start is not None and line.number <= start]
    if above and (
        '"' not in "".join(sample[start:][: thresholds.PROOF]) or re.search(r"[=(\[{]\s*$", above[-1])
    ):
        return None
    return start


def is_json_lines(sample: Sequence[str]) -> bool:
    """Is the first line a whole value, with more to come?"""
    from fourplay.words.reading.parts.json_pieces import DECODER

    lines = list(islice((text for text in sample if text.strip() and not COMMENT.match(text)), 2))
    try:
        DECODER.decode(lines[0].rstrip(", "))
    except (ValueError, RecursionError, IndexError):
        return False
    return len(lines) > 1


def is_hunspell(lines: Sequence[Line], affixes: Callable[[], bytes | None]) -> bool:
    counted = bool(lines) and bool(re.fullmatch(r"\s*\d+\s*(#.*)?", lines[0].text))
    stems = lines[1:] if counted else lines
    flagged = ["/" in line.text and bool(re.match(r"[^\s/<:]+/[^\s/]+(\s|$)", line.text)) for line in stems]
    if (counted and any(flagged)) or some(flagged):
        return True
    return (counted or any(flagged)) and affixes() is not None


def is_markdown(document: Document, lines: Sequence[Line]) -> bool:
    """A table, a fence, or headings with a list or prose. Alone, a # may as well start a comment."""
    text = "\n".join(line[: thresholds.LONGEST_LOOK] for line in document.sample)
    if re.search(r"(?m)^ *(```|\|? *:?-+:? *\|[-:| ]*$|\| *:?-+:? *$)", text):
        return True
    if not re.search(r"(?m)^#{1,6} +\w", text):
        return False
    if re.search(r"(?m)^##+ +\w", text) and any(" " in line.text for line in lines):
        return True
    return any(re.match(r" *([-*+]|\d+\.) +\S", line.text) for line in lines)


def has_named_fields(lines: Sequence[Line]) -> bool:
    """As in "- word: able". Read as definitions, these would give WORD and nothing else."""
    keys = Counter(line.parts.head.lower() for line in lines if line.parts.tail.lstrip()[:1] in (":", "="))
    repeats = [count for key, count in keys.items() if key in WORD_NAMES | VAGUE_NAMES and count > 1]
    return any(count * thresholds.MOST_FIELDS_IN_A_RECORD >= len(lines) for count in repeats)


def is_yaml(lines: Sequence[Line]) -> bool:
    """A key with an array beside it, or with items or more keys below it."""
    if any(re.match(_KEY + r" +(&\w+ +)?\[.*(\]|,|(?<=\[))\s*(#.*)?$", line.text) for line in lines):
        return True
    return any(
        re.match(_KEY + r"\s*(&\w+\s*)?(#.*)?$", line.text)
        and re.match(r"\s*- |\s" + _KEY + r"(\s|$)", below.text)
        for line, below in pairwise(lines)
    )


def is_toml(lines: Sequence[Line]) -> bool:
    """Settings in lower case or under a [table]. A lone WORDS = [...] is more likely a program."""
    settings = [line.text for line in lines if re.match(r"""\s*[\w".-]+\s*=\s*["'\[{]""", line.text)]
    has_tables = any(re.match(r"\[+[\w.-]+\]+\s*$", line.text) for line in lines)
    return bool(settings) and (has_tables or not any(text.split("=")[0].isupper() for text in settings))


def is_source_code(document: Document) -> bool:
    """An array of strings that is given a name."""
    text = "\n".join(line[: thresholds.LONGEST_LOOK] for line in document.sample)
    comments = r"(?:\s|(?:#|//).*\n)*+"
    array = rf"""{_ASSIGNED}(?:{comments}[\[({{])+{comments}(\w+ ?: ?\[?{comments})?["'`]"""
    printed = rf"""\A{comments}(\[\s*[(\[{{]|\{{)\s*'"""  # As Python prints a dict, or a list of rows.
    in_one_string = r"""["'`]\.split(lines)?\(|=\s*(\"{3}|%w[\[(])|(?m:^\w+=\()"""
    return any(re.search(sign, text) for sign in (array, printed, in_one_string))


def marks_of_cards(lines: Sequence[Line]) -> Marks | None:
    """The marks that part each line into several flash cards, if any do."""
    for between_cards, between_sides in product(";|\t,", (",", "\t", " - ", ":", "=")):
        marks = Marks(between_cards, between_sides)
        if between_cards == between_sides:
            if len(lines) == 1 and _alternate(lines[0].text.split(between_cards)):
                return marks
            continue
        if not most(line.text.count(between_sides) > 1 for line in lines):
            continue
        cards = [card for line in lines for card in marks.cards_in(line.text)]
        is_sound = nearly_all(is_word(entry_in(front)) and back for front, back in cards)
        holds_lists = most(listed_words(back) for _, back in cards)
        is_a_list = between_sides == "," and all(is_word(back) for _, back in cards) and is_one_list(cards)
        if is_sound and len(cards) > len(lines) and not holds_lists and not is_a_list:
            return marks
    return None


def _alternate(cells: Sequence[str]) -> bool:
    """Is every other cell a word, with phrases between?"""
    fronts, backs = cells[::2], cells[1::2]
    phrases = most(" " in cell.strip() and not listed_words(cell) for cell in backs)
    return len(backs) > 1 and phrases and usually(is_word(entry_in(cell)) for cell in fronts)


def has_cards_on_two_lines(lines: Sequence[Line]) -> bool:
    """A word, its meaning on the next line, then a blank one."""
    gaps_after_backs = all(line.set_off == bool(index % 2) for index, line in enumerate(lines[:-1]))
    return gaps_after_backs and _alternate([line.text for line in lines])
