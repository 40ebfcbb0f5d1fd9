import subprocess
import sys
from collections import Counter
from itertools import combinations, permutations

import pytest
from support import PLAYTHROUGHS, positions_of, texts

from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.analysis.four_play.viable import dead_spots, ready_words
from fourplay.analysis.four_play.word_help import word_help
from fourplay.cards.letters import word_of
from fourplay.catalog import analyst_for
from fourplay.errors import AmbiguousMove, IllegalMove
from fourplay.games.base import replaced
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import Lexicon, bundled

GAME, HOT = FourPlay(), HotFourPlay()


def typed_view(game, *options):
    return typed_position(game, *options).view


def plain_words(game, state, spot):
    """Line up the array, other arrays and pile cards in every way."""
    others = [array for index, array in enumerate(state.field) if array and index != spot]
    pieces = others + [(card,) for pile in state.piles for card in pile]
    return {
        word_of(cards)
        for count in range(4)
        for chosen in set(combinations(sorted(pieces), count))
        if sum(map(len, chosen)) + len(state.field[spot]) == 4
        for order in permutations([state.field[spot], *chosen])
        if not game.fault(cards := sum(order, ()))
    }


@pytest.mark.parametrize("name", ["four-play", "hot"])
def test_viable_words_are_those_that_a_plain_search_finds(name):
    game, states = positions_of(next(record for record in PLAYTHROUGHS if record["game"] == name))
    for state in states[30::3]:
        arrays = word_help(game, game.view(state)).arrays
        assert [array.spot - 1 for array in arrays] == [spot for spot in range(4) if state.field[spot]]
        for array in arrays:
            expected = plain_words(game, state, array.spot - 1)
            assert array.viable == bool(expected)
            assert Counter(array.words) == Counter(expected & set(game.lexicon.suggestible))
            assert set(array.moves) <= set(game.moves(state))


def test_hints_for_a_real_table():
    found = word_help(GAME, typed_view(GAME, "QU,S,,ING", "I,T,E,A", "cave jolt"))
    qu, _, ing = found.arrays
    assert (qu.words[0], qu.ready[0], texts(qu.moves)) == ("quit", "quit", ["a1", "d1"])
    assert "king" in ing.words and texts(ing.moves) == ["42"]
    assert [hard.letter for hard in found.hard_letters] == ["X", "Z"]


def test_other_arrays_count_only_whole():
    assert dead_spots(GAME, typed_view(GAME, "JIN,X,O,", "I,T,E,A", "work buns sods")) == []
    assert dead_spots(GAME, typed_view(GAME, "JIN,OX,,", "I,T,E,A", "work buns sods")) == [1]


def test_hot_needs_exactly_one_chili():
    assert dead_spots(HOT, typed_view(HOT, "A*T*,AT,,", "I,D,E,A")) == [1]


def test_a_vulgar_word_keeps_an_array_viable_but_is_not_named():
    [array] = word_help(GAME, typed_view(GAME, "FUC,,,", "K,T,E,A")).arrays
    assert (array.viable, array.words, array.ready, array.moves) == (True, (), (), ())


def test_suggest_narrows_the_words_named():
    [array] = word_help(GAME, typed_view(GAME, "QU,,,", "I,T,E,A"), bundled("common")).arrays
    assert "quit" in array.words and "quag" not in array.words


@pytest.mark.parametrize("name", ["four-play", "hot"])
def test_outs_are_the_hidden_cards_that_leave_an_array_viable(name):
    game, states = positions_of(next(record for record in PLAYTHROUGHS if record["game"] == name))
    for state in states[45::4]:
        hidden = [(pile, depth) for pile in range(4) for depth in range(len(state.piles[pile]) - 1)]
        for array in word_help(game, game.view(state)).arrays:
            spot, outs, fronts = array.spot - 1, Counter(), Counter()
            for pile, depth in hidden:
                cards, card = state.piles[pile], state.piles[pile][depth]
                piles = replaced(state.piles, pile, cards[:depth] + cards[depth + 1 :])
                for found, grown in (
                    (outs, (*state.field[spot], card)),
                    (fronts, (card, *state.field[spot])),
                ):
                    laid = state._replace(piles=piles, field=replaced(state.field, spot, grown))
                    if plain_words(game, laid, spot):
                        found[game.kind(card)] += 1
            assert (dict(array.outs), dict(array.fronts)) == (outs, fronts)
            assert array.out_chance == (outs.total() / len(hidden) if hidden else None)


@pytest.mark.parametrize("name", ["four-play", "hot"])
def test_ready_words_are_those_that_can_be_typed(name):
    game, states = positions_of(next(record for record in PLAYTHROUGHS if record["game"] == name))

    def can_type(state, word):
        try:
            return bool(game.expand(state, f"spell {word}"))
        except IllegalMove as refusal:
            return "already made" in str(refusal)
        except AmbiguousMove:
            return True

    for state in states[:-1:7]:
        showing = set(word_of([*sum(state.field, ()), *(top for top in state.tops if top)]))
        expected = {word for word in game.lexicon if showing >= set(word) and can_type(state, word)}
        assert ready_words(game, game.view(state)).keys() == expected
        assert set(analyst_for(game).ready_words(game.view(state))) == expected - game.lexicon.never_suggested


def test_the_words_come_from_the_trie(monkeypatch):
    view = typed_view(GAME, "QU,ING,,", "I,T,E,A")
    monkeypatch.setattr(Lexicon, "containing", lambda *_: ["king"])
    assert dead_spots(GAME, view) == [1]
    assert [array.words for array in word_help(GAME, view).arrays] == [(), ("king",)]


def test_people_get_known_words_that_can_be_finished_first():
    [array] = word_help(GAME, typed_view(GAME, "MA,,,", "Z,E,Q,J")).arrays
    assert sorted(array.for_people) == sorted(array.words)
    assert array.for_people[0] == "maze" != array.words[0]
    assert not any(is_rare(word, GAME.lexicon) for word in array.for_people[:8])


def test_a_guessed_deck_calls_dead_only_what_no_card_could_save():
    guessed = FourPlay(deck_is_known=False)
    view = typed_view(GAME, "JAZ,QX,,", "I,T,E,A")
    assert dead_spots(GAME, view) == [1, 2]
    assert dead_spots(guessed, view) == [2]
    jaz, qx = word_help(guessed, view).arrays
    assert (jaz.viable, jaz.words, jaz.outs, qx.viable) == (True, ("jazz",), (), False)


def test_word_help_needs_no_numpy():
    program = """
import sys
from fourplay.catalog import analyst_for
from fourplay.games.four_play import FourPlay
game = FourPlay()
assert analyst_for(game).word_help(game.view(game.start(game.shuffle(1)))).ready
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
