"""The ways that the cards which a player has not seen could lie."""

import random
from collections.abc import Iterator
from itertools import permutations
from math import factorial

from fourplay.analysis.scorpion.position import GAP, TURN_DOWN, Position, encode
from fourplay.games.scorpion import DECK, FACE_DOWN, ScorpionView


def unseen(view: ScorpionView) -> bytes:
    shown = {card for column in view.columns for card in column}
    cards = encode(card for card in DECK if card not in shown and card[1] not in view.foundations)
    return cards.translate(TURN_DOWN)


def face_up(view: ScorpionView) -> Position:
    """The view with every unseen card put in the stock, where it hinders nothing.

    So whatever is deadlocked here is deadlocked however the cards really lie.
    """
    return (*(encode(column[column.count(FACE_DOWN) :]) for column in view.columns), unseen(view))


def layouts(view: ScorpionView, most: int) -> Iterator[Position]:
    """Positions that look like the view: all of them if there are at most `most`, or else that many.

    They come in an order that is random, but always the same for the same view.
    """
    *columns, hidden = face_up(view)
    depths = [column.count(FACE_DOWN) for column in view.columns]
    spans = [(sum(depths[:index]), sum(depths[: index + 1]), columns[index]) for index in range(len(depths))]
    stock = sum(depths)
    for order in _orders(hidden, most, random.Random(GAP.join([*columns, bytes(depths)]))):
        yield (*[order[start:end] + column for start, end, column in spans], order[stock:])


def _orders(cards: bytes, most: int, chance: random.Random) -> Iterator[bytes]:
    # Python promises the same numbers from random() in every version, which it does not for shuffle().
    def draw(_: object) -> float:
        return chance.random()

    if factorial(len(cards)) <= most:
        return map(bytes, sorted(permutations(cards), key=draw))
    return (bytes(sorted(cards, key=draw)) for _ in range(most))
