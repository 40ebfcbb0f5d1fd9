"""The commands that look at a list as it stands: check, clean and diff."""

import io
import sys
from typing import Annotated

import typer

from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson
from fourplay.cli.words.sources import Offensive, Reader, Source
from fourplay.dictionary.lists import deck_for, kept_list, lexicon_of
from fourplay.errors import BadInput


def check(
    source: Source,
    reader: Reader,
    strict: Annotated[bool, typer.Option("--strict", help="Also fail if any entry is set aside.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show what was taken from the first lines.")
    ] = False,
    why: Annotated[str | None, typer.Option(metavar="WORD", help="Say what became of this word.")] = None,
    show_offensive: Offensive = False,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The longest search for each game's split.")
    ] = 0.5,
    as_json: AsJson = False,
) -> None:
    """Report on a list, and whether it can be played.

    Exits 0 if Four Play can be won with it, 1 if not, and 3 if that is undecided.
    """
    from fourplay.cli.words.playability import playability
    from fourplay.cli.words.report import Report, screen
    from fourplay.dictionary.audit import audit
    from fourplay.words.reading import Questions

    if not 0 <= timeout < float("inf"):
        raise BadInput("--timeout must be a number of seconds, such as 10.")
    if (explain or why is not None) and kept_list(source):
        raise BadInput(
            "--explain and --why are about reading a file. For a named list, try `fourplay words is WORD`."
        )
    questions = Questions(explain, why)
    reading, deck = reader.read(source, questions), deck_for(source, reader.deck)
    lexicon = lexicon_of(reading, deck)
    may_show = screen(lexicon, show_offensive)
    verdict = playability(source, reading, lexicon, deck, timeout, may_show)
    report = Report(reading, audit(lexicon, deck), verdict, questions, show_offensive, may_show)
    if as_json:
        output.json_line(report.to_json())
    else:
        output.result(*report.lines(output.style()))

    if strict and reading.set_aside:
        total = sum(aside.entries for aside in reading.set_aside.values())
        output.message(f"--strict allows nothing to be set aside, and {total:,} of the entries were.")
        raise typer.Exit(output.NO)
    if not verdict.possible:
        raise typer.Exit(output.UNDECIDED if verdict.possible is None else output.NO)


def clean(source: Source, reader: Reader, as_json: AsJson = False) -> None:
    """Print a list's playable words, sorted, one a line."""
    reading = reader.read(source)
    output.message(reading.summary())
    if as_json:
        output.json_line({"format": reading.format, "encoding": reading.encoding, "words": reading.words})
    elif reading.words:
        _print_as_utf8("\n".join(reading.words))
    if not reading.words:
        raise typer.Exit(output.NO)


def _print_as_utf8(text: str) -> None:
    """A cleaned list is data. Escapes for the letters that a locale lacks would spoil it."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    output.result(text)
