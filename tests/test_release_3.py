"""What the third release gave its users still holds. Nothing in data/release-3 is ever edited."""

import json
import shutil

import pytest
from cli_support import check_opens_whole_and_plays_on, one, run
from support import DATA

from fourplay.records import settings

HOME = DATA / "release-3" / "home"
SAVES = ["current.json", *(f"games/{path.name}" for path in sorted(HOME.glob("games/*.json")))]
MADE = "ably clot darn deer dote doze expo glen hats homy jolt jump oaks omit quiz rave refs wide"


@pytest.fixture(autouse=True)
def old_home(home, set_today):
    shutil.copytree(HOME, home)
    set_today("2027-01-02")


@pytest.mark.parametrize("name", SAVES)
def test_every_save_opens_whole_and_plays_on(home, name):
    check_opens_whole_and_plays_on(home / name)


def test_the_move_to_redo_is_still_there():
    assert one("redo")["ok"]


def test_the_statistics_and_the_word_book_hold_before_and_after_they_change():
    def figures(*names):
        return [
            [each[key] for key in ("played", "won", "daily_streak")] for each in map(one("stats").get, names)
        ]

    for scorpion_games in (0, 1):
        assert figures("four-play", "hot", "baseball", "endgame") == [
            [2, 1, 1],
            [1, 0, 0],
            [1, 0, 0],
            [2, 1, 1],
        ]
        assert figures("scorpion") == [[scorpion_games, 0, 0]]
        assert one("stats")["four-play"]["accuracy"] == [0.986]
        assert one("calendar", "endgame")["days"] == {"2027-01-02": "won"}
        assert (one("wordbook")["words"], one("wordbook")["missed"]) == (MADE.split(), ["faze", "zeta"])
        run("play", "scorpion", "--deal", 1, lines=["deal"])


def test_the_hint_that_the_days_scorpion_had_is_remembered():
    run("new", "scorpion", "--daily")
    run("move", "deal")
    result = one("result")["result"]
    assert result["assisted"]
    assert "Help: moves were shown (assisted)" in result["share"].splitlines()


def test_the_settings_lists_rulings_and_deck_open():
    assert settings.load()[0].aids.level == "learner"
    listed = " ".join(run("words", "list").stdout.split())
    assert "palabras 712 words es" in listed and "week2 18 words en added, definitions" in listed
    assert "Allowed in English: yeet Banned in English: jerk" in listed
    assert one("new", "--deal", 1, "--deck", "porch")["ok"]


def test_the_endgames_keep_their_numbers_and_days(home):
    for name, choice in (("current.json", ["--deal", 7]), ("games/3.json", ["--date", "2027-01-02"])):
        cards = json.loads((HOME / name).read_bytes())["cards"]
        run("new", "endgame", *choice)
        assert json.loads((home / "current.json").read_bytes())["cards"] == cards
