"""Scorpion: columns fanned downward. A long one has its runs folded, and then carries on alongside."""

from collections.abc import Collection, Sequence

from fourplay.cli.drawing.cards import Block, beside, inked, spread
from fourplay.cli.old_output import WIDTH, Style
from fourplay.games.scorpion import FACE_DOWN, SUITS, ScorpionView, card_name, target
from fourplay.session.scene import Scene

# With 15 cards to a strip, 52 cards never need more than ten strips, and ten fit across the screen.
SHORTEST_STRIP = 15
OTHER_LINES = 9
FOLD = "fold"
_PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def draw(scene: Scene[ScorpionView], style: Style) -> Block:
    view = scene.view
    if view.status == "won":
        return ["", *beside([_strip(["K" + suit], (), style) for suit in view.foundations], 9)]
    movable = {move.split()[0] for move in scene.moves} if scene.shown.viable_words else set()
    strips, room = [], max(SHORTEST_STRIP, style.height - OTHER_LINES)
    for number, column in enumerate(view.columns, 1):
        shown = _folded(column) if len(column) > room else list(column)
        for start in range(0, len(shown) or 1, room):
            label = style.paint(f"  {number} more" if start else f"    {number}", "bold", "cyan")
            cards = _strip(shown[start : start + room], movable, style)
            if start + room < len(shown):
                cards[room:] = [style.paint("  more", "dim")]
            elif len(cards) > room + 1:
                del cards[room]  # The blank middle of the last card.
            strips.append([label, *cards])
    return [*beside(strips, min(11, (WIDTH + 1) // len(strips))), _footer(view, movable, style)]


def _folded(column: Sequence[str]) -> list[str]:
    """The column with the inside of each run of four or more as one FOLD. No card in there can move."""
    runs: list[list[str]] = []
    for card in column:
        if runs and card != FACE_DOWN and target(card) == runs[-1][-1]:
            runs[-1].append(card)
        else:
            runs.append([card])
    return [card for run in runs for card in (run if len(run) < 4 else (run[0], FOLD, run[-1]))]


def _strip(cards: Sequence[str], movable: Collection[str], style: Style) -> Block:
    if not cards:
        return [inked(line, style, "dim") for line in (" ╭╌╌╌╌╌╮", " ╎  K  ╎", " ╰╌╌╌╌╌╯")]
    edges = [(_arrow(style) if card in movable else " ") + _edge(card, style) for card in cards]
    return [*edges, inked(" │     │", style), inked(" ╰─────╯", style)]


def _edge(card: str, style: Style) -> str:
    """The part of a card that shows from under the next."""
    if card == FACE_DOWN:
        return inked("╭░░░░░╮", style, "blue")
    if card == FOLD:
        return inked("╭ ", style) + style.paint("run", "dim") + inked(" ╮", style)
    name = card_name(card)[:-1] + _suit(card[1], style)
    face = style.paint(name, "bold", "red") if card[1] in "DH" else style.paint(name, "bold")
    return inked("╭ ", style) + face + inked(" ─"[: 4 - len(name)] + "╮", style)


def _footer(view: ScorpionView, movable: Collection[str], style: Style) -> str:
    stock = f"{inked('░' * view.stock, style, 'blue')} (deal)" if view.stock else "dealt"
    runs = [_suit(suit, style) for suit in view.foundations]
    runs += [style.pick("·", ".")] * (len(SUITS) - len(runs))
    left = f"{style.paint('Stock', 'dim')} {stock}    {style.paint('Foundation', 'dim')} {' '.join(runs)}"
    return spread(left, f"{_arrow(style)} {style.paint('can move', 'dim')}") if movable else left


def _suit(suit: str, style: Style) -> str:
    return style.pick(_PIPS[suit], suit)


def _arrow(style: Style) -> str:
    return style.paint(style.pick("►", ">"), "bold", "green")
