"""Train the Four Play coach's network by self-play, with TD(lambda). docs/coach.md has the commands.

Deals come from a seeded NumPy generator, never from deal numbers, so none is a deal that the benchmark plays.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to gain from threads.

import argparse
import time
from collections import defaultdict
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.features import Features
from fourplay.analysis.four_play.coach.network import WEIGHTS, Network, load_network, sigmoid
from fourplay.analysis.four_play.coach.positions import Positions, awaits_card, is_won, options, turn_up
from fourplay.analysis.four_play.coach.runs import DECK_SIZE, FIRST_SINGLE, Array, Runs
from fourplay.analysis.spellings import spellings_of
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import bundled

HIDDEN_LAYERS = (256, 48)
GAMES_AT_ONCE = 256
LAMBDA = 0.6
EXPLORATION = 0.003  # Random moves, so that the network also knows the positions that people get into.
MEMORY = 200_000
REPLAYS = 2.5  # How often each position is learned from, on average.
MINIBATCH = 512
DEALT_FACE_UP = 8


class Turn(NamedTuple):
    """One move of each game still being played."""

    games: Array
    best: Array  # The value of the best move, which is the target for the move before.
    explored: Array
    inputs: Array  # A row for each position moved to.


def deal(runs: Runs, rng: np.random.Generator) -> tuple[Positions, Array]:
    """Opening positions, and the order in which their hidden cards will turn up."""
    cards = rng.permuted(np.tile(runs.kind_of_bit[:, None], GAMES_AT_ONCE), axis=0)
    hidden = np.zeros(GAMES_AT_ONCE, np.uint64)
    for kinds in cards[DEALT_FACE_UP:]:
        hidden = runs.plus(hidden, kinds)
    arrays, tops = np.sort(cards[:4], 0) + FIRST_SINGLE, np.sort(cards[4:DEALT_FACE_UP], 0)
    return Positions(arrays, tops, hidden), cards[::-1]


def best_of_each(position: Array, scores: Array) -> Array:
    """The index of each position's highest score. Scores lie between 0 and 1."""
    order = np.argsort(position * 2 - scores, kind="stable")
    firsts: Array = order[np.flatnonzero(np.diff(position, prepend=-1))]
    return firsts


def self_play(runs: Runs, network: Network, rng: np.random.Generator) -> tuple[list[Turn], Array, Array]:
    """Play a batch of games. Returns their turns, which were won, and the share of the deck turned up."""
    positions, stock = deal(runs, rng)
    games, turns = np.arange(GAMES_AT_ONCE), []
    won, progress = np.zeros(GAMES_AT_ONCE, bool), np.zeros(GAMES_AT_ONCE)
    while (moves := options(runs, positions)).after.size:
        features = Features(runs, moves.after)
        values = network.judge(features, inputs := features.matrix())
        best = best_of_each(moves.position, values)
        at_random = best_of_each(moves.position, rng.random(len(values)) * (values > 0))
        chosen = np.where(rng.random(len(best)) < EXPLORATION, at_random, best)
        best, chosen = best[values[best] > 0], chosen[values[best] > 0]

        games, positions = games[moves.position[chosen]], moves.after.pick(chosen)
        turns.append(Turn(games, values[best], chosen != best, inputs.take(chosen, 1).T))
        hidden = np.bitwise_count(positions.hidden).astype(int)
        won[games], progress[games] = is_won(runs, positions), 1 - hidden / (DECK_SIZE - DEALT_FACE_UP)
        positions = turn_up(
            runs, positions, np.where(awaits_card(runs, positions), stock[hidden - 1, games], runs.no_card)
        )
    return turns, won, progress


def lessons(turns: list[Turn], rewards: Array) -> tuple[Array, Array]:
    """Each position moved to, with its lambda-return. A random move cuts the trace."""
    returns, targets = rewards.copy(), []
    for turn in reversed(turns):
        targets.append(later := returns[turn.games])
        returns[turn.games] = turn.best + LAMBDA * ~turn.explored * (later - turn.best)
    return np.concatenate([turn.inputs for turn in reversed(turns)]), np.concatenate(targets)


