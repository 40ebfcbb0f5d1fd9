"""Statistics. Each game has one record under its id, so saving twice never counts it twice."""

import os
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fourplay import files
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.baseball import RESULTS
from fourplay.session.session import Session
from fourplay.stored import entry, optional, pack, unpacked

VERSION = 1
FILE_LIMIT = 64 << 20


class Record(NamedTuple):
    game: str
    status: str
    assisted: bool
    result: str | None
    daily: str | None


class Totals(NamedTuple):
    played: int
    won: int
    won_unassisted: int
    won_assisted: int
    streak: int
    best_streak: int
    best_result: str | None


def records() -> dict[str, Record]:
    """Every game in which a move was made, oldest first. Raises BadInput."""
    if not os.path.exists(path := _path()):  # noqa: PTH110 (never raises)
        return {}
    data = files.read_small(path, "statistics file", FILE_LIMIT)
    with unpacked(data, "stats", VERSION, path, "Move it away to start the statistics afresh.") as content:
        return {
            id_: Record(
                entry(game, "game", str),
                entry(game, "status", str),
                entry(game, "assisted", bool),
                optional(game, "result", str),
                optional(game, "daily", str),
            )
            for id_, game in entry(content, "games", dict).items()
        }


def record(session: Session) -> list[str]:
    """Bring a game's record up to date, under the caller's lock. Returns warnings."""
    if not session.steps:
        return []
    try:
        games = records()
        old = games.get(session.id)
        result = _best([session.game.result(session.state), old.result if old else None])
        new = Record(session.game.name, session.status, session.assisted, result, session.deal.daily)
        if old and old.status == "won":  # A win stands as it was made, whatever is undone afterwards.
            new = old._replace(result=result)
        if new != old:
            games[session.id] = new
            content = {"games": {id_: game._asdict() for id_, game in games.items()}}
            files.write_atomically(_path(), pack("stats", VERSION, content))
    except BadInput as error:
        return [f"The statistics are not updated. {error}"]
    except OSError as error:
        return [f"The statistics could not be saved in {files.shown(_path())}: {files.cause(error)}."]
    return []


def tried_daily(game: str, day: date) -> bool:
    try:
        return any((each.game, each.daily) == (game, day.isoformat()) for each in records().values())
    except BadInput:
        return False


def totals() -> dict[str, Totals]:
    """The figures for each game. Raises BadInput."""
    games = records().values()
    return {name: _total([game for game in games if game.game == name]) for name in GAMES}


def _total(games: list[Record]) -> Totals:
    wins = [game for game in games if game.status == "won"]
    assisted = sum(game.assisted for game in wins)
    # A game left unfinished ends a streak, unless it is the one still being played.
    settled = games[:-1] if games and games[-1].status == "playing" else games
    runs = [won * len(list(run)) for won, run in groupby(settled, lambda game: game.status == "won")] or [0]
    best = _best([game.result for game in games])
    return Totals(len(games), len(wins), len(wins) - assisted, assisted, runs[-1], max(runs), best)


def _best(results: list[str | None]) -> str | None:
    return next((result for result in reversed(RESULTS) if result in results), None)


def _path() -> Path:
    return files.home() / "stats.json"
