"""What every game fills in. Sessions, solvers and front ends know a game only through this."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from fourplay.cards.deck import Deck, default_deck
from fourplay.errors import BadInput, IllegalMove, Note, Remedy
from fourplay.words.lexicon import Lexicon, bundled

Place = str  # What a player points at: pile "a", spot "1", base "first", the card "7H", the "stock".
Action = Literal["play", "join", "shift", "take", "slide", "turn", "walk", "move", "deal"]
Status = Literal["playing", "won", "lost"]
Json = dict[str, Any]
Layout = dict[Place, tuple[str, ...]]  # Cards from the bottom up, or at a base its words.

UNKNOWN = "??"  # A face-down card, or a real one that the player has not named.


@dataclass(frozen=True, order=True)
class Move(ABC):
    """Cards going from one place to another. `Game.parse` reads a move's notation, and `str` writes it."""

    action: Action
    source: Place
    target: Place = ""  # Empty where the player names none.
    count: int = 0  # How many cards a slide moves.

    @abstractmethod
    def __str__(self) -> str: ...


def notation(moves: Iterable[Move]) -> str:
    """Moves as the player would type them: "a1, 12, take 2"."""
    return ", ".join(map(str, moves))


class View(Protocol):
    """What the player knows. It never holds a card that they have not been shown."""

    @property
    def game(self) -> str: ...

    @property
    def status(self) -> Status: ...

    def to_json(self) -> Json: ...

    def _replace(self, *, status: Status) -> Self: ...


class Progress(NamedTuple):
    """How far a game has come."""

    gains: tuple[str, ...]  # What has been achieved, in order: ("TOMB", "QUIZ"), ("First Base",).
    total: int  # How many gains win the game.
    standing: str  # In a few words: "2 of 13 words".
    words: tuple[str, ...] = ()  # The words made, in order.


class Paragraph(NamedTuple):
    """A part of a game's rules, for players to read."""

    text: str
    term: str = ""  # The move or result that it explains. Neighbours with terms make a list.


