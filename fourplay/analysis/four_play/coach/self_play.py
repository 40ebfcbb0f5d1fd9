"""Many games at once, each move chosen by the network alone. This is how it is trained."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import DECK_SIZE, Numbers
from fourplay.analysis.four_play.coach.fragments import FIRST_SINGLE, Fragments
from fourplay.analysis.four_play.coach.inputs import HIDDEN_AT_FIRST
from fourplay.analysis.four_play.coach.positions import (
    Moves,
    Positions,
    awaits_card,
    best_of_each,
    is_won,
    moves_of,
    turn_up,
)
from fourplay.analysis.four_play.coach.weighing import player_for
from fourplay.analysis.search import Budget
from fourplay.games.four_play import FourPlay

# Given every move, and the game that each position belongs to, picks at most one move for each position.
Chooser = Callable[[Moves, Numbers], Numbers]


class Deals(NamedTuple):
    openings: Positions
    face_down: Numbers  # (card, game) Kinds. The last is the first to turn up.


def shuffled_deals(fragments: Fragments, games: int, seed: int) -> Deals:
    rng = np.random.default_rng(seed)
    cards = rng.permuted(np.tile(fragments.sets.kind_of_bit[:, None], games), axis=0)
    face_down, arrays, tops = np.split(cards, [HIDDEN_AT_FIRST, DECK_SIZE - 4])
    hidden = fragments.sets.of(face_down, games)
    return Deals(Positions(np.sort(arrays, 0) + FIRST_SINGLE, np.sort(tops, 0), hidden), face_down)


def play_out(fragments: Fragments, deals: Deals, choose: Chooser) -> Iterator[tuple[Numbers, Positions]]:
    """After each round of moves, the games that go on and their positions. A game with no move is over."""
    games, positions = np.arange(deals.openings.size), deals.openings
    while (moves := moves_of(fragments, positions)).after.size:
        chosen = choose(moves, games)
        games, positions = games[moves.position[chosen]], moves.after.pick(chosen)
        yield games, positions
        next_card = deals.face_down[np.bitwise_count(positions.hidden).astype(int) - 1, games]
        kinds = np.where(awaits_card(fragments, positions), next_card, fragments.no_card)
        positions = turn_up(fragments, positions, kinds)


def quick_wins(game: FourPlay, games: int, seed: int, budget: Budget) -> int:
    """How many seeded shuffles the network wins alone, all out. The coach, which looks ahead, wins more."""
    vocabulary, network, _ = player_for(game, game.lexicon.suggestible, True, budget)
    fragments = vocabulary.fragments

    def choose(moves: Moves, _: Numbers) -> Numbers:
        budget.spend()
        chance = network.forecast(vocabulary, moves.after, budget).chance
        best = best_of_each(moves.position, chance)
        return best[chance[best] > 0]

    deals = shuffled_deals(fragments, games, seed)
    return sum(int(is_won(fragments, positions).sum()) for _, positions in play_out(fragments, deals, choose))
