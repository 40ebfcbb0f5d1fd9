"""The arguments and options that several commands share."""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from fourplay.catalog import CATALOG


def _list_names() -> list[str]:
    from fourplay.dictionary.lists import list_names

    return list_names()


def list_option(help: str) -> Any:
    return typer.Option(metavar="NAME|FILE", autocompletion=_list_names, help=help)


GameName = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME", autocompletion=lambda: list(CATALOG), help=f"One of {', '.join(CATALOG)}."
    ),
]
# Whoever opens the file has a better message than Typer for one that cannot be read.
Save = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="Keep the game in this file.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for a script, one object a line.")]
DeckOption = Annotated[
    str | None, typer.Option("--deck", metavar="NAME|FILE", help="Play with letter cards of your own.")
]
Suggest = Annotated[str | None, list_option("Plan hints with these words only, such as common.")]
AutoTake = Annotated[
    bool | None,
    typer.Option("--auto-take/--no-auto-take", help="Clear each finished word away for you, or not."),
]
AllOut = Annotated[bool, typer.Option("--all-out", help="Let hints use rare words whenever they help.")]
ForBaseball = Annotated[
    bool, typer.Option("--for-baseball", help="Choose where each word goes, to play Baseball next.")
]


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a NamedTuple of options as one parameter. Typer sees its fields one by one."""

    @wraps(command, assigned=("__module__", "__name__", "__doc__"))
    def gathered(**values: Any) -> None:
        command(**_regrouped(command, values))

    flat = [each.replace(kind=each.KEYWORD_ONLY) for each in _flattened(command)]
    gathered.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    return gathered


def _is_group(parameter: inspect.Parameter) -> bool:
    return hasattr(parameter.annotation, "_fields")


def _flattened(taker: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    for parameter in inspect.signature(taker).parameters.values():
        yield from _flattened(parameter.annotation) if _is_group(parameter) else [parameter]


def _regrouped(taker: Callable[..., Any], values: dict[str, Any]) -> dict[str, Any]:
    return {
        name: each.annotation(**_regrouped(each.annotation, values)) if _is_group(each) else values[name]
        for name, each in inspect.signature(taker).parameters.items()
    }
