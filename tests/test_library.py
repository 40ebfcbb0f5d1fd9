import json
from dataclasses import asdict
from typing import get_type_hints

import pytest
from cli_support import one
from msgspec import convert
from support import GAMES, PLAYTHROUGHS

import fourplay


def test_the_public_names_are_all_there():
    promised = """AmbiguousMove Array BadInput FourplayError Game Hint IllegalMove ListReport MalformedMove
        MoveError Player Score Solution Turn View WordList coach score"""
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


def test_a_baseball_word_is_no_move():
    with pytest.raises(fourplay.MalformedMove):
        fourplay.Game("baseball", deal=1).play("cozy")


def test_score_counts_wins_resignations_and_endless_play():
    line = iter(PLAYTHROUGHS[0]["moves"])
    result = fourplay.score(lambda turn: next(line, None), deals=[1, 2])
    assert (result.won, result.played) == (1, 2)
    assert result.interval[0] < 0.5 < result.interval[1]
    assert fourplay.score(lambda turn: "slide 1", "baseball", deals=[1]).won == 0


def test_the_library_stores_no_game(home):
    assert fourplay.score(fourplay.coach, "baseball", deals=[1]).won == 1
    assert not list(home.glob("*.json"))


def test_any_kind_of_whole_number_is_a_deal_number():
    import numpy as np

    assert fourplay.Game(deal=np.int64(40000)).turn().view == fourplay.Game(deal=40000).turn().view
    assert fourplay.score(lambda turn: None, deals=np.arange(1, 3)).played == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fourplay.Game(deal=40000.5), "whole number"),
        (lambda: fourplay.Game(deal=[1]), "whole number"),
        (lambda: fourplay.Game(7), "name must be text"),
        (lambda: fourplay.Game(words=["quiz"]), "words must be a name or a path"),
        (lambda: fourplay.Game(deck=3), "deck must be a name or a path"),
        (lambda: fourplay.Game(deal=1).play(12), "move must be text"),
        (lambda: fourplay.Game(deal=1).solve(timeout="9"), "must be a number"),
        (lambda: fourplay.Game(deal=1).solve(timeout=float("nan")), "number of seconds"),
        (lambda: fourplay.WordList(7), "a name, a path or some words"),
        (lambda: fourplay.WordList([7]), "word must be text"),
        (lambda: fourplay.score("coach"), "is a function"),
        (lambda: fourplay.score(fourplay.coach, deals=5), "range or list"),
        (lambda: fourplay.score(lambda turn: 12, deals=[1]), "move must be text"),
    ],
)
def test_a_wrong_argument_gets_a_clear_error(call, message):
    with pytest.raises(fourplay.BadInput, match=message):
        call()


def test_a_word_list_from_words():
    words = fourplay.WordList(word for word in ["team\n", "meat", "word", "Oslo", "lantern", "king"])
    assert (list(words), len(words)) == (["king", "meat", "team", "word"], 4)
    assert "MEAT" in words and "oslo" not in words
    assert (words.find("*ing"), words.anagrams("tame")) == (["king"], ["team", "meat"])
    assert words.check().set_aside["name"]["examples"] == [{"item": 4, "entry": "Oslo"}]
    assert fourplay.WordList(["вода", "зима"]).find("в*") == ["вода"]


def test_a_word_list_answers_the_readers_question_and_reports_as_the_shell_does(tmp_path):
    (path := tmp_path / "pairs.csv").write_text("casa,home\nluna,moon\n")
    with pytest.raises(fourplay.BadInput, match=r'WordList\(..., column="2"\)'):
        fourplay.Game(words=path)
    words = fourplay.WordList(path, column=2)
    assert words.meanings == {"home": "casa", "moon": "luna"}
    assert json.loads(json.dumps(asdict(words.check()))) == one("words", "check", path, "--column", 2, code=1)


def test_a_game_takes_a_word_list():
    common = fourplay.WordList("common")
    by_name = fourplay.Game("baseball", deal=1, words="common")
    assert fourplay.Game("baseball", deal=1, words=common).turn().view == by_name.turn().view
    moves = iter(PLAYTHROUGHS[0]["moves"])
    assert fourplay.score(
        lambda turn: next(moves), deals=[1], words=fourplay.WordList(iter(fourplay.WordList()))
    ).won
    assert not any(
        array.words for array in fourplay.Game(deal=1, words=fourplay.WordList(["quiz"])).turn().arrays()
    )


def test_the_unseen_cards():
    assert len(unseen := fourplay.Game(deal=1).turn().unseen) == 44 and unseen == sorted(unseen)
    assert len(fourplay.Game("scorpion", deal=1).turn().unseen) == 15


def test_the_type_of_a_view_has_the_keys_of_every_game_and_no_other():
    types, keys = get_type_hints(fourplay.View), set()
    for name in GAMES:
        for key, value in fourplay.Game(name, deal=1).turn().view.items():
            assert convert(value, types[key]) == value
            keys.add(key)
    assert keys == set(types)
