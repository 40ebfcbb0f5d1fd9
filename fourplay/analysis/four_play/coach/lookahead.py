"""Expectimax over the cards that may turn up, grown where it is most likely to change the choice of move.

`move_graph.py` holds what has been found. This file decides which leaves to open, and when to stop.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.fragments import EMPTY
from fourplay.analysis.four_play.coach.move_graph import ROOT, MoveGraph, Player
from fourplay.analysis.four_play.coach.positions import Draws, Positions, awaits_card, draws_of
from fourplay.analysis.search import Budget

# Merits are compared as *angles*, arcsin(sqrt(merit)): on that scale the network errs about as much at 99%
# as at 50%. The *doubt* is that error. It grows towards the end, when one card can decide the game.
EARLY_DOUBT, LATE_DOUBT = 0.012, 0.05
FIRST_MOVE_DOUBT = 1.5  # Times as much, since the rivals of the best first move need a fair hearing.
TIDINESS = 0.0003  # An angle too small to cost games, but it spares people roundabout moves.
FIRST_TURNS = 48  # Turns added by the first growth; each later one adds GROWTH times as many.
GROWTH = 1.3
SAMPLES = 32  # When several cards are to turn up at once, this many draws stand for them all.
UNLIKELY = 1e-4  # A leaf that play is less likely than this to reach is never opened.


class Effort(NamedTuple):
    nodes: int  # The search stops growing once it has this many,
    worth: float  # or once less merit than this is at stake for each thousand that it has.


class FirstMoves(NamedTuple):
    """The moves of the root that may still win, best first. Each field is (move,)."""

    number: Numbers
    node: Numbers
    chance: Numbers
    merit: Numbers


def angle(merits: Numbers) -> Numbers:
    angles: Numbers = np.arcsin(np.sqrt(np.minimum(merits, 1)))
    return angles


class Lookahead:
    def __init__(self, player: Player, root: Positions, budget: Budget) -> None:
        self.budget, self.fragments = budget, player.vocabulary.fragments
        self.is_choosing = not awaits_card(self.fragments, root)[0]  # Else a card must turn up first.
        hidden = int(np.bitwise_count(root.hidden[0]))
        self.doubt = EARLY_DOUBT + (LATE_DOUBT - EARLY_DOUBT) * np.exp(-max(hidden - 8, 0) / 10)

        self.graph = MoveGraph(player, root, budget)
        self.graph.open(np.array([ROOT]), self._first_draws(root))
        self._first_links = len(self.graph.links.node)

    def outcome(self) -> tuple[float, float]:
        """The root's chance and merit."""
        return float(self.graph.chance[ROOT]), float(self.graph.merit[ROOT])

    def first_moves(self) -> FirstMoves:
        """Fewer arrays break a near tie."""
        graph = self.graph
        merits = graph.link_merits()[: self._first_links]
        links = np.flatnonzero(merits > 0)
        arrays = (graph.nodes.arrays[:, graph.links.node[links]] != EMPTY).sum(0)
        links = links[np.argsort(TIDINESS * arrays - angle(merits[links]), kind="stable")]
        nodes = graph.links.node[links]
        return FirstMoves(graph.links.move[links], nodes, graph.chance[nodes], merits[links])

    def search(self, effort: Effort, is_hopeless: Callable[[Positions], bool]) -> None:
        """Grow until the choice is clear. A best move that `is_hopeless` condemns is struck out."""
        turns = float(FIRST_TURNS)
        while True:
            self.budget.spend()
            if self._worth_growing(effort) and len(leaves := self._most_telling(turns)):
                self.graph.open(leaves, draws_of(self.fragments, self.graph.nodes.pick(leaves)))
                turns *= GROWTH
                continue
            best = self.first_moves().node[:1]
            if not (self.is_choosing and len(best) and is_hopeless(self.graph.nodes.pick(best))):
                return
            self.graph.strike_out(best[0])

    def _first_draws(self, root: Positions) -> Draws:
        draws = draws_of(self.fragments, root)
        while awaits_card(self.fragments, draws.after)[0]:
            more = draws_of(self.fragments, draws.after)
            running_chance = np.cumsum(draws.chance[more.position] * more.chance)
            # Steps of the golden ratio spread evenly, and do not keep landing on the same second card.
            sample = np.searchsorted(running_chance, (0.5 + np.arange(SAMPLES) * 0.618034) % 1)
            draws = Draws(np.zeros(SAMPLES, int), np.full(SAMPLES, 1 / SAMPLES), more.after.pick(sample))
        return draws

    def _worth_growing(self, effort: Effort) -> bool:
        nodes = self.graph.nodes.size
        if nodes >= effort.nodes:
            return False
        if len(self.graph.links.node) == self._first_links:  # Even a forced move has its chance looked into.
            return True
        moves = self.first_moves()
        if not self.is_choosing or not len(moves.node):
            return False
        # What the rivals might gain on the best move, if the network is wrong by its usual amount. That
        # matters little in a game that is all but won or lost.
        lags = angle(moves.merit[0]) - angle(moves.merit[moves.node != moves.node[0]])
        rivalry = np.exp(-lags / self.doubt).sum()
        at_stake = self.doubt * rivalry * 4 * moves.chance[0] * (1 - moves.chance[0])
        return bool(at_stake > effort.worth * nodes / 1000)

    def _choices(self) -> Numbers:
        """(link,): the chance that its turn chooses it, when a move is liked less the further it lags."""
        merits, turn = self.graph.link_merits(), self.graph.links.turn
        angles = angle(merits)
        lags = self.graph.best_by_turn(angles).take(turn) - angles
        lags[: self._first_links] /= FIRST_MOVE_DOUBT
        liking = np.where(merits > 0, np.exp(-lags / self.doubt), 0)
        choices: Numbers = liking / (np.bincount(turn, liking) + 1e-12).take(turn)
        return choices

    def _most_telling(self, turns: float) -> Numbers:
        """Leaves with about this many turns in all: the likeliest to be reached, and the least certain."""
        graph = self.graph
        reach = graph.reach(self._choices())
        leaves = np.flatnonzero(graph.is_leaf & (reach > UNLIKELY) & (graph.chance > 0) & (graph.chance < 1))
        positions = graph.nodes.pick(leaves)
        hidden_kinds = np.bitwise_count(positions.hidden & self.fragments.sets.lowest.sum())
        turns_by_leaf = np.where(awaits_card(self.fragments, positions), hidden_kinds, 1)
        uncertainty = np.sin(2 * angle(graph.merit[leaves]))
        order = np.argsort(-reach[leaves] * uncertainty / turns_by_leaf, kind="stable")
        enough = np.searchsorted(np.cumsum(turns_by_leaf[order]), turns) + 1
        chosen: Numbers = leaves[order[:enough]]
        return chosen
