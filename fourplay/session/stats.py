"""The statistics: one record for each game, however many copies of it are saved, and what they add up to."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from fourplay import storage
from fourplay.analysis import analyst_for
from fourplay.cards.shuffle import day_of
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games import GAMES
from fourplay.games.base import AnyGame, Status
from fourplay.session import clock, daily
from fourplay.session.help import LEVELS, RUNGS, Help, Level, Rung, highest, more_generous
from fourplay.session.session import AnySession, Deal, Share
from fourplay.storage import Model, Store
from fourplay.words.familiarity import is_rare

HARD_LETTERS = frozenset("jqxz")
ONE_DAY = timedelta(days=1)
RECENT_GAMES = 60  # As many as a chart can show.

# "won" counts towards the daily streak. "won later" is any other win of that day's deal.
DayMark = Literal["won", "won later", "tried"]
Word = Annotated[str, Field(pattern=r"^\p{L}+$")]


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
    words: dict[Word, date | None] | None = None  # With the day on which each was made, if that is known.
    cards: str | None = None  # The deal's fingerprint.
    help_to_hand_on: Help | None = None  # From a game not started, to the first try at the same daily deal.
    missed: tuple[Word, ...] = ()  # Words with one of HARD_LETTERS that were there to be made.


class Records(Model):
    games: dict[str, Record] = Field(default_factory=dict)  # By the game's id, oldest first.


STORE = Store("stats", 3, Records, "statistics file", 64 << 20, Remedy("Move it away to start afresh"))


def records() -> dict[str, Record]:
    """Every game that was begun, oldest first. Raises BadInput."""
    return STORE.read_or_default(_path()).games


def record(session: AnySession) -> list[Note]:
    """Bring a game's record up to date, and the game up to date with its record. Returns warnings."""
    helped = session.help.assisted or session.help.most
    if not (session.steps or session.resigned or (helped and _may_yet_be_daily(session))):
        return []
    try:
        with storage.locked():
            games = records()
            _catch_up(session, games)
            if (new := _updated(games.get(session.id), session)) != games.get(session.id):
                STORE.write(_path(), Records(games=games | {session.id: new}))
    except BadInput as error:
        return [error.warning("The statistics are not updated.")]
    return []


def _may_yet_be_daily(session: AnySession) -> bool:
    """Are these the cards of today's deal, or by their number of a later day's?"""
    game, deal = session.game, session.deal
    if deal.real or deal.practice:
        return False
    if deal.number:
        day = day_of(deal.number)
        return day is not None and (day >= clock.today() or game.is_puzzle)  # A puzzle comes round again.
    return deal.fingerprint == _fingerprint_of_the_day(type(game), clock.today())


@cache
def _fingerprint_of_the_day(rules: type[AnyGame], day: date) -> str:
    return Deal(analyst_for(rules()).deal(daily.daily_number(rules(), day))).fingerprint


def _catch_up(session: AnySession, games: dict[str, Record]) -> None:
    """Give a game what the records know of it, and a first try what they know of its cards."""
    old, deal = games.get(session.id), session.deal
    if old:
        session.help.assisted |= old.assisted
    if not deal.daily or (old and old.started):
        return
    if _tried(games, session.game.name, deal.daily, deal):
        session.deal = deal._replace(first_try=False)  # Another game of these cards was started first.
        return
    for id_, each in games.items():
        same = each.cards == deal.fingerprint or (each.game, each.daily) == (session.game.name, deal.daily)
        if same and id_ != session.id and not each.started:
            session.help.add(each.help_to_hand_on or Help(each.assisted, most=each.help))


def _words(old: Record | None, session: AnySession) -> dict[str, date | None]:
    """The words that the player made in a game, with any that they have undone since."""
    taught = (
        session.words_at(min(session.deal.head_start, len(session.steps))) if session.deal.head_start else ()
    )
    words = {
        word: session.dealt_on if word in session.old_words else clock.today()
        for word in session.progress.words[len(taught) :]
    }
    earlier = old.words or {} if old else {}
    return words | {word: day for word, day in earlier.items() if word not in session.mistyped_words}


def _let_go(session: AnySession) -> set[str]:
    """In a lost game, the everyday words that were once ready for a hard letter that it never used."""
    game = session.game
    if session.status != "lost" or not game.gains_are_words or game.is_puzzle:
        return set()
    stuck, analyst = HARD_LETTERS.difference(*session.progress.words), analyst_for(game)
    views = map(game.view, session.states[: session.cursor + 1])
    ready = {word for view in views for word in analyst.ready_words(view) if stuck.intersection(word)}
    return {word for word in ready if not is_rare(word, game.lexicon)}


