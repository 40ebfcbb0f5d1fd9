import json

import pytest
from cli_support import do

from fourplay.midend.midend import Midend
from fourplay.records import settings


def store(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)


def test_a_setting_that_only_a_later_release_knows_is_kept(home):
    store(home, '{"format": "fourplay-settings", "version": 2, "sound": true}')
    do(Midend(), "level", "expert")
    assert json.loads((home / "settings.json").read_text())["sound"] is True
    assert do(Midend(), "level").settings.aids.level == "expert"


def test_two_copies_each_change_only_their_own_setting():
    first, second = Midend(), Midend()
    do(first, "configure", theme="light")
    do(second, "configure", coach=True)
    assert settings.load() == (settings.Settings(theme="light", coach=True), [])


def test_a_setting_that_could_not_be_saved_holds_and_is_saved_with_the_next(disk):
    midend = Midend()
    disk(True)
    assert do(midend, "configure", all_out=True).error
    disk(False)
    do(Midend(), "configure", theme="light")
    assert do(midend, "configure").settings == settings.Settings(all_out=True, theme="light")
    do(midend, "configure", auto_take=False)
    assert settings.load()[0] == settings.Settings(all_out=True, theme="light", auto_take=False)


@pytest.mark.parametrize("content", ['"version": 2, "coach": "yes"}', '"version": 3}', ""])
def test_settings_that_cannot_be_read_are_left_alone(home, content):
    store(home, text := '{"format": "fourplay-settings", ' + content)
    reply = do(Midend(), "level", "learner")
    assert ["left untouched" in note.text for note in (*reply.notes, reply.error.note)] == [True, True]
    assert (reply.settings.aids.level, (home / "settings.json").read_text()) == ("learner", text)
