"""The Scorpion coach. It samples *layouts* of the unseen cards, and makes the move that wins most of them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations
from math import exp, factorial
from typing import NamedTuple

from fourplay.analysis.hint import Hint, RunnerUp
from fourplay.analysis.scorpion.dead_ends import deadlocked, is_dead_end
from fourplay.analysis.scorpion.position import (
    DEAL,
    DEALT_ON,
    DOWN,
    GAP,
    KINGS,
    RUNS,
    PackedMove,
    Position,
    face_up,
    is_shift,
    legal_moves,
    play,
    take,
    tangles,
    unpack,
    unseen,
)
from fourplay.analysis.scorpion.reasons import deadlock_reason, move_reason
from fourplay.analysis.scorpion.solver import Search
from fourplay.analysis.search import Budget
from fourplay.games.scorpion import FACE_DOWN, ScorpionView

MOST_DRAWN = 720  # Most layouts are deadlocked, and are thrown away.
MOST_SOLVED = 32
FEWEST_SOLVED = 6  # For every move, however badly it does.
SOLVED_IF_FORCED = 8  # A move with no rival needs only its chance.
WORK_PER_SOLVE = 200  # In positions. A layout that takes more counts as lost.
WORK_PER_HINT = 16_000
UNSEEN_AT_FIRST = 15
# For the win chance, in the order of `features`. `scripts/bench_scorpion.py fit` fits them afresh.
ANY_DEAL_WEIGHTS = (0.85, -1.025, 1.452, 2.964, -1.334, -1.559, -1.769, -0.045)
WINNABLE_DEAL_WEIGHTS = (0.123, -0.285, 0.99, 3.488, -4.289, -0.784, -2.529, 0.757)


@dataclass
class MoveScore:
    """How one move has done on the first few layouts."""

    move: PackedMove
    outcomes: list[bool | None] = field(default_factory=list)  # None where the search gave up.

    @property
    def wins(self) -> int:
        return self.outcomes.count(True)

    def failures(self) -> int:
        return len(self.outcomes) - self.wins

    def relative_to(self, best: "MoveScore") -> float:
        """Its wins as a share of the best move's, on the layouts that both were tried on."""
        theirs = best.outcomes[: len(self.outcomes)].count(True)
        return min(self.wins / theirs, 1.0) if theirs else 1.0


class LayoutSample(NamedTuple):
    scores: list[MoveScore]  # The best first.
    drawn: int  # How many layouts.
    kept: int  # How many of them were not deadlocked.


def advise(view: ScorpionView, winnable_deal: bool, budget: Budget) -> tuple[Hint, LayoutSample | None]:
    """The hint, and the sample that its chance was estimated from, unless the outcome is certain."""
    moves = _candidates(view)
    if deadlock := deadlock_reason(face_up(view)):
        return _play_on(moves, f"This game cannot be won. {deadlock}"), None
    sample = _score_moves(view, moves, budget)
    best, *rest = sample.scores
    if (
        not best.wins
        and sample.drawn == factorial(len(unseen(view)))
        and _all_lost(view, sample.drawn, budget)
    ):
        however = ", however the unseen cards lie" if sample.drawn > 1 else ""
        return _play_on(moves, f"This game cannot be won{however}."), None
    certain = best.wins == 1 and len(unseen(view)) <= 1
    chance = 1.0 if certain else win_chance(view, sample, winnable_deal)
    shares = {score.move: score.relative_to(best) for score in rest}
    reason = move_reason(view, best.move, list(shares), [move for move in shares if shares[move] < 1])
    if not best.wins:
        reason += " The game looks lost: no win was found in any layout that was tried."
    others = [RunnerUp(unpack(move), round(chance * share, 3)) for move, share in shares.items()]
    advice = Hint(unpack(best.move), reason, round(chance, 3), tuple(others))
    return advice, None if certain else sample


def _play_on(moves: list[PackedMove], verdict: str) -> Hint:
    return Hint(unpack(moves[0]), f"{verdict} Undo, restart, or play it out.", 0.0)


