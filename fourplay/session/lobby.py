"""What a first screen offers: the game in play, today's deals, and the choices for a new game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock, stats
from fourplay.session.answers import Answer
from fourplay.session.midend import Midend
from fourplay.session.stats import DayMark
from fourplay.text import counted

_STANDINGS: dict[DayMark | None, str] = {
    None: "Waiting for you",
    "tried": "Not won yet",
    "won later": "Won",
    "won": "Won",
}


class DailyDeal(NamedTuple):
    rules: type[AnyGame]
    mark: DayMark | None
    standing: str
    streak: str  # Empty if there is none.


@dataclass(frozen=True, kw_only=True)
class Lobby(Answer):
    today: date
    dailies: Sequence[DailyDeal]  # One for each game.
    in_play: str  # As in "Four Play, deal 7, 2 of 13 words". Empty if no game is unfinished.
    newcomer: bool  # No game has been begun.


def daily_deals() -> list[DailyDeal]:
    """Where today's deal of each game stands."""
    totals, today, dailies = _totals(), clock.today(), []
    for name, rules in GAMES.items():
        mark, days = (stats.day_marks(name).get(today), totals[name].daily_streak) if totals else (None, 0)
        streak = f"Streak: {counted(days, 'day')}" if days else ""
        dailies.append(DailyDeal(rules, mark, _STANDINGS[mark], streak))
    return dailies


def _totals() -> dict[str, stats.Totals]:
    try:
        return stats.totals()
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        return {}


def lobby(midend: Midend) -> Lobby:
    midend.end_lesson()
    session = midend.session_if_any()
    in_play = ""
    if session and session.status == "playing":
        in_play = f"{session.game.title}, {session.deal.name}, {session.progress.standing}"
    newcomer = not any(each.played for each in _totals().values())
    return Lobby(today=clock.today(), dailies=daily_deals(), in_play=in_play, newcomer=newcomer)
