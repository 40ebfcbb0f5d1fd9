"""A short name for each deal, such as "hot/7", for links and for going back to a game.

hot/7               a deal number           hot/7/club           the same, with a kept list
hot/2027-01-01      a day's deal            hot/practice-3/club  a practice deal
hot/game-5f0c...    a game that cannot be dealt again, by its id
"""

import re
from itertools import islice

from fourplay.cards.kept_decks import KeptName
from fourplay.errors import BadInput, Remedy
from fourplay.games import game_named
from fourplay.session import clock, history, play
from fourplay.session.dealer import Request
from fourplay.session.midend import Midend
from fourplay.session.session import AnySession, GameOptions
from fourplay.text import quoted

LOOK_BACK = 30  # How many earlier games to search for the address.

_ADDRESS = re.compile(
    r"(?P<game>[a-z-]+)/(?:(?P<day>\d{4}-\d\d-\d\d)|(?P<practice>practice-)?(?P<number>\d{1,30}))"
    r"(?:/(?P<words>.+))?",
    re.ASCII,
)


def address_of(session: AnySession) -> str:
    game, deal = session.game, session.deal
    if deal.day:
        return f"{game.name}/{deal.day}"
    if deal.number is None:
        return f"{game.name}/game-{session.id}"
    words = f"/{game.lexicon.name}" if game.uses_words and game.lexicon.name != "standard" else ""
    return f"{game.name}/{'practice-' if deal.practice else ''}{deal.number}{words}"


def visit(midend: Midend, address: str) -> None:
    """Go to the latest game of a deal, or deal it if there is none."""
    if midend.lesson:
        midend.end_lesson()
    if (session := midend.session_if_any()) and address_of(session) == address:
        return
    for number, earlier in islice(history.sessions(midend.file.first_path), LOOK_BACK):
        if number and address_of(earlier) == address:
            play.resume(midend, number, GameOptions())
            return
    if not (parts := _ADDRESS.fullmatch(address)):
        raise BadInput(f"There is no deal at {quoted(address)}.", Remedy("See your earlier games", "games"))
    rules = game_named(parts["game"])
    if parts["day"]:
        play.deal_daily(midend, rules, clock.read_date(parts["day"]), GameOptions())
        return
    words = KeptName(parts["words"] or "standard") if rules.uses_words else None
    play.deal(midend, Request(rules, int(parts["number"]), practice=bool(parts["practice"]), words=words))
