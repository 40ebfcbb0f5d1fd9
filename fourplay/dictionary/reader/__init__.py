"""The reader of word lists. docs/list-formats.md gives its rules.

`files` unpacks the bytes, `encodings` makes text of them, and the file's suffix chooses a parser: `plain`,
`trees`, `documents`, `office` or `hunspell`. Rows go through `tables`, which finds the column of words.
`entries` cleans each entry, and `tally` sorts them into a `Reading`.

Patterns have `(?>...)*+` and not `(?:...)*+`, which Python before 3.11.5 can match wrongly.
"""

import re
from functools import cache
from pathlib import PurePath
from typing import Any

from fourplay.cards.deck import Deck
from fourplay.dictionary.language_guess import language_of_nouns, nouns_note
from fourplay.dictionary.read_options import FORMATS, Ambiguous, Entries, ReadOptions, Source
from fourplay.dictionary.reader import documents, encodings, files, hunspell, layouts, plain, syntax, trees
from fourplay.dictionary.reader.files import File, Unreadable
from fourplay.dictionary.reader.tally import Tally
from fourplay.dictionary.reading import Read, Reading
from fourplay.errors import BadInput, Remedy
from fourplay.text import printable, quoted, series

_CODE = "c cc cpp cs dart go h hpp java js jsx kt lua mjs php pl py r rb rs scala sql swift ts tsx"
_SUFFIXES = {name: name for name in ("csv", "tsv", "json", "jsonl", "yaml", "toml", "markdown")}
_SUFFIXES |= {"tab": "tsv", "ndjson": "jsonl", "yml": "yaml", "md": "markdown"}
_SUFFIXES |= dict.fromkeys(_CODE.split(), "code")
# Where the suffix says nothing, the start of the text may.
_SIGNATURES = {
    "web page": r"(?i)\A\s*<(?:!doctype|html|\?xml)|\A\{\\rtf",
    "hunspell": r"\A\s*\d+\b.*\n(?:.*\n){0,50}?[^\s/]+/[^\sa-z/]",
    "json": r'\A(?>\s|//.*\n)*+(?:\[\s*["\[{\]]|\{\s*["}])',
    "toml": r"(?m)^\[\[\w+\]\]$",
    "code": r"""(?m)\A\s*[\[{]\s*'|^[\w$][^=\n]{0,80}=\s*"""
    r"""(?:[\w.\[\] ]{0,30}[\[({]\s*["'\[{(]|%w\[|"{3}|.*\.split)""",
    "markdown": r"(?m)^```|^\|? ?:?-{3,}:? ?\|",
    "yaml": r"(?m)^[- ]*word: .*\n(?:.*\n){0,20}?[- ]*word: |^\w+: \[[^]\n]*,|^\w+:\n +\w+:|^[a-z_]+:\n *- ",
}


def reader_of(source: Source) -> Read:
    """A function that reads the source, as often as need be."""
    name = "standard input" if source == "-" else printable(getattr(source, "name", str(source)))
    load = cache(files.opened)  # A pipe can be read only once.

    def read(deck: Deck | None, options: ReadOptions) -> Reading:
        tally = Tally(name, deck, options)
        try:
            if isinstance(source, Entries):
                meanings = source.meanings.__getitem__ if source.meanings else None
                tally.add(range(1, len(source.texts) + 1), source.texts, meanings)
                return tally.reading()._replace(options=options)
            _parse(load(source), tally)
            reading = tally.reading()._replace(options=options)
        except Ambiguous as doubt:
            if options.ask is None or getattr(options, doubt.question.option):
                raise
            tally.progress(0, 0)
            answer: dict[str, Any] = {doubt.question.option: options.ask(doubt.question).value}
            return read(deck, options._replace(**answer))
        except Unreadable as error:
            raise BadInput(f"Cannot read {name}: {error.problem}.", *error.remedies) from None
        except RecursionError:
            raise BadInput(f"Cannot read {name}: it is nested too deeply.", files.SAVE_AS_TEXT) from None
        finally:
            tally.progress(0, 0)
        words = [entry for entry in tally.fours if not tally.is_name(entry)]
        language = None if options.language else language_of_nouns(words, len(tally.fours), tally.nouns)
        if language and (again := read(deck, options._replace(language=language))).words != reading.words:
            return again._replace(warnings=[nouns_note(language), *again.warnings])
        return reading._replace(packing=load(source).packing)

    return read


def _parse(file: File, tally: Tally) -> None:
    """Give the file's entries to the tally."""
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
        from fourplay.dictionary.reader.office import read_office  # With the XML parser.

        return read_office(file, tally)
    if file.affixes.strip() and format in ("", "hunspell"):
        return hunspell.read_hunspell(file.data, file.affixes, tally)
    data = re.sub(rb"\x1b\[[\d;]*[mK]", b"", file.data)  # A terminal's colours would pass for binary data.
    text, tally.encoding = encodings.text_of(data, options.encoding or encodings.guessed(data, tally))
    tally.opening = text[:300]
    if not format and (found := layouts.user_dictionary(text)):
        plain.read_plain(found[1], tally, "lines")
        return tally.read_as("dictionary", f"a user dictionary of {found[0]}")
    signed = (name for name, sign in _SIGNATURES.items() if re.search(sign, text[:4000]))
    format = format or _SUFFIXES.get(PurePath(file.name).suffix[1:].lower()) or next(signed, "")
    if format == "web page":
        raise Unreadable("it is a web page or other marked-up text, not a word list", files.SAVE_AS_TEXT)
    if format == "hunspell":
        way = Remedy("Put that beside it under the same name, or read the stems", options={"format": "lines"})
        raise Unreadable("it is a Hunspell dictionary, and its .aff file is missing or empty", way)
    if format in syntax.TITLES:
        return trees.read_tree(text, format, tally)
    if format == "markdown":
        return documents.read_markdown(text, tally)
    return plain.read_plain(text, tally, format)
