"""A slower and sharper proof of loss than a deadlock.

As in `deadlock`, we find every card that could ever move, giving each the benefit of the doubt. But here a
card that moves does land on its target, and each King that moves uses up an empty column.
"""

from collections.abc import Container

from fourplay.analysis.scorpion.position import DOWN, KINGS, STOCK, TURN_UP, Position

CardSet = int  # One bit for each card.
Uncovered = tuple[int, CardSet]  # A card that can come to the top, and the cards that must move before that.

FLOOR = 0  # Beneath the bottom card of a column.
_BITS = [1 << card for card in range(DOWN)]
_KING_SET = sum(_BITS[king] for king in KINGS)


def doomed(position: Position, held: Container[int] = ()) -> bool:
    """Is it proved lost? A `held` card may move only after its target has been carried on top of it."""
    rehearsal = _Rehearsal(position, held)
    tops = [pile[-1] for pile in position[:STOCK] if pile] + list(position[STOCK].translate(TURN_UP))
    return not rehearsal.frees_all(0, [(top, 0) for top in tops])


class _Rehearsal:
    """A position that is never played on. A `moved` card may lie where it is now, or on its target."""

    def __init__(self, position: Position, held: Container[int]) -> None:
        self.held = held
        self.empty_columns = position[:STOCK].count(b"")
        self.bottoms = [column[0] % DOWN for column in position[:STOCK] if column]
        self.beneath = [FLOOR] * DOWN
        self.cover = [0] * DOWN
        self.face_down: CardSet = 0
        self.must_move: CardSet = 0
        for column in position[:STOCK]:
            lower = FLOOR  # As it lies: a face-down target does not match its card.
            for lying in column:
                card = lying % DOWN
                if lower != card + 1:
                    self.must_move |= _BITS[card]
                if lying >= DOWN:
                    self.face_down |= _BITS[card]
                self.beneath[card] = lower % DOWN
                self.cover[lower % DOWN] = card
                lower = lying
        for lying in position[STOCK]:  # Each stands alone, since it could be dealt on almost any card.
            self.must_move |= _BITS[lying - DOWN]
        self.must_move &= ~_KING_SET
        self.buried_kings = [king for king in KINGS if self.beneath[king] != FLOOR]
        self.needs: dict[int, CardSet] = {}  # For a card that can move: itself, and all that must go first.
        self.tried: set[CardSet] = set()

    def frees_all(self, moved: CardSet, waiting: list[Uncovered]) -> bool:
        """Can every card that must move do so, with some choice of Kings for the empty columns?"""
        moved, waiting = self._build(moved, waiting)
        if not self.must_move & ~moved:
            return True
        if self._room(moved) <= 0:
            return False
        for king in self._free_kings(moved):
            kings = (moved | _BITS[king]) & _KING_SET
            if kings not in self.tried:
                self.tried.add(kings)
                if self.frees_all(moved | _BITS[king], [*waiting, self._lift(king)]):
                    return True
        return False

    def _build(self, moved: CardSet, uncovered: list[Uncovered]) -> tuple[CardSet, list[Uncovered]]:
        """Make every move that needs no empty column. Return them, and the cards that still wait."""
        while True:
            before, waiting = moved, []
            for target, needs in uncovered:
                # A move uncovers one card, which allows one move: follow that chain to its end.
                while target != FLOOR and self.must_move & _BITS[card := target - 1]:
                    if self.face_down & _BITS[card]:
                        if not moved & _BITS[self.cover[card]]:
                            waiting.append((target, needs))
                            break
                        needs |= self.needs[self.cover[card]]
                    if not self._can_be_apart(card, moved, needs) or (
                        card in self.held and not self._can_be_tangled(card, moved)
                    ):
                        waiting.append((target, needs))
                        break
                    moved |= _BITS[card]
                    self.needs[card] = needs = needs | _BITS[card]
                    target = self.beneath[card]
            for king in self._free_kings(moved):
                if self._finishes(king, moved):  # It goes to the foundation.
                    moved |= _BITS[king]
                    waiting.append(self._lift(king))
            if moved == before or not self.must_move & ~moved:
                return moved, waiting
            uncovered = waiting

    def _can_be_apart(self, card: int, moved: CardSet, needs: CardSet) -> bool:
        """Is there a way down from the card's target to the floor that does not pass through the card?"""
        beneath = self.beneath
        seen, starts = _BITS[card], [card + 1]
        while starts:
            at = starts.pop()
            while not seen & (bit := _BITS[at]):
                if at == FLOOR:
                    return True
                seen |= bit
                if moved & bit:
                    if bit & _KING_SET:
                        return True
                    starts.append(at + 1)
                    if needs & bit:  # It has certainly left its old place.
                        break
                at = beneath[at]
        return False

    def _can_be_tangled(self, card: int, moved: CardSet) -> bool:
        """Is there a way down from the card's target that does pass through the card?"""
        beneath, builds = self.beneath, moved & ~_KING_SET
        seen, starts = _BITS[FLOOR], [card + 1]
        while starts:
            at = starts.pop()
            while not seen & (bit := _BITS[at]):
                if at == card:
                    return True
                seen |= bit
                if builds & bit:
                    starts.append(at + 1)
                at = beneath[at]
        return False

    def _free_kings(self, moved: CardSet) -> list[int]:
        """The Kings that lie on some card, and can be face up."""
        return [
            king
            for king in self.buried_kings
            if not moved & _BITS[king]
            and (not self.face_down & _BITS[king] or moved & _BITS[self.cover[king]])
        ]

    def _lift(self, king: int) -> Uncovered:
        self.needs[king] = _BITS[king]
        return self.beneath[king], _BITS[king]

    def _finishes(self, king: int, moved: CardSet) -> bool:
        """Could the King's run be taken: can each card reach its target, and the Ace be uncovered?"""
        ace = king - 12
        if (_BITS[king] - _BITS[ace]) & self.must_move & ~moved:
            return False
        return not self.cover[ace] or bool(moved & _BITS[self.cover[ace]])

    def _room(self, moved: CardSet) -> int:
        """The most columns that could be empty. A King gives its column back only if its run is taken."""
        room = self.empty_columns
        for bottom in self.bottoms:
            if self._finishes(bottom, moved) if bottom in KINGS else moved & _BITS[bottom]:
                room += 1
        for king in self.buried_kings:
            if moved & _BITS[king] and not self._finishes(king, moved):
                room -= 1
        return room
