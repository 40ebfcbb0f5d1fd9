"""Expectimax over the cards that may turn up, grown where it is most likely to change the choice of move.

A *node* is a position after a move and before the next card. Opening a node adds a *turn* for each card that
may come, and a node for each move of that turn. The network judges the nodes that are not open.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.positions import Positions, awaits_card, joined, options, outcomes
from fourplay.analysis.four_play.coach.runs import EMPTY, Array, Runs
from fourplay.analysis.search import Budget

# The network's error is about the same everywhere on the scale arcsin(sqrt(chance)). This is that error.
DOUBT = 0.018
TIDINESS = 0.002  # On the same scale: too little to cost games, but it spares people roundabout moves.
FIRST_TURNS = 48  # Turns added in the first round of growth; later rounds add more.
GROWTH = 1.5
SAMPLES = 48


class Effort(NamedTuple):
    nodes: int  # The most to judge.
    worth: float  # The win chance that must be at stake for each thousand nodes judged so far.


class Growth(NamedTuple):
    """One round's nodes and turns."""

    opened: Array
    owner: Array  # For each turn, an index into `opened`,
    chance: Array  # and the chance of its card.
    turn: Array  # For each new node, its turn.
    nodes: slice


def _angle(chances: Array) -> Array:
    angles: Array = np.arcsin(np.sqrt(np.minimum(chances, 1)))
    return angles


class Lookahead:
    def __init__(self, runs: Runs, network: Network, root: Positions) -> None:
        self.runs, self.network = runs, network
        self.nodes = root
        self.values = np.zeros(1)
        self.closed = np.zeros(1, bool)
        self.rounds: list[Growth] = []
        self._struck: list[int] = []
        self.moves = self._grow(np.zeros(1, int), *self._first_turns(root))
        self._choosing = not awaits_card(runs, root)[0]

    @property
    def move_values(self) -> Array:
        return self.values[self.rounds[0].nodes]

    def ranking(self) -> Array:
        """The moves that may still win, best first. Of two as good, the one that leaves fewer arrays."""
        values, arrays = self.move_values, self.nodes.arrays[:, self.rounds[0].nodes]
        order = np.argsort(TIDINESS * (arrays != EMPTY).sum(0) - _angle(values), kind="stable")
        ranked: Array = order[values[order] > 0]
        return ranked

    def search(self, effort: Effort, budget: Budget, hopeless: Callable[[Positions], bool]) -> None:
        """Deepen until the choice is clear. A best move that `hopeless` condemns is struck out."""
        turns = float(FIRST_TURNS)
        while True:
            budget.spend()
            if self._worth_going_on(effort) and len(leaves := self._most_telling(turns)):
                self._grow(leaves, *outcomes(self.runs, self.nodes.pick(leaves)))
                turns *= GROWTH
                continue
            best = self.rounds[0].nodes.start + self.ranking()[:1]
            if not (self._choosing and len(best) and hopeless(self.nodes.pick(best))):
                return
            self._struck.extend(best)
            self._back_up()

    def _first_turns(self, root: Positions) -> tuple[Array, Array, Positions]:
        owner, chance, turns = outcomes(self.runs, root)
        # With several piles to fill there are too many ways, so an even sample stands for them.
        while awaits_card(self.runs, turns)[0]:
            source, then, turns = outcomes(self.runs, turns)
            sample = np.searchsorted(np.cumsum(chance[source] * then), (np.arange(SAMPLES) + 0.5) / SAMPLES)
            owner, chance, turns = np.zeros(SAMPLES, int), np.full(SAMPLES, 1 / SAMPLES), turns.pick(sample)
        return owner, chance, turns

    def _grow(self, leaves: Array, owner: Array, chance: Array, turns: Positions) -> Array:
        turn, moves, after = options(self.runs, turns)
        values = self.network.values(self.runs, after)
        self.rounds.append(
            Growth(leaves, owner, chance, turn, slice(self.nodes.size, self.nodes.size + after.size))
        )
        self.closed[leaves] = False
        self.nodes = joined([self.nodes, after])
        self.values = np.concatenate([self.values, values])
        self.closed = np.concatenate([self.closed, (values > 0) & (values < 1)])
        self._back_up()
        return moves

    def _best_of_turns(self, growth: Growth) -> Array:
        best = np.zeros(len(growth.owner))
        np.maximum.at(best, growth.turn, self.values[growth.nodes])
        return best

    def _back_up(self) -> None:
        for growth in reversed(self.rounds):
            self.values[self._struck] = 0
            self.values[growth.opened] = np.bincount(
                growth.owner, growth.chance * self._best_of_turns(growth)
            )

    def _worth_going_on(self, effort: Effort) -> bool:
        if self.nodes.size >= effort.nodes:
            return False
        if not self._choosing:
            return len(self.rounds) < 2
        values = self.move_values[self.move_values > 0]
        if len(values) < 2:
            return len(self.rounds) < 2  # The move is forced, but its chance is still wanted.
        best, *others = np.sort(_angle(values))[::-1]
        # What a rival might gain on the best move, if the network is wrong by its usual amount.
        at_stake = DOUBT * np.sin(2 * best) * np.exp((np.array(others) - best) / DOUBT).sum()
        return bool(len(self.rounds) < 2 or at_stake > effort.worth * self.nodes.size / 1000)

    def _most_telling(self, turns: float) -> Array:
        """The closed nodes that play is likeliest to reach and the network is least sure of."""
        reach, angles = np.ones(self.nodes.size), _angle(self.values)
        for growth in self.rounds:
            behind = angles[growth.nodes] - _angle(self._best_of_turns(growth))[growth.turn]
            liking = np.exp(behind / DOUBT) * (self.values[growth.nodes] > 0)
            if growth is self.rounds[0]:
                liking = np.sqrt(liking)  # The rivals of the best move need a fair hearing.
            to_turn = reach[growth.opened][growth.owner] * growth.chance
            totals = np.bincount(growth.turn, liking, len(growth.owner)) + 1e-12
            reach[growth.nodes] = liking * (to_turn / totals)[growth.turn]
        leaves = np.flatnonzero(self.closed & (reach > 1e-4))
        waiting = self.nodes.pick(leaves)
        kinds = np.bitwise_count(waiting.hidden & self.runs.lowest.sum())
        cost = np.where(awaits_card(self.runs, waiting), kinds, 1)
        order = np.argsort(-reach[leaves] * np.sin(2 * angles[leaves]) / np.sqrt(cost), kind="stable")
        chosen: Array = leaves[order[: np.searchsorted(np.cumsum(cost[order]), turns) + 1]]
        return chosen
