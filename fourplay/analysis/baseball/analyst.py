"""The analyst of Baseball."""

from collections.abc import Iterator, Sequence

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.baseball import coach, solver, viable
from fourplay.analysis.baseball.difficulty import Difficulty, difficulty, suitable_numbers
from fourplay.analysis.baseball.outlook import Outlook, RoundPlan, outlook
from fourplay.analysis.baseball.review import in_words
from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.hint import Coaching, Hint, Ladder, WordHelp
from fourplay.analysis.review import ReportProgress, Review
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import Move
from fourplay.games.baseball import Baseball, BaseballState, BaseballView
from fourplay.words.lexicon import Lexicon


class BaseballAnalyst(Analyst[Baseball, BaseballState, BaseballView]):
    """Wherever a method takes a budget, cancelling it raises OutOfBudget."""

    def deal(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        return numbered_stack(self.game, number, budget)

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        """Random deal numbers for a new game: "easy", "medium", "hard" or any. Raises BadInput."""
        return suitable_numbers(self.game, difficulty, super().numbers(), budget or Budget())

    def difficulty(self, stack: Sequence[str], budget: Budget | None = None) -> Difficulty:
        return difficulty(self.game, stack, budget or Budget())

    def practice_stack(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        """A stack from a short list, which that list alone can take Home. Raises BadInput."""
        from fourplay.analysis.baseball.practice import practice_stack

        return practice_stack(self.game, number, budget or Budget())

    def prepare(self, budget: Budget | None = None) -> None:
        solver.prepare(self.game)

    def word_help(self, view: BaseballView, suggest: Lexicon | None = None) -> WordHelp:
        return viable.word_help(self.game, view, suggest)

    def dead_spots(self, view: BaseballView) -> list[int]:
        state, lexicon = view.known, self.game.lexicon
        arrays = enumerate(state.field, 1)
        return [spot for spot, array in arrays if array and not viable.possible_words(lexicon, state, array)]

    def outlook(
        self,
        view: BaseballView,
        words: Sequence[str] = (),
        coaching: Coaching | None = None,
        budget: Budget | None = None,
    ) -> Outlook:
        """The round's plans, and whether it and Home can be reached. Raises BadInput.

        `words` are any that the player has in mind for this round, as typed. Every plan then includes them.
        """
        return outlook(self.game, view.known, words, (coaching or Coaching()).suggest, budget or Budget())

    def plans(
        self, view: BaseballView, coaching: Coaching | None = None, budget: Budget | None = None
    ) -> list[RoundPlan]:
        return list(self.outlook(view, (), coaching, budget).plans)

    def ladder(self, view: BaseballView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        return coach.ladder(self.game, view, hint, (coaching or Coaching()).suggest)

    def review(
        self, states: Sequence[BaseballState], moves: Sequence[Move], budget: Budget, progress: ReportProgress
    ) -> Review:
        return in_words(self.game, super().review(states, moves, budget, progress), states, moves, budget)

    def _solve(self, state: BaseballState, budget: Budget, goal: str | None) -> Solution:
        return solver.solve(self.game, state, budget, goal)

    def _hint(self, view: BaseballView, coaching: Coaching, budget: Budget) -> Hint:
        return coach.hint(self.game, view, coaching.suggest, budget)
