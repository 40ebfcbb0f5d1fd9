"""The search's own values, for the review."""

from typing import NamedTuple

from fourplay.analysis.four_play.coach.judging import WeighedMove, weigh_with
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Spellings
from fourplay.games.four_play import FourPlayView


class Values(NamedTuple):
    value: float
    moves: tuple[WeighedMove, ...]


def weigh(spellings: Spellings, view: FourPlayView, budget: Budget) -> Values:
    found = weigh_with(spellings.game.lexicon, spellings.game, view, False, budget)
    return Values(found.raw_chance, found.moves)
