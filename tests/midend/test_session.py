import pytest
from cli_support import FOUR_PLAY, STACK, cards_for, dealt, do, playing, typed
from support import texts

from fourplay.errors import IllegalMove
from fourplay.play.session import GameOptions


def start(name="four-play", text=None, **options):
    return dealt(name, None if text else 1, typed=text, options=GameOptions(**options))


def quiz():
    return start(text=cards_for("QUIZ", "ABCD"))


def test_one_undo_takes_back_a_word_and_its_automatic_take():
    session = quiz()
    made = session.move("quiz")
    assert texts(made) == ["21", "31", "41", "take 1"]
    assert (session.undo(), session.cursor) == (made, 0)
    assert (session.redo(), session.view.words) == (made, ["quiz"])


def test_a_new_move_drops_what_could_be_redone():
    session = start()
    session.move("a1")
    session.undo()
    session.move("b1")
    with pytest.raises(IllegalMove):
        session.redo()
    assert texts(session.played) == ["b1"]


def test_a_take_is_accepted_once_after_an_automatic_one():
    session = quiz()
    session.move("quiz")
    session.move("take 1 second")
    assert session.view.bases == ((), ("quiz",), ())
    with pytest.raises(IllegalMove):
        session.move("take 1")


def test_undo_is_help_except_in_scorpion():
    for name, move, counts in [("four-play", "a1", True), ("scorpion", "deal", False)]:
        session = start(name)
        session.move(move)
        assert not session.help.assisted
        session.undo()
        assert session.help.assisted == counts


def test_an_open_hand_is_help():
    assert start("baseball", STACK, open_hand=True).help.assisted


def test_help_after_a_win_does_not_spoil_it():
    session = start()
    for move in FOUR_PLAY["moves"]:
        session.move(move)
    do(playing(session), "hint", "move")
    assert (session.status, session.help.assisted) == ("won", False)


def test_a_verdict_is_help_unless_it_only_condemns_the_deal():
    midend = playing(start("scorpion"))
    for line, assisted in (("solve", False), ("deal, solve", True)):
        reply = typed(midend, line)
        assert (reply.answers[0].verdict, reply.scene.assisted) == ("unwinnable", assisted)


def test_rescue_goes_back_to_before_the_fatal_move():
    session = start()
    for move in ["14", "c2", "d4", "a1"]:  # MBF leads nowhere.
        session.move(move)
    assert do(playing(session), "rescue").to_json()["undone"] == ["d4", "a1"]


def test_a_hopeless_deal_cannot_be_rescued():
    session = start("scorpion")
    session.move("deal")
    assert "never" in do(playing(session), "rescue").error.problem
    assert session.cursor == 1
