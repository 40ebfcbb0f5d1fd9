"""Which encoding a list is in, or that it is not text at all."""

import codecs
import re
from collections import Counter
from collections.abc import Callable
from typing import IO

from fourplay.cards.deck import Deck
from fourplay.text import fold, quoted
from fourplay.words.reading import thresholds
from fourplay.words.reading.errors import Unreadable, not_a_list
from fourplay.words.reading.evidence import most, some

MIXED = "utf-8 mixed with windows-1252"
HEAD = 4096  # The bytes that show what kind of file it is.
_CHUNK = 1 << 18
_ENOUGH_STRAY_BYTES = 50_000
_ALPHABET_BYTES = range(7)

# The UTF-32 marks come first, as one of them begins like a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CODE_PAGES = (
    *(f"windows-{page}" for page in (1252, 1250, 1251, 1253, 1254, 1257)),
    *("iso-8859-2", "iso-8859-5", "koi8-r", "cp866", "mac-roman", "cp850"),
)
_NOT_LISTS = {
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "a PDF document": rb"%PDF-",
    "a rich-text document": rb"\{\\rtf",
    "a database": rb"SQLite format 3\0",
    "an archive of a kind that fourplay cannot open": rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd",
}


def encoding_of(file: IO[bytes], deck: Deck | None, declared: Callable[[], str | None]) -> str:
    """`declared` gives what a file beside this one claims. It counts only if the content leaves a choice."""
    file.seek(0)
    head = file.read(HEAD)
    for kind, magic in _NOT_LISTS.items():
        if re.match(magic, head):
            raise not_a_list(kind)
    if wide := _wide_encoding(head):
        return wide
    sound, stray = _count_utf8(file)
    if not stray:
        return "utf-8"
    if head.startswith(codecs.BOM_UTF8) or sound > stray.total():
        return MIXED
    return declared() or _code_page(stray, deck)


def checked(encoding: str, file: IO[bytes]) -> str:
    """An encoding that the user named, with the byte order filled in if the name leaves it open."""
    try:
        b"\0\0\0\0".decode(encoding)
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise Unreadable(
            f"there is no encoding called {quoted(encoding)}. Try utf-8, utf-16, latin-1 or windows-1252."
        ) from None
    if name not in ("utf-16", "utf-32"):
        return encoding.lower()
    file.seek(0)
    return f"{name}-{'be' if (_wide_encoding(file.read(HEAD)) or '').endswith('be') else 'le'}"


def decoder(encoding: str) -> codecs.IncrementalDecoder:
    if encoding != MIXED:
        return codecs.getincrementaldecoder(encoding)()
    codecs.register_error("fourplay-windows", _as_windows)
    return codecs.getincrementaldecoder("utf-8")("fourplay-windows")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _wide_encoding(head: bytes) -> str | None:
    for mark, name in _MARKS.items():
        if head.startswith(mark):
            return name
    if len(head) > len(codecs.BOM_UTF32) and any(head):
        if not any(head[2::4] + head[3::4]):
            return "utf-32-le"
        if not any(head[::4] + head[1::4]):
            return "utf-32-be"
    # In UTF-16 every other byte names the alphabet: 0 for Latin, 3 for Greek, 4 for Cyrillic, and so on.
    even, odd = ([byte in _ALPHABET_BYTES for byte in half] for half in (head[::2], head[1::2]))
    if most(even) and not some(odd):
        return "utf-16-be"
    if most(odd) and not some(even):
        return "utf-16-le"
    return None


def _count_utf8(file: IO[bytes]) -> tuple[int, Counter[int]]:
    """How many characters beyond ASCII are sound UTF-8, and a sample of the bytes if some are not."""
    file.seek(0)
    reader = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    sound = 0
    stray: Counter[int] = Counter()
    while stray.total() < _ENOUGH_STRAY_BYTES:
        chunk = file.read(_CHUNK)
        if not (text := reader.decode(chunk, final=not chunk)).isascii():
            kept = len(text.encode("utf-8", "ignore").decode())
            sound += kept - len(text.encode("ascii", "ignore"))
            if kept < len(text):
                stray.update(ord(char) - 0xDC00 for char in re.findall("[\udc80-\udcff]", text))
        if not chunk:
            break
    return sound, stray


def _code_page(found: Counter[int], deck: Deck | None) -> str:
    """Western, unless another page turns most of the bytes into the deck's letters, and many more of them."""
    cards = Counter(fold(card[0]) for card in deck.cards) if deck else Counter()

    def fit(page: str) -> tuple[int, int]:
        copies = {byte: cards[fold(bytes([byte]).decode(page, "replace"))] for byte in found}
        hits = sum(found[byte] for byte in found if copies[byte])
        return hits, sum(found[byte] * copies[byte] for byte in found)

    fits = {page: fit(page) for page in (_CODE_PAGES[:1] if "".join(cards).isascii() else _CODE_PAGES)}
    best = max(fits, key=lambda page: fits[page][1])
    hits, western_hits = fits[best][0], fits[_CODE_PAGES[0]][0]
    if hits > thresholds.MOST * found.total() and hits > thresholds.CLEARLY_BETTER * western_hits:
        return best
    windows = bytes(byte for byte in found if byte < 0xA0)
    return "windows-1252" if windows and "\ufffd" not in windows.decode("cp1252", "replace") else "latin-1"
