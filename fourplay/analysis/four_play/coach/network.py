"""The learned worth of a position, to a player who looks one move ahead."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.census import Census
from fourplay.analysis.four_play.coach.fragments import Fragments
from fourplay.analysis.four_play.coach.inputs import inputs_of
from fourplay.analysis.four_play.coach.one_thread import one_thread
from fourplay.analysis.four_play.coach.positions import Positions, is_won
from fourplay.analysis.four_play.coach.traits import Traits, to_store, trait_inputs
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import KEPT

WEIGHTS = Path(__file__).with_name("weights")
BATCH = 2048  # Positions judged at a time, between two looks at the budget.


class Forecast(NamedTuple):
    """Each is (position,)."""

    chance: Numbers  # Of winning. It is 0 or 1 only where that is certain.
    rare_words: Numbers  # How many more are likely to be made, if the game is won.

    def merit(self, rare_word_cost: float) -> Numbers:
        """What the coach plays for: the chance, less a share of it for each rare word."""
        merit: Numbers = self.chance * (1 - rare_word_cost) ** self.rare_words
        return merit


def sigmoid(log_odds: Numbers) -> Numbers:
    chances: Numbers = 1 / (1 + np.exp(-np.clip(log_odds, -15, 15, dtype=np.float64)))
    return chances


class Network(NamedTuple):
    """Fully connected layers with ReLU between them. The outputs are log odds and rare words."""

    names: Sequence[str]  # The input that each row of the first layer belongs to.
    layers: list[Numbers]  # Each (outputs, inputs + 1), with the bias last.
    traits: Numbers | None = None  # (fragment, trait), if it knows the list in play by heart.

    def read(self, census: Census) -> Numbers:
        """(input, position), in the order that the network was trained on."""
        inputs = inputs_of(census)
        if self.traits is not None:
            inputs |= trait_inputs(self.traits, census)
        return np.concatenate([inputs[name] for name in dict.fromkeys(self.names)], dtype=np.float32)

    def outputs(self, inputs: Numbers) -> Numbers:
        """From (input, position) to (output, position)."""
        signals = inputs
        for layer in self.layers:
            signals = layer[:, :-1] @ signals
            signals += layer[:, -1:]
            if layer is not self.layers[-1]:
                np.maximum(signals, 0, out=signals)
        return signals

    def forecast(self, vocabulary: Vocabulary, positions: Positions, budget: Budget) -> Forecast:
        chance, rare_words = np.zeros((2, positions.size))
        for first in range(0, positions.size, BATCH):
            budget.spend(0)
            batch = slice(first, first + BATCH)
            with one_thread():
                census = Census(vocabulary, positions.pick(batch), budget)
                outputs = self.outputs(self.read(census))
            chance[batch], rare_words[batch] = forecast_from(census, outputs)
        return Forecast(chance, rare_words)

    def save(self, path: Path, fragments: Fragments) -> None:
        traits = {} if self.traits is None else to_store(self.traits, fragments)._asdict()
        np.savez(path, *(layer.astype(np.float16) for layer in self.layers), names=self.names, **traits)


def forecast_from(census: Census, outputs: Numbers) -> Forecast:
    """The network's outputs, overruled by whatever is known for certain."""
    won = is_won(census.fragments, census.positions)
    chance = np.select([won, census.is_dead()], [1, 0], sigmoid(outputs[0]))
    if not census.fragments.is_rare.any():
        return Forecast(chance, np.zeros_like(chance))
    return Forecast(chance, np.where(won, 0, np.maximum(outputs[1], 0)))


def load_network(path: Path, fragments: Fragments) -> Network | None:
    """None if its traits were learned for another list or deck."""
    with np.load(path, allow_pickle=False) as stored:
        traits = None
        if "rows" in stored:
            traits = Traits(*(stored[field] for field in Traits._fields)).for_list(fragments)
            if traits is None:
                return None
        layers = [stored[name].astype(np.float32) for name in sorted(stored) if name.startswith("arr_")]
        return Network(stored["names"].tolist(), layers, traits)


@lru_cache(KEPT)
def network_for(fragments: Fragments) -> Network:
    """The one that knows this list by heart, if there is one. Otherwise the one for any list."""
    game_name = fragments.spellings.game.name
    paths = [*sorted(WEIGHTS.glob(f"{game_name}.*.npz")), WEIGHTS / f"{game_name}.npz"]
    return next(network for path in paths if (network := load_network(path, fragments)))
