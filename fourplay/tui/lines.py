"""The mid-end's lines and remedies as styled text. `Page` acts on a click on a word or a remedy in it."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text
from textual.content import Content
from textual.style import Style

from fourplay import text
from fourplay.errors import Remedy
from fourplay.session.answers import Line, Tone

# The key to name for each command of the board. Two keys are pressed one after the other.
KEYS = {
    "hint": "tab",
    "follow": ".",
    "undo": "ctrl+z",
    "redo": "ctrl+y",
    "restart": "ctrl+r",
    "rescue": "ctrl+e",
    "words": "ctrl+w",
    "plans": "ctrl+p",
    "hand": "ctrl+g h",
    "define": "/",
    "allow": "!",
    "correct": "ctrl+k",
    "remember": "ctrl+d",
    "new": "ctrl+n",
    "result": "enter",
    "review": "ctrl+g r",
    "retry": "ctrl+t",
    "resume": "esc",
    "reorder": "ctrl+g o",
    "resign": "ctrl+g x",
    "games": "esc h",
}
STYLES: dict[Tone, str] = {
    "heading": "bold",
    "quiet": "$quiet",
    "good": "bold $success",
    "bad": "bold $error",
}

_FOUR_LETTERS = re.compile(r"\b[^\W\d_]{4}\b")
_CONSOLE = Console()


def linked(words: str, style: str = "", *, is_list: bool = False) -> Content:
    """Text in which a click on a word in capitals, or on any word of a list, gives its meaning."""
    content = Content.styled(words, style) if style else Content(words)
    for found in _FOUR_LETTERS.finditer(words):
        in_capitals = text.capitals(text.small_letters(found[0])) == found[0]
        if is_list:
            content = content.stylize("bold" if in_capitals else "$quiet", *found.span())
        if is_list or in_capitals:
            content = content.stylize(Style.from_meta({"word": found[0]}), *found.span())
    return content


def offer(key: str, label: str, action: str) -> Content:
    """A key and what it does. A click does the same, by running that action of the screen."""
    content = Content.assemble("  ", (key, "bold $accent"), f" {label}")
    return content.stylize(Style.from_meta({"action": action}))


def offers(*remedies: Remedy) -> Content:
    """Each way out with its key, or as plain advice if the table has no key for it."""
    parts = []
    for command, alike in groupby(remedies, attrgetter("command")):
        advice = [remedy.advice for remedy in alike]
        if command in KEYS:
            label = ", ".join(each[0].lower() + each[1:] for each in advice)
            parts.append(offer(KEYS[command], label, f"command({command!r})"))
        else:
            parts += [Content(f" {text.sentence(each)}") for each in advice]
    return Content().join(parts)


def laid_out(lines: Sequence[Line], width: int) -> Content:
    """An answer's lines, wrapped, with their labels in a column on the left."""
    label_width = max((cell_len(line.label) + 2 for line in lines if line.label), default=0)
    rows = []
    for line in lines:
        indent = label_width if line.label else 0
        parts = [line.text] if line.tone == "verbatim" else _wrapped(line.text, width - indent)
        for index, part in enumerate(parts):
            label = set_cell_size("" if index else line.label, indent), "bold $accent"
            styled = linked(part, STYLES.get(line.tone, ""), is_list=line.tone == "words")
            rows.append(Content.assemble(label, styled))
    return Content("\n").join(rows)


def _wrapped(paragraph: str, width: int) -> Iterable[str]:
    return (row.plain.rstrip() for row in Text(paragraph).wrap(_CONSOLE, width))


def fitted(words: str, width: int) -> str:
    """Cut to so many columns. A Japanese or Korean letter takes two."""
    return words if cell_len(words) <= width else f"{set_cell_size(words, max(width - 1, 0)).rstrip()}…"
