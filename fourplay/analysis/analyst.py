"""What each game's analysis fills in. The defaults suit a game that has none, so that it still plays."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from fourplay.analysis.hint import Coaching, Hint, Ladder, WordHelp
from fourplay.analysis.review import ReportProgress, Review, review_by_solver
from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.games.base import AnyGame, Move, View
from fourplay.words.lexicon import Lexicon

G = TypeVar("G", bound=AnyGame)
S = TypeVar("S")
V = TypeVar("V", bound=View)


class Analyst(Generic[G, S, V]):
    """Methods that take a state see every card. Those that take a view see only what the player does.

    A subclass imports its solver and coach inside the methods that use them, since some need NumPy.
    """

    def __init__(self, game: G) -> None:
        self.game = game

    def deal(self, number: int) -> tuple[str, ...]:
        """What a deal number stands for. Raises BadInput."""
        return self.game.shuffle(number)

    def prepare(self) -> None:
        """Load the solver and build its tables, so that a clock started afterwards times the search."""

    def solve(self, state: S, budget: Budget, goal: str | None = None) -> Solution:
        """Can the position be won, with every card known? `goal` names one of the game's results."""
        try:
            return self._solve(state, budget, goal)
        except OutOfBudget:
            return Solution("unknown")

    def word_help(self, view: V, suggest: Lexicon | None = None) -> WordHelp:
        """The words that each array can still become. `suggest` narrows the words that are named."""
        return WordHelp()

    def dead_spots(self, view: V) -> list[int]:
        """The spots (1 to 4) whose arrays no word can finish."""
        return [array.spot for array in self.word_help(view).arrays if not array.viable]

    def ready_words(self, view: V, suggest: Lexicon | None = None) -> tuple[str, ...]:
        """The words that hints may name and that the face-up cards make now, in no special order."""
        return self.word_help(view, suggest).ready

    def hint(self, view: V, coaching: Coaching | None = None, budget: Budget | None = None) -> Hint:
        """The coach's move. Its work is fixed: `budget` is only for cancelling, which raises OutOfBudget."""
        if view.status != "playing":
            return Hint(None, f"The game is {view.status}.", float(view.status == "won"))
        return self._hint(view, coaching or Coaching(), budget or Budget())

    def ladder(self, view: V, hint: Hint) -> Ladder:
        """The steps of help that lead up to a hint which has a move."""
        return Ladder("There is a good move to find.")

    def review(
        self, states: Sequence[S], moves: Sequence[Move], budget: Budget, progress: ReportProgress
    ) -> Review:
        """Review the moves and the positions round them. Cancelling `budget` raises OutOfBudget."""
        return review_by_solver(self.game, self.solve, states, moves, budget)

    def _solve(self, state: S, budget: Budget, goal: str | None) -> Solution:
        return Solution("unknown")

    def _hint(self, view: V, coaching: Coaching, budget: Budget) -> Hint:
        return Hint(None, f"{self.game.title} has no coach.")


AnyAnalyst = Analyst[Any, Any, Any]
