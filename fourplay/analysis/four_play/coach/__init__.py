"""The Four Play coach: a learned network and a look ahead. It is given a view, never a state.

It finds facts, and leaves the wording to its callers. docs/coach.md says how the files fit together.
"""

from fourplay.analysis.four_play.coach.intention import Intention, everyday_chance, intention
from fourplay.analysis.four_play.coach.lookahead import Effort
from fourplay.analysis.four_play.coach.proof import proof_of_loss
from fourplay.analysis.four_play.coach.self_play import quick_wins
from fourplay.analysis.four_play.coach.weighing import (
    BRIEF,
    FULL,
    QUICK,
    WeighedMove,
    Weighing,
    chore,
    weigh,
    wins_with_any_word,
)

__all__ = [
    "BRIEF",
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
