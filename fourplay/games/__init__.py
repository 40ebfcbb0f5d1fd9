"""The rules of each game, with no I/O and no randomness, and the registry of them."""

from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.endgame import EndgamePuzzle
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.games.scorpion import Scorpion
from fourplay.text import quoted, series

GAMES: dict[str, type[AnyGame]] = {
    game.name: game for game in (FourPlay, HotFourPlay, Baseball, Scorpion, EndgamePuzzle)
}


def game_named(name: str) -> type[AnyGame]:
    """The game with this name or title, in any case."""
    wanted = "".join(filter(str.isalnum, name.lower()))
    for game in GAMES.values():
        if wanted in (game.name.replace("-", ""), game.title.lower().replace(" ", "")):
            return game
    raise BadInput(f"There is no game called {quoted(name)}. Choose {series(GAMES, 'or')}.")
