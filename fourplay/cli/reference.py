"""Things to look up: the rules, the deck and the statistics."""

import json
import re
import sys
from collections import Counter
from typing import Annotated

import typer

from fourplay.cards.deck import CHILI, SUIT_SIZE, Deck, load_deck
from fourplay.cli import output
from fourplay.cli.drawing import cards
from fourplay.cli.options import AsJson, DeckFile, GameName
from fourplay.errors import BadInput
from fourplay.games import game_named


def rules(game: GameName = None, as_json: AsJson = False) -> None:
    """How to play a game."""
    chosen, style = game_named("four-play" if game is None else game), output.style()
    if as_json:
        content = {"game": chosen.name, "title": chosen.title, "rules": chosen.rules()}
        output.json_line(content | {"notation": dict(chosen.notation)})
        return
    moves = (f"  {style.paint(f'{typed:10}', 'cyan')}{meaning}" for typed, meaning in chosen.notation)
    output.result(style.paint(chosen.title, "bold"), "", chosen.rules(), *moves)


def deck(
    file: DeckFile = None,
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print a deck file to start your own from.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the letter deck."""
    if as_toml and as_json:
        raise BadInput("--toml and --json are two forms of the same thing. Give only one of them.")
    shown = load_deck(file)
    if as_json:
        output.json_line(shown.to_json() | {"cards": shown.cards})
    elif as_toml:
        sys.stdout.buffer.write(_as_toml(shown).encode())  # TOML is UTF-8, whatever the locale.
        sys.stdout.flush()
    else:
        note = "This deck is our stand-in. For your own: `fourplay deck --toml`, then --deck."
        output.result(*_drawn(shown), *[note] * (file is None))


def _as_toml(deck: Deck) -> str:
    def text(value: str) -> str:
        return json.dumps(value, ensure_ascii=False)

    suits = (
        f"{suit if re.fullmatch('[a-z]+', suit) else text(suit)} = {text(held)}" for suit, held in deck.suits
    )
    heading = f"# Four suits of {SUIT_SIZE} letters. One is named {CHILI}."
    return "\n".join([f"name = {text(deck.name)}", "", heading, "[suits]", *suits, ""])


def _drawn(deck: Deck) -> list[str]:
    style = output.style()
    lines = [style.paint(deck.name, "bold")]
    for index, (suit, _) in enumerate(deck.suits):
        fan = cards.fan(deck.cards[index * SUIT_SIZE : (index + 1) * SUIT_SIZE], style)
        label = "Chili Pepper *" if suit == CHILI else suit.title()[:20]
        lines += [fan[0], f"{fan[1]}  {label}", *fan[2:]]
    counts = Counter(card[0] for card in deck.cards)
    return lines + output.wrapped(" ".join(f"{letter}{counts[letter]}" for letter in sorted(counts)))
