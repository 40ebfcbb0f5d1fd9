"""A saved game as bytes. It holds the deck and the words too, so it opens whatever becomes of their files."""

import json
from functools import lru_cache
from pathlib import Path

from fourplay.cards.deck import deck_from
from fourplay.cards.shuffle import LAST_DEAL
from fourplay.errors import FourplayError
from fourplay.games import GAMES
from fourplay.games.base import UNKNOWN, AnyGame, Json
from fourplay.session.help import RUNGS, Help, Rung
from fourplay.session.levels import LEVELS
from fourplay.session.real_cards import RealSession, unknown_deal
from fourplay.session.session import ORIGINS, AnySession, Deal, Manner, Rating, Session, Step
from fourplay.stored import Damaged, a_date, entry, one_of, optional, pack, strings, unpacked
from fourplay.text import printable
from fourplay.words.lexicon import Lexicon, is_word

VERSION = 2

# What version 2 added, as it stands for a game of version 1.
_ADDED_IN_2: Json = {
    **dict.fromkeys(("first_try", "practice", "real", "all_out", "for_baseball", "resigned"), False),
    "head_start": 0,
    "help": {"by_gain": {}, "by_word": {}},
    "house_words": [],
    "losing_moves": [],
}


def encode(session: AnySession) -> bytes:
    content = changing_part(session)
    if (game := session.as_dealt).uses_words:
        content |= {"deck": game.deck.to_json(), "list": game.lexicon.to_json()}
    return pack("save", VERSION, content)


def changing_part(session: AnySession) -> Json:
    """All of a save but its list and deck."""
    deal, had = session.deal, session.help
    return {
        "id": session.id,
        "game": session.game.name,
        "dealt_on": session.dealt_on.isoformat() if session.dealt_on else None,
        "deal": deal.number,
        "day": deal.day.isoformat() if deal.day else None,
        "first_try": deal.first_try,
        "practice": deal.practice,
        "head_start": deal.head_start,
        "real": deal.real,
        "position": deal.position,
        "cards": deal.cards,
        "moves": [step.move for step in session.steps],
        "origins": [step.origin for step in session.steps],
        "cursor": session.cursor,
        "resigned": session.resigned,
        **session.manner._asdict(),
        "assisted": had.assisted,
        "help": {"level": had.level, "by_gain": dict(had.by_gain), "by_word": dict(had.by_word)},
        "house_words": sorted(session.house_words),
        "losing_moves": sorted(session.losing_moves),
        "rating": session.rating._asdict() if session.rating else None,
    }


def decode(data: bytes, path: Path) -> AnySession:
    """Replay a save through the rules. Raises BadInput."""
    way_out = "Start a new game, or name another save with --save."
    with unpacked(data, "save", VERSION, path, way_out) as content:
        if content["version"] == 1:
            daily = content.get("daily")
            content = content | _ADDED_IN_2 | {"day": daily, "first_try": daily is not None}
        try:
            return _replay(content)
        except (FourplayError, ValueError) as error:
            raise Damaged(printable(str(error)).rstrip(".")) from None


def _replay(content: Json) -> AnySession:
    game = _game(content)
    deal = _deal(game, content)
    manner = Manner(
        entry(content, "auto_take", bool),
        entry(content, "open_hand", bool),
        one_of(content, "level", LEVELS),
        entry(content, "all_out", bool),
        entry(content, "for_baseball", bool),
    )
    if not all(map(is_word, house_words := strings(content, "house_words"))):
        raise Damaged('"house_words" is not a list of words')
    session = (RealSession if deal.real else Session)(
        game,
        deal,
        manner,
        _help(content),
        entry(content, "id", str),
        a_date(content, "dealt_on"),
        frozenset(house_words),
        frozenset(strings(content, "losing_moves")),
    )

    moves, origins = strings(content, "moves"), strings(content, "origins")
    if len(origins) != len(moves) or not set(origins).issubset(ORIGINS):
        raise Damaged('"origins" does not match "moves"')
    for move, origin in zip(moves, origins, strict=True):
        session.push(Step(game.parse(move), next(known for known in ORIGINS if known == origin)))
    session.cursor = entry(content, "cursor", int)
    if not 0 <= session.cursor <= len(moves):
        raise Damaged("its undo position is out of range")
    session.resigned = entry(content, "resigned", bool)
    if rating := optional(content, "rating", dict):
        if not 0 <= ((accuracy := optional(rating, "accuracy", float)) or 0) <= 1:
            raise Damaged('"accuracy" is not from 0 to 1')
        standing = printable(entry(rating, "coach_standing", str))
        session.rating = Rating(accuracy, entry(rating, "coach_won", bool), standing)
    return session


def _deal(game: AnyGame, content: Json) -> Deal:
    number, cards = optional(content, "deal", int), strings(content, "cards")
    if number is not None and not 1 <= number <= LAST_DEAL:
        raise Damaged("its deal number is out of range")
    real, position = entry(content, "real", bool), optional(content, "position", dict)
    if position is not None and not all(isinstance(answer, str) for answer in position.values()):
        raise Damaged('"position" holds something that is not text')
    return Deal(
        _real_cards(game, cards, position) if real and not game.dealt_as_words else game.restore_deal(cards),
        number,
        a_date(content, "day"),
        entry(content, "first_try", bool),
        entry(content, "practice", bool),
        entry(content, "head_start", int),
        real,
        position,
    )


def _real_cards(game: AnyGame, cards: list[str], position: dict[str, str] | None) -> tuple[str, ...]:
    whole = len(cards) == len(unknown_deal(game, position).cards)
    if not whole or any(card != UNKNOWN and game.read_cards(card) != (card,) for card in cards):
        raise Damaged("its cards are not a deal")
    return tuple(cards)


def _help(content: Json) -> Help:
    stored = entry(content, "help", dict)

    def rungs(key: str) -> dict[str, Rung]:
        found = entry(stored, key, dict)
        return {name: rung for name in found if (rung := one_of(found, name, RUNGS))}

    by_gain = {int(gain): rung for gain, rung in rungs("by_gain").items()}
    return Help(entry(content, "assisted", bool), one_of(stored, "level", LEVELS), by_gain, rungs("by_word"))


def _game(content: Json) -> AnyGame:
    if not (rules := GAMES.get(entry(content, "game", str))):
        raise Damaged("it names no known game")
    if not rules.uses_words:
        return rules()
    return rules(_lexicon(json.dumps(entry(content, "list", dict))), deck_from(entry(content, "deck", dict)))


@lru_cache(maxsize=4)
def _lexicon(stored: str) -> Lexicon:
    """Most saves hold the same list, so a history of thousands builds its trie once."""
    return Lexicon.from_json(json.loads(stored))
