"""Games that the network plays against the deck, and what it should learn from them.

A position should be worth what the best move is worth once the next card is up. That card's luck is far
larger than the network's error, so the target is an average over several cards.
"""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.census import Census
from fourplay.analysis.four_play.coach.inputs import HIDDEN_AT_FIRST, inputs_of
from fourplay.analysis.four_play.coach.lookahead import angle
from fourplay.analysis.four_play.coach.move_graph import Player
from fourplay.analysis.four_play.coach.network import Forecast
from fourplay.analysis.four_play.coach.positions import (
    Moves,
    Positions,
    best_of_each,
    draws_of,
    is_won,
    moves_of,
)
from fourplay.analysis.four_play.coach.self_play import play_out, shuffled_deals
from fourplay.analysis.search import Budget

GAMES_AT_ONCE = 128
CARDS_TRIED = 8
LAMBDA = 0.7  # The share of the next position's error that is carried back to this one.
WOBBLE = 0.007  # Noise in the choice of move, so that the network learns about the runners-up too,
BLUNDERS = 0.003  # and the share of random moves, for the positions that people get into.


class Lessons(NamedTuple):
    """The first axis of each field is the position."""

    inputs: Numbers  # All but the traits, which are looked up afresh from the next three.
    arrays: Numbers
    plays: Numbers
    joins: Numbers
    chance: Numbers  # The two targets.
    rare_words: Numbers
    weight: Numbers  # Less near the end, where errors are large but the look ahead mends them.
    counts_rare: Numbers  # False for a list without rare words, which teaches nothing about them.


class Round(NamedTuple):
    """One move of each game that goes on. Each field has an entry for each of those games."""

    games: Numbers
    positions: Positions  # Moved to.
    forecast: Forecast
    strayed: Numbers  # The move was clearly not the best, so it says nothing of the position before.


class Practice:
    """One batch of games."""

    def __init__(self, player: Player, rng: np.random.Generator) -> None:
        self.player, self.rng, self.fragments = player, rng, player.vocabulary.fragments
        self.rounds: list[Round] = []
        self.won, self.rare_words = np.zeros((2, GAMES_AT_ONCE))  # Each (game,).
        deals = shuffled_deals(self.fragments, GAMES_AT_ONCE, int(rng.integers(2**63)))
        for games, positions in play_out(self.fragments, deals, self._choose):
            self.won[games] = is_won(self.fragments, positions)

    def lessons(self, part_marks: float) -> Lessons:
        """A lost game is worth up to `part_marks`, for going far."""
        found = []
        carried = np.zeros((2, GAMES_AT_ONCE))  # (output, game), from the end of each game backwards.
        for games, positions, forecast, strayed in reversed(self.rounds):
            targets = np.array(self._expected(positions, part_marks)) + carried[:, games]
            carried[:, games] = np.where(strayed, 0, LAMBDA * (targets - np.array(forecast)))
            found.append(self._lessons(positions, *targets))
        return Lessons(*(np.concatenate(field) for field in zip(*found, strict=True)))

    def _judge(self, moves: Moves) -> tuple[Forecast, Forecast]:
        """For the position after each move, and for the move, which may itself make a rare word."""
        after = self.player.network.forecast(self.player.vocabulary, moves.after, Budget())
        return after, Forecast(after.chance, after.rare_words + (moves.made == self.fragments.rare_word))

    def _choose(self, moves: Moves, games: Numbers) -> Numbers:
        after, forecast = self._judge(moves)
        merit = forecast.merit(self.player.rare_word_cost)
        liking = angle(merit) + self.rng.normal(0, WOBBLE, len(merit))
        blunders = (self.rng.random(len(games)) < BLUNDERS)[moves.position]
        liking = np.where(blunders, self.rng.random(len(merit)), np.clip(liking / 2, 1e-6, 1))
        best = best_of_each(moves.position, merit)
        chosen = best_of_each(moves.position, np.where(merit > 0, liking, 0))
        best, chosen = best[merit[best] > 0], chosen[merit[best] > 0]

        if len(chosen):
            going_on, strayed = (
                games[moves.position[chosen]],
                angle(merit[best]) - angle(merit[chosen]) > WOBBLE,
            )
            of_chosen = Forecast(after.chance[chosen], after.rare_words[chosen])
            self.rounds.append(Round(going_on, moves.after.pick(chosen), of_chosen, strayed))
            self.rare_words[going_on] += moves.made[chosen] == self.fragments.rare_word
        return chosen

    def _expected(self, positions: Positions, part_marks: float) -> Forecast:
        """What the best move is worth, on average over cards spread evenly through the hidden ones."""
        draws = draws_of(self.fragments, positions)
        steps = (np.arange(CARDS_TRIED) + self.rng.uniform(0.001, 0.999, (positions.size, 1))) / CARDS_TRIED
        # The chances of each position's draws add up to 1, so those of position n run from n to n + 1.
        tried = np.searchsorted(np.cumsum(draws.chance), steps + np.arange(positions.size)[:, None])
        distinct, turn = np.unique(tried.ravel(), return_inverse=True)
        turns = draws.after.pick(distinct)

        moves = moves_of(self.fragments, turns)
        _, forecast = self._judge(moves)
        best = best_of_each(moves.position, forecast.merit(self.player.rare_word_cost))
        chance, rare_words = np.zeros((2, turns.size))
        chance[moves.position[best]] = forecast.chance[best]
        rare_words[moves.position[best]] = forecast.rare_words[best]
        progress = 1 - np.bitwise_count(turns.hidden) / HIDDEN_AT_FIRST
        chance = np.select(
            [is_won(self.fragments, turns), chance == 0], [1, part_marks * progress**2], chance
        )

        chance, rare_words = (values[turn].reshape(tried.shape) for values in (chance, rare_words))
        return Forecast(chance.mean(1), (chance * rare_words).sum(1) / (chance.sum(1) + 1e-9))

    def _lessons(self, positions: Positions, chance: Numbers, rare_words: Numbers) -> Lessons:
        census = Census(self.player.vocabulary, positions, Budget())
        return Lessons(
            np.concatenate(list(inputs_of(census).values()), dtype=np.float16).T,
            census.occupied.T,
            np.concatenate(census.plays).T,
            census.joins.T,
            chance.astype(np.float32),
            rare_words.astype(np.float32),
            np.clip(np.bitwise_count(positions.hidden) / 27, 0.25, 1.2).astype(np.float32),
            np.full(positions.size, self.fragments.is_rare.any()),
        )
