"""Cards that can never move, whatever is played.

Pretend that a card which moves simply comes away from the card beneath, and lands nowhere. That never hinders
another move, so the order does not matter, and it is quick to find every card that could ever move. Each card
must end on its target, so one that is left anywhere else loses the game.
"""

from operator import eq

from fourplay.analysis.scorpion.position import DOWN, GAP, KINGS, RUNS, STOCK, TARGETS, TURN_UP, Position

_GAP = GAP[0]
_PLACES = bytes(range(256))
_CODES, _NOWHERE = bytes(range(DOWN)), bytes(DOWN)
_GAPS_AND_KINGS = GAP + KINGS + bytes(king + DOWN for king in KINGS)


def deadlocked(position: Position) -> bool:
    """Is some card stuck for good?"""
    return _Row(position).loosen() > 0


def stuck_cards(position: Position) -> list[int]:
    """The cards, other than Kings, that are not on a face-up target and can never get there."""
    row = _Row(position)
    row.loosen()
    return [card for card in row.faces if card not in _GAPS_AND_KINGS and not row.placed(card)]


class _Row:
    """All the columns in one row, with a mark at each place whose card can come away from the one beneath."""

    def __init__(self, position: Position) -> None:
        self.columns = position[:STOCK]
        # Each card of the stock stands alone, since it may be dealt at any time and so on almost any card.
        self.stock = position[STOCK].translate(TURN_UP)
        self.cards = GAP + GAP.join(self.columns) + self.stock.replace(b"", GAP)
        self.faces = faces = self.cards.translate(TURN_UP)
        # places[card] is where the card lies in the row, or 0 if its run has been taken.
        self.places = bytes.maketrans(_CODES + faces, _NOWHERE + _PLACES[: len(faces)])
        self.parted = bytearray(len(faces))

    def loosen(self) -> int:
        """Mark the cards that can move, and return how many must but cannot."""
        cards, faces, places, parted = self.cards, self.faces, self.places, self.parted
        targets = cards[1:].translate(TARGETS)
        settled = sum(map(eq, targets, cards))  # How many cards lie on their targets already.
        stuck = len(cards.translate(None, _GAPS_AND_KINGS)) - settled
        uncovered = [column[-1] for column in self.columns if column] + list(self.stock)
        while True:
            before, waiting = stuck, []
            for target in uncovered:
                # A move uncovers one card, which allows one move: follow that chain to its end.
                while target != _GAP and (place := places[target - 1]):
                    top = places[target]
                    if cards[place] >= DOWN:  # The card that covers it must go first.
                        free = parted[place + 1]
                    elif place < top and faces.find(_GAP, place, top) < 0:
                        # Its target is above it in the same column, so a card between must go first.
                        free = 1 in parted[place + 1 : top + 1]
                    else:
                        free = True
                    if not free:
                        waiting.append(target)
                        break
                    parted[place] = 1
                    stuck -= 1
                    target = faces[place - 1]
            if not stuck:
                return 0
            uncovered = waiting
            if stuck == before or not waiting:
                if not (under_kings := self._lift_kings()) and stuck == before:
                    return stuck
                uncovered += under_kings

    def placed(self, card: int) -> bool:
        """Can the card move, or does it lie on its target, face up, already?"""
        place = self.places[card]
        return bool(self.parted[place]) or self.cards[place - 1] == card + 1

    def _lift_kings(self) -> list[int]:
        """Mark the Kings that can go to an empty column or the foundation, and return the cards beneath."""
        room = any(not column or self._clears(column[0] % DOWN) for column in self.columns)
        beneath = []
        for king in KINGS:
            place = self.places[king]
            if not place or self.parted[place] or self.faces[place - 1] == _GAP:
                continue
            if (self.cards[place] < DOWN or self.parted[place + 1]) and (room or self._finishes(king)):
                self.parted[place] = 1
                beneath.append(self.faces[place - 1])
        return beneath

    def _clears(self, bottom: int) -> bool:
        return self._finishes(bottom) if bottom in KINGS else bool(self.parted[self.places[bottom]])

    def _finishes(self, king: int) -> bool:
        """Could the King's run be taken: can its Ace be uncovered, and each card reach its target?"""
        ace = king - 12
        cover = self.places[ace] + 1
        uncovered = self.faces[cover] == _GAP or bool(self.parted[cover])
        return uncovered and all(map(self.placed, RUNS[ace][1:]))
