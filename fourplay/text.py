"""Letters, and other people's text made safe to show."""

import codecs
import unicodedata
from collections.abc import Iterable


def fold(text: str) -> str:
    """The form in which words are kept: composed and lower case, one character for each card."""
    # Left alone, İ would lower to two characters and a final Σ to a letter that no deck has.
    return unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")


def capitals(text: str) -> str:
    """Letters as cards show them. One with no capital of its own (ß) stays, so that `fold` undoes this."""
    if text.isascii():
        return text.upper()
    return "".join(letter.upper() if fold(letter.upper()) == letter else letter for letter in text)


def printable(text: str) -> str:
    """Spell out control characters, so that a file name or a line of a file cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, shortened and safe, for use inside a message."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def series(items: Iterable[str], last: str = "and") -> str:
    """A, B and C."""
    *rest, final = [*items] or [""]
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
