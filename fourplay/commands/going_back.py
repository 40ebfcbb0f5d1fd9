"""Taking moves back, making them again, and giving up."""

from itertools import chain

from fourplay.commands import real_cards
from fourplay.commands.review import keep_missed
from fourplay.errors import BadInput, Remedy
from fourplay.games.move_words import in_words
from fourplay.midend.answers import Answer
from fourplay.midend.command import PLAYING, TYPED, while_playing
from fourplay.midend.context import Context
from fourplay.midend.parameters import Number
from fourplay.text import counted


def _has_moves(context: Context) -> bool:
    return context.session.cursor > 0


def _can_undo(context: Context) -> bool:
    return _has_moves(context) or context.session.resigned or real_cards.can_undo_an_answer(context)


def _can_redo(context: Context) -> bool:
    return context.session.cursor < len(context.session.steps)


@PLAYING.command("Undo", changes_game=True, ready=_can_undo, listed=TYPED)
def undo(context: Context) -> None:
    """Take back your last move."""
    if real_cards.can_undo_an_answer(context):
        real_cards.undo_an_answer(context)
        return
    session = context.session
    undone = session.undo()
    if undone:
        context.tell(f"Undid {in_words(session.game, session.state, undone)}.")
    else:
        context.tell("You play on after all.")


@PLAYING.command("Redo", changes_game=True, ready=_can_redo)
def redo(context: Context) -> None:
    """Make the move that you took back again."""
    session, before = context.session, context.session.state
    context.tell(f"Redid {in_words(session.game, before, session.redo())}.")


@PLAYING.command("Restart", changes_game=True, ready=_has_moves)
def restart(context: Context) -> Answer:
    """Take back every move, to start these cards over."""
    context.session.rewind()
    again = [Remedy("Step through your moves again", "redo")] if _can_redo(context) else []
    context.tell("Back at the deal.", *again)
    return Answer(with_cards=True)


@PLAYING.command("Play from here", changes_game=True, ready=_has_moves, listed=TYPED)
def replay(context: Context, number: Number) -> None:
    """Go back to just before move N."""
    session = context.session
    if not 1 <= number <= session.cursor:
        so_far = counted(session.cursor, "move")
        raise BadInput(f"There is no move {number} to go back to: this game has had {so_far}.")
    decision = next((each.moves for each in session.decisions if each.position == number - 1), ())
    first = session.rewind(number - 1)[:1]
    undone = in_words(session.game, session.state, decision or first)
    context.tell(f"Back before move {number}, which was {undone}.")


@PLAYING.command("Resign", changes_game=True, ready=while_playing)
def resign(context: Context) -> None:
    """Give up, and see the result. An endgame shows its solutions, so a later win is assisted."""
    session = context.session
    session.resign()
    context.current.deck_answers = None
    solutions = context.analyst.solutions(session.states[0])  # The result of a puzzle shows them.
    missed = set(chain(*solutions)).difference(session.progress.words)
    if missed:
        keep_missed(context, missed)
