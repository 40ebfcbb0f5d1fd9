"""The chance that following the coach wins, in a deal that could be won at the start.

A view does not show how the game began, so the chance cannot be counted from the layouts alone. It is a
logistic model, fitted to the coach's own games.
"""

from math import exp, log

from fourplay.analysis.scorpion.layouts import unseen
from fourplay.analysis.scorpion.trial import Trial
from fourplay.games.scorpion import ScorpionView

# From `python scripts/bench_scorpion.py fit`, in the order of `features`.
WEIGHTS = (2.07, -0.048, 1.389, -1.297, 0.566, 0.783)


def features(view: ScorpionView, trial: Trial) -> tuple[float, ...]:
    best = trial.records[0]
    solved = len(best.outcomes)
    clear = log((solved + 0.5) / (trial.drawn + 0.5))  # The layouts with no deadlock,
    won = log((best.wins + 0.1) / (solved + 0.1)) if solved else log(0.01)  # and those of them that were won.
    # Few layouts can be won at the start of any game, so a low share is bad news only later on.
    mystery = len(unseen(view)) / 15
    return 1.0, clear, won, mystery, clear * mystery, float(view.stock > 0)


def win_chance(view: ScorpionView, trial: Trial) -> float:
    score = sum(weight * value for weight, value in zip(WEIGHTS, features(view, trial), strict=True))
    return min(max(1 / (1 + exp(-score)), 0.01), 0.99)
