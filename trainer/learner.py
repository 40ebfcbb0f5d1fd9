"""Gradient descent on the network, from the examples of self-play."""

from copy import deepcopy
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import Numbers
from fourplay.analysis.four_play.coach.network import TRAITS, Network, sigmoid
from fourplay.analysis.four_play.coach.tables import WordTables
from trainer.compiled import describe, pool_traits, trait_gradients
from trainer.self_play import Examples

PAIRS_AT_ONCE = 1024
DIFFERENCE_WEIGHT = 1.0  # Of the error in how a pair compares, against the error of each.
RARE_WORDS_WEIGHT = 0.04  # Of the second output's error, against the first's.
TRAITS_RATE = 6  # Times the rate of the layers, as most fragments are seldom seen.
WARM_UP = 60  # Steps over which the rate rises from nothing.
AVERAGED = 0.1  # The weights that play and are saved are the mean of about this share of the latest steps.


class Batch(NamedTuple):
    """The first two axes of each field are the pair, and the chosen move or its rival."""

    inputs: Numbers
    in_sight: Numbers
    targets: Numbers
    weights: Numbers  # Of the error in each target.


def batch_of(examples: Examples, tables: WordTables, network: Network) -> Batch:
    inputs, in_sight, _ = describe(tables, examples.positions, network)
    # Errors are large near the end, but there the look ahead mends them.
    of_chance = np.clip(np.bitwise_count(examples.positions.hidden) / 27, 0.25, 1.2)
    of_rare_words = RARE_WORDS_WEIGHT * examples.targets[:, 0].clip(0, 1) * tables.fragments.is_rare.any()
    fields = inputs, in_sight, examples.targets, np.stack([of_chance, of_rare_words], 1)
    return Batch(*(field.reshape(-1, 2, field.shape[1]) for field in fields))


def gradients_of(network: Network, batch: Batch) -> list[Numbers]:
    """For each layer, and then for the traits.

    The loss is cross-entropy for the chance, and squared error for the rare words.
    """
    inputs, in_sight, targets, weights = (field.reshape(-1, field.shape[2]) for field in batch)
    pool_traits(network, inputs, in_sight)
    signals = [inputs]
    for layer in network.layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:, :-1].T + layer[:, -1], 0))
    outputs = signals[-1] @ network.layers[-1][:, :-1].T + network.layers[-1][:, -1]
    outputs[:, 0] = sigmoid(outputs[:, 0])

    errors = (outputs - targets).reshape(-1, 2, 2)
    errors += DIFFERENCE_WEIGHT * (errors - errors[:, ::-1])
    slope = (errors.reshape(-1, 2) * weights / len(inputs)).astype(np.float32)
    gradients: list[Numbers] = []
    for layer, signal in zip(reversed(network.layers), reversed(signals), strict=True):
        gradients.insert(0, np.column_stack([slope.T @ signal, slope.sum(0)]))
        if signal is not inputs:
            slope = (slope @ layer[:, :-1]) * (signal > 0)
    if network.traits is not None:
        of_pooled = slope @ network.layers[0][:, -1 - TRAITS : -1]
        gradients.append(trait_gradients(network.traits, in_sight, of_pooled))
    return gradients


def weights_of(network: Network) -> list[Numbers]:
    return network.layers if network.traits is None else [*network.layers, network.traits]


class Adam:
    def __init__(self, weights: Numbers) -> None:
        self.steps, self.mean, self.square = 0, np.zeros_like(weights), np.zeros_like(weights)

    def direction(self, gradient: Numbers) -> Numbers:
        self.steps += 1
        self.mean += 0.1 * (gradient + 1e-20 - self.mean)  # Numbers too near 0 slow the processor down.
        self.square += max(1 / self.steps, 0.002) * (gradient**2 + 1e-20 - self.square)
        direction: Numbers = self.mean / (np.sqrt(self.square) + 1e-7)
        return direction


class Soap:
    """Adam along the main axes of a layer's gradients (SOAP: Vyas and others, 2024).

    The inputs are strongly correlated, which plain Adam is slow to untangle.
    """

    def __init__(self, layer: Numbers) -> None:
        self.adam = Adam(layer)
        # Each for the layer's outputs, and for its inputs.
        self.spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self.axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def direction(self, gradient: Numbers) -> Numbers:
        for spread, rows in zip(self.spreads, (gradient, gradient.T), strict=True):
            spread += 0.02 * (rows @ rows.T + 1e-20 - spread)
        if self.adam.steps % 50 == 10:
            self._turn_axes()
        left, right = self.axes
        direction: Numbers = left @ self.adam.direction(left.T @ gradient @ right) @ right.T
        return direction

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        left, right = (new.T @ old for new, old in zip(axes, self.axes, strict=True))
        self.adam.mean = left @ self.adam.mean @ right.T
        self.adam.square = left**2 @ self.adam.square @ right.T**2
        self.axes = axes


class Learner:
    """It moves its own copy of the weights, and keeps `network` at their recent mean, which is less noisy."""

    def __init__(self, network: Network) -> None:
        self.network, self.moving, self.steps = network, deepcopy(network), 0
        self.optimisers: list[Soap | Adam] = [Soap(layer) for layer in network.layers]
        if network.traits is not None:
            self.optimisers.append(Adam(network.traits))

    def learn(self, batches: list[Batch], rate: float, rng: np.random.Generator) -> None:
        """Go once through all the examples, in a random order."""
        fields = [np.concatenate(field) for field in zip(*batches, strict=True)]
        pairs = len(fields[0])
        for some in np.array_split(rng.permutation(pairs), max(pairs // PAIRS_AT_ONCE, 1)):
            self._step(gradients_of(self.moving, Batch(*(field[some] for field in fields))), rate)

    def _step(self, gradients: list[Numbers], rate: float) -> None:
        self.steps += 1
        rate *= min(self.steps / WARM_UP, 1) ** 2
        for moving, mean, optimiser, gradient in zip(
            weights_of(self.moving), weights_of(self.network), self.optimisers, gradients, strict=True
        ):
            moving -= (
                rate * (TRAITS_RATE if moving is self.moving.traits else 1) * optimiser.direction(gradient)
            )
            mean += (moving - mean) / (1 + AVERAGED * self.steps)
