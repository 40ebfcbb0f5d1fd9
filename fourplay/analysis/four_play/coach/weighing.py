"""From a view to the coach's opinion of each play and join."""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.lookahead import Effort, Lookahead
from fourplay.analysis.four_play.coach.network import network_for
from fourplay.analysis.four_play.coach.positions import (
    HEADS,
    PLAYS,
    TAILS,
    Positions,
    awaits_card,
    bits,
    is_won,
)
from fourplay.analysis.four_play.coach.runs import EMPTY, Runs, runs_of
from fourplay.analysis.hint import Choice
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Spellings
from fourplay.analysis.split import split
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlayView
from fourplay.games.spell import PILES, SPOTS
from fourplay.words.lexicon import WORD_LENGTH

EFFORT = Effort(nodes=3_000, worth=0.002)
SPLIT_WORK = 500


class Weighing(NamedTuple):
    """Values are the search's own, before calibration. A value of 0 is a proof, for the words in use."""

    value: float
    moves: tuple[Choice, ...] = ()  # Best first. There are none while a card can still turn up.


def weigh(spellings: Spellings, view: FourPlayView, budget: Budget) -> Weighing:
    """Judge a view as it will be once its finished words are taken."""
    runs = runs_of(spellings)
    codes = [spellings.code(array) if len(array) < WORD_LENGTH else "" for array in view.field]
    if not all(code in runs.numbers for code in codes):
        return Weighing(0)
    arrays = [runs.numbers[code] for code in codes]
    tops = [runs.kind(spellings.code([top])) if top else runs.no_card for top in view.tops]
    spots = sorted(range(len(SPOTS)), key=arrays.__getitem__)
    # Of two equal cards, the taller pile's saves a shift.
    piles = sorted(range(len(PILES)), key=lambda pile: (tops[pile], -view.heights[pile]))
    hidden = runs.set_of(spellings.code(spellings.game.unseen(view)))
    root = Positions(np.sort(arrays)[:, None], np.sort(tops)[:, None], np.array([hidden], np.uint64))
    if is_won(runs, root)[0]:
        return Weighing(1)

    tree = Lookahead(runs, network_for(spellings.game.name), root)
    tree.search(EFFORT, budget, lambda position: _cannot_split(runs, position))
    if awaits_card(runs, root)[0]:
        return Weighing(max(float(tree.values[0]), 1e-9))  # A sample of the cards to come proves nothing.

    def named(move: int) -> Move:
        if move < PLAYS:
            return PILES[piles[move % 4]] + SPOTS[spots[move // 4]]
        return SPOTS[spots[TAILS[move - PLAYS]]] + SPOTS[spots[HEADS[move - PLAYS]]]

    ranking = tree.ranking()
    values = np.minimum.accumulate(tree.move_values[ranking])  # A tidy move may have passed a better one.
    ranked = tuple(map(Choice, map(named, tree.moves[ranking]), values.tolist()))
    return Weighing(float(values.max(initial=0)), ranked)


def _cannot_split(runs: Runs, position: Positions) -> bool:
    kinds = [*runs.kind_of_bit[bits(position.hidden)[0] > 0], *position.tops[:, 0]]
    loose = "".join(runs.kinds[kind] for kind in kinds if kind != runs.no_card)
    arrays = [runs.runs[run] for run in position.arrays[:, 0] if run != EMPTY]
    return split(runs.spellings, loose, arrays, Budget(SPLIT_WORK)).possible is False
