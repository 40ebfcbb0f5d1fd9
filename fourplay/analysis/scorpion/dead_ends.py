"""Two ways to prove a position lost without searching it.

Each relaxes the rules so that no move hinders another, and finds every card that could then ever move. Each
card must end on its target, so one that is left anywhere else loses the game.
"""

from collections.abc import Container
from functools import reduce
from operator import and_, eq

from fourplay.analysis.scorpion.position import (
    DOWN,
    GAP,
    KINGS,
    RUNS,
    STOCK,
    TARGETS,
    TURN_UP,
    Position,
)

CardSet = int  # One bit for each card.
Uncovered = tuple[int, CardSet]  # A card that can come to the top, and the cards that must move before that.

FLOOR = 0  # Beneath the bottom card of a column.
_BITS = [1 << card for card in range(DOWN)]
_KING_SET = sum(_BITS[king] for king in KINGS)
_GAP = GAP[0]
_PLACES = bytes(range(256))
_CODES, _NOWHERE = bytes(range(DOWN)), bytes(DOWN)
_GAPS_AND_KINGS = GAP + KINGS + bytes(king + DOWN for king in KINGS)


def deadlocked(position: Position) -> bool:
    """The quick test. A card that moves simply comes away from the card beneath, and lands nowhere."""
    return _Row(position).loosen() > 0


def stuck_cards(position: Position) -> list[int]:
    """The cards, other than Kings, that are not on a face-up target and can never get there."""
    row = _Row(position)
    row.loosen()
    return [card for card in row.faces if card not in _GAPS_AND_KINGS and not row.placed(card)]


def is_dead_end(position: Position, held: Container[int] = ()) -> bool:
    """The slower and sharper test. A card that moves lands on its target, and a King uses up a column.

    A `held` card may move only after its target has been carried on top of it.
    """
    tops = [pile[-1] for pile in position[:STOCK] if pile] + list(position[STOCK].translate(TURN_UP))
    return not _Relaxation(position, held).frees_all(0, [(top, 0) for top in tops])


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


class _Relaxation:
    """A position in which a `moved` card may lie where it is now or on its target, whichever helps.

    Each move has the moves that it *needs* before it. When it is made, those are certainly on their targets.
    """

    def __init__(self, position: Position, held: Container[int]) -> None:
        self.held = held
        self.empty_columns = position[:STOCK].count(b"")
        self.bottoms = [column[0] % DOWN for column in position[:STOCK] if column]
        self.beneath = [FLOOR] * DOWN
        self.cover = [0] * DOWN
        self.below = [0] * DOWN  # For each card: itself, and all that is under it in its column.
        self.face_down: CardSet = 0
        self.must_move: CardSet = 0
        for column in position[:STOCK]:
            lower = FLOOR  # As it lies: a face-down target does not match its card.
            below = 0
            for lying in column:
                card = lying % DOWN
                if lower != card + 1:
                    self.must_move |= _BITS[card]
                if lying >= DOWN:
                    self.face_down |= _BITS[card]
                self.beneath[card] = lower % DOWN
                self.cover[lower % DOWN] = card
                self.below[card] = below = below | _BITS[card]
                lower = lying
        for lying in position[STOCK]:  # Each stands alone, since it could be dealt on almost any card.
            self.must_move |= _BITS[lying - DOWN]
            self.below[lying - DOWN] = _BITS[lying - DOWN]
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
            while self.below[start] & (needs | _BITS[card]):
                if (loose := self._loose_in_the_way(start, card, needs)) is None:
                    break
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
