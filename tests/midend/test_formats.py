"""Files written by a release must open for ever. The examples in data/stored are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest
from cli_support import drawn, scene_of
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DATA, encoded, holds, texts

from fourplay.errors import BadInput
from fourplay.play.levels import LEVEL_AIDS
from fourplay.records import record_store, save_format
from fourplay.records import settings as stored_settings
from fourplay.records.save_file import SaveFile
from fourplay.records.statistics import totals

STORED = DATA / "stored"
SAVES = sorted(STORED.glob("save-*.json"))


def test_a_frozen_word_game_opens():
    session = SaveFile(STORED / "save-1-four-play.json").load()
    assert (session.view.words, session.deal.number, session.help.assisted) == (["tomb"], 1, True)
    assert texts(session.redo()) == ["b2", "take 2"]


def test_a_frozen_baseball_game_opens():
    session = SaveFile(STORED / "save-1-baseball.json").load()
    assert (texts(session.played), session.options.open_hand) == (["slide 3", "turn", "walk"], True)


def test_a_frozen_scorpion_game_opens():
    session = SaveFile(STORED / "save-1-scorpion.json").load()
    assert (texts(session.played), session.options.auto_take, session.view.stock) == (
        ["7C 5", "deal"],
        False,
        0,
    )


def test_frozen_statistics_open(home):
    home.mkdir()
    shutil.copy(STORED / "stats-1.json", home / "stats.json")
    assert totals()["four-play"][:7] == (2, 1, 1, 0, 1, 1, None)
    assert totals()["baseball"].best_result == "grand-slam"


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_save_loses_nothing_by_being_written_again(path):
    old, new = json.loads(path.read_bytes()), json.loads(encoded(SaveFile(path).load()))
    assert holds(new, old)


def test_frozen_games_of_version_2_open():
    real = SaveFile(STORED / "save-2-real-cards.json").load()
    assert (real.asks, real.game.deck_is_known, texts(real.played)) == (["b"], False, ["a1", "b2"])
    daily = SaveFile(STORED / "save-2-daily.json").load()
    assert (str(daily.deal.daily), daily.resigned, daily.help.most) == ("2027-01-01", True, "clue")
    assert (daily.house_words, daily.options.level, daily.rating.coach_won) == ({"qats"}, "expert", True)


def test_frozen_statistics_and_settings_of_version_2_open(home):
    home.mkdir()
    shutil.copy(STORED / "stats-2.json", home / "stats.json")
    shutil.copy(STORED / "settings-2.json", home / "settings.json")
    total = totals()["four-play"]
    assert (total.played, total.won, total.won_by_level["player"], len(total.accuracy)) == (3, 1, 1, 1)
    assert stored_settings.load() == (stored_settings.Settings(**LEVEL_AIDS["expert"]._asdict()), [])


@pytest.mark.parametrize("path", sorted(STORED.glob("save-4-*.json")), ids=lambda path: path.stem)
def test_saves_are_still_written_the_same_way(path):
    assert json.loads(encoded(SaveFile(path).load())) == json.loads(path.read_bytes())


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=3), scalars, max_size=2)


def opens_or_is_refused(data):
    try:
        shown = drawn(scene_of(save_format.decode(data, Path("save.json"))))
    except BadInput as error:
        shown = [str(error)]
        assert "left untouched" in shown[0]
    assert all(line.isprintable() for line in shown)


@settings(max_examples=150)
@given(st.sampled_from(SAVES), st.data())
def test_a_save_with_any_value_replaced(path, data):
    content = place = json.loads(path.read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(place if isinstance(place, dict) else range(len(place)))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.booleans())):
            break
        place = place[key]
    place[key] = data.draw(values)
    opens_or_is_refused(json.dumps(content).encode())


@settings(max_examples=100)
@given(st.sampled_from(SAVES), st.integers(0, 1200), st.integers(0, 9), st.binary(max_size=4))
def test_a_save_with_any_bytes_replaced(path, start, length, patch):
    data = path.read_bytes()
    opens_or_is_refused(data[:start] + patch + data[start + length :])


def test_frozen_files_of_version_3_open(home):
    real = SaveFile(STORED / "save-3-real-cards.json").load()
    assert (real.as_dealt.deck_is_known, real.help.by_word, len(real.last_named)) == (
        False,
        {"tomb": "clue"},
        1,
    )
    (solved,) = (
        each
        for each in record_store.OLD_STORE.read(STORED / "stats-3.json").games.values()
        if not each.started
    )
    assert (solved.help_to_hand_on.assisted, len(solved.help_to_hand_on.by_word)) == (True, 13)
