"""The options that name a list, and say how to read it."""

from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from fourplay.cards.deck import load_deck
from fourplay.cli import output
from fourplay.cli.options import Column, DeckFile, Encoding, FoldAccents, Format, Language, list_option
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.lists import load_words, read_list

if TYPE_CHECKING:
    from fourplay.words.reading import Overrides, Reading


def list_argument(metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help="A file, - for standard input, or the name of a list.")


Source = Annotated[str, list_argument("FILE")]
Words = Annotated[str, list_option("The list to search.")]
Offensive = Annotated[bool, typer.Option("--show-offensive", help="Show slurs and vulgar words too.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME|N", help="Its sheet, if it is a workbook.")]
KeepCapitals = Annotated[bool, typer.Option("--keep-capitals", help="Count capitalised entries as words.")]


class Reader(NamedTuple):
    """The options of every command that reads a list. The reader itself is loaded only for a file."""

    deck: DeckFile = None
    language: Language = None
    format: Format = None
    encoding: Encoding = None
    column: Column = None
    sheet: Sheet = None
    fold_accents: FoldAccents = False
    keep_capitals: KeepCapitals = False

    def overrides(self) -> "Overrides":
        from fourplay.words.reading import Overrides

        language = check_language(self.language) if self.language else None
        return Overrides(
            self.format,
            self.encoding,
            self.column,
            self.fold_accents,
            self.keep_capitals,
            self.sheet,
            language,
        )

    def read(self, source: str) -> "Reading":
        """The list as it stands, with its language filled in."""
        overrides = self.overrides()
        with output.reading(source) as progress:
            reading = read_list(source, load_deck(self.deck), overrides, progress)
        return reading._replace(language=overrides.language or reading.language)

    def load(self, source: str) -> Lexicon:
        """The list as a game would have it."""
        with output.reading(source) as progress:
            return load_words(
                source,
                load_deck(self.deck),
                self.language,
                format=self.format,
                encoding=self.encoding,
                column=self.column,
                fold_accents=self.fold_accents,
                notify=output.message,
                progress=progress,
            )


def lexicon_of(reading: "Reading", name: str = "custom") -> Lexicon:
    return Lexicon(reading.words, name, reading.language or "en")
