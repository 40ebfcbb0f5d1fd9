"""What every command returns: the scene, what happened, what can be done next, and any error."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from fourplay.errors import AmbiguousMove, BadInput, FourplayError, Note, Remedy
from fourplay.games.base import Json
from fourplay.midend.answers import Answer
from fourplay.midend.result import Result
from fourplay.midend.scene import AnyScene
from fourplay.records.settings import Settings

A = TypeVar("A", bound=Answer)


class Reply(NamedTuple):
    """The game is saved before a reply is made, so nothing reaches the screen that is not yet on record."""

    settings: Settings  # With the aids of the open game, which may have a level of its own.
    notes: Sequence[Note] = ()
    answers: Sequence[Answer] = ()
    actions: Sequence[str] = ()  # The names of the commands that would do something now.
    assisting: Sequence[str] = ()  # Those of them that would make the game assisted.
    error: FourplayError | None = None
    stopped_at: str = ""  # Which of a line's several moves or commands the error is about.
    cancelled: bool = False
    moved_on: bool = False  # The command found another position than the one that the player last saw.
    # For an open game:
    scene: AnyScene | None = None
    skips_aids: bool = False  # The command was not about the cards, so the scene lacks its aids.
    changed: bool = False  # The cards, or the way to draw them, differ from the last reply's.
    position: str = ""  # For the `seen` of the next command.
    address: str = ""  # For the `visit` command.
    deal_address: str = ""  # Where anyone can play the same cards. Empty if they are the player's own.
    deal_number: int | None = None
    question: str = ""  # What to ask when a shorthand has several meanings,
    choices: Sequence[str] = ()  # and the answers, for the `choose` command.
    refused: str = ""  # The word that the `allow` command would accept.
    setback: str = ""  # Why the moves just made lose a puzzle. People have it among the notes.
    lost_try: Note | None = None  # Why a puzzle can no longer be won, with the ways back.
    unsaved: BadInput | None = None  # Why the disk lacks a move of this game, if it does.
    # For a game that is over:
    result: Result | None = None
    next_steps: Sequence[Remedy] = ()
    invitation: str = ""
    daily: bool = False  # It was a day's deal, played on the day.
    settled: bool = False  # It was won or resigned.

    def answer(self, kind: type[A]) -> A | None:
        """The last answer of a kind, if there is one."""
        return next((answer for answer in reversed(self.answers) if isinstance(answer, kind)), None)

    def to_json(self, worded: Callable[[Note], str] = str) -> Json:
        """For scripts, as docs/reference.md describes it. `worded` spells the remedies."""
        content: Json = {"ok": self.error is None}
        if self.error:
            content["error"] = worded(self.error.note)
        if isinstance(self.error, AmbiguousMove):
            content["choices"] = self.error.choices
        if self.scene:
            content |= {"view": self.scene.view.to_json(), "deal": self.deal_number}
        if self.scene and self.scene.real:
            notes = [worded(note) for note in self.notes if note.kind != "warning"]
            content |= {"asks": list(self.scene.asks), "notes": notes}
        if self.setback:
            content["setback"] = self.setback
        if self.result and self.daily:
            content["share"] = self.result.share
        for answer in self.answers:
            content |= answer.data
        warnings = [worded(note) for note in self.notes if note.kind == "warning"]
        if warnings:
            content["warnings"] = warnings
        return content
