"""Train the Four Play coach's network by self-play, with TD(lambda). docs/coach.md has the commands.

It needs PyTorch, for its 16-bit matrix products. Deals come from a seeded generator, never from deal numbers,
so none is a deal that the benchmark plays.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from learner import Learner, Lessons

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.census import Census
from fourplay.analysis.four_play.coach.inputs import HIDDEN_AT_FIRST, inputs_of
from fourplay.analysis.four_play.coach.network import (
    WEIGHTS,
    Forecast,
    Network,
    forecast_from,
    load_network,
)
from fourplay.analysis.four_play.coach.one_thread import one_thread
from fourplay.analysis.four_play.coach.positions import Moves, best_of_each, is_won
from fourplay.analysis.four_play.coach.self_play import play_out, shuffled_deals
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.cards.deck import Deck, default_deck
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import Lexicon, bundled

HIDDEN_LAYERS = (384, 128, 64)
GAMES_AT_ONCE = 384
LAMBDA = 0.6
WOBBLE = 0.01  # Noise in the choice of move, so that the network learns about the runners-up too,
BLUNDERS = 0.002  # and the share of random moves, for the positions that people get into.


class Round(NamedTuple):
    """One move of each game that goes on. Every field is (game,), but the last."""

    games: Numbers
    best: Forecast  # For the best move, counting the word that it makes.
    strayed: Numbers  # Another move was played.
    made_rare: Numbers
    inputs: Numbers  # (game, input) For the position moved to.


class Player:
    """Chooses the moves of a batch of games, and keeps what is needed to learn from them."""

    def __init__(self, vocabulary: Vocabulary, learner: Learner, rare_word_cost: float) -> None:
        self.vocabulary, self.learner, self.rare_word_cost = vocabulary, learner, rare_word_cost
        self.rounds: list[Round] = []

    def choose(self, moves: Moves, games: Numbers) -> Numbers:
        rng, census = self.learner.rng, Census(self.vocabulary, moves.after, Budget())
        inputs = self.learner.network.read(census)
        forecast = forecast_from(census, self.learner.outputs(inputs))
        made_rare = moves.made == census.fragments.rare_word
        merit = forecast.merit(self.rare_word_cost, made_rare)

        liking = np.arcsin(np.sqrt(merit)) + rng.normal(0, WOBBLE, len(merit))
        blunders = (rng.random(len(games)) < BLUNDERS)[moves.position]
        liking = np.where(blunders, rng.random(len(merit)), np.clip(liking / 2, 1e-6, 1))
        best = best_of_each(moves.position, merit)
        chosen = best_of_each(moves.position, np.where(merit > 0, liking, 0))
        best, chosen = best[merit[best] > 0], chosen[merit[best] > 0]

        of_best = Forecast(forecast.chance[best], forecast.rare_words[best] + made_rare[best])
        going_on = games[moves.position[chosen]]
        self.rounds.append(Round(going_on, of_best, chosen != best, made_rare[chosen], inputs.T[chosen]))
        return chosen

    def lessons(self, rewards: Numbers) -> Lessons:
        """Each position moved to, with its lambda-returns. A move that strays cuts the trace."""
        # For each game, from its end backwards: the chance, and the rare words times that chance.
        chance, weighted_rare = rewards.copy(), np.zeros_like(rewards)
        chances, rare_words = [], []
        for games, best, strayed, made_rare, _ in reversed(self.rounds):
            later, later_rare = chance[games], weighted_rare[games]
            chances.append(later)
            rare_words.append(later_rare / (later + 1e-9))
            trace = np.where(strayed, 0, LAMBDA)
            chance[games] = (1 - trace) * best.chance + trace * later
            weighted_rare[games] = (1 - trace) * best.chance * best.rare_words
            weighted_rare[games] += trace * (later_rare + later * made_rare)
        inputs = np.concatenate([each.inputs for each in reversed(self.rounds)])
        counts_rare = bool(self.vocabulary.fragments.is_rare.any())
        return Lessons(inputs, np.concatenate(chances), np.concatenate(rare_words), counts_rare)

    def play(self) -> tuple[Numbers, Numbers, Numbers]:
        """For each game: whether it was won, the share of its cards turned up, and its rare words."""
        fragments = self.vocabulary.fragments
        won, progress, rare_words = np.zeros((3, GAMES_AT_ONCE))
        deals = shuffled_deals(fragments, GAMES_AT_ONCE, int(self.learner.rng.integers(2**63)))
        for games, positions in play_out(fragments, deals, self.choose):
            won[games] = is_won(fragments, positions)
            progress[games] = 1 - np.bitwise_count(positions.hidden) / HIDDEN_AT_FIRST
            rare_words[games] += self.rounds[-1].made_rare
        return won, progress, rare_words


def vocabularies(rules: type[FourPlay], rng: np.random.Generator) -> Iterator[tuple[str, Vocabulary]]:
    """What each batch plays with. It varies, so that the network cannot learn one list by heart."""

    def built(lexicon: Lexicon, rare_words: frozenset[str], deck: Deck | None = None) -> Vocabulary:
        return Vocabulary(spellings_of(rules(lexicon, deck or default_deck())), rare_words, Budget())

    standard = bundled("standard").suggestible
    rare = frozenset(standard) - everyday(standard)
    usual = "standard", built(standard, rare)
    all_out = "all-out", built(standard, frozenset())
    common = "common", built(bundled("common").suggestible, frozenset())
    for other in cycle([all_out, common, all_out, None]):
        yield from [usual] * 3
        if other:
            yield other
        else:
            some_words = Lexicon(word for word in standard if rng.random() < 0.8)
            yield "varied", built(some_words, rare, _resuited(default_deck(), rng))


def _resuited(deck: Deck, rng: np.random.Generator) -> Deck:
    letters = rng.permutation([letter for _, letters in deck.suits for letter in letters]).reshape(4, -1)
    suits = zip(deck.suits, letters, strict=True)
    return Deck("varied", tuple((suit, "".join(row)) for (suit, _), row in suits))


def grown(start: Network | None, vocabulary: Vocabulary, rng: np.random.Generator) -> Network:
    """A network for today's inputs. It judges as `start` does, though it may have more inputs and units."""
    census = Census(vocabulary, shuffled_deals(vocabulary.fragments, 1, seed=0).openings, Budget())
    names = [name for name, rows in inputs_of(census).items() for _ in rows]
    sizes = [len(names), *HIDDEN_LAYERS, 2]
    layers = [rng.normal(0, given**-0.5, (made, given + 1)) for given, made in pairwise(sizes)]
    if start:
        new_column = {label: column for column, label in enumerate(_labels(names))}
        columns = [new_column[label] for label in _labels(list(start.names))]
        for layer, old in zip(layers, start.layers, strict=True):
            layer[: len(old)] = 0
            layer[: len(old), [*columns, -1]] = old
            columns = list(range(len(old)))
    return Network(names, [layer.astype(np.float32) for layer in layers])


