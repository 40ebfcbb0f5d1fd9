"""The analyst of Baseball."""

from collections.abc import Iterator, Sequence

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.baseball import coach, solver, stacks
from fourplay.analysis.baseball.hand import legal_words, suggestible_words, unranked_words
from fourplay.analysis.baseball.round_plans import round_plans
from fourplay.analysis.hint import Coaching, Hint, Ladder, Practice, RoundPlans, WordHelp
from fourplay.analysis.review import Decision, Review
from fourplay.analysis.search import Budget, OutOfBudget, ReportProgress, Solution
from fourplay.games.baseball import WINS, Baseball, BaseballState, BaseballView
from fourplay.words.lexicon import Lexicon


class BaseballAnalyst(Analyst[Baseball, BaseballState, BaseballView]):
    difficulties = tuple(stacks.LEVELS)

    def deal(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        return stacks.numbered_stack(self.game, number, budget or Budget())

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        """Random deal numbers for a new game: "easy", "medium", "hard" or any. Raises BadInput."""
        return stacks.suitable_numbers(self.game, difficulty, super().numbers(), budget or Budget())

    def describe_deal(self, cards: Sequence[str], budget: Budget | None = None) -> str:
        return stacks.describe_stack(self.game, cards, budget)

    def practice(self, number: int, budget: Budget | None = None) -> Practice:
        from fourplay.analysis.practice import practice_words

        budget = budget or Budget()
        stack = stacks.practice_stack(
            self.game, number, practice_words(self.game.lexicon, number, budget), budget
        )
        note = f"Practice deal {number}. Home can be reached with words of your list alone."
        if len(set(stack)) < len(stack):
            note += " Some of them come up more than once."
        return Practice(self.game, stack, note)

    def prepare(self, budget: Budget | None = None) -> None:
        suggestible_words(self.game.lexicon, None, budget=budget)
        legal_words(self.game.lexicon)

    def word_help(
        self, view: BaseballView, suggest: Lexicon | None = None, budget: Budget | None = None
    ) -> WordHelp:
        return coach.word_help(self.game, view.known, suggest, budget)

    def dead_spots(self, view: BaseballView) -> list[int]:
        state, lexicon = view.known, self.game.lexicon
        arrays = enumerate(state.field, 1)
        return [spot for spot, array in arrays if array and not coach.possible_words(lexicon, state, array)]

    def outlook(
        self,
        view: BaseballView,
        words: Sequence[str] = (),
        coaching: Coaching | None = None,
        budget: Budget | None = None,
    ) -> RoundPlans:
        """The round's plans, and whether it and Home can be reached. Raises BadInput.

        `words` are any that the player has in mind for this round, as typed. Every plan then includes them.
        """
        budget = budget or Budget()
        return round_plans(self.game, view.known, words, (coaching or Coaching()).suggest, budget)

    def ladder(self, view: BaseballView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        return coach.ladder(self.game, view.known, hint, (coaching or Coaching()).suggest)

    def review(
        self,
        states: Sequence[BaseballState],
        decisions: Sequence[Decision],
        coaching: Coaching,
        budget: Budget,
        progress: ReportProgress,
    ) -> Review:
        review = super().review(states, decisions, coaching, budget, progress)
        return coach.reworded(self.game, review, states, decisions, budget)

    def decide(self, state: BaseballState, budget: Budget) -> Solution:
        """Any words will do, so there is no wait for their frequencies."""
        try:
            best = solver.best_line(self.game, state, unranked_words(self.game.lexicon), budget).result
        except OutOfBudget:
            return Solution("unknown")
        return Solution("winnable" if best in WINS else "unwinnable", best=best)

    def _solve(self, state: BaseballState, budget: Budget, goal: str | None) -> Solution:
        return solver.solve(self.game, state, budget, goal)

    def _hint(self, view: BaseballView, coaching: Coaching, budget: Budget) -> Hint:
        return coach.hint(self.game, view.known, coaching.suggest, budget)
