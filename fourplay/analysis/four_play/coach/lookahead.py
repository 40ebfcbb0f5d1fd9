"""Expectimax over the cards that may turn up, grown where it is most likely to change the choice of move.

A *node* is a position after a move and before the next card. Opening a node adds a *turn* for each card that
may come, and a *link* for each move of that turn. Moves made in another order often lead to the same node,
which is then judged and opened only once. The network judges the *leaves*, the nodes not yet opened.

`MoveGraph` holds what has been found. `Lookahead` decides which leaves to open, and when to stop.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import EMPTY, Numbers
from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.positions import (
    Draws,
    Positions,
    awaits_card,
    draws_of,
    joined,
    moves_of,
)
from fourplay.analysis.four_play.coach.tables import WordTables
from fourplay.analysis.search import Budget

ROOT = 0  # The node that was asked about.
# Merits are compared as *angles*, arcsin(sqrt(merit)): on that scale the network errs about as much at 99%
# as at 50%. The *doubt* is that error. It grows towards the end, when one card can decide the game.
EARLY_DOUBT, LATE_DOUBT = 0.012, 0.05
FIRST_MOVE_DOUBT = 1.5  # Times as much, since the rivals of the best first move need a fair hearing.
TIDINESS = 0.0003  # An angle too small to cost games, but it spares people roundabout moves.
FIRST_TURNS = 48  # Turns added by the first growth; each later one adds GROWTH times as many.
GROWTH = 1.3
NODES_A_TURN = 12  # About. The last growth is cut to fit the effort.
SAMPLES = 32  # When several cards are to turn up at once, this many draws stand for them all.
UNLIKELY = 1e-4  # A leaf that play is less likely than this to reach is never opened.


class Strategy(NamedTuple):
    """The words that the coach plans with, how it judges positions, and what it plays for."""

    tables: WordTables
    network: Network
    rare_word_cost: float  # The share of its chance that it gives up to avoid one rare word.


class Turns(NamedTuple):
    """Each field is (turn,). A card that leaves no move has no turn, and so counts as a loss."""

    node: Numbers  # Which was opened,
    likelihood: Numbers  # and the chance of this card.
    first_link: Numbers


class Links(NamedTuple):
    """Each field is (link,). The links of one turn lie together."""

    turn: Numbers
    move: Numbers  # Its number.
    node: Numbers  # Where it leads.
    discount: Numbers  # What is left of that node's merit: less than 1 if the move makes a rare word.


class MoveGraph:
    def __init__(self, strategy: Strategy, root: Positions, budget: Budget) -> None:
        self.strategy, self.budget = strategy, budget
        self.fragments = strategy.tables.fragments

        # Each (node,).
        self.nodes = root
        self.chance, self.merit = np.zeros((2, 1))
        self.is_leaf = np.ones(1, bool)

        none = np.zeros(0, int)
        self.turns, self.links = Turns(none, none, none), Links(none, none, none, none)
        self._node_by_key = dict.fromkeys(_keys(root), ROOT)

    def open(self, leaves: Numbers, draws: Draws) -> None:
        """`draws` are the ways that the next card can fall in these leaves."""
        moves = moves_of(self.fragments, draws.after)
        playable, first_move, turn = np.unique(moves.position, return_index=True, return_inverse=True)
        turns = Turns(
            leaves[draws.position[playable]], draws.chance[playable], first_move + len(self.links.turn)
        )
        discount = np.where(moves.made == self.fragments.rare_word, 1 - self.strategy.rare_word_cost, 1)
        links = Links(turn + len(self.turns.node), moves.number, self._nodes_for(moves.after), discount)

        self.turns = Turns(*map(np.append, self.turns, turns))
        self.links = Links(*map(np.append, self.links, links))
        self.is_leaf[leaves] = False
        self._back_up()

    def strike_out(self, node: int) -> None:
        """Make it a lost leaf. Any turns that it has no longer count."""
        self.is_leaf[node], self.chance[node], self.merit[node] = True, 0, 0
        self._back_up()

    def link_merits(self) -> Numbers:
        return self.merit.take(self.links.node) * self.links.discount

    def best_by_turn(self, by_link: Numbers) -> Numbers:
        return np.maximum.reduceat(by_link, self.turns.first_link)

    def reach(self, choice: Numbers) -> Numbers:
        """(node,): how likely play is to get there, given the chance that each link is its turn's choice."""
        source = self.turns.node.take(self.links.turn)
        step = choice * self.turns.likelihood.take(self.links.turn)
        reach = np.zeros(self.nodes.size)
        arriving: Numbers = np.zeros(self.nodes.size)
        arriving[ROOT] = 1
        while arriving.any():  # One move further each time.
            reach += arriving
            arriving = np.bincount(self.links.node, arriving.take(source) * step, self.nodes.size)
        return reach

    def _nodes_for(self, positions: Positions) -> Numbers:
        """The node of each position. Those not met before are added as leaves."""
        known = self._node_by_key
        nodes = np.array([known.setdefault(key, len(known)) for key in _keys(positions)], int)
        distinct, example = np.unique(nodes, return_index=True)
        new = positions.pick(example[distinct >= self.nodes.size])

        forecast = self.strategy.network.forecast(self.strategy.tables, new, self.budget)
        self.nodes = joined([self.nodes, new])
        self.chance = np.append(self.chance, forecast.chance)
        self.merit = np.append(self.merit, forecast.merit(self.strategy.rare_word_cost))
        self.is_leaf = np.append(self.is_leaf, np.ones(new.size, bool))
        return nodes

    def _back_up(self) -> None:
        """An opened node is worth the average of its turns, and a turn is worth its best link."""
        # Each pass carries the leaves' values one move nearer to the root.
        while self._average(self.merit, self.best_by_turn(self.link_merits())):
            pass
        merits = self.link_merits()
        is_best = merits == self.best_by_turn(merits).take(self.links.turn)
        best_nodes = self.best_by_turn(np.where(is_best, self.links.node, ROOT))  # One of them, in a tie.
        while self._average(self.chance, self.chance.take(best_nodes)):
            pass

    def _average(self, by_node: Numbers, by_turn: Numbers) -> bool:
        """Give each opened node the average of its turns. Returns whether anything changed."""
        opened = np.flatnonzero(~self.is_leaf)
        averages = np.bincount(self.turns.node, self.turns.likelihood * by_turn, self.nodes.size)[opened]
        changed = not np.array_equal(by_node[opened], averages)
        by_node[opened] = averages
        return changed


