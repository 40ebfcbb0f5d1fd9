"""Results go to standard output; messages and progress go to standard error. Rich colours and wraps both."""

import errno
import json
import locale
import os
import re
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal

from rich.console import Console, Group, RenderableType
from rich.segment import Segment
from rich.text import Text

from fourplay.errors import Note, Remedy, with_advice
from fourplay.text import printable, sentence

# Exit codes. 0 is done.
NO = 1
BAD_INPUT = 2
UNDECIDED = 3

WIDTH = 79
QUIET_SECONDS = 0.3  # Shorter work gets no progress bar.

_COMMAND = re.compile("`[^`]*`|^  fourplay .*", re.MULTILINE)
_GLUE = "\ue000"  # Stands for a space at which no line may break.
_ASCII = str.maketrans(
    "♣♦♥♠■▣□·…▁▂▃▄▅▆▇█─│└╭╮╰╯▲┏┓┗┛━┃╌╎░►●╱╲",
    "CDHS#+-.~__--==##-|+++++^++++=!  #>@/\\",
)


def console(*, stderr: bool = False) -> Console:
    """Text stays text: nothing in it is read as markup."""
    # With NO_COLOR, Rich would still write the codes for bold and dim.
    colours: Literal["auto"] | None = None if os.environ.get("NO_COLOR") else "auto"
    return Console(
        stderr=stderr, width=WIDTH, color_system=colours, markup=False, highlight=False, emoji=False
    )


def result(*parts: RenderableType) -> None:
    """Print text, wrapped to the screen, or anything else that Rich can draw."""
    _print(console(), parts)


def verbatim(text: str) -> None:
    """Print what a program may read, with no wrapping and no colour."""
    with _pipe_errors():
        print(text, flush=True)


def json_line(content: Mapping[str, object]) -> None:
    verbatim(json.dumps(content))


def message(note: Note | str) -> None:
    """Tell the person something that is not the result. The text must be `printable` already."""
    text = note if isinstance(note, str) else worded(note)
    with suppress(OSError):  # There is nowhere left to complain.
        if sys.stderr.isatty():
            _print(console(stderr=True), [text])
        else:
            print(text, file=sys.stderr, flush=True)


def in_the_shell(remedy: Remedy) -> str:
    """What to type to take a way out: "fourplay deck list", "--words NAME", or nothing."""
    typed = ["fourplay", *remedy.command.split()] if remedy.command else []
    typed += remedy.arguments
    for name, value in remedy.options.items():
        typed += [f"--{name}", value] if value else [f"--{name}"]
    return " ".join(_argument(printable(part)) for part in typed)


def _argument(text: str) -> str:
    """Quoted so that cmd.exe and a Unix shell both read it as one argument, wherever that is possible."""
    if re.fullmatch(r"[\w./:+-]+", text):
        return text
    if sys.platform == "win32":
        return '"' + re.sub(r'(\\*)("|$)', _escaped_for_windows, text) + '"'
    return shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'


def _escaped_for_windows(found: re.Match[str]) -> str:
    """Backslashes are doubled before a quote, and so is a quote inside the argument."""
    return found[1] * 2 + found[2] * 2


def worded(note: Note, spelled: Callable[[Remedy], str] = in_the_shell) -> str:
    """A note, with what to type for each of its ways out. A shell command has a line of its own."""
    if not note.remedies:
        return note.text
    text = f"{sentence(note.text)} " if note.text else ""
    for way in note.remedies:
        typed = spelled(way)
        if typed.startswith("fourplay "):
            text += f"{way.advice}:\n  {typed}\n"
        else:
            text += f"{in_one_line(Note('', (way,)), spelled)} "
    return text.rstrip()


def in_one_line(note: Note, spelled: Callable[[Remedy], str] = in_the_shell) -> str:
    """The same for a script."""
    ways = ((way.advice, spelled(way)) for way in note.remedies)
    advice = (f"{advice}: `{typed}`" if typed else advice for advice, typed in ways)
    return with_advice(note.text, advice)


def shows_unicode() -> bool:
    # Python writes UTF-8 even in the C locale, so the stream's own encoding is not proof enough.
    encodings = [sys.stdout.encoding, "utf-8" if sys.platform == "win32" else locale.getencoding()]
    is_utf = all((name or "").lower().startswith("utf") for name in encodings)
    return is_utf and not os.environ.get("FOURPLAY_ASCII")


def _print(screen: Console, parts: Iterable[RenderableType]) -> None:
    signs = {ord(_GLUE): ord(" ")} | ({} if shows_unicode() else _ASCII)
    whole = Group(*(_glued(part) if isinstance(part, str | Text) else part for part in parts))
    lines = []
    for segments in Segment.split_lines(screen.render(whole)):
        lines.append(Text.assemble(*((text.translate(signs), style or "") for text, style, _ in segments)))
        lines[-1].rstrip()
    with _pipe_errors():
        screen.print(*lines, sep="\n", soft_wrap=True)


def _glued(part: str | Text) -> RenderableType:
    """Keep each command on one line, however long, so that it can be copied."""
    text = Text(part) if isinstance(part, str) else part
    if not _COMMAND.search(text.plain):
        return text
    lines = text.split("\n", allow_blank=True)
    for line in lines:
        line.plain = _COMMAND.sub(lambda command: command[0].replace(" ", _GLUE), line.plain)
        if any(len(word) > WIDTH for word in line.plain.split()):
            line.no_wrap, line.overflow = True, "ignore"
    return Group(*lines)


@contextmanager
def _pipe_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # There, that is a closed pipe.
            raise BrokenPipeError from None
        raise


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A function of (done, total) that draws a bar on a terminal, once the work proves long.

    Call it with (0, 0) to wipe the bar before printing.
    """
    bar: Any = None
    began = 0.0

    def advance(done: int, total: int) -> None:
        nonlocal bar, began
        if not total:
            if bar:
                bar.stop()
            bar, began = None, 0.0
            return
        began = began or time.monotonic()
        if not bar and sys.stderr.isatty() and time.monotonic() - began > QUIET_SECONDS:
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task(label)
            bar.start()
        if bar:
            bar.update(bar.task_ids[0], completed=done, total=total)

    try:
        yield advance
    finally:
        advance(0, 0)