class Learner:
    """Adam on cross-entropy, over minibatches drawn from the latest positions."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network, self.rng = network, rng
        self.parts = network.weights + network.biases
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.inputs = np.zeros((MEMORY, network.weights[0].shape[1]), np.float32)
        self.targets = np.zeros(MEMORY, np.float32)
        self.seen = self.steps = 0

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        slots = (self.seen + np.arange(len(targets))) % MEMORY
        self.inputs[slots], self.targets[slots] = inputs, targets
        self.seen += len(targets)
        for _ in range(round(len(targets) * REPLAYS / MINIBATCH)):
            batch = self.rng.integers(min(self.seen, MEMORY), size=MINIBATCH)
            self._step(self._gradients(self.inputs[batch].T, self.targets[batch]), rate)

    def _gradients(self, inputs: Array, targets: Array) -> list[Array]:
        *layers, logits = self.network.activations(inputs)
        error = ((sigmoid(logits) - targets) / MINIBATCH).astype(np.float32)
        by_weights: list[Array] = []
        by_biases: list[Array] = []
        for weights, given in zip(self.network.weights[::-1], layers[::-1], strict=True):
            by_weights.insert(0, error @ given.T)
            by_biases.insert(0, error.sum(1, keepdims=True))
            if given is not inputs:
                error = weights.T @ error * (given > 0)
        return by_weights + by_biases

    def _step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 1000)
        for part, gradient, (mean, square) in zip(self.parts, gradients, self.moments, strict=True):
            gradient += 1e-12  # Keeps idle weights' moments out of the slow subnormal range.
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            part -= rate * mean / (np.sqrt(square) + 1e-7)


def new_network(runs: Runs, rng: np.random.Generator) -> Network:
    sizes = [len(Features(runs, deal(runs, rng)[0]).matrix()), *HIDDEN_LAYERS, 1]
    weights = [
        rng.normal(0, given**-0.5, (made, given)).astype(np.float32) for given, made in pairwise(sizes)
    ]
    return Network(weights, [np.zeros((len(layer), 1), np.float32) for layer in weights])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["four-play", "hot"])
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument(
        "--rate", type=float, default=1.2e-3, help="the first learning rate; it falls to none"
    )
    parser.add_argument("--start", type=Path, help="weights to carry on from")
    parser.add_argument("--out", type=Path, help="default: the package's weights")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    rules, rng = HotFourPlay if given.game == "hot" else FourPlay, np.random.default_rng(given.seed)
    # Two lists, so that the network must read its inputs rather than learn one list by heart.
    lists = {name: Runs(spellings_of(rules(bundled(name).suggestible))) for name in ("standard", "common")}
    names = cycle(["standard", "standard", "standard", "common"])
    network = load_network(given.start) if given.start else new_network(lists["standard"], rng)
    learner, wins = Learner(network, rng), defaultdict(list)
    batches = given.games // GAMES_AT_ONCE
    for batch, name in zip(range(1, batches + 1), names, strict=False):
        turns, won, progress = self_play(lists[name], network, rng)
        # A new network never wins, so at first it gets part marks for going far.
        part_marks = 0 if given.start else max(0, 0.5 - batch / 300)
        rewards = np.where(won, 1, part_marks * progress**2)
        learner.learn(*lessons(turns, rewards), given.rate * (1.01 - batch / batches))
        wins[name].append(won.mean())
        if batch % 40 == 0 or batch == batches:
            rates = "  ".join(f"{name} {np.mean(shares):.1%}" for name, shares in wins.items())
            print(f"{batch * GAMES_AT_ONCE:>9,} games  {time.process_time():5.0f} s  {rates}", flush=True)
            wins.clear()
            network.save(given.out or WEIGHTS / f"{given.game}.npz")


if __name__ == "__main__":
    main()
