"""A saved game as bytes. It holds the deck and the words too, so it opens whatever becomes of their files."""

from datetime import date
from pathlib import Path
from typing import Any

from fourplay.cards.deck import deck_from
from fourplay.cards.shuffle import LAST_DEAL
from fourplay.errors import FourplayError
from fourplay.games import GAMES
from fourplay.games.base import AnyGame, Json
from fourplay.session.session import Deal, Session, Step
from fourplay.stored import Damaged, entry, optional, pack, strings, unpacked
from fourplay.text import printable
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

VERSION = 1
_FLAGS = ("auto_take", "open_hand", "assisted")


def encode(session: Session) -> bytes:
    game, deal, lexicon = session.game, session.deal, session.game.lexicon
    content: Json = {
        "id": session.id,
        "game": game.name,
        "deal": deal.number,
        "daily": deal.daily,
        "cards": deal.cards,
        "moves": [step.move for step in session.steps],
        "origins": [step.origin for step in session.steps],
        "cursor": session.cursor,
        **{flag: getattr(session, flag) for flag in _FLAGS},
    }
    if game.uses_words:
        content["deck"] = game.deck.to_json()
        content["list"] = {"name": lexicon.name, "language": lexicon.language, "words": " ".join(lexicon)}
    return pack("save", VERSION, content)


def decode(data: bytes, path: Path) -> Session:
    """Replay a save through the rules. Raises BadInput."""
    way_out = "Start a new game, or name another save with --save."
    with unpacked(data, "save", VERSION, path, way_out) as content:
        try:
            return _replay(content)
        except (FourplayError, ValueError) as error:
            raise Damaged(printable(str(error)).rstrip(".")) from None


def _replay(content: Json) -> Session:
    game = _game(content)
    number, daily = optional(content, "deal", int), optional(content, "daily", str)
    if number is not None and not 1 <= number <= LAST_DEAL:
        raise Damaged("its deal number is out of range")
    cards = game.restore_deal(strings(content, "cards"))
    deal = Deal(cards, number, date.fromisoformat(daily).isoformat() if daily else None)
    flags = {flag: entry(content, flag, bool) for flag in _FLAGS}
    session = Session(game, deal, id=entry(content, "id", str), **flags)

    moves = strings(content, "moves")
    origins: list[Any] = strings(content, "origins")
    if len(origins) != len(moves) or not {"typed", "implied", "automatic"}.issuperset(origins):
        raise Damaged('"origins" does not match "moves"')
    for move, origin in zip(moves, origins, strict=True):
        session.push(Step(game.parse(move), origin))
    session.cursor = entry(content, "cursor", int)
    if not 0 <= session.cursor <= len(moves):
        raise Damaged("its undo position is out of range")
    return session


def _game(content: Json) -> AnyGame:
    if not (rules := GAMES.get(entry(content, "game", str))):
        raise Damaged("it names no known game")
    if not rules.uses_words:
        return rules()
    listed = entry(content, "list", dict)
    words, language = entry(listed, "words", str).split(), entry(listed, "language", str)
    if words and not ({*map(len, words)} == {WORD_LENGTH} and "".join(words).isalpha()):
        raise Damaged("its list holds something that is not a four-letter word")
    if not (language.isascii() and language.isalpha()):
        raise Damaged("its list's language is not a language code")
    lexicon = Lexicon(words, printable(entry(listed, "name", str)), language)
    return rules(lexicon, deck_from(entry(content, "deck", dict)))
