"""A grid of characters to draw on, which remembers what a click on each part would mean."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from fourplay.games.base import Place
from fourplay.tui.lines import fitted
from fourplay.tui.palette import Ink, style

Cell = tuple[str, Ink]  # A wide letter is followed by an empty cell.

LEAST_PICTURE = Size(80, 5)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.places: dict[Place, Region] = {}  # Later ones lie on top.
        self.words: dict[Region, str] = {}  # A click on one asks for its meaning.
        self._rows: list[list[Cell]] = [[(" ", "")] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, ink: Ink = "") -> int:
        """Write a line, less whatever falls outside. Returns the column after it."""
        end = x + cell_len(text)
        if not 0 <= y < self.height:
            return end
        row = self._rows[y]
        cells = [(char, ink) for char in text] if end - x == len(text) else _cells(text, ink)
        first, last = max(x, 0), min(end, self.width)
        if first < last:
            row[first:last] = cells[first - x : last - x]
        return end

    def word(self, x: int, y: int, text: str, ink: Ink = "") -> int:
        """Write a word of the game's list. Returns the column after it."""
        self.words[Region(x, y, cell_len(text), 1)] = text.strip()
        return self.write(x, y, text, ink)

    def centre(self, x: int, y: int, text: str, ink: Ink = "") -> None:
        """Write a line with its middle at column x."""
        self.write(x - cell_len(text) // 2, y, text, ink)

    def heading(self, box: Region, title: str, note: str = "") -> None:
        """A ruled title along the top of a panel."""
        self.write(box.x, box.y, "─" * box.width, "slot")
        self.write(box.x, box.y, f"{title} ", "bold")
        if note := fitted(note, box.width - len(title) - 2):
            self.write(box.right - cell_len(note) - 1, box.y, f" {note}", "quiet")

    def place_at(self, point: Offset) -> Place | None:
        return next((place for place, box in reversed(self.places.items()) if box.contains(*point)), None)

    def word_at(self, point: Offset) -> str | None:
        return next((word for box, word in self.words.items() if box.contains(*point)), None)

    def strip(self, y: int, theme: str) -> Strip:
        runs = groupby(_without_halves(self._rows[y]), itemgetter(1))
        return Strip([Segment("".join(map(itemgetter(0), run)), style(theme, ink)) for ink, run in runs])


def _cells(text: str, ink: Ink) -> list[Cell]:
    spans, _ = split_graphemes(text)
    return [(part, ink) for start, end, width in spans for part in (text[start:end], "")[:width]]


def _without_halves(row: list[Cell]) -> Iterator[Cell]:
    """Blank what is left of each wide letter that was half covered or cut off, so the row keeps its width."""
    after_wide = False
    for (char, ink), (following, _) in pairwise([*row, (" ", "")]):
        wide = char > "\u1000" and cell_len(char) == 2
        is_half = bool(following) if wide else not (char or after_wide)
        yield " " if is_half else char, ink
        after_wide = wide


class Picture(Widget):
    """Shows what a painter draws, afresh for each size of window."""

    class Clicked(Message):
        def __init__(self, place: Place | None, *, dragged: bool = False) -> None:
            super().__init__()
            self.place, self.dragged = place, dragged

    class WordClicked(Message):
        def __init__(self, word: str) -> None:
            super().__init__()
            self.word = word

    def __init__(self, paint: Callable[[Canvas], None], id: str, least: Size = LEAST_PICTURE) -> None:
        """It stays blank while it is smaller than `least`."""
        super().__init__(id=id)
        self._paint, self._least = paint, least
        self._canvas: Canvas | None = None
        self._pressed = Offset()

    @property
    def canvas(self) -> Canvas:
        if not self._canvas or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self.painted(self.size)
        return self._canvas

    def painted(self, size: Size) -> Canvas:
        canvas = Canvas(*size)
        if size.width >= self._least.width and size.height >= self._least.height:
            self._paint(canvas)
        return canvas

    def redraw(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self.canvas.strip(y, self.app.theme)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = event.offset
        if event.button != 1:
            return
        if word := self.canvas.word_at(event.offset):
            self.post_message(self.WordClicked(word))
        else:
            self.post_message(self.Clicked(self.canvas.place_at(event.offset)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        place = self.canvas.place_at(event.offset)
        if event.button == 1 and place and place != self.canvas.place_at(self._pressed):
            self.post_message(self.Clicked(place, dragged=True))