def _labels(names: list[str]) -> list[tuple[str, int]]:
    """Each row's input, and which of that input's rows it is."""
    return [(name, row - names.index(name)) for row, name in enumerate(names)]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["four-play", "hot"])
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rare-word-cost", type=float, required=True, help="a share of the win chance")
    parser.add_argument("--rate", type=float, default=1e-3, help="the first learning rate; it falls to none")
    parser.add_argument("--start", type=Path, help="weights to carry on from")
    parser.add_argument("--out", type=Path, help="default: the package's weights")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    given = arguments()
    rules, rng = HotFourPlay if given.game == "hot" else FourPlay, np.random.default_rng(given.seed)
    start = load_network(given.start) if given.start else None
    learner = Learner(grown(start, next(vocabularies(rules, rng))[1], rng), rng)
    results: dict[str, list[tuple[float, float]]] = defaultdict(list)
    batches = given.games // GAMES_AT_ONCE
    for batch, (name, vocabulary) in zip(range(1, batches + 1), vocabularies(rules, rng), strict=False):
        player = Player(vocabulary, learner, given.rare_word_cost)
        won, progress, rare_words = player.play()
        # A new network never wins, so at first it gets part marks for going far.
        part_marks = 0 if start else max(0, 0.5 - batch / 200)
        lessons = player.lessons(np.where(won, 1, part_marks * progress**2))
        learner.learn(lessons, given.rate * (1.01 - batch / batches))

        results[name].append((won.mean(), rare_words @ won / max(won.sum(), 1) / 13))
        if batch % 32 == 0 or batch == batches:
            means = {name: np.mean(found, 0) for name, found in results.items()}
            rates = "  ".join(f"{name} {won:.1%} ({rare:.1%} rare)" for name, (won, rare) in means.items())
            print(f"{batch * GAMES_AT_ONCE:>9,} games  {time.process_time():5.0f} s  {rates}", flush=True)
            results.clear()
            learner.network.save(given.out or WEIGHTS / f"{given.game}.npz")


if __name__ == "__main__":
    with one_thread():
        main()
