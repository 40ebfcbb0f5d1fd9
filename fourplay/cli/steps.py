"""The one-step commands that move through a saved game: load it, do one thing, save it, show it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from fourplay.cli import output
from fourplay.cli.options import AsJson, AutoTake, Save
from fourplay.cli.seat import Seat
from fourplay.session.saves import SaveFile
from fourplay.session.session import Session
from fourplay.stored import locked


@contextmanager
def changing(save: Path | None, as_json: bool) -> Iterator[Seat]:
    """The saved game, with other copies kept from writing until it is saved again."""
    with locked():
        seat = seated(save, as_json)
        with seat.trying():
            yield seat
        seat.store()
    if not seat.answer():
        raise typer.Exit(output.NO)


def seated(save: Path | None, as_json: bool) -> Seat:
    file = SaveFile(save)
    return Seat(file.load(), file, as_json=as_json)


def record_help(session: Session, save: Path | None) -> list[str]:
    """Advice is worked out without the lock, so mark the save as it is by now. Returns warnings."""
    if not session.assisted:
        return []
    with locked():
        latest = seated(save, as_json=False)
        latest.session.assisted |= latest.session.id == session.id
        latest.store()
    return latest.reply.warnings


def show(save: Save = None, as_json: AsJson = False) -> None:
    """Show the saved game."""
    seat = seated(save, as_json)
    seat.reply.table = True
    seat.answer()


def move(
    moves: Annotated[list[str], typer.Argument(metavar="MOVE...", help="Such as: a1, 12, take 2")],
    auto_take: AutoTake = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Make a move, or several with commas between them."""
    from fourplay.cli.remarks import remarking

    with changing(save, as_json) as seat, remarking(seat), seat.trying():
        if auto_take is not None:
            seat.session.auto_take = auto_take
        seat.each_of(" ".join(moves), seat.move)


def undo(save: Save = None, as_json: AsJson = False) -> None:
    """Take back the last move."""
    with changing(save, as_json) as seat:
        seat.undo()


def redo(save: Save = None, as_json: AsJson = False) -> None:
    """Make an undone move again."""
    with changing(save, as_json) as seat:
        seat.redo()


def restart(save: Save = None, as_json: AsJson = False) -> None:
    """Go back to the deal."""
    with changing(save, as_json) as seat:
        seat.restart()


def replay(
    number: Annotated[int, typer.Argument(metavar="N", help="The move's number, as review gives it.")],
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Go back to just before move N, to play on from there."""
    with changing(save, as_json) as seat:
        seat.replay(number)


def rescue(save: Save = None, as_json: AsJson = False) -> None:
    """Undo to the last position that can still be won."""
    with changing(save, as_json) as seat:
        seat.rescue()
