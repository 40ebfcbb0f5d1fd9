"""Depth-first search for a win, with every card known.

It skips positions seen before, those that `deadlock` or `doom` proves lost, and builds that are known to
lose. If 6♥ onto 7♥ loses now, it also loses after an unrelated move, since the two could be made in either
order. Only carrying 7♥ on top of 6♥ changes that. docs/scorpion.md gives the rules with examples.
"""

from collections.abc import Iterator

from fourplay.analysis.scorpion.deadlock import deadlocked
from fourplay.analysis.scorpion.doom import doomed
from fourplay.analysis.scorpion.position import (
    DEAL,
    DEALING,
    DEALT_ON,
    GAP,
    KINGS,
    STOCK,
    TAKE,
    Position,
    Step,
    builds,
    is_shift,
    king_moves,
    play,
    take,
    tangles,
)
from fourplay.analysis.search import Budget

MOST_POSITIONS = 1_000_000  # Each takes under 200 bytes to remember.
DOOM_AFTER = 8  # Looking for doom is slow, so it waits until this many positions have been spent in vain.


class Search:
    """Searches of one deal, each of which builds on what the earlier ones found."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._room = 0
        self._lost: set[bytes] = set()  # With those being searched, or shifts would go round in circles.
        self._shifted: set[bytes] = set()
        self._won: dict[Position, Step] = {}

    def wins(self, position: Position, most: int = MOST_POSITIONS) -> bool | None:
        """Can it be won? None if `most` new positions do not settle that. Raises OutOfBudget."""
        self._room = most
        outcome = self._visit(position, frozenset(), True)
        if outcome is not False:  # These may have failed only by shifting back to a position being searched.
            self._lost.difference_update(self._shifted)
        self._shifted.clear()
        return outcome

    def line(self, position: Position) -> list[Step]:
        """The steps that win a position, once `wins` has said that it can be done."""
        steps = []
        while any(position):
            steps.append(self._won[position])
            position = play(position, steps[-1])
        return steps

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
        """Try each step. `losing` holds the builds, and the deal, that are known to lose from here."""
        room_at_first, checked = self._room, None
        for step, risky in _steps(position):
            if (card := step[0]) in losing:
                continue
            held = frozenset() if position[STOCK] else losing  # The stock can make a losing build good.
            if room_at_first - self._room >= DOOM_AFTER and held != checked:
                if doomed(position, held):
                    break
                checked = held
            after = play(position, step)
            outcome = self._visit(after, losing and _still_losing(position, step, losing), risky)
            if outcome:
                self._won[position] = step
            if outcome is not False:
                return outcome
            if is_shift(position, step):
                self._shifted.add(_key(after))
            elif card != TAKE and card not in KINGS:
                losing |= {card}
        return False


def _key(position: Position) -> bytes:
    """The same for positions that differ only in the order of columns that the stock will not fall on."""
    if position[STOCK]:
        return GAP.join([*position[:DEALT_ON], *sorted(position[DEALT_ON:])])
    return GAP.join(sorted(position))


def _steps(position: Position) -> Iterator[tuple[Step, bool]]:
    """The steps to try, the most harmless first, each with whether it is worth checking for a deadlock."""
    if step := take(position):
        yield step, False
        if not position[STOCK]:  # Until then a finished run is worth keeping: the stock may fall on it.
            return
    tangling = []
    for step in builds(position):
        if tangles(position, step):
            tangling.append(step)
        else:
            yield step, False
    kings = king_moves(position)
    yield from ((step, True) for step in tangling + kings if not is_shift(position, step))
    if position[STOCK]:
        yield DEALING, True
        yield from ((step, False) for step in kings if is_shift(position, step))


def _still_losing(position: Position, step: Step, losing: frozenset[int]) -> frozenset[int]:
    """The losing steps that still lose after this one, because the two could be made in either order."""
    card, source, onto = step
    if card == DEAL:
        return losing.intersection(build[0] for build in builds(position) if min(build[1:]) >= DEALT_ON)
    if min(source, onto) < DEALT_ON:
        losing -= {DEAL}
    if card == TAKE or card in KINGS:
        return losing
    waiting = position[source][-1] - 1  # The card whose target is carried along.
    return losing - {waiting} if waiting in position[onto] else losing
