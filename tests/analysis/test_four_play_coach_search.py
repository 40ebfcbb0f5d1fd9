"""The coach's NumPy model of the game, checked against the rules and against plain searches."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest
from support import PLAYTHROUGHS, positions_of

from fourplay.analysis.four_play import coach
from fourplay.analysis.four_play.coach.weighing import player_for
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.games.four_play import FourPlay, HotFourPlay

both_games = pytest.mark.parametrize("game", [FourPlay(), HotFourPlay()], ids=lambda game: game.name)


@both_games
def test_the_endgame_count_is_zero_just_when_there_is_no_split(game):
    spellings, rng = spellings_of(game), random.Random(1)
    vocabulary, verdicts = player_for(game, game.lexicon, True, Budget()).vocabulary, Counter()
    fragments, endgame = vocabulary.fragments, vocabulary.endgame(Budget())
    for _ in range(300):
        cards, arrays = spellings.code(rng.sample(game.deck.cards, rng.choice([4, 8, 12, 16]))), []
        for length in rng.choices([2, 2, 2, 3], k=rng.randrange(5)):
            if len(cards) >= length and spellings.with_fragment(cards[:length]):
                arrays, cards = [*arrays, cards[:length]], cards[length:]
        numbers = np.sort([fragments.number(array) for array in [*arrays, "", "", "", ""][:4]])[:, None]
        loose = fragments.sets.of(np.array([fragments.kinds.index(card) for card in cards], int)[:, None], 1)
        [count], _ = endgame.splits(numbers, loose, Budget())
        assert (count > 0) == split(spellings, cards, arrays, Budget()).possible
        verdicts[count > 0] += 1
    assert len(verdicts) == 2


def best_chance(game, state):
    """Expectimax through the real rules, with real piles: every hidden card may be the next."""

    @cache
    def value(tops, heights, field, hidden):
        if not any(heights) and not any(field):
            return 1.0
        for pile, top in enumerate(tops):
            if heights[pile] and top is None:
                drawn = [
                    value(
                        (*tops[:pile], card, *tops[pile + 1 :]), heights, field, hidden[:i] + hidden[i + 1 :]
                    )
                    for i, card in enumerate(hidden)
                ]
                return sum(drawn) / len(drawn)
        piles = tuple(
            ("?",) * (height - 1) + (top,) if height else ()
            for top, height in zip(tops, heights, strict=True)
        )
        here, best = state._replace(piles=piles, field=field, taken=(), bases=((), (), ())), 0.0
        for move in game.moves(here):
            if move[1] in "abcd" and move[0] in "abcd" and heights["abcd".index(move[0])] == 1:
                continue
            after = game.apply(here, move)
            if all(not array or spellings.with_fragment(spellings.code(array)) for array in after.field):
                new_tops = tuple(None if top == "?" else top for top in after.tops)
                best = max(
                    best, value(new_tops, tuple(map(len, after.piles)), tuple(sorted(after.field)), hidden)
                )
            if best == 1:
                break
        return best

    spellings = spellings_of(game)
    hidden = tuple(sorted(card for pile in state.piles for card in pile[:-1]))
    return value(state.tops, tuple(map(len, state.piles)), state.field, hidden)


@pytest.mark.parametrize("record", PLAYTHROUGHS[:4], ids=lambda record: record["game"])
def test_a_full_look_ahead_agrees_with_expectimax_through_the_rules(record):
    game, states = positions_of(record)
    endings = [state for state in states if len(state.taken) == 11]
    assert endings
    for state in endings:
        found = coach.weigh(game, game.view(state), Coaching(all_out=True), Budget(), coach.Effort(20_000, 0))
        assert found.raw_chance == pytest.approx(best_chance(game, state), abs=0.02)
