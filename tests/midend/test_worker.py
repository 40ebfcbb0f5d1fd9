"""One command at a time: each reply is its own command's, and a new command cancels the search ahead."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from cli_support import COMMAND, do, game_in, run, view
from support import GAMES

from fourplay import worker as workers
from fourplay.analysis.analyst import Analyst
from fourplay.commands import dealing, hints, moving, reference
from fourplay.midend.midend import MOVED_ON, Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.rating import Rater
from fourplay.worker import Worker

PATIENCE = 60  # Seconds. Only a failing test waits for them.


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(workers, "PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(workers, "RETRY_SECONDS", 0.01)
    run("new", "--deal", 1)
    yield (started := Worker(Midend(mode=Mode(on_screen=True))))
    started.close()


def until_cancelled(began, budget):
    began.set()
    while True:
        budget.check()
        time.sleep(0.001)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_move_cancels_the_search_ahead_of_it_which_then_gave_no_help(worker, monkeypatch):
    began = Event()
    monkeypatch.setattr(Analyst, "hint", lambda *given: until_cancelled(began, given[-1]))
    asked = worker.run(hints.hint("move"))
    assert began.wait(PATIENCE)
    moved = worker.run(moving.enter("14")).result(PATIENCE)
    assert (asked.result().cancelled, asked.result().answers) == (True, [])
    assert (moved.cancelled, moved.scene.played, moved.scene.assisted) == (False, 1, False)


def test_work_in_the_background_cancels_nothing(worker, monkeypatch):
    began, go, hint = Event(), Event(), Analyst.hint
    monkeypatch.setattr(Analyst, "hint", lambda *given: (began.set(), go.wait(PATIENCE), hint(*given))[-1])
    asked = worker.run(hints.hint("nudge"))
    assert began.wait(PATIENCE)
    thought = worker.run(hints.think())
    go.set()
    assert asked.result(PATIENCE).scene.advice.rung == thought.result(PATIENCE).scene.advice.rung == "nudge"


def test_a_reply_carries_nothing_of_another_command(worker, monkeypatch):
    def slow_deal(dealer, request):
        dealer._warn("A warning about the deal.")
        until_cancelled(began, dealer.budget)

    began = Event()
    monkeypatch.setattr(Dealer, "deal", slow_deal)
    dealt = worker.run(dealing.deal(Request(GAMES["hot"])))
    assert began.wait(PATIENCE)
    defined = worker.run(reference.define(["ibex"])).result(PATIENCE)
    assert (defined.notes, len(defined.answers)) == ([], 1)
    assert [note.text for note in dealt.result().notes] == ["A warning about the deal."]


def test_of_two_moves_for_one_position_only_one_is_made(worker):
    other = Worker(Midend(mode=Mode(on_screen=True)))  # As a second server, or the table, would be.
    for pair in [(worker, worker), (worker, other)] * 10:
        run("new", "--deal", 1)
        seen = worker.run(moving.show()).result().position
        with ThreadPoolExecutor() as pool:
            sent = pool.map(
                lambda each, move, seen=seen: each.run(moving.enter(move), seen), pair, ["a1", "b2"]
            )
        errors = [each.result(PATIENCE).error for each in sent]
        assert sorted(str(error.problem if error else "") for error in errors) == ["", MOVED_ON]
        assert game_in(Midend()).cursor == 1
    other.close()


def test_the_game_is_rated_while_the_player_thinks_until_they_act(worker, monkeypatch):
    began = Event()
    monkeypatch.setattr(Rater, "has_work", True)
    monkeypatch.setattr(Rater, "step", lambda rater, budget: until_cancelled(began, budget))
    worker.run(moving.show())
    assert began.wait(PATIENCE)
    assert worker.run(moving.enter("14")).result(PATIENCE).scene.played == 1


def test_a_move_made_on_a_full_disk_is_saved_unasked_once_there_is_room(worker, disk):
    disk(True)
    assert worker.run(moving.enter("14")).result(PATIENCE).unsaved
    disk(False)
    until(lambda: game_in(Midend()).cursor == 1)
    assert worker.run(moving.show()).result(PATIENCE).unsaved is None


FULL_UNTIL_A_FILE_GOES = """
import errno, os, sys
from fourplay import cli, worker

def fsync(descriptor, fsync=os.fsync):
    if os.path.exists(os.environ["FULL"]):
        raise OSError(errno.ENOSPC, "No space left on device")
    fsync(descriptor)

os.fsync = fsync
worker.PAUSE_SECONDS = 600  # So that only the signal can save the move.
cli.main()
"""


def send_a_move(front_end, process):
    if front_end == "resume":
        process.stdin.write("14\n")
        process.stdin.flush()
        return json.loads([process.stdout.readline() for _ in range(2)][-1])["warnings"][0]
    from urllib.request import ProxyHandler, Request, build_opener

    body = {"command": "move", "text": "14", "seen": do(Midend(), "peek").position}
    address = f"{process.stdout.readline().strip()}api"
    request = Request(address, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        return json.load(response)["table"]["unsaved"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(
    ("front_end", "ending", "mended"),
    [
        ("resume", "SIGHUP", True),
        ("resume", "SIGTERM", False),
        ("web", "SIGTERM", True),
        ("web", "SIGHUP", True),
    ],
)
def test_closing_the_terminal_saves_what_a_full_disk_kept_back(
    tmp_path, monkeypatch, front_end, ending, mended
):
    run("new", "--deal", 1)
    (full := tmp_path / "full").touch()
    monkeypatch.setenv("FULL", str(full))
    options = ["--json"] if front_end == "resume" else ["--port", "0", "--no-open"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [COMMAND[0], "-c", FULL_UNTIL_A_FILE_GOES, front_end, *options]
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            assert "could not be saved" in send_a_move(front_end, process)
            if mended:
                full.unlink()
            process.send_signal(getattr(signal, ending))
            process.wait(PATIENCE)
        finally:
            process.kill()
        said = process.stderr.read()
    assert ("are lost" in said, "Traceback" in said) == (not mended, False)
    assert (view()["field"][3] == ["M", "B"]) == mended
