"""The coach's hint for a position, as the rungs of a ladder: a nudge, a clue, the word and the move."""

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Coaching, Hint
from fourplay.games.base import AnyGame, Move, View
from fourplay.games.move_words import in_words
from fourplay.midend.answers import rare_meaning
from fourplay.midend.context import Context
from fourplay.midend.scene import Advice
from fourplay.play.assistance import RUNGS, Rung, words_in
from fourplay.play.session import AnySession
from fourplay.text import percent

CHECK_SECONDS = 2.0
CHOICE_MATTERS = 0.03  # The least lead over the next best move that is worth a mention.


def coachs_hint(context: Context) -> Hint:
    """It is searched for once in each position."""
    session, findings = context.session, context.findings
    if findings.hint is None:
        hint = context.analyst.hint(session.view, context.coaching, context.budget)
        if hint.move and hint.move in session.losing_moves:
            hint = _checked_by_solver(context, hint, hint.move)
        findings.hint = hint
    return findings.hint


def _checked_by_solver(context: Context, hint: Hint, move: Move) -> Hint:
    """After a rescue: the coach's move has lost once, so say if it would again, and give the solver's."""
    analyst, state = context.analyst, context.session.state
    if analyst.solve(analyst.game.apply(state, move), context.within(CHECK_SECONDS)).verdict == "winnable":
        return hint
    line = analyst.solve(state, context.within(CHECK_SECONDS)).line
    context.budget.check()
    if not line or line[0] == move:
        return hint
    losing, winning = (in_words(analyst.game, state, [each]) for each in (move, line[0]))
    reason = (
        f"The coach, which sees only what you see, would lose again by {losing}. "
        f"The solver sees the hidden cards, and wins by {winning}."
    )
    return Hint(line[0], reason)


def top_rung(hint: Hint, game: AnyGame) -> Advice:
    return Advice("move", hint.reason, hint, rare_meaning(hint.word, game.lexicon), odds(hint))


def at_rung(
    rung: Rung, analyst: AnyAnalyst, view: View, hint: Hint, coaching: Coaching, *, exactly: bool
) -> Advice:
    """That rung. If it has nothing to say, the next one up that does, or with `exactly` the next one down."""
    if rung == "move" or hint.move is None:
        return top_rung(hint, analyst.game)
    texts = dict(zip(RUNGS, (*analyst.ladder(view, hint, coaching), hint.reason), strict=True))
    spoken = [each for each in RUNGS if texts[each]]
    below = [each for each in spoken if RUNGS.index(each) <= RUNGS.index(rung)]
    above = [each for each in spoken if RUNGS.index(each) >= RUNGS.index(rung)]
    given = below[-1] if exactly and below else above[0]
    if given == "move":
        return top_rung(hint, analyst.game)
    meaning = rare_meaning(hint.key_word or hint.word, analyst.game.lexicon) if given == "word" else None
    text = texts[given]
    if exactly and given != rung:
        lacking = "card" if rung == "word" and not analyst.game.uses_words else rung
        text = f"The coach has no {lacking} to give here. {text}"
    return Advice(given, text, meaning=meaning, next_rung=spoken[spoken.index(given) + 1])


def note_given(session: AnySession, given: Advice, hint: Hint) -> None:
    """A rung shows the words that it names. One below the top is also about the coach's word."""
    if hint.move is None:  # It only says why there is none, from the cards in sight.
        session.note_help("nudge")
        return
    named = set(words_in(given.text, session.game.lexicon)).difference(session.progress.words)
    about = hint.named if given.rung == "move" else filter(None, [hint.key_word or hint.word])
    session.note_help(given.rung, sorted(named.union(about)))


def odds(hint: Hint) -> str:
    """The chance of winning, and whether the choice of move matters to it."""
    if hint.win_chance is None or not hint.move:
        return ""
    said = f"Chance of winning: {chance_of(hint)}."
    rival = max((chance for _, chance in hint.runners_up if chance is not None), default=None)
    if rival is None or hint.win_chance - rival < CHOICE_MATTERS:
        return said
    return f"{said} With the next best move it is {percent(rival)}."


def chance_of(hint: Hint) -> str:
    return "" if hint.win_chance is None else f"{'roughly ' if hint.rough else ''}{percent(hint.win_chance)}"
