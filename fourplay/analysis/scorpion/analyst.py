"""The analyst of Scorpion."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Coaching, Hint, Ladder, TypedPosition
from fourplay.analysis.memo import remembered
from fourplay.analysis.scorpion import coach, reasons, solver
from fourplay.analysis.scorpion.typed_position import EXAMPLE, typed_position
from fourplay.analysis.search import Budget, Solution
from fourplay.errors import BadInput, Remedy
from fourplay.games.scorpion import Scorpion, ScorpionState, ScorpionView


class ScorpionAnalyst(Analyst[Scorpion, ScorpionState, ScorpionView]):
    position_questions: ClassVar[Mapping[str, str]] = {
        "columns": f"What is in the columns, with ?? for a face-down card? For example: {EXAMPLE}",
        "used": "Which suits have been taken, if any? For example: hearts",
    }

    def typed_position(
        self, answers: Mapping[str, str], *, whole: bool = False
    ) -> TypedPosition[Scorpion, ScorpionView]:
        if "columns" not in answers:
            raise BadInput(
                "A position of Scorpion needs its columns.", Remedy("Give them", options={"columns": EXAMPLE})
            )
        return typed_position(self.game, answers["columns"], answers.get("used", ""))

    def first_moves(self, view: ScorpionView) -> Sequence[tuple[str, str]]:
        """Any real move might lose the game, so none is named."""
        return [("CARD", "move a card to where it fits, type it (7h is the 7 of hearts)")]

    def ladder(self, view: ScorpionView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        return reasons.ladder(view, hint.move)

    def _solve(self, state: ScorpionState, budget: Budget, goal: str | None) -> Solution:
        return solver.solve(self.game, state, budget)

    def _hint(self, view: ScorpionView, coaching: Coaching, budget: Budget) -> Hint:
        return _advice(self.game, budget, view, coaching.winnable_deal)


@remembered
def _advice(game: Scorpion, budget: Budget, view: ScorpionView, winnable_deal: bool) -> Hint:
    return coach.advise(view, winnable_deal, budget)[0]
