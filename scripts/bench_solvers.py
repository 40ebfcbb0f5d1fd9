"""Measure the word games' solvers against their targets. Exits with 1 if one is missed.

    python scripts/bench_solvers.py [--deals 1000] [--stacks 300] [--first 1] [--words LIST] [PART ...]

Times are CPU time on one core, which other work on the machine inflates less than it does the clock.
Every line is replayed.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from fourplay.analysis import analyst_for
from fourplay.analysis.four_play.solver import beam, position, widening
from fourplay.analysis.search import Budget, Solution
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.survey import wilson
from fourplay.cards.letters import word_of
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay
from fourplay.session.dealer import WORK_PER_TRY
from fourplay.words.lexicon import bundled

PARTS = ("four-play", "hot", "baseball", "memory")
SECONDS = 5.0
DECIDED = {"standard": 0.99, "common": 0.97}
MEDIAN = {"standard": 0.1, "common": float("inf")}
BASEBALL_MEDIAN, BASEBALL_WORST = 0.02, 2.0
MEGABYTES = 500


class Run:
    """Some deals of one game, solved and checked."""

    def __init__(self, game: AnyGame, deals: Iterable[Sequence[str]]) -> None:
        self.game = game
        self.seconds: list[float] = []
        self.work: list[int] = []
        self.solutions: list[Solution] = []
        self.words: list[str] = []
        analyst_for(game).prepare()
        for deal in deals:
            self._solve(game.start(deal))
        self.verdicts = Counter(solution.verdict for solution in self.solutions)
        self.decided = 1 - self.verdicts["unknown"] / len(self.solutions)
        self.median, self.worst = statistics.median(self.seconds), max(self.seconds)

    def _solve(self, state: object) -> None:
        wall, cpu = time.monotonic(), time.process_time()
        # The CPU clock is slow to read, and cannot be ahead of the other.
        budget = Budget(
            cancelled=lambda: time.monotonic() > wall + SECONDS and time.process_time() > cpu + SECONDS
        )
        solution = analyst_for(self.game).solve(state, budget)
        self.seconds.append(time.process_time() - cpu)
        self.work.append(budget.spent)
        self.solutions.append(solution)
        end = reduce(self.game.apply, solution.line or solution.best_line or (), state)
        won = self.game.status(end) == "won"
        if won != (solution.verdict == "winnable") or self.game.result(end) != solution.best:
            sys.exit(f"The line for {state} does not replay to its verdict.")
        if won and isinstance(end, FourPlayState):
            self.words += map(word_of, end.taken)

    def report(self, title: str, met: bool) -> bool:
        won, lost, unknown = (self.verdicts[name] for name in ("winnable", "unwinnable", "unknown"))
        deals = len(self.solutions)
        low, high = wilson(won, deals)[0], wilson(won + unknown, deals)[1]
        print(f"{self.game.title}, {self.game.lexicon.name}, {title}: {'met' if met else 'MISSED'}")
        print(f"  {won} winnable, {lost} unwinnable, {unknown} unknown; winnable {low:.1%} to {high:.1%}")
        print(f"  decided {self.decided:.1%}, median {self.median * 1000:.0f} ms, worst {self.worst:.2f} s")
        if self.words:
            lines = [(found.line, work) for found, work in zip(self.solutions, self.work, strict=True)]
            quick = sum(bool(line) and work <= WORK_PER_TRY for line, work in lines)
            moves = statistics.mean(len(line) for line, _ in lines if line)
            everyday = sum(map(bundled("common").__contains__, self.words)) / len(self.words)
            print(f"  {quick} won within the dealer's work; {moves:.1f} moves, {everyday:.0%} common words")
        sys.stdout.flush()
        return met


def four_play(rules: type[FourPlay], numbers: range, lists: Iterable[str]) -> Iterator[bool]:
    for name in lists:
        game = rules(bundled(name))
        run = Run(game, map(game.shuffle, numbers))
        met = run.decided >= DECIDED[name] and run.median <= MEDIAN[name]
        yield run.report(f"deals {numbers[0]}-{numbers[-1]}", met)


def baseball(numbers: range, lists: Iterable[str]) -> Iterator[bool]:
    """Stacks as Four Play leaves them, the whole deck in any order, and stacks of any 13 words."""
    dice = random.Random(numbers[0])
    splits = [dice.sample(words := analyst_for(Baseball()).deal(n), len(words)) for n in numbers]
    for name in lists:
        game = Baseball(bundled(name))
        anything = [dice.sample(game.lexicon.words, len(split)) for split in splits]
        for title, stacks in (("shuffled splits of the deck", splits), ("random words", anything)):
            run = Run(game, stacks)
            met = run.decided == 1 and run.median <= BASEBALL_MEDIAN and run.worst <= BASEBALL_WORST
            yield run.report(title, met)


def memory(number: int) -> bool:
    """The most that a solve can use is what its widest beam does, on the game with the largest tables."""
    game = HotFourPlay()
    analyst_for(game).prepare()
    spellings = spellings_of(game)
    last, longest = time.process_time(), 0.0

    def watch() -> bool:
        nonlocal last, longest
        now = time.process_time()
        last, longest = now, max(longest, now - last)
        return False

    piles, field = position(spellings, game.start(game.shuffle(number)))
    beam.Beam(spellings, {}, Budget(cancelled=watch)).search(piles, field, widening.WIDTHS[-1])
    print(f"Widest beam: at most {longest:.2f} s between chances to cancel")
    if sys.platform == "win32":
        print("Peak memory is not measured on Windows.")
        return True
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"Peak memory of this whole run: {peak:.0f} MB: {'met' if peak < MEGABYTES else 'MISSED'}")
    return peak < MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--deals", type=int, default=1000, help="for each of Four Play and Hot")
    parser.add_argument("--stacks", type=int, default=300, help="for Baseball")
    parser.add_argument("--first", type=int, default=1, help="the first deal (tune above 100,000)")
    parser.add_argument("--words", choices=list(DECIDED), help="one list (default: both)")
    options = parser.parse_args()
    if set(options.parts) - set(PARTS) or min(options.deals, options.stacks, options.first) < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and numbers start at 1")
    parts, first = options.parts or PARTS, options.first
    lists = [options.words] if options.words else list(DECIDED)
    met: list[bool] = []
    for rules in (FourPlay, HotFourPlay):
        met += four_play(rules, range(first, first + options.deals), lists) if rules.name in parts else []
    met += baseball(range(first, first + options.stacks), lists) if "baseball" in parts else []
    met += [memory(first)] if "memory" in parts else []
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
