"""The options of every command that reads a word list, with its progress bar and its questions."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple

import typer

from fourplay.cli import output
from fourplay.dictionary.read_options import FORMATS, Candidate, Question, ReadOptions
from fourplay.errors import Note, Remedy
from fourplay.words.familiarity import check_language


def _option(*names: str, help: str, **settings: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Reading a word list", **settings)


def list_argument(metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help="A file, - for standard input, or the name of a list.")


Source = Annotated[str, list_argument("FILE")]
Offensive = Annotated[bool, typer.Option("--show-offensive", help="Show slurs and vulgar words too.")]


class ReadFlags(NamedTuple):
    """One parameter of a command that is wrapped in `options.grouped`."""

    format: Annotated[
        str | None,
        _option(metavar="NAME", autocompletion=lambda: list(FORMATS), help="The file's format, such as csv."),
    ] = None
    encoding: Annotated[str | None, _option(metavar="NAME", help="Its encoding, such as latin-1.")] = None
    column: Annotated[str | None, _option(metavar="NAME|N", help="The column or field of words.")] = None
    sheet: Annotated[str | None, _option(metavar="NAME|N", help="The sheet of a workbook.")] = None
    language: Annotated[str | None, _option(metavar="CODE", help="The list's language, such as sv.")] = None
    fold_accents: Annotated[bool, _option("--fold-accents", help="Read accented letters as plain.")] = False
    keep_capitals: Annotated[bool, _option("--keep-capitals", help="Count capitalised entries too.")] = False

    @contextmanager
    def reading(self, source: str | None) -> Iterator[ReadOptions]:
        """Options for the reader. On a terminal they draw a progress bar, and ask the user when in doubt."""
        language = check_language(self.language) if self.language else None
        options = ReadOptions(**self._asdict())._replace(language=language)
        can_ask = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
        if source == "-" and can_ask:
            output.message("Type or paste the words, then end with Ctrl+D (on Windows, Ctrl+Z and Enter).")
        with output.progress("Reading") as progress:
            yield options._replace(progress=progress, ask=_pick if can_ask else None)


def _pick(question: Question) -> Candidate:
    output.message(question.text)
    for number, candidate in enumerate(question.candidates, 1):
        output.message(f"  {number}. {candidate}")
    by_number = {str(number): candidate for number, candidate in enumerate(question.candidates, 1)}
    while True:
        answer = typer.prompt(f"Which (1-{len(by_number)})", err=True).strip()
        if answer in by_number:
            break
        output.message("Type one of the numbers, or press Ctrl+C to stop.")
    way = Remedy("To skip this question next time", options={question.option: by_number[answer].value})
    output.message(Note("", (way,)))
    return by_number[answer]
