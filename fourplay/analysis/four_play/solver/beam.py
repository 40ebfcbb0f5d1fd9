"""Beam search, one layer for each card drawn.

Depth-first search fails at this game: it makes a fatal choice early and never gets back to it. A beam keeps
the best positions of each layer side by side. If it never has to drop one, it has tried everything.
"""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from operator import attrgetter, itemgetter
from traceback import clear_frames
from typing import NamedTuple

from fourplay.analysis.four_play.solver.judge import Judge
from fourplay.analysis.four_play.solver.moves import Field, Joiner, Joins, Piles, drawn, draws, joined
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Code
from fourplay.analysis.word_index import less
from fourplay.words.lexicon import WORD_LENGTH

SHORTLIST = 2  # For each place in the beam, this many of the best first guesses are judged in full.
WIDE = 500

Charges = Mapping[Code, int]  # What it costs to use a spelling. Those that are left out are free.


class Draw(NamedTuple):
    """A card lifted from a position's piles, and not yet placed."""

    node: "Node"
    pile: int
    depth: int
    card: Code
    piles: Piles


class Node(NamedTuple):
    """A position, and the way to it."""

    score: int
    piles: Piles
    field: Field
    cards: Code  # All that are left, sorted.
    charged: int  # For the rare words made so far.
    draw: Draw | None
    joins: Joins

    def path(self) -> list["Node"]:
        return [*self.draw.node.path(), self] if self.draw else [self]

    def words(self) -> list[Code]:
        arrays = ("".join(join) for node in self.path() for join in node.joins)
        return [array for array in arrays if len(array) == WORD_LENGTH]


class BeamResult(NamedTuple):
    win: Node | None = None
    lost: bool = False  # Proved.

    @property
    def decided(self) -> bool:
        return self.lost or self.win is not None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The garbage collector would stall a wide beam for half a second, and a beam makes no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    except OutOfBudget as stop:
        clear_frames(stop.__traceback__)  # Or the collector would start on the unfinished layer.
        raise
    finally:
        if was_on:
            gc.enable()


class Beam:
    def __init__(self, joiner: Joiner, judge: Judge, charges: Charges, budget: Budget) -> None:
        self.joiner, self.judge, self.charges, self.budget = joiner, judge, charges, budget
        self.dropped = False

    def search(self, piles: Piles, field: Field, width: int) -> BeamResult:
        self.dropped = False
        self.budget.spend()
        layer = list(self._openings(piles, field))
        with _collector_paused() if width > WIDE else nullcontext():
            for _ in "".join(piles):
                layer = self._next_layer(layer, width)
        if wins := [node for node in layer if not node.cards]:
            return BeamResult(min(wins, key=attrgetter("charged")))
        return BeamResult(lost=not self.dropped)

    def _openings(self, piles: Piles, field: Field) -> Iterator[Node]:
        for joins in self.joiner.clearings(field):
            left, _ = joined(field, joins)
            cards = "".join(sorted("".join(piles + left)))
            charged = sum(self.charges.get("".join(join), 0) for join in joins)
            if (score := self.judge.score(piles, left, cards)) is not None:
                yield Node(score - charged, piles, left, cards, charged, None, joins)

    def _next_layer(self, layer: list[Node], width: int) -> list[Node]:
        seen: set[tuple[Piles, Field]] = set()
        nodes: list[Node] = []
        moves = [move for node in layer for move in self._guesses(node)]
        for _, draw, joins in sorted(moves, key=itemgetter(0), reverse=True):
            if len(nodes) == SHORTLIST * width:
                self.dropped = True
                break
            field, word = joined((*draw.node.field, draw.card), joins)
            if (draw.piles, field) in seen:
                continue
            seen.add((draw.piles, field))
            self.budget.spend()
            cards, charged = less(draw.node.cards, word), draw.node.charged + self.charges.get(word, 0)
            if (score := self.judge.score(draw.piles, field, cards)) is not None:
                nodes.append(Node(score - charged, draw.piles, field, cards, charged, draw, joins))
        nodes.sort(key=attrgetter("score"), reverse=True)
        self.dropped |= len(nodes) > width
        return nodes[:width]

    def _guesses(self, node: Node) -> Iterator[tuple[int, Draw, Joins]]:
        """Each move, with a quick guess at the score that it leads to."""
        self.budget.check()
        judge = self.judge
        for pile, depth in draws(node.piles):
            card, piles = drawn(node.piles, pile, depth)
            draw = Draw(node, pile, depth, card, tuple(sorted(piles)))
            placed = node.score + judge.draw_gain(node.piles, draw.piles, card)
            for joins in self.joiner.placings(node.field, card):
                guess = placed
                for join in joins:
                    gain, word = judge.gain(join)
                    guess += gain
                    if word:
                        guess += judge.word_gain(node.cards, word) - self.charges.get(word, 0)
                yield guess, draw, joins
