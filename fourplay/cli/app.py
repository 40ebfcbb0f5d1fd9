"""The `fourplay` command: where each sub-command lives, and how errors become exit codes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from fourplay import __version__, storage
from fourplay.cli import old_output as output
from fourplay.errors import FourplayError, MoveError
from fourplay.text import printable

# Help sections, and in each the module of every command. Only the one that is run is imported.
SECTIONS = {
    "Play at the prompt": {"play": "start", "resume": "start", "companion": "companion"},
    "Play one step at a time": {"new": "start"}
    | dict.fromkeys(
        ("move", "show", "undo", "redo", "restart", "replay", "rescue", "resign", "allow"), "steps"
    ),
    "Get help": {
        "hint": "hints",
        "define": "define",
        "review": "reviews",
        "demo": "demo",
        "solve": "solving",
        "plan": "solving",
    },
    "Your games": {"result": "steps"} | dict.fromkeys(("games", "stats", "calendar", "wordbook"), "records"),
    "Rules, decks and word lists": {"rules": "rules", "deck": "decks", "words": "words.commands"},
}
MODULES = {name: module for section in SECTIONS.values() for name, module in section.items()}


class Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        # The names alone are enough for Typer to suggest one after a typing slip.
        names: Any = dict.fromkeys(MODULES)
        super().__init__(**settings | {"commands": names})

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in MODULES:
            return None
        module = import_module(f"fourplay.cli.{MODULES[cmd_name]}")
        holder = typer.Typer(add_completion=False, rich_markup_mode=None)
        if hasattr(module, "app"):
            holder.add_typer(module.app, name=cmd_name)
        else:
            holder.command(cmd_name)(getattr(module, cmd_name))
        return typer.main.get_group(holder).commands[cmd_name]

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, names in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{name:9}", self.get_command(ctx, name).get_short_help_str(64)) for name in names]
                )

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _reported():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _reported():
            return super().invoke(ctx)


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        error.message = "\n".join(map(printable, error.message.split("\n")))
        raise
    except FourplayError as error:
        output.message(str(error))
        raise typer.Exit(output.NO if isinstance(error, MoveError) else output.BAD_INPUT) from None
    except BrokenPipeError:  # The reader has all that it wants.
        _drop_output()
        raise typer.Exit from None
    except OSError as error:
        _drop_output()
        place = storage.shown(error.filename) if error.filename else "input or output"
        output.message(f"Cannot use {place}: {storage.cause(error)}.")
        raise typer.Exit(output.BAD_INPUT) from None


def _drop_output() -> None:
    """Keep Python from failing a second time when it flushes on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_version(wanted: bool) -> None:
    if wanted:
        output.result(f"fourplay {__version__}")
        raise typer.Exit


app = typer.Typer(
    cls=Commands,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def table(
    ctx: typer.Context,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="The saved game to use.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Four Play, Hot Four Play, Baseball and Scorpion.

    With no command, on a terminal, fourplay opens the full-screen table.
    """
    if ctx.invoked_subcommand:
        if save:  # `fourplay --save FILE show` means `fourplay show --save FILE`.
            ctx.default_map = {ctx.invoked_subcommand: {"save": save}}
    elif sys.stdin.isatty() and sys.stdout.isatty():
        import_module("fourplay.tui").run(save)
    else:
        output.result(ctx.get_help())
