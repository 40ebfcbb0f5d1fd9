"""Solvers, which see every card, and coaches, which see only a view.

Each game has one analyst, which is the way in to both. It is imported when first asked for.
"""

from collections.abc import Callable
from typing import Any

from fourplay.analysis.analyst import Analyst, AnyAnalyst
from fourplay.analysis.hint import Coaching, Hint, WordHelp
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import AnyGame, Game, S, V, View
from fourplay.words.lexicon import Lexicon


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


def deal(game: AnyGame, number: int) -> tuple[str, ...]:
    return analyst_for(game).deal(number)


def solve(game: AnyGame, state: object, budget: Budget, goal: str | None = None) -> Solution:
    return analyst_for(game).solve(state, budget, goal)


def word_help(game: AnyGame, view: View, suggest: Lexicon | None = None) -> WordHelp:
    return analyst_for(game).word_help(view, suggest)


def hint(game: AnyGame, view: View, suggest: Lexicon | None = None, budget: Budget | None = None) -> Hint:
    return analyst_for(game).hint(view, Coaching(suggest), budget)
