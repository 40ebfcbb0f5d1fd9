"""What the statistics add up to."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock
from fourplay.session.help import RUNGS
from fourplay.session.levels import LEVELS
from fourplay.session.stats import Record, records, tried_daily
from fourplay.text import counted

ONE_DAY = timedelta(days=1)
RECENT_GAMES = 60  # As many as a chart can show.

# "won" counts towards the daily streak. "won later" is any other win of that day's deal.
DayMark = Literal["won", "won later", "tried"]
DAY_SIGNS: dict[DayMark, str] = {"won": "■", "won later": "▣", "tried": "□"}
DAY_LEGEND = "■ won on the day  ▣ won later  □ tried"
BARS = "▁▂▃▄▅▆▇█"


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
    won_by_level: dict[str, int]  # These two leave out the games of release 1, which recorded neither.
    won_by_help: dict[str, int]
    accuracy: list[float]  # Of the latest games that have one, oldest first.


def totals() -> dict[str, Totals]:
    """The figures for each game. Raises BadInput."""
    games = [game for game in records().values() if game.started]
    return {
        name: _total(rules, [game for game in games if game.game == name]) for name, rules in GAMES.items()
    }


def _total(rules: type[AnyGame], games: Sequence[Record]) -> Totals:
    wins = [game for game in games if game.status == "won"]
    assisted = sum(game.assisted for game in wins)
    # A game left unfinished ends a streak, unless it is the one still being played.
    settled = games[:-1] if games and games[-1].status == "playing" else games
    streaks = [
        len(list(same)) if won else 0 for won, same in groupby(game.status == "won" for game in settled)
    ]
    reached = [result for result in rules.results if any(game.result == result for game in games)]
    days = {date.fromisoformat(game.daily) for game in wins if game.daily}
    helps: list[str] = [game.help or "none" for game in wins if game.dealt_on]
    return Totals(
        played=len(games),
        won=len(wins),
        won_unassisted=len(wins) - assisted,
        won_assisted=assisted,
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_result=reached[-1] if reached else None,
        daily_streak=_daily_streak(days, [game for game in games if game.daily]),
        best_daily_streak=max(
            (_days_up_to(day, days) for day in days if day + ONE_DAY not in days), default=0
        ),
        won_by_level={level: sum(game.level == level for game in wins) for level in LEVELS},
        won_by_help={rung: helps.count(rung) for rung in ("none", *RUNGS)},
        accuracy=[game.accuracy for game in games if game.accuracy is not None][-RECENT_GAMES:],
    )


def _daily_streak(won: Collection[date], tries: Sequence[Record]) -> int:
    """Today's deal breaks no streak until it is lost."""
    day = clock.today()
    while day + ONE_DAY in won:  # The clock has been put back, or the player has travelled west.
        day += ONE_DAY
    if day not in won and not any(game.daily == day.isoformat() and game.status == "lost" for game in tries):
        day -= ONE_DAY
    return _days_up_to(day, won)


def _days_up_to(last: date, days: Collection[date]) -> int:
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


def day_marks(game: str) -> dict[date, DayMark]:
    """How each daily deal of a game went, for those that were played. Raises BadInput."""
    order: tuple[DayMark, ...] = ("tried", "won later", "won")
    marks: dict[date, DayMark] = {}
    for each in records().values():
        if each.game == game and each.day and each.started:
            mark: DayMark = "tried"
            if each.status == "won":
                mark = "won" if each.daily else "won later"
            day = date.fromisoformat(each.day)
            marks[day] = max(mark, marks.get(day, mark), key=order.index)
    return marks


def figures(each: Totals, rules: type[AnyGame]) -> dict[str, str]:
    """A game's column of the statistics, under the labels that people see."""
    by_help = each.won_by_help
    recent = each.accuracy[-10:]
    return {
        "Played": str(each.played),
        "Won": f"{each.won} ({each.won / each.played:.0%})" if each.played else "0",
        "  unassisted": str(each.won_unassisted),
        "  assisted": str(each.won_assisted),
        **{f"  as {level}": str(count) for level, count in each.won_by_level.items()},
        "  with no hint": str(by_help["none"]),
        "  nudges or clues": str(by_help["nudge"] + by_help["clue"]),
        "  words or moves": str(by_help["word"] + by_help["move"]),
        "Streak (best)": f"{each.streak} ({each.best_streak})",
        "Daily streak (best)": f"{each.daily_streak} ({each.best_daily_streak})",
        "Accuracy, last 10": f"{sum(recent) / len(recent):.0%}" if recent else "-",
        "Best result": rules.results.get(each.best_result or "", "-"),
    }


def accuracy_chart(each: Totals) -> str:
    """A bar for each game, oldest first. The scale runs from 50% to 100%, where games differ."""
    return "".join(BARS[round(max(2 * accuracy - 1, 0) * (len(BARS) - 1))] for accuracy in each.accuracy)


def invitation(game: str) -> str:
    """A reason to come back, for the end of a game."""
    try:
        streak, tried = totals()[game].daily_streak, tried_daily(game, clock.today())
    except BadInput:
        return ""
    if not tried:
        return (
            f"Today's daily deal waits, to keep your streak of {counted(streak, 'day')}."
            if streak
            else "Today's daily deal waits."
        )
    return f"Daily streak: {counted(streak, 'day')}. There is a new deal tomorrow."
