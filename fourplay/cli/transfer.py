"""`fourplay export` and `fourplay import`."""

from pathlib import Path
from typing import Annotated

import typer

from fourplay import storage
from fourplay.cli.options import AsJson, Save
from fourplay.cli.steps import step
from fourplay.commands.transfer import export_all, import_all
from fourplay.records import transfer

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def export(file: File, save: Save = None, as_json: AsJson = False) -> None:
    """Put your games, streaks, word lists and settings in one file, for another device or as a backup."""
    step(export_all(file), save, as_json)


def import_(file: File, save: Save = None, as_json: AsJson = False) -> None:
    """Add the games, streaks and word lists of a file that `export` made. Nothing here is replaced."""
    step(import_all(storage.read_bytes(file, transfer.STORE.noun, transfer.STORE.limit), file), save, as_json)
