"""The `fourplay deck` commands: show a deck, keep decks by name, and design one for a list."""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.table import Column, Table
from rich.text import Text

from fourplay.analysis.search import Budget
from fourplay.cards import kept_decks
from fourplay.cards.deck import (
    CHILI,
    SUIT_QUESTIONS,
    SUIT_SIZE,
    SUITS_INSTRUCTION,
    Deck,
    deck_of_suits,
    default_deck,
    read_suit,
)
from fourplay.cards.kept_decks import STANDARD, deck_names, find_deck, name_from
from fourplay.cli import output
from fourplay.cli.options import AsJson, DeckOption, grouped
from fourplay.cli.reading import ReadFlags, list_argument
from fourplay.errors import BadInput
from fourplay.text import fold
from fourplay.words.lexicon import Lexicon

TYPED_NAME = "mine"
DESIGN_SECONDS = 50  # On a slow machine the coach plays fewer deals. The deck does not depend on it.

app = typer.Typer(rich_markup_mode="markdown")

KeptName = Annotated[str, typer.Argument(metavar="NAME", autocompletion=deck_names)]


@app.callback(invoke_without_command=True)
def show(
    ctx: typer.Context,
    source: DeckOption = None,
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print a deck file to start your own from.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the letter deck, keep your own, or design one for a list."""
    if ctx.invoked_subcommand:
        if source or as_toml or as_json:
            raise BadInput(f"Put the options after `deck {ctx.invoked_subcommand}`. Its --help lists them.")
        return
    if as_toml and as_json:
        raise BadInput("--toml and --json are two forms of the same thing. Give only one of them.")
    deck = find_deck(source)
    if as_json or as_toml:
        _print_file(deck, as_json)
        return
    _draw(deck)
    if source is None and deck == default_deck():
        output.result("This deck is our stand-in. To type in your own: `fourplay deck add`.")


@app.command()
def add(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A deck file. Without one, you are asked for the cards."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help=f"By default the file's, or {TYPED_NAME}.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a deck of the same name.")] = False,
    as_json: AsJson = False,
) -> None:
    """Keep a deck, to play with `--deck NAME`."""
    if name is None:
        name = TYPED_NAME if file is None else name_from(file)
    if file is None:
        kept_decks.check_deck_name(name, None, replace=replace)  # Before the typing, so that none is wasted.
    deck = _asked_for(name) if file is None else find_deck(file)
    kept_decks.add_deck(name, deck, replace=replace)
    name, about = fold(name), kept_decks.kept_decks().about(name)
    if as_json:
        output.json_line(about)
        return
    if file is None:
        _draw(deck)
    to_default = "" if about["default"] else f", or make it your default: `fourplay deck default {name}`"
    output.result(f"Added {name}. Play it with `--deck {name}`{to_default}.")


@app.command("list")
def list_all(as_json: AsJson = False) -> None:
    """Show the decks that you keep."""
    kept = kept_decks.kept_decks()
    if as_json:
        output.json_line({"decks": [kept.about(name) for name in kept.names]})
        return
    table = Table.grid(Column(no_wrap=True), padding=(0, 2))
    for name in kept.names:
        table.add_row(name, kept.named(name).name, "(default)" if name == kept.default else "")
    output.result(table)


@app.command()
def remove(name: KeptName, as_json: AsJson = False) -> None:
    """Delete a kept deck. Saved games and added lists keep their copies."""
    was_default = kept_decks.kept_decks().default == fold(name)
    kept_decks.remove_deck(name)
    if as_json:
        output.json_line({"removed": fold(name)})
    else:
        output.result(
            f"Removed {fold(name)}." + (" New games use the standard deck again." if was_default else "")
        )


@app.command()
def default(name: KeptName, as_json: AsJson = False) -> None:
    """Use a kept deck in new games. `standard` goes back to ours."""
    kept_decks.set_default(name)
    if as_json:
        output.json_line({"default": fold(name)})
    elif fold(name) == STANDARD:
        output.result("New games use the standard deck.")
    else:
        exceptions = "Daily deals stay on the standard deck, and a list with its own deck keeps it."
        output.result(f"New games use {fold(name)}. {exceptions}")


@app.command()
@grouped
def design(source: Annotated[str, list_argument("LIST")], flags: ReadFlags, as_json: AsJson = False) -> None:
    """Print a deck file made for a list, in its own alphabet.

    It takes under a minute, and says how often the coach wins. Exits 1 if no deal could be won.
    """
    from fourplay.dictionary.deck_design import coach_report, why_unwinnable
    from fourplay.dictionary.own_lists import gathered

    time_limit = Budget(seconds=DESIGN_SECONDS)
    with flags.reading(source) as options:
        listed = gathered(name_from(source) or "unnamed", [source], None, options, output.message)
    lexicon = listed.lexicon(None)
    deck = designed_deck(lexicon)
    _print_file(deck, as_json)
    if problem := why_unwinnable(lexicon, deck):
        output.message(problem)
        raise typer.Exit(output.NO)
    with output.progress("The coach is playing") as progress:
        report = coach_report(lexicon, deck, time_limit, progress)
    if report:
        output.message(report)


def designed_deck(lexicon: Lexicon) -> Deck:
    """Design a deck, with a progress bar and a report. `lexicon` must have all the list's letters."""
    from fourplay.dictionary import deck_design

    output.message(f"Designing a deck for {lexicon.name}, by counting its letters and then by play.")
    with output.progress("Trying decks") as progress:
        made = deck_design.design(lexicon, Budget(), progress)
    for note in made.notes(lexicon):
        output.message(note)
    return made.deck


def _asked_for(name: str) -> Deck:
    from fourplay.cli.lines import piped_lines

    output.message(SUITS_INSTRUCTION)
    lines = piped_lines()
    return deck_of_suits(name, [_suit(question, lines) for question in SUIT_QUESTIONS])


def _suit(question: str, lines: Iterator[str]) -> str:
    """Ask until the answer is a whole suit."""
    while True:
        print(f"{question}: ", end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
        line = next(lines, None)
        if line is None:
            raise BadInput("\nA deck needs all four suits, so nothing was added.")
        try:
            return read_suit(line)
        except BadInput as error:
            output.message(error.note)


def _print_file(deck: Deck, as_json: bool) -> None:
    if as_json:
        output.json_line(deck.to_json() | {"cards": deck.cards})
    else:
        sys.stdout.buffer.write(deck.to_toml().encode())  # TOML is UTF-8, whatever the locale.
        sys.stdout.flush()


def _draw(deck: Deck) -> None:
    from fourplay.cli.drawing.cards import fan

    output.result(Text(deck.name, "bold"))
    for index, (suit, _) in enumerate(deck.suits):
        top, middle, *rest = fan(deck.cards[index * SUIT_SIZE : (index + 1) * SUIT_SIZE])
        label = "Chili Pepper *" if suit == CHILI else suit.title()[:20]
        output.result(top, Text.assemble(middle, "  ", label), *rest)
    counts = Counter(card[0] for card in deck.cards)
    output.result(" ".join(f"{letter}{counts[letter]}" for letter in sorted(counts)))
