"""The `fourplay` command: where each sub-command lives, and how errors become exit codes."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import typer

from fourplay import __version__, storage
from fourplay.cli import help_page, output, steps
from fourplay.cli.help_page import topics
from fourplay.cli.options import Save
from fourplay.cli.quick_start import skip_needless_checks
from fourplay.errors import BadInput, FourplayError, MoveError, Remedy
from fourplay.midend.command import COMMANDS
from fourplay.records.earlier_games import default_save
from fourplay.text import printable


def _implementation(name: str) -> typer.Typer | Callable[..., None]:
    """Only the module of the command that is run is imported."""
    if name == "deck":
        from fourplay.cli import decks

        return decks.app
    if name == "words":
        from fourplay.cli.words import commands

        return commands.app
    if name == "web":
        from fourplay.cli import web

        return web.web
    if name in ("export", "import"):
        from fourplay.cli import transfer

        return transfer.export if name == "export" else transfer.import_
    if name in ("solve", "plan"):
        from fourplay.cli import solving

        return solving.solve if name == "solve" else solving.plan
    if name in ("new", "play", "resume", "companion", "demo"):
        from fourplay.cli import start

        return start.BY_NAME[name]
    return steps.WRITTEN_OUT.get(name) or steps.derived(COMMANDS[name])


class Commands(help_page.Program):
    """Typer takes some milliseconds to build a command, so each is built only when it is asked for."""

    def __init__(self, **settings: Any) -> None:
        # The names alone are enough for Typer to suggest one after a typing slip.
        settings["commands"] = dict.fromkeys(topics())
        super().__init__(**settings)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in topics():
            return None
        holder, found = typer.Typer(add_completion=False), _implementation(cmd_name)
        if isinstance(found, typer.Typer):
            for each in found.registered_commands:
                each.cls = help_page.ShellCommand
            holder.add_typer(found, name=cmd_name, cls=help_page.Group)
        else:
            about = found.__doc__ or COMMANDS[cmd_name].warned_help
            holder.command(cmd_name, cls=help_page.ShellCommand, help=about)(found)
        command = typer.main.get_group(holder).commands[cmd_name]
        skip_needless_checks(command, ctx)
        return command

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        skip_needless_checks(self, ctx)
        with _reported():
            return super().parse_args(ctx, _as_meant(args))

    def invoke(self, ctx: Any) -> Any:
        with _reported():
            return super().invoke(ctx)


def _as_meant(args: list[str]) -> list[str]:
    """What people type who know the prompt's commands."""
    match args:
        case ["help", *names]:
            return [*names, "--help"]
        case ["words", spot, *rest] if spot.isdigit():
            return ["hint", "--spot", spot, *rest]
        case ["allow", word, "--always" | "always"] if not default_save().exists():
            return ["words", "allow", word]
        case [typed] if typed not in topics() and re.fullmatch("(?i)[a-z]{4}|[a-d1-4][1-4]", typed):
            from difflib import get_close_matches

            if not get_close_matches(typed, topics()):  # Typer names the command that was meant.
                raise BadInput(f"{typed} is not a command.", Remedy("To play it", "move", (typed,)))
    return args


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        error.message = "\n".join(map(printable, error.message.split("\n")))
        raise
    except FourplayError as error:
        output.message(error.note)
        raise typer.Exit(output.NO if isinstance(error, MoveError) else output.BAD_INPUT) from None
    except BrokenPipeError:  # The reader has all that it wants.
        _drop_output()
        raise typer.Exit from None
    except SystemExit as stop:  # That is how Rich meets a closed pipe.
        raise typer.Exit if isinstance(stop.__context__, BrokenPipeError) else stop from None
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
        output.verbatim(f"fourplay {__version__}")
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
    save: Save = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn 52 letter cards into 13 four-letter words. With no command, fourplay plays full screen.
    The games are four-play, hot, baseball, endgame and scorpion.
    """
    if ctx.invoked_subcommand:
        if save:  # `fourplay --save FILE show` means `fourplay show --save FILE`.
            ctx.default_map = {ctx.invoked_subcommand: {"save": save}}
    elif sys.stdin.isatty() and sys.stdout.isatty():
        from fourplay.tui import run

        run(save)
    else:
        output.verbatim(ctx.get_help())
