"""Follow the Four Play coach to the end of each deal, with no undo, beside a player of random viable moves.

Prints win rates with 95% intervals, how often the stated chances came true, and the CPU time of a hint.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from fourplay import analysis
from fourplay.analysis.four_play.coach.reasons import before_the_turn
from fourplay.analysis.four_play.viable import dead_spots
from fourplay.analysis.survey import wilson
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay
from fourplay.games.spell import PILES, SPOTS
from fourplay.words.lists import load_words

FIFTHS = 5
MOST_STUMBLES = 8


class Trial(NamedTuple):
    game: FourPlay
    numbers: range
    jobs: int
    stumble: bool

    def opening(self, number: int) -> FourPlayState:
        """Where the coach takes over. It is seldom in trouble, unless random moves put it there."""
        state, rng = self.game.start(self.game.shuffle(number)), random.Random(number)
        for _ in range(rng.randint(0, MOST_STUMBLES) * self.stumble):
            if moves := list(viable_moves(self.game, state)):
                state = self.game.apply(state, rng.choice(moves))
        return state


class Played(NamedTuple):
    won: bool
    random_won: bool
    chances: list[float]
    seconds: list[float]


def viable_moves(game: FourPlay, state: FourPlayState) -> Iterator[Move]:
    view = game.view(state)
    for move in game.moves(state):
        if move.startswith("take"):
            yield move
        elif move[1] in SPOTS:
            yield from [] if dead_spots(game, before_the_turn(view, move)) else [move]
        elif view.heights[PILES.index(move[0])] > 1:
            yield move


def random_player_wins(game: FourPlay, number: int) -> bool:
    state, rng = game.start(game.shuffle(number)), random.Random(number)
    while moves := list(viable_moves(game, state)):
        state = game.apply(state, rng.choice(moves))
    return game.status(state) == "won"


def play(trial: Trial, number: int) -> Played:
    game, state, chances, seconds = trial.game, trial.opening(number), [], []
    while game.status(state) == "playing":
        started = time.process_time()
        hint = analysis.hint(game, game.view(state))
        seconds.append(time.process_time() - started)
        if hint.move is None:
            break
        if hint.win_chance is not None:
            chances.append(hint.win_chance)
        state = game.apply(state, hint.move)
    return Played(game.status(state) == "won", random_player_wins(game, number), chances, seconds)


def share(wins: list[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{sum(wins)} of {len(wins)} won, {sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})"


def report(games: list[Played]) -> None:
    print(f"coach:  {share([game.won for game in games])}")
    print(f"random: {share([game.random_won for game in games])}")
    seconds = [hint for game in games for hint in game.seconds]
    print(
        f"hint:   median {statistics.median(seconds):.3f} s, "
        f"99% within {statistics.quantiles(seconds, n=100)[-1]:.3f} s, worst {max(seconds):.3f} s"
    )
    for fifth in range(FIFTHS):
        hints = [
            (chance, game.won, index)
            for index, game in enumerate(games)
            for chance in game.chances
            if min(int(chance * FIFTHS), FIFTHS - 1) == fifth
        ]
        if hints:
            stated, won, sources = zip(*hints, strict=True)
            print(
                f"chance {fifth / FIFTHS:.0%} to {(fifth + 1) / FIFTHS:.0%}: "
                f"stated {statistics.mean(stated):.1%}, "
                f"won {statistics.mean(won):.1%} ({len(hints)} hints in {len(set(sources))} games)"
            )


def arguments(description: str | None, first: int) -> Trial:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=["four-play", "hot"])
    parser.add_argument("--words", default="standard", help="a list's name or file")
    parser.add_argument("--first", type=int, default=first, help="the first deal number")
    parser.add_argument("--deals", type=int, default=500, help="how many deals")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--stumble", action="store_true", help="open with a few random viable moves")
    given = parser.parse_args()
    game = (HotFourPlay if given.game == "hot" else FourPlay)(load_words(given.words))
    return Trial(game, range(given.first, given.first + given.deals), given.jobs, given.stumble)


def main() -> None:
    game, numbers, jobs, _ = trial = arguments(__doc__, first=1)
    games = []
    with ProcessPoolExecutor(jobs) as pool:
        for played in pool.map(partial(play, trial), numbers, chunksize=5):
            games.append(played)
            if len(games) % 50 == 0:
                print(share([each.won for each in games]), file=sys.stderr)
    print(f"{game.title}, {game.lexicon.name} ({len(game.lexicon)} words), deals {numbers[0]}-{numbers[-1]}")
    report(games)


if __name__ == "__main__":
    main()
