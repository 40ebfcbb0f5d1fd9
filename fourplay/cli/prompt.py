"""The prompt for people and the JSON dialogue for scripts: one line in, one reply out."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Timer

from fourplay.analysis.search import OutOfBudget
from fourplay.cli import lines, output
from fourplay.cli.printer import Printer
from fourplay.errors import Note, Remedy
from fourplay.session import commands, rating
from fourplay.session.commands import Farewell
from fourplay.session.midend import Midend
from fourplay.session.reply import Reply

PAUSE_SECONDS = 0.3  # Before rating begins, so that the prompt is drawn first.


def converse(out: Printer, opening: Reply) -> None:
    """Print the opening position, then obey each line until the input ends or the player leaves."""
    replace(out, at_prompt=False).check(opening)  # If it fails, the player is back in the shell.
    midend, reply = out.midend, opening
    editing = midend.for_people and lines.on_terminal()

    def completions() -> list[str]:
        return [*map(str, reply.scene.moves if reply.scene else ()), *reply.actions]

    with suppress(KeyboardInterrupt):
        out.print(opening)
        _introduce(out, opening)
        for line in (
            _rating_meanwhile(midend, lines.edited_lines(completions)) if editing else lines.piped_lines()
        ):
            if midend.for_people and not line.partition("#")[0].strip():
                continue
            try:
                out.print(reply := commands.obey(midend, line))
            except KeyboardInterrupt:
                if not editing:
                    raise
                midend.progress(0, 0)
                output.message("Stopped.")
            if reply.answer(Farewell):
                break
    if lost := midend.close():
        output.message(lost)
    elif midend.for_people:
        out.at_prompt = False
        output.message(out.worded(Note("Saved.", (Remedy("To carry on", "resume"),))))


def _rating_meanwhile(midend: Midend, typed: Iterator[str]) -> Iterator[str]:
    """The lines. While the player thinks, the game so far is rated, so that its result needs no wait."""

    def rate() -> None:
        with suppress(OutOfBudget), midend.mutex:
            rating.rate_so_far(midend)

    while True:
        timer = Timer(PAUSE_SECONDS, rate)
        timer.daemon = True
        timer.start()
        try:
            line = next(typed, None)
        finally:
            timer.cancel()
            midend.cancel()
        if line is None:
            return
        yield line


def _introduce(out: Printer, opening: Reply) -> None:
    if not (out.midend.for_people and (scene := opening.scene) and scene.view.status == "playing"):
        return
    if scene.real:
        output.result(out.tip("Type cards when asked, and each move (`.` for the coach's). See `help`."))
    else:
        example, meaning = scene.game.examples[0]
        output.result(
            out.tip(
                f"`{example}`: {meaning}.\n`help` lists the moves and commands; try `rules` and `hint` too."
            )
        )
