"""Train the Four Play coach's network by self-play. docs/coach.md has the commands.

It needs PyTorch. Deals come from a seeded generator, never from deal numbers, so none is a deal that the
benchmark plays.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np
from learner import Learner
from lessons import GAMES_AT_ONCE, Practice

from fourplay.analysis.four_play.coach.census import Census
from fourplay.analysis.four_play.coach.fragments import FIRST_SINGLE
from fourplay.analysis.four_play.coach.inputs import inputs_of
from fourplay.analysis.four_play.coach.move_graph import Player
from fourplay.analysis.four_play.coach.network import WEIGHTS, Network, load_network
from fourplay.analysis.four_play.coach.one_thread import one_thread
from fourplay.analysis.four_play.coach.self_play import shuffled_deals
from fourplay.analysis.four_play.coach.traits import TRAITS, trait_inputs
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.cards.deck import Deck, default_deck
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import Lexicon, bundled

HIDDEN_LAYERS = (384, 192, 64)
REPORT_EVERY = 32  # Batches.


def vocabularies(
    rules: type[FourPlay], by_heart: bool, rng: np.random.Generator
) -> Iterator[tuple[str, Vocabulary]]:
    """What each batch plays with. The list varies, unless it is to be learned by heart."""

    def built(lexicon: Lexicon, rare_words: frozenset[str], deck: Deck | None = None) -> Vocabulary:
        return Vocabulary(spellings_of(rules(lexicon, deck or default_deck())), rare_words, Budget())

    standard = bundled("standard").suggestible
    rare = frozenset(standard) - everyday(standard)
    usual = "standard", built(standard, rare)
    all_out = "all-out", built(standard, frozenset())
    if by_heart:
        yield from cycle([usual] * 15 + [all_out])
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


def grown(start: Network | None, vocabulary: Vocabulary, by_heart: bool, rng: np.random.Generator) -> Network:
    """A network for today's inputs. It judges as `start` does, though it may have more inputs and units."""
    census = Census(vocabulary, shuffled_deals(vocabulary.fragments, 1, seed=0).openings, Budget())
    inputs, traits = inputs_of(census), start.traits if start else None
    if by_heart and traits is None:
        traits = rng.normal(0, 0.1, (vocabulary.fragments.count, TRAITS)).astype(np.float32)
        traits[:FIRST_SINGLE] = 0
    if traits is not None:
        inputs |= trait_inputs(traits, census)

    names = [name for name, rows in inputs.items() for _ in rows]
    sizes = [len(names), *HIDDEN_LAYERS, 2]
    layers = [rng.normal(0, given**-0.5, (made, given + 1)) for given, made in pairwise(sizes)]
    if start:
        new_column = {label: column for column, label in enumerate(_labels(names))}
        columns = [new_column[label] for label in _labels(list(start.names))]
        for layer, old in zip(layers, start.layers, strict=True):
            layer[: len(old)] = 0
            layer[: len(old), [*columns, -1]] = old
            columns = list(range(len(old)))
    return Network(names, [layer.astype(np.float32) for layer in layers], traits)


def _labels(names: list[str]) -> list[tuple[str, int]]:
    """Each row's input, and which of that input's rows it is."""
    return [(name, row - names.index(name)) for row, name in enumerate(names)]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["four-play", "hot"])
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--by-heart", action="store_true", help="train the network for `standard` alone")
    parser.add_argument("--rare-word-cost", type=float, required=True, help="a share of the win chance")
    parser.add_argument("--rate", type=float, default=5e-4, help="the first learning rate; it falls to none")
    parser.add_argument("--start", type=Path, help="weights to carry on from")
    parser.add_argument("--out", type=Path, help="default: the package's weights")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    given = arguments()
    rules, rng = HotFourPlay if given.game == "hot" else FourPlay, np.random.default_rng(given.seed)
    _, usual = next(vocabularies(rules, given.by_heart, rng))
    start = load_network(given.start, usual.fragments) if given.start else None
    if given.start and start is None:
        raise SystemExit(f"{given.start} was learned for another list or deck. Start from {given.game}.npz.")
    if start and start.traits is not None and not given.by_heart:
        raise SystemExit(f"{given.start} knows one list by heart. Add --by-heart.")
    network = grown(start, usual, given.by_heart, rng)
    learner = Learner(network, rng)
    out = given.out or WEIGHTS / (f"{given.game}.standard.npz" if given.by_heart else f"{given.game}.npz")

    results: dict[str, list[tuple[float, float]]] = defaultdict(list)
    batches, lists = given.games // GAMES_AT_ONCE, vocabularies(rules, given.by_heart, rng)
    for batch, (name, vocabulary) in zip(range(1, batches + 1), lists, strict=False):
        practice = Practice(Player(vocabulary, network, given.rare_word_cost), rng)
        # A new network never wins, so at first it gets part marks for going far.
        part_marks = 0 if start else max(0, 0.5 - batch / 200)
        learner.learn(practice.lessons(part_marks), given.rate * (1.01 - batch / batches))

        wins, rare_words = float(practice.won.sum()), float(practice.rare_words @ practice.won)
        results[name].append((wins / GAMES_AT_ONCE, rare_words / max(wins, 1) / 13))
        if batch % REPORT_EVERY == 0 or batch == batches:
            means = {name: np.mean(found, 0) for name, found in results.items()}
            rates = "  ".join(f"{name} {won:.1%} ({rare:.1%} rare)" for name, (won, rare) in means.items())
            print(f"{batch * GAMES_AT_ONCE:>9,} games  {time.process_time():5.0f} s  {rates}", flush=True)
            results.clear()
            network.save(out, usual.fragments)


if __name__ == "__main__":
    with one_thread():
        main()
