"""What the statistics record of a game, and what a game learns from the records of its cards."""

from collections.abc import Collection
from datetime import date
from functools import cache

from msgspec.structs import replace

from fourplay import storage
from fourplay.cards.shuffle import day_of
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput, Note
from fourplay.games.base import AnyGame
from fourplay.play import clock, daily
from fourplay.play.assistance import HelpGiven, highest
from fourplay.play.levels import more_generous
from fourplay.play.session import AnySession, Deal
from fourplay.records import record_store
from fourplay.records.record_store import Record
from fourplay.words.familiarity import is_rare

HARD_LETTERS = frozenset("jqxz")


def record(session: AnySession) -> list[Note]:
    """Bring a game's record up to date, and the game up to date with its record. Returns warnings."""
    helped = session.help.assisted or session.help.most
    if not (session.steps or session.resigned or (helped and _may_yet_be_daily(session))):
        return []
    try:
        with storage.locked():
            old = record_store.record_of(session.id)
            if old and old.assisted:
                session.help.assisted = True
            if not (old and old.started):
                _begin_first_try(session)
            new = _updated(old, session)
            if new != old:
                record_store.put(session.id, new)
    except BadInput as error:
        return [error.warning("The statistics are not updated.")]
    return []


def was_tried(game: str, day: date, deal: Deal | None = None) -> bool:
    """Has that day's deal been played, on any day or under any name? No, if nothing can be read."""
    try:
        records = record_store.records_of_days(game, day, day)
        if deal:
            records |= record_store.records_of_cards(deal.fingerprint)
    except BadInput:
        return False
    return any(each.started and each.game == game for each in records.values())


def best_result(rules: type[AnyGame], results: Collection[str | None]) -> str | None:
    return next((result for result in reversed(list(rules.results)) if result in results), None)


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


def _begin_first_try(session: AnySession) -> None:
    """Give a first try at a daily deal the help that its cards have had, unless another try came first."""
    game, deal = session.game.name, session.deal
    if not deal.daily:
        return
    if was_tried(game, deal.daily, deal):
        session.deal = deal._replace(first_try=False)
        return
    same = record_store.records_of_cards(deal.fingerprint)
    same |= record_store.records_of_days(game, deal.daily, deal.daily)
    for game_id, each in same.items():
        if game_id != session.id and not each.started:
            session.help.add(each.help_to_hand_on or HelpGiven(each.assisted, most=each.help))


def _words(old: Record | None, session: AnySession) -> dict[str, date | None]:
    """The words that the player made in a game, with any that they have undone since."""
    moves_taught = min(session.deal.head_start, len(session.steps))
    taught = session.words_at(moves_taught) if moves_taught else ()
    words = {
        word: session.dealt_on if word in session.old_words else clock.today()
        for word in session.progress.words[len(taught) :]
    }
    earlier = (old and old.words) or {}
    return words | {word: day for word, day in earlier.items() if word not in session.mistyped_words}


def _missed_hard_words(session: AnySession) -> set[str]:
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
    result = best_result(type(game), [old.result if old else None, game.result(session.state)])
    accuracy = session.rating.accuracy if session.rating else None
    started = session.started or bool(old and old.started)
    shown = session.missed_words | _missed_hard_words(session)
    missed = tuple(sorted({*(old.missed if old else ()), *filter(HARD_LETTERS.intersection, shown)}))
    if old and old.status == "won":
        # A win stands as it was made, whatever is undone afterwards. Only its accuracy comes later.
        accuracy = accuracy if old.accuracy is None and session.status == "won" else old.accuracy
        return replace(old, result=result, words=words, accuracy=accuracy, missed=missed)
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
