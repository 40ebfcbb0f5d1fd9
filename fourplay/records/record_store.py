"""Where the statistics are stored: one record for each game, and the help that each deal's cards have had.

They are rows of SQLite tables, so that neither a move nor the first screen reads them all. Each function
raises BadInput if the file cannot be used.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

import msgspec
from msgspec.structs import replace

from fourplay import storage
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Status
from fourplay.play.assistance import Cause, HelpGiven, Rung, combined
from fourplay.play.levels import Level
from fourplay.play.session import Share
from fourplay.storage import Model, Store


class Record(Model):
    """Version 1 has only the first five fields."""

    game: str
    status: Status
    assisted: bool
    result: str | None
    daily: date | None  # The same as `day`, if the game was dealt on that day or had a move on it.
    started: bool = True  # False for a lesson, which is not a game played.
    dealt_on: date | None = None
    day: date | None = None  # The date of any daily deal, whenever it was played.
    level: Level | None = None
    help: Rung | None = None
    accuracy: Share | None = None
    words: dict[str, date | None] | None = None  # With the day on which each was made, if that is known.
    cards: str | None = None  # The deal's fingerprint.
    missed: tuple[str, ...] = ()  # Words with J, Q, X or Z that were there to be made.
    ended_on: date | None = None
    replay: bool = False
    continues: str | None = None
    causes: tuple[Cause, ...] = ()

    def __post_init__(self) -> None:
        if not all(map(str.isalpha, (*(self.words or ()), *self.missed))):
            raise ValueError("a word is not made of letters")

    @property
    def ended_early(self) -> bool:
        """Is it a game of a day's deal that was over before that day?"""
        ended = self.ended_on or self.dealt_on
        return not self.daily and bool(self.day and ended and ended < self.day)


class OldRecord(Record):
    help_to_hand_on: HelpGiven | None = None


class OldRecords(Model):
    """Versions 1 to 3 were one JSON file."""

    games: dict[str, OldRecord] = {}  # By the game's id, oldest first.


VERSION = 4
OLD_STORE = Store("stats", 3, OldRecords, "statistics file", 64 << 20, Remedy("Move it away to start afresh"))

# The columns between `id` and `record` repeat what records are looked up by.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, day TEXT, cards TEXT, result TEXT,
        started INTEGER, won INTEGER, played_on_day INTEGER, won_since_day INTEGER, record TEXT
    );
    CREATE INDEX IF NOT EXISTS by_day ON games (game, day, played_on_day, won_since_day);
    CREATE INDEX IF NOT EXISTS by_cards ON games (cards, game);
    CREATE TABLE IF NOT EXISTS help (game TEXT, cards TEXT, help TEXT, PRIMARY KEY (game, cards));
    CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_PUT = """
    INSERT OR REPLACE INTO games VALUES (
        (SELECT number FROM games WHERE id = :id),
        :id, :game, :day, :cards, :result, :started, :won, :played_on_day, :won_since_day, :record
    )
"""


def every_record() -> dict[str, Record]:
    """By the game's id, oldest first."""
    return _select("1")


def record_of(game_id: str) -> Record | None:
    return _select("id = ?", game_id).get(game_id)


def records_of_days(game: str, first: date, last: date) -> dict[str, Record]:
    """The games of those days' deals, whenever they were played."""
    return _select("started AND game = ? AND day BETWEEN ? AND ?", game, str(first), str(last))


def was_played(game: str, cards: str) -> bool:
    return bool(_values("SELECT 1 FROM games WHERE started AND cards = ? AND game = ? LIMIT 1", cards, game))


def any_game_started() -> bool:
    return bool(_values("SELECT 1 FROM games WHERE started LIMIT 1"))


def results_reached(game: str) -> list[str]:
    return _values("SELECT DISTINCT result FROM games WHERE started AND game = ?", game)


def days_won(game: str) -> set[date]:
    """The days that count for the streak: the deal was played on its day, and won then or later."""
    query = """
        SELECT day FROM games WHERE game = ? AND day NOT NULL
        GROUP BY day HAVING max(played_on_day) AND max(won_since_day)
    """
    return set(map(date.fromisoformat, _values(query, game)))


