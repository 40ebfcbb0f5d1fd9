"""Fit the weights by which the Four Play solver ranks positions, and write them with the command that did it.

Each step nudges every weight up or down at random, tries the nudge and its opposite on the same fresh deals,
and moves towards the better of the two (simultaneous perturbation). The same options give the same file.
"""

import argparse
import json
import random
from collections.abc import Mapping
from pathlib import Path

from fourplay.analysis.four_play.solver import WIDTHS, position, solver_for
from fourplay.analysis.four_play.solver.beam import Beam
from fourplay.analysis.four_play.solver.judge import WEIGHTS_FILE, Judge, JudgeWeights
from fourplay.analysis.search import Budget
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import bundled

FIRST_DEAL = 100_001  # Figures are reported on deals below this.
DEALS_A_STEP = 2  # For each game and list.
NUDGE = 0.15  # As a share of a weight's size at the start,
LEAST_SIZE = 40  # or of this.
RATE = 0.06  # How many nudges to move by, for each deal more that a nudge wins than its opposite.
RARE_WORD = 0.05  # What a word outside `common` takes off a win.

# Where the fit starts: the result of an earlier random search.
START = {
    "base_1": -30,
    "words_1": -26,
    "near_words_1": 34,
    "hardness_1": 21,
    "base_2": -936,
    "words_2": 47,
    "near_words_2": 36,
    "hardness_2": 77,
    "base_3": -819,
    "words_3": 24,
    "near_words_3": 112,
    "hardness_3": 41,
    "first_base_1": -208,
    "first_base_2": -724,
    "first_base_3": -645,
    "first_words_1": 28,
    "first_words_2": 53,
    "first_words_3": 99,
    "hardness": 930,
    "balance": 583,
    "spare_vowels": 41,
    "words_left": -568,
    "empty_pile": 140,
    "taking": -59,
    "riddance": 165,
}


def whole(weights: Mapping[str, float]) -> dict[str, int]:
    return {name: round(value) for name, value in weights.items()}


def wins(weights: Mapping[str, float], game: FourPlay, numbers: range) -> float:
    """How many of the deals the solver's first beam wins with these weights, less a little for rare words."""
    solver = solver_for(game, game.lexicon.suggestible, budget := Budget())
    judge = Judge(solver.spellings, JudgeWeights.from_json(whole(weights)))
    beam, total = Beam(solver.joiner, judge, solver.charges, budget), 0.0
    for number in numbers:
        if win := beam.search(*position(solver.spellings, game.start(game.shuffle(number))), WIDTHS[0]).win:
            total += 1 - RARE_WORD * sum(word in solver.charges for word in win.words())
    return total


def fit(seed: int, steps: int) -> dict[str, int]:
    dice = random.Random(seed)
    games = [rules(bundled(name)) for rules in (FourPlay, HotFourPlay) for name in ("standard", "common")]
    weights: dict[str, float] = dict(START)
    for step in range(steps):
        numbers = range(FIRST_DEAL + step * DEALS_A_STEP, FIRST_DEAL + (step + 1) * DEALS_A_STEP)
        nudge = {name: dice.choice((-NUDGE, NUDGE)) * max(abs(START[name]), LEAST_SIZE) for name in START}
        up, down = ({name: weights[name] + sign * nudge[name] for name in START} for sign in (1, -1))
        lead = sum(wins(up, game, numbers) - wins(down, game, numbers) for game in games)
        rate = RATE * (1 - step / steps)
        weights = {name: weights[name] + rate * lead * nudge[name] for name in START}
        print(f"step {step + 1} of {steps}: the nudge led by {lead:+.2f} deals", flush=True)
    return whole(weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    content = {
        "made_by": f"python scripts/fit_solver.py --seed {options.seed} --steps {options.steps}",
        "weights": fit(options.seed, options.steps),
    }
    options.output.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
