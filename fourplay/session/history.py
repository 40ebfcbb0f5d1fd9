"""Earlier games. Each is opened only when its turn comes, and is not kept, so thousands cost little."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Json
from fourplay.session.saves import SaveFile, earlier_game, earlier_numbers
from fourplay.session.session import AnySession
from fourplay.session.stats import records

PRACTICE_LOOK_BACK = 200


class Entry(NamedTuple):
    """One game in the history."""

    number: int | None  # None for the saved game.
    session: AnySession | None  # None if the file cannot be opened,
    problem: str = ""  # and then this says why.

    def columns(self) -> tuple[str, str, str, str]:
        """The date, the game, the deal and how it went."""
        if (session := self.session) is None:
            return "", "", "", self.problem
        outcome = "won" if session.status == "won" else session.progress.standing
        if session.status == "lost":
            outcome = f"{'resigned' if session.resigned else 'lost'}, {outcome}"
        if result := session.status == "won" and session.game.result(session.state):
            outcome = session.game.results[result]
        if session.rating and session.rating.accuracy is not None:
            outcome += f", {session.rating.accuracy:.0%}"
        return str(session.dealt_on or ""), session.game.title, session.deal.name, outcome

    def to_json(self) -> Json:
        if (session := self.session) is None:
            return {"number": self.number, "error": self.problem}
        return {
            "number": self.number,
            "game": session.game.name,
            "deal": session.deal.number,
            "daily": session.deal.daily,
            "status": session.status,
            "moves": session.cursor,
            "assisted": session.help.assisted,
            "dealt_on": session.dealt_on.isoformat() if session.dealt_on else None,
            "accuracy": session.rating.accuracy if session.rating else None,
        }


def entry(number: int) -> Entry:
    try:
        return Entry(number, earlier_game(number))
    except BadInput as error:
        return Entry(number, None, str(error))


def entries(saved: SaveFile | None = None) -> Iterator[Entry]:
    """The saved game if there is one, then the earlier games, latest first."""
    saved = SaveFile(
        None if saved is None or saved.is_default else saved.path
    )  # Leave the caller's as it is.
    if saved.exists():
        try:
            yield Entry(None, saved.load())
        except BadInput as error:
            yield Entry(None, None, str(error))
    yield from map(entry, earlier_numbers())


def game_of_the_day(game: str, day: date, saved: SaveFile | None = None) -> Entry | None:
    """The game of a day's deal to go back to: the first try, or else the latest that was begun."""
    try:
        begun = {id_: each for id_, each in records().items() if (each.game, each.day) == (game, str(day))}
    except BadInput:
        return None
    wanted = [id_ for id_, each in begun.items() if each.daily] or list(begun)
    for each in entries(saved) if wanted else ():
        if each.session and each.session.id in wanted:
            return each
    return None


def next_practice_number(game: AnyGame) -> int:
    """One more than the last practice deal of this list, so that successive deals go through it."""
    for _, session, _ in islice(entries(), PRACTICE_LOOK_BACK):
        if (
            session
            and session.deal.practice
            and set(session.game.lexicon) ^ set(game.lexicon) <= session.house_words
        ):
            return (session.deal.number or 0) + 1
    return 1
