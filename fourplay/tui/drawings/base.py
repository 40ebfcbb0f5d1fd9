"""What every drawing fills in. It is given a view, so it cannot show a hidden card."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from fourplay.games.base import Move, Place, V
from fourplay.midend.answers import as_listed
from fourplay.midend.scene import AnyScene, Scene
from fourplay.midend.word_lines import Few
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas
from fourplay.tui.cards import Mark
from fourplay.words.lexicon import WORD_LENGTH

LEAST_FELT = Size(80, 19)
NAMED_KEYS = ("enter", "space", "left", "right", "down")


class MoveInput(NamedTuple):
    """What a key or a click comes to. With nothing set, it drops the move that was begun."""

    moves: tuple[Move, ...] = ()  # Moves to try, as one;
    shorthand: str = ""  # or a word or a card for the rules to find the moves for;
    pending: str = ""  # or a move that is only begun.


def make(*moves: Move) -> MoveInput:
    return MoveInput(moves)


def begin(pending: str) -> MoveInput:
    return MoveInput(pending=pending)


def spelled_so_far(typed: str, how: str = "") -> str:
    return f"{capitals(typed)}{'_ ' * (WORD_LENGTH - len(typed))}  {how or 'Backspace corrects.'}"


class Drawing(ABC, Generic[V]):
    controls: ClassVar[tuple[tuple[str, str], ...]]  # Keys and clicks, each with its meaning.

    def __init__(self, scene: Scene[V], pending: str = "", advised: Move | None = None) -> None:
        """`pending` is a move begun: the keys typed, or the place clicked. `advised` is a move to mark."""
        self.scene, self.view, self.layout = scene, scene.view, scene.layout
        self.pending, self.advised = pending, advised

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Fill a canvas of at least LEAST_FELT, and name its places."""

    @abstractmethod
    def press(self, key: str) -> MoveInput:
        """`key` is a letter as the lexicon has it, a digit, or one of NAMED_KEYS."""

    @abstractmethod
    def pick(self, place: Place) -> MoveInput:
        """A click on a place that is not one of the targets."""

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do next."""

    def spells(self, key: str) -> bool:
        """Is the key a letter of a word that is being typed?"""
        return False

    def how_to_make(self, move: Move) -> str:
        """The keys and clicks for a move, for a lesson to add."""
        return f"Click {move.source}."

    @staticmethod
    def with_pips(text: str) -> str:
        """A sentence, with any playing card spelled as it is drawn."""
        return text

    # Picking cards, and where they can go.

    @property
    def source(self) -> Place:
        """The place whose cards are picked up, if there is one."""
        return self.pending

    @cached_property
    def targets(self) -> dict[Place, Move]:
        return self.scene.targets(self.source)

    def click(self, place: Place) -> MoveInput:
        return make(self.targets[place]) if place in self.targets else self.pick(place)

    def is_picked(self, place: Place) -> bool:
        return place == self.pending

    def places_of(self, move: Move) -> tuple[Place, ...]:
        """Where to point for a move."""
        return move.source, move.target

    def mark(self, place: Place) -> Mark:
        if self.scene.asks:
            return "picked" if place == self.scene.asks[0] else ""
        if self.is_picked(place):
            return "picked"
        advised = self.advised and place in self.places_of(self.advised)
        if advised and (not self.pending or self.advised == self.targets.get(place)):
            return "advised"
        return "target" if place in self.targets else ""

    @property
    def waiting(self) -> list[Move]:
        """The takes of finished words or runs."""
        return [move for move in self.scene.moves if move.action == "take"]

    def newly_waiting(self, before: AnyScene) -> Place:
        """The place of a word that has just been made and not taken, if there is one."""
        return next((move.source for move in self.waiting if move not in before.moves), "")

    # What the word games share.

    @cached_property
    def word_width(self) -> int:
        """In columns. A Japanese or Korean letter takes two."""
        faces = (*self.scene.game.deck.cards, *(card for held in self.layout.values() for card in held))
        return WORD_LENGTH * max(cell_len(card[0]) for card in faces)

    @property
    def help_rows(self) -> int:
        """How many rows a word game needs under each spot, for its words."""
        return 2 if self.scene.aids.viable_words else 0

    def draw_spot(self, canvas: Canvas, tray: Region, spot: Place) -> None:
        """A tray for four cards, so that an array reads across like a word."""
        array = self.layout[spot]
        mark, dead, width = self.mark(spot), spot in self.scene.dead, tray.width // WORD_LENGTH
        x = canvas.write(tray.x + 2, tray.y - 1, spot, f"{cards.LABEL_INKS[mark]} bold")
        if dead:
            canvas.write(x + 1, tray.y - 1, "✗ dead", "bad")
        cards.slot(canvas, tray, mark)
        canvas.places[spot] = tray.grow((1, 0, 0, 0))
        for index, card in enumerate(array):
            cards.letter(
                canvas, Region(tray.x + index * width, tray.y, width, tray.height), card, mark, dead=dead
            )
        if spot in self.scene.choice.spots:
            below = Region(tray.x, tray.bottom, tray.width, self.help_rows)
            self._draw_words(canvas, below, self.scene.choice.spots[spot].few)

    def _draw_words(self, canvas: Canvas, box: Region, few: Few) -> None:
        """As many as fit, row by row, and how many more there are. Rare ones are in lower case."""
        pitch = self.word_width + 1
        across, total = (box.width + 1) // pitch, len(few.words) + few.more
        room = across * box.height
        shown = few.words[: room - 1] if total > room else few.words

        def cell(index: int) -> tuple[int, int]:
            return box.x + index % across * pitch, box.y + index // across

        for index, listed in enumerate(as_listed(shown, self.scene.game.lexicon)):
            is_ready = shown[index] in self.scene.choice.ready.words
            canvas.word(*cell(index), listed, "good" if is_ready else "quiet" if few.rare else "")
        if total > len(shown) > 0:
            canvas.write(*cell(len(shown)), f"+{total - len(shown)}", "quiet")
