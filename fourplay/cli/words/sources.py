"""The options that name a list, and say how to read it."""

from typing import Annotated, Any, NamedTuple

import typer

from fourplay.cards.deck import load_deck
from fourplay.cli import output
from fourplay.cli.options import Column, DeckFile, Encoding, FoldAccents, Format, Language, list_option
from fourplay.cli.setup import Materials
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon
from fourplay.words.lists import read_list
from fourplay.words.reading import Overrides, Reading


def list_argument(metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help="A file, - for standard input, or the name of a list.")


Source = Annotated[str, list_argument("FILE")]
Words = Annotated[str, list_option("The list to search.")]
Offensive = Annotated[bool, typer.Option("--show-offensive", help="Show slurs and vulgar words too.")]


class Reader(NamedTuple):
    deck: DeckFile = None
    language: Language = None
    format: Format = None
    encoding: Encoding = None
    column: Column = None
    fold_accents: FoldAccents = False

    def read(self, source: str) -> Reading:
        """The list as it stands, with its language filled in."""
        language = check_language(self.language) if self.language else None
        overrides = Overrides(self.format, self.encoding, self.column, self.fold_accents)
        with output.reading(source) as progress:
            reading = read_list(source, load_deck(self.deck), overrides, progress)
        return reading._replace(language=language or reading.language)

    def load(self, source: str) -> Lexicon:
        """The list as a game would have it."""
        return Materials(source, **self._asdict()).lexicon(load_deck(self.deck))


def lexicon_of(reading: Reading, name: str = "custom") -> Lexicon:
    return Lexicon(reading.words, name, reading.language or "en")
