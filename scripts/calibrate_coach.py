"""Fit the correction from the search's own chances to those stated, for one game and bundled list."""

import json

import numpy as np
from bench_coach import Played, arguments, play_all, report

from fourplay.analysis.four_play.coach import calibration
from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.network import sigmoid

FIRST_DEAL = 500_001  # Far from the deals that the benchmark reports on.
PRIOR = 20.0  # A pull towards no correction, since few games are lost and a game's hints are much alike.


def fit(games: list[Played]) -> Numbers:
    """Logistic regression, by Newton's method."""
    in_doubt = [
        (stated, game.won)
        for game in games
        for stated in game.stated
        if 0 < stated.raw_chance < calibration.CERTAIN
    ]
    terms = np.array([calibration.terms(stated.raw_chance, stated.hidden) for stated, _ in in_doubt])
    won = np.array([won for _, won in in_doubt], float)
    uncorrected = np.array([calibration.log_odds(stated.raw_chance) for stated, _ in in_doubt])
    weights = np.zeros(terms.shape[1])
    for _ in range(25):
        chances = sigmoid(uncorrected + terms @ weights)
        slope = terms.T @ (won - chances) - PRIOR * weights
        curvature = terms.T * (chances * (1 - chances)) @ terms + PRIOR * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope) / 2
    return weights


def main() -> None:
    trial = arguments(__doc__, FIRST_DEAL)
    setting = calibration.setting(trial.game, trial.coaching.all_out)
    if setting is None:
        raise SystemExit("Only the bundled lists, unchanged, are calibrated.")
    # The coach is seldom in trouble by itself, so three games in four start from a troubled position.
    quarter, games = len(trial.numbers) // 4, []
    for numbers, troubled in ((trial.numbers[:quarter], False), (trial.numbers[quarter:], True)):
        part = trial._replace(numbers=numbers, troubled=troubled)
        report(part, played := play_all(part))
        games += played
    fitted = json.loads(calibration.FILE.read_text()) | {setting: fit(games).round(3).tolist()}
    calibration.FILE.write_text(json.dumps(fitted, sort_keys=True) + "\n")
    print(f"{setting}: weights {fitted[setting]}")


if __name__ == "__main__":
    main()
