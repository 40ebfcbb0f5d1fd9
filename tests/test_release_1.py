"""What the first release gave its users still holds. Nothing in data/release-1 is ever edited."""

import json
import shutil
from datetime import date

import pytest
from cli_support import objects, one, run, view
from support import DATA, GAMES

from fourplay.play import daily
from fourplay.records import settings

RELEASE = DATA / "release-1"
DEALS = json.loads((RELEASE / "deals.json").read_text())


@pytest.fixture
def old_home(home):
    shutil.copytree(RELEASE / "home", home)
    return home


def test_daily_deals_come_out_the_same():
    for day, numbers in DEALS["daily"].items():
        assert {
            name: daily.daily_number(GAMES[name](), date.fromisoformat(day)) for name in numbers
        } == numbers


def test_a_ban_changes_no_stack_and_no_daily_deal():
    run("words", "ban", "jerk", "cube")
    assert " ".join(one("new", "baseball", "--deal", 1)["view"]["stack"]) == DEALS["baseball"]["1"]
    assert view()["stack"][0] == "cube"
    assert one("new", "baseball", "--date", "2027-01-01")["deal"] == DEALS["daily"]["2027-01-01"]["baseball"]


@pytest.mark.parametrize("name", ["current", "games/1", "games/2", "games/3", "games/4"])
def test_every_save_opens_with_all_its_moves(old_home, name):
    stored = json.loads((path := old_home / f"{name}.json").read_text())
    assert run("show", "--save", path).stdout
    game = one("games", "--save", path)["games"][0]
    assert game["status"] == "won" or json.loads(path.read_text()) == stored  # Only a rating is worth adding.
    assert [game[key] for key in ("game", "deal", "daily", "assisted", "moves")] == [
        stored[key] for key in ("game", "deal", "daily", "assisted", "cursor")
    ]


def test_the_statistics_carry_over_and_go_on(old_home):
    def counts():
        return {name: (each["played"], each["won"]) for name, each in one("stats").items()}

    others = {"four-play": (2, 1), "baseball": (1, 0), "scorpion": (1, 1), "endgame": (0, 0)}
    assert counts() == others | {"hot": (1, 0)}
    objects("resume", 2, lines=["walk"])
    objects("play", "hot", "--deal", 1, lines=["a1"])
    assert counts() == others | {"hot": (2, 0)}


def test_the_days_game_is_remembered(old_home, set_today):
    set_today("2026-12-25")
    assert list(one("calendar", "hot")["days"]) == ["2026-12-25"]
    assert one("daily", "hot")["view"]["game"] == "hot"
    assert one("games")["games"][0]["moves"] > 0


def test_the_settings_keep_their_effect(old_home):
    stored, warnings = settings.load()
    assert (stored.aids.level, stored.dead_arrays, stored.word_list, stored.theme) == (
        "learner",
        False,
        "club",
        "light",
    )
    assert warnings == []
    settings.save({"theme": "light"})
    assert settings.load()[0] == stored


def test_the_words_of_old_games_are_in_the_word_book(old_home):
    assert {"apex", "bone", "veto"} <= set(one("wordbook")["words"])


@pytest.mark.parametrize("name", ["club", "greek", "svenska"])
def test_the_added_lists_open(old_home, name):
    assert name in run("words", "list").stdout
