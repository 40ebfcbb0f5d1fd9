"""The options that say how to read a list, and reading one with a progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple

import typer

from fourplay.cards.deck import load_deck
from fourplay.cli import output
from fourplay.cli.options import DeckFile, list_option
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.lists import load_words, read_list
from fourplay.words.reading import Overrides, Reading
from fourplay.words.reading.detect import FORMATS

QUIET_SECONDS = 0.3


def list_argument(metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help="A file, - for standard input, or the name of a list.")


Source = Annotated[str, list_argument("FILE")]
Words = Annotated[str, list_option("The list to search.")]
Offensive = Annotated[bool, typer.Option("--show-offensive", help="Show slurs and vulgar words too.")]


class Reader(NamedTuple):
    deck: DeckFile = None
    language: Annotated[str | None, typer.Option(metavar="CODE", help="The list's language, such as sv.")] = (
        None
    )
    format: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", autocompletion=lambda: list(FORMATS), help=f"One of {', '.join(FORMATS)}."
        ),
    ] = None
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Such as utf-8 or latin-1.")] = None
    column: Annotated[
        str | None, typer.Option(metavar="NAME|N", help="The column or JSON field that has the words.")
    ] = None
    fold_accents: Annotated[bool, typer.Option("--fold-accents", help="Read accented letters as plain.")] = (
        False
    )

    def read(self, source: str) -> Reading:
        """The list as it stands, with its language filled in."""
        language = check_language(self.language) if self.language else None
        overrides = Overrides(self.format, self.encoding, self.column, self.fold_accents)
        with _progress(source) as progress:
            reading = read_list(source, load_deck(self.deck), overrides, progress)
        return reading._replace(language=language or reading.language)

    def load(self, source: str) -> Lexicon:
        """The list as a game would have it."""
        with _progress(source) as progress:
            options: dict[str, Any] = self._asdict() | {"deck": load_deck(self.deck)}
            return load_words(source, **options, notify=output.message, progress=progress)


def lexicon_of(reading: Reading, name: str = "custom") -> Lexicon:
    return Lexicon(reading.words, name, reading.language or "en")


@contextmanager
def _progress(source: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only once the work proves long, and is gone when the file has been read."""
    if source == "-" and sys.stdin.isatty():
        output.message("Type or paste the words, then end with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    start = time.monotonic()
    with output.progress("Reading (KiB)") as advance:

        def report(done: int, total: int) -> None:
            if time.monotonic() - start > QUIET_SECONDS:
                advance(done >> 10, total >> 10 if done < total else 0)

        yield report
