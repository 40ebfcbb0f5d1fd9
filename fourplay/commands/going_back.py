"""Taking moves back, making them again, and giving up."""

from itertools import chain

from fourplay.commands.review import keep_missed
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import notation
from fourplay.midend.answers import Answer
from fourplay.midend.command import PLAYING, TYPED, while_playing
from fourplay.midend.context import Context
from fourplay.midend.parameters import Number
from fourplay.text import counted


def _has_moves(context: Context) -> bool:
    return context.session.cursor > 0


def _suits_typed(context: Context) -> tuple[str, ...]:
    answers = context.current.deck_answers
    return answers.suits if answers else ()


def _can_undo(context: Context) -> bool:
    return _has_moves(context) or context.session.resigned or bool(_suits_typed(context))


def _can_redo(context: Context) -> bool:
    return context.session.cursor < len(context.session.steps)


@PLAYING.command("Undo", changes_game=True, ready=_can_undo, listed=TYPED)
def undo(context: Context) -> None:
    """Take a move back."""
    answers = context.current.deck_answers
    if answers and answers.suits:
        context.current.deck_answers = answers._replace(suits=answers.suits[:-1])
        return
    undone = context.session.undo()
    context.tell(f"Undid {notation(undone)}." if undone else "You play on after all.")


@PLAYING.command("Redo", changes_game=True, ready=_can_redo)
def redo(context: Context) -> None:
    """Make an undone move."""
    context.tell(f"Redid {notation(context.session.redo())}.")


@PLAYING.command("Restart", changes_game=True, ready=_has_moves)
def restart(context: Context) -> Answer:
    """Take every move back."""
    context.session.rewind()
    context.tell("Back at the deal.", Remedy("Step through your moves again", "redo"))
    return Answer(with_cards=True)


@PLAYING.command("Play from here", changes_game=True, ready=_has_moves, listed=TYPED)
def replay(context: Context, number: Number) -> None:
    """Undo move N and later."""
    session = context.session
    if not 1 <= number <= session.cursor:
        so_far = counted(session.cursor, "move")
        raise BadInput(f"There is no move {number} to go back to: this game has had {so_far}.")
    undone = session.rewind(number - 1)
    context.tell(f"Back before move {number}, where you played {undone[0]}.")


@PLAYING.command("Resign", changes_game=True, ready=while_playing)
def resign(context: Context) -> None:
    """Give the game up."""
    session = context.session
    session.resign()
    context.current.deck_answers = None
    solutions = context.analyst.solutions(session.states[0])  # The result of a puzzle shows them.
    missed = set(chain(*solutions)).difference(session.progress.words)
    if missed:
        session.note_help("word", sorted(missed))
        keep_missed(context, missed)
