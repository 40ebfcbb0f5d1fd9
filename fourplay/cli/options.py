"""The arguments and options that several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from fourplay.games import GAMES


def _list_names() -> list[str]:
    from fourplay.words.lists import list_names

    return list_names()


def _formats() -> list[str]:
    from fourplay.words.reading.detect import FORMATS

    return list(FORMATS)


def path_option(*names: str, help: str, metavar: str = "FILE") -> Any:
    # Whoever opens the file has a better message for one that cannot be read.
    return typer.Option(*names, metavar=metavar, readable=False, help=help)


def list_option(help: str) -> Any:
    return typer.Option(metavar="NAME|FILE", autocompletion=_list_names, help=help)


GameName = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME",
        autocompletion=lambda: list(GAMES),
        help="four-play (the default), hot, baseball or scorpion.",
    ),
]
Save = Annotated[Path | None, path_option(help="The saved game to use.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
DeckFile = Annotated[Path | None, path_option("--deck", help="A deck of your own.")]
Words = Annotated[str | None, list_option("The word list: standard, common, one you added, or a file.")]
Language = Annotated[str | None, typer.Option(metavar="CODE", help="The list's language, such as sv.")]
Format = Annotated[
    str | None,
    typer.Option(metavar="NAME", autocompletion=_formats, help="The word file's format, such as csv."),
]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Its encoding, such as latin-1.")]
Column = Annotated[str | None, typer.Option(metavar="NAME|N", help="Its column or field with the words.")]
FoldAccents = Annotated[bool, typer.Option("--fold-accents", help="Read accented letters as plain.")]
Suggest = Annotated[str | None, list_option("Plan hints with these words only, such as common.")]
AutoTake = Annotated[
    bool | None, typer.Option("--auto-take/--no-auto-take", help="Take finished words and runs at once.")
]
OpenHand = Annotated[bool, typer.Option("--open-hand", help="Baseball practice: show the hand.")]


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a NamedTuple of options as one parameter. Typer sees its fields one by one."""
    groups: dict[str, Any] = {}
    flat: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if hasattr(parameter.annotation, "_fields"):
            groups[name] = parameter.annotation
            flat += inspect.signature(parameter.annotation).parameters.values()
        else:
            flat.append(parameter)

    @wraps(command, assigned=("__module__", "__name__", "__doc__"))
    def gathered(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(*map(values.pop, group._fields))
        command(**values)

    signature = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in flat])
    gathered.__signature__ = signature  # type: ignore[attr-defined]
    return gathered
