"""The `fourplay deck` commands: show a deck, keep decks by name, and design one for a list."""

import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

from fourplay.analysis.search import Budget
from fourplay.cards import kept_decks
from fourplay.cards.deck import CHILI, PLAIN_SUITS, SUIT_SIZE, Deck, default_deck, typed_deck
from fourplay.cards.keeping import check_name, name_from
from fourplay.cards.kept_decks import STANDARD, deck_names, find_deck
from fourplay.cli import old_output as output
from fourplay.cli import options
from fourplay.cli.drawing import cards
from fourplay.cli.options import AsJson, DeckFile
from fourplay.cli.words import sources
from fourplay.cli.words.gathering import gathered
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay
from fourplay.text import counted, fold, quoted

TYPED_NAME = "mine"
COACH_DEALS = 10
DESIGN_SECONDS = 50  # On a slow machine the coach plays fewer deals. The deck does not depend on it.

app = typer.Typer(rich_markup_mode=None)

KeptName = Annotated[str, typer.Argument(metavar="NAME", autocompletion=deck_names)]


@app.callback(invoke_without_command=True)
def show(
    ctx: typer.Context,
    source: DeckFile = None,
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
    if as_json:
        output.json_line(_described(deck))
    elif as_toml:
        _print_file(deck)
    else:
        output.result(*_drawn(deck))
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
    """Keep a deck, to play with --deck NAME."""
    if name is None:
        name = TYPED_NAME if file is None else name_from(file)
    deck = _asked_for(name, replace) if file is None else find_deck(file)
    kept_decks.add_deck(name, deck, replace=replace)
    name = fold(name)
    if as_json:
        output.json_line(_listed(name, kept_decks.kept_decks()))
        return
    if file is None:
        output.result(*_drawn(deck))
    advice = f"Play it with --deck {name}"
    if kept_decks.kept_decks().default != name:
        advice += f", or make it your default: `fourplay deck default {name}`"
    output.result(*output.wrapped(f"Added {name}. {advice}."))


@app.command("list")
def list_all(as_json: AsJson = False) -> None:
    """Show the decks that you keep."""
    kept = kept_decks.kept_decks()
    names = [STANDARD, *kept.decks]
    if as_json:
        output.json_line({"decks": [_listed(name, kept) for name in names]})
        return
    width = max(map(len, names))
    for name in names:
        line = f"{name:{width}}  {kept.named(name).name}"
        output.result(f"{line}  (default)" if name == kept.default else line)


@app.command()
def remove(name: KeptName, as_json: AsJson = False) -> None:
    """Delete a kept deck. Saved games and added lists keep their copies."""
    was_default = kept_decks.kept_decks().default == fold(name)
    kept_decks.remove_deck(name)
    if as_json:
        output.json_line({"removed": fold(name)})
    elif was_default:
        output.result(f"Removed {fold(name)}. New games use the standard deck again.")
    else:
        output.result(f"Removed {fold(name)}.")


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
        output.result(*output.wrapped(f"New games use {fold(name)}. {exceptions}"))


@app.command()
def design(
    source: Annotated[str, sources.list_argument("LIST")],
    language: options.Language = None,
    format: options.Format = None,
    encoding: options.Encoding = None,
    column: options.Column = None,
    sheet: sources.Sheet = None,
    fold_accents: options.FoldAccents = False,
    keep_capitals: sources.KeepCapitals = False,
    as_json: AsJson = False,
) -> None:
    """Print a deck file made for a list, in its own alphabet.

    It takes under a minute, and says how often the coach wins. Exits 1 if no deal could be won.
    """
    from fourplay.cli.designing import designed_deck, report_coach
    from fourplay.dictionary.fit import game_for
    from fourplay.dictionary.remedies import why_no_split

    time_limit = Budget(seconds=DESIGN_SECONDS)
    reader = sources.Reader(None, language, format, encoding, column, sheet, fold_accents, keep_capitals)
    lexicon = gathered(name_from(source) or "unnamed", [source], reader).lexicon(None)
    deck = designed_deck(lexicon)
    if as_json:
        output.json_line(_described(deck))
    else:
        _print_file(deck)
    if reason := why_no_split(game_for(FourPlay, lexicon, deck), Budget()):
        output.message(f"No deal can be won even with this deck: {reason}.")
        raise typer.Exit(output.NO)
    report_coach(lexicon, deck, COACH_DEALS, time_limit)


def _asked_for(name: str, replace: bool) -> Deck:
    """A deck typed in suit by suit. Whatever could refuse it afterwards is checked before the typing."""
    from fourplay.cli.typed_lines import piped_lines

    check_name(name, "deck")
    if fold(name) == STANDARD or (fold(name) in deck_names() and not replace):
        way_out = "Give another --name." if fold(name) == STANDARD else "Give another --name, or --replace."
        raise BadInput(f"There is already a deck called {fold(name)}. {way_out}")
    output.message(
        f"Sort your cards into suits, without the wild ones. Type each suit's {SUIT_SIZE} letters."
    )
    lines = piped_lines()
    titles = ("Chili Pepper suit", "Second suit", "Third suit", "Fourth suit")
    suits = {suit: _suit(title, lines) for suit, title in zip((CHILI, *PLAIN_SUITS), titles, strict=True)}
    try:
        return typed_deck({"suits": suits}, name)
    except BadInput as error:
        raise BadInput(f"Cannot use those cards: {error}. Nothing was added.") from None


def _suit(title: str, lines: Iterator[str]) -> str:
    """Ask until the answer is a whole suit."""
    while True:
        print(f"{title}: ", end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
        if (line := next(lines, None)) is None:
            raise BadInput("\nA deck needs all four suits, so nothing was added.")
        typed = [
            char for char in unicodedata.normalize("NFKC", line) if not char.isspace() and char not in ",*"
        ]
        if strays := [char for char in typed if not char.isalpha()]:
            output.message(f"{quoted(strays[0])} is not a letter. Type the suit again.")
        elif len(typed) != SUIT_SIZE:
            output.message(
                f"That is {counted(len(typed), 'letter')}, and a suit has {SUIT_SIZE}. Type it again."
            )
        else:
            return "".join(typed)


def _described(deck: Deck) -> dict[str, object]:
    return deck.to_json() | {"cards": deck.cards}


def _listed(name: str, kept: kept_decks.KeptDecks) -> dict[str, object]:
    return {"name": name, "default": name == kept.default, "deck": kept.named(name).to_json()}


def _print_file(deck: Deck) -> None:
    sys.stdout.buffer.write(deck.to_toml().encode())  # TOML is UTF-8, whatever the locale.
    sys.stdout.flush()


def _drawn(deck: Deck) -> list[str]:
    style = output.style()
    lines = [style.paint(deck.name, "bold")]
    for index, (suit, _) in enumerate(deck.suits):
        fan = cards.fan(deck.cards[index * SUIT_SIZE : (index + 1) * SUIT_SIZE], style)
        label = "Chili Pepper *" if suit == CHILI else suit.title()[:20]
        lines += [fan[0], f"{fan[1]}  {label}", *fan[2:]]
    counts = Counter(card[0] for card in deck.cards)
    return lines + output.wrapped(" ".join(f"{letter}{counts[letter]}" for letter in sorted(counts)))
