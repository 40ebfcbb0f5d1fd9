"""Scorpion: columns fanned downward. A long one has its runs folded, and then carries on alongside."""

from collections.abc import Collection, Sequence

from rich.text import Text

from fourplay.cli import output
from fourplay.cli.drawing.cards import Block, beside, block, spread
from fourplay.games.scorpion import FACE_DOWN, SUITS, ScorpionView, card_name, target
from fourplay.midend.scene import Scene

# With 15 cards to a strip, 52 cards never need more than ten strips, and ten fit across the screen.
SHORTEST_STRIP = 15
OTHER_LINES = 9
FOLD = "fold"
PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))
ARROW = ("►", "bold green")


def draw(scene: Scene[ScorpionView]) -> Block:
    view, screen = scene.view, output.console()
    if view.status == "won":
        return [Text(), *beside([_strip([king], ()) for king in scene.layout["foundation"]], 9)]
    movable = {move.source for move in scene.moves if move.action == "move" and scene.aids.viable_words}
    strips, room = [], max(SHORTEST_STRIP, screen.height - OTHER_LINES if screen.is_terminal else 0)
    for number, column in enumerate(view.columns, 1):
        shown = _folded(column) if len(column) > room else list(column)
        for start in range(0, len(shown) or 1, room):
            cards = _strip(shown[start : start + room], movable)
            if start + room < len(shown):
                cards[room:] = [Text("  more", "dim")]
            elif len(cards) > room + 1:
                del cards[room]  # The blank middle of the last card.
            strips.append([Text(f"  {number} more" if start else f"    {number}", "bold cyan"), *cards])
    return [*beside(strips, min(11, (output.WIDTH + 1) // len(strips))), _footer(view, movable)]


def _folded(column: Sequence[str]) -> list[str]:
    """The column with the inside of each run of four or more as one FOLD. No card in there can move."""
    runs: list[list[str]] = []
    for card in column:
        if runs and card != FACE_DOWN and target(card) == runs[-1][-1]:
            runs[-1].append(card)
        else:
            runs.append([card])
    return [card for run in runs for card in (run if len(run) < 4 else (run[0], FOLD, run[-1]))]


def _strip(cards: Sequence[str], movable: Collection[str]) -> Block:
    if not cards:
        return block("dim", " ╭╌╌╌╌╌╮", " ╎  K  ╎", " ╰╌╌╌╌╌╯")
    edges = [Text.assemble(ARROW if card in movable else " ", _edge(card)) for card in cards]
    return edges + block("", " │     │", " ╰─────╯")


def _edge(card: str) -> Text:
    """The part of a card that shows from under the next."""
    if card == FACE_DOWN:
        return Text("╭░░░░░╮", "blue")
    if card == FOLD:
        return Text.assemble("╭ ", ("run", "dim"), " ╮")
    name = card_name(card)[:-1] + PIPS[card[1]]
    return Text.assemble("╭ ", (name, "bold red" if card[1] in "DH" else "bold"), " ─"[: 4 - len(name)], "╮")


def _footer(view: ScorpionView, movable: Collection[str]) -> Text:
    stock = Text.assemble(("░" * view.stock, "blue"), " (deal)") if view.stock else "dealt"
    runs = " ".join("".join(PIPS[suit] for suit in view.foundations).ljust(len(SUITS), "·"))
    left = Text.assemble(("Stock ", "dim"), stock, ("    Foundation ", "dim"), runs)
    return spread(left, Text.assemble(ARROW, (" can move", "dim"))) if movable else left
