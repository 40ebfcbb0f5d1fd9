"""What `words check` prints."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from fourplay.cli.old_output import Style, wrapped
from fourplay.cli.words import explaining
from fourplay.cli.words.playability import Playability
from fourplay.dictionary.audit import Audit, LetterShare
from fourplay.text import capitals, counted, quoted, series
from fourplay.words.lexicon import Lexicon
from fourplay.words.reading import Questions, Reading
from fourplay.words.reading.left_out import ROLES
from fourplay.words.reading.tally import MOST_EXAMPLES, REASONS, Example

FEW = 3
SOME = 8
CHART_ROWS = 2
_NO_BREAK = "\xa0"


def screen(lexicon: Lexicon, show_offensive: bool) -> Callable[[str], bool]:
    """A test of whether some text, or a word of the lexicon, may be shown."""
    hidden = () if show_offensive else lexicon.never_suggested

    def may_show(text: str) -> bool:
        typed = lexicon.typed(text)
        return not any(word in text or word in typed for word in hidden)

    return may_show


class Report(NamedTuple):
    reading: Reading
    audit: Audit
    playability: Playability
    questions: Questions
    show_offensive: bool
    may_show: Callable[[str], bool]

    def to_json(self) -> dict[str, object]:
        reading, audit = self.reading, self.audit
        answers = explaining.to_json(reading, self.may_show) if any(self.questions) else {}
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
                    "examples": [
                        {reading.unit: at, "entry": entry} for at, entry in self._shown(aside.examples)
                    ],
                }
                for why, aside in reading.set_aside.items()
            },
            "left_out": {
                role: {
                    "count": len(found),
                    "examples": [{"line": line, "entry": entry} for line, entry in self._shown(found)],
                }
                for role, found in (reading.left_out.by_role.items() if reading.left_out else ())
            },
            "warnings": reading.doubts,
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
            **answers,
        }

    def lines(self, style: Style) -> Iterator[str]:
        """What was asked for comes last, where it stays on the screen: the verdict, then any answers."""
        reading = self.reading
        yield from wrapped(f"Read {reading.source} as {reading.how()}.", "  ")
        for number, text in reading.skipped[:FEW]:
            cells = text.strip().replace("\t", " | ")
            shown = f": {quoted(cells)}" if self.may_show(text) else ""
            yield f"  Skipped {reading.place(number)}, a title or header{shown}"
        if len(reading.skipped) > FEW:
            yield f"  Skipped more such lines, up to {reading.place(reading.skipped[-1][0])}"
        entries = f"{reading.entries:,} entr{'y' if reading.entries == 1 else 'ies'}"
        defined = f", {len(reading.definitions):,} with a meaning" if reading.definitions else ""
        yield style.paint(counted(len(reading.words), "playable word"), "bold") + f" in {entries}{defined}."
        for paragraph in (self._set_aside(), self._left_out(), self._doubts(style), self._audit()):
            if lines := list(paragraph):
                yield from ("", *lines)
        if reading.words:
            yield from ("", *_chart(self.audit.letters, style))
        yield ""
        yield from self.playability.lines(style)
        if self.questions.explain:
            yield from ("", *explaining.first_lines(reading, style, self.may_show))
        if self.questions.why is not None:
            yield from ("", *explaining.why(self.questions.why, reading))

    def _set_aside(self) -> Iterator[str]:
        if self.reading.set_aside:
            yield "Set aside:"
        rows = [
            (aside.entries, REASONS[why], aside.examples) for why, aside in self.reading.set_aside.items()
        ]
        yield from self._counts(rows, self.reading.unit)
        for advice in self.reading.advice():
            yield from wrapped(f"  {advice}", "  ")

    def _left_out(self) -> Iterator[str]:
        if (left_out := self.reading.left_out) and left_out.total:
            yield f"Not taken: {counted(left_out.total, 'other four-letter word')} in the file."
            yield from self._counts(
                [(len(found), ROLES[role], found) for role, found in left_out.by_role.items()]
            )

    def _counts(
        self, rows: Sequence[tuple[int, str, Sequence[Example]]], unit: str | None = None
    ) -> Iterator[str]:
        width = max((len(f"{count:,}") for count, _, _ in rows), default=0)
        for count, reason, examples in rows:
            line = f"  {count:{width},} {reason}"
            some = [
                f"{quoted(entry, 20)} ({self.reading.place(at, unit)})".replace(" ", _NO_BREAK)
                for at, entry in self._shown(examples)[:FEW]
            ]
            if some:
                line += f": {', '.join(some)}"
            yield from (part.replace(_NO_BREAK, " ") for part in wrapped(line, " " * (width + 3)))

    def _doubts(self, style: Style) -> Iterator[str]:
        for line in wrapped(" ".join(self.reading.doubts), "  "):
            yield style.paint(line, "yellow")

    def _audit(self) -> Iterator[str]:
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

    def _shown(self, examples: Sequence[Example]) -> list[Example]:
        return list(islice((example for example in examples if self.may_show(example.entry)), MOST_EXAMPLES))


def _some(items: Sequence[str], total: int) -> str:
    shown = list(items[:SOME])
    if total > SOME:
        shown.append(f"{total - SOME:,} more")
    return series(shown)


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
