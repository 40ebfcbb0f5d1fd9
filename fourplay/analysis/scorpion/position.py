"""Scorpion positions as strings of bytes, so that finding and moving cards is done by `bytes` methods.

Within a suit the cards count up from the Ace, so a card's target is `card + 1`.
"""

from collections.abc import Iterable, Iterator

from fourplay.games import scorpion
from fourplay.games.base import Move
from fourplay.games.scorpion import COLUMNS, DECK, RANKS, SUITS, ScorpionState, full_run

Position = tuple[bytes, ...]  # Seven columns, bottom card first, then the stock.
Step = tuple[int, int, int]  # A card (or DEAL or TAKE), the column that it leaves and the one that it joins.

STOCK = COLUMNS
DEALT_ON = 3  # The stock falls on this many columns.
DOWN = 64  # Added to a card that is face down or in the stock.
DEAL, TAKE = 200, 201
DEALING: Step = (DEAL, STOCK, 0)
GAP = b"\xff"  # Between columns, when they are joined.

CODES = {card: SUITS.index(card[1]) * 16 + RANKS.index(card[0]) + 1 for card in DECK}
CARDS = {code: card for card, code in CODES.items()}
KINGS = bytes(CODES["K" + suit] for suit in SUITS)
RUNS = {CODES["A" + suit]: bytes(CODES[card] for card in full_run(suit)) for suit in SUITS}  # By their Aces.

# For bytes.translate.
TURN_UP = bytes(code - DOWN if DOWN <= code < 2 * DOWN else code for code in range(256))
TURN_DOWN = bytes(code + DOWN if code < DOWN else code for code in range(256))
TARGETS = bytes(code % DOWN + 1 if code < 2 * DOWN else 0 for code in range(256))


def encode(cards: Iterable[str]) -> bytes:
    return bytes(CODES[card] for card in cards)


def position_of(state: ScorpionState) -> Position:
    piles = zip((*state.columns, state.stock), (*state.hidden, len(state.stock)), strict=True)
    return tuple(encode(pile[:down]).translate(TURN_DOWN) + encode(pile[down:]) for pile, down in piles)


def move_of(step: Step) -> Move:
    card, source, onto = step
    if card == DEAL:
        return scorpion.DEAL
    return scorpion.take_run(source + 1) if card == TAKE else scorpion.move_card(CARDS[card], onto + 1)


def play(position: Position, step: Step) -> Position:
    """The position after a step, which must be legal."""
    card, source, onto = step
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


def take(position: Position) -> Step | None:
    """The taking of a finished run, if there is one."""
    for index, column in enumerate(position):
        if column and column[-1] in RUNS and column.endswith(RUNS[column[-1]]):
            return TAKE, index, index
    return None


def builds(position: Position) -> Iterator[Step]:
    """The moves of a card onto its target."""
    row = GAP.join(position)
    for onto in range(COLUMNS):
        if (column := position[onto]) and (place := row.find(card := column[-1] - 1)) >= 0:
            source = row.count(GAP, 0, place)
            if source != onto:
                yield card, source, onto


def king_moves(position: Position) -> list[Step]:
    """The moves to an empty column. Columns are alike unless the stock is still to fall on them."""
    distinct = DEALT_ON if position[STOCK] else 0
    empty = [index for index in range(COLUMNS) if not position[index]]
    if not empty:
        return []
    spaces = [index for index in empty if index >= distinct][:1] + [i for i in empty if i < distinct]
    steps = [
        (king, source, onto)
        for source in range(COLUMNS)
        for king in KINGS
        if king in position[source]
        for onto in spaces
        if position[source][0] != king or min(source, onto) < distinct
    ]
    return sorted(steps, key=lambda step: is_shift(position, step))


def is_shift(position: Position, step: Step) -> bool:
    """Does it move a whole column to an empty one? No other move can be reversed."""
    card, source, _ = step
    return card in KINGS and position[source][0] == card


def tangles(position: Position, step: Step) -> bool:
    """Does it bring the target of some card into that card's own column, on top of it?"""
    card, source, onto = step
    group = position[source][position[source].index(card) :]
    return group.translate(None, position[onto].translate(TARGETS)) != group


def follow(position: Position, line: Iterable[Step]) -> list[Step] | None:
    """Win by moving the cards of a line in the same order, wherever they lie now, or return None.

    Runs are taken as soon as they are finished.
    """
    steps = []
    for card, _, onto in line:
        while step := take(position):
            steps.append(step)
            position = play(position, step)
        if card != TAKE:
            if not (step := _step_for(position, card, onto)):
                return None
            steps.append(step)
            position = play(position, step)
    return None if any(position) else steps


def _step_for(position: Position, card: int, onto: int) -> Step | None:
    if card == DEAL:
        return DEALING if position[STOCK] else None
    row = GAP.join(position)
    if (place := row.find(card)) < 0:
        return None
    source = row.count(GAP, 0, place)
    if card in KINGS:
        onto = position.index(b"") if position[onto] and b"" in position else onto
        return None if onto == STOCK or position[onto] else (card, source, onto)
    if (place := row.find(bytes([card + 1]) + GAP)) < 0:
        return None
    onto = row.count(GAP, 0, place)
    return None if onto == source else (card, source, onto)
