"""The Scorpion coach: it makes the move that can be won in the most layouts of the unseen cards."""

from fourplay.analysis.hint import Choice, Hint
from fourplay.analysis.scorpion.chance import win_chance
from fourplay.analysis.scorpion.deadlock import deadlocked
from fourplay.analysis.scorpion.deadlock_reason import deadlock_reason
from fourplay.analysis.scorpion.layouts import face_up, layouts, unseen
from fourplay.analysis.scorpion.move_reason import move_reason
from fourplay.analysis.scorpion.position import (
    DEAL,
    DEALING,
    DEALT_ON,
    DOWN,
    KINGS,
    RUNS,
    STOCK,
    Position,
    Step,
    builds,
    is_shift,
    king_moves,
    move_of,
    play,
    take,
    tangles,
)
from fourplay.analysis.scorpion.search import Search
from fourplay.analysis.scorpion.trial import WORK_PER_SOLVE, Trial, try_steps
from fourplay.analysis.search import Budget
from fourplay.games.scorpion import ScorpionView

RUNNERS_UP = 3


def advise(view: ScorpionView, budget: Budget) -> tuple[Hint, Trial | None]:
    """The hint, and the trial that its chance was estimated from, unless the outcome is certain."""
    steps = _candidates(view)
    if deadlock := deadlock_reason(face_up(view)):
        return _play_on(steps, f"This game cannot be won. {deadlock}"), None
    trial = try_steps(view, steps, budget)
    best, *rest = trial.records
    if not best.wins and trial.complete and _all_lost(view, trial.drawn, budget):
        however = ", however the unseen cards lie" if trial.drawn > 1 else ""
        return _play_on(steps, f"This game cannot be won{however}."), None
    certain = best.wins == 1 and len(unseen(view)) <= 1
    chance = 1.0 if certain else win_chance(view, trial)
    shares = {record.step: record.relative_to(best) for record in rest}
    reason = move_reason(view, best.step, list(shares), [step for step in shares if shares[step] < 1])
    if not best.wins:
        reason += " The game looks lost: no win was found in any layout that was tried."
    others = [Choice(move_of(step), round(chance * share, 3)) for step, share in shares.items()]
    advice = Hint(move_of(best.step), reason, round(chance, 3), tuple(others[:RUNNERS_UP]))
    return advice, None if certain else trial


def _play_on(steps: list[Step], verdict: str) -> Hint:
    return Hint(move_of(steps[0]), f"{verdict} Undo, restart, or play it out.", 0.0)


def _all_lost(view: ScorpionView, count: int, budget: Budget) -> bool:
    allowance = max(WORK_PER_SOLVE // 4, 20 * WORK_PER_SOLVE // count)
    return all(Search(budget).wins(layout, allowance) is False for layout in layouts(view, count))


def _candidates(view: ScorpionView) -> list[Step]:
    """The moves worth trying, the most promising first."""
    layout = next(layouts(view, 1))  # Any will do: the same moves are legal in all.
    if taking := take(layout):
        return [taking]
    kings = [step for step in king_moves(layout) if not is_shift(layout, step) or _spares(layout, step)]
    steps = [*builds(layout), *kings]
    if layout[STOCK]:
        steps.append(DEALING)
    shown = face_up(view)
    return sorted(steps, key=lambda step: _doubt(layout, shown, step))


def _spares(layout: Position, shift: Step) -> bool:
    """Does this shift help when the stock falls? Covering an Ace costs nothing, but any other card is missed.

    So an Ace may shift into columns 1 to 3 and any other top card out of them, and no column shifts back.
    """
    _, source, onto = shift
    return onto < DEALT_ON <= source if layout[source][-1] in RUNS else source < DEALT_ON <= onto


def _doubt(layout: Position, shown: Position, step: Step) -> int:
    """How much there is against a move, from the face-up cards."""
    card, source, _ = step
    if card == DEAL:
        return 3
    if deadlocked(play(shown, step)):
        return 9
    if is_shift(layout, step):
        return 4
    depth = layout[source].index(card)
    turns_up = depth > 0 and layout[source][depth - 1] >= DOWN
    doubt = 0
    if card in KINGS:
        doubt = 2
    elif tangles(shown, step):
        doubt = 1
    return doubt - 2 if turns_up else doubt
