import errno
import os
import signal
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

from fourplay.errors import BadInput

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.

# Run in the background or under nohup, the suite would pass these on to its programs as ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own saves."""
    monkeypatch.setenv("FOURPLAY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def set_today(monkeypatch):
    """A function that puts the player's calendar on a date."""
    from fourplay.play import clock

    return lambda day: monkeypatch.setattr(clock, "today", lambda: date.fromisoformat(day))


@pytest.fixture
def disk(monkeypatch):
    """A function that fills the disk, or frees it."""
    from fourplay.records import record_store

    fsync, put, add_help = os.fsync, record_store.put, record_store._add_help

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def no_room_for_a_record(*_, **__):
        raise BadInput("The database or disk is full.")

    def fill(is_full):
        monkeypatch.setattr(os, "fsync", full if is_full else fsync)
        monkeypatch.setattr(record_store, "put", no_room_for_a_record if is_full else put)
        monkeypatch.setattr(record_store, "_add_help", no_room_for_a_record if is_full else add_help)

    return fill


@pytest.fixture(autouse=True)
def quick_rating(request, monkeypatch):
    """Rating a finished game plays it all again, so only the tests marked `rated` wait for that."""
    from fourplay.play.rating import Rater
    from fourplay.play.session import Rating

    if not request.node.get_closest_marker("rated"):
        quick = Rating(accuracy=0.5, coach_won=True, coach_standing="not played")
        monkeypatch.setattr(Rater, "rate", lambda *_: quick)
        monkeypatch.setattr(Rater, "has_work", False)


def pytest_configure(config):
    config.addinivalue_line("markers", "rated: finished games get their real accuracy and the coach's result")
    config.addinivalue_line("markers", "browser: needs Chromium, and the packages of package.json")
