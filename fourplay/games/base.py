"""What every game fills in. Sessions, solvers and front ends know a game only through this."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from fourplay.cards.deck import Deck, default_deck
from fourplay.errors import BadInput, IllegalMove
from fourplay.words.lexicon import Lexicon, bundled

Move = str  # In the notation of the JSON dialogue: "a1", "take 2", "7H 3".
Status = Literal["playing", "won", "lost"]
Json = dict[str, Any]


class View(Protocol):
    """What the player knows. It never holds a card that they have not been shown."""

    @property
    def game(self) -> str: ...

    @property
    def status(self) -> Status: ...

    def to_json(self) -> Json: ...


S = TypeVar("S")
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """The rules of one game, for one word list and deck: pure functions over frozen states."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    notation: ClassVar[tuple[tuple[str, str], ...]]  # Example moves, each with its meaning.
    uses_words: ClassVar[bool] = True
    undo_assists: ClassVar[bool] = True

    def __init__(
        self, lexicon: Lexicon | None = None, deck: Deck | None = None, *, deck_is_known: bool = True
    ) -> None:
        self.lexicon = lexicon if lexicon is not None else bundled() if self.uses_words else Lexicon(())
        self.deck = deck or default_deck()
        # False for real cards that differ from our deck. `deck` is then a guess, which proves nothing.
        self.deck_is_known = deck_is_known

    @classmethod
    def rules(cls) -> str:
        """The rules for a player to read, in lines of at most 76 characters."""
        return (Path(__file__).with_name("rules") / f"{cls.name}.txt").read_text(encoding="utf-8")

    @abstractmethod
    def shuffle(self, number: int) -> tuple[str, ...]:
        """The cards of a deal number, in dealing order."""

    @abstractmethod
    def read_deal(self, text: str) -> tuple[str, ...]:
        """A deal that the player typed in. Raises BadInput."""

    @abstractmethod
    def start(self, deal: Sequence[str]) -> S:
        """The opening position."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """A move in its one standard spelling. Raises MalformedMove."""

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def view(self, state: S) -> V: ...

    @abstractmethod
    def _moves(self, state: S) -> list[Move]:
        """The legal moves of a game that is not over."""

    @abstractmethod
    def _apply(self, state: S, move: Move) -> S:
        """Make a parsed move in a game that is not over. Raises IllegalMove."""

    def moves(self, state: S) -> list[Move]:
        """Every legal move, once."""
        return self._moves(state) if self.status(state) == "playing" else []

    def apply(self, state: S, move: Move) -> S:
        """The position after a move. Raises MoveError."""
        move = self.parse(move)
        self.check_playing(state)
        return self._apply(state, move)

    def check_playing(self, state: S) -> None:
        if (status := self.status(state)) != "playing":
            raise IllegalMove(f"The game is {status}: undo, restart or start a new one")

    def expand(self, state: S, text: str) -> list[Move]:
        """The moves that a person's shorthand stands for. Raises MoveError."""
        return [self.parse(text)]

    def lead_in(self, state: S, move: Move) -> Move | None:
        """A move that must come before this one, and that people need not type."""
        return None

    def chore(self, state: S) -> Move | None:
        """A move that is made for people, since there is nothing to decide."""
        return None

    def result(self, state: S) -> str | None:
        """The score of a game that has more to it than won or lost."""
        return None


AnyGame = Game[Any, Any]


def check_whole_deck(cards: Sequence[str], deck: Sequence[str]) -> None:
    """Refuse a typed deal that is not the deck in some order."""
    if len(cards) != len(deck):
        raise BadInput(f"A deal is {len(deck)} cards, and this one has {len(cards)}. Give each card once.")
    extra, missing = Counter(cards) - Counter(deck), Counter(deck) - Counter(cards)
    if extra:
        raise BadInput(
            f"These cards are not the deck. Too many: {' '.join(sorted(extra.elements()))}. "
            f"Missing: {' '.join(sorted(missing.elements()))}."
        )


def replaced(row: tuple[S, ...], index: int, item: S) -> tuple[S, ...]:
    return (*row[:index], item, *row[index + 1 :])
