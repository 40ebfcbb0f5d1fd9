"""What every drawing fills in. It is given a view, so it cannot show a hidden card."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, NamedTuple

from textual.geometry import Region

from fourplay.analysis.hint import ArrayWords
from fourplay.cards.letters import Cards
from fourplay.games.base import Move, V
from fourplay.session.scene import Scene
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Place
from fourplay.tui.cards import Mark

WORD_PITCH = 5


class Intent(NamedTuple):
    """What a key or a click comes to: moves to try, or a move that is still only begun."""

    moves: tuple[str, ...] = ()
    pending: str = ""
    open_hand: bool = False


def make(*moves: str) -> Intent:
    return Intent(moves)


def begin(pending: str) -> Intent:
    return Intent(pending=pending)


class Drawing(ABC, Generic[V]):
    controls: ClassVar[tuple[tuple[str, str], ...]]  # Keys and clicks, each with its meaning.

    def __init__(self, scene: Scene[V], pending: str = "", advised: Move = "") -> None:
        """`pending` is a move begun: the keys typed, or the place clicked. `advised` is a move to mark."""
        self.scene, self.view, self.pending, self.advised = scene, scene.view, pending, advised

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Fill a canvas of at least 80 by 17, and name its places."""

    @abstractmethod
    def press(self, key: str) -> Intent:
        """`key` is a letter in lower case, a digit, "enter", "space", "left" or "right"."""

    @abstractmethod
    def click(self, place: Place) -> Intent: ...

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do next."""

    @abstractmethod
    def mark(self, place: Place) -> Mark: ...

    def draw_spot(self, canvas: Canvas, area: Region, card: Region, spot: int, array: Cards) -> None:
        """A word game's spot: its number, its array fanned down the area, and the words it can become."""
        place = str(spot)
        found = next((found for found in self.scene.words.arrays if found.spot == spot), None)
        mark, dead = self.mark(place), spot in self.scene.dead
        x = canvas.write(card.x + card.width // 2, card.y - 1, place, f"{cards.LABEL_INKS[mark]} bold")
        if dead:
            canvas.write(x + 1, card.y - 1, "✗ dead", "bad")
        step = max(1, min(4 if card.height > cards.SMALL.height else 2, (area.height - card.height) // 3))
        cards.fan(canvas, card, array, step, mark, dead=dead)
        canvas.places[place] = area.grow((1, 0, 0, 0))
        if found:
            margin = card.right + 1
            _draw_words(canvas, Region(margin, area.y, area.right - margin, min(area.height, 8)), found)


def _draw_words(canvas: Canvas, box: Region, found: ArrayWords) -> None:
    """Those that the face-up cards can finish come first, in capitals."""
    words = [(capitals(word), "good") for word in found.ready]
    words += [(word, "quiet") for word in found.words if word not in found.ready]
    if len(words) > (room := max(1, (box.width + 1) // WORD_PITCH) * box.height):
        words[room - 1 :] = [(f"+{len(words) - room + 1}", "quiet")]
    for index, (word, ink) in enumerate(words):
        column, row = divmod(index, box.height)
        canvas.write(box.x + column * WORD_PITCH, box.y + row, word, ink)
