"""Help is never forgotten, a game has one record, and no move is lost."""

import tracemalloc

import pytest
from cli_support import FOUR_PLAY, assisted, cards_for, do, objects, one, run
from filelock import FileLock
from support import DATA, SCORPION_DEALS

from fourplay import storage
from fourplay.cli import lines as typed_lines
from fourplay.midend.midend import Midend
from fourplay.records import settings

WIN = FOUR_PLAY["moves"]
SCORPION_33 = next(deal for deal in SCORPION_DEALS if deal["deal"] == 33)


@pytest.fixture
def at_the_prompt(monkeypatch):
    """Play at the prompt. A function among the lines is called there and then, as if in another terminal."""

    def play(*args, lines):
        def typed():
            for line in lines:
                if callable(line):
                    line()
                else:
                    yield line

        monkeypatch.setattr(typed_lines, "piped_lines", typed)
        return run(*args)

    return play


def record(game="four-play"):
    total = one("stats")[game]
    return total["played"], total["won_unassisted"], total["won_assisted"]


def test_reviewing_a_lost_game_is_help():
    run("new", "scorpion", "--deal", 33)
    while moves := objects("resume", lines=["moves"])[1]["moves"]:
        run("move", moves[-1])
    assert not assisted()
    run("resume", lines=["review", "replay 1", *SCORPION_33["line"]])
    assert record("scorpion") == (2, 0, 1)


def test_a_look_at_the_solution_stays_with_the_daily_deal():
    run("play", "--daily", lines=["solve"])
    assert record() == (0, 0, 0)
    run("new", "--daily")
    run("move", "a1")
    assert (one("games")["games"][0]["daily"] is not None, assisted()) == (True, True)


def test_asking_again_for_an_unfinished_daily_deal_carries_on_with_it():
    run("play", "--daily", lines=["a1", "new 1", "daily", "daily", "b2", "new 2"])
    run("play", "--daily", lines=["c3"])
    assert [game["moves"] for game in one("games")["games"] if game["deal"] > 2] == [3]


def test_a_daily_deal_does_not_take_away_the_players_list():
    said = run(
        "play",
        "--deal",
        1,
        "--words",
        "common",
        lines=["daily", "new 1", "wordbook", "14, c2, tomb", "wordbook"],
    )
    assert "in common" in said.stdout


def test_the_tables_gauges_do_not_make_a_nudge_assist():
    settings.save({"coach": True, "win_chance": True})
    run("play", "--deal", 1, lines=["hint"])
    assert not assisted()


def test_an_earlier_game_can_be_resumed_at_the_prompt():
    run("play", "--deal", 1, lines=["14", "new 2", "a1", "resume 1", "c2"])
    assert [(game["deal"], game["moves"]) for game in one("games")["games"]] == [(1, 2), (2, 1)]


def test_a_daily_deal_with_another_list_is_an_ordinary_game():
    said = run("play", "--daily", "--words", "common", lines=["a1", "result"])
    assert "ordinary game" in said.stderr
    assert "daily deal" not in said.stdout


def test_help_in_another_terminal_is_remembered(at_the_prompt):
    said = at_the_prompt("play", "--deal", 1, lines=[*WIN[:3], lambda: run("hint", "--move"), *WIN[3:]])
    assert "Another copy" not in said.stderr
    assert (record(), len(one("games")["games"])) == ((1, 0, 1), 1)


def test_a_clue_in_another_terminal_marks_its_word(at_the_prompt):
    lines = ["21", "31", lambda: run("hint", "--clue"), "quiz"]
    at_the_prompt("play", "--cards", cards_for("QUIZ", "SEAT"), lines=lines)
    assert one("result")["result"]["help"] == ["clue"]


def test_help_for_a_copy_of_the_save_is_remembered(home, tmp_path):
    run("play", "--deal", 1, lines=WIN[:3])
    (tmp_path / "copy").write_bytes((home / "current.json").read_bytes())
    run("solve", "--save", tmp_path / "copy")
    run("resume", lines=WIN[3:])
    assert record() == (1, 0, 1)


def test_a_win_counts_once_though_another_game_takes_its_place(at_the_prompt):
    def another_game():
        run("new", "hot", "--deal", 2)
        run("move", "a1")

    at_the_prompt("play", "--deal", 1, lines=[*WIN, another_game, "undo", "redo"])
    assert record() == (1, 1, 0)
    assert [(game["deal"], game["status"]) for game in one("games")["games"]] == [(1, "won"), (2, "playing")]


def test_a_game_left_while_the_disk_is_full_is_saved_later(at_the_prompt, disk):
    run("play", "--deal", 1, lines=["14"])
    disk(True)
    said = at_the_prompt("resume", lines=["c2", "tomb", "new 5", lambda: disk(False), "a1"])
    assert "Saved." in said.stderr
    assert [(game["deal"], game["moves"] > 3) for game in one("games")["games"]] == [(5, False), (1, True)]


def test_what_could_never_be_saved_is_said_to_be_lost(disk):
    run("new", "--deal", 1)
    disk(True)
    said = run("resume", lines=["a1", "new 5"]).stderr
    assert "2 games are not saved" in said
    assert "Saved." not in said


@pytest.mark.parametrize("step", [["move", "c2"], ["undo"], ["new", "--deal", 2], ["hint", "--move"]])
def test_a_step_that_cannot_be_stored_fails(disk, step):
    run("play", "--deal", 1, lines=["14"])
    disk(True)
    answer = one(*step, code=2)
    assert (answer["ok"], "no space" in answer["error"]) == (False, True)
    assert one("show")["ok"]
    assert one("hint", "--no-move")["ok"]


def test_a_rating_that_cannot_be_stored_is_warned_of(disk):
    run("new", "--deal", 1)
    one("move", ", ".join(WIN))
    disk(True)
    assert "no space" in run("result").stderr


def test_nothing_is_said_to_be_lost_when_every_move_is_saved(disk):
    objects("play", "--deal", 1, lines=["14"])
    disk(True)
    said = run("resume", lines=["hint"]).stderr
    assert ("no space" in said, "lost" in said) == (True, False)


def test_a_stuck_copy_is_waited_for_once_and_aloud(home, monkeypatch, caplog):
    run("new", "--deal", 1)
    waits, acquire = [], FileLock.acquire

    def without_waiting(lock, timeout):
        waits.append(timeout)
        return acquire(lock, timeout=0)

    with FileLock(home / "lock"):
        monkeypatch.setattr(FileLock, "acquire", without_waiting)
        run("resign")
    assert sum(waits) == storage.SILENT_SECONDS + storage.LOCK_SECONDS
    assert (len(waits) > 2, len(caplog.records)) == (True, 1)
    assert one("show")["view"]["status"] == "lost"


def test_the_history_holds_one_game_at_a_time(home):
    (home / "games").mkdir(parents=True)
    for number in range(1, 101):
        (home / "games" / f"{number}.json").write_bytes((DATA / "release-1/home/games/1.json").read_bytes())
    tracemalloc.start()
    listed = do(Midend(), "games", every=True).answers[0].rows
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(listed) == 100
    assert peak < 20 << 20  # Reading a file sets 16 MB aside, and 100 lists kept whole would take 20 more.