S = TypeVar("S")
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """The rules of one game, for one word list and deck: pure functions over frozen states."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    how_to_play: ClassVar[tuple[Paragraph, ...]]
    examples: ClassVar[tuple[tuple[str, str], ...]]  # Moves in their notation, each with its meaning.
    uses_words: ClassVar[bool] = True
    undo_assists: ClassVar[bool] = True
    gain_verb: ClassVar[str] = "Took"  # As in "Took QUIZ".
    gains_are_words: ClassVar[bool] = False
    # Where there is more to a score than won or lost: each result and its title, from lowest to highest.
    results: ClassVar[Mapping[str, str]] = {}
    sequel: ClassVar[str | None] = None  # The game that a win carries on into.
    dealt_as_words: ClassVar[bool] = False  # Its deal is a stack of words, not 52 cards.
    has_hand: ClassVar[bool] = False  # It has cards to remember, which may be opened for practice.
    # Its deals are set positions for the standard list, with no card hidden. A losing move is told at once.
    is_puzzle: ClassVar[bool] = False

    def __init__(
        self, lexicon: Lexicon | None = None, deck: Deck | None = None, *, deck_is_known: bool = True
    ) -> None:
        self.lexicon = lexicon if lexicon is not None else bundled() if self.uses_words else Lexicon(())
        self.deck = deck or default_deck()
        # False for real cards whose deck has not been named, or proves wrong.
        # `deck` is then a guess, which proves nothing.
        self.deck_is_known = deck_is_known

    @abstractmethod
    def shuffle(self, number: int) -> tuple[str, ...]:
        """The cards of a deal number, in dealing order."""

    @abstractmethod
    def read_deal(self, text: str) -> tuple[str, ...]:
        """A deal that the player typed in. Raises BadInput."""

    def restore_deal(self, cards: Sequence[str]) -> tuple[str, ...]:
        """The deal of a saved game. Raises BadInput."""
        return self.read_deal(" ".join(cards))

    def grade(self, deal: Sequence[str]) -> str:
        """How hard a deal is, where that comes with it: "easy"."""
        return ""

    @abstractmethod
    def start(self, deal: Sequence[str]) -> S:
        """The opening position."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """The move that a notation stands for. Raises MalformedMove."""

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def view(self, state: S) -> V: ...

    @abstractmethod
    def progress(self, view: V) -> Progress: ...

    @abstractmethod
    def _moves(self, state: S) -> list[Move]:
        """The legal moves of a game that is not over."""

    @abstractmethod
    def _apply(self, state: S, move: Move) -> S:
        """Make a move in a game that is not over. Raises IllegalMove."""

    def moves(self, state: S) -> list[Move]:
        """Every legal move, once."""
        return self._moves(state) if self.status(state) == "playing" else []

    def apply(self, state: S, move: Move) -> S:
        """The position after a move. Raises MoveError."""
        self.check_playing(state)
        return self._apply(state, move)

    def check_playing(self, state: S) -> None:
        if (status := self.status(state)) != "playing":
            raise IllegalMove(f"The game is {status}", Remedy("Start another", "new", (self.name,)))

    def expand(self, state: S, text: str) -> list[Move]:
        """The moves that a person's shorthand stands for. Raises MoveError."""
        return [self.parse(text)]

    def typed_word(self, text: str) -> str | None:
        """The word that a shorthand asks to build, if it asks for one."""
        return None

    def pointed(self, state: S, source: Place, target: Place, depth: int = 0) -> list[Move]:
        """The moves, legal or not, that a person means by pointing at two places. Raises MoveError.

        With no target, the cards go where they fit. `depth` picks a card of a hand, 0 being the top one.
        """
        return self.expand(state, f"{source} {target}")

    def spelled(self, state: S, places: Sequence[Place]) -> list[Move]:
        """The moves that make a word of the cards at these places, in this order. Raises MoveError."""
        raise IllegalMove(f"In {self.title} the cards move one step at a time")

    def lead_in(self, state: S, move: Move) -> Move | None:
        """A move that must come before this one, and that people need not type.

        Raises IllegalMove if this one would be refused whatever that move shows.
        """
        return None

    def chore(self, state: S) -> Move | None:
        """A move that is made for people, since there is nothing to decide."""
        return None

    def result(self, state: S) -> str | None:
        """The highest of `results` that has been reached."""
        return None

    def ending(self, view: V) -> str:
        """A sentence for a game that is won or lost."""
        return "You win!" if view.status == "won" else "No moves left."

    def sequel_deal(self, view: V) -> tuple[str, ...]:
        """The deal that a won game hands on to its sequel."""
        return ()

    def layout(self, view: V, *, open_hand: bool = False) -> Layout:
        """What to draw at each place. It leaves out cards to be remembered, and suits that do not matter."""
        return {}

    def unseen(self, view: V) -> list[str]:
        """The face-down cards in sorted order, in a game where it helps to know which they are."""
        return []

    def offered_moves(self, state: S) -> list[Move]:
        """Every legal move, with each target that a person can point at."""
        return self.moves(state)

    def reminder(self, state: S) -> Note | None:
        """A sentence on a move that waits for the player, and that they might overlook."""
        return None

    def is_studied(self, view: V) -> bool:
        """Are there cards on show that the next move hides, for the player to remember?"""
        return False

    def round_words(self, view: V) -> tuple[str, ...]:
        """As a later round begins, the words of its hand, which were studied at the start."""
        return ()

    def choice_labels(self, state: S, ways: Sequence[Sequence[Move]]) -> tuple[str, list[str]]:
        """The question to ask when a shorthand has several meanings, and an answer for each."""
        return "Which is meant?", list(map(notation, ways))

    def with_lexicon(self, lexicon: Lexicon) -> Self:
        return type(self)(lexicon, self.deck, deck_is_known=self.deck_is_known)

    # For following real cards. A game with no hidden card needs none of these.

    def face_up(self, state: S) -> list[tuple[Place, str]]:
        """Each face-up card after its place, in the order in which the player is asked for them."""
        return []

    def place_name(self, place: Place) -> str:
        """A noun and the place: "pile c"."""
        return f"place {place}"

    def read_cards(self, text: str) -> tuple[str, ...]:
        """Some cards as the player types them. Raises BadInput."""
        return tuple(text.upper().split())

    def with_real_cards(self, seen: Sequence[str]) -> Self:
        """These rules, with a deck that holds the cards seen. Raises BadInput if there can be none."""
        return self

    def lacking(self, seen: Sequence[str]) -> list[str]:
        """The cards seen that the deck does not have."""
        return []

    def state_behind(self, view: V, placed: Callable[[str], str]) -> S:
        """A state with this view. Each card, UNKNOWN if hidden, goes through `placed` in a fixed order."""
        raise BadInput(f"A game of {self.title} cannot be joined part-way.")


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
