"""From the search's own chance to one that comes true as often as it says.

The network learns the results of looking one move ahead, and the coach looks further, so it wins more than
the search says. trainer/calibrate.py fits a correction for each game with each bundled list.
"""

import json
import math
from functools import cache
from typing import NamedTuple

from fourplay.analysis.four_play.coach.network import WEIGHTS, weights_name
from fourplay.cards.deck import default_deck
from fourplay.games.four_play import FourPlay
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.lexicon import Lexicon

FILE = WEIGHTS / "calibration.json"
CERTAIN = 1 - 1e-9  # Sums of chances may fall short of 1 by rounding.


class Calibration(NamedTuple):
    weights: list[float]  # One for each of the `terms`.
    rough: bool = False  # They were fitted for another game, list, deck or way of playing.

    def chance(self, raw: float, hidden: int) -> float:
        """`hidden` is the number of face-down cards."""
        if not 0 < raw < CERTAIN:
            return float(raw > 0)
        correction = sum(weight * term for weight, term in zip(self.weights, terms(raw, hidden), strict=True))
        # Only a proof may say never or always.
        return min(max(round(1 / (1 + math.exp(-log_odds(raw) - correction)), 3), 0.001), 0.999)


def log_odds(raw: float) -> float:
    return max(-9.0, min(9.0, math.log(raw / (1 - raw))))


def terms(raw: float, hidden: int) -> tuple[float, ...]:
    """What the fitted weights multiply. They fade with the last hidden cards, where the search is exact."""
    to_come = hidden / (hidden + 4)
    return to_come, log_odds(raw) * to_come


def calibration_for(game: FourPlay, words: Lexicon, all_out: bool) -> Calibration:
    """For a coach that plans with these of the game's words."""
    name = game.lexicon.name
    # Every word of `common` is everyday, so there it makes no difference to play all out.
    plays_as_usual = words == game.lexicon.suggestible and (name == "common" or not all_out)
    if plays_as_usual and _is_bundled(game) and f"{game.name} {name}" in _fitted():
        return Calibration(_fitted()[f"{game.name} {name}"])
    return Calibration(_fitted()[f"{weights_name(game)} standard"], rough=True)


def _is_bundled(game: FourPlay) -> bool:
    """Whether it has the usual deck, and a bundled list that nothing was added to or taken from."""
    lexicon = game.lexicon
    usual_deck = game.deck_is_known and sorted(game.deck.cards) == sorted(default_deck().cards)
    named = lexicon.language == "en" and lexicon.name in BUNDLED
    return usual_deck and named and lexicon.words == bundled_words(lexicon.name)


@cache
def _fitted() -> dict[str, list[float]]:
    return {name: fit["weights"] for name, fit in json.loads(FILE.read_text(encoding="utf-8")).items()}
