"""The reader of word lists. docs/word-lists.md gives its rules.

`files` unpacks the bytes, and the file's suffix chooses a parser in `plain`, `trees`, `documents` or
`hunspell`. Rows go through `tables`, which finds the column of words. `entries` cleans each entry, and
`tally` sorts them into a `Reading`.
"""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from fourplay.cards.deck import Deck
from fourplay.dictionary.read_options import FORMATS, Ambiguous, ReadOptions
from fourplay.dictionary.reader import files
from fourplay.dictionary.reader.files import File, Unreadable
from fourplay.dictionary.reader.plain import USER_DICTIONARY, read_plain, read_user_dictionary
from fourplay.dictionary.reader.tally import Observer, Reading, Tally
from fourplay.errors import BadInput, Remedy
from fourplay.text import encoding_of, printable, quoted, series
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import Lexicon

__all__ = ["Reading", "read_bytes", "read_file", "read_lexicon"]

_CODE = "c cc cpp cs dart go h hpp java js jsx kt lua mjs php pl py r rb rs scala sql swift ts tsx"
_SUFFIXES = {
    **{name: name for name in ("csv", "tsv", "json", "jsonl", "yaml", "toml", "markdown")},
    "tab": "tsv",
    "ndjson": "jsonl",
    "yml": "yaml",
    "md": "markdown",
    **dict.fromkeys(_CODE.split(), "code"),
}
# Where the suffix says nothing, the start of the text may.
_SIGNATURES = {
    "web page": r"(?i)\A\s*<(?:!doctype|html|\?xml)|\A\{\\rtf",
    "hunspell": r"\A\s*\d+\b.*\n(?:.*\n){0,50}?[^\s/]+/[^\sa-z/]",
    "json": r'\A(?:\s|//.*\n)*+(?:\[\s*["\[{\]]|\{\s*["}])',
    "toml": r"(?m)^\[\[\w+\]\]$",
    "code": r"""(?m)\A\s*[\[{]\s*'|^[\w$][^=\n]{0,80}=\s*"""
    r"""(?:[\w.\[\] ]{0,30}[\[({]\s*["'\[{(]|%w\[|"{3}|.*\.split)""",
    "markdown": r"(?m)^```|^\|? ?:?-{3,}:? ?\|",
    "yaml": r"(?m)^[- ]*word: .*\n(?:.*\n){0,20}?[- ]*word: |^\w+: \[[^]\n]*,|^\w+:\n +\w+:|^\w+:\n *- ",
}


def read_file(
    path: str, deck: Deck | None, options: ReadOptions, observer: Observer | None = None
) -> Reading:
    """Read a file, or standard input for "-". With no deck, any letter counts. Raises BadInput."""
    source = "standard input" if path == "-" else printable(path)
    return _read(lambda: files.opened(path), source, deck, options, observer)


def read_bytes(
    data: bytes, name: str, deck: Deck | None, options: ReadOptions, observer: Observer | None = None
) -> Reading:
    """Read an upload or pasted text. The suffix of `name` chooses the parser, and no file is opened."""
    return _read(lambda: files.unpacked(File(data, name)), printable(name), deck, options, observer)


def read_lexicon(listed: Lexicon, deck: Deck | None) -> Reading:
    """The same account of a bundled or added list."""
    tally = Tally(listed.name, deck, ReadOptions(language=listed.language))
    tally.add(range(1, len(listed) + 1), list(map(listed.written, listed)))
    kind = ("bundled", "a bundled list") if listed.name in BUNDLED else ("added", "an added list")
    tally.read_as(*kind, unit="item")
    return tally.reading()._replace(definitions=listed.definitions)


def _read(
    load: Callable[[], File], source: str, deck: Deck | None, options: ReadOptions, observer: Observer | None
) -> Reading:
    try:
        return _read_asking(load(), source, deck, options, observer)
    except Unreadable as error:
        raise BadInput(f"Cannot read {source}: {error.problem}.", *error.remedies) from None
    except RecursionError:
        raise BadInput(f"Cannot read {source}: it is nested too deeply.", files.SAVE_AS_TEXT) from None


def _read_asking(
    file: File, source: str, deck: Deck | None, options: ReadOptions, observer: Observer | None
) -> Reading:
    """Read the file again after each question that is answered."""
    tally = Tally(source, deck, options, observer)
    try:
        encoding = _parse(file, tally)
        return tally.reading()._replace(options=options, encoding=encoding, packing=file.packing)
    except Ambiguous as doubt:
        question = doubt.question
        if options.ask is None or getattr(options, question.option):
            raise
    finally:
        if options.progress:
            options.progress(0, 0)
    answer: dict[str, Any] = {question.option: options.ask(question).value}
    return _read_asking(file, source, deck, options._replace(**answer), observer)


def _parse(file: File, tally: Tally) -> str:
    """Give the file's entries to the tally, and return its encoding."""
    options = tally.options
    format = (options.format or "").strip().lower()
    if format and format not in FORMATS:
        choose = Remedy(f"Choose {series(FORMATS, 'or')}")
        raise Unreadable(f"there is no format called {quoted(format)}", choose)
    if options.column and format in ("lines", "words", "definitions", "hunspell"):
        raise Unreadable(f"the format {format} has no columns", Remedy("Leave out the column or the format"))
    if options.sheet and file.office in (None, "docx", "odt"):
        raise Unreadable("it is not a workbook, so it has no sheets", Remedy("Leave out the sheet"))
    if file.office:
        from fourplay.dictionary.reader.documents import read_office

        read_office(file, tally)
        return "utf-8"
    if file.affixes is not None and format in ("", "hunspell"):
        from fourplay.dictionary.reader.hunspell import read_hunspell

        return read_hunspell(file.data, file.affixes, tally)
    text, encoding = files.text_of(file.data, options.encoding or encoding_of(file.data))
    if not format and USER_DICTIONARY.match(text):
        read_user_dictionary(text, tally)
    else:
        _parse_text(text, format or _format_of(file.name, text), tally)
    return encoding


def _format_of(name: str, text: str) -> str | None:
    if format := _SUFFIXES.get(PurePath(name).suffix[1:].lower()):
        return format
    return next((format for format, sign in _SIGNATURES.items() if re.search(sign, text[:4000])), None)


def _parse_text(text: str, format: str | None, tally: Tally) -> None:
    if format == "web page":
        raise Unreadable("it is a web page or other marked-up text, not a word list", files.SAVE_AS_TEXT)
    if format == "hunspell":
        raise Unreadable(
            "it is a Hunspell dictionary, and the .aff file that gives its other forms is missing",
            Remedy("Put that beside it under the same name, or read the stems", options={"format": "lines"}),
        )
    if format in ("json", "jsonl", "yaml", "toml", "code"):
        from fourplay.dictionary.reader.trees import read_tree

        read_tree(text, format, tally)
    elif format == "markdown":
        from fourplay.dictionary.reader.documents import read_markdown

        read_markdown(text, tally)
    else:
        read_plain(text, tally, format)
