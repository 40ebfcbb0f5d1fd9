"""Solvers, which see every card, and coaches, which see only a view. An analyst gives both."""

from typing import Any

from fourplay.analysis.analyst import Analyst, AnyAnalyst
from fourplay.games.base import AnyGame, Game, S, V


def analyst_for(game: Game[S, V]) -> Analyst[Any, S, V]:
    return _analyst_type(game)(game)


def _analyst_type(game: AnyGame) -> type[AnyAnalyst]:
    # Each is imported only when it is asked for, to keep commands quick to start.
    match game.name:
        case "four-play" | "hot":
            from fourplay.analysis.four_play.analyst import FourPlayAnalyst

            return FourPlayAnalyst
        case "baseball":
            from fourplay.analysis.baseball.analyst import BaseballAnalyst

            return BaseballAnalyst
        case "scorpion":
            from fourplay.analysis.scorpion.analyst import ScorpionAnalyst

            return ScorpionAnalyst
        case "endgame":
            from fourplay.analysis.endgame.analyst import EndgameAnalyst

            return EndgameAnalyst
    return Analyst
