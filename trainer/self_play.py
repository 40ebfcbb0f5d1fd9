"""Games that the network plays alone, and the targets that it learns from them.

A position should be worth what the best move is worth once the next card is up. Play depends only on how
moves compare, so each example is a pair: the position after the chosen move, and that after a rival move.
Both are tried with the same next card, so that luck largely drops out of their difference.
"""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.fragments import Fragments, Numbers, flags_of
from fourplay.analysis.four_play.coach.lookahead import Strategy, angle
from fourplay.analysis.four_play.coach.network import Forecast
from fourplay.analysis.four_play.coach.positions import (
    Moves,
    Positions,
    awaits_card,
    best_of_each,
    is_won,
    joined,
    moves_of,
    shuffled_deals,
    turn_up,
)
from fourplay.analysis.search import Budget

LAMBDA = 0.7  # The share of the next position's error that is carried back to this one, as in TD(lambda).
# Noise, as angles, in choosing the move and its rival.
MOVE_NOISE, RIVAL_NOISE = 0.007, 0.05
BLUNDERS = 0.003  # The share of random moves, for the positions that people get into.


class Examples(NamedTuple):
    positions: Positions  # Each chosen move's position, followed by its rival's.
    targets: Numbers  # (position, 2) The chance and the rare words.
    wins: int  # Of the games that they came from,
    rare_words: int  # and the rare words in those wins.


class Turns(NamedTuple):
    """Positions with the next card up, and how their moves are judged."""

    moves: Moves
    after: Forecast  # (move,) For the position that it leads to.
    merit: Numbers  # (move,) This also counts a rare word that the move itself makes.
    best: Forecast  # (turn,) For its best move, counted in the same way.


class Step(NamedTuple):
    """One move of each game that goes on."""

    games: Numbers
    pairs: Positions
    targets: Numbers  # (game, chosen or rival, 2)
    forecast: Numbers  # (game, 2) For the chosen move.
    strayed: Numbers  # The chosen move was clearly not the best, so it says nothing of the position before.


def judged(strategy: Strategy, turns: Positions) -> Turns:
    fragments = strategy.tables.fragments
    moves = moves_of(fragments, turns)
    after = strategy.network.forecast(strategy.tables, moves.after, Budget())
    forecast = Forecast(after.chance, after.rare_words + (moves.made == fragments.rare_word))
    merit = forecast.merit(strategy.rare_word_cost)
    best, of_best = best_of_each(moves.position, merit), np.zeros((2, turns.size))
    of_best[:, moves.position[best]] = np.array(forecast)[:, best]
    return Turns(moves, after, merit, Forecast(of_best[0] + is_won(fragments, turns), of_best[1]))


def play(strategy: Strategy, count: int, rng: np.random.Generator) -> Examples:
    fragments = strategy.tables.fragments
    steps: list[Step] = []
    won, rare_words = np.zeros(count, bool), np.zeros(count, int)
    turns = judged(strategy, shuffled_deals(fragments, count, rng)[0])
    game_of_turn = np.arange(count)  # -1 for the turn after a rival move, which is not played.
    while True:
        chosen, rival, strayed = _choose(turns, game_of_turn >= 0, rng)
        if not len(chosen):
            return _examples(steps, won, rare_words)
        games = game_of_turn[turns.moves.position[chosen]]
        pairs = turns.moves.after.pick(np.stack([chosen, rival], 1).ravel())
        forecast = np.array(turns.after).T[chosen]
        won[games] = is_won(fragments, pairs)[::2]
        rare_words[games] += turns.moves.made[chosen] == fragments.rare_word

        turns = judged(strategy, _with_next_card(fragments, pairs, rng))
        steps.append(Step(games, pairs, np.stack(turns.best, 1).reshape(-1, 2, 2), forecast, strayed))
        game_of_turn = np.full(pairs.size, -1)
        game_of_turn[::2] = games


def _choose(turns: Turns, is_played: Numbers, rng: np.random.Generator) -> tuple[Numbers, Numbers, Numbers]:
    """For each played turn that can still be won: the chosen move, its rival, and whether it strayed."""
    moves = np.flatnonzero(is_played[turns.moves.position] & (turns.merit > 0))
    turn, angles = turns.moves.position[moves], angle(turns.merit[moves])
    noise = np.where(rng.random(len(is_played)) < BLUNDERS, 1, MOVE_NOISE)[turn]
    chosen = best_of_each(turn, angles + rng.normal(0, noise))
    liking = angles + rng.normal(0, RIVAL_NOISE, len(moves))
    liking[chosen] = -np.inf  # A forced move is still its own rival.
    strayed = angles[best_of_each(turn, angles)] - angles[chosen] > MOVE_NOISE
    return moves[chosen], moves[best_of_each(turn, liking)], strayed


def _with_next_card(fragments: Fragments, pairs: Positions, rng: np.random.Generator) -> Positions:
    """Turn up a random hidden card where one is awaited: the same card in both positions of a pair."""
    cards_so_far = flags_of(pairs.hidden).cumsum(1)
    place = rng.random(pairs.size // 2).repeat(2) * cards_so_far[:, -1]
    kinds = fragments.sets.kind_of_bit[(cards_so_far > place[:, None]).argmax(1)]
    return turn_up(fragments, pairs, np.where(awaits_card(fragments, pairs), kinds, fragments.no_card))


def _examples(steps: list[Step], won: Numbers, rare_words: Numbers) -> Examples:
    """Carry each error back to the move before. Both of a pair get it, which keeps their difference."""
    carried = np.zeros((len(won), 2))
    for games, _, targets, forecast, strayed in reversed(steps):
        targets += carried[games, None]
        carried[games] = LAMBDA * (targets[:, 0] - forecast) * ~strayed[:, None]
    all_targets = np.concatenate([step.targets for step in steps]).reshape(-1, 2)
    return Examples(joined([step.pairs for step in steps]), all_targets, won.sum(), rare_words[won].sum())
