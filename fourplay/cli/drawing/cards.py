"""Letter cards as blocks of text, and ways to lay blocks out."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import zip_longest

from fourplay.cards.letters import Card, is_chili
from fourplay.cli.old_output import WIDTH, Style, unpainted
from fourplay.session.scene import AnyScene
from fourplay.session.word_looks import as_listed
from fourplay.text import shortened

Block = list[str]

SPOT_WIDTH = 20
_ASCII = str.maketrans("╭╮╰╯─│┏┓┗┛━┃╌╎░", "++++-|++++=!  #")


def inked(text: str, style: Style, *inks: str) -> str:
    """Line art, in the characters and colours that the screen has."""
    return style.paint(style.pick(text, text.translate(_ASCII)), *inks)


def columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in unpainted(text))


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def spread(left: str, right: str) -> str:
    return padded(left, WIDTH - 2 - columns(right)) + "  " + right


def beside(blocks: Sequence[Block], width: int = 0) -> Block:
    """Blocks from left to right, each at least `width` columns wide."""
    rows = zip_longest(*blocks, fillvalue="")
    return ["".join(padded(part, width) for part in row) for row in rows]


def face_up(card: Card, style: Style, *, covered: bool = False) -> Block:
    """A Chili Pepper has a star and a heavy edge, as well as its colour."""
    hot = ("red",) if is_chili(card) else ()
    nw, ne, sw, se, flat, upright = "┏┓┗┛━┃" if hot else "╭╮╰╯─│"
    inner = 3 if covered else 4
    left = inked(upright, style, *hot)
    right, ne, se = ("", "", "") if covered else (left, ne, se)
    return [
        inked(nw + flat * inner + ne, style, *hot),
        left + padded(" " + style.paint(card, "bold", *hot), inner) + right,
        left + " " * inner + right,
        inked(sw + flat * inner + se, style, *hot),
    ]


def face_down(style: Style) -> Block:
    return [inked(line, style, "blue") for line in ("╭────╮", "│░░░░│", "│░░░░│", "╰────╯")]


def gap(style: Style) -> Block:
    """The place where a card could lie."""
    return [inked(line, style, "dim") for line in ("╭╌╌╌╌╮", "╎    ╎", "╎    ╎", "╰╌╌╌╌╯")]


def fan(cards: Sequence[Card], style: Style) -> Block:
    """Cards that overlap from left to right, so that they read as a word."""
    faces = [face_up(card, style, covered=place < len(cards)) for place, card in enumerate(cards, 1)]
    return beside(faces) if faces else gap(style)


def stacked(top: Block, height: int, style: Style) -> Block:
    """A card with the edges of those beneath it: one edge for every four cards."""
    edges = (height + 2) // 4
    return beside([top, [inked(edge * edges, style, "blue") for edge in "╮││╯"]])


def labelled(key: str, note: str, block: Block, style: Style) -> Block:
    """A block under the key that the player types for it."""
    return [f" {style.paint(key, 'bold', 'cyan')} {style.paint(note, 'dim')}", *block]


def field(arrays: Sequence[Sequence[Card]], dead: Collection[int], style: Style) -> Block:
    spots = [
        labelled(str(spot), "dead" if spot in dead else "", fan(array, style), style)
        for spot, array in enumerate(arrays, 1)
    ]
    return beside(spots, SPOT_WIDTH)


def ready(scene: AnyScene, style: Style) -> Block:
    """The words that the face-up cards make, or at the `player` level only that there is one."""
    if scene.ready:
        words = " ".join(as_listed(scene.ready, scene.game.lexicon))
        return [f"{style.paint('Ready', 'dim')}   {style.paint(shortened(words, WIDTH - 8), 'green')}"]
    return [style.paint("A word is ready.", "green")] if scene.word_ready else []
