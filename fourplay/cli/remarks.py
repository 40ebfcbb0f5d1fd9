"""What people are told unasked: the words that they made, and what can no longer be won."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fourplay import analysis
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters
from fourplay.cli import output
from fourplay.cli.seat import Seat
from fourplay.games.base import AnyGame, Move
from fourplay.games.baseball import BaseballView
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.scorpion import ScorpionView
from fourplay.session.share import RESULT_TITLES
from fourplay.text import capitals, series

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


@contextmanager
def remarking(seat: Seat) -> Iterator[None]:
    """Remark on the moves made inside the block."""
    session = seat.session
    cursor, before = session.cursor, session.view
    yield
    if seat.as_json or session is not seat.session or session.cursor <= cursor or session.status != "playing":
        return
    game, after = session.game, session.view
    if isinstance(before, BaseballView) and not (before.known.started or session.open_hand):
        output.clear_screen()  # The words to study would still be in sight above the table.
    if made := gains(before, after):
        seat.tell(f"{'Reached' if isinstance(after, BaseballView) else 'Took'} {series(made)}.", "green")
    if (dead := _dead(game, after)) and (spoiled := sorted(dead - _dead(game, before))):
        field = after.to_json()["field"]
        arrays = series(f"{letters(field[spot - 1])} at spot {spot}" for spot in spoiled)
        verdict = "is dead: no word is left for it" if len(spoiled) == 1 else "are dead: no words are left"
        seat.reply.warnings.append(f"{arrays} {verdict}. {seat.command('undo')} takes the move back.")
    elif isinstance(after, FourPlayView) and (takes := _takes(game.moves(session.state))):
        last = " The word taken last starts Baseball's field." * (len(takes) > 1 and not any(after.heights))
        seat.tell(f"Ready: {series((f'`{move}`' for move in takes), 'or')}.{last}")


def check_stack(seat: Seat) -> None:
    """Say before play if the player's own Baseball stack has no win. A verdict on the deal is not help."""
    session = seat.session
    if seat.as_json or session.cursor or session.deal.number or not isinstance(session.view, BaseballView):
        return
    found = analysis.solve(session.game, session.state, Budget(seconds=1))
    if found.verdict == "unwinnable":
        best = f"reaches {RESULT_TITLES[found.best]} at best" if found.best else "reaches no base"
        seat.reply.warnings.append(f"This order {best}. `fourplay plan` looks for a better one.")


def gains(before: Any, after: Any) -> list[str]:
    """The words, bases or runs that one view has over an earlier one."""
    match after:
        case FourPlayView():
            return [capitals(word) for word in after.words[len(before.taken) :]]
        case BaseballView(known=known) if known.reached and known.reached != before.known.reached:
            return [RESULT_TITLES[known.reached]]
        case ScorpionView():
            return [f"the {_SUIT_NAMES[suit]}" for suit in after.foundations[len(before.foundations) :]]
    return []


def _takes(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.startswith("take")]


def _dead(game: AnyGame, view: Any) -> set[int]:
    if isinstance(game, FourPlay):
        from fourplay.analysis.four_play.viable import dead_spots

        return set(dead_spots(game, view))
    return {array.spot for array in analysis.word_help(game, view).arrays if not array.viable}
