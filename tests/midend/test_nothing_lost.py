import errno
import os
import random
import runpy
import subprocess
from pathlib import Path

import pytest
from cli_support import COMMAND, STACK, objects, one, run, view
from support import texts

from fourplay.records import earlier_games
from fourplay.records.save_file import SaveFile
from fourplay.words import familiarity
from fourplay.words.lexicon import Lexicon

KILLER = Path(__file__).parents[2] / "scripts" / "kill_while_saving.py"


def all_lines():
    return sorted(texts(session.played) for _, session in earlier_games.find(lambda _: True))


def test_kills_while_saving_lose_no_acknowledged_move():
    kill_once, rng = runpy.run_path(str(KILLER))["kill_once"], random.Random(8)
    for _ in range(4):
        # It asserts that the save, the earlier games and the statistics hold all that was answered.
        kill_once(rng)
    assert one("stats")["four-play"]["played"] > 0


def test_old_drafts_are_swept_and_fresh_ones_are_not(home):
    run("new", "--deal", 1)
    old, fresh = home / ".fourplay-old.tmp", home / ".fourplay-fresh.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    os.utime(fresh, (2**31 - 1,) * 2)
    run("move", "a1")
    assert list(home.glob(".*")) == [fresh]


def test_two_copies_on_one_save_both_keep_their_game():
    run("new", "--deal", 1)
    first, second = SaveFile(), SaveFile()
    mine, yours = first.load(), second.load()
    mine.move("a1")
    yours.move("b2")
    assert first.save(mine) == []
    assert second.save(yours)[0].remedies[0][1:3] == ("resume", ("1",))
    mine.move("c3")
    yours.move("d4")
    assert first.save(mine) == second.save(yours) == []
    assert all_lines() == [["a1", "c3"], ["b2", "d4"]]


def test_a_game_started_by_another_copy_is_not_overwritten():
    run("new", "--deal", 1)
    file = SaveFile()
    session = file.load()
    run("new", "scorpion", "--deal", 1)
    session.move("a1")
    assert "changed elsewhere" in file.save(session)[0].text
    assert view()["game"] == "scorpion"
    assert ["a1"] in all_lines()


def test_one_step_commands_at_the_same_time_all_count():
    run("new", "--stack", STACK)
    slides = [f"slide {count}" for count in range(1, 4)]
    processes = [subprocess.Popen([*COMMAND, "move", slide], stdout=subprocess.DEVNULL) for slide in slides]
    assert [process.wait() for process in processes] == [0] * 3
    assert sorted(texts(SaveFile().load().played)) == slides


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_full_disk_gives_a_warning_and_leaves_the_save_whole(home, monkeypatch):
    run("new", "--deal", 1)
    before = (home / "current.json").read_bytes()
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    assert "could not be saved" in run("move", "a1", code=2).stderr
    assert [reply["ok"] for reply in objects("resume", lines=["a1", "b2"])] == [True] * 3
    assert "not saved" in run("play", "--deal", 2, lines=["a1"]).stderr
    assert (home / "current.json").read_bytes() == before
    assert not list(home.rglob("*.tmp"))


def test_saving_catches_up_when_there_is_room_again(monkeypatch):
    run("new", "--deal", 1)
    file = SaveFile()
    session = file.load()
    session.move("a1")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        assert "no space" in file.save(session)[-1].text
        assert file.loss
    assert file.save(session) == []
    assert all_lines() == [["a1"]]


def test_a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(home):
    home.write_text("A file in the folder's place stops even the superuser.")
    result = run("play", "--deal", 1, lines=["14", "c2", "hint"])
    assert result.stderr.count("could not be saved") == 1
    assert "move 2" in result.stdout


@pytest.mark.parametrize(
    "command", [["show"], ["move", "a1"], ["undo"], ["resume"], ["hint"], ["new", "--deal", 1]]
)
@pytest.mark.parametrize(
    ("old", "new", "cause"), [("}\n", "", "damaged"), ('"version": 4', '"version": 5', "newer")]
)
def test_a_damaged_or_newer_save_is_refused_and_left_untouched(tmp_path, command, old, new, cause):
    save = tmp_path / "save.json"
    run("new", "--deal", 1, "--save", save)
    save.write_text(text := save.read_text().replace(old, new))
    assert cause in run(*command, "--save", save, code=2).stderr
    assert save.read_text() == text


def test_a_new_game_keeps_a_damaged_default_save(home):
    home.mkdir()
    (home / "current.json").write_text("{")
    assert "kept as" in run("new", "--deal", 1).stderr
    assert (home / "games" / "1.json").read_text() == "{"
    assert "damaged" in one("games")["games"][1]["error"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_taken_for_a_save(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not an ordinary file" in run("new", "--deal", 1, "--save", pipe, code=2).stderr
    assert pipe.is_fifo()


def test_an_oversized_save_is_refused(tmp_path):
    with (save := tmp_path / "big.json").open("wb") as file:
        file.truncate(17 << 20)
    assert "16 MiB" in run("show", "--save", save, code=2).stderr


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-3], lambda data: data.replace(b".", b"")]
)
def test_a_damaged_familiarity_cache_is_rebuilt(home, damage):
    look_up, lexicon = familiarity.familiarity.__wrapped__, Lexicon(["that", "quiz"])
    scores = look_up(lexicon)
    (cache,) = (home / "cache").iterdir()
    cache.write_bytes(damage(whole := cache.read_bytes()))
    assert look_up(lexicon) == scores
    assert cache.read_bytes() == whole
