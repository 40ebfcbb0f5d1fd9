"""New games. Each of these may take a while, so the app calls them in the background."""

from datetime import date

from textual.worker import get_current_worker

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import dealer
from fourplay.session.session import Deal, Session
from fourplay.session.settings import Settings
from fourplay.words.lists import load_words


def game_for(name: str, settings: Settings) -> AnyGame:
    """The game, with the word list that the settings name."""
    rules = GAMES[name]
    return rules(load_words(settings.word_list)) if rules.uses_words else rules()


def at_random(game: AnyGame, settings: Settings) -> Session:
    if not settings.winnable_deals or dealer.list_problem(game):
        return _session(game, dealer.at_random(game), settings)
    if not (deal := dealer.winnable_at_random(game, _given_up)):
        raise BadInput("No winnable deal was found in time. Try again, or allow any deal in the options.")
    return _session(game, deal, settings)


def numbered(game: AnyGame, number: int, settings: Settings) -> Session:
    return _session(game, dealer.numbered(game, number), settings)


def daily(name: str, settings: Settings) -> Session:
    """With the list and deck as shipped, so that it is the same for everyone."""
    game = GAMES[name]()
    return _session(game, dealer.daily(game, date.today(), _given_up), settings)


def again(finished: Session, settings: Settings) -> Session:
    """The same cards. Only the first try counts as the daily deal."""
    return _session(finished.game, finished.deal._replace(daily=None), settings)


def baseball_after(won: Session, settings: Settings) -> Session:
    return _session(*dealer.baseball_after(won), settings)


def _given_up() -> bool:
    return get_current_worker().is_cancelled


def _session(game: AnyGame, deal: Deal, settings: Settings) -> Session:
    return Session(game, deal, auto_take=settings.auto_take)
