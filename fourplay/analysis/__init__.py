"""Solvers, which see every card, and coaches, which see only a view.

Each game has one analyst, which is the way in to both. It is imported when first asked for.
"""

from collections.abc import Callable
from typing import Any

from fourplay.analysis.analyst import Analyst, AnyAnalyst
from fourplay.games.base import Game, S, V


def _four_play() -> type[AnyAnalyst]:
    from fourplay.analysis.four_play.analyst import FourPlayAnalyst

    return FourPlayAnalyst


def _baseball() -> type[AnyAnalyst]:
    from fourplay.analysis.baseball.analyst import BaseballAnalyst

    return BaseballAnalyst


def _scorpion() -> type[AnyAnalyst]:
    from fourplay.analysis.scorpion.analyst import ScorpionAnalyst

    return ScorpionAnalyst


ANALYSTS: dict[str, Callable[[], type[AnyAnalyst]]] = {
    "four-play": _four_play,
    "hot": _four_play,
    "baseball": _baseball,
    "scorpion": _scorpion,
}


def analyst_for(game: Game[S, V]) -> Analyst[Any, S, V]:
    if game.name not in ANALYSTS:
        return Analyst(game)
    return ANALYSTS[game.name]()(game)
