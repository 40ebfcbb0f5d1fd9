"""The `fourplay` command: where each sub-command lives, and how errors become exit codes."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from fourplay import __version__, storage
from fourplay.cli import output, steps
from fourplay.cli.options import Save
from fourplay.errors import FourplayError, MoveError
from fourplay.midend.command import COMMANDS, HELP, REFERENCE, TOPICS, listed_in
from fourplay.text import printable

# The commands that only the shell has, under their panels of --help.
SHELL_ONLY = {
    "Play in a browser": ("web",),
    "Play at the prompt": ("play", "resume", "companion"),
    HELP.title: ("demo", "plan"),
    REFERENCE.title: ("deck", "words"),
}


TEXT_TYPES = (str, str | None, list[str], list[str] | None)


def command_panels() -> dict[str, str]:
    """Each command's name, with its panel."""
    panel_of = {name: command.topic for name, command in listed_in("shell").items()}
    panel_of |= {name: panel for panel, names in SHELL_ONLY.items() for name in names}
    order = [*list(SHELL_ONLY)[:2], *(topic.title for topic in TOPICS)]
    return dict(sorted(panel_of.items(), key=lambda item: order.index(item[1])))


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
    if name in ("solve", "plan"):
        from fourplay.cli import solving

        return solving.solve if name == "solve" else solving.plan
    if name in ("new", "play", "resume", "companion", "demo"):
        from fourplay.cli import start

        return start.BY_NAME[name]
    return steps.WRITTEN_OUT.get(name) or steps.derived(COMMANDS[name])


class Commands(TyperGroup):
    """Typer takes some milliseconds to build a command, so each is built only when it is asked for."""

    def __init__(self, **settings: Any) -> None:
        # The names alone are enough for Typer to suggest one after a typing slip.
        settings["commands"] = dict.fromkeys(command_panels())
        super().__init__(**settings)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        panel = command_panels().get(cmd_name)
        if not panel:
            return None
        holder = typer.Typer(add_completion=False, rich_markup_mode="markdown")
        found = _implementation(cmd_name)
        if isinstance(found, typer.Typer):
            holder.add_typer(found, name=cmd_name, rich_help_panel=panel)
        else:
            about = found.__doc__ or COMMANDS[cmd_name].help
            holder.command(cmd_name, help=about, rich_help_panel=panel)(found)
        command = typer.main.get_group(holder).commands[cmd_name]
        _skip_needless_checks(command, ctx)
        return command

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _skip_needless_checks(self, ctx)
        with _reported():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _reported():
            return super().invoke(ctx)


def _skip_needless_checks(command: Any, ctx: Any) -> None:
    """Typer checks each value with pydantic, whose import would be a third of a quick command's time.

    A value that is absent, a flag, text or a path needs no check.
    """
    declared = inspect.signature(command.callback).parameters if command.callback else {}

    def process(param: Any, check: Callable[[Any, Any], Any], ctx: Any, value: Any) -> Any:
        if param.required and not value:
            return check(ctx, value)
        if value is None or isinstance(value, bool):
            return param.callback(ctx, param, value) if param.callback else value
        kind = (
            getattr(declared[param.name].annotation, "__origin__", None) if param.name in declared else None
        )
        if kind == Path | None:
            return Path(value)
        return value if kind in TEXT_TYPES else check(ctx, value)

    for param in command.get_params(ctx):
        param.process_value = partial(process, param, param.process_value)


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
    except SystemExit as stop:  # That is how Rich, which prints --help, meets a closed pipe.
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
    rich_markup_mode="markdown",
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
    """Four Play, Hot Four Play, Baseball, Scorpion and the daily Endgame.

    With no command, on a terminal, fourplay opens the full-screen table.
    """
    if ctx.invoked_subcommand:
        if save:  # `fourplay --save FILE show` means `fourplay show --save FILE`.
            ctx.default_map = {ctx.invoked_subcommand: {"save": save}}
    elif sys.stdin.isatty() and sys.stdout.isatty():
        from fourplay.tui import run

        run(save)
    else:
        output.verbatim(ctx.get_help())
