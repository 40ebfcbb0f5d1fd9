"""What `words check --explain` and `--why` print."""

from collections.abc import Callable, Iterator

from rich.cells import cell_len, set_cell_size

from fourplay.cli.old_output import WIDTH, Style, wrapped
from fourplay.text import printable, quoted
from fourplay.words.reading import Reading
from fourplay.words.reading.left_out import ROLES
from fourplay.words.reading.tally import REASONS
from fourplay.words.reading.tracing import Fate, MarkedLine

MayShow = Callable[[str], bool]
_WAYS_OUT = {
    "name": " --keep-capitals takes it.",
    "accent": " --fold-accents takes it without the accent.",
}


def first_lines(reading: Reading, style: Style, may_show: MayShow) -> Iterator[str]:
    yield "The first lines, with [taken] and {set aside} marked:"
    width = len(str(reading.first_lines[-1].line)) if reading.first_lines else 0
    for line in reading.first_lines:
        start = f"  {line.line:{width}}  "
        if not may_show(line.text):
            yield start + style.paint("(--show-offensive shows this line)", "dim")
            continue
        note = _note(line)
        text = _marked(line, style, WIDTH - len(start) - len(note))
        yield start + text + style.paint(note, "dim")


def _note(line: MarkedLine) -> str:
    if line.is_title:
        return "  (title or header)"
    faults = {mark.fate for mark in line.marks} - {"taken"}
    return f"  ({REASONS[faults.pop()]})" if len(faults) == 1 else ""


def _marked(line: MarkedLine, style: Style, room: int) -> str:
    pieces: list[tuple[str, tuple[str, ...]]] = []
    done = 0
    for start, end, fate in line.marks:
        entry = line.text[start:end]
        pieces.append((line.text[done:start], ("dim",)))
        pieces.append((f"[{entry}]", ("green", "bold")) if fate == "taken" else (f"{{{entry}}}", ("yellow",)))
        done = end
    pieces.append((line.text[done:].rstrip(), ("dim",)))
    painted = ""
    for text, inks in pieces:
        text = printable(text.replace("\t", " | "))
        if cell_len(text) > room:
            return painted + style.paint(set_cell_size(text, max(room - len("..."), 0)) + "...", *inks)
        painted += style.paint(text, *inks) if text else ""
        room -= cell_len(text)
    return painted


def why(word: str, reading: Reading) -> Iterator[str]:
    """The user named the word, so it is shown even if it is offensive."""
    if not reading.fates:
        yield from wrapped(f"{quoted(word)} is not in {reading.source}.", "  ")
    for fate in reading.fates:
        yield from wrapped(_sentence(fate, reading), "  ")


def _sentence(fate: Fate, reading: Reading) -> str:
    place = reading.place(fate.line, reading.unit if fate.is_entry else None)
    start = f"{quoted(fate.text)}, {place}:"
    if fate.fate == "taken":
        return f"{start} taken."
    if fate.is_entry:
        return f"{start} set aside ({REASONS[fate.fate]}).{_WAYS_OUT.get(fate.fate, '')}"
    return f"{start} not taken, since it stands {ROLES[fate.fate]}."


def to_json(reading: Reading, may_show: MayShow) -> dict[str, object]:
    return {
        "explain": [
            {
                "line": line.line,
                "text": line.text,
                "taken": [line.text[start:end] for start, end, fate in line.marks if fate == "taken"],
            }
            for line in reading.first_lines
            if may_show(line.text)
        ],
        "why": [
            {reading.unit if fate.is_entry else "line": fate.line, "text": fate.text, "fate": fate.fate}
            for fate in reading.fates
        ],
    }
