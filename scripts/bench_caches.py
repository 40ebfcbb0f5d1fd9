"""How memory grows as one process plays with many word lists. Only Linux reports it.

Each list is a random part of `standard`. It gets a deal, word help, hints and a solve in each word game.
"""

import argparse
import gc
import os
import random
import tempfile
from pathlib import Path

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

WORDS = 3_000
HINTS = 2
SOLVE_WORK = 2_000


def play(game: AnyGame) -> None:
    analyst = analyst_for(game)
    state = game.start(analyst.deal(1))
    analyst.solve(state, Budget(SOLVE_WORK))
    for _ in range(HINTS):
        analyst.word_help(game.view(state))
        if move := analyst.hint(game.view(state)).move:
            state = game.apply(state, move)


def report(lists: int) -> None:
    gc.collect()
    lexicons = sum(type(each) is Lexicon for each in gc.get_objects())
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    kib = int(status.partition("VmRSS:")[2].split()[0])
    print(f"{lists:4} lists: {kib >> 10:4} MiB, {lexicons:3} lexicons alive", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=130)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        for number in range(1, options.lists + 1):
            lexicon = Lexicon(random.Random(number).sample(bundled().words, WORDS))
            for rules in (FourPlay, HotFourPlay, Baseball):
                play(rules(lexicon))
            if number in (1, 10, options.lists // 2, options.lists):
                report(number)


if __name__ == "__main__":
    main()
