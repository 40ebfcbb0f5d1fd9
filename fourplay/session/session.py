"""A deal, its moves and a cursor. Undo, redo and saving all follow from these three."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fourplay import analysis
from fourplay.analysis.hint import Hint
from fourplay.analysis.rescue import last_winnable
from fourplay.analysis.search import Budget, Solution
from fourplay.errors import IllegalMove
from fourplay.games.base import AnyGame, Move, Status
from fourplay.words.lexicon import Lexicon


class Deal(NamedTuple):
    cards: tuple[str, ...]  # In dealing order. For Baseball, the stack's words.
    number: int | None = None
    daily: str | None = None  # The date, if this is a daily deal.


class Step(NamedTuple):
    """A move, and how it came about. One undo takes back a `typed` step and those that follow from it."""

    move: Move
    origin: Literal["typed", "implied", "automatic"] = "typed"


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass(eq=False)
class Session:
    game: AnyGame
    deal: Deal
    auto_take: bool = True
    open_hand: bool = False
    assisted: bool = False
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        self.steps: list[Step] = []  # Those past the cursor can be redone.
        self.states: list[Any] = [self.game.start(self.deal.cards)]
        self.cursor = 0
        self.assisted |= self.open_hand

    @property
    def state(self) -> Any:
        return self.states[self.cursor]

    @property
    def view(self) -> Any:
        return self.game.view(self.state)

    @property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def played(self) -> list[Move]:
        """The moves that led to this position."""
        return [step.move for step in self.steps[: self.cursor]]

    def push(self, step: Step) -> None:
        """Make one move, with no shorthand and nothing automatic."""
        state = self.game.apply(self.state, step.move)
        self.steps[self.cursor :] = [step]
        self.states[self.cursor + 1 :] = [state]
        self.cursor += 1

    def move(self, text: str, *, for_people: bool = True) -> list[Move]:
        """Make a move or a shorthand, and return the moves made. Raises MoveError.

        For people, a card is turned before it is played, and stays turned if the play is refused; finished
        words and runs are taken.
        """
        if for_people and (retaken := self._retake(text)):
            return retaken
        return self.play(self.game.expand(self.state, text), for_people=for_people)

    def play(self, moves: Iterable[Move], *, for_people: bool = True) -> list[Move]:
        """Make several moves as one, such as a choice that an AmbiguousMove offered."""
        start = self.cursor
        for move in moves:
            lead_in = self.game.lead_in(self.state, move) if for_people else None
            for needed in filter(None, (lead_in, move)):
                self.push(Step(needed, "typed" if self.cursor == start else "implied"))
        while for_people and self.auto_take and (chore := self.game.chore(self.state)):
            self.push(Step(chore, "automatic"))
        return self.played[start:]

    def _retake(self, text: str) -> list[Move]:
        """Accept a `take` that was just made automatically, perhaps now naming its base."""
        if not text.strip().lower().startswith("take") or text.strip().lower() == "take":
            return []
        move = self.game.parse(text)
        start = self.cursor
        while start and self.steps[start - 1].origin == "automatic":
            start -= 1
        chores = self.steps[start : self.cursor]
        others = [step for step in chores if not move.startswith(step.move)]
        if len(others) == len(chores):
            return []
        steps, state = [Step(move, "implied"), *others], self.states[start]
        for step in steps:  # Try it first, so that a refused base changes nothing.
            state = self.game.apply(state, step.move)
        self.cursor = start
        for step in steps:
            self.push(step)
        return [move]

    def undo(self) -> list[Move]:
        """Take back the last thing typed, and return its moves."""
        if not self.cursor:
            raise IllegalMove("There is no move to undo")
        start = self.cursor - 1
        while start and self.steps[start].origin != "typed":
            start -= 1
        return self.rewind(start)

    def redo(self) -> list[Move]:
        if self.cursor == len(self.steps):
            raise IllegalMove("There is no move to redo")
        start = self.cursor
        self.cursor += 1
        while self.cursor < len(self.steps) and self.steps[self.cursor].origin != "typed":
            self.cursor += 1
        return self.played[start:]

    def rewind(self, cursor: int = 0) -> list[Move]:
        """Go back to an earlier position (by default, restart), and return the moves undone."""
        undone = self.played[cursor:]
        self.assisted |= bool(undone) and self.game.undo_assists
        self.cursor -= len(undone)
        return undone

    def note_help(self) -> None:
        """The player was given a move, a win chance or a verdict. That cannot help a game already won."""
        self.assisted |= self.status != "won"

    def show_hand(self) -> None:
        self.open_hand = True
        self.note_help()

    def hint(self, suggest: Lexicon | None = None) -> Hint:
        advice = analysis.hint(self.game, self.view, suggest)
        self.note_help()
        return advice

    def solve(self, budget: Budget, goal: str | None = None) -> Solution:
        solution = analysis.solve(self.game, self.state, budget, goal)
        if solution.line or (self.cursor and solution.verdict != "unknown"):
            self.note_help()
        return solution

    def rescue(self, budget: Callable[[], Budget] = lambda: Budget(seconds=3)) -> list[Move]:
        """Undo to the last position that can still be won, and return the moves undone (maybe none)."""
        position, certain = last_winnable(
            analysis.analyst_for(self.game).solve, self.states[: self.cursor + 1], budget
        )
        if position is None:
            cause = "could never be won" if certain else "has no win that the solver could find in time"
            raise IllegalMove(f"This deal {cause}: start a new game")
        undone = self.rewind(position)
        self.note_help()
        return undone
