"""A saved game as bytes. It holds the deck and the words too, so it opens whatever becomes of their files."""

import os
from datetime import date
from pathlib import Path

from fourplay import storage
from fourplay.cards.deck import deck_from, default_deck
from fourplay.cards.shuffle import LAST_DEAL
from fourplay.catalog import CATALOG
from fourplay.errors import BadInput, FourplayError, Remedy
from fourplay.games.base import UNKNOWN, AnyGame
from fourplay.play.assistance import HelpGiven, combined
from fourplay.play.levels import Level
from fourplay.play.real_session import RealSession, unknown_deal
from fourplay.play.session import AnySession, Deal, GameOptions, Origin, Rating, Session, Step
from fourplay.storage import Json, Model, Store
from fourplay.words.lexicon import SavedLexicon, is_word

ANOTHER_FILE = Remedy("Name another file", options={"save": "FILE"})


class SavedGame(Model, kw_only=True):
    """The keys of Session, Deal and GameOptions. Earlier versions lack some with a default."""

    id: str
    game: str
    dealt_on: date | None = None
    deal: int | None
    day: date | None = None
    on_the_day: bool = False
    practice: bool = False
    head_start: int = 0
    real: bool = False
    position: dict[str, str] | None = None
    checked: bool = False
    deck_is_known: bool | None = None
    last_told: tuple[int, ...] = ()
    cards: tuple[str, ...]
    moves: tuple[str, ...]
    origins: tuple[Origin, ...]
    cursor: int
    resigned: bool = False
    started: bool
    replay: bool = False
    continues: str | None = None
    usual_list: str = "standard"
    auto_take: bool
    open_hand: bool
    level: Level | None = None
    all_out: bool = False
    for_baseball: bool = False
    help: HelpGiven
    house_words: tuple[str, ...] = ()
    allowed_at: dict[str, int] = {}
    losing_moves: tuple[str, ...] = ()
    rating: Rating | None = None
    deck: Json | None = None
    list: SavedLexicon | None = None


def _upgrade(version: int, content: Json) -> Json:
    """A wrong type is left for the model to refuse."""
    if version == 1:
        content |= {"day": content.get("daily"), "first_try": content.get("daily") is not None}
    had, tries = content.get("help", {}), content.get("failed_tries")
    if isinstance(had, dict):
        names = [f"try {number}" for number in range(min(tries, 9999))] if isinstance(tries, int) else []
        had |= {"assisted": content.get("assisted"), "failed_tries": names}
    started = bool(content.get("moves") or content.get("resigned"))
    if content.get("day") or content.get("game") == "endgame":
        content["usual_list"] = ""
    return content | {"help": had, "on_the_day": content.get("first_try", False), "started": started}


STORE = Store(
    "save",
    4,
    SavedGame,
    "saved game",
    16 << 20,
    Remedy("Start a new game, which does not delete it", "new"),
    _upgrade,
)


def saved(session: AnySession) -> SavedGame:
    game, deal, options = session.as_dealt, session.deal, session.options
    return SavedGame(
        id=session.id,
        game=game.name,
        dealt_on=session.dealt_on,
        deal=deal.number,
        day=deal.day,
        on_the_day=deal.on_the_day,
        practice=deal.practice,
        head_start=deal.head_start,
        real=deal.real,
        position=deal.position,
        checked=deal.checked,
        deck_is_known=game.deck_is_known,
        last_told=session.last_named,
        cards=deal.cards,
        moves=tuple(str(step.move) for step in session.steps),
        origins=tuple(step.origin for step in session.steps),
        cursor=session.cursor,
        resigned=session.resigned,
        started=session.started,
        replay=session.replay,
        continues=session.continues,
        usual_list=session.usual_list,
        **options._replace(auto_take=options.auto_take is not False)._asdict(),
        help=combined(session.help),
        house_words=tuple(sorted(session.house_words)),
        allowed_at=dict(session.allowed_at),
        losing_moves=tuple(sorted(map(str, session.losing_moves))),
        rating=session.rating,
        deck=game.deck.to_json() if game.uses_words else None,
        list=game.lexicon.saved if game.uses_words else None,
    )


def decode(data: bytes, path: Path) -> AnySession:
    return replayed(STORE.decode(data, path), path)


def read(path: Path) -> bytes:
    if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110 (never raises)
        # Reading a pipe could wait for ever, and saving would put a file in a device's place.
        raise BadInput(f"{storage.shown(path)} is not an ordinary file.", ANOTHER_FILE)
    return STORE.bytes_of(path)


def opened(path: Path) -> AnySession | None:
    """The game in a file, or None if it cannot be opened."""
    try:
        return decode(read(path), path)
    except BadInput:
        return None


def replayed(content: SavedGame, path: Path) -> AnySession:
    """Replay a save through the rules. Raises BadInput."""
    try:
        return _replay(content)
    except FourplayError as error:
        raise STORE.damaged(path, error.problem) from None


def _replay(save: SavedGame) -> AnySession:
    if save.deal is not None and not 1 <= save.deal <= LAST_DEAL:
        raise BadInput('"deal" is not a deal number')
    if not all(map(is_word, save.house_words)):
        raise BadInput('"house_words" are not all four-letter words')
    game = _game(save)
    cards = _cards(game, save)
    session = (RealSession if save.real else Session)(
        game,
        Deal(
            cards,
            save.deal,
            save.day,
            save.on_the_day,
            save.practice,
            save.head_start,
            save.real,
            save.position,
            save.checked,
        ),
        GameOptions(save.auto_take, save.open_hand, save.level, save.all_out, save.for_baseball),
        combined(save.help),
        save.id,
        save.dealt_on,
        frozenset(save.house_words),
        frozenset(map(game.parse, save.losing_moves)),
        replay=save.replay,
        continues=save.continues,
        usual_list=save.usual_list,
    )
    if len(save.origins) != len(save.moves) or not 0 <= save.cursor <= len(save.moves):
        raise BadInput('"origins" or "cursor" does not match "moves"')
    for move, origin in zip(save.moves, save.origins, strict=True):
        session.push(Step(game.parse(move), origin))
    if not all(0 <= index < len(cards) for index in save.last_told):
        raise BadInput('"last_told" does not match "cards"')
    session.last_named, session.old_words = save.last_told, frozenset(session.words_at(-1))
    session.cursor, session.resigned, session.rating = save.cursor, save.resigned, save.rating
    session.allowed_at, session.started = save.allowed_at, save.started
    return session


def _game(save: SavedGame) -> AnyGame:
    if save.game not in CATALOG:
        raise BadInput("it names no known game")
    rules = CATALOG[save.game].rules
    if not rules.uses_words:
        return rules()
    if save.list is None or save.deck is None:
        raise BadInput("it lacks its word list or its deck")
    deck, is_known = deck_from(save.deck), save.deck_is_known
    if is_known is None:  # Before version 3, no one was asked to confirm that their deck is ours.
        is_known = not save.real or rules.dealt_as_words or deck != default_deck()
    return rules(save.list.lexicon(), deck, deck_is_known=is_known)


def _cards(game: AnyGame, save: SavedGame) -> tuple[str, ...]:
    if game.dealt_as_words or not save.real:
        return game.restore_deal(save.cards)
    whole = len(save.cards) == len(unknown_deal(game, save.position).cards)
    if not whole or any(card != UNKNOWN and game.read_cards(card) != (card,) for card in save.cards):
        raise BadInput("its cards are not a deal")
    return save.cards
