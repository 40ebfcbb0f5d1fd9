"""The furthest result that a Baseball position allows, and the line for it. The search is exact."""

from fourplay.analysis.baseball.line import RESULT_NAMES, Line, best_line, meets, rank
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

    def line_for(style: str | None) -> Line:
        line = best_line(game, state, clean, budget, style)
        if meets(line.result, style) or whole is clean:
            return line
        other = best_line(game, state, whole, budget, style)
        return other if meets(other.result, style) or rank(other.result) > rank(line.result) else line

    def vulgar(line: Line) -> bool:
        return not line.words.isdisjoint(game.lexicon.never_suggested)

    best = line_for(None)
    line = best
    if goal in WINS and best.result in WINS and best.result != goal:
        line = line_for(goal)
        best = max(best, line, key=lambda found: rank(found.result))
    elif goal and goal not in WINS:
        line = _cut_short(state, line_for(goal) if vulgar(best) else best, goal)
    if not meets(line.result, goal):
        return Solution("unwinnable", None, _shortfall(best, goal), vulgar(best), best.result, best.moves)
    return Solution("winnable", line.moves, "", vulgar(line), best.result, best.moves)


def _cut_short(state: BaseballState, line: Line, base: str) -> Line:
    """The line as far as a base."""
    for count, reached in enumerate([state.reached, *(step.reached for step in line.steps)]):
        if meets(reached, base):
            return Line(reached, line.steps[:count])
    return line


def _shortfall(best: Line, goal: str | None) -> str:
    if best.result is None:
        return "The four arrays cannot all be made into words, so First Base cannot be reached."
    if goal and best.result in WINS:
        return f"This position allows {RESULT_NAMES[best.result]}, but not {RESULT_NAMES[goal]}."
    return f"No choice of words gets past {RESULT_NAMES[best.result]}."
