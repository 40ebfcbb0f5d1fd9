"""Fit the correction from the search's own chances to those stated, for one game and bundled list.

The coach is seldom in trouble by itself, so in three deals out of four it takes over after random moves.
"""

import json
from collections.abc import Sequence

import numpy as np

from fourplay.analysis.four_play.coach import calibration
from fourplay.analysis.four_play.coach.fragments import Numbers
from fourplay.analysis.four_play.coach.network import sigmoid
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import bundled
from trainer.bench import Played, Trial, parser_for, play_all, report_chances
from trainer.train import GAMES

FIRST_DEAL = 500_001  # Far from the deals that are reported on.
PRIOR = 0.2  # A pull towards no correction, for when there are few games.


def fit(games: list[Played]) -> Numbers:
    """Least squares on the results less luck, by the Gauss-Newton method.

    Those results can lie outside 0 to 1, where logistic regression would drive the weights without limit.
    """
    in_doubt = [
        (result, calibration.log_odds(raw), *calibration.terms(raw, hidden))
        for game in games
        for (raw, hidden, *_), result in zip(game.choices, game.results_less_luck(), strict=True)
        if 0 < raw < calibration.CERTAIN
    ]
    columns = np.array(in_doubt).T
    results, uncorrected, terms = columns[0], columns[1], columns[2:]
    weights = np.zeros(len(terms))
    for _ in range(40):
        chances = sigmoid(uncorrected + weights @ terms)
        effects = terms * chances * (1 - chances)  # Of each weight on each chance.
        slope = effects @ (results - chances) - PRIOR * weights
        curvature = effects @ effects.T + PRIOR * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope) / 2
    return weights


def main(arguments: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    parser.add_argument("words", choices=BUNDLED)
    parser.add_argument("--deals", type=int, required=True)
    given = parser.parse_args(arguments)
    game, deals = GAMES[given.game](bundled(given.words)), range(FIRST_DEAL, FIRST_DEAL + given.deals)
    games = []
    for troubled, some in ((False, deals[: len(deals) // 4]), (True, deals[len(deals) // 4 :])):
        games += play_all(Trial(game, all_out=False, troubled=troubled), some, given.jobs, given.records)

    weights = fit(games).round(3).tolist()
    command = f"python -m trainer.calibrate {given.game} {given.words} --deals {given.deals}"
    fitted = json.loads(calibration.FILE.read_text())
    fitted[f"{given.game} {given.words}"] = {"weights": weights, "command": command}
    calibration.FILE.write_text(json.dumps(fitted, indent=1, sort_keys=True) + "\n")
    print(f"weights: {weights}", *report_chances(calibration.Calibration(weights), games), sep="\n")


if __name__ == "__main__":
    main()
