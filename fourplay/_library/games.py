"""Games and players, for programs."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Literal, NotRequired, TypedDict, cast

from fourplay._library import FileName, checked, name_or_path, text
from fourplay._library.word_lists import WordList, as_arguments
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.cards.deck import default_deck
from fourplay.catalog import analyst_for, game_named
from fourplay.dictionary.lists import kept_list, words_and_deck
from fourplay.dictionary.read_options import Ambiguous
from fourplay.errors import BadInput, WrongType
from fourplay.games import base
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.session import AnySession

MOVE_LIMIT = 2000  # Shifts and slides can go on for ever; a real game takes under 200 moves.


class Pile(TypedDict):
    top: str | None
    count: int
    cards: NotRequired[list[str]]  # In an endgame, top first.


class Bases(TypedDict):
    first: list[str]
    second: list[str]
    third: list[str]


class View(TypedDict):
    """A position. It declares the keys of every game, and a view holds only those of its own."""

    game: str
    status: Literal["playing", "won", "lost"]
    # Four Play, Hot and endgames.
    piles: list[Pile]
    field: list[list[str]]  # Baseball has this too.
    words: list[str]
    bases: Bases
    # Baseball.
    stack: list[str]
    round: int
    hand: int
    turned: str | None
    walked: list[str]
    reached: str | None
    # Scorpion.
    columns: list[list[str]]
    stock: int
    foundations: list[str]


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

    def __init__(self, rules: base.AnyGame, view: base.View, moves: list[str]) -> None:
        self._rules, self._view = rules, view
        self.view = cast(View, view.to_json())
        self.moves = moves

    @property
    def unseen(self) -> list[str]:
        """The cards not yet shown, sorted."""
        return sorted(self._rules.unseen(self._view))

    def arrays(self) -> list[Array]:
        """An entry for each occupied spot of a word game."""
        written = self._rules.lexicon.written
        return [
            Array(
                spot=one.spot,
                viable=one.viable,
                words=tuple(map(written, one.words)),
                moves=_texts(one.moves),
            )
            for one in analyst_for(self._rules).word_help(self._view).arrays
            if one.begun
        ]

    def hint(self) -> Hint:
        advice = analyst_for(self._rules).hint(self._view)
        return Hint(
            move=str(advice.move) if advice.move else None, reason=advice.reason, win_chance=advice.win_chance
        )


Player = Callable[[Turn], str | None]


class Game:
    """A game in memory. Nothing is saved, and nothing is taken or turned automatically."""

    def __init__(
        self,
        name: str = "four-play",
        *,
        deal: int | str | None = None,
        words: FileName | WordList = "standard",
        deck: FileName | None = None,
    ) -> None:
        """`deal` is a number, or the 52 cards or Baseball's 13 words as text. Raises BadInput."""
        request = _request(name, words, deck)
        if isinstance(deal, str):
            request = request._replace(typed=deal)
        elif deal is not None:
            request = request._replace(number=_deal_number(deal))
        self._session = Dealer().deal(request)

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        return self._session.status

    def turn(self) -> Turn:
        return _turn(self._session)

    def play(self, move: str) -> None:
        """Make one move. Raises MoveError, and then nothing has changed."""
        game = self._session.game
        if game.typed_word(text(move, "A move")) and game.has_hand:
            game.parse(move)  # This refuses the word: each card takes moves of its own.
        self._session.move(move, interactive=False)

    def undo(self) -> None:
        """Take back the last move. Raises IllegalMove if there is none."""
        self._session.undo()

    def solve(self, *, timeout: float | None = 10) -> Solution:
        """Search for a win from here, seeing every card, for at most `timeout` seconds."""
        if timeout is not None and math.isnan(checked(timeout, Real, "timeout", "a number")):
            raise BadInput(f"timeout is a number of seconds, such as 10 or 0.5, not {timeout!r}.")
        found = analyst_for(self._session.game).solve(self._session.state, Budget(seconds=timeout))
        return Solution(verdict=found.verdict, line=None if found.line is None else _texts(found.line))


def coach(turn: Turn) -> str | None:
    """The built-in coach, as a player."""
    return turn.hint().move


def score(
    player: Player,
    name: str = "four-play",
    *,
    deals: Iterable[int] = range(1, 101),
    words: FileName | WordList = "standard",
    deck: FileName | None = None,
) -> Score:
    """Let a player play each deal with no undo. It gives up by returning None. An illegal move raises."""
    if not callable(player):
        raise WrongType(f"A player is a function from a Turn to a move, not {type(player).__name__}.")
    request = _request(name, words, deck)
    numbers = map(_deal_number, checked(deals, Iterable, "deals", "a range or list of deal numbers"))
    wins = [_wins(player, Dealer().deal(request._replace(number=number))) for number in numbers]
    return Score(won=sum(wins), played=len(wins))


def _wins(player: Player, session: AnySession) -> bool:
    while session.status == "playing" and session.cursor < MOVE_LIMIT:
        move = player(_turn(session))
        if move is None:
            break
        session.move(text(move, "A move"), interactive=False)
    return session.status == "won"


def _turn(session: AnySession) -> Turn:
    return Turn(session.game, session.view, list(_texts(session.moves)))


def _texts(moves: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, moves))


def _request(name: str, words: FileName | WordList, deck: FileName | None) -> Request:
    rules = game_named(text(name, "A game's name"))
    source = words if isinstance(words, WordList) else name_or_path(words, "words")
    chosen = None if deck is None else name_or_path(deck, "deck")
    if not rules.uses_words:
        return Request(rules, winnable=False)
    if isinstance(source, WordList):
        lexicon, cards = source._for_game(chosen)
    else:
        # A program's deal numbers must not change with the deck that its user has made their default.
        listed = kept_list(source)
        try:
            lexicon, cards = words_and_deck(source, chosen or (listed and listed.deck) or default_deck())
        except Ambiguous as doubt:
            raise as_arguments(doubt) from None
    return Request(rules, winnable=False, words=lexicon, deck=cards)


def _deal_number(number: object) -> int:
    """Any kind of integer will do, such as NumPy's, and so will a float that is whole."""
    if isinstance(number, Integral) or (isinstance(number, float) and number.is_integer()):
        return int(number)
    raise WrongType(f"A deal number is a whole number, such as 7, not {number!r}.")
