"""Fit the correction from the coach's raw values to win chances, for one game and bundled list."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from bench_coach import Trial, arguments, share

from fourplay.analysis.four_play.coach import advise, calibration
from fourplay.analysis.four_play.coach.network import sigmoid
from fourplay.analysis.four_play.coach.runs import Array
from fourplay.analysis.search import Budget

FIRST_DEAL = 500_001  # Far from the deals that the benchmark reports on.
UNCORRECTED = np.array([0.0, 1.0, 0.0])
PRIOR = 20.0  # A pull towards no correction, since few games are lost and a game's hints are much alike.


def play(trial: Trial, number: int) -> tuple[bool, list[tuple[float, ...]]]:
    """Whether the coach won, and the terms of each chance that was in doubt."""
    game, state, terms = trial.game, trial.opening(number), []
    while (view := game.view(state)).status == "playing":
        move, _, value, *_ = advise(game, view, None, Budget())
        if move is None:
            break
        if value and value < calibration.CERTAIN:
            terms.append(calibration.terms(value, view))
        state = game.apply(state, move)
    return view.status == "won", terms


def fit(terms: Array, won: Array) -> Array:
    """Logistic regression, by Newton's method."""
    weights = UNCORRECTED.copy()
    for _ in range(25):
        stated = sigmoid(terms @ weights)
        slope = terms.T @ (won - stated) - PRIOR * (weights - UNCORRECTED)
        curvature = terms.T * (stated * (1 - stated)) @ terms + PRIOR * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope) / 2
    return weights


def main() -> None:
    game, numbers, jobs, _ = trial = arguments(__doc__, FIRST_DEAL)
    if not (setting := calibration.setting(game)):
        raise SystemExit("Only the bundled lists, unchanged, are calibrated.")
    with ProcessPoolExecutor(jobs) as pool:
        games = list(pool.map(partial(play, trial), numbers, chunksize=5))
    weights = fit(
        np.array([row for _, terms in games for row in terms]),
        np.array([won for won, terms in games for _ in terms], float),
    )
    fitted = json.loads(calibration.FILE.read_text()) | {setting: weights.round(3).tolist()}
    calibration.FILE.write_text(json.dumps(fitted, sort_keys=True) + "\n")
    print(f"{setting}: {share([won for won, _ in games])}; weights {fitted[setting]}")


if __name__ == "__main__":
    main()
