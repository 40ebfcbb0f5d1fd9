"""The mid-end's lines and remedies as styled text. `Page` acts on a click on a word or a remedy in it."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.style import Style

from fourplay import text
from fourplay.errors import Remedy
from fourplay.midend.answers import Line, Tone, WordGroup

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


def linked(prose: str, style: str = "") -> Content:
    """Text in which a click on a word in capitals gives its meaning."""
    content = Content.styled(prose, style) if style else Content(prose)
    for found in _FOUR_LETTERS.finditer(prose):
        if _is_in_capitals(found[0]):
            content = content.stylize(Style.from_meta({"word": found[0]}), *found.span())
    return content


def styled(line: Line) -> Content:
    """A line without its label."""
    if not line.words:
        return linked(line.text, STYLES.get(line.tone, ""))
    return Content("  ").join(map(_word_group, line.words))


def _word_group(group: WordGroup) -> Content:
    def clickable(word: str) -> Content:
        content = Content.styled(word, "bold" if _is_in_capitals(word) else "$quiet")
        return content.stylize(Style.from_meta({"word": word}))

    parts = (Content(group.before), *map(clickable, group.words), Content(group.after))
    return Content(" ").join(filter(None, parts))


def _is_in_capitals(word: str) -> bool:
    return text.capitals(text.small_letters(word)) == word


def key_offer(key: str, label: str, action: str) -> Content:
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
            parts.append(key_offer(KEYS[command], label, f"command({command!r})"))
        else:
            parts += [Content(f" {text.sentence(each)}") for each in advice]
    return Content().join(parts)


def laid_out(lines: Sequence[Line], width: int) -> Content:
    """An answer's lines, wrapped, with their labels in a column on the left."""
    label_width = max((cell_len(line.label) + 2 for line in lines if line.label), default=0)
    rows = []
    for line in lines:
        indent = label_width if line.label else 0
        for index, part in enumerate(styled(line).wrap(width - indent)):
            label = set_cell_size("" if index else line.label, indent), "bold $accent"
            rows.append(Content.assemble(label, part))
    return Content("\n").join(rows)


def fitted(words: str, width: int) -> str:
    """Cut to so many columns. A Japanese or Korean letter takes two."""
    return words if cell_len(words) <= width else f"{set_cell_size(words, max(width - 1, 0)).rstrip()}…"
