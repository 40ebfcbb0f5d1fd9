"""Scorpion.

A card is rank then suit ("TH"). Its *target* is the next higher card of its suit, the only card that it can
move onto. A King-to-Ace *run* is taken to the *foundation*.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from fourplay.cards.shuffle import FIRST_LARGE_DEAL, shuffled
from fourplay.errors import BadInput, IllegalMove, MalformedMove
from fourplay.games.base import (
    UNKNOWN,
    Game,
    Json,
    Layout,
    Move,
    Paragraph,
    Place,
    Progress,
    Status,
    check_whole_deck,
    replaced,
)
from fourplay.text import quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
FACE_DOWN = UNKNOWN
COLUMNS = 7

Column = tuple[str, ...]  # First dealt first, so the last card is the top.

_CARD = r"(10|[A2-9TJQK]) ?([CDHS])"
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS)


class ScorpionMove(Move):
    def __str__(self) -> str:
        if self.action == "move":
            return f"{self.source} {self.target}"
        return f"take {self.source}" if self.action == "take" else "deal"


DEAL = ScorpionMove("deal", "stock")


def move_card(card: str, column: int) -> Move:
    """Move a card, with all that lies on it, to a column, 1 to 7."""
    return ScorpionMove("move", card, str(column))


def take_run(column: int) -> Move:
    return ScorpionMove("take", str(column), "foundation")


class ScorpionState(NamedTuple):
    columns: tuple[Column, ...]
    hidden: tuple[int, ...]  # How many cards of each column are face down.
    stock: tuple[str, ...]
    foundations: tuple[str, ...] = ()


class ScorpionView(NamedTuple):
    game: str
    status: Status
    columns: tuple[Column, ...]  # With FACE_DOWN for each hidden card.
    stock: int
    foundations: tuple[str, ...]

    def to_json(self) -> Json:
        columns = [list(column) for column in self.columns]
        return self._asdict() | {"columns": columns, "foundations": list(self.foundations)}


def target(card: str) -> str | None:
    """The card that this one goes on. A King has none."""
    return None if card[0] == "K" else RANKS[RANKS.index(card[0]) + 1] + card[1]


def card_name(card: str) -> str:
    """A card as people write it: 10H, not TH."""
    return card.replace("T", "10")


def full_run(suit: str) -> Column:
    return tuple(rank + suit for rank in reversed(RANKS))


def _read_card(text: str) -> str | None:
    found = re.fullmatch(_CARD, text.upper().translate(_SYMBOLS).strip())
    return found[1].replace("10", "T") + found[2] if found else None


def _find(state: ScorpionState, card: str) -> tuple[int, int] | None:
    """The column and depth of a card that is face up."""
    for index, column in enumerate(state.columns):
        if card in column[state.hidden[index] :]:
            return index, column.index(card)
    return None


def _has_run(state: ScorpionState, index: int) -> bool:
    face_up = state.columns[index][state.hidden[index] :]
    return bool(face_up) and face_up[-len(RANKS) :] == full_run(face_up[-1][1])


def _cut(state: ScorpionState, index: int, depth: int) -> ScorpionState:
    """Lift a column's cards from `depth` on, and turn up the card beneath."""
    return state._replace(
        columns=replaced(state.columns, index, state.columns[index][:depth]),
        hidden=replaced(state.hidden, index, min(state.hidden[index], max(depth - 1, 0))),
    )


