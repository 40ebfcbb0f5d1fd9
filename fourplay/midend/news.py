"""What a command's moves have made, and what they have spoiled."""

from collections.abc import Iterator

from fourplay.analysis.search import Budget, Solution
from fourplay.cards.letters import letters
from fourplay.catalog import analyst_for, game_named
from fourplay.errors import Note, Remedy
from fourplay.games.base import AnyGame, View
from fourplay.midend import aids
from fourplay.midend.answers import rare_meaning
from fourplay.midend.context import Context
from fourplay.midend.lost_try import lost_try
from fourplay.text import series

STACK_SECONDS = 1


def tell_of_new_moves(context: Context) -> str:
    """Add the news to the notes. Returns why the moves lose a puzzle, if they do."""
    current, session = context.current, context.session
    reported, current.last_reported_move = current.last_reported_move, session.cursor
    if session.cursor <= reported or current.lesson:
        return ""
    before = session.game.view(session.states[reported])
    if context.mode.interactive:
        context.notes += _news(context, before)
    setback = context.analyst.setback(before, session.view)
    if setback is None:
        return ""
    if context.mode.interactive:
        context.notes.append(lost_try(session) or Note(setback.text, (Remedy("Try again", "undo"),)))
    return setback.text if setback.lost else ""


def _news(context: Context, before: View) -> Iterator[Note]:
    session = context.session
    game, view = session.game, session.view
    if session.status == "won":
        yield from filter(None, [sequel_warning(context)])
        return
    earlier, now = game.progress(before), session.progress
    made = now.gains[len(earlier.gains) :]
    if made:
        yield Note(f"{game.gain_verb} {series(made)}.", kind="gain")
    meanings = (rare_meaning(word, game.lexicon) for word in now.words[len(earlier.words) :])
    yield from (Note(meaning, kind="meaning") for meaning in meanings if meaning)
    if session.status != "playing":
        return
    dead = set() if game.is_puzzle else set(aids.dead_spots(context, view))  # A puzzle's setback says more.
    killed = sorted(dead.difference(aids.dead_spots(context, before))) if dead else []
    if killed:
        layout, analyst = game.layout(view), context.analyst
        said = (
            f"{letters(layout[spot])} at spot {spot} is dead: {analyst.why_dead(view, int(spot))}."
            for spot in killed
        )
        yield Note(" ".join(said), (Remedy("Take the move back", "undo"),), "dead")
    elif reminder := game.reminder(session.state):
        yield reminder


def sequel_warning(context: Context) -> Note | None:
    """For a won game: that its words, in the order taken, cannot win the game that follows, if so."""
    won, findings = context.session, context.findings
    if not won.game.sequel:
        return None
    game = game_named(won.game.sequel)(won.game.lexicon, won.game.deck)
    if findings.sequel is None:
        opening = game.start(won.game.sequel_deal(won.view))
        findings.sequel = analyst_for(game).decide(opening, Budget(seconds=STACK_SECONDS))
    return no_way_home(game, findings.sequel)


def no_way_home(game: AnyGame, found: Solution) -> Note | None:
    if found.verdict != "unwinnable":
        return None
    best = f"reaches {game.results[found.best]} at best" if found.best else "reaches no base"
    reorder = Remedy("Play the same words in an order that can be won", "reorder")
    return Note(f"In {game.title}, this order of the words {best}.", (reorder,))
