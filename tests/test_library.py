import pytest
from support import PLAYTHROUGHS

import fourplay


def test_the_public_names_are_all_there():
    promised = """AmbiguousMove Array BadInput FourplayError Game Hint IllegalMove MalformedMove MoveError
        Player Score Solution Turn coach score"""
    assert sorted(fourplay.__all__) == promised.split()
    assert all(getattr(fourplay, name) for name in fourplay.__all__)
    with pytest.raises(AttributeError):
        _ = fourplay.Session


@pytest.mark.parametrize("record", PLAYTHROUGHS, ids=lambda record: record["game"])
def test_playthroughs_replay(record):
    game = fourplay.Game(record["game"], deal=record.get("deal") or " ".join(record["stack"]))
    for move in record["moves"]:
        assert move in game.turn().moves
        game.play(move)
    assert game.status == "won"
    game.undo()
    assert game.status == "playing"


def test_errors_tell_malformed_from_illegal():
    game = fourplay.Game(deal=1)
    before = game.turn().view
    with pytest.raises(fourplay.MalformedMove):
        game.play("e9")
    with pytest.raises(fourplay.IllegalMove):
        game.play("take 1")
    assert game.turn().view == before
    with pytest.raises(fourplay.BadInput, match="no game called"):
        fourplay.Game("chess")


def test_score_counts_wins_resignations_and_endless_play():
    line = iter(PLAYTHROUGHS[0]["moves"])
    result = fourplay.score(lambda turn: next(line, None), deals=[1, 2])
    assert (result.won, result.played) == (1, 2)
    assert result.interval[0] < 0.5 < result.interval[1]
    assert fourplay.score(lambda turn: "slide 1", "baseball", deals=[1]).won == 0


def test_the_library_stores_no_game(home):
    assert fourplay.score(fourplay.coach, "baseball", deals=[1]).won == 1
    assert not list(home.glob("*.json"))
