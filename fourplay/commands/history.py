"""The earlier games: listing them, and going back to one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from fourplay.commands import dealing
from fourplay.commands.opening import open_stored
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Json, Status
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import PLAYING, RECORDS, TYPED, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import OptionalNumber, Text, Typed
from fourplay.play.session import AnySession, GameOptions
from fourplay.records import earlier_games, game_records, save_format
from fourplay.records.addresses import is_a_day, is_at, request_at

GAMES_LISTED = 16


@PLAYING.command("Resume", applies_to=None, listed=TYPED)
def resume(context: Context, number: OptionalNumber = None, options: GameOptions = GameOptions()) -> Answer:
    """Go back to the saved game, or to earlier game N."""
    open_stored(context, number, options)
    return Answer(with_cards=True)


@PLAYING.command("Reopen", applies_to=None, listed=UNLISTED)
def reopen(context: Context, game_id: Text, number: OptionalNumber = None) -> None:
    """Go back to a game of the history. It may have moved from its `number` since that was listed."""
    context.save()
    save = context.state.file.path
    there = save_format.opened(earlier_games.path_of(number, save))
    if not there or there.id != game_id:
        found = earlier_games.by_id(game_id, save)
        if found is None:
            raise BadInput("That game is no longer kept.", Remedy("See which there are", "games"))
        number = found.number
    open_stored(context, number)


@PLAYING.command("Visit", searches=True, applies_to=None, listed=UNLISTED)
def visit(context: Context, address: Text) -> None:
    """Go to the game at an address such as "hot/7", or deal it if there is none."""
    if context.state.current and context.state.current.lesson:
        context.end_detour()
    session = context.session_if_any()
    if session and is_at(save_format.saved(session), address) and not _gives_way(session, address):
        return
    if not is_a_day(address):
        context.save()
        stored = earlier_games.find(lambda save: is_at(save, address), context.state.file.path)
        number = next((each.number for each in stored if each.number), None)
        if number:
            open_stored(context, number)
            return
    request = request_at(address)
    if request.day:
        dealing.deal_daily(context, request.rules, request.day, GameOptions())
        return
    dealing.deal.body(context, request)
    if not request.practice:  # A link's list is not the player's choice, so the next deal does not follow it.
        context.session.usual_list = ""


def _gives_way(session: AnySession, address: str) -> bool:
    """A day that another game has won opens as won. One that was won too early is still to be won."""
    day = session.deal.day
    played = dealing.day_played(type(session.game), day) if day and is_a_day(address) else None
    if played is None:
        return False
    return session.status == "won" if played.to_be_won else played.game_id != session.id


class GameRow(NamedTuple):
    number: int | None  # None for the saved game.
    status: Status | None  # None if the file cannot be opened. The outcome then says why.
    outcome: str
    day: str = ""
    game: str = ""
    deal: str = ""
    id: str = ""


class GameList(Answer):
    """It has a line only if there is no game."""

    rows: Sequence[GameRow]
    total: int


@RECORDS.command("History", applies_to=None, listed=TYPED, skips_aids=True)
def games(
    context: Context,
    every: Annotated[bool, Typed("all", help="List the older ones too.")] = False,
    first: int = 0,
    count: int = GAMES_LISTED,
) -> Answer:
    """List the games that you have played."""
    save = context.state.file.path
    numbers = earlier_games.numbers(save)
    listed = numbers[first:] if every or not context.mode.interactive else numbers[first : first + count]
    described = [_described(number, earlier_games.path_of(number, save)) for number in listed]
    lines, offers = [], [Remedy("Play on in game N, or review it", "resume", ("N",))]
    if first + len(listed) < len(numbers):
        offers.insert(0, Remedy("List the older ones too", "games", options={"all": ""}))
    if not numbers:
        lines, offers = [Line("There are no games yet. Each one that you start is kept here.")], []
    data = {"games": [content for _, content in described]}
    return GameList(
        lines=lines, data=data, offers=offers, rows=[row for row, _ in described], total=len(numbers)
    )


def _described(number: int | None, path: Path) -> tuple[GameRow, Json]:
    try:
        session = save_format.decode(save_format.read(path), path)
    except BadInput as error:
        return GameRow(number, None, error.problem), {"number": number, "error": error.problem}
    if not session.is_finished:
        game_records.share_help(session)
    game, deal, accuracy = session.game, session.deal, session.rating.accuracy if session.rating else None
    outcome = _outcome(session) if accuracy is None else f"{_outcome(session)}, {accuracy:.0%}"
    day = str(session.dealt_on or "")
    return GameRow(
        number,
        session.status,
        outcome,
        day,
        game.title,
        session.deal_name,
        session.id,
    ), {
        "number": number,
        "game": game.name,
        "deal": deal.number,
        "daily": deal.daily and deal.daily.isoformat(),
        "status": session.status,
        "moves": session.cursor,
        "assisted": session.help.assisted,
        "dealt_on": session.dealt_on and session.dealt_on.isoformat(),
        "accuracy": accuracy,
    }


def _outcome(session: AnySession) -> str:
    if session.status == "won":
        return session.game.results.get(session.game.result(session.state) or "", "won")
    if session.status == "lost":
        return f"{'resigned' if session.resigned else 'lost'}, {session.progress.standing}"
    return session.progress.standing
