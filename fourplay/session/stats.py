"""The statistics: one record for each game, however many copies of it are saved, and what they add up to."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from fourplay import storage
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games import GAMES
from fourplay.games.base import AnyGame, Status
from fourplay.session import clock
from fourplay.session.help import LEVELS, RUNGS, Level, Rung, highest, more_generous
from fourplay.session.session import AnySession, Share
from fourplay.storage import Model, Store

ONE_DAY = timedelta(days=1)
RECENT_GAMES = 60  # As many as a chart can show.

# "won" counts towards the daily streak. "won later" is any other win of that day's deal.
DayMark = Literal["won", "won later", "tried"]


class Record(Model):
    """Version 1 has only the first five fields."""

    game: str
    status: Status
    assisted: bool
    result: str | None
    daily: date | None  # Set if this was the first try at that day's deal, dealt on the day.
    started: bool = True  # False for a daily deal that has had help, but no move yet.
    dealt_on: date | None = None
    day: date | None = None  # The date of any daily deal, whenever it was played.
    level: Level | None = None
    help: Rung | None = None
    accuracy: Share | None = None
    words: dict[Annotated[str, Field(pattern=r"^\p{L}+$")], date] | None = None  # With the day each was made.


class Records(Model):
    games: dict[str, Record] = Field(default_factory=dict)  # By the game's id, oldest first.


STORE = Store("stats", 2, Records, "statistics file", 64 << 20, Remedy("Move it away to start afresh"))


def records() -> dict[str, Record]:
    """Every game that was begun, oldest first. Raises BadInput."""
    return STORE.read_or_default(_path()).games


def record(session: AnySession) -> list[Note]:
    """Bring a game's record up to date, and the game up to date with its record. Returns warnings."""
    helped = session.help.assisted or session.help.most
    if not (session.started or (session.deal.daily and helped)):
        return []
    try:
        with storage.locked():
            games = records()
            _catch_up(session, games)
            if (new := _updated(games.get(session.id), session)) != games.get(session.id):
                STORE.write(_path(), Records(games=games | {session.id: new}))
    except BadInput as error:
        return [error.warning("The statistics are not updated.")]
    return []


def _catch_up(session: AnySession, games: dict[str, Record]) -> None:
    """Give a game what the records know of it, and of other deals of its day."""
    old, day = games.get(session.id), session.deal.daily
    same_day = [
        each for each in games.values() if day and (each.game, each.daily) == (session.game.name, day)
    ]
    if not (old and old.started) and any(each.started for each in same_day):
        # It was dealt twice before a move was made in either, and the other got there first.
        session.deal = session.deal._replace(first_try=False)
    elif old is None:
        for dropped in same_day:  # It had help and was left before its first move, so it hands that help on.
            session.help.assisted |= dropped.assisted
            if dropped.help:
                session.help.note(dropped.help, 0)
    if old:
        session.help.assisted |= old.assisted


def _updated(old: Record | None, session: AnySession) -> Record:
    game, had = session.game, session.help
    result, words = game.result(session.state), dict.fromkeys(session.progress.words, clock.today())
    accuracy = session.rating.accuracy if session.rating else None
    if old:
        result, words = _best_result(type(game), [old.result, result]), words | (old.words or {})
    if old and old.status == "won":
        # A win stands as it was made, whatever is undone afterwards. Only its accuracy comes later.
        accuracy = accuracy if old.accuracy is None and session.status == "won" else old.accuracy
        return old.model_copy(update={"result": result, "words": words, "accuracy": accuracy})
    return Record(
        game=game.name,
        status=session.status,
        assisted=had.assisted,
        result=result,
        daily=session.deal.daily,
        started=session.started or bool(old and old.started),
        dealt_on=session.dealt_on,
        day=session.deal.day,
        level=more_generous(old.level if old else None, had.level),
        help=highest(old.help if old else None, had.most),
        accuracy=accuracy,
        words=words,
    )


def _best_result(rules: type[AnyGame], results: Collection[str | None]) -> str | None:
    return next((result for result in reversed(list(rules.results)) if result in results), None)


def _path() -> Path:
    return storage.home() / "stats.json"


class Totals(NamedTuple):
    played: int
    won: int
    won_unassisted: int
    won_assisted: int
    streak: int
    best_streak: int
    best_result: str | None
    daily_streak: int
    best_daily_streak: int
    won_by_level: dict[str, int]  # These two leave out games from version 1, which recorded neither.
    won_by_help: dict[str, int]
    accuracy: list[float]  # Of the latest games that have one, oldest first.


def totals() -> dict[str, Totals]:
    """The figures for each game. Raises BadInput."""
    games = [game for game in records().values() if game.started]
    return {
        name: _total(rules, [each for each in games if each.game == name]) for name, rules in GAMES.items()
    }


def _total(rules: type[AnyGame], games: Sequence[Record]) -> Totals:
    wins = [game for game in games if game.status == "won"]
    assisted = sum(game.assisted for game in wins)
    # A game left unfinished ends a streak, unless it is the one still being played.
    settled = games[:-1] if games and games[-1].status == "playing" else games
    streaks = [sum(same) for _, same in groupby(game.status == "won" for game in settled)]
    days = {game.daily for game in wins if game.daily}
    helps: list[str] = [game.help or "none" for game in wins if game.dealt_on]
    return Totals(
        played=len(games),
        won=len(wins),
        won_unassisted=len(wins) - assisted,
        won_assisted=assisted,
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_result=_best_result(rules, {game.result for game in games}),
        daily_streak=_daily_streak(days, games),
        best_daily_streak=max(
            (_run_up_to(day, days) for day in days if day + ONE_DAY not in days), default=0
        ),
        won_by_level={level: sum(game.level == level for game in wins) for level in LEVELS},
        won_by_help={rung: helps.count(rung) for rung in ("none", *RUNGS)},
        accuracy=[game.accuracy for game in games if game.accuracy is not None][-RECENT_GAMES:],
    )


def _daily_streak(won: Collection[date], games: Iterable[Record]) -> int:
    """Today's deal breaks no streak until it is lost."""
    day = clock.today()
    while day + ONE_DAY in won:  # The clock has been put back, or the player has travelled west.
        day += ONE_DAY
    if day not in won and not any(game.daily == day and game.status == "lost" for game in games):
        day -= ONE_DAY
    return _run_up_to(day, won)


def _run_up_to(last: date, days: Collection[date]) -> int:
    """How many of the days come in a row, ending with the last."""
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


def day_marks(game: str) -> dict[date, DayMark]:
    """How each daily deal of a game went, for those that were played. Raises BadInput."""
    order: tuple[DayMark, ...] = ("tried", "won later", "won")
    marks: dict[date, DayMark] = {}
    for each in records().values():
        if each.game == game and each.started and (day := each.day or each.daily):
            mark: DayMark = "tried" if each.status != "won" else "won" if each.daily else "won later"
            marks[day] = max(mark, marks.get(day, mark), key=order.index)
    return marks


def tried_daily(game: str, day: date) -> bool:
    """Has the first try at that day's deal been used? With no statistics to read, it has not."""
    try:
        return any(each.started and (each.game, each.daily) == (game, day) for each in records().values())
    except BadInput:
        return False