def last_played() -> str | None:
    """The id of the game that had the last move."""
    with _database() as database:
        return _fact(database, "last played")


def put(game_id: str, record: Record, *, has_moved: bool) -> None:
    """Nothing is written if nothing is new."""
    with _database(writing=True) as database, database:
        row = _row(game_id, record)
        if not database.execute("SELECT 1 FROM games WHERE id = :id AND record = :record", row).fetchone():
            database.execute(_PUT, row)
        if has_moved:
            _set_fact(database, "last played", game_id)


def add_help(game: str, cards: str, given: HelpGiven) -> HelpGiven:
    """Returns all the help that these cards have had in this game."""
    with _database(writing=True) as database, database:
        stored = _help(database, game, cards)
        if combined(stored, given) == stored:
            return stored
        database.execute("BEGIN IMMEDIATE")  # No other copy comes between reading it again and writing it.
        return _add_help(database, game, cards, given)


def every_help() -> list[tuple[str, str, HelpGiven]]:
    with _database() as database:
        rows = database.execute("SELECT game, cards, help FROM help")
        return [(game, cards, msgspec.json.decode(text, type=HelpGiven)) for game, cards, text in rows]


def add_all(
    records: Mapping[str, Record], helps: Iterable[tuple[str, str, HelpGiven]], last_played: str | None
) -> None:
    """Add what another device has recorded. The record of a game that is finished here stands."""
    here = every_record()
    with _database(writing=True) as database, database:
        for game_id, theirs in records.items():
            ours = here.get(game_id, theirs)
            if ours.status == "playing" or game_id not in here:
                further = ours if theirs.status == "playing" else theirs
                words = (theirs.words or {}) | (ours.words or {})
                merged = replace(further, daily=ours.daily or theirs.daily, words=words or further.words)
                database.execute(_PUT, _row(game_id, merged))
        for game, cards, given in helps:
            _add_help(database, game, cards, given)
        if last_played and not _fact(database, "last played"):
            _set_fact(database, "last played", last_played)


def _help(database: sqlite3.Connection, game: str, cards: str) -> HelpGiven:
    row = database.execute("SELECT help FROM help WHERE game = ? AND cards = ?", [game, cards]).fetchone()
    return msgspec.json.decode(row[0], type=HelpGiven) if row else HelpGiven()


def _add_help(database: sqlite3.Connection, game: str, cards: str, given: HelpGiven) -> HelpGiven:
    whole = combined(_help(database, game, cards), given)
    text = msgspec.json.encode(whole).decode()
    database.execute("INSERT OR REPLACE INTO help VALUES (?, ?, ?)", [game, cards, text])
    return whole


def _fact(database: sqlite3.Connection, name: str) -> str | None:
    row = database.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else None


def _set_fact(database: sqlite3.Connection, name: str, value: str) -> None:
    if _fact(database, name) != value:
        database.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", [name, value])


def _row(game_id: str, record: Record) -> dict[str, object]:
    won, day = record.status == "won", record.day or record.daily
    return {
        "id": game_id,
        "game": record.game,
        "day": day and str(day),
        "cards": record.cards,
        "result": record.result,
        "started": record.started,
        "won": won,
        "played_on_day": record.started and record.daily is not None,
        "won_since_day": won and not record.ended_early,
        "record": msgspec.json.encode(record).decode(),
    }


def _values(query: str, *given: str) -> list[str]:
    with _database() as database:
        return [value for (value,) in database.execute(query, given)]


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
    if _fact(database, "imported") == stamp:
        return
    old_games = OLD_STORE.read(path).games
    with database:
        won = dict(database.execute("SELECT id, won FROM games"))
        for game_id, old in old_games.items():
            if game_id not in won or (old.status == "won" and not won[game_id]):
                database.execute(_PUT, _row(game_id, old))
                _set_fact(database, "last played", game_id)
            if old.cards:
                had = old.help_to_hand_on or HelpGiven(old.assisted, old.level, old.help)
                _add_help(database, old.game, old.cards, had)
        _set_fact(database, "imported", stamp)
