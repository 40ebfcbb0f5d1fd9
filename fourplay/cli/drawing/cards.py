"""Letter cards as blocks of text, and ways to lay blocks out."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from fourplay.cards.letters import Card, is_chili
from fourplay.cli.output import WIDTH
from fourplay.games.base import Place
from fourplay.midend.scene import AnyScene

Block = list[Text]

SPOT_WIDTH = 20


def block(style: str, *lines: str) -> Block:
    return [Text(line, style) for line in lines]


def padded(text: Text, width: int) -> Text:
    return Text.assemble(text, " " * (width - text.cell_len))


def beside(blocks: Sequence[Block], width: int = 0) -> Block:
    """Blocks from left to right, each at least `width` columns wide."""
    rows = zip_longest(*blocks, fillvalue=Text())
    return [
        Text.assemble(*(padded(part, width) for part in row), no_wrap=True, overflow="ignore") for row in rows
    ]


def spread(left: Text, right: Text) -> Text:
    return Text.assemble(padded(left, WIDTH - 2 - right.cell_len), "  ", right)


def captioned(caption: str, text: str, style: str = "") -> Text:
    return Text.assemble((f"{caption:8}", "dim"), (text, style))


def face_up(card: Card, *, covered: bool = False) -> Block:
    """A Chili Pepper has a star and a heavy edge, as well as its colour."""
    colour, (nw, ne, sw, se, flat, side) = ("red", "┏┓┗┛━┃") if is_chili(card) else ("", "╭╮╰╯─│")
    inner, right, ne, se = (3, "", "", "") if covered else (4, side, ne, se)
    face = padded(Text(f" {card}" if cell_len(card) < inner else card, "bold"), inner)
    middle = Text.assemble(side, face, right, style=colour)
    top, blank, bottom = block(
        colour, nw + flat * inner + ne, side + " " * inner + right, sw + flat * inner + se
    )
    return [top, middle, blank, bottom]


def face_down() -> Block:
    return block("blue", "╭────╮", "│░░░░│", "│░░░░│", "╰────╯")


def fan(cards: Sequence[Card]) -> Block:
    """Cards that overlap from left to right, so that they read as a word. With none, the place for one."""
    faces = [face_up(card, covered=place < len(cards)) for place, card in enumerate(cards, 1)]
    return beside(faces) if faces else block("dim", "╭╌╌╌╌╮", "╎    ╎", "╎    ╎", "╰╌╌╌╌╯")


def stacked(top: Block, height: int) -> Block:
    """A card with the edges of those beneath it: one edge for every four cards."""
    return beside([top, block("blue", *(edge * ((height + 2) // 4) for edge in "╮││╯"))])


def labelled(place: Place, note: str, cards: Block) -> Block:
    """A block under the key that the player types for it."""
    return [Text.assemble(" ", (place, "bold cyan"), " ", (note, "dim")), *cards]


def field(scene: AnyScene) -> Block:
    spots = [place for place in scene.layout if place.isdecimal()]
    arrays = [labelled(spot, "dead" if spot in scene.dead else "", fan(scene.layout[spot])) for spot in spots]
    return beside(arrays, SPOT_WIDTH)


def words_made(scene: AnyScene) -> Text:
    made = scene.progress.gains
    slots = block("green", *made) + block("dim", *["····"] * (scene.progress.total - len(made)))
    return captioned("Words", "") + Text(" ").join(slots)


def ready(scene: AnyScene) -> Block:
    line = scene.ready
    if line is None:
        return []
    return [Text(f"{line.label}: {line}" if line.label else line.text, "green")]
