"""The lines that a player types or pipes in."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator

from fourplay.commands.typed_lines import LINE_LIMIT

PROMPT = "> "


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def piped_lines() -> Iterator[str]:
    """Each line as soon as it is whole. One past the limit is cut short, but left long enough to refuse."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty() and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")  # Only possible before the first read.
    while line := sys.stdin.readline(LINE_LIMIT + 2):
        yield line.rstrip("\r\n").replace("\ufeff", " ")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(LINE_LIMIT)


def edited_lines(options: Callable[[], Iterable[str]]) -> Iterator[str]:
    """Lines from a terminal, with history, and with Tab to complete the last move from `options`."""
    # Asking where the cursor is only helps menus, and a terminal that does not answer gets a warning.
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.shortcuts import CompleteStyle

    class Options(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
            begun = document.text_before_cursor.rpartition(",")[2].lstrip()
            fitting = (option for option in options() if option.lower().startswith(begun.lower()))
            return (Completion(option, -len(begun)) for option in fitting)

    editor: PromptSession[str] = PromptSession(
        PROMPT, completer=Options(), complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
    )
    while True:
        try:
            yield from editor.prompt().splitlines()  # A paste can hold several.
        except EOFError:
            return
