import json

import pytest
from support import DATA, PLAYTHROUGHS
from table_driver import Player, asynchronous, session_of

from fourplay.session import settings
from fourplay.session.saves import SaveFile
from fourplay.session.settings import Settings

FROZEN = (DATA / "settings-v1.json").read_bytes()
UNREADABLE = [
    (FROZEN[:40], "damaged"),
    (b"", "damaged"),
    (FROZEN.replace(b'"coach": false', b'"coach": "no"'), "damaged"),
    (FROZEN.replace(b'"version": 1', b'"version": 99'), "newer version"),
]


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_version_1_still_opens(file):
    file.write_bytes(FROZEN)
    chosen = Settings(
        viable_words=False,
        word_ready=False,
        win_chance=True,
        auto_take=False,
        word_list="common",
        theme="light",
    )
    assert settings.load() == (chosen, [])


def test_nothing_that_assists_is_on_at_first():
    first, warnings = settings.load()
    assert (first.coach, first.win_chance, first.winnable_light, warnings) == (False, False, False, [])


def test_missing_settings_take_defaults_and_unknown_ones_are_kept(file):
    file.write_text('{"format": "fourplay-settings", "version": 1, "coach": true, "sound": "loud"}')
    assert settings.load() == (Settings(coach=True, viable_words=True), [])
    assert settings.save(Settings()) == []
    assert json.loads(file.read_text())["sound"] == "loud"


@pytest.mark.parametrize(("content", "cause"), UNREADABLE)
def test_an_unreadable_file_is_left_untouched(file, content, cause):
    file.write_bytes(content)
    loaded, (warning,) = settings.load()
    assert loaded == Settings()
    assert cause in warning
    assert cause in settings.save(Settings(coach=True))[0]
    assert file.read_bytes() == content


@asynchronous
async def test_play_goes_on_with_damaged_settings(file):
    file.write_text("[red]{")
    async with Player(session_of(PLAYTHROUGHS[0])) as player:
        await player.sees("The default settings are in use")
        await player.press(*"14")
    assert SaveFile().load().played == ["14"]


@asynchronous
async def test_options_take_effect_and_are_remembered():
    async with Player(session_of(PLAYTHROUGHS[0])) as player:
        await player.sees("Unseen")
        await player.press("ctrl+o")
        await player.choose("t")
        await player.click_text("Unseen cards")
        await player.choose("a")
        await player.press("escape")
        await player.until(lambda: "Unseen" not in player.text)
        assert not player.app.current_theme.dark
    assert settings.load()[0] == Settings(theme="light", unseen_cards=False, auto_take=False, animation=False)
    assert not SaveFile().load().manner.auto_take
