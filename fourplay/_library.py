"""The public API. Its types are its own, so that the rest of the package is free to change."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from fourplay import analysis
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.cards.deck import load_deck
from fourplay.games import game_named
from fourplay.games.base import AnyGame, View
from fourplay.session import dealer
from fourplay.session.session import Session
from fourplay.words.lists import load_words

FileName = str | os.PathLike[str]

MOVE_LIMIT = 2000  # Shifts and slides can go on for ever; a real game takes under 200 moves.


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The coach's move, or None if it has none. `win_chance` is None where it is not calibrated."""

    move: str | None
    reason: str
    win_chance: float | None


@dataclass(frozen=True, kw_only=True)
class Array:
    """The words that the array at a spot can become, most familiar first, and moves that carry it on."""

    spot: int
    viable: bool
    words: tuple[str, ...]
    moves: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A solver's answer. `line` is None unless the position is winnable."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: tuple[str, ...] | None


@dataclass(frozen=True, kw_only=True)
class Score:
    """How a player did."""

    won: int
    played: int

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share won."""
        return wilson(self.won, self.played)

    def __str__(self) -> str:
        low, high = self.interval
        return f"won {self.won} of {self.played} (95% interval {low:.0%} to {high:.0%})"


class Turn:
    """All that a player may know before a move. It holds no hidden card. `Game.turn()` makes one."""

    def __init__(self, rules: AnyGame, view: View, moves: list[str]) -> None:
        self._rules, self._view = rules, view
        self.view: dict[str, Any] = view.to_json()
        self.moves = moves

    def arrays(self) -> list[Array]:
        """An entry for each occupied spot of a word game."""
        found = analysis.word_help(self._rules, self._view).arrays
        return [Array(spot=one.spot, viable=one.viable, words=one.words, moves=one.moves) for one in found]

    def hint(self) -> Hint:
        advice = analysis.hint(self._rules, self._view)
        return Hint(move=advice.move, reason=advice.reason, win_chance=advice.win_chance)


Player = Callable[[Turn], str | None]


class Game:
    """A game in memory. Nothing is saved, and nothing is taken or turned automatically."""

    def __init__(
        self,
        name: str = "four-play",
        *,
        deal: int | str | None = None,
        words: FileName = "standard",
        deck: FileName | None = None,
    ) -> None:
        """`deal` is a number, or the 52 cards or Baseball's 13 words as text. Raises BadInput."""
        rules = _rules(name, words, deck)
        if isinstance(deal, str):
            dealt = dealer.typed(rules, deal)
        else:
            dealt = dealer.at_random(rules) if deal is None else dealer.numbered(rules, deal)
        self._session = Session(rules, dealt)

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        return self._session.status

    def turn(self) -> Turn:
        return _turn(self._session)

    def play(self, move: str) -> None:
        """Make one move. Raises MoveError, and then nothing has changed."""
        self._session.move(move, for_people=False)

    def undo(self) -> None:
        """Take back the last move. Raises IllegalMove if there is none."""
        self._session.undo()

    def solve(self, *, timeout: float = 10) -> Solution:
        """Search for a win from here, seeing every card, for at most `timeout` seconds."""
        found = self._session.solve(Budget(seconds=timeout))
        return Solution(verdict=found.verdict, line=found.line)


def coach(turn: Turn) -> str | None:
    """The built-in coach, as a player."""
    return turn.hint().move


def score(
    player: Player,
    name: str = "four-play",
    *,
    deals: Iterable[int] = range(1, 101),
    words: FileName = "standard",
    deck: FileName | None = None,
) -> Score:
    """Let a player play each deal with no undo. It gives up by returning None. An illegal move raises."""
    rules = _rules(name, words, deck)
    wins = [_wins(player, Session(rules, dealer.numbered(rules, number))) for number in deals]
    return Score(won=sum(wins), played=len(wins))


def _wins(player: Player, session: Session) -> bool:
    while session.status == "playing" and session.cursor < MOVE_LIMIT:
        if (move := player(_turn(session))) is None:
            break
        session.move(move, for_people=False)
    return session.status == "won"


def _turn(session: Session) -> Turn:
    return Turn(session.game, session.view, session.game.moves(session.state))


def _rules(name: str, words: FileName, deck: FileName | None) -> AnyGame:
    rules, cards = game_named(name), load_deck(deck)
    return rules(load_words(os.fspath(words), cards), cards) if rules.uses_words else rules()
