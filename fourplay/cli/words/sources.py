"""The options that name a list, and say how to read it."""

from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from fourplay.cli import old_output as output
from fourplay.cli.options import Column, DeckFile, Encoding, FoldAccents, Format, Language, list_option
from fourplay.dictionary.lists import deck_for, kept_list, read_list, words_and_deck
from fourplay.dictionary.read_options import ReadOptions
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.overrides import Overrides

if TYPE_CHECKING:
    from fourplay.words.reading import Questions, Reading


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

    def overrides(self) -> Overrides:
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

    def read(self, source: str, questions: "Questions | None" = None) -> "Reading":
        """The list as it stands, with its language filled in."""
        from fourplay.words.reading import read_file

        overrides, deck = self.overrides(), deck_for(source, self.deck)
        if kept_list(source):
            return read_list(source, deck, ReadOptions(**overrides._asdict()))
        with output.reading(source) as progress:
            return read_file(source, deck, overrides, progress, questions)

    def load(self, source: str) -> Lexicon:
        """The list as a game would have it."""
        with output.reading(source) as progress:
            return words_and_deck(
                source,
                self.deck,
                ReadOptions(**self.overrides()._asdict()),
                lambda note: output.message(str(note)),
                progress,
            )[0]
