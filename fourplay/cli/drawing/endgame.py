"""An endgame: each pile spread out under its top card, then the field and the words made."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from fourplay.cards.letters import Card
from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.games.four_play import FourPlayView
from fourplay.games.four_play_moves import PILES
from fourplay.midend.scene import Scene


def draw(scene: Scene[FourPlayView]) -> list[RenderableType]:
    if scene.view.status == "won":
        return []  # The result lists the words.
    return [
        *cards.beside([_pile(name, scene.layout[name]) for name in PILES], cards.SPOT_WIDTH),
        *cards.field(scene),
        cards.words_made(scene),
        *cards.ready(scene),
    ]


def _pile(name: str, pile: Sequence[Card]) -> Block:
    """The top card is whole. The foot of each card beneath shows below it."""
    if not pile:
        return cards.labelled(name, "empty", cards.fan(()))
    feet = [Text.assemble(("╰ ", "dim"), card, (" ─╯", "dim")) for card in reversed(pile[:-1])]
    return cards.labelled(name, "", [*cards.face_up(pile[-1]), *feet])
