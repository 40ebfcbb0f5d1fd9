"""The arguments and options that several commands share."""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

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
DeckFile = Annotated[Path | None, path_option("--deck", metavar="NAME|FILE", help="A deck of your own.")]
Words = Annotated[
    str | None, list_option("The word list: standard, common, large, one you added, or a file.")
]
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
AllOut = Annotated[bool, typer.Option("--all-out", help="The coach uses rare words whenever they help.")]
ForBaseball = Annotated[bool, typer.Option("--for-baseball", help="The coach plans each word's base.")]
Stack = Annotated[str | None, typer.Option(metavar="TEXT", help="Baseball: 13 words, top first.")]
WonSave = Annotated[
    str | None,
    typer.Option("--from", metavar="SAVE", help="Baseball: the words of a won game (a file, or current)."),
]


def _text(help: str) -> Any:
    return typer.Option(metavar="TEXT", help=help)


class RealTable(NamedTuple):
    """A position typed in by someone with real cards."""

    field: Annotated[str | None, _text('Real cards: the spots, "QU,S,,ING".')] = None
    tops: Annotated[str | None, _text('The top cards, "I,T,E,A".')] = None
    used: Annotated[str | None, _text('The words taken, "cave jolt".')] = None
    heights: Annotated[str | None, _text('The piles\' sizes, "9,10,9,10".')] = None
    columns: Annotated[str | None, _text('Scorpion: the columns, "?? ?? AS 3H, KD, ...".')] = None

    def answers(self) -> dict[str, str]:
        return {key: text for key, text in self._asdict().items() if text is not None}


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
