"""Four Play and Hot Four Play: the piles, the field, the words made and the letters to come."""

from collections.abc import Sequence
from itertools import groupby

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from fourplay.cards.letters import Card, is_chili
from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.games.four_play import BASE_SIZE, BASES, FourPlayView
from fourplay.games.four_play_moves import PILES
from fourplay.midend.scene import Scene
from fourplay.text import counted


def draw(scene: Scene[FourPlayView]) -> list[RenderableType]:
    if scene.view.status == "won":
        return []  # The result lists the words.
    return [
        *cards.beside([_pile(name, scene.layout[name]) for name in PILES], cards.SPOT_WIDTH),
        *cards.field(scene),
        _bases(scene) if scene.shows_bases else cards.words_made(scene),
        *_unseen(scene.unseen),
        *cards.ready(scene),
    ]


def _pile(name: str, pile: Sequence[Card]) -> Block:
    if not pile:
        return cards.labelled(name, "empty", cards.fan(()))
    return cards.labelled(name, counted(len(pile), "card"), cards.stacked(cards.face_up(pile[-1]), len(pile)))


def _bases(scene: Scene[FourPlayView]) -> RenderableType:
    bases = [_base(f"{base.title()} Base", scene.layout[base], BASE_SIZE) for base in reversed(BASES)]
    return Columns([*bases, _base("Last", (), 1)], padding=(0, 5))


def _base(title: str, words: Sequence[str], size: int) -> Text:
    slots = cards.block("green", *words) + cards.block("dim", *["····"] * (size - len(words)))
    return Text.assemble((title, "dim"), "\n", Text(" ").join(slots))


def _unseen(unseen: Sequence[Card]) -> Block:
    """Only Hot tells Chili Peppers apart."""
    lines = []
    for caption, chili in (("Unseen", False), ("   hot", True)):
        if groups := ["".join(same) for card, same in groupby(unseen) if is_chili(card) == chili]:
            lines.append(cards.captioned(caption, " ".join(groups), "red" if chili else ""))
    return lines
