"""The positions that the look ahead has met, how they lead to each other, and what each is worth.

A *node* is a position after a move and before the next card. Opening a node adds a *turn* for each card that
may come, and a *link* for each move of that turn. Moves made in another order often lead to the same node,
which is then judged and opened only once. The network judges the *leaves*, the nodes not yet opened.
"""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.positions import Draws, Positions, joined, moves_of
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary
from fourplay.analysis.search import Budget

ROOT = 0  # The node that was asked about.


class Player(NamedTuple):
    """Whose play is being foreseen."""

    vocabulary: Vocabulary
    network: Network
    rare_word_cost: float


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
    def __init__(self, player: Player, root: Positions, budget: Budget) -> None:
        self.player, self.budget = player, budget
        self.fragments = player.vocabulary.fragments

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
        discount = np.where(moves.made == self.fragments.rare_word, 1 - self.player.rare_word_cost, 1)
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
        merits: Numbers = self.merit.take(self.links.node) * self.links.discount
        return merits

    def best_by_turn(self, by_link: Numbers) -> Numbers:
        best: Numbers = np.maximum.reduceat(by_link, self.turns.first_link)
        return best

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

        forecast = self.player.network.forecast(self.player.vocabulary, new, self.budget)
        self.nodes = joined([self.nodes, new])
        self.chance = np.append(self.chance, forecast.chance)
        self.merit = np.append(self.merit, forecast.merit(self.player.rare_word_cost))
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
    keys: list[bytes] = rows.view(f"V{rows.itemsize * rows.shape[1]}").ravel().tolist()
    return keys
