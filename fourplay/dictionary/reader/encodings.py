"""From bytes to text. chardet chooses the encoding, among those that the list's language allows."""

import codecs
import re

import chardet
from chardet.registry import REGISTRY

from fourplay.dictionary.language_guess import count_common, language_of_spellings
from fourplay.dictionary.read_options import Ambiguous, Candidate
from fourplay.dictionary.reader.entries import LATIN, NOT_LATIN
from fourplay.dictionary.reader.files import SAVE_AS_TEXT, Unreadable, check_count
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.text import quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")))
_LATIN_PAGES = ("cp1252", "cp1250", "cp1254", "cp1257", "iso8859-2", "mac-roman")
_OTHER_PAGES = ("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256")
_PAGES = (*_LATIN_PAGES, *_OTHER_PAGES, "cp932", "cp949", "gb18030", "big5hkscs")
_LANGUAGES = {page: set(REGISTRY[page].languages) for page in _PAGES}
_LANGUAGES["cp1252"] |= {"af", "ca", "eu", "gl", "nb", "nn"}  # chardet does not list these.
_FOUR_BYTES = re.compile(rb"(?<![A-Za-z\x80-\xff])[A-Za-z\x80-\xff]{4}(?![A-Za-z\x80-\xff])")
_ONE_SCRIPT = re.compile(f"[{LATIN}]+|[{NOT_LATIN}]+")


def detected(data: bytes, language: str | None = None) -> str | None:
    """The encoding that some bytes seem to be in, or None if they are not text."""
    pages = [page for page in _PAGES if language in _LANGUAGES[page]]
    if language == "en" or not pages:  # English words read alike in all, and their meanings may need any.
        pages = list(_LATIN_PAGES)
    if pages[0] in _LATIN_PAGES and not data.isascii() and re.search(rb"[\x80-\xff]{3}", data):
        pages += _PAGES[len(_LATIN_PAGES) :]  # Such a run may be a word or a meaning in another script.
    whole, allowed = len(data) + 1, [*_UNICODE, *pages]  # The first accent may come late.
    return chardet.detect(
        data, max_bytes=whole, include_encodings=allowed, no_match_encoding=pages[0], compat_names=False
    )["encoding"]


def guessed(data: bytes, tally: Tally) -> str | None:
    """If another code page would change a playable word, the language decides, or else the user."""
    language = tally.options.language
    seeming = detected(data, language)
    if seeming not in _PAGES:
        return seeming
    words = dict.fromkeys(found[0] for found in _FOUR_BYTES.finditer(data))
    accented, spellings = [word for word in words if not word.isascii()], {}
    for page in (seeming, *_LATIN_PAGES[:-1], *_OTHER_PAGES):  # Mac Roman makes letters of curly quotes.
        texts = filter(_ONE_SCRIPT.fullmatch, (word.decode(page, "replace") for word in accented))
        well_cased = (text for text in texts if text.isupper() or text[1:] == text[1:].lower())
        spellings[page] = [tally.word(text) for text in well_cased if not tally.fault(text)]
    if set().union(*spellings.values()) == set(spellings[seeming]):
        return seeming
    first_pages = {tuple(spellings[page]): page for page in reversed(spellings) if spellings[page]}
    pages = [page for page in spellings if page in (seeming, *first_pages.values())]
    ways = [Candidate.of(page, page, spellings[page]) for page in pages]
    if not any(language in users for users in _LANGUAGES.values()):
        plain = [word.decode() for word in words if word.isascii()]
        language = language_of_spellings(plain, spellings, _LANGUAGES)
    if language is None:
        question = "Which spelling is right? Naming its language settles this too."
        raise Ambiguous(tally.source, question, "encoding", ways)
    found = detected(data, language)
    own = [page for page in (found, *spellings) if page in _LANGUAGES and language in _LANGUAGES[page]]
    if found in own:
        spelled = {page: spellings.get(page, []) for page in own}
        found = max(own, key=lambda page: (count_common(spelled[page], language), len(spelled[page])))
    chosen = spellings.get(found or "", [])
    example = f", which gives {', '.join(chosen[:3])}" if chosen else ""
    others = [way for way in ways if way.entries and spellings[way.value] != chosen]
    tally.guessed(f"The encoding seems to be {found}{example}.", "encoding", others)
    return found


def text_of(data: bytes, encoding: str | None, errors: str = "strict") -> tuple[str, str]:
    """The text, with one kind of line end, and the usual name of its encoding."""
    another = Remedy("If it is text, name its encoding", options={"encoding": "NAME"})
    if encoding is None:
        if data.startswith(b"%PDF"):
            raise Unreadable("it is a PDF document, not a word list", SAVE_AS_TEXT)
        raise Unreadable("it is a binary file, not a word list", SAVE_AS_TEXT, another)
    try:
        text = data.decode(encoding, errors).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        problem = f"it is not sound {error.encoding} text, near byte {error.start:,}"
        raise Unreadable(problem, another._replace(advice="Name another encoding")) from None
    except (LookupError, ValueError):
        raise Unreadable(f"there is no encoding called {quoted(encoding)}", another) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise Unreadable("the file is empty", Remedy("Check that it is the right file, and was saved whole"))
    check_count(text.count("\n"), "lines")
    name = codecs.lookup(encoding).name
    return text, {"ascii": "utf-8", "utf-8-sig": "utf-8"}.get(name, name)
