"""Follow the coach, as it ships, to the end of each deal with no undo.

Prints the win rate with its 95% interval, the share of rare words, the CPU time of a hint, and how often the
stated chances came true.

A figure *less luck* has each card's luck taken off the result: what the position is worth with that card up,
less its average over all the hidden cards. Luck averages nothing, so the figure estimates the same win rate
with far less noise.
"""

import argparse
import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.calibration import Calibration, calibration_for
from fourplay.analysis.four_play.coach.positions import draws_of
from fourplay.analysis.four_play.coach.weighing import QUICK, chore, position_of, strategy_for, weigh
from fourplay.analysis.four_play.viable import before_the_turn
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.catalog import analyst_for
from fourplay.dictionary.lists import words_and_deck
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.words.familiarity import is_rare
from trainer.self_play import judged
from trainer.train import GAMES

FIFTHS = 5
TIMED = 25  # In one deal out of this many, each whole hint is also asked for, with its wording, and timed.
MOST_STUMBLES = 12
# Luck is fairly measured on any fixed scale. One near the true chances takes off the most noise.
LUCK_SCALE = Calibration([1.0, 0.25])


class Trial(NamedTuple):
    game: FourPlay
    all_out: bool
    troubled: bool  # The coach takes over after some random moves.


class Choice(NamedTuple):
    """One play or join."""

    raw_chance: float  # The search's own, before it.
    hidden: int
    luck: float  # Of the card that it turned up.
    seconds: float | None


class Played(NamedTuple):
    deal: int
    won: bool
    words: list[str]
    choices: list[Choice]

    def results_less_luck(self) -> list[float]:
        """For each choice: 1 for a win or 0 for a loss, less the luck of all the cards from there on."""
        luck_to_come = np.cumsum([choice.luck for choice in reversed(self.choices)])[::-1]
        return list(self.won - luck_to_come)


def after_chores(game: FourPlay, state: FourPlayState) -> FourPlayState:
    while (view := game.view(state)).status == "playing" and (move := chore(view)):
        state = game.apply(state, move)
    return state


def troubled_position(trial: Trial, state: FourPlayState, rng: random.Random) -> FourPlayState:
    """The network plays part of the deal, then moves at random until its chance is under a random bar."""
    game, good_moves, bar = trial.game, rng.randrange(50), rng.uniform(0.05, 0.7)
    for played in range(good_moves + MOST_STUMBLES):
        weighing = weigh(game, game.view(state), Coaching(all_out=trial.all_out), Budget(), QUICK)
        if not weighing.moves or weighing.raw_chance < bar:
            break
        weighed = weighing.moves[0] if played < good_moves else rng.choice(weighing.moves)
        state = after_chores(game, game.apply(state, weighed.move))
    return state


def luck_of(trial: Trial, before: FourPlayView, after: FourPlayView) -> float:
    """Of the card that turned up between two views, as the network alone sees it."""
    hidden = len(trial.game.unseen(after))
    if hidden == len(trial.game.unseen(before)):
        return 0
    strategy = strategy_for(trial.game, trial.game.lexicon.suggestible, trial.all_out, Budget())
    fragments = strategy.tables.fragments
    draws = draws_of(fragments, position_of(fragments, before).sorted())
    worth = np.array([LUCK_SCALE.chance(raw, hidden) for raw in judged(strategy, draws.after).best.chance])
    [drawn] = worth[draws.after.hidden == position_of(fragments, after).hidden]
    return float(drawn - worth @ draws.chance)


def play(trial: Trial, deal: int) -> Played:
    game, coaching, choices = trial.game, Coaching(all_out=trial.all_out), []
    state = game.start(game.shuffle(deal))
    if trial.troubled:
        state = troubled_position(trial, state, random.Random(deal))
    while (view := game.view(state)).status == "playing":
        weighing, seconds = weigh(game, view, coaching, Budget()), None
        if not weighing.moves:
            break
        if deal % TIMED == 0 and not trial.troubled:
            started = time.process_time()
            analyst_for(game).hint(view, coaching)
            seconds = time.process_time() - started
        move = weighing.moves[0].move
        state = after_chores(game, game.apply(state, move))
        luck = luck_of(trial, before_the_turn(view, move), game.view(state))
        choices.append(Choice(weighing.raw_chance, len(game.unseen(view)), luck, seconds))
    return Played(deal, view.status == "won", list(view.words), choices)


