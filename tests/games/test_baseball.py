import pytest
from support import PLAYTHROUGHS, opening, replay

from fourplay.errors import BadInput, IllegalMove
from fourplay.games.baseball import TURN, play

RECORD = next(record for record in PLAYTHROUGHS if record.get("reached") == "homerun")
GAME, START = opening(RECORD)


def test_the_top_word_is_the_field_and_the_next_four_the_hand():
    assert ["".join(array) for array in START.field] == list(RECORD["stack"][0].upper())
    assert "".join(START.hand) == "".join(RECORD["stack"][1:5]).upper()


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["slide 16"], "slide from 1 to 15"),
        (["slide 0"], "slide from 1 to 15"),
        (["play 1"], "No card is turned"),
        (["turn", "slide 1"], "must be played or walked"),
        (["turn", "walk"] * 5, "Four cards have been walked"),
        (["turn", "play 1"] * 3, "PQUI is not in the word list"),
    ],
)
def test_a_refusal_says_why(moves, why):
    with pytest.raises(IllegalMove, match=why):
        replay(GAME, START, moves)


def test_walked_cards_start_the_next_field_before_the_hand():
    field = tuple(map(tuple, ["PORT", "QUIT", "SANK", "JEL"]))
    state = GAME.apply(START._replace(field=field, turned="L", walked=("X", "Y"), hand=("A", "B")), play(4))
    assert (state.field, state.round, state.reached) == ((("X",), ("Y",), ("A",), ("B",)), 2, "first")


@pytest.mark.parametrize(
    ("walked", "hand", "reached"),
    [
        ("MOVE", "", "homerun"),
        ("EVOM", "", "third"),  # The word must be spelled in the order walked.
        ("MOV", "E", "third"),  # All four must have been walked.
        ("", "MOVE", "third"),
    ],
)
def test_a_home_run_is_four_walked_cards_that_spell_a_word(walked, hand, reached):
    field = tuple(map(tuple, ["PORT", "QUIT", "SANK", "JEL"]))
    before = START._replace(round=3, field=field, turned="L", walked=tuple(walked), hand=tuple(hand))
    state = GAME.apply(before, play(4))
    assert state.reached == reached
    assert GAME.status(state) == ("won" if reached == "homerun" else "playing")
    assert reached == "homerun" or "".join(state.hand) == walked + hand


def test_only_round_3_can_end_in_a_home_run():
    field = tuple(map(tuple, ["PORT", "QUIT", "SANK", "JEL"]))
    before = START._replace(round=2, field=field, turned="L", walked=tuple("MOVE"), hand=())
    assert GAME.apply(before, play(4)).reached == "second"


@pytest.mark.parametrize(("ever_walked", "reached"), [(False, "grand-slam"), (True, "home")])
def test_a_grand_slam_is_home_with_no_walk(ever_walked, reached):
    before = START._replace(round=4, field=(tuple("MOV"), (), (), ()), turned="E", hand=())
    assert GAME.apply(before._replace(ever_walked=ever_walked), play(1)).reached == reached


def test_a_card_with_nowhere_to_go_loses_and_the_base_stands():
    state = START._replace(round=4, reached="third", field=(tuple("MOV"), (), (), ()), hand=("X",))
    state = GAME.apply(state, TURN)
    assert (GAME.status(state), GAME.result(state)) == ("lost", "third")


def test_a_typed_stack_is_13_words_of_the_list():
    with pytest.raises(BadInput, match="has 12"):
        GAME.read_deal(" ".join(RECORD["stack"][1:]))
    with pytest.raises(BadInput, match='"QUIX" is not in the word list'):
        GAME.read_deal(" ".join(["quix", *RECORD["stack"][1:]]))
