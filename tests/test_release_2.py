"""What the second release gave its users still holds. Nothing in data/release-2 is ever edited."""

import json
import shutil

import pytest
from cli_support import check_opens_whole_and_plays_on, one, run
from msgspec import to_builtins
from msgspec.json import encode
from support import DATA, holds

from fourplay.records import record_store, settings

HOME = DATA / "release-2" / "home"
SAVES = ["current.json", *(f"games/{path.name}" for path in sorted(HOME.glob("games/*.json")))]


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(HOME, home)


@pytest.mark.parametrize("name", SAVES)
def test_every_save_opens_whole_and_plays_on(home, name):
    check_opens_whole_and_plays_on(home / name)


def stored_file(home, name):
    return json.loads((home / f"{name}.json").read_bytes())


def test_the_statistics_and_settings_open_whole(home):
    assert holds(
        to_builtins(settings.load()[0]) | {"format": "fourplay-settings"}, stored_file(home, "settings")
    )
    records = json.loads(encode(record_store.every_record()))
    assert holds(records, stored_file(home, "stats")["games"])
    won = [
        game
        for game in json.loads((home / "stats.json").read_bytes())["games"].values()
        if game["status"] == "won"
    ]
    assert sum(each["won"] for each in one("stats").values()) == len(won) > 0
    assert set(won[0]["words"]) <= set(one("wordbook", "--words", "standard")["words"])
    assert run("games").stdout.count("2026-12-29 ") >= len(SAVES) == len(one("games")["games"])
