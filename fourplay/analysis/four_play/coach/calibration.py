"""From the search's value to a win chance that comes true as often as it says.

The network learns the results of looking one move ahead, and the coach looks further, so it wins more than
the raw value says. `scripts/calibrate_coach.py` fits the correction for each game and bundled list.
"""

import json
import math
from functools import cache

from fourplay.analysis.four_play.coach.network import WEIGHTS
from fourplay.cards.deck import default_deck
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.words.bundled import BUNDLED, bundled_words

FILE = WEIGHTS / "calibration.json"
HIDDEN_AT_FIRST = 44
CERTAIN = 1 - 1e-9  # Sums of chances may fall short of 1 by rounding.


def terms(value: float, view: FourPlayView) -> tuple[float, ...]:
    """What the fitted weights multiply. The correction shrinks as the hidden cards run out."""
    log_odds = max(-9.0, min(9.0, math.log(value / (1 - value))))
    hidden = sum(max(height - 1, 0) for height in view.heights) / HIDDEN_AT_FIRST
    return 1.0, log_odds, hidden


def setting(game: FourPlay) -> str | None:
    """The name under which the game's deck and list are calibrated, if they are."""
    if sorted(game.deck.cards) != sorted(default_deck().cards) or game.lexicon.language != "en":
        return None
    return next(
        (f"{game.name} {name}" for name in BUNDLED if game.lexicon.words == bundled_words(name)), None
    )


def win_chance(game: FourPlay, view: FourPlayView, value: float) -> float | None:
    if (weights := _fitted().get(setting(game) or "")) is None:
        return None
    if not 0 < value < CERTAIN:
        return float(value > 0)
    log_odds = sum(weight * term for weight, term in zip(weights, terms(value, view), strict=True))
    # Only a proof may say never or always.
    return min(max(round(1 / (1 + math.exp(-log_odds)), 3), 0.001), 0.999)


@cache
def _fitted() -> dict[str, list[float]]:
    fitted: dict[str, list[float]] = json.loads(FILE.read_text(encoding="utf-8"))
    return fitted
