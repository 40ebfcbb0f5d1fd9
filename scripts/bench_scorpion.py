"""Measure the Scorpion solver and coach, or fit the coach's win chance. Times are CPU time on one core."""

import argparse
import json
import random
import statistics
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.scorpion.coach import advise, features
from fourplay.analysis.scorpion.dead_ends import deadlocked
from fourplay.analysis.scorpion.position import position_of
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.catalog import analyst_for
from fourplay.games.scorpion import Scorpion, ScorpionState

GAME = Scorpion()
REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "scorpion-deals.jsonl"
LIMIT = 5.0  # Seconds for one solve.
CHOOSING_WORK = 100_000  # For telling whether a deal is winnable, the same on every machine.
FIRST_TUNING_DEAL = 100_001


class Advised(NamedTuple):
    chance: float
    seconds: float
    features: tuple[float, ...] | None  # None if the outcome was certain.


class Played(NamedTuple):
    deal: int
    won: bool
    hints: list[Advised]


def opening(deal: int) -> ScorpionState:
    return GAME.start(GAME.shuffle(deal))


def share(successes: int, trials: int) -> str:
    low, high = wilson(successes, trials)
    return f"{successes}/{trials} = {successes / trials:.1%} ({low:.1%} to {high:.1%})"


def spread(seconds: Sequence[float]) -> str:
    slow = sorted(seconds)[int(len(seconds) * 0.99)]
    return f"median {statistics.median(seconds):.4f} s, 99% within {slow:.3f} s, worst {max(seconds):.2f} s"


def bench_solver(last: int) -> None:
    records = map(json.loads, REFERENCE.read_text(encoding="utf-8").splitlines())
    reference = {each["deal"]: each["verdict"] for each in records if each["verdict"] != "unknown"}
    verdicts: Counter[str] = Counter()
    seconds, lengths, work, agreed = [], [], {}, []
    for deal in range(1, last + 1):
        state, began = opening(deal), time.process_time()
        budget = Budget(cancelled=lambda: time.process_time() > began + LIMIT)  # noqa: B023
        solution = analyst_for(GAME).solve(state, budget)
        seconds.append(time.process_time() - began)
        verdicts[solution.verdict] += 1
        work[deal] = budget.spent
        if solution.line:
            lengths.append(len(solution.line))
        if deal in reference:
            agreed.append(reference[deal] == solution.verdict)
        if deal in (300, last) or deal % 2500 == 0:
            print(f"Deals 1-{deal}: {verdicts['unknown']} undecided in {LIMIT:.0f} s")
            print(f"  {sum(seconds):.1f} s in all, {sum(work.values())} positions; {spread(seconds)}")
            print(f"  winnable {share(verdicts['winnable'], deal)}", flush=True)
    print(f"Deadlocked before any move: {sum(spent == 1 for spent in work.values()) / last:.1%}")
    print(f"Lines: {min(lengths, default=0)} to {max(lengths, default=0)} moves")
    print(f"Agreement with the reference verdicts: {sum(agreed)}/{len(agreed)}")
    hardest = max(work, key=work.__getitem__)
    tracemalloc.start()
    analyst_for(GAME).solve(opening(hardest), Budget(work[hardest]))
    peak = tracemalloc.get_traced_memory()[1]
    print(f"Peak memory: {peak / 1e6:.0f} MB, for the {work[hardest]} positions of deal {hardest}")


def deals(first: int, any_deal: bool = False) -> Iterator[int]:
    for deal in count(first):
        if any_deal or analyst_for(GAME).solve(opening(deal), Budget(CHOOSING_WORK)).verdict == "winnable":
            yield deal


def follow_coach(deal: int, any_deal: bool, *, to_the_end: bool = True) -> Played:
    """Unless `to_the_end`, a game is given up at a deadlock, even one that the coach cannot see."""
    state, hints = opening(deal), []
    while (view := GAME.view(state)).status == "playing":
        if not to_the_end and deadlocked(position_of(state)):
            break
        began = time.process_time()
        hint, sample = advise(view, not any_deal, Budget())
        seconds = time.process_time() - began
        assert hint.move is not None
        assert hint.win_chance is not None
        hints.append(Advised(hint.win_chance, seconds, features(view, sample) if sample else None))
        state = GAME.apply(state, hint.move)
    return Played(deal, view.status == "won", hints)


