"""`words check` and `words clean`: the commands that look at a list as it stands."""

import io
import sys
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from fourplay.cli import output
from fourplay.cli.options import AsJson, DeckOption
from fourplay.cli.reading import Offensive, ReadFlags, Source
from fourplay.dictionary.lists import deck_for, kept_list, read_list
from fourplay.errors import BadInput, Remedy
from fourplay.text import capitals

if TYPE_CHECKING:
    from fourplay.dictionary.audit import LetterShare
    from fourplay.dictionary.report import Section


def check(
    source: Source,
    flags: ReadFlags,
    deck: DeckOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Also fail if any entry is set aside.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Mark what was taken in the first lines.")
    ] = False,
    why: Annotated[str | None, typer.Option(metavar="WORD", help="Say what became of this word.")] = None,
    show_offensive: Offensive = False,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The longest search for a split.")] = 0.5,
    as_json: AsJson = False,
) -> None:
    """Report on a list, and whether it can be played.

    Exits 0 if Four Play can be won with it, 1 if not, and 3 if that is undecided.
    """
    from fourplay.dictionary.explain import Trace
    from fourplay.dictionary.reader import read_file
    from fourplay.dictionary.report import Report

    if not 0 <= timeout < float("inf"):
        raise BadInput("--timeout must be a number of seconds, such as 10.")
    cards, trace = deck_for(source, deck), None if kept_list(source) else Trace(why)
    asked = explain or why is not None
    if asked and not trace:
        ask = Remedy("Ask a named list about a word", "words is", ("WORD",), {"words": source})
        raise BadInput("--explain and --why are about reading a file.", ask)
    with flags.reading(source) as options:
        reading = read_file(source, cards, options, trace) if trace else read_list(source, cards, options)
    report = Report(source, reading, cards, trace, timeout, show_offensive, deck)
    if as_json:
        output.json_line(report.to_json() | (report.answers_json(explain) if asked else {}))
    else:
        parts = [part for section in (report.answer(), *report.sections()) for part in _laid_out(section)]
        parts += [] if report.is_short else _chart(report.audit.letters)
        parts += _laid_out(report.explanation()) if explain else ()
        parts += _laid_out(report.why(why)) if why is not None else ()
        output.result(*parts[1:])

    if strict and reading.set_aside:
        total = sum(aside.entries for aside in reading.set_aside.values())
        output.message(f"--strict allows nothing to be set aside, and {total:,} of the entries were.")
        raise typer.Exit(output.NO)
    if not report.possible:
        raise typer.Exit(output.UNDECIDED if report.possible is None else output.NO)


def clean(source: Source, flags: ReadFlags, deck: DeckOption = None, as_json: AsJson = False) -> None:
    """Print a list's playable words, sorted, one a line."""
    with flags.reading(source) as options:
        reading = read_list(source, deck_for(source, deck), options)
    output.message(reading.summary())
    if as_json:
        output.json_line({"format": reading.format, "encoding": reading.encoding, "words": reading.words})
    elif reading.words:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            # Escapes for the letters that a locale lacks would spoil it.
            sys.stdout.reconfigure(encoding="utf-8")
        output.verbatim("\n".join(reading.words))
    if not reading.words:
        raise typer.Exit(output.NO)


def _laid_out(section: "Section") -> Iterator[RenderableType]:
    yield ""
    if section.heading:
        yield Text(section.heading, "bold")
    for note in section.notes:
        text = Text(output.worded(note), "yellow" if note.kind == "warning" else "")
        # Only bare text is kept from breaking inside a command, so that gets a first-line indent.
        yield Text("  ") + text if note.remedies else Padding(text, (0, 0, 0, 2))


def _chart(letters: Sequence["LetterShare"]) -> list[RenderableType]:
    """Each letter's share of the list above its share of the deck, on one scale."""
    top = max(max(each.in_list, each.in_deck) for each in letters)
    gap = " " if len(letters) <= 36 else ""
    lines: list[RenderableType] = ["", Text("Each letter's share of the list and of the deck", "bold")]
    for label, ink in (("list", "cyan"), ("deck", "dim")):
        heights = [ceil((each.in_list if label == "list" else each.in_deck) / top * 16) for each in letters]
        for floor in (8, 0):
            bars = gap.join(" ▁▂▃▄▅▆▇█"[min(max(height - floor, 0), 8)] for height in heights)
            lines.append(Text.assemble(f"{'' if floor else label:>6} ", (bars, ink)))
    return [*lines, " " * 7 + gap.join(capitals(each.letter) for each in letters)]
