"""Baseball's hints. They use the solver, fairly: the player was shown the order of the cards."""

from fourplay.analysis.baseball.line import RESULT_NAMES, Step, best_line, rank
from fourplay.analysis.baseball.outlook import RoundPlan, base_name, outlook, round_plan, stranded
from fourplay.analysis.baseball.vocabulary import vocabularies
from fourplay.analysis.hint import Hint, Ladder
from fourplay.analysis.search import Budget
from fourplay.games.baseball import LAST_ROUND, WALK, WINS, Baseball, BaseballState, BaseballView
from fourplay.text import capitals, series
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import clue


def hint(game: Baseball, view: BaseballView, suggest: Lexicon | None, budget: Budget) -> Hint:
    state = view.known
    clean, whole = vocabularies(game.lexicon, suggest)
    line = best_line(game, state, clean, budget)
    sentences = []
    if line.steps:
        sentences.append(f"{_advice(line.steps[0])}.")
    if state.round < LAST_ROUND and (plan := round_plan(game, state, line)):
        sentences.append(f"The plan: {plan.text}.")
    furthest = line.result
    if furthest not in WINS:
        furthest = best_line(game, state, whole, budget).result
        if furthest and rank(furthest) > rank(line.result):
            sentences.append(f"Reaching {RESULT_NAMES[furthest]} takes a word that hints never suggest.")
        elif line.result and rank(line.result) >= state.round:
            sentences.append(f"Home is out of reach, but {RESULT_NAMES[line.result]} is not.")
        else:
            sentences.append("No further base can be reached from here: undo, or start again.")
    reason, chance = " ".join(sentences), float(furthest in WINS)
    if not line.steps:
        return Hint(None, reason, chance)
    return Hint(line.moves[0], reason, chance, word=line.steps[0].word)


def ladder(game: Baseball, view: BaseballView, advice: Hint, suggest: Lexicon | None) -> Ladder:
    """A nudge towards one word of the plan, a clue to that word, and then the round's whole plan."""
    state = view.known
    line = best_line(game, state, vocabularies(game.lexicon, suggest).clean, Budget())
    plan = round_plan(game, state, line)
    if plan is None:
        return Ladder(outlook(game, state, (), suggest, Budget()).summary)
    spots = [spot for spot, array in enumerate(state.field[: len(plan.words)]) if len(array) < WORD_LENGTH]
    # The word that the hint's card is for comes first, unless it has no clue and another has.
    spots.sort(key=lambda spot: plan.words[spot] != advice.word)
    clues = {spot: text for spot in spots if (text := _clue(game, plan, spot))}
    spot = next(iter(clues), spots[0])
    return Ladder(
        _nudge(game, state, spot),
        f"The word for spot {spot + 1}: {clues[spot]}." if clues else "",
        f"Make {plan.text}. {plan.why}".rstrip(),
    )


def _advice(step: Step) -> str:
    """Slide 5 and play the R on spot 2, for PORT."""
    first, last = step.moves[0], step.moves[-1]
    text = f"walk the {step.card}" if last == WALK else f"play the {step.card} on spot {last.target}"
    if first != last:
        text = f"{first} and {text}"
    if step.word:
        text += f", for {capitals(step.word)}"
    return text[0].upper() + text[1:]


def _clue(game: Baseball, plan: RoundPlan, spot: int) -> str | None:
    """A clue to one word of the plan that gives none of the others away."""
    text = clue(plan.words[spot], game.lexicon)
    if text is None or any(game.lexicon.written(word) in text.lower() for word in plan.words):
        return None
    return text.rstrip(".")


def _nudge(game: Baseball, state: BaseballState, spot: int) -> str:
    """It gives no verdict on the position, which would make the game assisted."""
    if state.round == LAST_ROUND:
        return "Try each of the four cards as the first letter of the last word."
    if must_stay := stranded(game, state):
        cards = series((f"the {card}" for card in must_stay), "or")
        advice = f"No word of this round can take {cards}"
        if state.round == LAST_ROUND - 1:
            advice += ": think what the last word could be."
        else:
            advice += f", so see what {base_name(state.round + 1)} offers for what you carry on."
    elif state.round == LAST_ROUND - 1:
        advice = "The four cards that you leave must spell the last word, so choose it first."
    else:
        advice = "Each card that you leave must start a word in the next round."
    return f"{advice} Look at spot {spot + 1}."
