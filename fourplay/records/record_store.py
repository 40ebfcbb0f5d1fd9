"""Where the statistics are stored: one record for each game, however many copies of it are saved.

They are rows of an SQLite table, so that neither a move nor the first screen reads them all. Each function
raises BadInput if the file cannot be used.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

import msgspec

from fourplay import storage
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Status
from fourplay.play.assistance import HelpGiven, Rung
from fourplay.play.levels import Level
from fourplay.play.session import Share
from fourplay.storage import Model, Store


class Record(Model):
    """Version 1 has only the first five fields, and version 2 lacks the last three."""

    game: str
    status: Status
    assisted: bool
    result: str | None
    daily: date | None  # Set if this was the first try at that day's deal, dealt on the day.
    started: bool = True  # False for a lesson, and for a daily deal that has had help but no move.
    dealt_on: date | None = None
    day: date | None = None  # The date of any daily deal, whenever it was played.
    level: Level | None = None
    help: Rung | None = None
    accuracy: Share | None = None
    words: dict[str, date | None] | None = None  # With the day on which each was made, if that is known.
    cards: str | None = None  # The deal's fingerprint.
    help_to_hand_on: HelpGiven | None = None  # From a game not started, to the first try at its daily deal.
    missed: tuple[str, ...] = ()  # Words with J, Q, X or Z that were there to be made.

    def __post_init__(self) -> None:
        if not all(map(str.isalpha, (*(self.words or ()), *self.missed))):
            raise ValueError("a word is not made of letters")


class OldRecords(Model):
    """Versions 1 to 3 were one JSON file."""

    games: dict[str, Record] = {}  # By the game's id, oldest first.


VERSION = 4
OLD_STORE = Store("stats", 3, OldRecords, "statistics file", 64 << 20, Remedy("Move it away to start afresh"))

# The columns between `id` and `record` repeat what records are looked up by.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, day TEXT, cards TEXT, started INTEGER,
        won INTEGER, streak_day TEXT, record TEXT
    );
    CREATE INDEX IF NOT EXISTS by_day ON games (game, day);
    CREATE INDEX IF NOT EXISTS by_cards ON games (cards);
    CREATE INDEX IF NOT EXISTS by_streak_day ON games (game, streak_day);
    CREATE TABLE IF NOT EXISTS imports (old_file TEXT);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_PUT = """
    INSERT INTO games (id, game, day, cards, started, won, streak_day, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET
        day = excluded.day, cards = excluded.cards, started = excluded.started, won = excluded.won,
        streak_day = excluded.streak_day, record = excluded.record
"""


def every_record() -> dict[str, Record]:
    """By the game's id, oldest first."""
    return _select("1")


def record_of(game_id: str) -> Record | None:
    return _select("id = ?", game_id).get(game_id)


def records_of_days(game: str, first: date, last: date) -> dict[str, Record]:
    """The games of those days' deals, whenever they were played."""
    return _select("game = ? AND day BETWEEN ? AND ?", game, str(first), str(last))


def records_of_cards(fingerprint: str) -> dict[str, Record]:
    return _select("cards = ?", fingerprint)


def any_game_started() -> bool:
    with _database() as database:
        return database.execute("SELECT 1 FROM games WHERE started").fetchone() is not None


def streak_days(game: str) -> Iterator[date]:
    """The days that count for a game's daily streak, latest first."""
    query = "SELECT DISTINCT streak_day FROM games WHERE game = ? AND streak_day > '' ORDER BY 1 DESC"
    with _database() as database:
        yield from (date.fromisoformat(day) for (day,) in database.execute(query, [game]))


def put(game_id: str, record: Record) -> None:
    with _database(writing=True) as database, database:
        database.execute(_PUT, _row(game_id, record))


def _row(game_id: str, record: Record) -> tuple[object, ...]:
    won, day = record.status == "won", record.day or record.daily
    streak_day = record.daily if won and record.started else None
    return (
        game_id,
        record.game,
        day and str(day),
        record.cards,
        record.started,
        won,
        streak_day and str(streak_day),
        msgspec.json.encode(record).decode(),
    )


def _select(condition: str, *values: str) -> dict[str, Record]:
    with _database() as database:
        rows = database.execute(f"SELECT id, record FROM games WHERE {condition} ORDER BY number", values)
        return {game_id: msgspec.json.decode(text, type=Record) for game_id, text in rows}


@contextmanager
def _database(*, writing: bool = False) -> Iterator[sqlite3.Connection]:
    path = storage.home() / "stats.sqlite"
    try:
        try:
            database = _connect(path)
        except sqlite3.OperationalError:
            if writing or (os.path.isfile(path) and path.stat().st_size):  # noqa: PTH113 (never raises)
                raise
            database = _connect(Path(":memory:"))  # The file cannot be made, but an old one can be read.
        with closing(database):
            yield database
    except sqlite3.OperationalError as error:
        remedy = Remedy("Mend that, or set FOURPLAY_HOME to another folder")
        raise BadInput(f"Cannot use {storage.shown(path)}: {error}.", remedy) from None
    except (sqlite3.DatabaseError, msgspec.DecodeError, ValueError, TypeError):
        raise OLD_STORE.damaged(path, "it is not a whole fourplay statistics file") from None


def _connect(path: Path) -> sqlite3.Connection:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path)
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise storage.too_new(path)
        if version < VERSION:
            database.executescript(_SCHEMA)
        _import_old_file(database)
    except BaseException:
        database.close()
        raise
    return database


def _import_old_file(database: sqlite3.Connection) -> None:
    """The file is left as it is. If an earlier release writes it again, its new games and wins come in."""
    path = storage.home() / "stats.json"
    try:
        status = path.stat()
    except OSError:
        return
    stamp = f"{status.st_size} {status.st_mtime_ns}"
    if database.execute("SELECT 1 FROM imports WHERE old_file = ?", [stamp]).fetchone():
        return
    rows = [_row(game_id, record) for game_id, record in OLD_STORE.read(path).games.items()]
    with database:
        database.executemany(f"{_PUT} WHERE excluded.won > won", rows)
        database.execute("INSERT INTO imports VALUES (?)", [stamp])
