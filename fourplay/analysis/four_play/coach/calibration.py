"""From the search's own chance to one that comes true as often as it says.

The network learns the results of looking one move ahead, and the coach looks further, so it wins more than
the search says. `scripts/calibrate_coach.py` fits the correction for each *setting*: a game, a bundled list,
and whether the coach plays all out.
"""

import json
import math
from functools import cache
from typing import NamedTuple

from fourplay.analysis.four_play.coach.network import WEIGHTS
from fourplay.cards.deck import default_deck
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.lexicon import Lexicon

FILE = WEIGHTS / "calibration.json"
CERTAIN = 1 - 1e-9  # Sums of chances may fall short of 1 by rounding.


class Calibration(NamedTuple):
    weights: list[float]  # One for each of the `terms`.
    rough: bool  # They were fitted for another setting.

    def chance(self, raw: float, view: FourPlayView) -> float:
        if not 0 < raw < CERTAIN:
            return float(raw > 0)
        hidden = sum(max(height - 1, 0) for height in view.heights)
        correction = sum(weight * term for weight, term in zip(self.weights, terms(raw, hidden), strict=True))
        # Only a proof may say never or always.
        return min(max(round(1 / (1 + math.exp(-log_odds(raw) - correction)), 3), 0.001), 0.999)


def log_odds(raw: float) -> float:
    return max(-9.0, min(9.0, math.log(raw / (1 - raw))))


def terms(raw: float, hidden: int) -> tuple[float, ...]:
    """What the fitted weights multiply. They fade with the last hidden cards, where the search is exact."""
    to_come = hidden / (hidden + 4)
    return to_come, log_odds(raw) * to_come


def setting(game: FourPlay, all_out: bool) -> str | None:
    """The name under which this setting would be calibrated. Other decks and lists have none."""
    usual_deck = game.deck_is_known and sorted(game.deck.cards) == sorted(default_deck().cards)
    if not usual_deck or game.lexicon.language != "en":
        return None
    for name in BUNDLED:
        if name == game.lexicon.name and game.lexicon.words == bundled_words(name):
            # Every word of `common` is everyday, so there the coach always plays all out.
            return f"{game.name} {name} all-out" if all_out and name != "common" else f"{game.name} {name}"
    return None


def calibration_for(game: FourPlay, words: Lexicon, all_out: bool) -> Calibration:
    # Keeping to fewer words makes a different player from the one that was calibrated.
    name = setting(game, all_out) if words == game.lexicon.suggestible else None
    if name is not None and name in _fitted():
        return Calibration(_fitted()[name], rough=False)
    return Calibration(_fitted()[f"{game.name} standard"], rough=True)


@cache
def _fitted() -> dict[str, list[float]]:
    fitted: dict[str, list[float]] = json.loads(FILE.read_text(encoding="utf-8"))
    return fitted
