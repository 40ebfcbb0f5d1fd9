"""Letters, and other people's text made safe to show."""

import re
import unicodedata
from collections.abc import Iterable

# Greek and Hebrew write these letters differently at the end of a word. One card does for both forms.
FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
PLAIN_FORMS = str.maketrans({final: plain for plain, final in FINAL_FORMS.items()})
_AT_THE_END = re.compile(rf"(?<=\w)[{''.join(FINAL_FORMS)}]\b")
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "iso8859-2", "koi8-r", "cp866", "mac-roman",
)  # fmt: skip


def fold(text: str, dotless: bool = False) -> str:
    """The form in which a game keeps words: composed, in lower case, and one character for each kind of card.

    So a Greek word ends in σ here, as the one card Σ does for both σ and ς. `dotless` is for Turkish, where I
    and İ are two cards. The card I is always kept as i, and İ is kept as itself: kapı is "kapi", and kedi is
    "kedİ". Words and cards then match in the same way in every language. `written` gives the usual spelling.
    """
    text = unicodedata.normalize("NFC", text)
    if dotless:
        return small_letters(text.replace("i", "İ").replace("ı", "I"))
    return small_letters(text.replace("İ", "i"))


def small_letters(cards: str) -> str:
    """Cards' letters in the form that `fold` gives."""
    if cards.isascii():
        return cards.lower()
    return "İ".join(part.lower() for part in cards.split("İ")).translate(PLAIN_FORMS)


def capitals(text: str) -> str:
    """Folded letters as cards show them. One with no capital of its own (ß) stays as it is."""
    if text.isascii():
        return text.upper()
    return "".join(letter.upper() if fold(letter.upper()) == letter else letter for letter in text)


def written(folded: str, dotless: bool = False) -> str:
    """Folded words as a dictionary spells them: λαός, kapı, kedi."""
    if dotless:
        folded = folded.replace("i", "ı").replace("İ", "i")
    return folded if folded.isascii() else _AT_THE_END.sub(lambda last: FINAL_FORMS[last[0]], folded)


def lower_case(text: str, dotless: bool = False) -> str:
    """Text in any case, as a dictionary spells it. With `dotless`, KAPI is kapı."""
    return written(fold(text, dotless), dotless)


def printable(text: str) -> str:
    """Spell out control characters, so that a file name or a line of a file cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, shortened and safe, for use inside a message."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def sentence(text: str) -> str:
    """The text with a full stop, unless it has an ending already."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def series(items: Iterable[object], last: str = "and") -> str:
    """A, B and C."""
    *rest, final = [*map(str, items)] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, noun: str) -> str:
    """1 card, 2 cards."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def encoding_of(data: bytes) -> str | None:
    """The encoding that some bytes seem to be in, or None if they are not text."""
    import chardet

    whole = len(data) + 1  # The first accent may come late.
    return chardet.detect(data, max_bytes=whole, include_encodings=_ENCODINGS, compat_names=False)["encoding"]


def points(chance: float) -> int:
    """Out of 100. Rounding never claims a certainty."""
    return round(100 * (min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance))


def percent(chance: float) -> str:
    return f"{points(chance)}%"


def shortened(text: str, width: int) -> str:
    """Cut to fit a width, at a space where there is one."""
    if len(text) <= width:
        return text
    kept = text[: max(width - 3, 0)]
    return f"{kept.rpartition(' ')[0].rstrip(' ,;:') or kept}..."
