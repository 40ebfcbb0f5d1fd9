"""The analyst of Baseball."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.baseball import coach, solver, viable
from fourplay.analysis.baseball.difficulty import LEVELS, difficulty, suitable_numbers
from fourplay.analysis.baseball.outlook import Outlook, outlook
from fourplay.analysis.baseball.review import in_words
from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.hint import Coaching, Hint, Ladder, WordHelp
from fourplay.analysis.review import Review
from fourplay.analysis.search import Budget, ReportProgress, Solution
from fourplay.games.base import Move
from fourplay.games.baseball import Baseball, BaseballState, BaseballView
from fourplay.words.familiarity import familiarity
from fourplay.words.lexicon import Lexicon

if TYPE_CHECKING:
    from fourplay.analysis.practice import Practice


class BaseballAnalyst(Analyst[Baseball, BaseballState, BaseballView]):
    """Wherever a method takes a budget, cancelling it raises OutOfBudget."""

    difficulties = LEVELS

    def deal(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        return numbered_stack(self.game, number, budget)

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        """Random deal numbers for a new game: "easy", "medium", "hard" or any. Raises BadInput."""
        return suitable_numbers(self.game, difficulty, super().numbers(), budget or Budget())

    def describe_deal(self, cards: Sequence[str]) -> str:
        return difficulty(self.game, cards, Budget()).summary

    def practice(self, number: int) -> "Practice":
        from fourplay.analysis.baseball.practice import practice_deal

        return practice_deal(self.game, number)

    def prepare(self, budget: Budget | None = None) -> None:
        familiarity(self.game.lexicon)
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
        budget = budget or Budget()
        return outlook(self.game, view.known, words, (coaching or Coaching()).suggest, budget)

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
