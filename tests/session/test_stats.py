import pytest
from cli_support import BASEBALL, FOUR_PLAY, run

from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.session import dealer
from fourplay.session.saves import SaveFile
from fourplay.session.session import Deal, Session
from fourplay.session.stats import totals

WIN, UNFINISHED = FOUR_PLAY["moves"], ["a1"]


def played(moves, session=None):
    session, file = session or dealer.Dealer().deal(dealer.Request(FourPlay, 1)), SaveFile()
    for move in moves:
        session.move(move)
    assert file.save(session) == file.save(session) == []
    return session, file


def test_a_game_counts_once_and_only_after_a_move():
    played([])
    played(WIN)
    assert totals()["four-play"][:7] == (1, 1, 1, 0, 1, 1, None)


def test_an_abandoned_game_ends_a_streak_but_the_one_in_hand_does_not():
    for moves in (WIN, WIN, UNFINISHED, WIN, UNFINISHED):
        played(moves)
    total = totals()["four-play"]
    assert (total.played, total.won, total.streak, total.best_streak) == (5, 3, 1, 2)


def test_a_win_stands_after_an_undo():
    session, file = played(WIN)
    session.undo()
    file.save(session)
    assert totals()["four-play"].won_unassisted == 1


def test_the_best_baseball_result_is_kept():
    for moves in (BASEBALL["moves"], ["turn"]):
        played(moves, Session(Baseball(), Deal(tuple(BASEBALL["stack"]))))
    assert totals()["baseball"].best_result == BASEBALL["reached"]


@pytest.mark.parametrize("text", ["{", '{"format": "fourplay-stats", "version": 4}'])
def test_unreadable_statistics_are_left_alone_and_play_goes_on(home, text):
    run("new", "--deal", 1)
    (home / "stats.json").write_text(text)
    assert "statistics are not updated" in run("move", "a1").stderr
    assert "left untouched" in run("stats", code=2).stderr
    assert (home / "stats.json").read_text() == text
    assert SaveFile().load().cursor == 1
