"""Results go to standard output; messages and progress go to standard error."""

import errno
import json
import locale
import os
import re
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TextIO

from fourplay.words.lexicon import Lexicon

# Exit codes. 0 is done.
NO = 1
BAD_INPUT = 2
UNDECIDED = 3

QUIET_SECONDS = 0.3
WIDTH = 79
ON_WINDOWS = sys.platform == "win32"
_INKS = {"bold": 1, "dim": 2, "reverse": 7, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}
_PLAIN = str.maketrans("♣♦♥♠■▣□·…▁▂▃▄▅▆▇█─│└╭╮╰╯▲", "CDHS#+-.~__--==##-|+++++^")
_WITH_WORDS = (
    "hint",
    "arrays",
    "ready",
    "hard_letters",
    "new_today",
)  # JSON keys, besides those with "word".
_INK = re.compile(r"\x1b\[[0-9;]*m")


class Style(NamedTuple):
    """What a stream can show."""

    colour: bool = False
    unicode: bool = False
    height: int = 24

    def paint(self, text: str, *inks: str) -> str:
        if not (self.colour and inks and text):
            return text
        return f"\x1b[{';'.join(str(_INKS[ink]) for ink in inks)}m{text}\x1b[0m"

    def painted_lines(self, text: str, *inks: str) -> list[str]:
        return [self.paint(line, *inks) for line in wrapped(text)]

    def showable(self, text: str) -> str:
        """With letters and signs in place of the symbols that the stream cannot show."""
        return text if self.unicode else text.translate(_PLAIN)

    def pick(self, fancy: str, plain: str) -> str:
        return fancy if self.unicode else plain


def style(stream: TextIO | None = None) -> Style:
    """The style of a stream, by default standard output."""
    stream = stream or sys.stdout
    capable = os.environ.get("TERM") != "dumb"
    colour = not os.environ.get("NO_COLOR") and (
        bool(os.environ.get("FORCE_COLOR")) or (capable and stream.isatty())
    )
    # Python writes UTF-8 even in the C locale, so the stream's own encoding is not proof enough.
    encodings = [stream.encoding, "utf-8" if ON_WINDOWS else locale.getencoding()]
    unicode = all((name or "").lower().startswith("utf") for name in encodings)
    height = shutil.get_terminal_size().lines if stream.isatty() else 24
    return Style(colour, unicode and not os.environ.get("FOURPLAY_ASCII"), height)


def unpainted(text: str) -> str:
    return _INK.sub("", text)


def wrapped(text: str, indent: str = "") -> list[str]:
    """Plain text in lines that fit the screen. `indent` goes before each line but the first."""
    whole = re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), text)  # To copy in one piece.
    lines = textwrap.wrap(
        whole, WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    return [line.replace("\0", " ") for line in lines]


def result(*lines: str) -> None:
    text = "\n".join(lines)
    try:
        if ON_WINDOWS and sys.stdout.isatty():
            from rich.console import Console
            from rich.text import Text

            # An older console shows colour codes as they are. Rich knows which kind this one is.
            Console().print(Text.from_ansi(text), soft_wrap=True)
        else:
            print(text, flush=True)
    except OSError as error:
        if ON_WINDOWS and error.errno == errno.EINVAL:  # How Windows says that the reader closed the pipe.
            raise BrokenPipeError from None
        raise


def clear_screen() -> None:
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from rich.console import Console

        Console().clear()


def json_line(content: Mapping[str, object]) -> None:
    result(json.dumps(content))


def as_written(content: Any, lexicon: Lexicon) -> Any:
    """JSON with each word spelled as a dictionary would: a Greek one ends in ς."""
    if isinstance(content, dict):
        return {
            key: as_written(value, lexicon) if "word" in key or key in _WITH_WORDS else value
            for key, value in content.items()
        }
    if isinstance(content, list | tuple):
        return [as_written(item, lexicon) for item in content]
    return lexicon.written(content) if isinstance(content, str) else content


def message(text: str) -> None:
    """Tell the person something that is not the result. The text must be `printable` already."""
    if sys.stderr.isatty():
        text = "\n".join(part for line in text.splitlines() for part in wrapped(line) or [""])
    with suppress(OSError):  # There is nowhere left to complain.
        print(text, file=sys.stderr, flush=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A function of (done, total) that draws a bar on a terminal, and elsewhere does nothing.

    The cursor stays at the start of the bar's line. Call it with (0, 0) to wipe the bar before printing.
    """
    shown, last = "", 0.0
    look = style(sys.stderr)

    def draw(line: str) -> None:
        nonlocal shown
        print(line.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
        shown = line

    def advance(done: int, total: int) -> None:
        nonlocal last
        if not total:
            if shown:
                draw("")
        elif sys.stderr.isatty() and (not shown or time.monotonic() - last > 0.1):
            last, full = time.monotonic(), 30 * done // total
            bar = look.pick("█", "#") * full + look.pick("░", ".") * (30 - full)
            draw(f"{label} {bar} {done:,}/{total:,}"[: shutil.get_terminal_size().columns - 1])

    try:
        yield advance
    finally:
        advance(0, 0)


@contextmanager
def reading(source: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only once the work proves long, and is gone when the file has been read."""
    if source == "-" and sys.stdin.isatty():
        message("Type or paste the words, then end with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    start = time.monotonic()
    with progress("Reading (KiB)") as advance:

        def report(done: int, total: int) -> None:
            if time.monotonic() - start > QUIET_SECONDS:
                advance(done >> 10, total >> 10 if done < total else 0)

        yield report
