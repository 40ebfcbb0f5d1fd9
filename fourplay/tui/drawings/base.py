"""What every drawing fills in. It is given a view, so it cannot show a hidden card."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple

from textual.geometry import Region, Size

from fourplay.analysis.hint import ArrayWords
from fourplay.cards.letters import Card
from fourplay.games.base import Move, V
from fourplay.session.scene import Scene
from fourplay.session.word_looks import as_listed, fits_anywhere, outs_of
from fourplay.text import percent, shortened
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Place
from fourplay.tui.cards import Mark
from fourplay.words.lexicon import WORD_LENGTH

WORD_PITCH = 5
LEAST_FELT = Size(80, 19)
NAMED_KEYS = ("enter", "space", "left", "right", "down")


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
        """Fill a canvas of at least LEAST_FELT, and name its places."""

    @abstractmethod
    def press(self, key: str) -> Intent:
        """`key` is a letter as the lexicon has it, a digit, or one of NAMED_KEYS."""

    @abstractmethod
    def click(self, place: Place) -> Intent: ...

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do next."""

    @abstractmethod
    def mark(self, place: Place) -> Mark: ...

    @staticmethod
    def reworded(text: str) -> str:
        """A sentence, with its cards named as this drawing shows them."""
        return text

    def newly_waiting(self, before: Scene[V]) -> str:
        """The place of a word that has just been made and not taken, if there is one."""
        return ""

    @property
    def help_rows(self) -> int:
        """How many rows a word game needs under each spot, for its outs and its words."""
        return 2 if self.scene.shown.viable_words else 0

    def draw_spot(self, canvas: Canvas, tray: Region, spot: int, array: Sequence[Card]) -> None:
        """A tray for four cards, so that an array reads across like a word."""
        mark, dead, width = self.mark(str(spot)), spot in self.scene.dead, tray.width // WORD_LENGTH
        x = canvas.write(tray.x + 2, tray.y - 1, str(spot), f"{cards.LABEL_INKS[mark]} bold")
        if dead:
            canvas.write(x + 1, tray.y - 1, "✗ dead", "bad")
        cards.slot(canvas, tray, mark)
        canvas.places[str(spot)] = tray.grow((1, 0, 0, 0))
        for index, card in enumerate(array):
            cards.letter(
                canvas, Region(tray.x + index * width, tray.y, width, tray.height), card, mark, dead=dead
            )
        found = next((found for found in self.scene.words.arrays if found.spot == spot), None)
        if not (found and found.viable):
            return
        below = Region(tray.x, tray.bottom, tray.width, self.help_rows)
        if outs := "" if fits_anywhere(found, len(array)) else _outs(found, tray.width):
            canvas.write(below.x, below.y, outs, "quiet")
            _, below = below.split_horizontal(1)
        self.draw_words(canvas, below, found.for_people, len(found.words))

    def draw_words(self, canvas: Canvas, box: Region, words: Sequence[str], total: int = 0) -> None:
        """As many as fit, row by row, and how many more of `total` there are. Rare ones are in lower case."""
        across, total = max(1, (box.width + 1) // WORD_PITCH), max(total, len(words))
        room = across * box.height
        shown = words[: room - 1] if total > room else words

        def cell(index: int) -> tuple[int, int]:
            return box.x + index % across * WORD_PITCH, box.y + index // across

        for index, (word, listed) in enumerate(
            zip(shown, as_listed(shown, self.scene.game.lexicon), strict=True)
        ):
            ink = "good" if word in self.scene.ready else "quiet" if listed.islower() else ""
            canvas.word(*cell(index), word, listed, ink)
        if shown and total > len(shown):
            canvas.write(*cell(len(shown)), f"+{total - len(shown)}", "quiet")


def _outs(found: ArrayWords, width: int) -> str:
    """In full where that fits, and else as in "outs 27%: A I O"."""
    if len(full := outs_of(found, width)) <= width:
        return full
    if found.outs and found.out_chance is not None:
        label, named = f"outs {percent(found.out_chance)}:", found.outs
    else:
        label, named = ("outs:", found.outs) if found.outs else ("in front:", found.fronts)
    return shortened(" ".join([label, *(card for card, _ in named)]), width)
