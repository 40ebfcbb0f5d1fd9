"""What each game's analysis fills in. The defaults suit a game that has none, so that it still plays."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any, ClassVar, Generic

from fourplay.analysis.hint import (
    Coaching,
    G,
    Hint,
    Ladder,
    Practice,
    RoundPlans,
    Setback,
    TypedPosition,
    WordHelp,
)
from fourplay.analysis.review import (
    SOLVE_SECONDS,
    Decision,
    Mistake,
    Review,
    Swing,
    accuracy,
    as_good,
    last_winnable,
)
from fourplay.analysis.search import Budget, OutOfBudget, ReportProgress, Solution
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Move, S, V
from fourplay.games.move_words import in_words
from fourplay.words.lexicon import Lexicon

LAST_RANDOM_DEAL = 999_999  # Short enough to tell a friend.


class Analyst(Generic[G, S, V]):
    """Methods that take a state see every card. Those that take a view see only what the player does.

    A subclass imports its solver and coach inside the methods that use them, since some need NumPy.
    Cancelling a budget raises OutOfBudget, except in `solve` and `decide`, which answer "unknown".
    """

    # What to ask of someone with real cards, by the key under which `typed_position` wants the answer.
    position_questions: ClassVar[Mapping[str, str]] = {}
    difficulties: ClassVar[tuple[str, ...]] = ()  # Those that `numbers` can be asked for, the easiest first.

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def judges_views(self) -> bool:
        """Does its review judge each view once and for all? Then it pays to review a game as it goes."""
        return False

    def deal(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        """What a deal number stands for. Raises BadInput."""
        return self.game.shuffle(number)

    def describe_deal(self, cards: Sequence[str], budget: Budget | None = None) -> str | None:
        """How hard a deal is, in a game where saying so gives no card away."""
        return None

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        """Random deal numbers to try, without end. Raises BadInput."""
        import random

        if difficulty:
            raise BadInput(f"{self.game.title} deals are not graded.", Remedy("Leave out the difficulty"))
        return iter(lambda: random.randint(1, LAST_RANDOM_DEAL), None)

    def practice(self, number: int, budget: Budget | None = None) -> Practice:
        """A deal made from words of the list. Raises BadInput."""
        raise BadInput(f"{self.game.title} has no practice deals.", Remedy("Practise with Four Play instead"))

    def typed_position(self, answers: Mapping[str, str], *, whole: bool = False) -> TypedPosition[G, V]:
        """A position of real cards, from the answers to `position_questions`. Raises BadInput.

        With `whole`, the answers must be enough to play on from, and not only to give one hint.
        """
        raise BadInput(
            f"A position of {self.game.title} cannot be typed in.", Remedy("Start it from the deal")
        )

    def first_moves(self, view: V) -> Sequence[tuple[str, str]]:
        """Some of the game's `examples`, or others like them, that a newcomer can try without harm."""
        return self.game.examples[:1]

    def prepare(self, budget: Budget | None = None) -> None:
        """Load the solver and build its tables, so that a clock started afterwards times the search."""

    def solve(self, state: S, budget: Budget, goal: str | None = None) -> Solution:
        """Can the position be won, with every card known? `goal` names one of the game's results."""
        try:
            return self._solve(state, budget, goal)
        except OutOfBudget:
            return Solution("unknown")

    def decide(self, state: S, budget: Budget) -> Solution:
        """Like `solve`, for when only the `verdict` and the `best` result are wanted. It may be quicker."""
        return self.solve(state, budget)

    def word_help(self, view: V, suggest: Lexicon | None = None, budget: Budget | None = None) -> WordHelp:
        """The words that each array can still become. `suggest` narrows the words that are named."""
        return WordHelp()

    def dead_spots(self, view: V) -> list[int]:
        """The spots (1 to 4) whose arrays no word can finish."""
        return [array.spot for array in self.word_help(view).arrays if not array.viable]

    def why_dead(self, view: V, spot: int) -> str:
        """For one of those spots, a clause such as "it holds two Chili Peppers"."""
        return "the cards left cannot finish it"

    def ready_words(self, view: V, suggest: Lexicon | None = None) -> tuple[str, ...]:
        """The words that hints may name and that the face-up cards make now, in no special order."""
        return self.word_help(view, suggest).ready

    def hint(self, view: V, coaching: Coaching | None = None, budget: Budget | None = None) -> Hint:
        """The coach's move. Its work is fixed: `budget` is only for cancelling, which raises OutOfBudget."""
        if view.status != "playing":
            return Hint(None, f"The game is {view.status}.", float(view.status == "won"))
        budget = budget or Budget()
        hint = self._hint(view, coaching or Coaching(), budget)
        budget.check()  # A split that is cancelled just gives up, which may have changed the hint.
        return hint

    def best_move(self, view: V, coaching: Coaching, budget: Budget) -> Move | None:
        """The hint's move, which may be quicker to find without its reason."""
        return self.hint(view, coaching, budget).move

    def ladder(self, view: V, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        """The steps of help that lead up to a hint which has a move."""
        return Ladder("There is a good move to find.")

    def is_lost(self, view: V) -> bool:
        """Is this a puzzle that no word of the list can save?"""
        return False

    def setback(self, before: V, after: V) -> Setback | None:
        """In a puzzle, what the moves between two positions have spoiled, if anything."""
        return None

    def solutions(self, state: S) -> list[tuple[str, ...]]:
        """In a puzzle, each set of everyday words that wins, or else the plainest, in an order of play."""
        return []

    def outlook(
        self,
        view: V,
        words: Sequence[str] = (),
        coaching: Coaching | None = None,
        budget: Budget | None = None,
    ) -> RoundPlans:
        """Plans for the round, each with the `words` that the player has in mind. Raises BadInput."""
        raise BadInput(f"{self.game.title} has no rounds to plan. Ask for a hint instead.")

    def review(
        self,
        states: Sequence[S],
        decisions: Sequence[Decision],
        coaching: Coaching,
        budget: Budget,
        progress: ReportProgress,
    ) -> Review:
        """Find the decision after which the solver could not win, and blame it if the coach knew better.

        Cancelling `budget` raises OutOfBudget.
        """

        def each() -> Budget:
            return Budget(seconds=SOLVE_SECONDS, cancelled=budget.exhausted)

        stops = [*(decision.position for decision in decisions), len(states) - 1]
        won = self.game.status(states[-1]) == "won"
        last, certain = (
            (len(decisions), True) if won else last_winnable(self.solve, [states[at] for at in stops], each)
        )
        budget.check()
        if last is None:
            too_slow = "The solver found no win for this deal in time."
            summary = "This deal could never be won." if certain else too_slow
            return Review((0.0,) * len(states), certain, (), None, None, summary)
        chances = tuple(float(position <= stops[last]) for position in range(len(states)))
        swings = [Swing(1, 1)] * last
        if last == len(decisions):
            summary = "No move gave the win away." if won else "The game can still be won."
            return Review(chances, certain, (), None, None, summary, accuracy(swings))

        position, moves, rules = decisions[last]
        coach, state = type(self)(rules), states[position]
        view = rules.view(state)
        hint = coach.hint(view, coaching, budget)
        subject = f"{position + 1}, {in_words(rules, state, moves)},"
        outcome = "the game could not be won" if certain else "the solver found no win in time"
        summary = f"After move {subject} {outcome}."
        knew_better = (
            hint.move is not None
            and not as_good(moves, hint)
            and coach.solve(rules.apply(state, hint.move), each()).verdict == "winnable"
        )
        budget.check()
        if not knew_better:
            summary += " That was no mistake: with what you could see, the coach knew of nothing better."
            return Review(chances, certain, (), None, None, summary, accuracy([*swings, Swing(1, 1)]))
        headline = f"Move {subject} {'' if certain else 'probably '}gave the win away."
        mistake = Mistake.instead_of(hint, position, moves[0], Swing(1, 0), "blunder", headline)
        return Review(chances, certain, (mistake,), None, None, summary, accuracy([*swings, Swing(1, 0)]))

    def swing(self, state: S, moves: Sequence[Move], coaching: Coaching, budget: Budget) -> Swing:
        """What a decision does to the win chance, as `review` judges it, where a win was possible."""
        solving = Budget(seconds=SOLVE_SECONDS, cancelled=budget.exhausted)
        return Swing(
            1.0, float(self.solve(reduce(self.game.apply, moves, state), solving).verdict == "winnable")
        )

    def _solve(self, state: S, budget: Budget, goal: str | None) -> Solution:
        return Solution("unknown")

    def _hint(self, view: V, coaching: Coaching, budget: Budget) -> Hint:
        return Hint(None, f"{self.game.title} has no coach.")


AnyAnalyst = Analyst[Any, Any, Any]
