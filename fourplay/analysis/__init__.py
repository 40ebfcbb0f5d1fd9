"""Solvers, which see every card, and coaches, which see only a view.

This is the front door. Each game's analysis is imported when first asked for, since some need NumPy, and a
game with none still plays.
"""

from importlib import import_module
from typing import Any

from fourplay.analysis.hint import Hint, WordHelp
from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.games.base import AnyGame, View
from fourplay.words.lexicon import Lexicon

_PACKAGES = {"four-play": "four_play", "hot": "four_play", "baseball": "baseball", "scorpion": "scorpion"}


def _module(game: AnyGame, name: str) -> Any:
    return import_module(f"{__name__}.{_PACKAGES[game.name]}.{name}")


def deal(game: AnyGame, number: int) -> tuple[str, ...]:
    """What a deal number stands for. Raises BadInput."""
    if game.name == "baseball":
        stack: tuple[str, ...] = _module(game, "stacks").numbered_stack(game, number)
        return stack
    return game.shuffle(number)


def solve(game: AnyGame, state: object, budget: Budget, goal: str | None = None) -> Solution:
    """Can the position be won, with every card known? `goal` names a Baseball result to aim for."""
    if game.name not in _PACKAGES:
        return Solution("unknown")
    try:
        solution: Solution = _module(game, "solver").solve(game, state, budget, *filter(None, [goal]))
    except OutOfBudget:
        return Solution("unknown")
    return solution


def word_help(game: AnyGame, view: View, suggest: Lexicon | None = None) -> WordHelp:
    """The words that each array can still become. `suggest` narrows the words that are named."""
    if not game.uses_words or game.name not in _PACKAGES:
        return WordHelp()
    found: WordHelp = _module(game, "viable").word_help(game, view, suggest)
    return found


def hint(game: AnyGame, view: View, suggest: Lexicon | None = None, budget: Budget | None = None) -> Hint:
    """The coach's move. Its work is fixed, so `budget` is only for cancelling, which raises OutOfBudget."""
    if view.status != "playing":
        return Hint(None, f"The game is {view.status}.", float(view.status == "won"))
    if game.name not in _PACKAGES:
        return Hint(None, f"{game.title} has no coach.")
    advice: Hint = _module(game, "coach").hint(game, view, suggest, budget or Budget())
    return advice
