"""The learned worth of a position, to a player who looks one move ahead.

The inputs of `inputs.py` say how many words and cards suit an array. They cannot say that those words use up
the very letters that are hard to place. So a network for one particular list also has *traits*: a row of
learned numbers for each fragment. Such a network knows the list *by heart*.
"""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from fourplay.analysis.four_play.coach.fragments import Fragments, Numbers, key_of
from fourplay.analysis.four_play.coach.inputs import Counts, inputs_of
from fourplay.analysis.four_play.coach.positions import Positions, is_won
from fourplay.analysis.four_play.coach.tables import WordTables
from fourplay.analysis.search import Budget
from fourplay.cards.letters import is_chili
from fourplay.games.four_play import FourPlay
from fourplay.words.list_cache import kept

WEIGHTS = Path(__file__).with_name("weights")
IN_A_BROWSER = sys.platform == "emscripten"
BATCH = 192 if IN_A_BROWSER else 2048  # Positions judged at a time, between two looks at the budget.
TRAITS = 64
# Which of a fragment's traits count: when it lies at a spot, when a play can make it, and when a join can.
TRAIT_COLUMNS = {
    "traits.of_arrays": slice(0, 32),
    "traits.of_plays": slice(32, 48),
    "traits.of_joins": slice(48, 64),
}
SHARED = 0.97  # Traits suit another list if each of the two has this share of the other's fragments.

_thread_pools = ThreadpoolController()


class Forecast(NamedTuple):
    """Each is (position,)."""

    chance: Numbers  # Of winning. It is 0 or 1 only where that is certain.
    rare_words: Numbers  # How many more are likely to be made, if the game is won.

    def merit(self, rare_word_cost: float) -> Numbers:
        """What the coach plays for: the chance, less a share of it for each rare word."""
        return self.chance * (1 - rare_word_cost) ** self.rare_words


def sigmoid(log_odds: Numbers) -> Numbers:
    chances: Numbers = 1 / (1 + np.exp(-np.clip(log_odds, -15, 15, dtype=np.float64)))
    return chances


@dataclass
class Network:
    """Fully connected layers with ReLU between them. The outputs are log odds and rare words."""

    names: list[str]  # The input that each column of the first layer belongs to.
    layers: list[Numbers]  # Each (outputs, inputs + 1), with the bias last.
    traits: Numbers | None = None  # (fragment, trait)

    def forecast(self, tables: WordTables, positions: Positions, budget: Budget) -> Forecast:
        """The network's outputs, overruled by whatever is known for certain."""
        outputs, dead = np.zeros((2, positions.size)), np.zeros(positions.size, bool)
        for first in range(0, positions.size, BATCH):
            budget.check()
            batch = slice(first, first + BATCH)
            # These matrices are too small to gain from threads. On a busy machine, two take thrice as long.
            with _thread_pools.limit(limits=1, user_api="blas"):
                outputs[:, batch], dead[batch] = self.evaluate(tables, positions.pick(batch), budget)
        won = is_won(tables.fragments, positions)
        chance = np.select([won, dead], [1, 0], sigmoid(outputs[0]))
        may_need_rare_words = ~(won | dead) & tables.fragments.is_rare.any()
        return Forecast(chance, np.where(may_need_rare_words, np.maximum(outputs[1], 0), 0))

    def evaluate(self, tables: WordTables, positions: Positions, budget: Budget) -> tuple[Numbers, Numbers]:
        """The outputs, and whether each position is surely lost."""
        counts = Counts(tables, positions, budget)
        return self.outputs(self.inputs(counts)), counts.is_dead()

    def inputs(self, counts: Counts) -> Numbers:
        """(input, position), in the order that the network was trained on."""
        inputs = inputs_of(counts)
        if self.traits is not None:
            of_arrays, of_plays, of_joins = (self.traits[:, columns] for columns in TRAIT_COLUMNS.values())
            # Arrays add up. Only one move can be made, so moves count by their best.
            inputs["traits.of_arrays"] = of_arrays.take(counts.occupied, 0).sum(0).T
            inputs["traits.of_plays"] = of_plays.take(np.concatenate(counts.plays), 0).max(0, initial=0).T
            inputs["traits.of_joins"] = of_joins.take(counts.joins, 0).max(0, initial=0).T
        return np.concatenate([inputs[name] for name in dict.fromkeys(self.names)], dtype=np.float32)

    def outputs(self, inputs: Numbers) -> Numbers:
        """From (input, position) to (output, position)."""
        signals = inputs
        for layer in self.layers:
            signals = _product(layer[:, :-1], signals)
            signals += layer[:, -1:]
            if layer is not self.layers[-1]:
                np.maximum(signals, 0, out=signals)
        return signals


def _product(weights: Numbers, signals: Numbers) -> Numbers:
    """A browser's NumPy has no BLAS, and there `einsum` is several times as fast as `@`."""
    product: Numbers = (
        np.einsum("oi,pi->op", weights, signals.T.copy()) if IN_A_BROWSER else weights @ signals
    )
    return product


def load_network(path: Path, fragments: Fragments) -> Network | None:
    """None if its traits were learned for another list or deck. trainer/weights.py writes these files."""
    with np.load(path, allow_pickle=False) as stored:
        traits = None
        if "rows" in stored:
            traits = _renumbered(stored["kinds"].tolist(), stored["cards"], stored["rows"], fragments)
            if traits is None:
                return None
        layers = [stored[name].astype(np.float32) for name in sorted(stored) if name.startswith("arr_")]
        return Network(stored["names"].tolist(), layers, traits)


def weights_name(game: FourPlay) -> str:
    """Whose weights suit a game. Hot's serve any in which suits count, as the inputs follow the rules."""
    return "hot" if is_chili(game.kind("A*")) else "four-play"


@kept
def network_for(fragments: Fragments) -> Network:
    """The one that knows this list by heart, if there is one. Otherwise the one for any list."""
    name = weights_name(fragments.spellings.game)
    paths = [*sorted(WEIGHTS.glob(f"{name}.*.npz")), WEIGHTS / f"{name}.npz"]
    return next(filter(None, (load_network(path, fragments) for path in paths)))


def _renumbered(kinds: list[str], cards: Numbers, rows: Numbers, fragments: Fragments) -> Numbers | None:
    """Stored traits as (fragment, trait) in this list's numbers, or None if they do not suit the list.

    `cards` is (3, stored fragment), with indexes into `kinds` and -1 after the last card. `rows` has the
    traits of each stored fragment, and then of an everyday word and of a rare one.
    """
    kinds_in_play = fragments.spellings.cards(fragments.kinds)
    if sorted(kinds_in_play) != sorted(kinds):
        return None
    numbers = fragments.by_key[key_of(np.array([*map(kinds_in_play.index, kinds), -1])[cards])]
    shared = np.flatnonzero(fragments.length[numbers])
    if len(shared) < SHARED * max(len(numbers), fragments.word):
        return None
    traits = np.zeros((fragments.count, TRAITS), np.float32)
    traits[numbers[shared]], traits[fragments.word :] = rows[shared], rows[-2:]
    return traits
