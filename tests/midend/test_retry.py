"""Trying a mistake again, and the missed words that the word book keeps."""

import pytest
from cli_support import cards_for, dealt, do, objects, one, playing, run, typed
from table_driver import Player, asynchronous

from fourplay.records.save_file import SaveFile

# In deal 3 of Hot, E I* T* has two Chili Peppers, so move 2 loses.
MOVES = ["a1", "b1", "c2"]


@pytest.fixture
def reviewed():
    run("play", "hot", "--deal", 3, lines=[*MOVES, "resign", "review"])


def stored(home):
    return {path.name: path.read_bytes() for path in home.glob("*.json")}


def test_each_move_is_compared_and_nothing_that_is_stored_changes(reviewed, home):
    before, better = stored(home), one("review")["review"]["mistakes"][0]["better"]
    lines = ["retry", "b1", "d3", better, "undo", "hint", "resume"]
    opening, asked, same, other, best, undone, told, back = objects("resume", lines=lines)
    assert (asked["retry"], asked["view"]["field"][0]) == ({"position": 1}, ["E", "I*"])
    assert [each["retry"]["verdict"] for each in (same, other, best)] == ["same", "better", "best"]
    assert all(each["view"] == asked["view"] for each in (same, other, best, undone, told))
    assert (undone["ok"], told["retry"]["mistake"]["better"]) == (False, better)
    assert (back["view"], stored(home)) == (opening["view"], before)


def test_the_only_mistake_has_no_next_one():
    *_, first, second = objects("play", "--deal", 3, lines=["a1, b1", "retry", "retry"])
    assert (first["ok"], "only mistake" in second["error"]) == (True, True)


def test_the_shell_shows_the_position_and_judges_a_move(reviewed):
    assert "fourplay retry 2 MOVE" in run("retry").stdout
    assert "No better: putting the T" in run("retry", 2, "b1").stdout
    assert "no mistake at move 3" in run("retry", 3, code=1).stderr


def test_a_game_in_play_goes_on_from_where_it_was_and_the_verdicts_are_help():
    midend = playing(session := dealt("hot", 3))
    typed(midend, ", ".join(MOVES))
    assert do(midend, "retry").scene.second_try
    do(midend, "point", "d", "3")
    assert not do(midend, "resume").scene.second_try
    assert (list(map(str, session.played)), session.help.assisted) == (MOVES, True)


@asynchronous
async def test_a_mistake_is_tried_again_at_the_table(reviewed):
    async with Player() as player:
        await player.keys("ctrl+g r")
        await player.sees("Try the mistakes again")
        await player.keys("t")
        await player.sees("Look for a better move")
        await player.keys("b 1")
        await player.sees("No better")
        await player.keys("escape")
        await player.sees("Resigned after 3 moves")
    assert SaveFile().load().cursor == len(MOVES)


def test_the_word_book_keeps_a_word_that_would_have_used_a_hard_letter_until_it_is_made():
    run("play", "--cards", cards_for("QUIZ", "BEAD"), lines=["a1"])
    assert one("wordbook")["missed"] == []
    run("resign")
    missed = one("wordbook")["missed"]
    assert "quiz" in missed and "bead" not in missed
    run("resume", lines=["restart", "quiz"])
    assert one("wordbook")["missed"] == [word for word in missed if word != "quiz"]
