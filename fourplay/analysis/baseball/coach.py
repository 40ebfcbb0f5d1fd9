"""Baseball's hints. They use the solver, fairly: the player was shown the order of the cards."""

from fourplay.analysis.baseball.plan import RESULT_NAMES, Step, best_plan, rank, vocabularies
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import Budget
from fourplay.games.baseball import WINS, Baseball, BaseballView
from fourplay.text import capitals
from fourplay.words.lexicon import Lexicon


def hint(game: Baseball, view: BaseballView, suggest: Lexicon | None, budget: Budget) -> Hint:
    state = view.known
    *clean, whole = vocabularies(game.lexicon, suggest)
    plan = best_plan(game, state, clean, budget)
    if plan.result in WINS:
        return Hint(plan.line[0], f"{_advice(plan.steps[0])}.", 1.0)
    furthest = best_plan(game, state, [whole], budget).result
    if furthest and rank(furthest) > rank(plan.result):
        outlook = f"Reaching {RESULT_NAMES[furthest]} takes a word that hints never suggest."
    elif plan.steps and plan.result:
        outlook = f"Home is out of reach, but {RESULT_NAMES[plan.result]} is not."
    else:
        outlook = "No further base can be reached from here: undo, or start again."
    chance = float(furthest in WINS)
    if not plan.steps:
        return Hint(None, outlook, chance)
    return Hint(plan.line[0], f"{_advice(plan.steps[0])}. {outlook}", chance)


def _advice(step: Step) -> str:
    """Slide 5 and play the R on spot 2, for PORT."""
    first, last = step.moves[0], step.moves[-1]
    text = f"walk the {step.card}" if last == "walk" else f"play the {step.card} on spot {last[-1]}"
    if first != last:
        text = f"{first} and {text}"
    if step.word:
        text += f", for {capitals(step.word)}"
    return text[0].upper() + text[1:]
