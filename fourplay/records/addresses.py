"""A short name for each deal, such as "hot/7", for links and for going back to a game.

hot/7               a deal number           hot/7/club             the same, with a kept list
hot/2027-01-01      a day's deal            hot/2027-01-01/replay  a later game of that deal
hot/game-5f0c...    one game, by its id     hot/practice-3/club    a practice deal
"""

import re

from msgspec.structs import replace

from fourplay.cards.deck import default_deck
from fourplay.cards.kept_decks import KeptName
from fourplay.catalog import game_named
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import AnyGame
from fourplay.play import clock
from fourplay.play.deal_request import Request
from fourplay.records.save_format import SavedGame
from fourplay.text import quoted
from fourplay.words.bundled import BUNDLED

_ADDRESS = (
    r"(?P<game>[a-z-]+)/(?:(?P<day>\d{4}-\d\d-\d\d)|(?P<practice>practice-)?(?P<number>\d{1,30}))"
    r"(?:/(?P<words>.+))?"
)


def address_of(save: SavedGame) -> str:
    if save.day:
        return f"{save.game}/{save.day}/replay" if save.replay else f"{save.game}/{save.day}"
    if save.deal is None:
        return own_address(save.game, save.id)
    address = f"{save.game}/practice-{save.deal}" if save.practice else f"{save.game}/{save.deal}"
    return address if save.list is None or save.list.name == "standard" else f"{address}/{save.list.name}"


def public_address(save: SavedGame, game: AnyGame) -> str:
    """One that deals the same cards on any device, or else nothing."""
    is_everyones = not game.uses_words or (game.lexicon.name in BUNDLED and game.deck == default_deck())
    return address_of(replace(save, replay=False)) if (save.day or save.deal) and is_everyones else ""


def own_address(game: str, game_id: str) -> str:
    return f"{game}/game-{game_id}"


def is_at(save: SavedGame, address: str) -> bool:
    return address in (address_of(save), own_address(save.game, save.id))


def is_a_day(address: str) -> bool:
    parts = re.fullmatch(_ADDRESS, address, re.ASCII)
    return bool(parts and parts["day"] and not parts["words"])


def request_at(address: str) -> Request:
    """What to deal for an address that no stored game has. Raises BadInput."""
    parts = re.fullmatch(_ADDRESS, address, re.ASCII)
    if not parts:
        raise BadInput(f"There is no deal at {quoted(address)}.", Remedy("See your earlier games", "games"))
    rules = game_named(parts["game"])
    if parts["day"]:
        return Request(rules, day=clock.read_date(parts["day"]))
    words = KeptName(parts["words"] or "standard") if rules.uses_words else None
    return Request(rules, int(parts["number"]), practice=bool(parts["practice"]), words=words)
