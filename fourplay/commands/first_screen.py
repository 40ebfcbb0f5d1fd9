"""What a first screen offers: the game in play, and today's deals."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from fourplay.catalog import all_games
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.midend.answers import Answer
from fourplay.midend.command import RECORDS, UNLISTED
from fourplay.midend.context import Context
from fourplay.play import clock
from fourplay.records import record_store, statistics
from fourplay.records.statistics import DayMark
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


class FirstScreen(Answer):
    today: date
    dailies: Sequence[DailyDeal]  # One for each game.
    in_play: str  # As in "Four Play, deal 7, 2 of 13 words". Empty if no game is unfinished.
    newcomer: bool  # No game has been begun.


@RECORDS.command("First screen", applies_to=None, listed=UNLISTED, skips_aids=True)
def first_screen(context: Context) -> Answer:
    """Say where the open game and today's deals stand. It ends a lesson."""
    context.end_detour()
    session, today = context.session_if_any(), clock.today()
    in_play = ""
    if session and session.status == "playing":
        in_play = f"{session.game.title}, {session.deal.name}, {session.progress.standing}"
    try:
        dailies = [_daily_deal(rules, today) for rules in all_games()]
        newcomer = not record_store.any_game_started()
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        dailies, newcomer = [DailyDeal(rules, None, _STANDINGS[None], "") for rules in all_games()], True
    return FirstScreen(today=today, dailies=dailies, in_play=in_play, newcomer=newcomer)


def _daily_deal(rules: type[AnyGame], today: date) -> DailyDeal:
    mark = statistics.day_marks(rules.name, today, today).get(today)
    days = statistics.daily_streak(rules.name)
    return DailyDeal(rules, mark, _STANDINGS[mark], f"Streak: {counted(days, 'day')}" if days else "")
