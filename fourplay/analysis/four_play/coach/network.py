"""The learned value of a position: the chance of winning from it, looking one move ahead."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.features import Features
from fourplay.analysis.four_play.coach.positions import Positions, is_won
from fourplay.analysis.four_play.coach.runs import Array, Runs

WEIGHTS = Path(__file__).with_name("weights")
BATCH = 2048  # Positions judged at a time, so that their features stay in the processor's cache.


def sigmoid(logits: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(logits, -30, 30, dtype=np.float64)))
    return chances


class Network(NamedTuple):
    """Fully connected layers with ReLU between them."""

    weights: list[Array]
    biases: list[Array]

    def activations(self, inputs: Array) -> list[Array]:
        """What each layer is given, and last the logits."""
        layers = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            output = weights @ layers[-1]
            output += biases
            layers.append(output if len(output) == 1 else np.maximum(output, 0, out=output))
        return layers

    def judge(self, features: Features, inputs: Array) -> Array:
        chances = sigmoid(self.activations(inputs)[-1][0])
        return np.where(is_won(features.runs, features.positions), 1.0, chances * ~features.is_dead())

    def values(self, runs: Runs, positions: Positions) -> Array:
        batches = (
            Features(runs, positions.pick(slice(at, at + BATCH))) for at in range(0, positions.size, BATCH)
        )
        return np.concatenate([[], *(self.judge(features, features.matrix()) for features in batches)])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(part.astype(np.float16) for part in self.weights + self.biases))


def load_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as stored:
        parts = [stored[f"arr_{index}"].astype(np.float32) for index in range(len(stored))]
    return Network(parts[: len(parts) // 2], parts[len(parts) // 2 :])


@cache
def network_for(game_name: str) -> Network:
    return load_network(WEIGHTS / f"{game_name}.npz")
