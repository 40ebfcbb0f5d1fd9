"""The Four Play coach: a learned network and a look ahead. It is given a view, never a state.

It finds facts, and leaves the wording to its callers. docs/coach.md says how the files fit together.
"""

from fourplay.analysis.baseball.planning import last_word_advice
from fourplay.analysis.four_play.coach.intention import Intention, everyday_chance, intention
from fourplay.analysis.four_play.coach.judging import (
    FULL,
    QUICK,
    WeighedMove,
    Weighing,
    chore,
    weigh,
    wins_with_any_word,
)
from fourplay.analysis.four_play.coach.lookahead import Effort
from fourplay.analysis.four_play.coach.proof import proof_of_loss
from fourplay.analysis.four_play.coach.self_play import quick_wins
from fourplay.analysis.hint import Choice, Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.words.lexicon import Lexicon

__all__ = [
    "FULL",
    "QUICK",
    "Effort",
    "Intention",
    "WeighedMove",
    "Weighing",
    "chore",
    "everyday_chance",
    "intention",
    "proof_of_loss",
    "quick_wins",
    "weigh",
    "wins_with_any_word",
]

RUNNERS_UP = 3
LOST = "The game can no longer be won"


def hint(game: FourPlay, view: FourPlayView, suggest: Lexicon | None, budget: Budget) -> Hint:
    if proof := proof_of_loss(game, view, budget):
        return Hint(None, f"{LOST}: {proof}.", 0)
    if advice := last_word_advice(game, view, budget):
        return advice._replace(win_chance=1)
    weighing = weigh(game, view, Coaching(suggest), budget)
    if move := chore(view, weighing):
        if move.startswith("take"):
            gain = "to free the spot" if any(view.heights) else "off the field"
            reason = f"Take the word at spot {move[-1]} {gain}."
        else:
            reason = f"Shift the top of pile {move[0]} to empty pile {move[1]}: a card turns up for nothing."
        return Hint(move, reason, weighing.chance, rough=weighing.rough)
    if weighing.moves:
        best, *others = weighing.moves[: 1 + RUNNERS_UP]
        runners_up = tuple(Choice(other.move, other.chance) for other in others)
        return Hint(best.move, "It gives the best chance.", best.chance, runners_up, rough=weighing.rough)
    if wins_with_any_word(game, view, budget):
        return Hint(None, "Only a word that the coach never suggests can save this game.")
    return Hint(None, f"{LOST}: every move leads to a dead end, whatever turns up.", 0)
