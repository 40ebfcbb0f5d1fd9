"""The saved game and the numbered earlier ones. Each is opened only when its turn comes, and is not kept."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fourplay import storage
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.play.session import AnySession
from fourplay.records import save_format
from fourplay.records.save_format import SavedGame

PRACTICE_LOOK_BACK = 200
_FILE_NAME = re.compile(r"[1-9][0-9]*\.json")


class StoredGame(NamedTuple):
    number: int | None  # None for the saved game.
    session: AnySession


def default_save() -> Path:
    return storage.home() / "current.json"


def folder() -> Path:
    return storage.home() / "games"


def path_of(number: int | None, save: Path | None = None) -> Path:
    return (save or default_save()) if number is None else folder() / f"{number}.json"


def next_path() -> Path:
    return path_of(max(_earlier_numbers(), default=0) + 1)


def numbers(save: Path | None = None) -> list[int | None]:
    """None for the saved game if there is one, then the numbers of the earlier games, latest first."""
    earlier = sorted(_earlier_numbers(), reverse=True)
    return [None, *earlier] if os.path.lexists(path_of(None, save)) else [*earlier]


def _earlier_numbers() -> list[int]:
    with suppress(OSError):
        names = os.listdir(folder())  # noqa: PTH208 (far quicker with thousands of games)
        return [int(name.removesuffix(".json")) for name in filter(_FILE_NAME.fullmatch, names)]
    return []


def find(
    wanted: Callable[[SavedGame], object], save: Path | None = None, look_back: int | None = None
) -> Iterator[StoredGame]:
    """The games that are wanted and can be opened, latest first. Only those are replayed."""
    for number in numbers(save)[:look_back]:
        path = path_of(number, save)
        try:
            content = save_format.STORE.decode(save_format.read(path), path)
            session = save_format.replayed(content, path) if wanted(content) else None
        except BadInput:
            continue
        if session:
            yield StoredGame(number, session)


def by_id(game_id: str, save: Path | None = None) -> StoredGame | None:
    return next(find(lambda content: content.id == game_id, save), None)


def is_worth_keeping(session: AnySession) -> bool:
    """A game that was never touched is not, unless its cards could not be dealt again."""
    can_come_again = session.deal.number or session.continues
    return session.started or not can_come_again


def next_practice_number(game: AnyGame) -> int:
    """One more than the last practice deal of this list, so that successive deals go through it."""
    last = last_practice(game.lexicon)
    return (last.session.deal.number or 0) + 1 if last else 1


def last_practice(listed: Iterable[str], save: Path | None = None) -> StoredGame | None:
    words = set(listed)
    for stored in find(lambda content: content.practice, save, PRACTICE_LOOK_BACK):
        if words.symmetric_difference(stored.session.game.lexicon) <= stored.session.house_words:
            return stored
    return None
