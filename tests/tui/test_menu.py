"""Starting up, choosing a game, and the lessons."""

import random
from datetime import date

import pytest
from support import PLAYTHROUGHS
from table_driver import Player, asynchronous, session_of

from fourplay import tui
from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import dealer
from fourplay.session.saves import SaveFile
from fourplay.tui.lessons import LESSONS


@pytest.mark.parametrize("content", ["{", '{"format": "fourplay-save", "version": 99}'])
def test_an_unreadable_save_is_refused_before_the_app_opens(tmp_path, content):
    (save := tmp_path / "game.json").write_text(content)
    with pytest.raises(BadInput, match="left untouched"):
        tui.run(save)
    assert save.read_text() == content


@asynchronous
async def test_the_menu_starts_a_game_and_keeps_the_one_before():
    async with Player() as player:
        assert all(game.title in player.text for game in GAMES.values())
        await player.click_text("Hot Four Play")
        await player.sees("Unseen")
        first = SaveFile().load()
        assert first.game.name == "hot"
        await player.press(*"a1", "ctrl+n")
        await player.choose("n")
        await player.sees("Type a deal number")
        await player.press(*"4x2", "enter")
        await player.sees("deal 42")
        await player.press("escape")
        await player.choose("e")
        await player.sees("Earlier games ─")
        await player.choose("1")
        await player.sees("Unseen")
    assert SaveFile().load().id == first.id


@pytest.mark.parametrize(
    ("keys", "settings", "message"),
    [("n10", {}, "deal number"), ("n15", {"word_list": "[b]gone"}, "[b]gone")],
)
@asynchronous
async def test_a_deal_that_cannot_be_made_is_explained(keys, settings, message):
    async with Player(**settings) as player:
        await player.choose(keys[0])
        await player.choose(keys[1])
        await player.sees("Type a deal number")
        await player.press(keys[2], "enter")
        await player.until(lambda: player.app._notifications)
        await player.sees(message)
        assert player.session is None


@asynchronous
async def test_the_daily_deal_is_taken_up_where_it_was_left():
    async with Player() as player:
        for _ in range(2):
            await player.choose("d")
            await player.choose("3")
            await player.sees("Round 1")
            await player.press("s", "2", "escape")
        player.app.play(session_of(PLAYTHROUGHS[0]))
        await player.sees("Unseen")
        await player.press("escape")
        await player.choose("d")
        await player.choose("3")
        await player.sees("daily deal")
    saved = SaveFile().load()
    assert saved.played == ["slide 2", "slide 2"]
    assert (date.today() - date.fromisoformat(saved.deal.daily)).days in (0, 1)


@asynchronous
async def test_scorpion_is_dealt_winnable(monkeypatch):
    monkeypatch.setattr(dealer, "RANDOM_SECONDS", None)
    monkeypatch.setattr(random, "randint", random.Random(1).randint)
    async with Player() as player:
        await player.choose("4")
        await player.sees("Stock")
    saved = SaveFile().load()
    assert analyst_for(saved.game).solve(saved.state, Budget()).verdict == "winnable"


@asynchronous
async def test_statistics_and_rules():
    SaveFile().save(won := session_of(PLAYTHROUGHS[4], 999))
    async with Player(won) as player:
        await player.press("?")
        await player.sees(won.game.rules().splitlines()[0])
        await player.press("end")
        await player.sees("open the hand")
        await player.press("escape")
        await player.press("escape")
        await player.choose("s")
        await player.sees("Grand slam")
        unassisted = next(line for line in player.text.splitlines() if "unassisted" in line)
        assert [figure for figure in unassisted.split() if figure.isdigit()] == ["0", "0", "1", "0"]


@pytest.mark.parametrize(("number", "stray", "keys"), [(1, "a2", "a1b22111quiz33"), (2, "s2", "t1tws4t11")])
@asynchronous
async def test_a_lesson_keeps_to_its_moves_and_is_saved_only_to_play_on(number, stray, keys):
    lesson = LESSONS[number - 1]
    async with Player() as player:
        await player.choose("l")
        await player.choose(str(number))
        await player.sees(lesson.steps[0][1][:30])
        await player.press(*stray)
        assert "Not that one" in player.text
        await player.press(*keys)
        assert lesson.farewell[:30] in player.text
        assert not SaveFile().exists()
        await player.press("enter")
    saved = SaveFile().load()
    assert saved.played == [move for move, _ in lesson.steps]
    assert analyst_for(saved.game).solve(saved.state, Budget()).verdict == "winnable"
