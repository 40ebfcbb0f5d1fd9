"""Cards that can never move, whatever is played.

Pretend that a card which moves simply comes away from the card beneath, and lands nowhere. That never hinders
another move, so the order does not matter and one pass finds every card that could ever move. Each card must
end on its target, so any other that is left behind loses the game.
"""

from collections.abc import Container
from operator import eq

from fourplay.analysis.scorpion.position import DOWN, GAP, KINGS, RUNS, STOCK, TARGETS, TURN_UP, Position

_GAP = GAP[0]


def deadlocked(position: Position, held: Container[int] = ()) -> bool:
    """Is some card stuck for good? A `held` card may move only after its target's column has been split."""
    table, _, moved = _loosen(position, held)
    cards = len(table) - table.count(GAP) - sum(king in table or king + DOWN in table for king in KINGS)
    return moved + sum(map(eq, table[1:].translate(TARGETS), table)) < cards


def stuck_cards(position: Position) -> list[int]:
    """The cards, other than Kings, that are not on a face-up target and can never get there."""
    table, parted, _ = _loosen(position, ())
    return [
        card
        for place, card in enumerate(table.translate(TURN_UP))
        if card != _GAP and card not in KINGS and not parted[place] and table[place - 1] != card + 1
    ]


def _loosen(position: Position, held: Container[int]) -> tuple[bytes, bytearray, int]:
    """The joined columns, a flag at each place whose card can move, and how many of those are not Kings."""
    stock = position[STOCK].translate(TURN_UP)
    columns = GAP + GAP.join(position[:STOCK]) + GAP
    # Each card of the stock stands alone, since it may be dealt at any time and so on almost any card.
    table = columns + b"".join([bytes([card, _GAP]) for card in stock])
    faces = table.translate(TURN_UP)
    find = faces.find
    parted = bytearray(len(table))
    uncovered = [column[-1] for column in position[:STOCK] if column]
    room = len(uncovered) < STOCK
    uncovered += stock
    kings = [place for king in KINGS if (place := find(king)) >= 0 and faces[place - 1] != _GAP]
    moved = 0
    while True:
        waiting = []
        progress = False
        for target in uncovered:
            # One move uncovers one card, which allows one move: follow the chain to its end.
            while (place := find(target - 1)) >= 0:
                if table[place] >= DOWN:
                    blocked = not parted[place + 1]
                elif (top := find(target, place)) >= 0 and find(_GAP, place, top) < 0:
                    blocked = parted.find(1, place + 1, top + 1) < 0
                elif held and target - 1 in held:
                    top = find(target)
                    blocked = parted.find(1, faces.rfind(_GAP, 0, top), top + 1) < 0
                else:
                    blocked = False
                if blocked:
                    waiting.append(target)
                    break
                parted[place] = progress = True
                moved += 1
                if (target := faces[place - 1]) == _GAP:
                    room = room or place < len(columns)
                    break
        uncovered = waiting
        for place in kings:
            if parted[place] or (table[place] >= DOWN and not parted[place + 1]):
                continue
            if room or _can_finish(faces, parted, faces[place]):
                parted[place] = progress = True
                uncovered.append(faces[place - 1])
        if not room and not progress and any(_clears(faces, parted, c) for c in position[:STOCK]):
            room = progress = True
        if not progress or not (uncovered or not all(parted[place] for place in kings)):
            return table, parted, moved


def _clears(faces: bytes, parted: bytearray, column: bytes) -> bool:
    bottom = column[0] % DOWN
    return bottom in KINGS and _can_finish(faces, parted, bottom)


def _can_finish(faces: bytes, parted: bytearray, king: int) -> bool:
    """Could the King's run be taken: can every card of it reach its target, and the Ace be uncovered?"""
    ace = king - 12
    for card in RUNS[ace][1:]:
        place = faces.find(card)
        if not parted[place] and faces[place - 1] != card + 1:
            return False
    return faces[place + 1] == _GAP or bool(parted[place + 1])
