"""Follow the Four Play coach to the end of each deal, with no undo.

Prints the win rate with its 95% interval, the share of rare words, how often the stated chances came true,
and the CPU time of a hint. docs/coach.md explains the figures.
"""

import argparse
import json
import os
import random
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.four_play import coach
from fourplay.analysis.four_play.unused import before_the_turn
from fourplay.analysis.four_play.viable import dead_spots
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.dictionary.lists import words_and_deck
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView, HotFourPlay
from fourplay.games.four_play_moves import PILES, SPOTS
from fourplay.words.familiarity import is_rare

FIFTHS = 5
TIMED = 50  # In one deal out of this many, each whole hint is also asked for, with its wording, and timed.
MOST_STUMBLES = 6


class Trial(NamedTuple):
    game: FourPlay
    coaching: Coaching
    numbers: range
    jobs: int
    troubled: bool
    record: Path | None


class Stated(NamedTuple):
    chance: float
    raw_chance: float
    hidden: int


class Played(NamedTuple):
    won: bool
    moves: list[Move]
    words: list[str]
    stated: list[Stated]  # Before each play or join.
    seconds: list[tuple[float, bool]]  # For each timed hint, and whether it had a play or a join to choose.


def viable_moves(game: FourPlay, state: FourPlayState) -> Iterator[Move]:
    view = game.view(state)
    for move in game.moves(state):
        if move.startswith("take"):
            yield move
        elif move[1] in SPOTS:
            if not dead_spots(game, before_the_turn(view, move)):
                yield move
        elif view.heights[PILES.index(move[0])] > 1:
            yield move


def random_player_wins(game: FourPlay, number: int) -> bool:
    state, rng = game.start(game.shuffle(number)), random.Random(number)
    while moves := list(viable_moves(game, state)):
        state = game.apply(state, rng.choice(moves))
    return game.status(state) == "won"


def troubled_position(trial: Trial, number: int) -> FourPlayState:
    """The network plays part of the deal, then stumbles until its chance is under a random bar."""
    game, rng = trial.game, random.Random(number)
    state, good_moves, bar = game.start(game.shuffle(number)), rng.randrange(50), rng.uniform(0.1, 0.8)
    for played in range(good_moves + MOST_STUMBLES * 2):
        view = game.view(state)
        move = coach.chore(view)
        if move is None:
            weighing = coach.weigh(game, view, trial.coaching, Budget(), coach.QUICK)
            if not weighing.moves or weighing.chance < bar:
                break
            move = weighing.moves[0].move if played < good_moves else rng.choice(weighing.moves).move
        state = game.apply(state, move)
    return state


def seconds_for_a_hint(trial: Trial, view: FourPlayView) -> float:
    started = time.process_time()
    analyst_for(trial.game).hint(view, trial.coaching)
    return time.process_time() - started


def play(trial: Trial, number: int) -> Played:
    game, moves, stated, seconds = trial.game, [], [], []
    state = troubled_position(trial, number) if trial.troubled else game.start(game.shuffle(number))
    while (view := game.view(state)).status == "playing":
        move = coach.chore(view)
        if number % TIMED == 0 and not trial.troubled:
            seconds.append((seconds_for_a_hint(trial, view), move is None))
        if move is None:
            weighing = coach.weigh(game, view, trial.coaching, Budget())
            if not weighing.moves:
                break
            move = weighing.moves[0].move
            stated.append(Stated(weighing.chance, weighing.raw_chance, len(game.unseen(view))))
        moves.append(move)
        state = game.apply(state, move)
    return Played(view.status == "won", moves, view.words, stated, seconds)


def play_all(trial: Trial) -> list[Played]:
    games: list[Played] = []
    with ProcessPoolExecutor(trial.jobs) as pool:
        for played in pool.map(partial(play, trial), trial.numbers, chunksize=2):
            if trial.record:
                with trial.record.open("a", encoding="utf-8") as record:
                    print(json.dumps({"deal": trial.numbers[len(games)], **played._asdict()}), file=record)
            games.append(played)
            if len(games) % 50 == 0:
                print(share([each.won for each in games]), file=sys.stderr)
    return games


def share(wins: list[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{sum(wins)} of {len(wins)} won, {sum(wins) / len(wins):.1%} ({low:.1%} to {high:.1%})"


def report(trial: Trial, games: list[Played]) -> None:
    print(f"coach:  {share([game.won for game in games])}")
    if not trial.troubled:
        print(f"random: {share([random_player_wins(trial.game, number) for number in trial.numbers])}")
    if rare := [is_rare(word, trial.game.lexicon) for game in games for word in game.words]:
        print(f"rare:   {sum(rare)} of {len(rare)} words, {statistics.mean(rare):.1%}")
    if timed := sorted(hint for game in games for hint in game.seconds):
        seconds, choices = [hint for hint, _ in timed], [hint for hint, chose in timed if chose]
        median, slow = statistics.median(seconds), seconds[len(seconds) * 99 // 100]
        print(f"hint:   median {median:.3f} s, 99% within {slow:.3f} s, worst {seconds[-1]:.3f} s")
        print(f"        median {statistics.median(choices):.3f} s without the takes and shifts")
    for fifth in range(FIFTHS):
        hints = [
            (stated.chance, game.won, index)
            for index, game in enumerate(games)
            for stated in game.stated
            if min(int(stated.chance * FIFTHS), FIFTHS - 1) == fifth
        ]
        if hints:
            chances, won, sources = zip(*hints, strict=True)
            print(
                f"chance {fifth / FIFTHS:.0%} to {(fifth + 1) / FIFTHS:.0%}: "
                f"stated {statistics.mean(chances):.1%}, "
                f"won {statistics.mean(won):.1%} ({len(hints)} hints in {len(set(sources))} games)"
            )


def arguments(description: str | None, first: int) -> Trial:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=["four-play", "hot"])
    parser.add_argument("--words", default="standard", help="a list's name or file")
    parser.add_argument("--all-out", action="store_true", help="use a rare word whenever it helps at all")
    parser.add_argument("--first", type=int, default=first, help="the first deal number")
    parser.add_argument("--deals", type=int, default=500, help="how many deals")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--troubled", action="store_true", help="take over after some random moves")
    parser.add_argument("--record", type=Path, help="add each game to this file, as a line of JSON")
    given = parser.parse_args()
    game = (HotFourPlay if given.game == "hot" else FourPlay)(words_and_deck(given.words, "standard")[0])
    numbers = range(given.first, given.first + given.deals)
    return Trial(game, Coaching(all_out=given.all_out), numbers, given.jobs, given.troubled, given.record)


def main() -> None:
    trial = arguments(__doc__, first=1)
    games, game, numbers = play_all(trial), trial.game, trial.numbers
    print(f"{game.title}, {game.lexicon.name} ({len(game.lexicon)} words), deals {numbers[0]}-{numbers[-1]}")
    report(trial, games)


if __name__ == "__main__":
    main()
