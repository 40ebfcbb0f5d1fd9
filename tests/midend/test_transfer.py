"""Export and import."""

import json
import shutil

import pytest
from cli_support import FOUR_PLAY, one, run
from support import DATA

WORDS = "able acid aged also area army away baby back ball band bank base"


@pytest.fixture
def device(tmp_path, monkeypatch):
    """A function that moves to the data folder of a named device, and returns it."""

    def move_to(name):
        monkeypatch.setenv("FOURPLAY_HOME", str(tmp_path / name))
        return tmp_path / name

    return move_to


@pytest.fixture
def carry(device, tmp_path):
    def from_one_to_another(source, target):
        device(source)
        run("export", tmp_path / f"{source}.json")
        device(target)
        return one("import", tmp_path / f"{source}.json")["imported"]

    return from_one_to_another


def stored(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def standing():
    games = [(each["game"], each["deal"], each["status"], each["moves"]) for each in one("games")["games"]]
    return sorted(games, key=str), one("stats"), one("wordbook")["words"], one("calendar")["days"]


def play(moves):
    run("move", ", ".join(moves), "--json")


@pytest.mark.parametrize("release", sorted(path.parent for path in DATA.glob("release-*/**/current.json")))
def test_each_releases_folder_arrives_whole_and_only_once(release, device, carry):
    shutil.copytree(release, device("old"))
    before = standing(), run("words", "list").stdout, run("deck", "list").stdout, one("show")["view"]
    assert carry("old", "new")["games"] == len(before[0][0])
    assert (
        standing(),
        run("words", "list").stdout,
        run("deck", "list").stdout,
        one("show")["view"],
    ) == before
    files = stored(device("new"))
    assert not any(carry("old", "new").values())
    assert stored(device("new")) == files


def test_a_game_that_went_on_elsewhere_gains_its_moves(device, carry):
    device("desk")
    run("new", "--deal", 1)
    play(FOUR_PLAY["moves"][:5])
    carry("desk", "phone")
    play(FOUR_PLAY["moves"][5:])
    carry("desk", "phone")
    won = standing()
    assert won[0] == [("four-play", 1, "won", len(FOUR_PLAY["moves"]))]
    carry("phone", "desk")
    assert standing() == won


def test_a_game_that_went_two_ways_is_two_games_on_both_devices(device, carry):
    device("desk")
    run("new", "--deal", 1)
    play(["14"])
    carry("desk", "phone")
    play(["c2"])
    device("desk")
    play(["a1", "b2"])
    for _ in range(2):
        carry("desk", "phone"), carry("phone", "desk")
    both = standing()
    assert (len(both[0]), both[1]["four-play"]["played"], one("games")["games"][0]["moves"]) == (2, 2, 3)
    device("phone")
    assert standing() == both


def test_two_devices_days_make_one_streak_and_help_goes_with_the_cards(device, carry, set_today):
    for name, day in [("desk", "2027-03-01"), ("phone", "2027-03-02")]:
        set_today(day)
        device("elsewhere")
        line = one("solve", "endgame", "--date", day)["line"]
        device(name)
        run("daily", "endgame")
        play(line)
    run("solve", "--deal", 1)
    carry("phone", "desk")
    run("new", "--deal", 1)
    assert (one("stats")["endgame"]["daily_streak"], one("games")["games"][0]["assisted"]) == (2, True)


def test_lists_rulings_and_settings_here_are_not_replaced(device, carry):
    for name, extra, ruling, level in [
        ("desk", "bath", "allow", "expert"),
        ("phone", "bear", "ban", "learner"),
    ]:
        device(name)
        run("words", "add", "-", "--name", "club", lines=[*WORDS.split(), extra])
        run("words", ruling, "zzzz", extra)
        run("level", level)
    settings = (device("desk") / "settings.json").read_bytes()
    assert [carry("phone", "desk")["lists"] for _ in range(2)] == [1, 0]
    assert "bath" in run("words", "clean", "club").stdout and "bear" in run("words", "clean", "club-2").stdout
    ruled = json.loads((device("desk") / "words" / "rulings.json").read_text())["languages"]["en"]
    assert (ruled["allowed"], ruled["banned"]) == (["bath", "zzzz"], ["bear"])
    assert (device("desk") / "settings.json").read_bytes() == settings


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"last_played"', "", "not whole JSON"),
        ('"version": 1', '"version": 2', "newer version"),
        ('"moves": ["14"', '"moves": ["11"', "damaged"),
        ('"list": 0', '"list": 7', "a game has no list"),
        ('"club": {', '"../club": {', "a name that cannot be used"),
        ('"words": ["able"', '"words": ["a"', "damaged"),
    ],
)
def test_a_damaged_file_changes_nothing(device, tmp_path, old, new, message):
    device("desk")
    run("words", "add", "-", "--name", "club", lines=WORDS.split())
    for deal, move in [(1, "14"), (2, "a1")]:
        run("new", "--deal", deal)
        play([move])
    run("export", file := tmp_path / "all.json")
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))
    folder = device("phone")
    assert message in " ".join(run("import", file, code=2).stderr.split())
    assert (stored(folder), one("stats")["four-play"]["played"]) == ({}, 0)


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(65 << 20)
    assert "the limit is 64 MiB" in " ".join(run("import", tmp_path / "huge", code=2).stderr.split())


def test_an_export_writes_over_nothing_that_it_lacks(device, tmp_path):
    device("desk")
    run("new", "--deal", 1)
    play(["14"])
    (tmp_path / "essay.txt").write_text("mine")
    for name, code in [("all.json", 0), ("all.json", 0), ("essay.txt", 2), ("", 2)]:
        run("export", tmp_path / name, code=code)
    device("phone")
    run("export", tmp_path / "all.json", code=2)
    assert one("import", tmp_path / "all.json")["imported"]["games"] == 1
    assert (tmp_path / "essay.txt").read_text() == "mine"
