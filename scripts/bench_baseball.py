"""Follow the for-Baseball coach through Four Play or Hot, and see how often its stacks can reach Home.

The usual coach is followed on the same deals, and its words are stacked in the order taken. With --stacks,
prints instead the difficulty of numbered Baseball stacks and the CPU time of their hints.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from typing import NamedTuple

from fourplay.analysis.baseball.analyst import BaseballAnalyst
from fourplay.analysis.baseball.planning import advise_for_baseball, last_word_advice
from fourplay.analysis.baseball.solver import reaches_home
from fourplay.analysis.baseball.stacks import LEVELS, difficulty
from fourplay.analysis.four_play.coach.weighing import FULL, QUICK, chore, weigh
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.games.base import Move
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView, HotFourPlay
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import bundled


class Outcome(NamedTuple):
    won: bool
    home: bool = False  # With words that may be suggested.
    everyday_home: bool = False


class Played(NamedTuple):
    for_baseball: Outcome
    usual: Outcome
    seconds: list[float]  # What planning for Baseball adds to each hint.


def outcome(game: FourPlay, state: FourPlayState) -> Outcome:
    if game.status(state) != "won":
        return Outcome(False)
    baseball, stack, clean = Baseball(game.lexicon), game.view(state).stack, game.lexicon.suggestible
    well_known = clean.replaced(everyday(game.lexicon).intersection(clean))
    return Outcome(True, *(reaches_home(baseball, stack, words, Budget()) for words in (clean, well_known)))


class UsualCoach:
    """The usual coach's moves, without the wording, which takes longer than they do."""

    def __init__(self, game: FourPlay, quick: bool) -> None:
        self.game = game
        self.effort = QUICK if quick else FULL
        self.seconds = 0.0
        self._moves: dict[object, Move | None] = {}

    def hint(self, view: FourPlayView) -> Hint:
        if last_word := last_word_advice(self.game, view, Budget()):
            return last_word
        position = view.field, view.tops, view.heights
        if position not in self._moves:
            started = time.process_time()
            self._moves[position] = self._move(view)
            self.seconds += time.process_time() - started
        return Hint(self._moves[position], "")

    def _move(self, view: FourPlayView) -> Move | None:
        if move := chore(view):
            return move
        weighing = weigh(self.game, view, Coaching(), Budget(), self.effort)
        return chore(view, weighing) or next((weighed.move for weighed in weighing.moves), None)


def play(game: FourPlay, quick: bool, number: int) -> Played:
    usual_coach, seconds = UsualCoach(game, quick), []
    state = usual = game.start(game.shuffle(number))
    while game.status(state) == "playing":
        started = time.process_time() - usual_coach.seconds
        move = advise_for_baseball(game, game.view(state), Coaching(), usual_coach.hint, Budget()).move
        seconds.append(time.process_time() - usual_coach.seconds - started)
        if move is None:
            break
        state = game.apply(state, move)
    # Until words are held back this meets the same positions, whose moves are remembered.
    while game.status(usual) == "playing" and (move := usual_coach.hint(game.view(usual)).move):
        usual = game.apply(usual, move)
    return Played(outcome(game, state), outcome(game, usual), seconds)


def share(count: int, total: int) -> str:
    if not total:
        return "none"
    low, high = wilson(count, total)
    return f"{count} of {total}, {count / total:.1%} ({low:.1%} to {high:.1%})"


def timing(seconds: list[float]) -> str:
    most = statistics.quantiles(seconds, n=100)[-1]
    return f"median {statistics.median(seconds):.3f} s, 99% within {most:.3f} s, worst {max(seconds):.3f} s"


def report(games: list[Played]) -> None:
    coaches = {"for Baseball": [game.for_baseball for game in games], "usual": [game.usual for game in games]}
    for name, outcomes in coaches.items():
        won, home, everyday_home = map(sum, zip(*outcomes, strict=True))
        print(f"{name}:\n  won: {share(won, len(games))}\n  Home can be reached: {share(home, won)}")
        print(f"  with everyday words alone: {share(everyday_home, won)}")
    print(f"added to a hint: {timing([each for game in games for each in game.seconds])}")


def numbered_stacks(game: Baseball, numbers: range) -> None:
    analyst = BaseballAnalyst(game)
    levels: Counter[str] = Counter()
    hints, plans = [], []
    for number in numbers:
        state = game.start(analyst.deal(number))
        levels[difficulty(game, state.stack, Budget())[0]] += 1
        started = time.process_time()
        analyst.hint(game.view(state))
        hinted = time.process_time()
        analyst.outlook(game.view(state))
        hints.append(hinted - started)
        plans.append(time.process_time() - hinted)
    print(", ".join(f"{levels[level]} {level}" for level in LEVELS))
    print(f"first hint: {timing(hints)}\nplans after it: {timing(plans)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=["four-play", "hot"], default="four-play")
    parser.add_argument("--stacks", action="store_true", help="measure numbered Baseball stacks")
    parser.add_argument("--quick", action="store_true", help="the coach's network alone, with no look ahead")
    parser.add_argument("--words", default="standard", help="a bundled list")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--deals", type=int, default=500, help="how many deals")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    lexicon, numbers = bundled(given.words), range(given.first, given.first + given.deals)
    if given.stacks:
        numbered_stacks(Baseball(lexicon), numbers)
        return
    game = (HotFourPlay if given.game == "hot" else FourPlay)(lexicon)
    games = []
    with ProcessPoolExecutor(given.jobs) as pool:
        for played in pool.map(partial(play, game, given.quick), numbers, chunksize=5):
            games.append(played)
            if len(games) % 50 == 0:
                with redirect_stdout(sys.stderr):
                    report(games)
    print(f"{game.title}, {lexicon.name} ({len(lexicon)} words), deals {numbers[0]}-{numbers[-1]}")
    report(games)


if __name__ == "__main__":
    main()
