"""Replies as text or JSON. The prompt and the one-step commands both print through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import typer
from rich.console import RenderableType
from rich.text import Text

from fourplay.analysis.search import ReportProgress
from fourplay.catalog import analyst_for
from fourplay.cli import drawing, output
from fourplay.cli.drawing import answers
from fourplay.commands import moving, review
from fourplay.errors import AmbiguousMove, BadInput, Note, Remedy
from fourplay.midend.command import COMMANDS, Call, listed_in
from fourplay.midend.midend import Midend
from fourplay.midend.reply import Reply
from fourplay.midend.result import Result
from fourplay.midend.scene import AnyScene
from fourplay.midend.state import Mode
from fourplay.text import quoted, sentence

MAKE_A_WORD = Remedy("To make a word, type it", "enter", ("WORD",))
TO_STDERR = ("warning", "dead")


@contextmanager
def printer(
    save: Path | None,
    as_json: bool,
    *,
    at_prompt: bool = False,
    saving: bool = True,
    suggest: str | None = None,
    all_out: bool = False,
) -> Iterator["Printer"]:
    """A new mid-end, whose long searches get a progress bar, and the printer of its replies."""
    with output.progress("Reviewing") as progress:
        midend = Midend(save, Mode(not as_json, saving, suggest=suggest, all_out=all_out), progress)
        yield Printer(midend, midend.run, save, progress, not as_json, at_prompt)


@dataclass
class Printer:
    midend: Midend
    run: Callable[[Call], Reply]  # The prompt runs commands on a worker.
    save: Path | None
    progress: ReportProgress
    interactive: bool
    at_prompt: bool = False
    studying: bool = False  # The last drawing showed cards that the next move hides.

    def saved_scene(self) -> AnyScene:
        """The saved game, to decide what to ask of it. It exits if there is none."""
        reply = self.run(moving.peek())
        self.check(reply)
        self.warn(reply)
        assert reply.scene
        return reply.scene

    def finish(self, reply: Reply) -> None:
        """Print the reply to a one-step command, and exit if it failed."""
        if reply.unsaved:  # The next command knows only the save, so a step that is not in it has failed.
            lost = BadInput(
                f"The game could not be saved, so this step is lost. {reply.unsaved.problem}",
                Remedy("The prompt can go on without a save", "play"),
            )
            reply = reply._replace(error=lost, changed=False, notes=(), answers=(), stopped_at="")
        else:
            self.check(reply)
        self.print(reply)
        if reply.error:
            raise typer.Exit(output.BAD_INPUT if isinstance(reply.error, BadInput) else output.NO)

    def check(self, reply: Reply) -> None:
        """Exit with a message alone if the command could not even be tried."""
        if isinstance(reply.error, BadInput):
            self.warn(reply)
            output.message(self.worded(reply.error.note))
            raise typer.Exit(output.BAD_INPUT)

    def warn(self, reply: Reply) -> None:
        self.progress(0, 0)
        for note in reply.notes:
            if note.kind in TO_STDERR:
                output.message(self.worded(note))

    def print(self, reply: Reply) -> None:
        self.progress(0, 0)
        if not self.interactive:
            output.json_line(reply.to_json(lambda note: output.in_one_line(note, self.typed)))
            self.warn(reply)
            return
        scene = reply.scene if reply.changed or any(each.with_cards for each in reply.answers) else None
        if scene:
            self._draw(scene)
        else:
            self.warn(reply)
        said = list(self._said(reply))
        if said:
            output.result(*said)
        if scene:
            self._conclude(reply, scene)
            self.warn(reply)
        if reply.error:
            output.message(self._refusal(reply, reply.error.note))
        if reply.cancelled:
            output.message("Stopped.")

    def worded(self, note: Note) -> str:
        return output.worded(note, self.typed)

    def typed(self, remedy: Remedy) -> str:
        """What this player types to take a way out."""
        if remedy.command == "enter":  # Its argument is one or more moves.
            (moves,) = remedy.arguments
            if self.at_prompt:
                return moves
            remedy = remedy._replace(
                command="move", arguments=(moves,) if "," in moves else tuple(moves.split())
            )
        of_the_prompt = remedy.command in listed_in("prompt")
        if of_the_prompt and self.at_prompt and not any(remedy.options.values()):
            return " ".join([remedy.command, *remedy.arguments, *remedy.options])
        if remedy.command in COMMANDS and self.save:
            remedy = remedy._replace(options={**remedy.options, "save": str(self.save)})
        return output.in_the_shell(remedy)

    def tip(self, text: str, *offers: Remedy) -> Text:
        return Text(self.worded(Note(text, offers)), "dim")

    def ways_to_begin(self, scene: AnyScene) -> list[Remedy]:
        moves = analyst_for(scene.game).first_moves(scene.view)
        ways = [Remedy(f"To {meaning}", "enter", (move,)) for move, meaning in moves]
        return [*ways, MAKE_A_WORD] if scene.may_type_words and scene.game.uses_words else ways

    def _draw(self, scene: AnyScene) -> None:
        was_studying, self.studying = self.studying, bool(scene.study)
        if was_studying and not (self.studying or scene.open_hand):
            output.console().clear()  # The words to study would still be in sight above the cards.
        output.result(*([""] if self.at_prompt else []), *drawing.draw(scene))

    def _said(self, reply: Reply) -> Iterator[RenderableType]:
        for note in reply.notes:
            if note.kind not in (*TO_STDERR, "tip"):
                yield Text(self.worded(note), "green" if note.kind == "gain" else "")
        for answer in reply.answers:
            yield from answers.draw(answer)
            if answer.offers:
                yield self.tip("", *answer.offers)
        yield from (self.tip(note.text, *note.remedies) for note in reply.notes if note.kind == "tip")

    def _conclude(self, reply: Reply, scene: AnyScene) -> None:
        """Under the cards: the question about real cards, or the end of the game."""
        if scene.question:
            output.result(Text(scene.question, "bold cyan"))
        result = reply.result
        if not result:
            return
        output.result(Text(scene.ending, "bold green" if scene.view.status == "won" else "bold yellow"))
        # The outcome is on the screen meanwhile.
        if result.awaits_rating:
            rated = self.run(review.result())
            self.warn(rated)
            result = rated.result or result
        if (reply.settled or reply.daily) and not reply.answer(Result):
            output.result(*answers.draw(result))
        if reply.invitation:
            output.result(self.tip(reply.invitation))
        if reply.next_steps:
            output.result(self.tip("", *reply.next_steps))

    def _refusal(self, reply: Reply, error: Note) -> str:
        if self.at_prompt and reply.choices:
            numbered = (f"  {number}) {choice}" for number, choice in enumerate(reply.choices, 1))
            return "\n".join([f"{reply.question} Type its number.", *numbered])
        if isinstance(reply.error, AmbiguousMove) and reply.scene and not reply.scene.second_try:
            ways = zip(reply.choices, reply.error.choices, strict=True)
            answers = (Remedy(f"For {choice}", "enter", (", ".join(moves),)) for choice, moves in ways)
            error = Note(reply.question, tuple(answers))
        where = f"Stopped at {quoted(reply.stopped_at)}. " if reply.stopped_at else ""
        return where + self.worded(error._replace(text=error.text and sentence(error.text)))
