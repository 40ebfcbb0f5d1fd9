"""From the text that goes with an entry to a definition that can be shown."""

import re

from fourplay.text import printable
from fourplay.words.reading import thresholds
from fourplay.words.reading.document import tidy
from fourplay.words.reading.evidence import WORD
from fourplay.words.reading.parts.entries import without_html
from fourplay.words.reading.vocabulary import TAGS

LONGEST_DEFINITION = 200
_PLAIN = re.compile(r"[A-Za-z]*+(?:,? [A-Za-z]++)*+")  # Most are, and need no work.
# Scrabble lexicons end with the word's forms, as in "[v BAKED, BAKES]", and point elsewhere with "<bake=v>".
_FORMS = re.compile(r"\[(?:n|v|adj|adv|prep|pron|conj|interj)\b[^\[\]]*\]")
_POINTER = re.compile(r"[<{](\w+)=\w+[>}]")
_BEFORE = re.compile(r"""(?:A: |[\s\-–—→:=,;|~>*_`!%+#)\]”’]|["'](?![^\W\d_])|\d[\d.,]*(?=[\t;,|]))*""")


def tidy_definition(text: str) -> str:
    """Empty if the text says nothing, as a count or a part of speech does not."""
    text = text[: thresholds.LONGEST_LOOK].strip()
    if not _PLAIN.fullmatch(text):
        text = _plain(text)
    if all(len(word[0]) == 1 or word[0].lower() in TAGS for word in WORD.finditer(text)):
        return ""
    if len(text) > LONGEST_DEFINITION:
        return text[: LONGEST_DEFINITION - len("...")].rstrip() + "..."
    return text


def _plain(text: str) -> str:
    text = _POINTER.sub(r"\1", _FORMS.sub("", text))
    text = " ".join(tidy(without_html(text, gap=" ")).split())
    before = _BEFORE.match(text)
    text = text[before.end() if before else 0 :].rstrip(" ,;")
    if text[:1] + text[-1:] in ("()", '""') and text[0] not in text[1:-1]:
        text = text[1:-1]
    return text if text.isprintable() else printable(text)
