"""How cards look. Each shows its name in its top edge, so that one row of it is enough in a fan."""

from collections.abc import Sequence
from typing import Literal

from rich.cells import cell_len
from textual.geometry import Region, Size

from fourplay.cards.letters import Card, is_chili
from fourplay.games.base import UNKNOWN
from fourplay.tui import big_letters
from fourplay.tui.canvas import Canvas
from fourplay.tui.palette import Ink

FLAT, SMALL, NARROW, MEDIUM, LARGE = Size(7, 3), Size(7, 5), Size(9, 7), Size(11, 7), Size(13, 9)

# Why a card stands out: the player picked it, it can take the picked card, or the coach points at it.
Mark = Literal["", "picked", "target", "advised"]
BORDERS: dict[Mark, str] = {"": "╭─╮│╰╯", "picked": "┏━┓┃┗┛", "target": "╔═╗║╚╝", "advised": "┏╍┓┇┗┛"}
LABEL_INKS: dict[Mark, Ink] = {"": "quiet", "picked": "accent", "target": "cool", "advised": "violet"}


def frame(canvas: Canvas, box: Region, mark: Mark, edge: Ink, inside: Ink, pattern: str = " ") -> None:
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(BORDERS[mark])
    span = box.width - 2
    canvas.write(box.x, box.y, top_left + across * span + top_right, edge)
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, side * box.width, edge)
        canvas.write(box.x + 1, y, pattern * span, inside)
    if box.height > 1:
        canvas.write(box.x, box.bottom - 1, bottom_left + across * span + bottom_right, edge)


def middle(box: Region) -> tuple[int, int]:
    return box.x + box.width // 2, box.y + box.height // 2


def slot(canvas: Canvas, box: Region, mark: Mark = "", label: str = "") -> None:
    """The outline where a card could lie."""
    ink = LABEL_INKS[mark] if mark else "slot"
    frame(canvas, box, mark, ink, "")
    canvas.centre(*middle(box), label, ink)


def back(canvas: Canvas, box: Region, mark: Mark = "") -> None:
    frame(canvas, box, mark, mark or "back back-edge", "back", "▒")


def letter(
    canvas: Canvas, box: Region, card: Card, mark: Mark = "", *, covered: bool = False, dead: bool = False
) -> None:
    """A letter card. One that another is to cover shows only the name in its top edge."""
    if card == UNKNOWN:  # A real card that is face up, and that the player has yet to type.
        frame(canvas, box, mark, mark or "faded", mark or "faded")
        canvas.centre(*middle(box), "?", f"{mark or 'faded'} bold")
        return
    chili = is_chili(card)
    face = "chili" if chili else "faded" if dead else f"face {mark}"
    edge = f"chili chili-{mark or 'edge'}" if chili else mark or f"{face} {'' if dead else 'edge'}"
    frame(canvas, box, mark, edge, face)
    canvas.write(box.x + 1, box.y, card if cell_len(card[0]) > 1 else f" {card} ", f"{face} bold")
    if covered:
        return
    x, y = middle(box)
    if box.height >= MEDIUM.height:
        accent, lines = big_letters.big(card[0])
        for row, line in enumerate([accent, *lines], y - 2):
            canvas.centre(x, row, line, face)
    else:
        canvas.centre(x, y, card[0], f"{face} bold")
    if chili and box.height > FLAT.height:
        name = next(name for name in ("* CHILI *", "CHILI", "HOT") if len(name) <= box.width - 2)
        canvas.centre(x, box.bottom - 2, name, "chili bold")


def banner(canvas: Canvas, y: int, cards: Sequence[Card], size: Size, dealt: int | None = None) -> None:
    """Cards side by side across the middle of the canvas. A space leaves a gap."""
    steps = [size.width // 2 if card == " " else size.width + 1 for card in cards]
    x = (canvas.width - sum(steps) + 1) // 2
    for index, (card, step) in enumerate(zip(cards, steps, strict=True)):
        if card != " " and (dealt is None or index < dealt):
            letter(canvas, Region(x, y, *size), card)
        elif card != " ":
            back(canvas, Region(x, y, *size))
        x += step


def banner_size(canvas: Canvas, count: int, rows: int) -> Size:
    """The largest cards that make a banner in so many rows."""
    sizes = (size for size in (LARGE, MEDIUM) if count * (size.width + 1) <= canvas.width)
    return next((size for size in sizes if size.height <= rows), SMALL)
