"""The Scorpion coach."""

from fourplay.analysis.hint import Choice, Hint
from fourplay.analysis.scorpion.deadlock import deadlocked
from fourplay.analysis.scorpion.deadlock_reason import deadlock_reason
from fourplay.analysis.scorpion.layouts import face_up, layouts
from fourplay.analysis.scorpion.move_reason import move_reason
from fourplay.analysis.scorpion.position import (
    DEALING,
    STOCK,
    builds,
    is_shift,
    king_moves,
    notation,
    play,
    take,
)
from fourplay.analysis.scorpion.search import Search
from fourplay.analysis.search import Budget
from fourplay.games.scorpion import Scorpion, ScorpionView


def hint(game: Scorpion, view: ScorpionView, suggest: object, budget: Budget) -> Hint:
    one = next(layouts(view, 1))
    steps = [*builds(one), *(step for step in king_moves(one) if not is_shift(one, step))]
    steps += [DEALING] * bool(one[STOCK])
    if taking := take(one):
        steps = [taking]
    if lost := deadlock_reason(face_up(view)):
        return Hint(notation(steps[0]), f"This game cannot be won. {lost}.", 0.0)
    wins, won = dict.fromkeys(steps, 0), 0
    for layout in layouts(view, 400):
        search = Search(budget)
        if won < 12 and not deadlocked(layout) and search.wins(layout, 300):
            won += 1
            for step in steps:
                wins[step] += bool(search.wins(play(layout, step), 200))
    best, *others = sorted(steps, key=lambda step: -wins[step])
    reason = move_reason(view, best, others, [step for step in others if wins[step] < wins[best]])
    return Hint(notation(best), reason, None, tuple(Choice(notation(step)) for step in others))
