"""Fitting the coach's network to what self-play found. `train_coach.py` is the command."""

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from lessons import Lessons
from torch import Tensor

from fourplay.analysis.four_play.coach.fragments import FIRST_SINGLE
from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.traits import COLUMNS

MEMORY = 700_000  # The latest positions, from which minibatches are drawn.
REPLAYS = 5  # How often each is learned from, on average.
MINIBATCH = 3072
RARE_WORDS_WEIGHT = 0.04  # Of the second output's error, against the first's.
TRAITS_RATE = 4  # Times the rate of the layers, as most fragments are seldom seen.
WARM_UP = 200  # Steps.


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
        left, right = self.axes
        self.mean.lerp_(gradient, 0.1)
        self.square.lerp_((left.T @ gradient @ right) ** 2 + 1e-16, 0.02)
        if self.steps > 30:  # By now there are axes, and a scale along each.
            self.layer -= rate * left @ (left.T @ self.mean @ right / self.square.sqrt()) @ right.T

    def _turn_axes(self) -> None:
        axes = [torch.linalg.eigh(spread + 1e-14 * torch.eye(len(spread)))[1] for spread in self.spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self.axes, strict=True))
        self.square, self.axes = left @ self.square @ right.T, axes


class Learner:
    """Its tensors share their memory with the network's arrays, so the network improves in place."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self.rng, self.seen, self.steps = rng, 0, 0
        self.memory: list[Tensor] = []  # One for each field of the lessons.
        self.layers = [torch.from_numpy(layer).requires_grad_() for layer in network.layers]
        self.optimisers = [Soap(layer.detach()) for layer in self.layers]
        self.traits = None
        if network.traits is not None:
            self.traits = torch.from_numpy(network.traits).requires_grad_()
            self.traits_optimiser = torch.optim.AdamW([self.traits], eps=1e-7)

    def learn(self, lessons: Lessons, rate: float) -> None:
        fields, size = [torch.from_numpy(field) for field in lessons], len(lessons.chance)
        if not self.memory:
            self.memory = [field.new_zeros(MEMORY, *field.shape[1:]) for field in fields]
        for kept, field in zip(self.memory, fields, strict=True):
            kept[torch.arange(self.seen, self.seen + size) % MEMORY] = field
        self.seen += size
        for _ in range(round(size * REPLAYS / MINIBATCH)):
            self.steps += 1
            batch = torch.from_numpy(self.rng.integers(min(self.seen, MEMORY), size=MINIBATCH))
            self._step(
                self._error(*(kept[batch] for kept in self.memory)), rate * min(1, self.steps / WARM_UP)
            )

    def _error(
        self,
        inputs: Tensor,
        arrays: Tensor,
        plays: Tensor,
        joins: Tensor,
        chance: Tensor,
        rare_words: Tensor,
        weight: Tensor,
        counts_rare: Tensor,
    ) -> Tensor:
        """Cross-entropy for the chance, and squared error for the rare words."""
        signals = inputs.float()
        if self.traits is not None:  # As in `trait_inputs`.
            of_arrays, of_plays, of_joins = (self.traits[:, columns] for columns in COLUMNS.values())
            pooled = of_arrays[arrays].sum(1), of_plays[plays].amax(1).relu(), of_joins[joins].amax(1).relu()
            signals = torch.cat([signals, *pooled], 1)
        for layer in self.layers:
            signals = signals @ layer[:, :-1].T + layer[:, -1]
            if layer is not self.layers[-1]:
                signals = signals.relu()
        log_odds, forecast_words = signals.T
        of_chance = torch.nn.functional.softplus(log_odds) - chance * log_odds
        of_words = (forecast_words - rare_words) ** 2 / 2
        return torch.mean(weight * of_chance + RARE_WORDS_WEIGHT * counts_rare * chance.relu() * of_words)

    def _step(self, error: Tensor, rate: float) -> None:
        learned = self.layers if self.traits is None else [*self.layers, self.traits]
        gradients = torch.autograd.grad(error, learned)
        for optimiser, gradient in zip(self.optimisers, gradients, strict=False):
            optimiser.step(gradient, rate)
        if self.traits is not None:
            gradients[-1][:FIRST_SINGLE] = 0  # A free spot and a move that does not fit have no traits.
            self.traits.grad = gradients[-1]
            self.traits_optimiser.param_groups[0]["lr"] = rate * TRAITS_RATE
            self.traits_optimiser.step()
