"""The list of games. A new game is one entry here: its rules, its analyst and its kind of board."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fourplay.analysis.analyst import Analyst, AnyAnalyst
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Game, S, V
from fourplay.games.baseball import Baseball
from fourplay.games.endgame import EndgamePuzzle
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.games.scorpion import Scorpion
from fourplay.text import quoted, series


class Entry(NamedTuple):
    rules: type[AnyGame]
    analyst: Callable[[Any], AnyAnalyst]  # Given the game. `Analyst` itself suits one that has no hints.
    board: str  # Each front end has one drawing for each kind of board.


# Each analyst is imported only when it is asked for, to keep commands quick to start.


def _four_play_analyst(game: FourPlay) -> AnyAnalyst:
    from fourplay.analysis.four_play.analyst import FourPlayAnalyst

    return FourPlayAnalyst(game)


def _baseball_analyst(game: Baseball) -> AnyAnalyst:
    from fourplay.analysis.baseball.analyst import BaseballAnalyst

    return BaseballAnalyst(game)


def _scorpion_analyst(game: Scorpion) -> AnyAnalyst:
    from fourplay.analysis.scorpion.analyst import ScorpionAnalyst

    return ScorpionAnalyst(game)


def _endgame_analyst(game: EndgamePuzzle) -> AnyAnalyst:
    from fourplay.analysis.endgame.analyst import EndgameAnalyst

    return EndgameAnalyst(game)


CATALOG = {
    entry.rules.name: entry
    for entry in (
        Entry(FourPlay, _four_play_analyst, "four-play"),
        Entry(HotFourPlay, _four_play_analyst, "four-play"),
        Entry(Baseball, _baseball_analyst, "baseball"),
        Entry(Scorpion, _scorpion_analyst, "scorpion"),
        Entry(EndgamePuzzle, _endgame_analyst, "endgame"),
    )
}
DEFAULT_GAME: type[AnyGame] = FourPlay


def all_games() -> list[type[AnyGame]]:
    return [entry.rules for entry in CATALOG.values()]


def game_named(name: str) -> type[AnyGame]:
    """The game with this name or title, in any case."""
    wanted = "".join(filter(str.isalnum, name.lower()))
    for game in all_games():
        if wanted in (game.name.replace("-", ""), game.title.lower().replace(" ", "")):
            return game
    raise BadInput(f"There is no game called {quoted(name)}. Choose {series(CATALOG, 'or')}.")


def analyst_for(game: Game[S, V]) -> Analyst[Any, S, V]:
    return CATALOG[game.name].analyst(game)