def _all_lost(view: ScorpionView, count: int, budget: Budget) -> bool:
    allowance = max(WORK_PER_SOLVE // 4, 20 * WORK_PER_SOLVE // count)
    return all(Search(budget).wins(layout, allowance) is False for layout in layouts(view, count))


def _candidates(view: ScorpionView) -> list[PackedMove]:
    """The moves worth trying, the most promising first."""
    layout, shown = next(layouts(view, 1)), face_up(view)  # Any layout will do: the same moves are legal.
    if taking := take(layout):
        return [taking]
    moves = [move for move in legal_moves(layout) if not is_shift(layout, move) or _helps_deal(layout, move)]
    return sorted(moves, key=lambda move: _penalty(layout, shown, move))


def _helps_deal(layout: Position, shift: PackedMove) -> bool:
    """Does this shift help when the stock falls? Covering an Ace costs nothing, but any other card is missed.

    So an Ace may shift into columns 1 to 3 and any other top card out of them, and no column shifts back.
    """
    _, source, onto = shift
    return onto < DEALT_ON <= source if layout[source][-1] in RUNS else source < DEALT_ON <= onto


def _penalty(layout: Position, shown: Position, move: PackedMove) -> int:
    """How much there is against a move, from the face-up cards."""
    card, source, _ = move
    if card == DEAL:
        return 3
    if deadlocked(play(shown, move)):
        return 9
    if is_shift(layout, move):
        return 4
    depth = layout[source].index(card)
    turns_up = depth > 0 and layout[source][depth - 1] >= DOWN
    penalty = 0
    if card in KINGS:
        penalty = 2
    elif tangles(shown, move):
        penalty = 1
    return penalty - 2 if turns_up else penalty


def _score_moves(view: ScorpionView, moves: list[PackedMove], budget: Budget) -> LayoutSample:
    """Solve each layout after each move. Of moves that do equally well, the earlier is preferred."""
    work = Budget(cancelled=budget.exhausted)
    allowance = max(WORK_PER_SOLVE, WORK_PER_HINT // (2 * factorial(len(unseen(view)))))
    scores, drawn, kept = [MoveScore(move) for move in moves], 0, 0
    solved: list[tuple[Position, Search]] = []

    def extend(score: MoveScore) -> None:
        layout, search = solved[len(score.outcomes)]
        score.outcomes.append(search.wins(play(layout, score.move), allowance))

    for layout in layouts(view, MOST_DRAWN):
        if work.spent > WORK_PER_HINT or kept == (MOST_SOLVED if moves[1:] else SOLVED_IF_FORCED):
            break
        work.spend()
        drawn += 1
        if deadlocked(layout):
            continue
        kept += 1
        if is_dead_end(layout):
            continue  # Every move would fail.
        solved.append((layout, Search(work)))
        if kept <= FEWEST_SOLVED:
            for score in scores:
                extend(score)
        # A move that has already failed more often than another cannot be the best, so it may lag.
        leader = min(scores, key=MoveScore.failures)
        while len(leader.outcomes) < len(solved):
            extend(leader)
            leader = min(scores, key=MoveScore.failures)
    best = min(scores, key=MoveScore.failures)
    scores.sort(key=lambda score: (score is not best, -score.relative_to(best)))
    return LayoutSample(scores, drawn, kept)


def layouts(view: ScorpionView, most: int) -> Iterator[Position]:
    """Positions that look like the view: all of them if there are at most `most`, or else that many.

    They come in an order that is random, but always the same for the same view.
    """
    *columns, hidden = face_up(view)
    depths = [column.count(FACE_DOWN) for column in view.columns]
    spans = [(sum(depths[:index]), sum(depths[: index + 1]), columns[index]) for index in range(len(depths))]
    stock = sum(depths)
    # Python promises the same numbers from random() in every version, which it does not for shuffle().
    dice = random.Random(GAP.join([*columns, bytes(depths)]))
    if factorial(len(hidden)) <= most:
        orders: Iterator[bytes] = map(bytes, sorted(permutations(hidden), key=lambda _: dice.random()))
    else:
        orders = (bytes(sorted(hidden, key=lambda _: dice.random())) for _ in range(most))
    for order in orders:
        yield (*[order[start:end] + column for start, end, column in spans], order[stock:])


def features(view: ScorpionView, sample: LayoutSample) -> tuple[float, ...]:
    """The inputs of `win_chance`."""
    best = sample.scores[0]
    clear = sample.kept / sample.drawn  # The share of layouts with no deadlock.
    safe = (best.wins / max(sample.kept, 1)) ** 3  # Cubed, since the first few failures tell the most.
    hidden = len(unseen(view)) / UNSEEN_AT_FIRST
    # Most layouts are deadlocked at the start of any game, so `clear` means little until cards turn up.
    return 1.0, clear, safe, clear * safe, float(not best.wins), hidden, clear * hidden, float(view.stock > 0)


def win_chance(view: ScorpionView, sample: LayoutSample, winnable_deal: bool) -> float:
    """The chance that following the coach wins, by a logistic model that was fitted to played games.

    In any deal every layout is as likely as the next, so the share with a deadlock is simply lost, and the
    model judges the rest. A deal that was picked for being winnable is not like that.
    """
    weights = WINNABLE_DEAL_WEIGHTS if winnable_deal else ANY_DEAL_WEIGHTS
    total = sum(weight * value for weight, value in zip(weights, features(view, sample), strict=True))
    clear = 1 if winnable_deal else sample.kept / sample.drawn
    return min(max(clear / (1 + exp(-total)), 0.01), 0.99)
