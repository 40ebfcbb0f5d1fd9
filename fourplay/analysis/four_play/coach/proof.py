"""Showing that a game is lost, whatever the order of the hidden cards."""

from fourplay.analysis.four_play.viable import dead_spots
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.words.lexicon import WORD_LENGTH

PROOF_WORK = 2_000


def proof_of_loss(game: FourPlay, view: FourPlayView, budget: Budget | None = None) -> str | None:
    """Why the unused cards cannot become words of the whole list, if a short search shows it."""
    if spots := dead_spots(game, view):
        array = "".join(map(game.kind, view.field[spots[0] - 1]))
        return f"no word can finish {array} at spot {spots[0]}"
    budget = budget or Budget()
    spellings = spellings_of(game, budget=budget)
    in_piles = spellings.code([*game.unseen(view), *(top for top in view.tops if top)])
    arrays = [spellings.code(array) for array in view.field if 0 < len(array) < WORD_LENGTH]
    found = split(spellings, in_piles, arrays, Budget(PROOF_WORK, cancelled=budget.exhausted))
    return found.reason if found.possible is False else None
