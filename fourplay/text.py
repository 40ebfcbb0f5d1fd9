"""Letters, and other people's text made safe to show."""

import codecs
import re
import unicodedata
from collections.abc import Iterable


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
    return "İ".join(part.lower() for part in cards.split("İ")).replace("ς", "σ")


def capitals(text: str) -> str:
    """Folded letters as cards show them. One with no capital of its own (ß) stays as it is."""
    if text.isascii():
        return text.upper()
    return "".join(letter.upper() if fold(letter.upper()) == letter else letter for letter in text)


def written(folded: str, dotless: bool = False) -> str:
    """Folded words as a dictionary spells them: λαός, kapı, kedi."""
    if dotless:
        folded = folded.replace("i", "ı").replace("İ", "i")
    return re.sub(r"(?<=\w)σ\b", "ς", folded) if "σ" in folded else folded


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


def decode(data: bytes) -> str:
    """The text of a small file, whichever way an editor saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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
