"""Choosing a deal: by number, typed in, at random, for the day, or from a won game."""

import random
from collections.abc import Callable, Iterable
from datetime import date

from fourplay import analysis
from fourplay.analysis.search import Budget
from fourplay.cards.shuffle import check_number
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.session.session import Deal, Session

LARGEST_RANDOM_DEAL = 999_999
CANDIDATES = 200
# Work, not seconds, so that everyone gets the same daily deal. Changing it changes those deals.
DAILY_WORK = 100_000
RANDOM_SECONDS = 4.0
SPLIT_WORK = 20_000


def numbered(game: AnyGame, number: int) -> Deal:
    check_number(number)
    return Deal(analysis.deal(game, number), number)


def typed(game: AnyGame, text: str) -> Deal:
    """52 cards, or for Baseball 13 words."""
    return Deal(game.read_deal(text))


def at_random(game: AnyGame) -> Deal:
    return numbered(game, random.randint(1, LARGEST_RANDOM_DEAL))


def winnable_at_random(game: AnyGame, cancelled: Callable[[], bool] | None = None) -> Deal | None:
    """A deal that the solver has won, or None if it finds none in a few seconds."""
    numbers = random.sample(range(1, LARGEST_RANDOM_DEAL + 1), CANDIDATES)
    return _first_winnable(game, numbers, Budget(seconds=RANDOM_SECONDS, cancelled=cancelled))


def daily(game: AnyGame, day: date, cancelled: Callable[[], bool] | None = None) -> Deal:
    """The first winnable deal from number YYYYMMDD001 on."""
    first = int(f"{day:%Y%m%d}001")
    if not (deal := _first_winnable(game, range(first, first + CANDIDATES), Budget(cancelled=cancelled))):
        raise BadInput("No daily deal can be won with this list and deck. Leave out --words and --deck.")
    return deal._replace(daily=day.isoformat())


def baseball_after(won: Session) -> tuple[Baseball, Deal]:
    """Baseball with the 13 words of a won game."""
    if not isinstance(won.game, FourPlay):
        raise BadInput(f"Baseball starts from a won Four Play or Hot game, and this is {won.game.title}.")
    if won.status != "won":
        raise BadInput(f"That game of {won.game.title} is not won. Win it first, or use --stack or --deal.")
    return Baseball(won.game.lexicon, won.game.deck), Deal(won.view.stack)


def list_problem(game: AnyGame) -> str | None:
    """A warning, if it is proved that no deal can be won with the game's list and deck."""
    if not isinstance(game, FourPlay):
        return None
    from fourplay.analysis.spellings import spellings_of
    from fourplay.analysis.split import split

    spellings = spellings_of(game)
    found = split(spellings, spellings.code(game.deck.cards), (), Budget(SPLIT_WORK))
    if found.possible is not False:
        return None
    return f"No deal can be won with this list and deck: {found.reason}. `fourplay words check` says more."


def _first_winnable(game: AnyGame, numbers: Iterable[int], overall: Budget) -> Deal | None:
    for number in numbers:
        if overall.exhausted():
            break
        deal = numbered(game, number)
        budget = Budget(DAILY_WORK, cancelled=overall.exhausted)
        if analysis.solve(game, game.start(deal.cards), budget).verdict == "winnable":
            return deal
    return None
