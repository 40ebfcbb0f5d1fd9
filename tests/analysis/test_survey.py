import multiprocessing
import os
import signal
import subprocess
import sys
import time
from itertools import islice

import pytest
from support import GAMES, replay

from fourplay.analysis.search import Budget
from fourplay.analysis.survey import SurveyStopped, survey, timed_solve, wilson
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.games.scorpion import Scorpion
from fourplay.words.lexicon import Lexicon, bundled

GAME = FourPlay(bundled("common"))


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("name", GAMES)
def test_any_game_can_be_surveyed(name):
    game = GAMES[name]()
    for number, solution, seconds in survey(analyst_for(game), range(1, 3), 60, jobs=1):
        assert solution.verdict != "unknown"
        assert seconds > 0
        if solution.line:
            assert (
                game.status(replay(game, game.start(analyst_for(game).deal(number)), solution.line)) == "won"
            )


def test_a_time_limit_gives_unknown():
    assert (
        timed_solve(analyst_for(GAME), GAME.start(GAME.shuffle(1)), Budget(seconds=1e-6))[0].verdict
        == "unknown"
    )


@pytest.fixture
def slow_tables(monkeypatch):
    """A clock on which the tables take three seconds to build, and nothing else takes any time."""
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])

    def prepare(self, budget):
        now[0] = 3.0
        budget.check()

    monkeypatch.setattr(type(analyst_for(Scorpion())), "prepare", prepare)


@pytest.mark.parametrize(("seconds", "verdict"), [(2, "unknown"), (4, "winnable")])
def test_tables_count_against_the_limit_but_not_in_the_seconds(slow_tables, seconds, verdict):
    game = Scorpion()
    solution, taken = timed_solve(analyst_for(game), game.start(game.shuffle(33)), Budget(seconds=seconds))
    assert (solution.verdict, taken) == (verdict, 0)


@pytest.mark.parametrize(("deals", "undecided"), [(2, 2), (4, 0)])
def test_a_surveys_tables_come_out_of_the_time_for_all_its_deals(slow_tables, deals, undecided):
    verdicts = [
        found.solution.verdict for found in survey(analyst_for(Scorpion()), range(1, deals + 1), 1, jobs=1)
    ]
    assert verdicts.count("unknown") == undecided


def test_workers_give_the_same_answers_in_order_and_stop_when_closed():
    results = survey(analyst_for(GAME), range(1, 10**20), 60, jobs=2)
    together = [found[:2] for found in islice(results, 4)]
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert not multiprocessing.active_children()
    assert together == [found[:2] for found in survey(analyst_for(GAME), range(1, 5), 60, jobs=1)]


def test_a_workers_death_stops_the_survey_with_the_results_so_far():
    results = survey(analyst_for(Scorpion()), range(1, 10**6), 60, jobs=2)
    given = [next(results).deal]
    multiprocessing.active_children()[0].kill()
    with pytest.raises(SurveyStopped) as stopped:
        given.extend(found.deal for found in results)
    assert given == list(range(1, len(given) + 1))
    assert stopped.value.remedies[0].options["deals"] == f"{len(given) + 1}-999999"
    assert not multiprocessing.active_children()


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("fourplay.analysis.survey._in_workers", lambda solver, numbers, jobs: [jobs])
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(survey(analyst_for(GAME), range(1, 999), 60, jobs=256)) == [61]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signal masks")
def test_ctrl_c_is_not_lost_while_the_workers_start(monkeypatch):
    process = multiprocessing.get_context("spawn").Process
    start = process.start
    monkeypatch.setattr(process, "start", lambda worker: signal.raise_signal(signal.SIGINT) or start(worker))
    with pytest.raises(KeyboardInterrupt):
        list(survey(analyst_for(Scorpion()), range(1, 3), 60, jobs=2))
    assert not multiprocessing.active_children()


def test_a_workers_refusal_reaches_the_caller():
    with pytest.raises(BadInput, match="Cannot make Baseball deal 1"):
        list(survey(analyst_for(Baseball(Lexicon(["cave"]))), range(1, 3), 60, jobs=2))
    assert not multiprocessing.active_children()


ENDLESS_SURVEY = """
from fourplay.analysis.survey import survey
from fourplay.catalog import analyst_for
from fourplay.analysis.scorpion.analyst import ScorpionAnalyst
from fourplay.games.scorpion import Scorpion

def deal(self, number, budget):
    while number > 1:  # Only a cancel ends this.
        budget.check()
    return self.game.shuffle(number)

ScorpionAnalyst.deal = deal
if __name__ == "__main__":
    try:
        for found in survey(analyst_for(Scorpion()), range(1, 10**9), None, jobs=2):
            print("started", flush=True)
    except KeyboardInterrupt:
        print("stopped")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("killed", [False, True], ids=["ctrl-c", "killed"])
def test_a_survey_that_is_stopped_leaves_no_worker_and_no_traceback(killed, tmp_path):
    (script := tmp_path / "endless.py").write_text(ENDLESS_SURVEY)
    with subprocess.Popen(
        [sys.executable, script],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            assert process.stdout.readline() == "started\n"
            process.kill() if killed else os.killpg(process.pid, signal.SIGINT)
            # The workers share these pipes, so a worker that lived on would keep them open.
            printed, errors = process.communicate(timeout=60)
            assert "Traceback" not in errors if killed else (printed, errors) == ("stopped\n", "")
        finally:
            process.kill()
