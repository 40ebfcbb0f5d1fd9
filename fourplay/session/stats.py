"""The statistics file. Each game has one record under its id, however many copies of it are saved."""

import os
from datetime import date
from pathlib import Path
from typing import NamedTuple

from fourplay import storage
from fourplay.errors import BadInput
from fourplay.games.base import Json
from fourplay.session import clock
from fourplay.session.help import RUNGS, Rung, highest
from fourplay.session.levels import LEVELS, Level, more_generous
from fourplay.session.session import AnySession
from fourplay.storage import locked
from fourplay.stored import Damaged, a_date, entry, one_of, optional, pack, unpacked

VERSION = 2
FILE_LIMIT = 64 << 20


class Record(NamedTuple):
    """Version 1 had only the first five fields."""

    game: str
    status: str
    assisted: bool
    result: str | None
    daily: str | None  # The date, if this was the first try at that day's deal, dealt on the day.
    started: bool = True  # False for a daily deal that has had help, but no move yet.
    dealt_on: str | None = None
    day: str | None = None  # The date of any daily deal, whenever it was played.
    level: Level | None = None
    help: Rung | None = None
    accuracy: float | None = None
    words: dict[str, str] | None = None  # Each word made, with the date on which it was.


def records() -> dict[str, Record]:
    """Every game that was begun, oldest first. Raises BadInput."""
    if not os.path.exists(path := _path()):  # noqa: PTH110 (never raises)
        return {}
    data = storage.read_bytes(path, "statistics file", FILE_LIMIT)
    with unpacked(data, "stats", VERSION, path, "Move it away to start the statistics afresh.") as content:
        return {id_: _read_record(game) for id_, game in entry(content, "games", dict).items()}


def _read_record(game: Json) -> Record:
    name, words = entry(game, "game", str), optional(game, "words", dict)
    if words and not all(word.isalpha() and isinstance(day, str) for word, day in words.items()):
        raise Damaged('"words" is not words with their dates')
    if not 0 <= (optional(game, "accuracy", float) or 0) <= 1:
        raise Damaged('"accuracy" is not from 0 to 1')
    daily, dealt_on, day = (_text(a_date(game, key)) for key in ("daily", "dealt_on", "day"))
    return Record(
        name,
        entry(game, "status", str),
        entry(game, "assisted", bool),
        optional(game, "result", str),
        daily,
        optional(game, "started", bool) is not False,
        dealt_on,
        day or daily,
        one_of(game, "level", LEVELS),
        one_of(game, "help", RUNGS),
        game.get("accuracy"),
        words,
    )


def record(session: AnySession) -> list[str]:
    """Bring a game's record up to date, and the game up to date with its record. Returns warnings."""
    helped = session.help.assisted or session.help.most
    if not (session.started or (session.deal.daily and helped)):
        return []
    try:
        with locked():
            games = records()
            old = games.get(session.id)
            if not (old and old.started) and _tried(games, session.game.name, session.deal.daily):
                # Dealt twice before a move was made in either. The other got there first.
                session.deal = session.deal._replace(first_try=False)
            # A deal of the day that had help, and was dropped before its first move, hands that help on.
            dropped = [
                each
                for each in games.values()
                if not each.started and (each.game, each.daily) == (session.game.name, session.deal.daily)
            ]
            for each in dropped if old is None else [old]:
                session.help.assisted |= each.assisted
                if each.help and old is None:
                    session.help.note(each.help, 0)
            if (new := _updated(old, session)) != old:
                games[session.id] = new
                content = {"games": {id_: game._asdict() for id_, game in games.items()}}
                storage.write_atomically(_path(), pack("stats", VERSION, content))
    except BadInput as error:
        return [f"The statistics are not updated. {error}"]
    except OSError as error:
        return [f"The statistics could not be saved in {storage.shown(_path())}: {storage.cause(error)}."]
    return []


def _updated(old: Record | None, session: AnySession) -> Record:
    game, had = session.game, session.help
    new = Record(
        game.name,
        session.status,
        had.assisted,
        game.result(session.state),
        session.deal.daily,
        session.started,
        _text(session.dealt_on),
        _text(session.deal.day),
        had.level,
        had.most,
        session.rating.accuracy if session.rating else None,
        dict.fromkeys(session.progress.words, clock.today().isoformat()),
    )
    if old is None:
        return new
    reached = [result for result in game.results if result in (old.result, new.result)]
    kept = new._replace(
        result=reached[-1] if reached else None,
        started=old.started or new.started,
        level=more_generous(old.level, new.level),
        help=highest(old.help, new.help),
        words=(new.words or {}) | (old.words or {}),
    )
    if old.status != "won":
        return kept
    # A win stands as it was made, whatever is undone afterwards. Only its accuracy comes later.
    accuracy = new.accuracy if old.accuracy is None and new.status == "won" else old.accuracy
    return old._replace(result=kept.result, words=kept.words, accuracy=accuracy)


def tried_daily(game: str, day: date) -> bool:
    try:
        return _tried(records(), game, day.isoformat())
    except BadInput:
        return False


def _tried(games: dict[str, Record], game: str, daily: str | None) -> bool:
    tries = [(each.game, each.daily) for each in games.values() if each.started]
    return daily is not None and (game, daily) in tries


def _text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _path() -> Path:
    return storage.home() / "stats.json"
