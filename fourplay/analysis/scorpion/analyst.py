"""The analyst of Scorpion."""

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Coaching, Hint, Ladder
from fourplay.analysis.scorpion import coach, solver
from fourplay.analysis.scorpion.ladder import ladder
from fourplay.analysis.search import Budget, Solution
from fourplay.games.scorpion import Scorpion, ScorpionState, ScorpionView


class ScorpionAnalyst(Analyst[Scorpion, ScorpionState, ScorpionView]):
    def ladder(self, view: ScorpionView, hint: Hint) -> Ladder:
        return ladder(view, hint)

    def _solve(self, state: ScorpionState, budget: Budget, goal: str | None) -> Solution:
        return solver.solve(self.game, state, budget)

    def _hint(self, view: ScorpionView, coaching: Coaching, budget: Budget) -> Hint:
        return coach.advise(view, budget)[0]
