"""The furthest result that a Baseball position allows, and the line for it. The search is exact."""

from fourplay.analysis.baseball.plan import RESULT_NAMES, Plan, best_plan, meets, rank
from fourplay.analysis.baseball.vocabulary import vocabularies
from fourplay.analysis.search import Budget, Solution
from fourplay.errors import BadInput
from fourplay.games.baseball import RESULTS, WINS, Baseball, BaseballState
from fourplay.text import quoted, series


def prepare(game: Baseball) -> None:
    vocabularies(game.lexicon)


def check_goal(goal: str | None) -> None:
    if goal is not None and goal not in RESULTS:
        raise BadInput(f"There is no result called {quoted(goal)}. Choose {series(RESULTS, 'or')}.")


def solve(game: Baseball, state: BaseballState, budget: Budget, goal: str | None = None) -> Solution:
    """`winnable` means that the goal can be met, or with no goal that any win can."""
    check_goal(goal)
    clean, whole = vocabularies(game.lexicon)

    def plan_for(style: str | None) -> Plan:
        plan = best_plan(game, state, clean, budget, style)
        if meets(plan.result, style) or whole is clean:
            return plan
        other = best_plan(game, state, whole, budget, style)
        return other if meets(other.result, style) or rank(other.result) > rank(plan.result) else plan

    def vulgar(plan: Plan) -> bool:
        return not plan.words.isdisjoint(game.lexicon.never_suggested)

    best = plan_for(None)
    plan = best
    if goal in WINS and best.result in WINS and best.result != goal:
        plan = plan_for(goal)
        best = max(best, plan, key=lambda found: rank(found.result))
    elif goal and goal not in WINS:
        plan = _cut_short(state, plan_for(goal) if vulgar(best) else best, goal)
    if not meets(plan.result, goal):
        return Solution("unwinnable", None, _shortfall(best, goal), vulgar(best), best.result, best.line)
    return Solution("winnable", plan.line, "", vulgar(plan), best.result, best.line)


def _cut_short(state: BaseballState, plan: Plan, base: str) -> Plan:
    """The plan as far as a base."""
    for count, reached in enumerate([state.reached, *(step.reached for step in plan.steps)]):
        if meets(reached, base):
            return Plan(reached, plan.steps[:count])
    return plan


def _shortfall(best: Plan, goal: str | None) -> str:
    if best.result is None:
        return "The four arrays cannot all be made into words, so First Base cannot be reached."
    if goal and best.result in WINS:
        return f"This position allows {RESULT_NAMES[best.result]}, but not {RESULT_NAMES[goal]}."
    return f"No choice of words gets past {RESULT_NAMES[best.result]}."
