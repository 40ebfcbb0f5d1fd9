"""A slower and sharper proof of loss than a deadlock.

As in `deadlock`, we find every card that could ever move, giving each the benefit of the doubt. But here a
card that moves does land on its target, and each King that moves uses up an empty column.

Every move comes with the moves that it *needs* before it. When it is made, those cards are certainly on their
targets. Any other card that could have moved may be in either place, whichever helps.
"""

from collections.abc import Container
from functools import reduce
from operator import and_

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
        self.movable = self.must_move | _KING_SET
        self.needs: dict[int, CardSet] = {}  # For a card that can move: itself, and all that must go first.

    def frees_all(self, moved: CardSet, waiting: list[Uncovered]) -> bool:
        """Can every card that must move do so, with some choice of Kings for the empty columns?"""
        moved, waiting = self._build(moved, waiting)
        if not self.must_move & ~moved:
            return True
        room = self._room(moved)
        unmoved_kings = [king for king in self.buried_kings if not moved & _BITS[king]]
        if room > 1 and room >= len(unmoved_kings):  # Then their order does not matter.
            moved, _ = self._build(moved, waiting, room_for_all=True)
            return not self.must_move & ~moved
        if room <= 0:
            return False
        needs = 0
        if room == 1:  # The King gets it only once every column that can be cleared has been.
            for bottom in self.bottoms:
                if moved & _BITS[bottom]:
                    needs |= self.needs[bottom]
        return any(
            self.frees_all(moved | _BITS[king], [*waiting, self._lift(king, needs)])
            for king in self._free_kings(moved)
        )

    def _build(
        self, moved: CardSet, uncovered: list[Uncovered], room_for_all: bool = False
    ) -> tuple[CardSet, list[Uncovered]]:
        """Make every move that is no matter of choice. Return all moves so far, and the cards that wait."""
        while True:
            before, waiting = moved, []
            for target, needs in uncovered:
                # A move uncovers one card, which allows one move: follow that chain to its end.
                while target != FLOOR and self.must_move & _BITS[card := target - 1]:
                    if (earlier := self._earlier(card, moved, needs)) is None:
                        waiting.append((target, needs))
                        break
                    moved |= _BITS[card]
                    self.needs[card] = needs = earlier | _BITS[card]
                    target = self.beneath[card]
            for king in self._free_kings(moved):
                if room_for_all or self._finishes(king, moved):
                    moved |= _BITS[king]
                    waiting.append(self._lift(king))
            if moved == before or not self.must_move & ~moved:
                return moved, waiting
            uncovered = waiting

    def _earlier(self, card: int, moved: CardSet, needs: CardSet) -> CardSet | None:
        """The cards that must move before this one, or None if it cannot move yet."""
        if self.face_down & _BITS[card]:
            if not moved & _BITS[self.cover[card]]:
                return None
            needs |= self.needs[self.cover[card]]
        if card in self.held and not self._can_be_tangled(card, moved):
            return None
        # Its target must not lie on top of it. Nor can the card beneath it, or they would form a ring.
        for start in (card + 1, self.beneath[card]):
            while (loose := self._loose_in_the_way(start, card, needs)) is not None:
                if not self._can_stand(start, card, moved, needs):
                    return None
                if any(not moved & _BITS[each] for each in loose):
                    break
                # One of them must move, so whatever they all need is needed.
                more = reduce(and_, map(self.needs.__getitem__, loose))
                if not more & ~needs:
                    break
                needs |= more
        return needs

    def _loose_in_the_way(self, start: int, card: int, needs: CardSet) -> list[int] | None:
        """Go down from `start`, with only the needed moves made. None if that reaches the floor.

        Otherwise it ends at the card or in a ring, and these are the cards on the way that could part it.
        """
        beneath, movable = self.beneath, self.movable
        loose, seen, at = [], _BITS[card] | _BITS[FLOOR], start
        while not seen & (bit := _BITS[at]):
            seen |= bit
            if needs & bit:
                at = FLOOR if bit & _KING_SET else at + 1
            else:
                if movable & bit:
                    loose.append(at)
                at = beneath[at]
        return None if at == FLOOR else loose

    def _can_stand(self, start: int, card: int, moved: CardSet, needs: CardSet) -> bool:
        """Is there a way down from `start` to the floor that does not pass through the card?"""
        beneath = self.beneath
        seen, starts = _BITS[card], [start]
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

    def _lift(self, king: int, needs: CardSet = 0) -> Uncovered:
        self.needs[king] = needs | _BITS[king]
        if self.face_down & _BITS[king]:
            self.needs[king] |= self.needs[self.cover[king]]
        return self.beneath[king], self.needs[king]

    def _finishes(self, king: int, moved: CardSet) -> bool:
        """Could the King's run be taken: can each card reach its target, and the Ace be uncovered?"""
        ace = king - 12
        ace_to_queen = _BITS[king] - _BITS[ace]
        if ace_to_queen & self.must_move & ~moved:
            return False
        return not self.cover[ace] or bool(moved & _BITS[self.cover[ace]])

    def _room(self, moved: CardSet) -> int:
        """The most columns that could be empty. A King gives its column back only if its run is taken."""
        room = self.empty_columns
        for bottom in self.bottoms:
            if moved & _BITS[bottom] or (bottom in KINGS and self._finishes(bottom, moved)):
                room += 1
        for king in self.buried_kings:
            if moved & _BITS[king] and not self._finishes(king, moved):
                room -= 1
        return room
