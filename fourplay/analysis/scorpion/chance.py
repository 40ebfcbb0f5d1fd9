"""The chance that following the coach wins, in a deal that could be won at the start.

A view does not show how the game began, so the chance cannot be counted from the layouts alone. It is a
logistic model, fitted to played games.
"""

from math import exp

from fourplay.analysis.scorpion.layouts import unseen
from fourplay.analysis.scorpion.trial import Trial
from fourplay.games.scorpion import ScorpionView

UNSEEN_AT_FIRST = 15
# In the order of `features`. `python scripts/bench_scorpion.py fit` fits them afresh.
WEIGHTS = (0.123, -0.285, 0.99, 3.488, -4.289, -0.784, -2.529, 0.757)


def features(view: ScorpionView, trial: Trial) -> tuple[float, ...]:
    best = trial.records[0]
    clear = len(best.outcomes) / trial.drawn  # The share of layouts with no deadlock.
    safe = (best.wins / max(len(best.outcomes), 1)) ** 3  # Cubed, since the first few failures tell the most.
    hidden = len(unseen(view)) / UNSEEN_AT_FIRST
    # Most layouts are deadlocked at the start of any game, so `clear` means little until cards turn up.
    return 1.0, clear, safe, clear * safe, float(not best.wins), hidden, clear * hidden, float(view.stock > 0)


def win_chance(view: ScorpionView, trial: Trial) -> float:
    score = sum(weight * value for weight, value in zip(WEIGHTS, features(view, trial), strict=True))
    return min(max(1 / (1 + exp(-score)), 0.01), 0.99)
