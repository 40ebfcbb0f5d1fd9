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
from fourplay.play.session import AnySession
from fourplay.records import earlier_games, record_store, statistics
from fourplay.records.addresses import own_address
from fourplay.records.statistics import DayMark
from fourplay.text import counted

_STANDINGS: dict[DayMark | None, str] = {
    None: "Waiting for you",
    "tried": "Not won yet",
    "won": "Won",
    "won later": "Won early: win it today",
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
    in_play_address: str
    newcomer: bool  # No game has been begun.


@RECORDS.command("First screen", applies_to=None, listed=UNLISTED, skips_aids=True)
def first_screen(context: Context) -> Answer:
    """Say where the game in play and today's deals stand. It ends a lesson."""
    context.end_detour()
    session, today = context.session_if_any(), clock.today()
    try:
        dailies = [_daily_deal(rules, today) for rules in all_games()]
        newcomer = not record_store.any_game_started()
        session = _left_unfinished(context, session) or session
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        dailies, newcomer = [DailyDeal(rules, None, _STANDINGS[None], "") for rules in all_games()], True
    in_play = address = ""
    if session and not session.is_finished:
        in_play = f"{session.game.title}, {session.deal_name}, {session.progress.standing}"
        address = own_address(session.game.name, session.id)
    return FirstScreen(
        today=today, dailies=dailies, in_play=in_play, in_play_address=address, newcomer=newcomer
    )


def _left_unfinished(context: Context, open_game: AnySession | None) -> AnySession | None:
    """The game that had the last move, if the player has only looked at others since."""
    game_id = record_store.last_played()
    if game_id is None or (open_game and open_game.id == game_id):
        return None
    record = record_store.record_of(game_id)
    if record is None or record.status != "playing":
        return None
    stored = earlier_games.by_id(game_id, context.state.file.path)
    return stored.session if stored else None


def _daily_deal(rules: type[AnyGame], today: date) -> DailyDeal:
    played = statistics.days_played(rules.name, today, today).get(today)
    mark, days = played.mark if played else None, statistics.daily_streak(rules.name)
    return DailyDeal(rules, mark, _STANDINGS[mark], f"Streak: {counted(days, 'day')}" if days else "")
