"""The coach's NumPy model of the game, checked against the rules and against plain searches."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest
from support import PLAYTHROUGHS, positions_of

from fourplay.analysis.four_play.coach.endgame import endgame_of
from fourplay.analysis.four_play.coach.lookahead import ROOT, Effort, MoveGraph
from fourplay.analysis.four_play.coach.positions import draws_of, moves_of, shuffled_deals
from fourplay.analysis.four_play.coach.weighing import strategy_for, weigh
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay

both_games = pytest.mark.parametrize("game", [FourPlay(), HotFourPlay()], ids=lambda game: game.name)


@both_games
def test_the_endgame_count_is_zero_just_when_there_is_no_split(game):
    spellings, rng = spellings_of(game), random.Random(1)
    tables, verdicts = strategy_for(game, game.lexicon, True, Budget()).tables, Counter()
    fragments, endgame = tables.fragments, endgame_of(tables.fragments, budget=Budget())
    for _ in range(300):
        cards, arrays = spellings.code(rng.sample(game.deck.cards, rng.choice([4, 8, 12, 16]))), []
        for length in rng.choices([2, 2, 2, 3], k=rng.randrange(5)):
            if len(cards) >= length and spellings.index.holding(cards[:length]):
                arrays, cards = [*arrays, cards[:length]], cards[length:]
        numbers = np.sort([fragments.number(array) for array in [*arrays, "", "", "", ""][:4]])[:, None]
        loose = fragments.sets.of(np.array([fragments.kinds.index(card) for card in cards], int)[:, None], 1)
        [count], _ = endgame.splits(numbers, loose, Budget())
        assert (count > 0) == split(spellings, cards, arrays, Budget()).possible
        verdicts[count > 0] += 1
    assert len(verdicts) == 2


def opened_twice(game):
    """The graph of an opening, with every move from it opened."""
    strategy = strategy_for(game, game.lexicon, False, Budget())
    fragments = strategy.tables.fragments
    graph = MoveGraph(strategy, shuffled_deals(fragments, 1, np.random.default_rng(3))[0], Budget())
    for _ in range(2):
        leaves = np.flatnonzero(graph.is_leaf)
        graph.open(leaves, draws_of(fragments, graph.nodes.pick(leaves)))
    return graph


@both_games
def test_sharing_nodes_gives_the_merit_of_a_plain_tree(game):
    graph = opened_twice(game)
    tables, network, cost = graph.strategy

    def merits(positions, depth):
        if not depth:
            return network.forecast(tables, positions, Budget()).merit(cost)
        draws = draws_of(graph.fragments, positions)
        moves, best = moves_of(graph.fragments, draws.after), [0] * len(draws.chance)
        for turn, made, merit in zip(moves.position, moves.made, merits(moves.after, depth - 1), strict=True):
            best[turn] = max(best[turn], merit * (1 - cost if made == graph.fragments.rare_word else 1))
        return np.bincount(draws.position, draws.chance * best, positions.size)

    assert graph.nodes.size < len(graph.links.node)
    assert graph.merit[ROOT] == pytest.approx(merits(graph.nodes.pick([ROOT]), 2)[0], abs=1e-5)


@both_games
def test_the_look_ahead_charges_a_move_for_the_rare_word_that_it_makes(game):
    """The last four cards spell one word, so its merit is a sure win less that word's cost."""

    def merit(word, all_out):
        last = (word[0] + "*", *word[1:3])
        taken = (Counter(game.deck.cards) - Counter([*last, word[3]])).elements()
        state = FourPlayState(
            ((word[3],), (), (), ()), (last, (), (), ()), tuple(zip(*[taken] * 4, strict=True))
        )
        weighing = weigh(game, game.view(state), Coaching(all_out=all_out), Budget())
        assert weighing.chance == 1
        return weighing.merit

    cost = strategy_for(game, game.lexicon.suggestible, False, Budget()).rare_word_cost
    assert cost > 0
    assert merit("EYRA", all_out=False) == pytest.approx(1 - cost)
    assert merit("EYRA", all_out=True) == 1
    assert merit("LAMP", all_out=False) == 1


def test_a_move_that_is_struck_out_stays_lost():
    graph = opened_twice(HotFourPlay())
    firsts = graph.links.node[graph.links.turn == 0]
    best, merit = firsts[graph.merit[firsts].argmax()], graph.merit[ROOT]
    graph.strike_out(best)
    leaf = np.array([graph.links.node[-1]])
    graph.open(leaf, draws_of(graph.fragments, graph.nodes.pick(leaf)))
    assert graph.chance[best] == graph.merit[best] == 0 < graph.merit[ROOT] < merit


def test_play_reaches_a_shared_node_by_every_way_there():
    graph = opened_twice(FourPlay())
    evenly = 1 / np.bincount(graph.links.turn)[graph.links.turn]
    assert graph.reach(evenly)[graph.is_leaf].sum() == pytest.approx(1)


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
            if move.action == "shift" and heights["abcd".index(move.source)] == 1:
                continue
            after = game.apply(here, move)
            if all(not array or spellings.index.holding(spellings.code(array)) for array in after.field):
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
        found = weigh(game, game.view(state), Coaching(all_out=True), Budget(), Effort(20_000, 0))
        assert found.raw_chance == pytest.approx(best_chance(game, state), abs=0.02)
