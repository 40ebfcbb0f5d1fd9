import os
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.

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
    from fourplay.session import clock

    return lambda day: monkeypatch.setattr(clock, "today", lambda: date.fromisoformat(day))


@pytest.fixture(autouse=True)
def quick_rating(request, monkeypatch):
    """Rating a finished game plays it all again, so only the tests marked `rated` wait for that."""
    from fourplay.session import rating, result
    from fourplay.session.session import Rating

    if not request.node.get_closest_marker("rated"):
        quick = Rating(accuracy=0.5, coach_won=True, coach_standing="not played")
        monkeypatch.setattr(result, "rating_search", lambda _: lambda _: quick)
        monkeypatch.setattr(rating, "is_behind", lambda _: False)


def pytest_configure(config):
    config.addinivalue_line("markers", "rated: finished games get their real accuracy and the coach's result")
    config.addinivalue_line("markers", "browser: needs Chromium, and the packages of package.json")
