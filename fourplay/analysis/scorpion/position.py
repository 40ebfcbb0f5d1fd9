"""Scorpion positions as strings of bytes, so that finding and moving cards is done by `bytes` methods.

Within a suit the cards count up from the Ace, so a card's target is `card + 1`.
"""

from collections.abc import Iterable, Iterator

from fourplay.games import scorpion
from fourplay.games.base import Move
from fourplay.games.scorpion import COLUMNS, DECK, FACE_DOWN, RANKS, SUITS, ScorpionState, ScorpionView

Position = tuple[bytes, ...]  # Seven columns, bottom card first, then the stock.
PackedMove = tuple[int, int, int]  # A card (or DEAL or TAKE), the column that it leaves and the one it joins.

STOCK = COLUMNS
DEALT_ON = 3  # The stock falls on this many columns.
DOWN = 64  # Added to a card that is face down or in the stock.
DEAL, TAKE = 200, 201
DEALING: PackedMove = (DEAL, STOCK, 0)
GAP = b"\xff"  # Between columns, when they are joined.

CODES = {card: SUITS.index(card[1]) * 16 + RANKS.index(card[0]) + 1 for card in DECK}
CARDS = {code: card for card, code in CODES.items()}
KINGS = bytes(CODES["K" + suit] for suit in SUITS)
# Each suit's finished run, by its Ace.
RUNS = {CODES["A" + suit]: bytes(CODES[card] for card in scorpion.full_run(suit)) for suit in SUITS}

# For bytes.translate.
TURN_UP = bytes(code - DOWN if DOWN <= code < 2 * DOWN else code for code in range(256))
TURN_DOWN = bytes(code + DOWN if code < DOWN else code for code in range(256))
TARGETS = bytes(code % DOWN + 1 if code < 2 * DOWN else 0 for code in range(256))


def encode(cards: Iterable[str]) -> bytes:
    return bytes(CODES[card] for card in cards)


def position_of(state: ScorpionState) -> Position:
    piles = zip((*state.columns, state.stock), (*state.hidden, len(state.stock)), strict=True)
    return tuple(encode(pile[:down]).translate(TURN_DOWN) + encode(pile[down:]) for pile, down in piles)


def unseen(view: ScorpionView) -> bytes:
    """The cards that are face down or in the stock, in the order of the deck."""
    shown = {card for column in view.columns for card in column}
    cards = encode(card for card in DECK if card not in shown and card[1] not in view.foundations)
    return cards.translate(TURN_DOWN)


def face_up(view: ScorpionView) -> Position:
    """The view with every unseen card put in the stock, where it hinders nothing.

    So whatever is deadlocked here is deadlocked however the cards really lie.
    """
    return (*(encode(column[column.count(FACE_DOWN) :]) for column in view.columns), unseen(view))


def name(card: int) -> str:
    """A card as it looks on the screen: 10♦, 2♠."""
    return scorpion.card_name(CARDS[card % DOWN]).translate(str.maketrans(SUITS, "♣♦♥♠"))


def suit_name(card: int) -> str:
    return scorpion.SUIT_NAMES[CARDS[card % DOWN][1]]


def unpack(move: PackedMove) -> Move:
    card, source, onto = move
    if card == DEAL:
        return scorpion.DEAL
    return scorpion.take_run(source + 1) if card == TAKE else scorpion.move_card(CARDS[card], onto + 1)


def play(position: Position, move: PackedMove) -> Position:
    """The position after a move, which must be legal."""
    card, source, onto = move
    piles = list(position)
    if card == DEAL:
        for index, dealt in enumerate(position[STOCK]):
            piles[index] += bytes([dealt - DOWN])
        piles[STOCK] = b""
        return tuple(piles)
    column = piles[source]
    if card == TAKE:
        rest = column[: -len(RANKS)]
    else:
        depth = column.index(card)
        rest = column[:depth]
        piles[onto] += column[depth:]
    piles[source] = rest[:-1] + bytes([rest[-1] - DOWN]) if rest and rest[-1] >= DOWN else rest
    return tuple(piles)


def take(position: Position) -> PackedMove | None:
    """The taking of a finished run, if there is one."""
    for index, column in enumerate(position):
        if column and column[-1] in RUNS and column.endswith(RUNS[column[-1]]):
            return TAKE, index, index
    return None


def builds(position: Position) -> Iterator[PackedMove]:
    """The moves of a card onto its target."""
    row = GAP.join(position)
    for onto in range(COLUMNS):
        if not position[onto]:
            continue
        card = position[onto][-1] - 1
        if (place := row.find(card)) >= 0:
            source = row.count(GAP, 0, place)
            if source != onto:
                yield card, source, onto


def king_moves(position: Position) -> list[PackedMove]:
    """The moves to an empty column. Columns are alike unless the stock is still to fall on them."""
    distinct = DEALT_ON if position[STOCK] else 0
    empty = [index for index in range(COLUMNS) if not position[index]]
    if not empty:
        return []
    spaces = [index for index in empty if index >= distinct][:1] + [i for i in empty if i < distinct]
    moves = [
        (king, source, onto)
        for source in range(COLUMNS)
        for king in KINGS
        if king in position[source]
        for onto in spaces
        if position[source][0] != king or min(source, onto) < distinct
    ]
    return sorted(moves, key=lambda move: is_shift(position, move))


def legal_moves(position: Position) -> list[PackedMove]:
    """The builds, the King moves and the deal: every move but a take."""
    moves = [*builds(position), *king_moves(position)]
    return [*moves, DEALING] if position[STOCK] else moves


def is_shift(position: Position, move: PackedMove) -> bool:
    """Does it move a whole column to an empty one? No other move can be reversed."""
    card, source, _ = move
    return card in KINGS and position[source][0] == card


def tangles(position: Position, move: PackedMove) -> bool:
    """Does it bring the target of some card into that card's own column, on top of it?"""
    card, source, onto = move
    group = position[source][position[source].index(card) :]
    return group.translate(None, position[onto].translate(TARGETS)) != group
