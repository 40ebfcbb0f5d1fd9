import json
import sqlite3
from contextlib import closing

import msgspec
import pytest
from cli_support import BASEBALL, FOUR_PLAY, do, run

from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.midend.midend import Midend
from fourplay.play import dealer
from fourplay.play.deal_request import Request
from fourplay.play.session import Deal, Session
from fourplay.records.save_file import SaveFile
from fourplay.records.statistics import totals

WIN, UNFINISHED = FOUR_PLAY["moves"], ["a1"]


def played(moves, session=None):
    session, file = session or dealer.Dealer().deal(Request(FourPlay, 1)), SaveFile()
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


def damage(home):
    (home / "stats.sqlite").write_text("These are no statistics, though they are long enough to be some.")


def make_newer(home):
    with closing(sqlite3.connect(home / "stats.sqlite")) as database:
        database.execute("PRAGMA user_version = 5")


def damage_a_record(home):
    with closing(sqlite3.connect(home / "stats.sqlite")) as database, database:
        database.execute("UPDATE games SET record = '{}'")


def damage_the_old_file(home):
    (home / "stats.json").write_text("{")


@pytest.mark.parametrize("spoil", [damage, make_newer, damage_a_record, damage_the_old_file])
def test_unreadable_statistics_are_left_alone_and_play_goes_on(home, spoil):
    run("play", "--deal", 1, lines=["14"])
    spoil(home)
    before = {path: path.read_bytes() for path in home.glob("stats.*")}
    assert "statistics are not updated" in run("move", "c2, tomb").stderr
    assert "left untouched" in run("stats", code=2).stderr
    assert {path: path.read_bytes() for path in home.glob("stats.*")} == before
    assert SaveFile().load().progress.words == ("tomb",)


def write_old_file(home, **statuses):
    records = {
        game_id: {"game": "hot", "status": status, "assisted": False, "result": None, "daily": None}
        for game_id, status in statuses.items()
    }
    home.mkdir(exist_ok=True)
    (home / "stats.json").write_text(json.dumps({"format": "fourplay-stats", "version": 3, "games": records}))


def test_what_an_earlier_release_adds_later_comes_in_too(home):
    write_old_file(home, first="playing", second="won")
    assert totals()["hot"][:2] == (2, 1)
    write_old_file(home, first="won", second="playing", third="lost")
    assert totals()["hot"][:2] == (3, 2)


def test_old_statistics_are_read_where_nothing_can_be_written(home):
    write_old_file(home, first="won")
    (home / "stats.sqlite").symlink_to(home / "no such folder" / "file")  # That stops even the superuser.
    assert totals()["hot"].won == 1
    assert "statistics are not updated" in run("play", "--deal", 1, lines=["14"]).stderr


def test_a_move_and_the_first_screen_read_no_record_of_another_game(monkeypatch, home):
    write_old_file(home, **{f"game{number}": "won" for number in range(50)})
    run("play", "--deal", 1, lines=["14"])
    read, decode = [], msgspec.json.decode
    monkeypatch.setattr(msgspec.json, "decode", lambda text, **how: read.append(text) or decode(text, **how))
    run("move", "c2, tomb")
    assert not do(Midend(), "first_screen").answers[0].newcomer
    assert {json.loads(text).get("game") for text in read} == {"four-play", None}  # Its record, and its help.
