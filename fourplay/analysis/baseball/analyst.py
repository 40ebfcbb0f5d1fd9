"""The analyst of Baseball."""

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.baseball import coach, solver, viable
from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.hint import Coaching, Hint, WordHelp
from fourplay.analysis.search import Budget, Solution
from fourplay.games.baseball import Baseball, BaseballState, BaseballView
from fourplay.words.lexicon import Lexicon


class BaseballAnalyst(Analyst[Baseball, BaseballState, BaseballView]):
    def deal(self, number: int) -> tuple[str, ...]:
        return numbered_stack(self.game, number)

    def prepare(self) -> None:
        solver.prepare(self.game)

    def word_help(self, view: BaseballView, suggest: Lexicon | None = None) -> WordHelp:
        return viable.word_help(self.game, view, suggest)

    def _solve(self, state: BaseballState, budget: Budget, goal: str | None) -> Solution:
        return solver.solve(self.game, state, budget, goal)

    def _hint(self, view: BaseballView, coaching: Coaching, budget: Budget) -> Hint:
        return coach.hint(self.game, view, coaching.suggest, budget)
