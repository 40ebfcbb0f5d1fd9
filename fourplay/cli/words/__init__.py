"""The `fourplay words` commands."""

import typer

app = typer.Typer(help="Check, clean, search and keep word lists.", no_args_is_help=True)
