import pytest

from fourplay.errors import IllegalMove
from fourplay.games.scorpion import DEAL, Scorpion, ScorpionState, full_run, move_card, take_run

GAME = Scorpion()
DEAL_1 = GAME.start(GAME.shuffle(1))


def table(*columns, stock=()):
    columns = [tuple(column.split()) for column in columns]
    return ScorpionState(tuple(columns + [()] * (7 - len(columns))), (0,) * 7, stock)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("7s 1", "Column 1 ends in 8D: only 7D goes on it"),
        ("jd", "JD is not face up"),
        ("10h", "10H goes on JH, which is under 3D in column 4"),
        ("4h", "4H goes on 5H, which is not face up"),
        ("take 1", "does not end in a whole run"),
    ],
)
def test_a_refusal_says_what_fits_or_is_in_the_way(typed, why):
    with pytest.raises(IllegalMove, match=why):
        GAME.apply(DEAL_1, *GAME.expand(DEAL_1, typed))


def test_a_card_alone_finds_its_column_and_carries_its_group():
    assert GAME.expand(DEAL_1, "7d") == [move_card("7D", 1)]
    assert GAME.apply(DEAL_1, move_card("7D", 1)).columns[0][-3:] == ("8D", "7D", "8C")


def test_the_stock_goes_on_the_first_three_columns_even_if_empty():
    state = GAME.apply(table("KH", stock=("2C", "3C", "4C")), DEAL)
    assert state.columns[:4] == (("KH", "2C"), ("3C",), ("4C",), ())


def test_taking_a_run_turns_up_the_card_beneath():
    state = table("5C " + " ".join(full_run("H")))._replace(hidden=(1, 0, 0, 0, 0, 0, 0))
    assert GAME.view(GAME.apply(state, take_run(1))).columns[0] == ("5C",)


def test_moving_a_whole_column_does_not_keep_the_game_alive():
    assert GAME.status(table("KH 5C")) == "lost"
    assert GAME.status(table("5C KH")) == "playing"
    assert GAME.status(table("KH 5C", stock=("2C", "3C", "4C"))) == "playing"
