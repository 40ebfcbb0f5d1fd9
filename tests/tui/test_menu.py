"""Starting up, and the screens that the menu leads to."""

from datetime import date

import pytest
from table_driver import FOUR_PLAY, Player, asynchronous, session_of

from fourplay import tui
from fourplay.errors import BadInput
from fourplay.play.lessons import LESSONS
from fourplay.records import settings
from fourplay.records.save_file import SaveFile


def test_an_unreadable_save_is_refused_before_the_app_opens(tmp_path):
    (save := tmp_path / "game.json").write_text("{")
    with pytest.raises(BadInput, match="left untouched"):
        tui.run(save)
    assert save.read_text() == "{"


@asynchronous
async def test_the_form_deals_what_is_chosen_and_a_slip_can_be_mended(home):
    home.mkdir()
    (home / "settings.json").write_text("[red]{")
    async with Player() as player:
        assert "The default settings are in use" in player.text
        await player.keys("n g b w n")
        await player.type("4x")
        assert '"4x" is not a deal number' in player.text
        await player.press("backspace", "backspace")
        await player.keys("0 enter")
        assert ("A deal number" in player.text, player.session) == (True, None)
        await player.keys("backspace 7 enter")
        game = player.session.game
        assert (game.name, player.session.deal.number, player.session.options.for_baseball) == (
            "hot",
            7,
            True,
        )
        assert game.lexicon.name != "standard"
        await player.keys("ctrl+n g")
        assert ("Difficulty" in player.text, "For Baseball" in player.text) == (True, False)


@asynchronous
async def test_a_real_game_is_joined_part_way_and_a_slip_costs_one_line():
    async with Player() as player:
        await player.keys("r j")
        for answer in ["QU,S,,ING", "I,T,E,A", "cave jolt", ""]:
            await player.type(answer)
        await player.sees("number of cards in each pile")
        await player.type("10,10,9,9")
        await player.sees("2 of 13")


@asynchronous
async def test_the_calendar_follows_midnight_and_goes_to_any_day(set_today):
    set_today("2027-02-27")
    won = session_of(FOUR_PLAY, 99)
    won.deal = won.deal._replace(day=date(2027, 2, 27), on_the_day=True)
    SaveFile().save(won)
    set_today("2027-02-28")
    async with Player() as player:
        await player.keys("escape")
        assert "Four Play. Waiting for you. Streak: 1 day." in player.text
        await player.keys("d")
        assert "27 ■" in player.text
        set_today("2027-03-01")
        await player.keys("enter")
        assert player.session.deal.daily == date(2027, 3, 1)
        await player.keys("escape d")
        set_today("2027-03-02")
        await player.sees("2027-03-02 The same deal for everyone")
        await player.keys("pagedown")
        await player.mouse(player.point_of("2027-04-09", "#month"))
        await player.sees("daily deal 2027-04-09")


@asynchronous
async def test_the_history_pages_through_every_game(home):
    SaveFile().save(session_of(FOUR_PLAY, 3))
    (home / "games").mkdir()
    for number in range(2, 20):
        (home / "games" / f"{number}.json").write_bytes((home / "current.json").read_bytes())
    (home / "games" / "2.json").write_text("{")
    SaveFile(home / "games" / "1.json").save(oldest := session_of(FOUR_PLAY, 5))
    async with Player() as player:
        await player.keys("escape s")
        assert "unassisted 0 0 0 0" in player.prose
        await player.keys("escape w")
        assert "You have made 1 word" in player.text
        await player.keys("escape h")
        assert "1 to 16 of 20" in player.text
        await player.keys("right right")
        assert "cannot be opened" in player.text
        await player.keys("end enter o")
        assert (player.session.id, "5 moves" in player.text) == (oldest.id, True)


@asynchronous
async def test_options_take_effect_and_a_level_that_is_passed_over_is_no_help(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")  # An empty one is not set.
    async with Player(session_of(FOUR_PLAY)) as player:
        await player.keys("ctrl+o t l l l")
        await player.click_text("Unseen cards")
        await player.keys("escape")
        assert ("Unseen" in player.text, player.app.theme) == (False, "light")
        await player.keys("?")
        assert player.session.game.how_to_play[0].text in player.text
    assert (settings.load()[0].unseen_cards, SaveFile().load().help.level) == (False, "player")


@asynchronous
async def test_lessons_name_their_keys_and_leave_the_game_alone():
    async with Player(saved := session_of(FOUR_PLAY, 1)) as player:
        await player.keys("escape l 2")
        assert "Press enter twice." in player.prose
        await player.press(*"t1tws4t11")
        assert LESSONS["baseball"].farewell[:30] in player.text
        await player.keys("escape")
        assert "Continue Four Play, deal 1," in player.prose
        await player.keys("l 1 a 2 tab ctrl+n")
        assert all(sign in player.prose for sign in ("Not that one", "Press a then 1"))
        await player.press(*"a1b2211fquiz33ba")
        assert SaveFile().load().id == saved.id
        await player.keys("enter")
        assert "tab Hint" in player.text
    assert SaveFile().load().cursor == len(LESSONS["four-play"].steps)


@asynchronous
async def test_todays_endgame_is_one_key_away(set_today):
    set_today("2027-03-07")
    async with Player() as player:
        await player.keys("e")
        await player.sees("daily deal 2027-03-07, hard")
        await player.keys("ctrl+n")
        assert ("Difficulty" in player.text, "Word list" in player.text) == (True, False)


@asynchronous
async def test_the_menu_is_renewed_at_midnight(set_today):
    set_today("2027-03-01")
    async with Player(look_seconds=0.02) as player:
        await player.keys("t")
        await player.keys("ctrl+g x m")
        before = player.text
        set_today("2027-03-02")
        await player.until(lambda: player.text != before)
        assert "Today's deal" in player.text