def random_player_wins(deal: int) -> bool:
    state, chance = opening(deal), random.Random(deal)
    while moves := GAME.moves(state):
        state = GAME.apply(state, GAME.chore(state) or chance.choice(moves))
    return GAME.status(state) == "won"


def print_calibration(games: Sequence[Played]) -> None:
    """Hints in one game stand or fall together, so the margin treats each game as one draw."""
    print("Stated chance   hints  games  stated    won  95% margin")
    for fifth in range(5):
        rows = [
            (chances, game.won)
            for game in games
            if (chances := [hint.chance for hint in game.hints if min(int(hint.chance * 5), 4) == fifth])
        ]
        if total := sum(len(chances) for chances, _ in rows):
            stated = sum(sum(chances) for chances, _ in rows) / total
            won = sum(len(chances) * won for chances, won in rows) / total
            margin = 1.96 * sum((len(chances) * (each - won)) ** 2 for chances, each in rows) ** 0.5 / total
            band = f"{fifth * 20}-{fifth * 20 + 20}%"
            print(f"{band:13}{total:8}{len(rows):7}{stated:8.1%}{won:7.1%}{margin:12.1%}")


def bench_coach(first: int, total: int, any_deal: bool) -> None:
    games, lucky = [], 0
    for deal in islice(deals(first, any_deal), total):
        games.append(follow_coach(deal, any_deal))
        lucky += random_player_wins(deal)
        if len(games) % 100 == 0 or len(games) == total:
            print(f"\n{len(games)} games from deals {games[0].deal}-{deal}")
            print(f"Coach won {share(sum(game.won for game in games), len(games))}")
            print(f"Random moves won {share(lucky, len(games))}")
            print_calibration(games)
            hints = [hint for game in games for hint in game.hints]
            print(f"Every hint: {spread([hint.seconds for hint in hints])}")
            print(f"First hints: {spread([game.hints[0].seconds for game in games])}", flush=True)


def fit(games: Sequence[Played]) -> tuple[float, ...]:
    """Logistic regression by Newton's method, with a little shrinkage to keep it steady."""
    rows = [(hint.features, game.won) for game in games for hint in game.hints if hint.features]
    inputs, won = np.array([row[0] for row in rows]), np.array([row[1] for row in rows])
    weights = np.zeros(inputs.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chance * (1 - chance)) @ inputs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (won - chance) - weights)
    return tuple(round(float(weight), 3) for weight in weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    solver = commands.add_parser("solver", help="solve deals 1 to LAST")
    solver.add_argument("--last", type=int, default=10_000)
    coach = commands.add_parser("coach", help="follow the hints to the end of each winnable deal")
    coach.add_argument("--games", type=int, default=500)
    coach.add_argument("--first", type=int, default=1, help="the deal to start from")
    coach.add_argument("--any-deal", action="store_true", help="play the unwinnable deals too")
    fitting = commands.add_parser("fit", help="print the weights for fourplay/analysis/scorpion/coach.py")
    fitting.add_argument("--games", type=int, default=1000)
    fitting.add_argument("--any-deal", action="store_true", help="for deals that were not picked as winnable")
    options = parser.parse_args()
    if options.command == "solver":
        bench_solver(options.last)
    elif options.command == "coach":
        bench_coach(options.first, options.games, options.any_deal)
    else:
        any_deal = options.any_deal
        numbers = islice(deals(FIRST_TUNING_DEAL, any_deal), options.games)
        games = [follow_coach(deal, any_deal, to_the_end=not any_deal) for deal in numbers]
        print(f"{'ANY' if any_deal else 'WINNABLE'}_DEAL_WEIGHTS =", fit(games))


if __name__ == "__main__":
    main()
