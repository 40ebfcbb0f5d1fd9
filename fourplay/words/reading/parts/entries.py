"""Finding the entry in a line or a cell: after its number, bullet or quote, before its mark or definition."""

import re
from typing import NamedTuple

from fourplay.words.reading import thresholds
from fourplay.words.reading.evidence import WORD, is_varied, is_word, one_length, some, usually
from fourplay.words.reading.vocabulary import LINKING_WORDS, TAGS

SEPARATORS = ",;|\t•·、"
COMMENT = re.compile(r"\s*(?:#(?!\d+\W+\w+\s*$)|//|```|~~~|[;%](?![^\W\d_]+$)|--\s|!\s|sep=.$)")
END_COMMENT = re.compile(r"\s(?:#|//)")
_TAG = r"</?(?:a|b|i|u|p|br|em|li|ul|ol|td|tr|div|span|code|strong|h\d)(?:\s[^<>]*)?/?>"
_LEAD = re.compile(
    r"""(?: \[[ xX]\]                                     # a tick box
      | [\s"(\[{*_`>|+,«·\u2010-\u2017\u201a-\uf8ff\U0001f000-\U0001faff](?<!\w)  # bullets and openers
      | _ | -+(?=\s)
      | ['‘’](?=[^'’]+['’](?!\w))                         # a quote, but not the start of 'twas
      | [\#-]?\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?(?:[.):\]%;=]+|(?=[\s,|"]|$))  # a number or a count
      | (?:[A-Za-z][.):]|[ivx]{2,4}[.)])(?=\s+\w)         # a) or iv.
    )*""",
    re.VERBOSE,
)
_TAIL = re.compile(
    r"""\t | \s\s | [(\[{<=|–—→] | :(?!//) | \s[-~>]+\s | \s["“/]
      | [\s,;]\s?[-+$]?\.?\d[\d.,%eE+-]*(?![^\W\d_])      # a count or a score
      | \s(?:n|v|adj|adv|vt|vi|pl|prep|pron|conj|interj)\.""",
    re.VERBOSE,
)
_BETWEEN_WORDS = re.compile(rf"[{SEPARATORS}](?: (?:and|or) )?| (?:and|or) (?=\w+$)")
_LABEL = re.compile(r"([^:,;\t]{1,40}?)(?::\s+|\s[-–—]\s)(?=[^:]*$)")
_MARKS = ' \t%!+*#$^&~?@;,_`")]}>†‡°•★✓✔✅…”“»'


class Parts(NamedTuple):
    lead: str
    head: str
    tail: str


def parts_of(line: str) -> Parts:
    """Take `3. "able"! - having power` apart. The head may be a phrase, or empty."""
    whole = line.rstrip()
    line = without_html(whole[: thresholds.LONGEST_LOOK].rstrip())
    if comment := END_COMMENT.search(line):
        line = line[: comment.start()].rstrip()
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    tail = _TAIL.search(line, start)
    if not tail and not comment and len(whole) > thresholds.LONGEST_LOOK:
        return Parts(line[:start], line[start:] + "...", "")  # Cut short, it must not pass for a word.
    end = tail.start() if tail else len(line)
    in_quotes = any(quote in line[:start] for quote in "'‘’")
    marks = _MARKS + "'’" if in_quotes else _MARKS
    return Parts(line[:start], line[start:end].rstrip(marks), line[end:])


def without_html(text: str, gap: str = "") -> str:
    if "<" not in text and "&" not in text:
        return text
    from html import unescape

    return unescape(re.sub(_TAG, gap, text)).replace("\xa0", " ")


def entry_in(cell: str) -> str:
    """The entry of a cell or a JSON string. What has none is kept whole, to be reported."""
    if cell.isalpha() or (cell := cell.strip()).isalpha():
        return cell
    lead, head, tail = parts_of(cell)
    if not head or lead.strip().isdigit() or is_gap(tail):
        return cell if any(map(str.isalnum, cell)) else ""
    return head


def entries_in(cells: list[str]) -> list[str]:
    if only_letters("".join(cells)):
        return cells
    return [cell if cell.isalpha() else entry_in(cell) for cell in cells]


def only_letters(text: str) -> bool:
    # Bytes are tested several times faster.
    return text.encode().isalpha() if text.isascii() else text.isalpha()


def listed_words(text: str) -> list[str]:
    """The entries of "bear, wolf and lion". There are none in "able, adj" or "bake, to cook"."""
    text = END_COMMENT.split(text, maxsplit=1)[0]
    cells = [entry_in(cell) for cell in _BETWEEN_WORDS.split(text.strip().removesuffix("."))]
    cells = [cell for cell in cells if WORD.search(cell)]
    fewest = 2 if "," in text or ";" in text else thresholds.SEVERAL
    if len(cells) < fewest or cells[1].lower().rstrip(".") in TAGS or not usually(map(is_word, cells)):
        return []
    return cells


def labelled_words(text: str) -> tuple[str, list[str]] | None:
    """The heading and the entries of "Animals: bear, wolf, lion" or "Verbs: bake glow hint"."""
    if not (found := _LABEL.match(text)):
        return None
    rest = text[found.end() :]
    words = listed_words(rest)
    if not words and len(spaced := rest.split()) >= thresholds.SEVERAL and all(map(is_word, spaced)):
        is_list = (one_length(spaced) or (found[1].lower() in TAGS and found[1].endswith("s"))) and is_varied(
            spaced
        )
        words = spaced if is_list and not some(word in LINKING_WORDS for word in spaced) else []
    return (parts_of(found[1]).head or found[1], words) if words else None


def is_gap(tail: str) -> bool:
    """Is it only space that sets this text off? Then it may as well be more words as a definition."""
    return tail[:1].isspace() and tail.lstrip()[:1].isalpha() and not re.match(r"\s\w+\.", tail)
