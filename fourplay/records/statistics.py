"""What the records add up to. A new statistic is a field of `Totals`. Each function may raise BadInput."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from fourplay.catalog import all_games
from fourplay.games.base import AnyGame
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
    games = [game for game in record_store.every_record().values() if game.started]
    return {
        rules.name: _total(rules, [each for each in games if each.game == rules.name])
        for rules in all_games()
    }


def _total(rules: type[AnyGame], games: Sequence[Record]) -> Totals:
    wins = [game for game in games if game.status == "won"]
    assisted = [game for game in wins if game.assisted]
    # A game left unfinished ends a streak, unless it is the one still being played.
    settled = games[:-1] if games and games[-1].status == "playing" else games
    runs = groupby(settled, lambda game: game.status == "won")
    streaks = [len(list(same)) if won else 0 for won, same in runs]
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


def daily_streak(game: str) -> int:
    """Today's deal breaks no streak until it is lost."""
    today = clock.today()
    todays_games = record_store.records_of_days(game, today, today).values()
    lost_today = any(each.daily and each.status == "lost" for each in todays_games)
    must_reach = today if lost_today else today - ONE_DAY
    streak: list[date] = []  # Latest first.
    for day in record_store.streak_days(game):
        if streak and day == streak[-1] - ONE_DAY:
            streak.append(day)
        elif day >= must_reach:  # It may be after today, if the clock was put back or the player went west.
            streak = [day]
        else:
            break
    return len(streak) if streak and streak[-1] <= today + ONE_DAY else 0


def best_daily_streak(game: str) -> int:
    days = set(record_store.streak_days(game))
    return max((_run_up_to(day, days) for day in days if day + ONE_DAY not in days), default=0)


def _run_up_to(last: date, days: Collection[date]) -> int:
    """How many of the days come in a row, ending with the last."""
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


def day_marks(game: str, first: date, last: date) -> dict[date, DayMark]:
    """How the deals of some days went, for those that were played, in order."""
    order: tuple[DayMark, ...] = ("tried", "won later", "won")
    marks: dict[date, DayMark] = {}
    for each in record_store.records_of_days(game, first, last).values():
        day = each.day or each.daily
        if day and each.started:
            marks[day] = max(_mark(each), marks.get(day, "tried"), key=order.index)
    return dict(sorted(marks.items()))


def _mark(record: Record) -> DayMark:
    if record.status != "won":
        return "tried"
    return "won" if record.daily else "won later"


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
