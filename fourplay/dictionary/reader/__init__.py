"""The reader of word lists. docs/word-lists.md gives its rules.

`files` unpacks the bytes, `encodings` makes text of them, and the file's suffix chooses a parser: `plain`,
`trees`, `documents`, `office` or `hunspell`. Rows go through `tables`, which finds the column of words.
`entries` cleans each entry, and `tally` sorts them into a `Reading`.
"""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from fourplay.cards.deck import Deck
from fourplay.dictionary.read_options import FORMATS, Ambiguous, ReadOptions
from fourplay.dictionary.reader import encodings, files
from fourplay.dictionary.reader.entries import ARTICLES, word_set
from fourplay.dictionary.reader.files import File, Unreadable
from fourplay.dictionary.reader.plain import read_plain
from fourplay.dictionary.reader.user_dictionaries import read_user_dictionary
from fourplay.dictionary.reader.tally import Observer, Reading, Tally
from fourplay.errors import BadInput, Note, Remedy
from fourplay.text import printable, quoted, series
from fourplay.words.alphabet import LANGUAGE_NAMES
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
# Asking which language a list is in takes a second, so a list's capitals call for it only with one of these.
_GERMAN_SIGNS = word_set("aber auch doch ganz gern mehr noch oder sehr viel")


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
        file = load()
        reading, tally = _read_asking(file, source, deck, options, observer)
        if options.language or not (language := _language_that_matters(tally)):
            return reading
        again, _ = _read_asking(file, source, deck, reading.options._replace(language=language), observer)
    except Unreadable as error:
        raise BadInput(f"Cannot read {source}: {error.problem}.", *error.remedies) from None
    except RecursionError:
        raise BadInput(f"Cannot read {source}: it is nested too deeply.", files.SAVE_AS_TEXT) from None
    if again.words == reading.words:
        return reading
    guessed = f"It seems to be {LANGUAGE_NAMES[language]}, and its nouns were read accordingly."
    other = Remedy("If it is not, name its language", options={"language": "CODE"})
    return again._replace(warnings=[*again.warnings, Note(guessed, (other,), "warning")])


def _read_asking(
    file: File, source: str, deck: Deck | None, options: ReadOptions, observer: Observer | None
) -> tuple[Reading, Tally]:
    """Read the file again after each question that is answered."""
    tally = Tally(source, deck, options, observer)
    try:
        encoding = _parse(file, tally)
        return tally.reading()._replace(options=options, encoding=encoding, packing=file.packing), tally
    except Ambiguous as doubt:
        question = doubt.question
        if options.ask is None or getattr(options, question.option):
            raise
    finally:
        if options.progress:
            options.progress(0, 0)
    answer: dict[str, Any] = {question.option: options.ask(question).value}
    return _read_asking(file, source, deck, options._replace(**answer), observer)


def _language_that_matters(tally: Tally) -> str | None:
    """The list's language, if it seems to have that language's articles, or German's capitalised nouns."""
    words = [entry for entry in tally.fours if not tally.is_name(entry)]
    has_many_names = len(tally.fours) >= 1.3 * len(words)
    may_be_german = has_many_names and len(_GERMAN_SIGNS.intersection(words)) > min(len(words) // 200, 4)
    if not (may_be_german or tally.articles):
        return None
    from fourplay.dictionary.language_guess import Guess, guess_language

    guess = guess_language([*words, *tally.articles])
    if guess is None or guess.language == "en":
        return None
    has_its_articles = set(tally.articles.values()).intersection(ARTICLES.get(guess.language, "").split("|"))
    return guess.language if has_its_articles or guess == Guess("de", sure=True) else None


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
        from fourplay.dictionary.reader.office import read_office

        read_office(file, tally)
        return "utf-8"
    if file.affixes is not None and format in ("", "hunspell"):
        from fourplay.dictionary.reader.hunspell import read_hunspell

        return read_hunspell(file.data, file.affixes, tally)
    text, encoding = encodings.text_of(
        file.data, options.encoding or encodings.encoding_of_list(file.data, tally)
    )
    if format or not read_user_dictionary(text, tally):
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
