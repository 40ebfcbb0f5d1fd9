"""The one-step commands that move through a saved game: load it, do one thing, save it, show it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from fourplay.cli import old_output as output
from fourplay.cli.console import Console
from fourplay.cli.options import AsJson, AutoTake, Save
from fourplay.session.keeper import Keeper
from fourplay.session.saves import SaveFile
from fourplay.storage import locked


def opened(save: Path | None, as_json: bool) -> Console:
    keeper = Keeper(SaveFile(save))
    return Console(keeper.load(), keeper, as_json=as_json)


def finish(console: Console) -> None:
    """Answer, and exit. The next command knows only the save, so a step that is not in it has failed."""
    console.referee.save()
    if lost := console.keeper.lost_step(console.session):
        console.referee.keeper, console.reply.lost = None, True
        console.referee.news()  # Its warning would only repeat the error.
        console.reply.error = f"{lost} This step is lost. `fourplay play` can go on without a save."
    accepted = console.answer()
    if lost or not accepted:
        raise typer.Exit(output.BAD_INPUT if lost else output.NO)


@contextmanager
def changing(save: Path | None, as_json: bool) -> Iterator[Console]:
    """The saved game, with other copies kept from writing until it is saved again."""
    with locked():
        console = opened(save, as_json)
        with console.trying():
            yield console
        console.referee.save()
    finish(console)


@contextmanager
def looking(save: Path | None, as_json: bool) -> Iterator[Console]:
    """The saved game, for work that may be slow and changes no move."""
    console = opened(save, as_json)
    with console.trying():
        yield console
    finish(console)


def show(save: Save = None, as_json: AsJson = False) -> None:
    """Show the saved game."""
    with looking(save, as_json) as console:
        console.reply.redraw = True


def move(
    moves: Annotated[list[str], typer.Argument(metavar="MOVE...", help="Such as: a1, 12, take 2")],
    auto_take: AutoTake = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Make a move, or several with commas between them."""
    with changing(save, as_json) as console:
        if auto_take is not None:
            console.session.change_manner(console.session.manner._replace(auto_take=auto_take))
        console.each_of(" ".join(moves), console.referee.move)


def undo(save: Save = None, as_json: AsJson = False) -> None:
    """Take back the last move."""
    with changing(save, as_json) as console:
        console.referee.undo()


def redo(save: Save = None, as_json: AsJson = False) -> None:
    """Make an undone move again."""
    with changing(save, as_json) as console:
        console.referee.redo()


def restart(save: Save = None, as_json: AsJson = False) -> None:
    """Go back to the deal."""
    with changing(save, as_json) as console:
        console.referee.restart()
        console.reply.redraw = True


def replay(
    number: Annotated[int, typer.Argument(metavar="N", help="The move's number, as review gives it.")],
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Go back to just before move N, to play on from there."""
    with changing(save, as_json) as console:
        console.referee.replay(number)


def rescue(save: Save = None, as_json: AsJson = False) -> None:
    """Undo to the last position that can still be won."""
    with changing(save, as_json) as console:
        console.rescue()


def resign(save: Save = None, as_json: AsJson = False) -> None:
    """Give the game up, and see its result."""
    with changing(save, as_json) as console:
        console.referee.resign()


def allow(
    word: Annotated[str, typer.Argument(metavar="WORD")],
    always: Annotated[bool, typer.Option("--always", help="In every new game too.")] = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Accept a word in the saved game, as a house rule."""
    with changing(save, as_json) as console:
        console.referee.allow(word, for_good=always)


def result(save: Save = None, as_json: AsJson = False) -> None:
    """The game's words, your accuracy, and a result to share."""
    with looking(save, as_json) as console:
        console.show_result()
