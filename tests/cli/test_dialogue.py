import json
import subprocess

from cli_support import COMMAND, FOUR_PLAY, STACK, cards_for, objects, view

from fourplay.commands.typed_lines import LINE_LIMIT


def test_every_line_gets_one_object_even_after_the_game_has_ended():
    lines = [*FOUR_PLAY["moves"], "a1", "", "quit", "# remark", "moves", "show"]
    replies = objects("play", "--deal", 1, lines=lines)
    assert len(replies) == len(lines) + 1
    assert [reply["ok"] for reply in replies[-6:]] == [False, False, False, False, True, True]
    assert replies[-2]["moves"] == []


def test_a_refused_move_says_why_and_changes_nothing():
    *_, before, refused = objects("play", "--cards", cards_for("QUIX", "ABCD"), lines=["21", "31", "41"])
    assert (refused["ok"], refused["error"]) == (False, "QUIX is not in the word list")
    assert refused["view"] == before["view"]


def test_nothing_is_taken_or_turned_for_a_script():
    built = objects("play", "--cards", cards_for("QUIZ", "ABCD"), lines=["quiz"])[-1]
    assert (built["view"]["field"][0], built["view"]["words"]) == (["Q", "U", "I", "Z"], [])
    refused = objects("play", "baseball", "--stack", STACK, lines=["play 1"])[-1]
    assert (refused["ok"], refused["view"]["turned"]) == (False, None)


def test_undo_and_redo_survive_a_resume():
    start, moved, undone = objects("play", "--deal", 1, lines=["A 1", "UNDO"])
    assert undone["view"] == start["view"] != moved["view"]
    opening, redone, again = objects("resume", lines=["redo", "redo"])
    assert (opening["view"], redone["view"], again["ok"]) == (start["view"], moved["view"], False)


def test_moves_before_a_refused_one_stand():
    reply = objects("play", "--deal", 1, lines=["a1, zz9, b2"])[-1]
    assert not reply["ok"]
    assert [len(array) for array in reply["view"]["field"]] == [2, 1, 1, 1]


def test_a_solver_line_wins_when_fed_back():
    solved = objects("play", "hot", "--deal", 3, lines=["solve"])[-1]
    assert solved["verdict"] == "winnable"
    assert objects("resume", lines=solved["line"])[-1]["view"]["status"] == "won"


def test_an_overlong_line_is_refused_once():
    replies = objects("play", "--deal", 1, lines=["a1" + " " * 5 * LINE_LIMIT, "a1".ljust(LINE_LIMIT)])
    assert [reply["ok"] for reply in replies] == [True, False, True]
    assert "10,000" in replies[1]["error"]


def test_bytes_from_other_systems_are_read_line_by_line():
    replies = objects("play", "--deal", 1, lines=b"\xef\xbb\xbfa1\r\n\xff\x00\x1b[2J\nundo")
    assert [reply["ok"] for reply in replies] == [True, True, False, True]
    assert "\x1b" not in replies[2]["error"]


def test_each_answer_arrives_at_once_and_is_saved_by_then(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [*COMMAND, "play", "--deal", "1", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdout.readline()
        process.stdin.write(b"a1\n")
        assert json.loads(process.stdout.readline())["view"] == view()
        assert view()["field"][0] == ["B", "D"]
    assert process.returncode == 0