def play_all(trial: Trial, deals: range, jobs: int, records: Path | None) -> list[Played]:
    """Each game is added to a file in the `records` folder, and those already there are not played again."""
    record, games = None, {}
    if records:
        records.mkdir(parents=True, exist_ok=True)
        name = f"{trial.game.name} {trial.game.lexicon.name}{' all-out' * trial.all_out}"
        record = records / f"{name}{' troubled' * trial.troubled}.jsonl"
        record.touch()
        for deal, won, words, choices in map(json.loads, record.read_text().splitlines()):
            games[deal] = Played(deal, won, words, [Choice(*choice) for choice in choices])
    with ProcessPoolExecutor(jobs) as pool:
        for played in pool.map(partial(play, trial), [deal for deal in deals if deal not in games]):
            games[played.deal] = played
            if record:
                with record.open("a") as lines:
                    print(json.dumps(played), file=lines)
    return [games[deal] for deal in deals]


def report_strength(trial: Trial, games: list[Played]) -> Iterator[str]:
    wins = sum(game.won for game in games)
    low, high = wilson(wins, len(games))
    yield f"won:       {wins} of {len(games)}, {wins / len(games):.1%} ({low:.1%} to {high:.1%})"
    results = np.array([game.won - sum(choice.luck for choice in game.choices) for game in games])
    yield f"less luck: {results.mean():.1%}, give or take {1.96 * results.std() / len(games) ** 0.5:.1%}"
    if rare := [is_rare(word, trial.game.lexicon) for game in games for word in game.words]:
        yield f"rare:      {sum(rare)} of {len(rare)} words, {statistics.mean(rare):.1%}"
    if seconds := [choice.seconds for game in games for choice in game.choices if choice.seconds is not None]:
        median, slow = np.quantile(seconds, [0.5, 0.99])
        yield f"hint:      median {median:.3f} s, 99% within {slow:.3f} s, of {len(seconds)} plays and joins"


def report_chances(calibration: Calibration, games: list[Played]) -> Iterator[str]:
    hints = [
        (calibration.chance(choice.raw_chance, choice.hidden), game.won, result, game.deal)
        for game in games
        for choice, result in zip(game.choices, game.results_less_luck(), strict=True)
    ]
    for fifth in range(FIFTHS):
        if inside := [hint for hint in hints if min(int(hint[0] * FIFTHS), FIFTHS - 1) == fifth]:
            stated, won, less_luck, _ = np.mean(inside, 0)
            yield (
                f"{fifth / FIFTHS:.0%} to {(fifth + 1) / FIFTHS:.0%}: stated {stated:.1%}, won {won:.1%}, "
                f"less luck {less_luck:.1%}, in {len({deal for *_, deal in inside})} games"
            )


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    parser.add_argument("--records", type=Path, help="a folder for the games played, to carry on from")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--words", default="standard", help="a list's name or file")
    parser.add_argument("--all-out", action="store_true", help="use a rare word whenever it helps at all")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--deals", type=int, default=500, help="how many to play from the start")
    parser.add_argument("--troubled", type=int, default=0, help="how many more to take over in trouble")
    given = parser.parse_args(arguments)
    game = GAMES[given.game](*words_and_deck(given.words, "standard"))
    trial, middle = Trial(game, given.all_out, troubled=False), given.first + given.deals
    games = play_all(trial, range(given.first, middle), given.jobs, given.records)
    if games:
        print(*report_strength(trial, games), sep="\n", flush=True)
    troubled = range(middle, middle + given.troubled)
    games += play_all(trial._replace(troubled=True), troubled, given.jobs, given.records)
    print(*report_chances(calibration_for(game, game.lexicon.suggestible, given.all_out), games), sep="\n")


if __name__ == "__main__":
    main()
