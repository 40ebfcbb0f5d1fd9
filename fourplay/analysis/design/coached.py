"""A whole deal played by the hints. It is apart from `trials`, which the analyst itself uses."""

from fourplay.analysis import analyst_for
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.cards.letters import Cards
from fourplay.games.base import AnyGame


def coach_wins(game: AnyGame, cards: Cards, coaching: Coaching, budget: Budget) -> bool:
    """Follow the hints to the end of a deal, with no undo."""
    analyst, state = analyst_for(game), game.start(cards)
    while move := analyst.hint(game.view(state), coaching, budget).move:
        state = game.apply(state, move)
    return game.status(state) == "won"
