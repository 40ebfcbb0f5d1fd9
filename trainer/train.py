"""Train the Four Play coach's network by self-play.

Each round plays 1,024 games, learns from them, and saves the weights with a checkpoint beside them. The same
command, or one with more rounds, carries on from there, and gives the same weights as if it had never
stopped. Deals come from the seed, so none is a numbered deal.
"""

import argparse
import pickle
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from fourplay.analysis.four_play.coach.lookahead import Strategy
from fourplay.analysis.four_play.coach.network import load_network
from fourplay.analysis.four_play.coach.tables import WordTables
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.cards.deck import Deck, default_deck
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import Lexicon, bundled
from trainer.compiled import CompiledNetwork
from trainer.learner import Learner, batch_of
from trainer.self_play import play
from trainer.weights import history_of, save, with_traits

GAMES = {rules.name: rules for rules in (FourPlay, HotFourPlay)}
GAMES_A_ROUND = 1024
WORDS_A_GAME = 13


@cache
def bundled_tables(game: str, name: str, all_out: bool = False) -> WordTables:
    words = bundled(name).suggestible
    rare_words = frozenset() if all_out else frozenset(words) - everyday(words)
    return WordTables(spellings_of(GAMES[game](words)), rare_words, Budget())


def varied_tables(game: str, rng: np.random.Generator) -> WordTables:
    """Four fifths of `standard`, with the deck's letters dealt into new suits."""
    standard, suits = bundled("standard").suggestible, default_deck().suits
    words = Lexicon(word for word in standard if rng.random() < 0.8)
    rows = rng.permutation([letter for _, letters in suits for letter in letters]).reshape(len(suits), -1)
    deck = Deck("varied", tuple((suit, "".join(row)) for (suit, _), row in zip(suits, rows, strict=True)))
    rare_words = frozenset() if rng.random() < 0.5 else frozenset(words) - everyday(standard)
    return WordTables(spellings_of(GAMES[game](words, deck)), rare_words, Budget())


def lists_for_a_round(game: str, by_heart: bool, rng: np.random.Generator) -> list[tuple[WordTables, float]]:
    """Each with its share of the round's games. The first is the one whose results are printed."""
    if by_heart:
        return [(bundled_tables(game, "standard"), 15 / 16), (bundled_tables(game, "standard", True), 1 / 16)]
    lists = [
        *(bundled_tables(game, name) for name in ("large", "standard", "common")),
        varied_tables(game, rng),
    ]
    return [(tables, 1 / len(lists)) for tables in lists]


def first_learner(given: argparse.Namespace) -> Learner:
    fragments = bundled_tables(given.game, "standard").fragments
    network = load_network(given.start, fragments)
    if network is None:
        raise SystemExit(f"{given.start} was learned for another list or deck. Start from {given.game}.npz.")
    if network.traits is not None and not given.by_heart:
        raise SystemExit(f"{given.start} knows one list by heart. Add --by-heart.")
    if network.traits is None and given.by_heart:
        network = with_traits(network, fragments, np.random.default_rng(given.seed))
    return Learner(CompiledNetwork(network.names, network.layers, network.traits))


def train_a_round(given: argparse.Namespace, learner: Learner, number: int) -> str:
    """Returns a line for the learning curve."""
    rng, started = np.random.default_rng([given.seed, number]), time.process_time()
    batches, results = [], []
    for tables, share in lists_for_a_round(given.game, given.by_heart, rng):
        count = max(round(GAMES_A_ROUND * share), 1)
        examples = play(Strategy(tables, learner.network, given.rare_word_cost), count, rng)
        batches.append(batch_of(examples, tables, learner.network))
        rare = examples.rare_words / max(examples.wins * WORDS_A_GAME, 1)
        results.append(f"{examples.wins / count:.1%} won, {rare:.1%} rare")
    learner.learn(batches, given.rate * (1 - number / given.fade), rng)
    speed = GAMES_A_ROUND / (time.process_time() - started)
    return f"{(number + 1) * GAMES_A_ROUND:>9,} games, {speed:.0f} a second: {results[0]}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("start", type=Path, help="the weights to start from")
    parser.add_argument("out", type=Path, help="the weights to write, a .npz file")
    parser.add_argument("--by-heart", action="store_true", help="learn `standard` alone, with traits")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--rate", type=float, default=2e-4, help="the learning rate of the first round")
    parser.add_argument("--fade", type=int, default=100, help="the rounds over which the rate falls to none")
    parser.add_argument("--rare-word-cost", type=float, default=0.02, help="a share of the win chance")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if not given.start.is_file() or given.start.resolve() == given.out.resolve():
        parser.error("start must be a weight file that exists, and out another file")
    if given.rounds > given.fade:
        parser.error("--fade must be at least --rounds")
    earlier = history_of(given.start)
    command = (
        f"python -m trainer.train {given.game} START OUT{' --by-heart' * given.by_heart} --rate {given.rate}"
        f" --fade {given.fade} --rare-word-cost {given.rare_word_cost} --seed {given.seed}"
    )

    checkpoint, draft = given.out.with_suffix(".checkpoint"), given.out.with_suffix(".draft")
    done, learner = 0, first_learner(given)
    if checkpoint.exists():
        made_by, done, learner = pickle.loads(checkpoint.read_bytes())
        if made_by != [*earlier, command]:
            raise SystemExit(f"{checkpoint} is from another command. Delete it, or choose another output.")
    fragments = bundled_tables(given.game, "standard").fragments
    for number in range(done, given.rounds):
        print(train_a_round(given, learner, number), flush=True)
        save(given.out, learner.network, fragments, [*earlier, f"{command} --rounds {number + 1}"])
        draft.write_bytes(pickle.dumps(([*earlier, command], number + 1, learner)))
        draft.replace(checkpoint)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
