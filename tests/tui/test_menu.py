"""Starting up, choosing a game, and the lessons."""

import json
import random
from datetime import date

import pytest
from cli_support import run
from support import PLAYTHROUGHS
from table_driver import Player, asynchronous, session_of

from fourplay import tui
from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget
from fourplay.cards.deck import deck_from, default_deck
from fourplay.cards.kept_decks import add_deck, kept_decks
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import dealer
from fourplay.session.saves import SaveFile
from fourplay.tui.lessons import LESSONS
from fourplay.tui.screens.dialogs import Choices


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
        await player.press(*"4x", "enter")
        await player.sees('"4x" is not a deal number')
        await player.keys("backspace 2 enter")
        await player.sees("deal 42")
        await player.press("escape")
        await player.keys("h down enter o")
        await player.sees("Unseen")
    assert SaveFile().load().id == first.id


@pytest.mark.parametrize(
    ("number", "settings", "message"),
    [("0", {}, "A deal number"), ("5", {"word_list": "[b]gone"}, "[b]gone")],
)
@asynchronous
async def test_a_deal_that_cannot_be_made_is_explained_on_that_screen_only(number, settings, message):
    async with Player(**settings) as player:
        await player.keys(f"n n {number} enter")
        assert message in player.text
        assert player.session is None
        await player.keys("escape")
        assert not player.app.screen.query_one("#notice").display


@asynchronous
async def test_the_calendar_keeps_a_streak_and_deals_any_past_day(set_today):
    set_today("2027-03-01")
    won = session_of(PLAYTHROUGHS[0], 99)
    won.deal = won.deal._replace(day=date(2027, 3, 1), first_try=True)
    SaveFile().save(won)
    set_today("2027-03-02")
    async with Player() as player:
        assert "Today's Four Play is waiting. Streak: 1 day." in player.text
        await player.keys("d")
        assert "1 ■" in player.text
        await player.keys("right enter")
        assert player.session.deal.daily == "2027-03-02", "tomorrow's deal is not offered"
        await player.keys("escape d left left enter")
        assert "deal of 2027-02-28" in player.text
        await player.keys("escape d")
        await player.mouse(player.point_of("2027-03-01", "#month"))
        await player.idle()
        assert player.session.id == won.id


@asynchronous
async def test_the_form_offers_what_each_game_has():
    async with Player() as player:
        await player.keys("n b")
        assert "Difficulty" not in player.text
        await player.keys("r")
        assert player.session.manner.for_baseball
        await player.keys("ctrl+n g g f")
        assert "For Baseball" not in player.text
        await player.keys("r")
        assert "Easy:" in player.text


@asynchronous
async def test_a_kept_deck_is_chosen_for_one_game_or_for_all():
    cards = default_deck().to_json()
    mine = deck_from(json.loads(json.dumps(cards).replace("Z", "S")))
    add_deck("mine", mine)
    async with Player() as player:
        await player.keys("n k k n 1 enter")
        assert (player.session.game.deck.cards, kept_decks().default) == (mine.cards, "standard")
        await player.keys("ctrl+o k")
        assert kept_decks().default == "mine"


@asynchronous
async def test_a_short_russian_list_is_practised_in_its_own_alphabet(tmp_path):
    words = "вода рука нога гора река зима лето небо море поле окно стол ёжик"
    (tmp_path / "уроки.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
    run("words", "add", tmp_path / "уроки.txt", "--name", "уроки", "--language", "rue")
    async with Player() as player:
        await player.keys("n w w w")
        assert "уроки" in player.text
        await player.keys("p")
        word = analyst_for(player.session.game).ready_words(player.session.view)[0]
        await player.press(*word)
        if isinstance(player.app.focused, Choices):  # Two cards show the same letter.
            await player.keys("1")
        assert f"Took {word.upper()}" in player.text
        await player.keys("escape w")
        assert "You have made 1 word" in player.text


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


@pytest.mark.parametrize(("number", "stray", "keys"), [(1, "a2", "a1b2211fquiz33ba"), (2, "s2", "t1tws4t11")])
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
