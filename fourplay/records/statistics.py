"""What the records add up to. A new statistic is a field of `Totals`. Each function may raise BadInput."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from fourplay.catalog import all_games
from fourplay.games.base import AnyGame, Status
from fourplay.play import clock
from fourplay.play.assistance import RUNGS
from fourplay.play.clock import ONE_DAY
from fourplay.play.levels import LEVELS
from fourplay.records import earlier_games, record_store
from fourplay.records.game_records import best_result
from fourplay.records.record_store import Record

RECENT_GAMES = 60  # As many as a chart can show.

# "won" counts towards the daily streak. "won later" is any other win of that day's deal.
DayMark = Literal["won", "won later", "tried"]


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
    """The figures for each game."""
    by_game: dict[str, dict[str, Record]] = defaultdict(dict)
    for game_id, record in record_store.every_record().items():
        if record.started:
            by_game[record.game][game_id] = record
    return {rules.name: _total(rules, by_game[rules.name]) for rules in all_games()}


def _total(rules: type[AnyGame], records: Mapping[str, Record]) -> Totals:
    games = records.values()
    wins = [game for game in games if game.status == "won"]
    assisted = [game for game in wins if game.assisted]
    streaks = _streaks(records)
    levels = [game.level for game in wins]
    helps: list[str] = [game.help or "none" for game in wins if game.dealt_on]
    return Totals(
        played=len(games),
        won=len(wins),
        won_unassisted=len(wins) - len(assisted),
        won_assisted=len(assisted),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_result=best_result(rules, {game.result for game in games}),
        daily_streak=daily_streak(rules.name),
        best_daily_streak=best_daily_streak(rules.name),
        won_by_level={level: levels.count(level) for level in LEVELS},
        won_by_help={rung: helps.count(rung) for rung in ("none", *RUNGS)},
        accuracy=[game.accuracy for game in games if game.accuracy is not None][-RECENT_GAMES:],
    )


def _streaks(records: Mapping[str, Record]) -> list[int]:
    """The length of each run of wins, with 0 for each run of other games.

    A game and those that continue it count as one, which is won if any of them is.
    """
    first_of: dict[str, str] = {}
    outcomes: dict[str, Status] = {}
    for game_id, record in records.items():
        first = first_of[game_id] = first_of.get(record.continues or game_id, game_id)
        if outcomes.get(first) != "won":
            outcomes[first] = record.status
    statuses = list(outcomes.values())
    if statuses[-1:] == ["playing"]:  # The game in hand ends no streak yet.
        statuses.pop()
    return [len(list(same)) if status == "won" else 0 for status, same in groupby(statuses)]


def daily_streak(game: str) -> int:
    """Today breaks no streak. Tomorrow may be won already, if the player has travelled west."""
    days, today = record_store.days_won(game), clock.today()
    ends = (today + ONE_DAY, today, today - ONE_DAY)
    return max(_run_up_to(end, days) for end in ends)


def best_daily_streak(game: str) -> int:
    days = record_store.days_won(game)
    return max((_run_up_to(day, days) for day in days if day + ONE_DAY not in days), default=0)


def _run_up_to(last: date, days: Collection[date]) -> int:
    """How many of the days come in a row, ending with the last."""
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


class Day(NamedTuple):
    """How a day's deal has gone."""

    mark: DayMark
    game_id: str  # The game that the day opens at, unless it is still to be won and that game is over.
    record: Record
    win: Record | None = None
    to_be_won: bool = False


def days_played(game: str, first: date, last: date) -> dict[date, Day]:
    """In order. A day's game is its best win, or else the latest game."""
    games: dict[date, list[tuple[str, Record]]] = defaultdict(list)
    for game_id, record in record_store.records_of_days(game, first, last).items():
        games[record.day or record.daily or first].append((game_id, record))
    won = record_store.days_won(game) if games else set()
    return {day: _day(day, games[day], counts=day in won) for day in sorted(games)}


def _day(day: date, games: Sequence[tuple[str, Record]], *, counts: bool) -> Day:
    wins = [(game_id, record) for game_id, record in games if record.status == "won"]
    wins.sort(key=lambda win: win[1].assisted)
    in_time = [(game_id, record) for game_id, record in wins if not record.ended_early]
    if not wins:
        return Day("tried", *games[-1], to_be_won=True)
    game_id, win = in_time[0] if counts else wins[0]
    if not counts and day == clock.today():  # A deal that was won before its day is still to be won on it.
        return Day("won later", *games[-1], win, to_be_won=True)
    return Day("won" if counts else "won later", game_id, win, win)


class WordsKnown(NamedTuple):
    made: dict[str, date]  # Each with the day on which it was first made, or `date.min`.
    missed: set[str]


def words_known() -> WordsKnown:
    records, first_made = record_store.every_record(), dict[str, date]()
    for game in records.values():
        for word, day in (game.words or {}).items():
            first_made[word] = min(day or date.min, first_made.get(word, date.max))
    undated = {game_id for game_id, game in records.items() if game.words is None}
    if undated:  # Version 1 left the words in the save.
        for _, session in earlier_games.find(lambda save: save.id in undated):
            first_made |= dict.fromkeys(session.progress.words, date.min)
    return WordsKnown(first_made, {word for game in records.values() for word in game.missed})
