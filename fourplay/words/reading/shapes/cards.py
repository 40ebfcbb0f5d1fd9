"""Flash cards: several on a line, as in "able,having skill;bake,to cook", or each on two lines of its own."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from fourplay.words.reading.document import Document
from fourplay.words.reading.parts.entries import COMMENT, entry_in
from fourplay.words.reading.shape import BATCH_SIZE, Batch, Shape, Source

Card = tuple[int, str, str]  # Its line, front and back.


class Marks(NamedTuple):
    between_cards: str
    between_sides: str

    def cards_in(self, line: str) -> list[tuple[str, str]]:
        """A piece that has no back is the rest of the meaning before it: a meaning may hold either mark."""
        if self.between_cards == self.between_sides:
            cells = line.split(self.between_cards)
            return list(zip_longest(cells[::2], cells[1::2], fillvalue=""))
        cards: list[tuple[str, str]] = []
        for piece in line.split(self.between_cards):
            front, mark, back = piece.partition(self.between_sides)
            if cards and not mark and " " in piece.strip():
                cards[-1] = cards[-1][0], cards[-1][1] + self.between_cards + piece
            elif piece.strip():
                cards.append((front.strip(), back.strip()))
        return cards


def read_across(source: Source, marks: Marks) -> Shape:
    lines = (line for line in source.document.lines() if not COMMENT.match(line[1]))
    return _shape((number, *card) for number, line in lines for card in marks.cards_in(line))


def read_down(source: Source) -> Shape:
    return _shape((first, lines[0], " ".join(lines[1:])) for first, lines in paragraphs(source.document))


def paragraphs(document: Document) -> Iterator[tuple[int, list[str]]]:
    """The lines between blank ones, with the number of the first."""
    lines: list[str] = []
    first = 0
    for number, line in document.lines():
        if line.strip() and not COMMENT.match(line):
            first = first if lines else number
            lines.append(line)
        elif lines and not line.strip():
            yield first, lines
            lines = []
    if lines:
        yield first, lines


def _shape(cards: Iterator[Card]) -> Shape:
    def batches() -> Iterator[Batch]:
        while some := list(islice(cards, BATCH_SIZE)):
            lines, fronts, backs = zip(*some, strict=True)
            yield Batch([entry_in(front) for front in fronts], lines, backs.__getitem__)

    return Shape("cards", "flash cards", batches(), "meaning")
