"""The `fourplay words` commands."""

import typer

from fourplay.cli.options import grouped
from fourplay.cli.words import check, keeping, searching

app = typer.Typer(
    help="Check, clean, search and keep word lists.", no_args_is_help=True, rich_markup_mode="markdown"
)

COMMANDS = {
    "check": check.check,
    "clean": check.clean,
    "diff": searching.diff,
    "is": searching.is_word,
    "find": searching.find,
    "anagram": searching.anagram,
    "add": keeping.add,
    "list": keeping.list_all,
    "remove": keeping.remove,
    "allow": keeping.allow,
    "ban": keeping.ban,
    "hide": keeping.hide,
    "forget": keeping.forget,
}
for name, command in COMMANDS.items():
    app.command(name)(grouped(command))  # type: ignore[arg-type]
