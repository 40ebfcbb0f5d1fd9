"""From bytes to text. chardet chooses the encoding, among those that the list's language allows."""

import codecs
import re
from collections.abc import Collection

import chardet
from chardet.registry import REGISTRY

from fourplay.dictionary.read_options import Ambiguous, Candidate, Question
from fourplay.dictionary.reader.entries import LATIN, NOT_LATIN
from fourplay.dictionary.reader.files import SAVE_AS_TEXT, Unreadable, check_count
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.text import quoted

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_LATIN_PAGES = ("cp1252", "cp1250", "cp1254", "cp1257", "iso8859-2", "mac-roman")
_OTHER_PAGES = ("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256")
_EAST_ASIAN_PAGES = ("cp932", "cp949", "gb18030", "big5hkscs")
_ALL_PAGES = _LATIN_PAGES + _OTHER_PAGES + _EAST_ASIAN_PAGES
# Languages that chardet does not list, each with one that it does and that has the same code pages.
_WRITTEN_LIKE = {
    "nb": "no",
    "nn": "no",
    "ca": "es",
    "gl": "es",
    "eu": "es",
    "af": "nl",
    "sh": "hr",
    "bs": "hr",
}
_FOUR_BYTES = re.compile(rb"(?<![A-Za-z\x80-\xff])[A-Za-z\x80-\xff]{4}(?![A-Za-z\x80-\xff])")
_ONE_SCRIPT = re.compile(f"[{LATIN}]+|[{NOT_LATIN}]+")


def detected(data: bytes, language: str | None = None) -> str | None:
    """The encoding that some bytes seem to be in, or None if they are not text."""
    pages = _pages_of(language)
    if language == "en" or not pages:  # English words read alike in all, and their meanings may need any.
        pages = _ALL_PAGES
    elif pages[0] in _LATIN_PAGES:  # The meanings may be in another script.
        pages += _OTHER_PAGES + _EAST_ASIAN_PAGES
    whole = len(data) + 1  # The first accent may come late.
    found = chardet.detect(data, max_bytes=whole, include_encodings=_UNICODE + pages, compat_names=False)
    return found["encoding"]


def _pages_of(language: str | None) -> tuple[str, ...]:
    language = _WRITTEN_LIKE.get(language or "", language)
    return tuple(page for page in _ALL_PAGES if language in REGISTRY[page].languages)


def encoding_of_list(data: bytes, tally: Tally) -> str | None:
    """Raises Ambiguous if the language is unknown, and the choice of code page changes a playable word."""
    language = tally.options.language
    encoding = detected(data, language)
    if _pages_of(language) or encoding is None or encoding in _UNICODE:
        return encoding
    words = list(dict.fromkeys(found[0] for found in _FOUR_BYTES.finditer(data)))
    accented = [word for word in words if not word.isascii()]
    spellings = {page: _spelled(accented, page, tally) for page in (encoding, *_LATIN_PAGES, *_OTHER_PAGES)}
    if all(set(spellings[encoding]).issuperset(spelled) for spelled in spellings.values()):
        return encoding
    if language := _language_of([word.decode() for word in words if word.isascii()], spellings):
        return detected(data, language)
    candidates: dict[tuple[str, ...], Candidate] = {}
    for page, spelled in spellings.items():
        if spelled:
            candidates.setdefault(tuple(spelled), Candidate(page, page, spelled[:3]))
    question = "Which spelling is right? Naming its language settles this too."
    raise Ambiguous(tally.source, Question(question, "encoding", list(candidates.values())))


def _language_of(plain_words: list[str], spellings: dict[str, list[str]]) -> str | None:
    """The language whose code page makes the most known words, if that or the other words leave no doubt."""
    from fourplay.dictionary.language_guess import count_known, guess_language

    known = {}
    for page, spelled in spellings.items():
        guess = guess_language(plain_words + spelled)
        if guess and page in _pages_of(guess.language):
            count = count_known(spelled, guess.language)
            if guess.sure or 2 * count > len(spelled):
                known[guess.language] = max(count, known.get(guess.language, 0))
    return max(known, key=known.__getitem__, default=None)


def _spelled(words: Collection[bytes], page: str, tally: Tally) -> list[str]:
    """Those that are playable in this code page."""
    texts = (word.decode(page, "replace") for word in words)
    return [tally.word(text) for text in texts if _ONE_SCRIPT.fullmatch(text) and not tally.fault(text)]


def text_of(data: bytes, encoding: str | None, errors: str = "strict") -> tuple[str, str]:
    """The text, with one kind of line end, and the usual name of its encoding."""
    another = Remedy("If it is text, name its encoding", options={"encoding": "NAME"})
    if encoding is None:
        kind = "a PDF document" if data.startswith(b"%PDF") else "a binary file"
        raise Unreadable(f"it is {kind}, not a word list", SAVE_AS_TEXT, another)
    try:
        text = data.decode(encoding, errors).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise Unreadable(
            f"it is not sound {error.encoding} text, near byte {error.start:,}", another
        ) from None
    except (LookupError, ValueError):
        raise Unreadable(f"there is no encoding called {quoted(encoding)}", another) from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise Unreadable("the file is empty", Remedy("Check that it is the right file, and was saved whole"))
    check_count(text.count("\n"), "lines")
    name = codecs.lookup(encoding).name
    return text, {"ascii": "utf-8", "utf-8-sig": "utf-8"}.get(name, name)
