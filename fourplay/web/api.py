"""The one function that the page calls: a request in, and all that it draws out.

A request is `{"command": "point", "source": "a", "target": "1"}`. Its command is one of the mid-end's that
is in `display.TYPED`, with its `words`, or else one of the functions here, with their parameters.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Base64Bytes, ConfigDict, Field, ValidationError, validate_call

from fourplay.analysis import analyst_for
from fourplay.analysis.search import OutOfBudget
from fourplay.cards.kept_decks import KeptName, deck_names
from fourplay.dictionary.lists import list_names
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, FourplayError, Remedy
from fourplay.games import GAMES, game_named
from fourplay.games.base import Json
from fourplay.session import commands, uploads
from fourplay.session.commands import COMMANDS, LINE_LIMIT
from fourplay.session.dealer import Request
from fourplay.session.help import LEVEL_SUMMARIES
from fourplay.session.lessons import LESSONS
from fourplay.session.midend import Midend
from fourplay.session.reply import Reply
from fourplay.session.session import GameOptions
from fourplay.session.settings import SWITCHES
from fourplay.text import quoted
from fourplay.web import display
from fourplay.words.familiarity import check_language

UPLOAD_LIMIT = 16 << 20
TOO_LARGE = (
    f"The page takes a list of up to {UPLOAD_LIMIT >> 20} MiB. Add a larger one with `fourplay words add`."
)
MOVED_ON = "The game has moved on in another window. This is how it stands now."

Handler = Callable[..., Reply | Json]
HANDLERS: dict[str, Handler] = {}
_checked = validate_call(
    config=ConfigDict(arbitrary_types_allowed=True, str_max_length=LINE_LIMIT, defer_build=True)
)


def answer(midend: Midend, request: object) -> Json:
    """A request may say which position the player has `seen`. It is then refused in any other."""
    given = dict(request) if isinstance(request, dict) else {}
    name, seen = str(given.pop("command", "")), given.pop("seen", None)
    found: Reply | Json
    try:
        midend.catch_up()
        if seen is not None and seen != midend.position:
            found = replace(commands.show(midend), error=None if name == "watch" else BadInput(MOVED_ON))
        elif name in display.TYPED:
            found = _typed(midend, name, **given)
        elif name in HANDLERS:
            found = HANDLERS[name](midend, **given)
        else:
            raise BadInput(f"The page has no command {quoted(name)}.")
    except ValidationError as error:
        first = error.errors()[0]
        found = Reply(error=BadInput(f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg']}."))
    except FourplayError as error:
        found = Reply(error=error)
    except OutOfBudget:  # The player has moved, or has asked it to stop.
        found = Reply()
    return display.reply(found) if isinstance(found, Reply) else display.reply(Reply()) | found


def handler(function: Handler) -> Handler:
    HANDLERS[function.__name__] = _checked(function)
    return function


@_checked
def _typed(
    midend: Midend, name: str, /, words: Annotated[tuple[str, ...], Field(max_length=20)] = ()
) -> Reply:
    return COMMANDS[name](midend, *COMMANDS[name].checked(words))


@handler
def watch(midend: Midend, /) -> Reply:
    """Nothing, unless what the player has `seen` is out of date."""
    return Reply()


@handler
def move(midend: Midend, /, text: str) -> Reply:
    return commands.obey(midend, text, moves_only=True)


@handler
def point(midend: Midend, /, source: str, target: str = "", depth: int = 0) -> Reply:
    return commands.point(midend, source, target, depth)


@handler
def spell(midend: Midend, /, places: list[str]) -> Reply:
    return commands.spell(midend, *places)


@handler
def choose(midend: Midend, /, number: int) -> Reply:
    return commands.choose(midend, number)


@handler
def think(midend: Midend, /) -> Reply:
    return commands.think(midend)


@handler
def cancel(midend: Midend, /) -> Reply:
    midend.cancel()
    return Reply()


@handler
def visit(midend: Midend, /, address: str) -> Reply:
    return commands.visit(midend, address)


@handler
def first_screen(midend: Midend, /) -> Reply:
    return commands.first_screen(midend)


@handler
def learn(midend: Midend, /, game: str) -> Reply:
    if not (lesson := next((each for each in LESSONS if each.rules.name == game), None)):
        raise BadInput(f"There is no lesson for {quoted(game)}.")
    return commands.show(midend) if midend.lesson == lesson else commands.learn(midend, lesson)


@handler
def play_on(midend: Midend, /) -> Reply:
    return commands.play_on(midend)


@handler
def games(midend: Midend, /, first: Annotated[int, Field(ge=0)] = 0) -> Reply:
    return commands.games(midend, first=first)


@handler
def deal(
    midend: Midend,
    /,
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
) -> Reply:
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
    return commands.deal(midend, request)


@handler
def configure(midend: Midend, /, name: str, value: bool | str) -> Reply:
    if not (value in list_names() if name == "word_list" else name in SWITCHES and isinstance(value, bool)):
        raise BadInput(f"{quoted(name)} cannot be set to that.")
    return commands.configure(midend, **{name: value})


@handler
def catalog(midend: Midend, /) -> Json:
    """What the forms offer."""
    midend.session_if_any()
    values = midend.settings.model_dump() | midend.aids._asdict()
    offered = [
        {
            "name": name,
            "title": rules.title,
            "summary": rules.summary,
            "uses_words": rules.uses_words,
            "sequel": rules.sequel and GAMES[rules.sequel].title,
            "difficulties": (analyst := analyst_for(rules())).difficulties,
            "deal_question": Request(rules).deal_question if rules.dealt_as_words else "",
            "position_questions": analyst.position_questions,
        }
        for name, rules in GAMES.items()
    ]
    found = {
        "games": offered,
        "lists": list_names(),
        "decks": deck_names(),
        "word_list": values["word_list"],
        "level": midend.aids.level,
        "levels": LEVEL_SUMMARIES,
        "switches": [
            {"name": name, "title": title, "about": about, "on": values[name]}
            for name, (title, about) in SWITCHES.items()
        ],
        "about": {
            "practice": "cards made from 13 words of the list",
            "other_deck": "type its letters first, and it becomes your usual one",
            "for_baseball": "you name each word's base, and hints plan ahead",
        },
        "upload_limit": UPLOAD_LIMIT,
        "too_large": TOO_LARGE,
    }
    return {"catalog": found}


@handler
def upload(
    midend: Midend,
    /,
    data: Base64Bytes,
    name: str,
    options: dict[str, str] | None = None,
    way: uploads.Way | None = None,
) -> Reply:
    """Report on a list, or with a `way` keep it and play."""
    given = options or {}
    if unknown := given.keys() - set(display.READ_OPTIONS):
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
    return uploads.keep_and_deal(midend, file, way) if way else uploads.check(midend, file)