class Scorpion(Game[ScorpionState, ScorpionView]):
    name = "scorpion"
    title = "Scorpion"
    summary = "Classic solitaire: sort four suits from King to Ace."
    how_to_play = (
        Paragraph("Sort each suit into a run from King down to Ace."),
        Paragraph(
            "There are seven columns of seven cards. Twelve lie face down, and three more wait in the stock."
        ),
        Paragraph(
            "any face-up card, with all the cards on it, onto the last card of another column, if that is "
            "the next higher card of the same suit. Nothing goes on an Ace. Only a King goes to an empty "
            "column.",
            "Move",
        ),
        Paragraph("the stock, once, at any time: a card each on columns 1, 2 and 3.", "Deal"),
        Paragraph("a whole run, King down to Ace, off the end of a column.", "Take"),
        Paragraph("A face-down card turns up when it is uncovered."),
        Paragraph(
            "You win when all four runs are taken, and lose when the stock is dealt and no useful move is "
            "left. Undo is a normal part of this game."
        ),
    )
    examples = (
        ("7h", "move the 7 of hearts, with the cards on it, to where it fits"),
        ("kh 3", "move the King of hearts to column 3"),
        ("deal", "deal the stock onto columns 1 to 3"),
        ("take 3", "take the finished run off column 3"),
    )
    uses_words = False
    undo_assists = False

    def shuffle(self, number: int) -> tuple[str, ...]:
        by_suit = [rank + suit for suit in "CSHD" for rank in RANKS]
        return shuffled(DECK if number < FIRST_LARGE_DEAL else by_suit, number)

    def read_deal(self, text: str) -> tuple[str, ...]:
        cards = self.read_cards(text)
        check_whole_deck(cards, DECK)
        return cards

    def read_cards(self, text: str) -> tuple[str, ...]:
        cards = []
        for written in text.replace(",", " ").split():
            if not (card := _read_card(written)):
                raise BadInput(f"{quoted(written)} is not a card. Write rank then suit: AS 7H TD")
            cards.append(card)
        return tuple(cards)

    def start(self, deal: Sequence[str]) -> ScorpionState:
        columns = tuple(tuple(deal[index : COLUMNS**2 : COLUMNS]) for index in range(COLUMNS))
        return ScorpionState(columns, (3, 3, 3, 3, 0, 0, 0), tuple(deal[COLUMNS**2 :]))

    def parse(self, text: str) -> Move:
        typed = " ".join(text.lower().split())
        if typed == "deal":
            return DEAL
        if found := re.fullmatch(r"(.+?) ?([1-7])", typed):
            if found[1] == "take":
                return take_run(int(found[2]))
            if card := _read_card(found[1]):
                return move_card(card, int(found[2]))
        raise MalformedMove(
            f"{quoted(text.strip())} is not a move. Try 7H 3 (card, then column 1 to 7), deal or take 3"
        )

    def status(self, state: ScorpionState) -> Status:
        if len(state.foundations) == len(SUITS):
            return "won"
        if state.stock:
            return "playing"
        bottoms = {column[0] for column in state.columns if column and column[0][0] == "K"}
        return "playing" if any(move.source not in bottoms for move in self._moves(state)) else "lost"

    def view(self, state: ScorpionState) -> ScorpionView:
        pairs = zip(state.columns, state.hidden, strict=True)
        columns = tuple((FACE_DOWN,) * hidden + column[hidden:] for column, hidden in pairs)
        return ScorpionView(self.name, self.status(state), columns, len(state.stock), state.foundations)

    def progress(self, view: ScorpionView) -> Progress:
        runs = tuple(f"the {SUIT_NAMES[suit]}" for suit in view.foundations)
        return Progress(runs, len(SUITS), f"{len(runs)} of {len(SUITS)} runs")

    def ending(self, view: ScorpionView) -> str:
        return "You win! All four suits run from King to Ace." if view.status == "won" else "No moves left."

    def layout(self, view: ScorpionView, *, open_hand: bool = False) -> Layout:
        columns = {str(number): column for number, column in enumerate(view.columns, 1)}
        kings = tuple(f"K{suit}" for suit in view.foundations)
        return columns | {"stock": (FACE_DOWN,) * view.stock, "foundation": kings}

    def unseen(self, view: ScorpionView) -> list[str]:
        shown = {card for column in view.columns for card in column}
        return [card for card in DECK if card not in shown and card[1] not in view.foundations]

    def expand(self, state: ScorpionState, text: str) -> list[Move]:
        if not (card := _read_card(text)):
            return [self.parse(text)]
        self.check_playing(state)
        for move in self._moves(state):
            if move.source == card:
                return [move]  # Only a King can have several, and empty columns are alike.
        raise IllegalMove(self._obstacle(state, card))

    def pointed(self, state: ScorpionState, source: Place, target: Place, depth: int = 0) -> list[Move]:
        if target == "foundation":
            place = _find(state, source)
            if place is None:
                return [self.parse(f"take {source}")]
            if not _has_run(state, place[0]) or state.columns[place[0]][-1][1] != source[1]:
                raise IllegalMove("The foundation takes only a whole run, from King down to Ace")
            return [take_run(place[0] + 1)]
        return [DEAL] if source == DEAL.source else super().pointed(state, source, target)

    def chore(self, state: ScorpionState) -> Move | None:
        return next(iter(self._takes(state)), None)

    def face_up(self, state: ScorpionState) -> list[tuple[str, str]]:
        numbered = enumerate(zip(state.columns, state.hidden, strict=True), 1)
        return [(str(number), card) for number, (column, hidden) in numbered for card in column[hidden:]]

    def place_name(self, place: str) -> str:
        return f"column {place}"

    def with_real_cards(self, seen: Sequence[str]) -> Self:
        for card in seen:
            if seen.count(card) > 1:
                raise BadInput(f"{card_name(card)} has been seen already.")
        return self

    def state_behind(self, view: ScorpionView, placed: Callable[[str], str]) -> ScorpionState:
        return ScorpionState(
            tuple(tuple(map(placed, column)) for column in view.columns),
            tuple(column.count(FACE_DOWN) for column in view.columns),
            tuple(placed(UNKNOWN) for _ in range(view.stock)),
            view.foundations,
        )

    def _takes(self, state: ScorpionState) -> list[Move]:
        return [take_run(index + 1) for index in range(COLUMNS) if _has_run(state, index)]

    def _moves(self, state: ScorpionState) -> list[Move]:
        moves = []
        for index, column in enumerate(state.columns):
            for card in self._fitting(column):
                if (place := _find(state, card)) and place[0] != index:
                    moves.append(move_card(card, index + 1))
        moves += self._takes(state)
        return [*moves, DEAL] if state.stock else moves

    def _fitting(self, column: Column) -> list[str]:
        """The cards that may go on a column."""
        if not column:
            return ["K" + suit for suit in SUITS]
        rank, suit = column[-1][0], column[-1][1]
        return [] if rank == "A" or column[-1] == UNKNOWN else [RANKS[RANKS.index(rank) - 1] + suit]

    def _obstacle(self, state: ScorpionState, card: str) -> str:
        """Why a card can go nowhere. It tells nothing of the hidden cards."""
        name, wanted = card_name(card), target(card)
        if card[1] in state.foundations:
            return f"{name} is on the foundation"
        if not (place := _find(state, card)):
            return f"{name} is not face up"
        if wanted is None:
            return f"{name} needs an empty column, and there is none"
        goes = f"{name} goes on {card_name(wanted)}"
        if not (below := _find(state, wanted)):
            return f"{goes}, which is not face up"
        if below == (place[0], place[1] - 1):
            return f"{name} already lies on {card_name(wanted)}"
        if below[0] == place[0]:
            return f"{goes}, which is in the same column"
        cover = state.columns[below[0]][below[1] + 1]
        return f"{goes}, which is under {card_name(cover)} in column {below[0] + 1}"

    def _apply(self, state: ScorpionState, move: Move) -> ScorpionState:
        if move == DEAL:
            if not state.stock:
                raise IllegalMove("The stock has been dealt already")
            dealt = tuple((*column, card) for column, card in zip(state.columns, state.stock, strict=False))
            return state._replace(columns=dealt + state.columns[len(dealt) :], stock=())
        if move.action == "take":
            return self._take(state, int(move.source))
        return self._move_card(state, move.source, int(move.target))

    def _take(self, state: ScorpionState, number: int) -> ScorpionState:
        index, column = number - 1, state.columns[number - 1]
        if not _has_run(state, index):
            raise IllegalMove(f"Column {number} does not end in a whole run from King down to Ace")
        taken = state._replace(foundations=(*state.foundations, column[-1][1]))
        return _cut(taken, index, len(column) - len(RANKS))

    def _move_card(self, state: ScorpionState, card: str, number: int) -> ScorpionState:
        index, column = number - 1, state.columns[number - 1]
        if not (place := _find(state, card)) or place[0] == index:
            there = f"{card_name(card)} is in column {number} already"
            raise IllegalMove(there if place else self._obstacle(state, card))
        if card not in (fitting := self._fitting(column)):
            if not column:
                raise IllegalMove(f"Column {number} is empty, and takes only a King")
            fits = f"only {card_name(fitting[0])} goes on it" if fitting else "nothing goes on an Ace"
            raise IllegalMove(f"Column {number} ends in {card_name(column[-1])}: {fits}")
        group = state.columns[place[0]][place[1] :]
        return _cut(state._replace(columns=replaced(state.columns, index, column + group)), *place)
