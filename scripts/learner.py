"""Fitting the coach's network to what self-play found. `train_coach.py` is the command."""

from typing import NamedTuple

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from torch import Tensor

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.network import Network

MEMORY = 600_000  # The latest positions, from which minibatches are drawn.
REPLAYS = 3  # How often each is learned from, on average.
MINIBATCH = 4096
RARE_WORDS_WEIGHT = 0.04  # Of the second output's error, against the first's.
WARM_UP = 100  # Steps.
HALF = torch.bfloat16


class Lessons(NamedTuple):
    inputs: Numbers  # (position, input)
    chance: Numbers  # (position,) The targets.
    rare_words: Numbers
    counts_rare: bool  # False for a list without rare words, which teaches nothing about them.


class Soap:
    """Adam for one layer, along the main axes of its gradients (SOAP: Vyas and others, 2024).

    The inputs are strongly correlated, which plain Adam is slow to untangle.
    """

    def __init__(self, layer: Tensor) -> None:
        self.layer, self.steps = layer, 0
        self.mean, self.square = torch.zeros_like(layer), torch.zeros_like(layer)
        self.spreads = [torch.zeros(size, size) for size in layer.shape]  # Over its outputs, and its inputs.
        self.axes = [torch.eye(size) for size in layer.shape]

    def step(self, gradient: Tensor, rate: float) -> None:
        self.steps += 1
        self.spreads[0].lerp_(gradient @ gradient.T, 0.02)
        self.spreads[1].lerp_(gradient.T @ gradient, 0.02)
        if self.steps % 40 == 10:
            self._turn_axes()
        left, right = (axes.to(HALF) for axes in self.axes)
        self.mean.lerp_(gradient, 0.1)
        turned_gradient, turned_mean = (left.T @ each.to(HALF) @ right for each in (gradient, self.mean))
        self.square.lerp_(turned_gradient.float() ** 2 + 1e-16, 0.02)
        if self.steps > 30:  # By now there are axes, and a scale along each.
            self.layer -= rate * (left @ (turned_mean / self.square.sqrt()).to(HALF) @ right.T).float()

    def _turn_axes(self) -> None:
        axes = [torch.linalg.eigh(spread + 1e-14 * torch.eye(len(spread)))[1] for spread in self.spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self.axes, strict=True))
        self.square, self.axes = left @ self.square @ right.T, axes


class Learner:
    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self.network, self.rng = network, rng
        self.layers = [torch.from_numpy(layer) for layer in network.layers]  # They share its memory.
        self.optimisers = [Soap(layer) for layer in self.layers]
        self.inputs = torch.zeros(MEMORY, len(network.names), dtype=HALF)
        self.targets = torch.zeros(MEMORY, 3)  # The chance, the rare words, and how much those count.
        self.seen = self.steps = 0
        self._halve()

    def outputs(self, inputs: Numbers) -> Numbers:
        """From (input, position) to (output, position)."""
        size = inputs.shape[1]
        # PyTorch compiles a product for each shape that it meets, so there had better be few.
        padded = torch.zeros(len(inputs), size + -size % 128, dtype=HALF)
        padded[:, :size] = torch.from_numpy(inputs)
        outputs: Numbers = self._activations(padded.T)[-1][:size].T.numpy()
        return outputs

    def learn(self, lessons: Lessons, rate: float) -> None:
        size = len(lessons.chance)
        slots = torch.arange(self.seen, self.seen + size) % MEMORY
        self.inputs[slots] = torch.from_numpy(lessons.inputs).to(HALF)
        weight = lessons.chance * (RARE_WORDS_WEIGHT if lessons.counts_rare else 0)
        self.targets[slots] = torch.from_numpy(
            np.stack([lessons.chance, lessons.rare_words, weight], 1)
        ).float()
        self.seen += size
        for _ in range(round(size * REPLAYS / MINIBATCH)):
            self.steps += 1
            batch = torch.from_numpy(self.rng.integers(min(self.seen, MEMORY), size=MINIBATCH))
            gradients = self._gradients(self.inputs.index_select(0, batch), self.targets[batch])
            for optimiser, gradient in zip(self.optimisers, gradients, strict=True):
                optimiser.step(gradient, rate * min(1, self.steps / WARM_UP))
            self._halve()

    def _halve(self) -> None:
        """Make the 16-bit copies that the products use."""
        self._halves = [(layer[:, :-1].to(HALF).contiguous(), layer[:, -1].to(HALF)) for layer in self.layers]

    def _activations(self, inputs: Tensor) -> list[Tensor]:
        """What each layer is given, and last the outputs. Each is (position, unit)."""
        found = [inputs]
        for weights, biases in self._halves[:-1]:
            found.append(torch.addmm(biases, found[-1], weights.T).relu_())
        last = self.layers[-1]
        return [*found, found[-1].float() @ last[:, :-1].T + last[:, -1]]

    def _gradients(self, inputs: Tensor, targets: Tensor) -> list[Tensor]:
        """Of cross-entropy for the chance, and squared error for the rare words."""
        *activations, outputs = self._activations(inputs)
        chance, rare_words, weight = targets.T
        errors = [outputs[:, 0].sigmoid() - chance, weight * (outputs[:, 1] - rare_words)]
        error = (torch.stack(errors, 1) / MINIBATCH).to(HALF)
        gradients: list[Tensor] = []
        for (weights, _), given in zip(self._halves[::-1], activations[::-1], strict=True):
            gradients.insert(0, torch.cat([error.T @ given, error.sum(0)[:, None]], 1).float())
            if given is not inputs:
                error = (error @ weights).mul_(given.sign())
        return gradients
