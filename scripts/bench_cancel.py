"""Measure how promptly each long job answers a cancel. Exits with 1 if one is too slow.

Each job starts in a new process with empty caches, and is stopped after --seconds. Its *lag* is the longest
that it went without asking whether to stop, and its *overrun* is how long it went on past the limit.
Times are CPU time. An import cannot be cancelled, so --imported makes the slow ones before the clock starts.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import Decision
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.survey import timed_solve
from fourplay.catalog import CATALOG, analyst_for
from fourplay.dictionary.lists import hopeless
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Move
from fourplay.words.lexicon import MOST_WORDS, WORD_LENGTH, Lexicon, bundled

MOST_OVERRUN = 0.5
SLOW_IMPORTS = ("wordfreq", "fourplay.analysis.four_play.review", "fourplay.dictionary.deck_design")
MOVES_PLAYED = 12
STACK_WORDS = 13


class Played(NamedTuple):
    """A few random moves, and the positions round them."""

    game: AnyGame
    states: list[Any]
    moves: list[Move]


class Watch:
    """A cancel that comes after some CPU time, and notes how often it is asked for."""

    def __init__(self, seconds: float) -> None:
        self.started = self._last = time.process_time()
        self.limit = self.started + seconds
        self.lag = 0.0
        self.lag_between = ""
        self._last_asker = "the start"

    def __call__(self) -> bool:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals["__name__"] == Budget.__module__:
            frame = frame.f_back
        return self.note(f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}") > self.limit

    def note(self, asker: str) -> float:
        now = time.process_time()
        if now - self._last > self.lag:
            self.lag, self.lag_between = now - self._last, f"{self._last_asker} and {asker}"
        self._last, self._last_asker = now, asker
        return now


def solve(played: Played, watch: Watch) -> None:
    timed_solve(analyst_for(played.game), played.states[0], Budget(cancelled=watch))


def hint(played: Played, watch: Watch) -> None:
    analyst_for(played.game).hint(played.game.view(played.states[0]), budget=Budget(cancelled=watch))


def word_help(played: Played, watch: Watch) -> None:
    analyst_for(played.game).word_help(played.game.view(played.states[-1]), budget=Budget(cancelled=watch))


def review(played: Played, watch: Watch) -> None:
    decisions = [Decision(position, (move,), played.game) for position, move in enumerate(played.moves)]
    analyst_for(played.game).review(
        played.states, decisions, Coaching(), Budget(cancelled=watch), lambda *_: None
    )


def deal(played: Played, watch: Watch) -> None:
    """What a new game waits for, besides a solve."""
    analyst, budget = analyst_for(played.game), Budget(cancelled=watch)
    hopeless(played.game, "list", budget)
    with suppress(BadInput):  # To refuse a list is an answer too.
        analyst.describe_deal(analyst.deal(next(analyst.numbers(budget=budget)), budget), budget)


def practice(played: Played, watch: Watch) -> None:
    with suppress(BadInput):
        analyst_for(played.game).practice(1, Budget(cancelled=watch))


def outlook(played: Played, watch: Watch) -> None:
    with suppress(BadInput):
        analyst_for(played.game).outlook(played.game.view(played.states[0]), budget=Budget(cancelled=watch))


def follow(played: Played, watch: Watch) -> None:
    """Hints one after another, to reach the coach's late game."""
    game, state = played.game, played.states[0]
    while move := analyst_for(game).hint(game.view(state), budget=Budget(cancelled=watch)).move:
        state = game.apply(state, move)


def design_deck(played: Played, watch: Watch) -> None:
    from fourplay.dictionary.deck_design import design

    with suppress(BadInput):
        design(played.game.lexicon, Budget(cancelled=watch))


JOBS: dict[str, Callable[[Played, Watch], None]] = {
    "solve": solve,
    "hint": hint,
    "word-help": word_help,
    "review": review,
    "deal": deal,
    "practice": practice,
    "outlook": outlook,
    "follow": follow,
    "design": design_deck,
}


def word_list(words: str) -> Lexicon:
    if not words.isdigit():
        return bundled(words)
    strings = list(map("".join, product(ascii_lowercase, repeat=WORD_LENGTH)))
    return Lexicon(random.Random(1).sample(strings, int(words)))


def play(name: str, words: str) -> Played:
    rules, dice = CATALOG[name].rules, random.Random(1)
    game = rules(word_list(words)) if rules.uses_words and not rules.is_puzzle else rules()
    cards = dice.sample(game.lexicon.words, STACK_WORDS) if game.dealt_as_words else game.shuffle(33)
    played = Played(game, [game.start(cards)], [])
    while len(played.moves) < MOVES_PLAYED and (moves := game.moves(played.states[-1])):
        played.moves.append(dice.choice(moves))
        played.states.append(game.apply(played.states[-1], played.moves[-1]))
    return played


def measure(name: str, words: str, job: str, options: argparse.Namespace) -> bool:
    played = play(name, words)
    for module in SLOW_IMPORTS if options.imported else ():
        import_module(module)
    watch = Watch(options.seconds)
    with suppress(OutOfBudget):
        JOBS[job](played, watch)
    ended = watch.note("the end")
    overrun = max(ended - watch.limit, 0)
    prompt = watch.lag <= options.most_lag and overrun <= MOST_OVERRUN
    row = f"{name:10}{words:>9}  {job:10}{ended - watch.started:6.2f}{watch.lag:7.3f}{overrun:9.2f}"
    print(row if prompt else f"{row}  SLOW between {watch.lag_between}", flush=True)
    return prompt


def measure_afresh(name: str, words: str, job: str, options: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(measure, name, words, job, options).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=list(CATALOG), default=list(CATALOG))
    parser.add_argument("--jobs", nargs="+", choices=list(JOBS), default=list(JOBS))
    parser.add_argument(
        "--words",
        nargs="+",
        default=["50000", str(MOST_WORDS)],
        help="bundled lists, or sizes of random ones",
    )
    parser.add_argument("--seconds", type=float, default=3.0)
    parser.add_argument("--most-lag", type=float, default=1.0, help="in seconds")
    parser.add_argument("--imported", action="store_true")
    options = parser.parse_args()
    print(f"{'game':10}{'words':>9}  {'job':10}{'took':>6}{'lag':>7}{'overrun':>9}", flush=True)
    prompt = [
        measure_afresh(name, words, job, options)
        for name in options.games
        for words in (
            options.words
            if CATALOG[name].rules.uses_words and not CATALOG[name].rules.is_puzzle
            else ["none"]
        )
        for job in options.jobs
    ]
    return 0 if all(prompt) else 1


if __name__ == "__main__":
    sys.exit(main())
