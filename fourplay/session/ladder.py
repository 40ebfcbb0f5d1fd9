"""Help, a rung at a time, from the coach's hint for one position."""

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.games.base import Move, View
from fourplay.session.help import RUNGS, Rung
from fourplay.session.news import rare_meaning
from fourplay.session.scene import Advice

CHECK_SECONDS = 2.0


def advice_at(
    rung: Rung, analyst: AnyAnalyst, view: View, hint: Hint, coaching: Coaching, *, exactly: bool = False
) -> Advice:
    """The first rung from this one up that has something to say. `exactly` never climbs to a higher one."""
    meaning = rare_meaning(hint.word, analyst.game.lexicon)
    if rung == "move" or hint.move is None:
        return Advice("move", hint.reason, None, hint, meaning)
    nudge, clue, word = analyst.ladder(view, hint, coaching)
    texts: dict[Rung, str] = {"nudge": nudge, "clue": clue, "word": word, "move": hint.reason}
    spoken = [each for each in RUNGS if texts[each]]
    below = [each for each in spoken if RUNGS.index(each) <= RUNGS.index(rung)]
    above = [each for each in spoken if RUNGS.index(each) >= RUNGS.index(rung)]
    given = below[-1] if exactly and below else above[0]
    if given == "move":
        return Advice("move", hint.reason, None, hint, meaning)
    following = spoken[spoken.index(given) + 1]
    return Advice(given, texts[given], following, None, meaning if given == "word" else None)


def checked_by_solver(hint: Hint, move: Move, analyst: AnyAnalyst, state: object, budget: Budget) -> Hint:
    """After a rescue: the coach's move has lost once, so say if it would again, and give the solver's."""

    def brief() -> Budget:
        return Budget(seconds=CHECK_SECONDS, cancelled=budget.exhausted)

    if analyst.solve(analyst.game.apply(state, move), brief()).verdict == "winnable":
        return hint
    line = analyst.solve(state, brief()).line
    budget.check()
    if not line or line[0] == move:
        return hint
    reason = (
        f"The coach, which sees only what you see, would play {move}: the move that lost. "
        f"The solver sees the hidden cards, and wins with {line[0]}."
    )
    return Hint(line[0], reason)
