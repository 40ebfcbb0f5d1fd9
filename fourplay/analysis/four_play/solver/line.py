"""From a won search to the moves that a person would make.

The search joins as late as it can, which makes for roundabout lines. So all that is kept of it is which cards
go into which word, and a small search of its own finds a short way to make just those words.
"""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise, permutations
from typing import NamedTuple

from fourplay.analysis.four_play.solver.beam import Node
from fourplay.analysis.four_play.solver.moves import drawn, draws
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Spellings
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlayState
from fourplay.games.four_play_moves import PILES, SPOTS, carry, take
from fourplay.words.lexicon import WORD_LENGTH

Tags = str  # One character for each card, and no two cards alike.
Neighbours = set[tuple[str, str]]  # The cards that come side by side in a word.

QUICK_WIDTH = 8


class Sketch(NamedTuple):
    """The start of a line, and the position that it leads to."""

    piles: Sequence[Tags]
    field: Sequence[Tags]
    line: tuple[Move, ...] = ()


def line_for(win: Node, state: FourPlayState, spellings: Spellings, budget: Budget) -> tuple[Move, ...]:
    numbers = count()
    tagged = ["".join(chr(next(numbers)) for _ in cards) for cards in (*state.piles, *state.field)]
    sketch = Sketch(tagged[: len(PILES)], tagged[len(PILES) :])
    codes = spellings.code(card for cards in (*state.piles, *state.field) for card in cards)
    neighbours = {pair for word in _tagged_words(win, sketch, codes) for pair in pairwise(word)}
    return _shortest(sketch, neighbours, QUICK_WIDTH, budget) or _shortest(sketch, neighbours, None, budget)


def _tagged_words(win: Node, sketch: Sketch, codes: str) -> list[Tags]:
    """Follow the search again, to see which of two like cards went where."""

    def code(tags: Tags) -> str:
        return tags.translate(codes)

    piles, pieces = sketch.piles, list(sketch.field)
    for node in win.path():
        if node.draw:
            card, piles = drawn(sorted(piles, key=code), node.draw.pile, node.draw.depth)
            pieces.append(card)
        for join in node.joins:
            array = ""
            for wanted in join:
                piece = next(piece for piece in pieces if code(piece) == wanted)
                pieces.remove(piece)
                array += piece
            pieces.append(array)
    return pieces


def _shortest(sketch: Sketch, neighbours: Neighbours, width: int | None, budget: Budget) -> tuple[Move, ...]:
    """With no limit on the width this finds a line, since the search did."""
    layer = [_tidied(sketch, neighbours)]
    for _ in "".join(sketch.piles):
        budget.check()
        best: dict[frozenset[Tags], Sketch] = {}
        following = [after for before in layer for after in _plays(before, neighbours)]
        for after in sorted(following, key=_length):
            best.setdefault(frozenset(after.piles), after)
        layer = list(best.values())[:width]
    return layer[0].line if layer else ()


def _length(sketch: Sketch) -> int:
    """The moves so far, and the take or join that each array has still to come."""
    return len(sketch.line) - sketch.field.count("")


def _plays(sketch: Sketch, neighbours: Neighbours) -> Iterator[Sketch]:
    ends = [(spot, array[-1]) for spot, array in enumerate(sketch.field) if array]
    plays: list[tuple[int, int, int]] = []
    for pile, depth in draws(sketch.piles):
        card = sketch.piles[pile][-depth - 1]
        spot = next((spot for spot, end in ends if (end, card) in neighbours), None)
        if spot is not None and not depth:
            plays = [(pile, depth, spot)]  # It costs no spot and no extra move, so nothing beats it.
            break
        if spot is not None or "" in sketch.field:
            plays.append((pile, depth, sketch.field.index("") if spot is None else spot))
    empty = [name for name, cards in zip(PILES, sketch.piles, strict=True) if not cards]
    for pile, depth, spot in plays:
        card, piles = drawn(sketch.piles, pile, depth)
        field = list(sketch.field)
        field[spot] += card
        moves = [carry(PILES[pile], target) for target in (*empty[:depth], SPOTS[spot])]
        yield _tidied(Sketch(piles, field, (*sketch.line, *moves)), neighbours)


def _tidied(sketch: Sketch, neighbours: Neighbours) -> Sketch:
    """Make every take and join that is due. A take comes straight after the move that finishes its word."""
    field = list(sketch.field)
    for spot, array in enumerate(field):
        if len(array) == WORD_LENGTH:
            field[spot] = ""
            return _tidied(Sketch(sketch.piles, field, (*sketch.line, take(SPOTS[spot]))), neighbours)
    for head, tail in permutations([spot for spot, array in enumerate(field) if array], 2):
        if (field[head][-1], field[tail][0]) in neighbours:
            field[head], field[tail] = field[head] + field[tail], ""
            return _tidied(
                Sketch(sketch.piles, field, (*sketch.line, carry(SPOTS[tail], SPOTS[head]))), neighbours
            )
    return sketch
