"""Expectimax over the cards that may turn up, grown where it is most likely to change the choice of move.

A *node* is a position after a move and before the next card. Opening a node adds a *turn* for each card that
may come, and a node for each move of that turn. The network judges the *leaves*, the nodes not yet opened.
Node 0 is the position asked about.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.fragments import EMPTY
from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.positions import (
    Draws,
    Positions,
    awaits_card,
    best_of_each,
    draws_of,
    joined,
    moves_of,
)
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary
from fourplay.analysis.search import Budget

# Merits are compared as *angles*, arcsin(sqrt(merit)): on that scale the network errs about as much at 99%
# as at 50%. The *doubt* is that error. It grows towards the end, when one card can decide the game.
EARLY_DOUBT, LATE_DOUBT = 0.02, 0.08
TIDINESS = 0.002  # An angle too small to cost games, but it spares people roundabout moves.
FIRST_TURNS = 48  # Turns added by the first growth; each later one adds GROWTH times as many.
GROWTH = 1.5
SAMPLES = 32  # When several cards are to turn up at once, this many draws stand for them all.
UNLIKELY = 1e-4  # A leaf that play is less likely than this to reach is never opened.


class Effort(NamedTuple):
    nodes: int  # The search stops growing once it has this many,
    worth: float  # or once less merit than this is at stake for each thousand that it has.


class Player(NamedTuple):
    """Whose play is being foreseen."""

    vocabulary: Vocabulary
    network: Network
    rare_word_cost: float


class Growth(NamedTuple):
    """The turns and nodes that were added at one go."""

    opened: Numbers  # The nodes that were opened.
    opened_by_turn: Numbers  # (turn,) An index into `opened`,
    likelihood: Numbers  # (turn,) and the chance of its card.
    nodes: slice  # The new nodes.
    turn_by_node: Numbers  # (new node,)


def _angle(merits: Numbers) -> Numbers:
    angles: Numbers = np.arcsin(np.sqrt(np.minimum(merits, 1)))
    return angles


class Lookahead:
    def __init__(self, player: Player, root: Positions, budget: Budget) -> None:
        self.player, self.budget = player, budget
        self.fragments = player.vocabulary.fragments
        self.is_choosing = not awaits_card(self.fragments, root)[0]  # Else a card must turn up first.
        hidden = int(np.bitwise_count(root.hidden[0]))
        self.doubt = EARLY_DOUBT + (LATE_DOUBT - EARLY_DOUBT) * np.exp(-max(hidden - 8, 0) / 10)

        # Each (node,).
        self.nodes = root
        self.chance, self.merit = np.zeros((2, 1))
        self.rare_words = np.zeros(1, int)  # Made on the way there.
        self.can_open = np.zeros(1, bool)

        self.growths: list[Growth] = []
        self._struck_out: list[int] = []
        self.move_numbers = self._grow(np.zeros(1, int), self._first_draws(root))  # Of nodes 1, 2 and so on.

    def ranking(self) -> Numbers:
        """The nodes of the first moves that may still win, best first. Fewer arrays break a near tie."""
        nodes = np.arange(1, 1 + len(self.move_numbers))
        nodes = nodes[self.merit[nodes] > 0]
        arrays = (self.nodes.arrays[:, nodes] != EMPTY).sum(0)
        return nodes[np.argsort(TIDINESS * arrays - _angle(self.merit[nodes]), kind="stable")]

    def search(self, effort: Effort, is_hopeless: Callable[[Positions], bool]) -> None:
        """Grow until the choice is clear. A best move that `is_hopeless` condemns is struck out."""
        turns = float(FIRST_TURNS)
        while True:
            self.budget.spend()
            if self._worth_growing(effort) and len(leaves := self._most_telling(turns)):
                self._grow(leaves, draws_of(self.fragments, self.nodes.pick(leaves)))
                turns *= GROWTH
                continue
            best = self.ranking()[:1]
            if not (self.is_choosing and len(best) and is_hopeless(self.nodes.pick(best))):
                return
            self._struck_out.extend(best)
            self._back_up()

    def _first_draws(self, root: Positions) -> Draws:
        draws = draws_of(self.fragments, root)
        while awaits_card(self.fragments, draws.after)[0]:
            more = draws_of(self.fragments, draws.after)
            running_chance = np.cumsum(draws.chance[more.position] * more.chance)
            # Steps of the golden ratio spread evenly, and do not keep landing on the same second card.
            sample = np.searchsorted(running_chance, (0.5 + np.arange(SAMPLES) * 0.618034) % 1)
            draws = Draws(np.zeros(SAMPLES, int), np.full(SAMPLES, 1 / SAMPLES), more.after.pick(sample))
        return draws

    def _grow(self, leaves: Numbers, draws: Draws) -> Numbers:
        """Open the leaves. Returns the move that leads to each new node."""
        moves = moves_of(self.fragments, draws.after)
        forecast = self.player.network.forecast(self.player.vocabulary, moves.after, self.budget)
        parents = leaves[draws.position[moves.position]]
        rare_words = self.rare_words[parents] + (moves.made == self.fragments.rare_word)

        new_nodes = slice(self.nodes.size, self.nodes.size + moves.after.size)
        self.growths.append(Growth(leaves, draws.position, draws.chance, new_nodes, moves.position))
        self.nodes = joined([self.nodes, moves.after])
        self.chance = np.concatenate([self.chance, forecast.chance])
        self.merit = np.concatenate([self.merit, forecast.merit(self.player.rare_word_cost, rare_words)])
        self.rare_words = np.concatenate([self.rare_words, rare_words])
        self.can_open[leaves] = False
        self.can_open = np.concatenate([self.can_open, (forecast.chance > 0) & (forecast.chance < 1)])
        self._back_up()
        return moves.number

    def outcomes(self, growth: Growth) -> tuple[Numbers, Numbers]:
        """Each (turn,): the chance and the merit of its best move, or 0 if it has none."""
        best = best_of_each(growth.turn_by_node, self.merit[growth.nodes])
        chance, merit = np.zeros((2, len(growth.likelihood)))
        chance[growth.turn_by_node[best]] = self.chance[growth.nodes][best]
        merit[growth.turn_by_node[best]] = self.merit[growth.nodes][best]
        return chance, merit

    def _back_up(self) -> None:
        """An opened node is worth the average of its turns. Children are always younger than their parent."""
        for growth in reversed(self.growths):
            self.chance[self._struck_out] = self.merit[self._struck_out] = 0
            for values, by_turn in zip((self.chance, self.merit), self.outcomes(growth), strict=True):
                values[growth.opened] = np.bincount(growth.opened_by_turn, growth.likelihood * by_turn)

    def _worth_growing(self, effort: Effort) -> bool:
        if self.nodes.size >= effort.nodes:
            return False
        if len(self.growths) == 1:  # Even a forced move has its chance looked into.
            return True
        ranking = self.ranking()
        if not self.is_choosing or len(ranking) < 2:
            return False
        # What the rivals might gain on the best move, if the network is wrong by its usual amount. That
        # matters little in a game that is all but won or lost.
        angles, chance = _angle(self.merit[ranking]), self.chance[ranking[0]]
        rivalry = np.exp((angles[1:] - angles[0]) / self.doubt).sum()
        at_stake = self.doubt * rivalry * 4 * chance * (1 - chance)
        return bool(at_stake > effort.worth * self.nodes.size / 1000)

    def _reach(self) -> Numbers:
        """(node,): how likely play is to get there, when a move is liked less the further it lags."""
        reach, angles = np.ones(self.nodes.size), _angle(self.merit)
        for growth in self.growths:
            best_merit = np.zeros(len(growth.likelihood))
            np.maximum.at(best_merit, growth.turn_by_node, self.merit[growth.nodes])
            lag = _angle(best_merit)[growth.turn_by_node] - angles[growth.nodes]
            liking = np.where(self.merit[growth.nodes] > 0, np.exp(-lag / self.doubt), 0)
            if growth is self.growths[0]:
                liking = np.sqrt(liking)  # The rivals of the best move need a fair hearing.
            reach_by_turn = reach[growth.opened][growth.opened_by_turn] * growth.likelihood
            liking_by_turn = np.bincount(growth.turn_by_node, liking, len(reach_by_turn)) + 1e-12
            reach[growth.nodes] = liking * (reach_by_turn / liking_by_turn)[growth.turn_by_node]
        return reach

    def _most_telling(self, turns: float) -> Numbers:
        """Leaves with about this many turns in all: the likeliest to be reached, and the least certain."""
        reach = self._reach()
        leaves = np.flatnonzero(self.can_open & (reach > UNLIKELY))
        positions = self.nodes.pick(leaves)
        hidden_kinds = np.bitwise_count(positions.hidden & self.fragments.sets.lowest.sum())
        turns_by_leaf = np.where(awaits_card(self.fragments, positions), hidden_kinds, 1)
        uncertainty = np.sin(2 * _angle(self.merit[leaves]))
        order = np.argsort(-reach[leaves] * uncertainty / np.sqrt(turns_by_leaf), kind="stable")
        enough = np.searchsorted(np.cumsum(turns_by_leaf[order]), turns) + 1
        chosen: Numbers = leaves[order[:enough]]
        return chosen
