"""What a front end may draw. It holds a view, so no drawing can show a hidden card."""

from typing import Any, Generic, Literal, NamedTuple

from fourplay.analysis.hint import Hint, WordHelp
from fourplay.games.base import Game, Move, Progress, V
from fourplay.session.help import Rung
from fourplay.session.levels import Shown

# "cannot be won" is for a lost position in a deal about which nothing is proved.
Light = Literal["winnable", "no longer winnable", "never winnable", "cannot be won", "unknown"]


class Advice(NamedTuple):
    """One rung of the ladder."""

    rung: Rung
    text: str
    next_rung: Rung | None = None
    hint: Hint | None = None  # Only on the top rung.
    meaning: str | None = None  # Of a rare word that the rung names: "ZARF: a holder for a cup".


class Scene(NamedTuple, Generic[V]):
    """Only what the player's level, options and requests allow is filled in."""

    game: Game[Any, V]
    view: V
    moves: list[Move]  # The legal ones.
    deal: str  # Its name.
    progress: Progress
    played: int  # How many moves have been made.
    assisted: bool
    shown: Shown
    open_hand: bool = False
    asks: tuple[str, ...] = ()  # With real cards, the places whose card the player must name,
    question: str = ""  # and how to ask for them.
    for_baseball: bool = False
    dead: tuple[int, ...] = ()  # Spots, 1 to 4.
    word_ready: bool = False
    ready: tuple[str, ...] = ()
    advice: Advice | None = None
    # These come from the background, and so only at the table.
    words: WordHelp = WordHelp()
    win_chance: float | None = None
    rough: bool = False  # That chance has not been checked for this list and deck.
    light: Light | None = None


AnyScene = Scene[Any]
