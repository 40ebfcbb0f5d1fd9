"""What `words check` prints."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from fourplay.cli.output import Style, wrapped
from fourplay.cli.words.playability import Playability
from fourplay.text import capitals, counted, fold, quoted, series
from fourplay.words.audit import Audit, LetterShare
from fourplay.words.bundled import never_suggested
from fourplay.words.reading import Reading
from fourplay.words.reading.tally import REASONS, Example

FEW = 3
SOME = 8
CHART_ROWS = 2


def screen(show_offensive: bool) -> Callable[[str], bool]:
    """A test of whether some text may be shown."""
    hidden = () if show_offensive else never_suggested()
    return lambda text: not any(map(fold(text).__contains__, hidden))


class Report(NamedTuple):
    reading: Reading
    audit: Audit
    playability: Playability
    show_offensive: bool

    def to_json(self) -> dict[str, object]:
        reading, audit = self.reading, self.audit
        return {
            "format": reading.format,
            "encoding": reading.encoding,
            "packing": reading.packing,
            "column": reading.column,
            "skipped_lines": [number for number, _ in reading.skipped],
            "entries": reading.entries,
            "words": len(reading.words),
            "set_aside": {
                why: {
                    "count": aside.entries,
                    "examples": [{reading.unit: at, "entry": entry} for at, entry in self._examples(why)],
                }
                for why, aside in reading.set_aside.items()
            },
            "offensive": {
                "count": len(audit.offensive),
                "words": audit.offensive if self.show_offensive else None,
            },
            "rare": {"count": audit.rare_count, "examples": [rare._asdict() for rare in audit.rare]},
            "missing": audit.missing,
            "letters": {
                capitals(each.letter): {"cards": each.cards, "share": round(each.in_list, 4)}
                for each in audit.letters
            },
            **self.playability.to_json(),
        }

    def lines(self, style: Style) -> Iterator[str]:
        """The verdict comes last, where it stays on the screen."""
        reading = self.reading
        yield from wrapped(f"Read {reading.source} as {reading.how()}.", "  ")
        for number, text in reading.skipped[:FEW]:
            shown = f": {quoted(text.strip())}" if self._may_show(text) else ""
            yield f"  Skipped line {number}, a title or header{shown}"
        if len(reading.skipped) > FEW:
            yield f"  Skipped more such lines, up to line {reading.skipped[-1][0]}"
        entries = f"{reading.entries:,} entr{'y' if reading.entries == 1 else 'ies'}"
        yield style.paint(counted(len(reading.words), "playable word"), "bold") + f" in {entries}."
        for paragraph in (self._set_aside(), self._remarks()):
            if lines := list(paragraph):
                yield from ("", *lines)
        if reading.words:
            yield from ("", *_chart(self.audit.letters, style))
        yield ""
        yield from self.playability.lines(style)

    def _set_aside(self) -> Iterator[str]:
        if self.reading.set_aside:
            yield "Set aside:"
        width = len(f"{max((aside.entries for aside in self.reading.set_aside.values()), default=0):,}")
        for why, aside in self.reading.set_aside.items():
            examples = [
                f"{quoted(entry, 20)} ({self.reading.unit}\0{at:,})" for at, entry in self._examples(why)
            ]
            line = (
                f"  {aside.entries:{width},} {REASONS[why]}{': ' * bool(examples)}{', '.join(examples[:FEW])}"
            )
            yield from (
                part.replace("\0", " ") for part in wrapped(line.replace('" (', '"\0('), " " * (width + 3))
            )
        for advice in self.reading.advice():
            yield from wrapped(f"  {advice}", "  ")

    def _remarks(self) -> Iterator[str]:
        audit = self.audit
        if audit.offensive:
            which = " ".join(audit.offensive) if self.show_offensive else "--show-offensive lists them."
            yield from wrapped(
                f"{counted(len(audit.offensive), 'offensive word')}, never suggested: {which}", "  "
            )
        if audit.rare:
            some = [f"{word} ({nearest}?)" if nearest else word for word, nearest in audit.rare]
            count = counted(audit.rare_count, "very rare or unknown word")
            yield from wrapped(f"{count}, perhaps mistyped: {_some(some, audit.rare_count)}", "  ")
        if audit.missing:
            count = counted(len(audit.missing), "everyday word")
            yield from wrapped(f"{count} missing: {_some(audit.missing, len(audit.missing))}", "  ")
        if not self.reading.language and 2 * audit.rare_count > len(self.reading.words):
            yield "If the list is not in English, give its --language."

    def _examples(self, why: str) -> list[Example]:
        return [example for example in self.reading.set_aside[why].examples if self._may_show(example.entry)]

    def _may_show(self, text: str) -> bool:
        return screen(self.show_offensive)(text)


def _some(items: Sequence[str], total: int) -> str:
    return series([*items[:SOME], *([f"{total - SOME:,} more"] if total > SOME else [])])


def _chart(letters: Sequence[LetterShare], style: Style) -> Iterator[str]:
    """Each letter's share of the list above its share of the deck, on one scale."""
    top = max(max(each.in_list, each.in_deck) for each in letters)
    gap = " " if len(letters) <= 36 else ""
    if style.unicode:
        steps = " ▁▂▃▄▅▆▇█"
        yield "Each letter's share of the list and of the deck:"
        for label, shares, ink in (
            ("list", [each.in_list for each in letters], "cyan"),
            ("deck", [each.in_deck for each in letters], "dim"),
        ):
            heights = [ceil(share / top * 8 * CHART_ROWS) for share in shares]
            for row in reversed(range(CHART_ROWS)):
                bars = gap.join(steps[min(max(height - 8 * row, 0), 8)] for height in heights)
                yield f"{'' if row else label:6}{style.paint(bars.rstrip(), ink)}"
        yield " " * 6 + gap.join(capitals(each.letter) for each in letters)
        return
    rows = [
        f"{capitals(letter)} {'#' * ceil(in_list / top * 8):8} {'=' * ceil(in_deck / top * 8):8}"
        for letter, _, in_deck, in_list in letters
    ]
    yield "Each letter's share of the list (#) and of the deck (=):"
    depth = ceil(len(rows) / 4)
    yield from (" ".join(rows[first::depth]).rstrip() for first in range(depth))
