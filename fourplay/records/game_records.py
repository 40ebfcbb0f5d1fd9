"""What the statistics record of a game, and what a game learns from the records of its cards."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from fourplay import storage
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput, Note
from fourplay.games.base import AnyGame
from fourplay.play import clock
from fourplay.play.session import AnySession, spoils_a_daily
from fourplay.records import record_store
from fourplay.records.record_store import Record
from fourplay.words.familiarity import is_rare

HARD_LETTERS = frozenset("jqxz")


def record(session: AnySession) -> list[Note]:
    """Bring a game's record up to date. Returns warnings."""
    if not session.started:
        return []
    try:
        with storage.locked():
            new = _updated(record_store.record_of(session.id), session)
            record_store.put(session.id, new, has_moved=session.has_moved)
    except BadInput as error:
        return [error.warning("The statistics are not updated.")]
    session.has_moved = False
    return []


def share_help(session: AnySession) -> None:
    """Help belongs to the cards: store what this game has had, and give it what other games have had."""
    if session.deal.real:  # They are shuffled by hand, and never come again.
        return
    with suppress(BadInput):  # The next command tries again, and `record` warns.
        whole = record_store.add_help(session.game.name, session.deal.fingerprint, session.all_help)
        session.open_help.add(replace(whole, level=None))  # Each game has its own level.


def was_played(session: AnySession) -> bool:
    """Has any game of its kind been played with its cards? No, if nothing can be read."""
    with suppress(BadInput):
        return record_store.was_played(session.game.name, session.deal.fingerprint)
    return False


def best_result(rules: type[AnyGame], results: Collection[str | None]) -> str | None:
    return next((result for result in reversed(list(rules.results)) if result in results), None)


def _words(old: Record | None, session: AnySession) -> dict[str, date | None]:
    """The words that the player made in a game, with any that they have undone since."""
    taught = session.given.words if session.deal.head_start else ()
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
    game, deal, had, words = session.game, session.deal, session.help, _words(old, session)
    result = best_result(type(game), [old.result if old else None, game.result(session.state)])
    accuracy = session.rating.accuracy if session.rating else None
    shown = session.missed_words | _missed_hard_words(session)
    missed = tuple(sorted({*(old.missed if old else ()), *filter(HARD_LETTERS.intersection, shown)}))
    if old and (old.ended_on or old.status == "won"):
        # The record of a finished game stands. Only its accuracy and its missed words come later.
        if old.accuracy is not None or session.status != old.status:
            accuracy = old.accuracy
        return replace(old, result=result, words=words, accuracy=accuracy, missed=missed)
    if session.status == "won" and any(map(spoils_a_daily, session.house_words_made)):
        deal = deal._replace(day=None)
    return Record(
        game=game.name,
        status=session.status if session.is_finished else "playing",
        assisted=had.assisted,
        result=result,
        daily=deal.daily,
        started=not deal.head_start,
        dealt_on=session.dealt_on,
        day=deal.day,
        level=had.level,
        help=had.most,
        causes=had.causes,
        accuracy=accuracy,
        words=words,
        cards=None if deal.real else deal.fingerprint,
        missed=missed,
        ended_on=clock.today() if session.is_finished else None,
        replay=session.replay,
        continues=session.continues,
    )
