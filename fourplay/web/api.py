"""The one function that the page calls: a request in, and all that it draws out.

A request names a command, and the position that the player had `seen` when they acted. Its arguments are
text by parameter, as in `{"command": "point", "source": "a", "target": "1"}`, or else the `words` that would
be typed. The few commands that take more than text have a function here.
"""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from pydantic import Base64Bytes, ConfigDict, Field, ValidationError, validate_call

from fourplay.analysis.search import Cancelled
from fourplay.cards.kept_decks import KeptName
from fourplay.catalog import game_named
from fourplay.commands import dealing, history, settings, uploads
from fourplay.commands.typed_lines import LINE_LIMIT
from fourplay.dictionary.lists import list_names
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, FourplayError, Remedy
from fourplay.games.base import Json
from fourplay.midend.command import COMMANDS, Call
from fourplay.midend.midend import Midend
from fourplay.play.deal_request import Request
from fourplay.play.session import GameOptions
from fourplay.records.settings import SWITCHES
from fourplay.text import quoted
from fourplay.web import display
from fourplay.words.familiarity import check_language

HANDLERS: dict[str, Callable[..., Call]] = {}
_checked = validate_call(
    config=ConfigDict(str_max_length=LINE_LIMIT, coerce_numbers_to_str=True, defer_build=True)
)


def answer(request: object, midend: Midend, cancelled: Cancelled | None = None) -> Json:
    given = dict(request) if isinstance(request, dict) else {}
    name, seen = str(given.pop("command", "")), given.pop("seen", None)
    try:
        call = HANDLERS[name](**given) if name in HANDLERS else _by_text(name, **given)
        if call.changes_game and seen is None:
            raise BadInput(f"{name} changes the game, so it must name the position that was seen.")
        reply = midend.run(call, None if seen is None else str(seen)[:LINE_LIMIT], cancelled)
        return display.reply(reply) | ({"catalog": display.catalog(reply)} if name == "catalog" else {})
    except ValidationError as error:
        first = error.errors()[0]
        return display.refusal(BadInput(f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg']}."))
    except FourplayError as error:
        return display.refusal(error)


def is_background(request: object) -> bool:
    """Would it be wrong for this request to cancel a search?"""
    command = COMMANDS.get(str(request.get("command"))) if isinstance(request, dict) else None
    return command is not None and command.background


@_checked
def _by_text(
    name: str, /, words: Annotated[tuple[str, ...], Field(max_length=20)] = (), **texts: str
) -> Call:
    if name not in COMMANDS or not COMMANDS[name].takes_text:
        raise BadInput(f"The page has no command {quoted(name)}.")
    return COMMANDS[name].with_words(words, texts)


def handler(function: Callable[..., Call]) -> Callable[..., Call]:
    HANDLERS[function.__name__] = _checked(function)
    return function


@handler
def catalog() -> Call:
    """What the forms offer is added to its reply."""
    return settings.configure()


@handler
def games(first: Annotated[int, Field(ge=0)] = 0) -> Call:
    return history.games(first=first)


@handler
def deal(
    game: str,
    number: int | None = None,
    day: date | None = None,
    typed: str | None = None,
    difficulty: str | None = None,
    words: str | None = None,
    deck: str | None = None,
    other_deck: bool = False,
    practice: bool = False,
    real: bool = False,
    position: dict[str, str] | None = None,
    for_baseball: bool = False,
) -> Call:
    """A list or a deck can only be a kept one."""
    request = Request(
        game_named(game),
        number,
        typed,
        day,
        difficulty=difficulty,
        practice=practice,
        real=real,
        position=position,
        words=KeptName(words) if words else None,
        deck=KeptName(deck) if deck else None,
        other_deck=other_deck,
        options=GameOptions(for_baseball=for_baseball),
    )
    return dealing.deal(request)


@handler
def configure(name: str, value: bool | str) -> Call:
    is_a_switch = name in SWITCHES and isinstance(value, bool)
    is_a_list = name == "word_list" and value in list_names()
    if not (is_a_switch or is_a_list):
        raise BadInput(f"{quoted(name)} cannot be set to that.")
    return settings.configure(**{name: value})


@handler
def upload(
    data: Base64Bytes,
    name: str,
    options: dict[str, str] | None = None,
    way: uploads.Way | None = None,
) -> Call:
    """Report on a list, or with a `way` keep it and play."""
    given = options or {}
    unknown = given.keys() - set(display.READ_OPTIONS)
    if unknown:
        raise BadInput(f"There is no option {quoted(min(unknown))}.", Remedy("Leave it out"))
    reading = ReadOptions(
        format=given.get("format"),
        column=given.get("column"),
        sheet=given.get("sheet"),
        language=check_language(given["language"]) if given.get("language") else None,
        fold_accents="fold-accents" in given,
        keep_capitals="keep-capitals" in given,
    )
    file = uploads.Upload(data, name, reading)
    return uploads.keep_and_deal(file, way) if way else uploads.check_list(file)