def _keys(positions: Positions) -> list[bytes]:
    """The numbers of each position as one string of bytes, to look it up by."""
    rows = np.vstack([positions.arrays, positions.tops, positions.hidden.astype(np.int64)]).T.copy()
    return [row.tobytes() for row in rows]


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
    return np.arcsin(np.sqrt(np.minimum(merits, 1)))


class Lookahead:
    def __init__(self, strategy: Strategy, root: Positions, budget: Budget) -> None:
        self.budget, self.fragments = budget, strategy.tables.fragments
        self.is_choosing = not awaits_card(self.fragments, root)[0]  # Else a card must turn up first.
        hidden = int(np.bitwise_count(root.hidden[0]))
        self.doubt = EARLY_DOUBT + (LATE_DOUBT - EARLY_DOUBT) * np.exp(-max(hidden - 8, 0) / 10)

        self.graph = MoveGraph(strategy, root, budget)
        self.graph.open(np.array([ROOT]), self._first_draws(root))
        self._first_links = len(self.graph.links.node)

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
            room = (effort.nodes - self.graph.nodes.size) / NODES_A_TURN
            leaves = self._most_telling(min(turns, room)) if self._worth_growing(effort) else np.zeros(0, int)
            if len(leaves):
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
        return leaves[order[:enough]]