def _updated(old: Record | None, session: AnySession) -> Record:
    game, had, words = session.game, session.help, _words(old, session)
    result = _best_result(type(game), [old.result if old else None, game.result(session.state)])
    accuracy = session.rating.accuracy if session.rating else None
    started = session.started or bool(old and old.started)
    shown = session.missed_words | _let_go(session)
    missed = tuple(sorted({*(old.missed if old else ()), *filter(HARD_LETTERS.intersection, shown)}))
    if old and old.status == "won":
        # A win stands as it was made, whatever is undone afterwards. Only its accuracy comes later.
        accuracy = accuracy if old.accuracy is None and session.status == "won" else old.accuracy
        return old.model_copy(
            update={"result": result, "words": words, "accuracy": accuracy, "missed": missed}
        )
    return Record(
        game=game.name,
        status=session.status,
        assisted=had.assisted,
        result=result,
        daily=session.deal.daily,
        started=started,
        dealt_on=session.dealt_on,
        day=session.deal.day,
        level=more_generous(old.level if old else None, had.level),
        help=highest(old.help if old else None, had.most),
        accuracy=accuracy,
        words=words,
        cards=None if session.deal.real else session.deal.fingerprint,
        help_to_hand_on=None if started else had,
        missed=missed,
    )


def _best_result(rules: type[AnyGame], results: Collection[str | None]) -> str | None:
    return next((result for result in reversed(list(rules.results)) if result in results), None)


def _path() -> Path:
    return storage.home() / "stats.json"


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
    """The figures for each game. Raises BadInput."""
    games = [game for game in records().values() if game.started]
    return {
        name: _total(rules, [each for each in games if each.game == name]) for name, rules in GAMES.items()
    }


def _total(rules: type[AnyGame], games: Sequence[Record]) -> Totals:
    wins = [game for game in games if game.status == "won"]
    assisted = sum(game.assisted for game in wins)
    # A game left unfinished ends a streak, unless it is the one still being played.
    settled = games[:-1] if games and games[-1].status == "playing" else games
    streaks = [sum(same) for _, same in groupby(game.status == "won" for game in settled)]
    days = {game.daily for game in wins if game.daily}
    helps: list[str] = [game.help or "none" for game in wins if game.dealt_on]
    return Totals(
        played=len(games),
        won=len(wins),
        won_unassisted=len(wins) - assisted,
        won_assisted=assisted,
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_result=_best_result(rules, {game.result for game in games}),
        daily_streak=_daily_streak(days, games),
        best_daily_streak=max(
            (_run_up_to(day, days) for day in days if day + ONE_DAY not in days), default=0
        ),
        won_by_level={level: sum(game.level == level for game in wins) for level in LEVELS},
        won_by_help={rung: helps.count(rung) for rung in ("none", *RUNGS)},
        accuracy=[game.accuracy for game in games if game.accuracy is not None][-RECENT_GAMES:],
    )


def _daily_streak(won: Collection[date], games: Iterable[Record]) -> int:
    """Today's deal breaks no streak until it is lost."""
    day = clock.today()
    while day + ONE_DAY in won:  # The clock has been put back, or the player has travelled west.
        day += ONE_DAY
    if day not in won and not any(game.daily == day and game.status == "lost" for game in games):
        day -= ONE_DAY
    return _run_up_to(day, won)


def _run_up_to(last: date, days: Collection[date]) -> int:
    """How many of the days come in a row, ending with the last."""
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


def day_marks(game: str) -> dict[date, DayMark]:
    """How each daily deal of a game went, for those that were played. Raises BadInput."""
    order: tuple[DayMark, ...] = ("tried", "won later", "won")
    marks: dict[date, DayMark] = {}
    for each in records().values():
        if each.game == game and each.started and (day := each.day or each.daily):
            mark: DayMark = "tried" if each.status != "won" else "won" if each.daily else "won later"
            marks[day] = max(mark, marks.get(day, mark), key=order.index)
    return marks


def tried_daily(game: str, day: date, deal: Deal | None = None) -> bool:
    """Has that day's deal been played, on any day or under any name? No, if nothing can be read."""
    try:
        return _tried(records(), game, day, deal)
    except BadInput:
        return False


def _tried(games: dict[str, Record], game: str, day: date, deal: Deal | None) -> bool:
    played = (each for each in games.values() if each.started and each.game == game)
    return any(day in (each.day, each.daily) or (deal and each.cards == deal.fingerprint) for each in played)
