"""Finding the entry in a line or a cell: after its number, bullet or quote, before its mark or definition."""

import re
from typing import NamedTuple

LONGEST_LOOK = 400  # An entry is at the start of its line, so the rest of a long line is never searched.

WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
COMMENT = re.compile(r"\s*(?:#(?!\d+\W+\w+\s*$)|//|```|~~~|[;%](?![^\W\d_]+$)|--\s|!\s|sep=.$)")
_END_COMMENT = re.compile(r"\s(?:#|//)")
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
_MARKS = ' \t%!+*#$^&~?@;,_`")]}>†‡°•★✓✔✅…”“»'


class Parts(NamedTuple):
    lead: str
    head: str
    tail: str


def parts_of(line: str) -> Parts:
    """Take `3. "able"! - having power` apart. The head may be a phrase, or empty."""
    line = line[:LONGEST_LOOK].rstrip()
    if "<" in line or "&" in line:
        from html import unescape

        line = unescape(re.sub(_TAG, "", line)).replace("\xa0", " ")
    if comment := _END_COMMENT.search(line):
        line = line[: comment.start()].rstrip()
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    tail = _TAIL.search(line, start)
    end = tail.start() if tail else len(line)
    quoted = any(quote in line[:start] for quote in "'‘’")
    return Parts(line[:start], line[start:end].rstrip(_MARKS + "'’" * quoted), line[end:])


def entry_in(cell: str) -> str:
    """The entry of a cell or a JSON string. What has none is kept whole, to be reported."""
    if cell.isalpha() or (cell := cell.strip()).isalpha():
        return cell
    lead, head, tail = parts_of(cell)
    if not head or lead.strip().isdigit() or is_gap(tail):
        return cell if any(map(str.isalnum, cell)) else ""
    return head


def is_gap(tail: str) -> bool:
    """Is it only space that sets this text off? Then it may as well be more words as a definition."""
    return tail[:1].isspace() and tail.lstrip()[:1].isalpha() and not re.match(r"\s\w+\.", tail)
