"""Earlier games. Each is opened only when its turn comes, and is not kept, so thousands cost little."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.session.saves import SaveFile, earlier_game, earlier_numbers
from fourplay.session.session import AnySession
from fourplay.session.stats import records

PRACTICE_LOOK_BACK = 200


class PastGame(NamedTuple):
    number: int | None  # None for the saved game.
    session: AnySession | None  # None if the file cannot be opened,
    problem: str = ""  # and then this says why.


def numbers(saved: Path | None = None) -> list[int | None]:
    """None for the saved game if there is one, then the numbers of the earlier games, latest first."""
    return [None, *earlier_numbers()] if SaveFile(saved).exists() else [*earlier_numbers()]


def past_game(number: int | None, saved: Path | None = None) -> PastGame:
    try:
        return PastGame(number, SaveFile(saved).load() if number is None else earlier_game(number))
    except BadInput as error:
        return PastGame(number, None, error.problem)


def sessions(saved: Path | None = None) -> Iterator[tuple[int | None, AnySession]]:
    """Each game that can be opened, latest first, after its number."""
    games = (past_game(number, saved) for number in numbers(saved))
    return ((number, session) for number, session, _ in games if session)


def unfinished_daily(game: str, day: date, saved: Path | None = None) -> PastGame | None:
    """A game of that day's deal that is begun and not over: the first try, or else the latest."""
    try:
        begun = {
            id_: each
            for id_, each in records().items()
            if (each.game, each.day or each.daily, each.status) == (game, day, "playing")
        }
    except BadInput:
        return None
    wanted = [id_ for id_, each in begun.items() if each.daily] or list(begun)
    for number, session in sessions(saved) if wanted else ():
        if session.id in wanted and session.status == "playing":
            return PastGame(number, session)
    return None


def next_practice_number(game: AnyGame) -> int:
    """One more than the last practice deal of this list, so that successive deals go through it."""
    words = set(game.lexicon)
    for _, session in islice(sessions(), PRACTICE_LOOK_BACK):
        if session.deal.practice and words.symmetric_difference(session.game.lexicon) <= session.house_words:
            return (session.deal.number or 0) + 1
    return 1


def words_made() -> dict[str, date]:
    """Each word that the player has made, with the day on which they first did, or `date.min`."""
    games, first_made = records(), dict[str, date]()
    for game in games.values():
        for word, day in (game.words or {}).items():
            first_made[word] = min(day or date.min, first_made.get(word, date.max))
    undated = {id_ for id_, game in games.items() if game.words is None}  # Version 1 left words in the save.
    for _, session in sessions() if undated else ():
        if session.id in undated:
            first_made |= dict.fromkeys(session.progress.words, date.min)
    return first_made
