"""Measure the solvers of the word games. Times are CPU time on one core, and every line is replayed."""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from fourplay.analysis.four_play.solver import WIDTHS, position, solver_for
from fourplay.analysis.search import Budget, Solution
from fourplay.analysis.survey import wilson
from fourplay.cards.letters import word_of
from fourplay.catalog import analyst_for
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay
from fourplay.words.lexicon import bundled

PARTS = ("four-play", "hot", "baseball", "memory")
SECONDS = 5.0
LISTS = ("standard", "common")


class Batch:
    """Some deals of one game, solved and checked."""

    def __init__(self, game: AnyGame, deals: Iterable[Sequence[str]]) -> None:
        self.game = game
        self.seconds: list[float] = []
        self.solutions: list[Solution] = []
        self.words: list[str] = []
        analyst_for(game).prepare()
        for deal in deals:
            self._solve(game.start(deal))

    def _solve(self, state: object) -> None:
        wall, cpu = time.monotonic(), time.process_time()
        # The CPU clock is slow to read, and cannot be ahead of the other.
        budget = Budget(
            cancelled=lambda: time.monotonic() > wall + SECONDS and time.process_time() > cpu + SECONDS
        )
        solution = analyst_for(self.game).solve(state, budget)
        self.seconds.append(time.process_time() - cpu)
        self.solutions.append(solution)
        end = reduce(self.game.apply, solution.line or solution.best_line or (), state)
        won = self.game.status(end) == "won"
        if won != (solution.verdict == "winnable") or self.game.result(end) != solution.best:
            sys.exit(f"The line for {state} does not replay to its verdict.")
        if won and isinstance(end, FourPlayState):
            self.words += map(word_of, end.taken)

    def report(self, title: str) -> None:
        verdicts, deals = Counter(solution.verdict for solution in self.solutions), len(self.solutions)
        won, lost, unknown = verdicts["winnable"], verdicts["unwinnable"], verdicts["unknown"]
        low, high = wilson(won, deals)[0], wilson(won + unknown, deals)[1]
        print(f"{self.game.title}, {self.game.lexicon.name}, {title}")
        print(f"  {won} winnable, {lost} unwinnable, {unknown} unknown; winnable {low:.1%} to {high:.1%}")
        print(f"  median {statistics.median(self.seconds) * 1000:.0f} ms, slowest {max(self.seconds):.2f} s")
        if self.words:
            moves = statistics.mean(len(solution.line) for solution in self.solutions if solution.line)
            common = bundled("common")
            everyday = sum(word in common for word in self.words) / len(self.words)
            print(f"  {moves:.1f} moves in a line, {everyday:.0%} common words")
        sys.stdout.flush()


def four_play(rules: type[FourPlay], numbers: range, lists: Iterable[str]) -> None:
    for name in lists:
        game = rules(bundled(name))
        Batch(game, map(game.shuffle, numbers)).report(f"deals {numbers[0]}-{numbers[-1]}")


def baseball(numbers: range, lists: Iterable[str]) -> None:
    """Stacks as Four Play leaves them, the whole deck in any order, and stacks of any 13 words."""
    dice = random.Random(numbers[0])
    splits = [dice.sample(words := analyst_for(Baseball()).deal(n), len(words)) for n in numbers]
    for name in lists:
        game = Baseball(bundled(name))
        anything = [dice.sample(game.lexicon.words, len(split)) for split in splits]
        Batch(game, splits).report("shuffled splits of the deck")
        Batch(game, anything).report("random words")


def memory(number: int) -> None:
    """The most that a solve can use is what its widest beam does, on the game with the largest lookups."""
    game = HotFourPlay()
    analyst_for(game).prepare()
    solver = solver_for(game, game.lexicon, Budget())
    last, longest = time.process_time(), 0.0

    def watch() -> bool:
        nonlocal last, longest
        now = time.process_time()
        last, longest = now, max(longest, now - last)
        return False

    piles, field = position(solver.spellings, game.start(game.shuffle(number)))
    solver.beam({}, Budget(cancelled=watch)).search(piles, field, WIDTHS[-1])
    print(f"Widest beam: at most {longest:.2f} s between chances to cancel")
    if sys.platform == "win32":
        print("Peak memory is not measured on Windows.")
        return
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"Peak memory of this whole run: {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--deals", type=int, default=300, help="for each of Four Play and Hot")
    parser.add_argument("--stacks", type=int, default=300, help="for Baseball")
    parser.add_argument("--first", type=int, default=1, help="the first deal (tune above 100,000)")
    parser.add_argument("--words", choices=list(LISTS), help="one list (default: both)")
    options = parser.parse_args()
    if set(options.parts) - set(PARTS) or min(options.deals, options.stacks, options.first) < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and numbers start at 1")
    parts, first = options.parts or PARTS, options.first
    lists = [options.words] if options.words else list(LISTS)
    for rules in (FourPlay, HotFourPlay):
        if rules.name in parts:
            four_play(rules, range(first, first + options.deals), lists)
    if "baseball" in parts:
        baseball(range(first, first + options.stacks), lists)
    if "memory" in parts:
        memory(first)


if __name__ == "__main__":
    main()
