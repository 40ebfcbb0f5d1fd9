"""What a front end may draw. It holds a view, so no drawing can show a hidden card."""

from typing import Any, Generic, Literal, NamedTuple

from fourplay.analysis.hint import Hint
from fourplay.catalog import CATALOG
from fourplay.errors import Remedy
from fourplay.games.base import Game, Layout, Move, Place, Progress, V
from fourplay.games.four_play import BASE_SIZE, BASES
from fourplay.midend.answers import Line
from fourplay.midend.word_lines import WordChoice
from fourplay.play.assistance import Rung
from fourplay.play.levels import LEVEL_AIDS, Aids
from fourplay.text import series

# "cannot be won" is for a lost position in a deal about which nothing is proved.
Light = Literal["winnable", "no longer winnable", "never winnable", "cannot be won", "unknown"]
STUDY = "Study the words: your first move hides them."


class Advice(NamedTuple):
    """One rung of the ladder."""

    rung: Rung
    text: str
    hint: Hint | None = None  # Only on the top rung.
    meaning: str | None = None  # Of a rare word that the rung names: "ZARF: a holder for a cup".
    odds: str = ""  # The chance of winning, and what the next best move would leave of it.
    offer: Remedy | None = None  # The next rung.
    next_rung: Rung | None = None

    @property
    def move(self) -> Move | None:
        return self.hint.move if self.hint else None

    def lines(self) -> list[Line]:
        if self.hint and not self.move:
            return [Line(self.text)]
        first = Line(f"`{self.move}`: {self.text}" if self.move else self.text, self.rung.title())
        return [first, *(Line(text, " ", "quiet") for text in (self.meaning, self.odds) if text)]


class Teaching(NamedTuple):
    """Where a lesson stands. A front end adds how to make the move."""

    title: str
    teaches: str
    text: str
    move: Move | None  # None when the lesson is done.
    shorthand: str  # A quicker way to the move, if that is what the step teaches.
    steps_done: int
    steps: int


class Scene(NamedTuple, Generic[V]):
    """Only what the player's level, settings and requests allow is filled in."""

    game: Game[Any, V]
    view: V
    layout: Layout
    deal: str  # Its name.
    progress: Progress
    played: int  # How many moves have been made.
    moves: tuple[Move, ...] = ()  # The legal ones.
    assisted: bool = False
    real: bool = False
    practice: bool = False
    open_hand: bool = False
    may_type_words: bool = False
    for_baseball: bool = False
    ending: str = ""  # A sentence, once the game is over.
    asks: tuple[Place, ...] = ()  # With real cards, the places whose card the player must name,
    question: str = ""  # and how to ask for them.
    answers: tuple[tuple[str, str], ...] = ()  # Ready answers to that question: what to type, and its label.
    aids: Aids = LEVEL_AIDS["expert"]
    lost: bool = False  # A puzzle that has moves left, but no win.
    dead: tuple[Place, ...] = ()
    unseen: tuple[str, ...] = ()
    ready: Line | None = None  # The words that the face-up cards make, or only that there is one.
    round_words: tuple[str, ...] = ()  # Shown to a learner as a round begins. The hand is face up too.
    advice: Advice | None = None
    lesson: Teaching | None = None
    second_try: bool = False  # A mistake is being tried again. Each move is judged, and taken back.
    # These take a search, so they are filled in only for a front end that calls `think`.
    awaits_aid: bool = False  # Calling `think` would find more.
    choice: WordChoice = WordChoice()
    win_chance: str = ""  # As in "roughly 80%".
    light: Light | None = None

    @property
    def board(self) -> str:
        """Which kind of board to draw."""
        return CATALOG[self.game.name].board

    @property
    def study(self) -> str:
        """What to say while there are words to remember."""
        if self.round_words:
            return f"The hand is {series(self.round_words)}. Your next move hides it."
        return STUDY if self.layout.get("stack") else ""

    @property
    def shows_bases(self) -> bool:
        """Does the player plan for Baseball? Until then the words made are one list."""
        made = self.progress.gains
        as_they_came = (made[start : start + BASE_SIZE] for start in (2 * BASE_SIZE, BASE_SIZE, 0))
        bases = zip(BASES, as_they_came, strict=True)
        return self.for_baseball or any(self.layout.get(base, usual) != usual for base, usual in bases)

    @property
    def advised(self) -> Move | None:
        adviser = self.lesson or self.advice
        return adviser.move if adviser else None

    def targets(self, source: Place) -> dict[Place, Move]:
        """Where the cards that are picked at a place can go, and the move that takes them there."""
        return {move.target: move for move in self.moves if move.source == source}


AnyScene = Scene[Any]


def bare_scene(game: Game[Any, V], view: V, deal: str, played: int) -> Scene[V]:
    """The cards alone."""
    return Scene(game, view, game.layout(view), deal, game.progress(view), played)
