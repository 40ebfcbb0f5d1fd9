"""The prompt for people and the JSON dialogue for scripts: one line in, one reply out."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

from fourplay.cli import lines, output
from fourplay.cli.printer import Printer
from fourplay.commands import typed_lines
from fourplay.midend.command import Call, listed_in
from fourplay.midend.reply import Reply
from fourplay.worker import Worker, when_told_to_end


def converse(out: Printer, opening: Reply) -> None:
    """Print the opening position, then obey each line until the input ends or the player leaves."""
    in_the_shell = replace(out, at_prompt=False)
    in_the_shell.check(opening)
    worker, editing = Worker(out.midend), out.interactive and lines.on_terminal()

    def run(call: Call) -> Reply:
        awaited = worker.run(call)
        return _stopped_by_ctrl_c(worker, awaited) if editing else awaited.result()

    out.run = run
    try:
        with when_told_to_end(worker.close_and_exit), suppress(KeyboardInterrupt):
            _obey_lines(out, opening, editing=editing)
    finally:
        lost = worker.close()
        if lost:
            output.message(lost)
    if out.interactive and not lost:
        output.message(in_the_shell.worded(out.midend.farewell()))


def _obey_lines(out: Printer, reply: Reply, *, editing: bool) -> None:
    def completions() -> list[str]:
        commands = (name for name in reply.actions if name in listed_in("prompt"))
        return [*map(str, reply.scene.moves if reply.scene else ()), *commands]

    out.print(reply)
    _introduce(out, reply)
    for line in lines.edited_lines(completions) if editing else lines.piped_lines():
        if out.interactive and not line.partition("#")[0].strip():
            continue
        reply = out.run(typed_lines.line(line))
        out.print(reply)
        if reply.answer(typed_lines.Farewell):
            break


def _stopped_by_ctrl_c(worker: Worker, awaited: Future[Reply]) -> Reply:
    """Ctrl-C stops the search, and not the prompt."""
    while True:
        try:
            return awaited.result(timeout=0.1)  # On Windows, Ctrl-C cannot break a wait with no time limit.
        except TimeoutError:
            continue
        except KeyboardInterrupt:
            worker.cancel()


def _introduce(out: Printer, opening: Reply) -> None:
    scene = opening.scene
    if not (out.interactive and scene and scene.view.status == "playing"):
        return
    if scene.real:
        output.result(out.tip("Type cards when asked, and each move (`.` for the coach's). See `help`."))
    else:
        output.result(
            out.tip("", *out.ways_to_begin(scene)), out.tip("Type `help`, `rules` or `hint` for more.")
        )
