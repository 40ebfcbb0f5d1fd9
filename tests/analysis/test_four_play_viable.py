from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import PLAYTHROUGHS, positions_of

from fourplay.analysis import word_help
from fourplay.analysis.four_play.table import typed_view
from fourplay.analysis.four_play.viable import dead_spots
from fourplay.cards.letters import word_of
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import bundled

GAME, HOT = FourPlay(), HotFourPlay()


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
    assert (qu.words[0], qu.ready[0], qu.moves) == ("quit", "quit", ("a1", "d1"))
    assert "king" in ing.words and ing.moves == ("42",)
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


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        (GAME, ("Q,Q,,", "I,T,E,A"), "Q 2 times, and the deck has 1"),
        (GAME, ("A,B,C,D,E", "I,T,E,A"), "5 places"),
        (GAME, ("QUIX,,,", "I,T,E,A"), "QUIX is not in the word list"),
        (GAME, ("Q,,,", "IT,E,A,S"), "IT on one pile"),
        (GAME, ("Q7,,,", "I,T,E,A"), "not a card"),
        (GAME, ("Q,,,", "I,T,E,A", "cav"), "four-letter words"),
        (GAME, ("Q,,,", ",,,"), "shows no pile"),
        (GAME, ("Q,U,S,", "I,T,E,A", "cave", "12,12,12,12"), "leave 45 cards"),
        (HOT, ("Q,,,", "I,T,E,A", "cave"), "mark the one Chili Pepper"),
    ],
)
def test_a_table_that_cannot_be_is_refused(game, options, why):
    with pytest.raises(BadInput, match=why):
        typed_view(game, *options)


typing = st.text("quieat*,,,  19-é²\x1b", max_size=10)


@settings(max_examples=300)
@given(typing, typing, st.sampled_from(["", "cave", "c*ave j", "é"]), st.none() | typing)
def test_any_typed_table_is_a_view_or_a_safe_refusal(field, tops, used, heights):
    try:
        view = typed_view(GAME, field, tops, used, heights)
    except BadInput as refusal:
        assert str(refusal).isprintable()
    else:
        assert sum(view.heights) + sum(map(len, view.field + view.taken)) == 52
