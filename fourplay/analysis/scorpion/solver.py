"""The Scorpion solver: a depth-first search for a win, with every card known.

It skips positions seen before, dead ends, and builds that are known to lose. If 6♥ onto 7♥ loses now, it also
loses after an unrelated move, since the two could be made in either order. Only carrying 7♥ on top of 6♥
changes that.
"""

from collections.abc import Iterable, Iterator
from functools import reduce

from fourplay.analysis.scorpion.dead_ends import deadlocked, is_dead_end
from fourplay.analysis.scorpion.position import (
    DEAL,
    DEALING,
    DEALT_ON,
    GAP,
    KINGS,
    STOCK,
    TAKE,
    PackedMove,
    Position,
    builds,
    is_shift,
    king_moves,
    legal_moves,
    play,
    position_of,
    take,
    tangles,
    unpack,
)
from fourplay.analysis.scorpion.reasons import deadlock_reason
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import notation
from fourplay.games.scorpion import Scorpion, ScorpionState

MOST_POSITIONS = 1_000_000  # Each takes under 200 bytes to remember.
DEAD_END_AFTER = 8  # The test for a dead end is slow, so it waits until this many positions have failed.


def solve(game: Scorpion, state: ScorpionState, budget: Budget) -> Solution:
    """A winning line is replayed through the rules before it is returned. Raises OutOfBudget."""
    position = position_of(state)
    search = Search(budget)
    if (wins := search.wins(position)) is None:
        return Solution("unknown")
    if not wins:
        lost = game.status(state) == "lost"
        return Solution("unwinnable", reason="No moves are left." if lost else deadlock_reason(position))
    line = tuple(map(unpack, _shortened(position, search.line(position))))
    if game.status(reduce(game.apply, line, state)) != "won":
        raise AssertionError(f"The solver's line does not win: {notation(line)}")
    return Solution("winnable", line)


def _shortened(position: Position, line: list[PackedMove]) -> list[PackedMove]:
    """The line without the King moves that it can do without. Every other card moves once, and has to."""
    for index in reversed(range(len(line))):
        if line[index][0] in KINGS and (shorter := _follow(position, line[:index] + line[index + 1 :])):
            return _shortened(position, shorter)
    return line


def _follow(position: Position, line: Iterable[PackedMove]) -> list[PackedMove] | None:
    """Win by moving a line's cards in order, wherever they lie now, and taking each run at once. Or None."""
    moves = []
    for card, _, onto in line:
        while move := take(position):
            moves.append(move)
            position = play(position, move)
        if card != TAKE:
            if not (ways := {move[2]: move for move in legal_moves(position) if move[0] == card}):
                return None
            moves.append(ways.get(onto, next(iter(ways.values()))))
            position = play(position, moves[-1])
    return None if any(position) else moves


class Search:
    """Searches of one deal, each of which builds on what the earlier ones found."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._room = 0
        self._lost: set[bytes] = set()  # With those being searched, or shifts would go round in circles.
        self._shifted: set[bytes] = set()
        self._won: dict[Position, PackedMove] = {}

    def wins(self, position: Position, most: int = MOST_POSITIONS) -> bool | None:
        """Can it be won? None if `most` new positions do not settle that. Raises OutOfBudget."""
        self._room = most
        outcome = self._visit(position, frozenset(), True)
        if outcome is not False:  # These may have failed only by shifting back to a position being searched.
            self._lost.difference_update(self._shifted)
        self._shifted.clear()
        return outcome

    def line(self, position: Position) -> list[PackedMove]:
        """The moves that win a position, once `wins` has said that it can be done."""
        moves = []
        while any(position):
            moves.append(self._won[position])
            position = play(position, moves[-1])
        return moves

    def _visit(self, position: Position, losing: frozenset[int], risky: bool) -> bool | None:
        if position in self._won or not any(position):
            return True
        if (key := _key(position)) in self._lost:
            return False
        if not self._room:
            return None
        self._room -= 1
        self._budget.spend()
        self._lost.add(key)
        if risky and deadlocked(position):
            return False
        outcome = self._branch(position, losing)
        if outcome is not False:
            self._lost.remove(key)
        return outcome

    def _branch(self, position: Position, losing: frozenset[int]) -> bool | None:
        """Try each move. `losing` holds the builds, and the deal, that are known to lose from here."""
        room_at_first, checked = self._room, None
        for move, risky in _ordered_moves(position):
            if (card := move[0]) in losing:
                continue
            held = frozenset() if position[STOCK] else losing  # The stock can make a losing build good.
            if room_at_first - self._room >= DEAD_END_AFTER and held != checked:
                if is_dead_end(position, held):
                    break
                checked = held
            after = play(position, move)
            outcome = self._visit(after, losing and _still_losing(position, move, losing), risky)
            if outcome:
                self._won[position] = move
            if outcome is not False:
                return outcome
            if is_shift(position, move):
                self._shifted.add(_key(after))
            elif card != TAKE and card not in KINGS:
                losing |= {card}
        return False


def _key(position: Position) -> bytes:
    """The same for positions that differ only in the order of columns that the stock will not fall on."""
    if position[STOCK]:
        return GAP.join([*position[:DEALT_ON], *sorted(position[DEALT_ON:])])
    return GAP.join(sorted(position))


def _ordered_moves(position: Position) -> Iterator[tuple[PackedMove, bool]]:
    """The moves to try, the most harmless first, each with whether it is worth checking for a deadlock."""
    if move := take(position):
        yield move, False
        if not position[STOCK]:  # Until then a finished run is worth keeping: the stock may fall on it.
            return
    tangling = []
    for move in builds(position):
        if tangles(position, move):
            tangling.append(move)
        else:
            yield move, False
    kings = king_moves(position)
    yield from ((move, True) for move in tangling + kings if not is_shift(position, move))
    if position[STOCK]:
        yield DEALING, True
        yield from ((move, False) for move in kings if is_shift(position, move))


def _still_losing(position: Position, move: PackedMove, losing: frozenset[int]) -> frozenset[int]:
    """The losing moves that still lose after this one, because the two could be made in either order."""
    card, source, onto = move
    if card == DEAL:
        return losing.intersection(build[0] for build in builds(position) if min(build[1:]) >= DEALT_ON)
    if min(source, onto) < DEALT_ON:
        losing -= {DEAL}
    if card == TAKE or card in KINGS:
        return losing
    waiting = position[source][-1] - 1  # The card whose target is carried along.
    return losing - {waiting} if waiting in position[onto] else losing
