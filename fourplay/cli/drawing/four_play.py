"""Four Play and Hot Four Play: the piles, the field, the words made and the letters to come."""

from collections.abc import Sequence
from itertools import groupby
from typing import cast

from fourplay.cards.letters import Card, is_chili
from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.cli.old_output import WIDTH, Style
from fourplay.games.four_play import BASE_SIZE, BASES, FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES
from fourplay.session.scene import Scene
from fourplay.text import capitals, counted


def draw(scene: Scene[FourPlayView], style: Style) -> Block:
    game, view = cast(FourPlay, scene.game), scene.view
    if view.status == "won":
        return []  # The result lists the words.
    # Where suits mean nothing, a Chili Pepper is drawn like any other card.
    tops = [game.kind(top) if top else None for top in view.tops]
    field = [[game.kind(card) for card in array] for array in view.field]
    piles = [_pile(*pile, style) for pile in zip(PILES, tops, view.heights, strict=True)]
    lines = [
        *cards.beside(piles, cards.SPOT_WIDTH),
        *cards.field(field, scene.dead, style),
        *_bases(view, style),
    ]
    if scene.shown.unseen_cards and not scene.asks:
        lines += _unseen(game.unseen(view), style)
    return lines + cards.ready(scene, style)


def _pile(name: str, top: Card | None, height: int, style: Style) -> Block:
    if top is None:
        return cards.labelled(name, "empty", cards.gap(style), style)
    pile = cards.stacked(cards.face_up(top, style), height, style)
    return cards.labelled(name, counted(height, "card"), pile, style)


def _bases(view: FourPlayView, style: Style) -> Block:
    blank = style.paint(style.pick("····", "...."), "dim")
    blocks = []
    for name, base in reversed(list(zip(BASES, view.bases, strict=True))):
        words = [style.paint(capitals(word), "green") for word in base] + [blank] * (BASE_SIZE - len(base))
        blocks.append([style.paint(f"{name.title()} Base", "dim"), " ".join(words)])
    return cards.beside([*blocks, [style.paint("Last", "dim"), blank]], 24)


def _unseen(unseen: Sequence[Card], style: Style) -> Block:
    """The deck less what has been shown, in alphabetical order. Only Hot tells Chili Peppers apart."""
    lines = []
    for label, chili in (("Unseen", False), ("   hot", True)):
        kinds = [card for card in unseen if is_chili(card) == chili]
        groups = ["".join(same) for _, same in groupby(kinds)]
        if text := (" " if len(groups) + len("".join(kinds)) <= WIDTH - 7 else "").join(groups):
            lines.append(f"{style.paint(label, 'dim')}  {style.paint(text, 'red') if chili else text}")
    return lines
