"""The table as a whole: moves, aids, and the end of a game."""

import re
import threading

import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import Player, asynchronous, dealt_with, session_of, thrown_away
from textual import events

from fourplay.analysis import analyst_for
from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import OutOfBudget
from fourplay.session import aids
from fourplay.session.help import RUNGS
from fourplay.session.result import result_of
from fourplay.session.saves import SaveFile
from fourplay.session.session import Manner
from fourplay.tui.drawings.scorpion import ScorpionDrawing
from fourplay.tui.screens.review import ReviewScreen
from fourplay.words.meanings import meaning_line
from fourplay.words.rulings import rulings

FOUR_PLAY, BASEBALL = PLAYTHROUGHS[0], PLAYTHROUGHS[4]
WINNABLE = next(deal for deal in SCORPION_DEALS if deal.get("line"))
HOPELESS = next(deal for deal in SCORPION_DEALS if deal["verdict"] == "unwinnable")


@asynchronous
async def test_typing_a_word_then_undo_redo_and_restart():
    async with Player(dealt_with("UIZE", "QRST")) as player:
        await player.press(*"quix")
        assert "do not spell QUIX" in player.text
        await player.press(*"qux", "backspace", *"IZ")
        assert "Took QUIZ." in player.text
        assert not SaveFile().load().help.assisted
        await player.press("ctrl+z")
        assert SaveFile().load().cursor == 0
        await player.press("ctrl+y")
        assert SaveFile().load().view.words == ["quiz"]
        await player.press("ctrl+r")
        assert "0 moves, assisted" in player.text


@asynchronous
async def test_a_word_with_two_sources_asks_which():
    async with Player(dealt_with("AATS", "CQXZ")) as player:
        await player.press(*"cats")
        await player.sees("Which A?")
        assert "the A on pile b" in player.text
        await player.choose("2")
        assert player.session.played == ["b1", "c1", "d1", "take 1"]


@asynchronous
async def test_a_card_can_be_dragged_and_escape_drops_it():
    async with Player(session_of(FOUR_PLAY)) as player:
        await player.mouse(player.point_of("c"), events.MouseDown)
        await player.mouse(player.point_of("2"), events.MouseUp)
        await player.press("a", "escape", "3")
        assert player.session.played == ["c2"]
        assert "Join" in player.text


@asynchronous
async def test_a_learner_sees_words_and_outs_and_is_not_assisted():
    async with Player(dealt_with("UIXE", "QZJT"), size=(140, 40), viable_words=True) as player:
        await player.press(*"a1")
        await player.sees("QUIZ")
        await player.sees("outs A")
        assert "quai" in player.text, "a rare word is in lower case"
        await player.click_text("quai")
        await player.sees("Meaning ─")
        assert "QUAI" in player.text
    assert not SaveFile().load().help.assisted


@asynchronous
async def test_a_player_is_told_of_a_word_and_climbs_to_it():
    async with Player(session_of(FOUR_PLAY)) as player:
        hint = analyst_for(player.session.game).hint(player.session.view)
        word = hint.word.upper()
        await player.idle()
        assert "The cards make a word" in player.text
        for offered in ["tab a clue", "tab the word", "tab the move (assisted)"]:
            assert word not in player.text
            await player.keys("tab")
            assert offered in " ".join(player.text.split())
        await player.press(hint.word[0])
        assert word in player.text, "the help stays while the word is typed"
    assert (SaveFile().load().help.most, SaveFile().load().help.assisted) == ("word", False)


@asynchronous
async def test_a_fatal_move_offers_undo_but_not_to_an_expert():
    async with Player(dealt_with("UIXE", "QZJT")) as player:
        await player.press(*"c2")
        assert "ZX at spot 2 is dead" in player.text
        assert "Type a word" not in player.text
        await player.click_text("ctrl+z undo")
        assert player.session.cursor == 0
        await player.keys("ctrl+o l escape")
        await player.press(*"c2")
        assert "expert, 1 move" in player.text
        assert not any(sign in player.text for sign in ("dead", "Unseen", "make a word"))


@pytest.mark.parametrize(("key", "for_good"), [("g", False), ("a", True)])
@asynchronous
async def test_a_refused_word_can_be_allowed(key, for_good):
    async with Player(dealt_with("ATSE", "QZJX")) as player:
        await player.press(*"qats")
        assert "the large list has it" in " ".join(player.text.split())
        await player.keys(f"! {key}")
        assert "Took QATS" in player.text
    assert SaveFile().load().house_words == {"qats"}
    assert ("qats" in rulings().allowed) == for_good


@asynchronous
async def test_meanings_come_unasked_for_a_rare_word_and_by_key_for_any():
    async with Player(dealt_with("ARFE", "ZQJX")) as player:
        await player.press(*"zarf")
        assert f"ZARF: {meaning_line('zarf')[:20]}" in player.text
        await player.keys("/")
        await player.press(*"mice")
        await player.sees("plural of mouse")
        await player.keys("escape ctrl+w")
        assert "Viable words ─" in player.text
    assert not SaveFile().load().help.assisted


@asynchronous
async def test_planning_for_baseball_asks_for_each_base():
    session = dealt_with("UIZE", "QRST")
    session.change_manner(Manner(for_baseball=True))
    async with Player(session) as player:
        await player.press(*"quiz")
        assert "Which base for QUIZ?" in player.text
        await player.press("s")
    assert SaveFile().load().view.bases == ((), ("quiz",), ())


@asynchronous
async def test_baseball_hides_its_words_without_a_move_and_shows_plans():
    async with Player(session_of(BASEBALL)) as player:
        assert "QUIT POND BANS VISE" in player.text
        await player.press("enter")
        assert "POND" not in player.text
        assert player.session.played == []
        plan = analyst_for(player.session.game).outlook(player.session.view).plans[0]
        await player.keys("ctrl+p")
        assert plan.text in player.text
        await player.type("zzzz")
        await player.sees('"ZZZZ" is not in the word list')
    assert SaveFile().load().help.assisted


@pytest.mark.parametrize("record", [FOUR_PLAY, BASEBALL, WINNABLE])
@asynchronous
async def test_a_hint_is_shown_on_the_cards_and_a_second_tab_makes_it(record):
    async with Player(session_of(record)) as player:
        hint = analyst_for(player.session.game).hint(player.session.view)
        for _ in RUNGS:
            if not player.app.screen.advised:
                await player.keys("tab")
        reworded = player.app.screen.drawing.reworded
        assert reworded(f"Coach: {hint.move}  {hint.reason}")[:35] in player.text
        assert not re.search(r"\b[2-9][CDHS]\b", player.text), "Scorpion's cards are named with their suits"
        assert "╍" in player.text
        assert SaveFile().load().help.assisted
        await player.press("tab")
        assert player.session.played[0] == hint.move


@asynchronous
async def test_a_move_does_not_wait_for_the_coach_but_cancels_it(monkeypatch):
    started, cancelled = threading.Event(), threading.Event()

    def endless(analyst, view, coaching, budget):
        started.set()
        while not budget.exhausted():
            threading.Event().wait(0.01)
        cancelled.set()
        raise OutOfBudget

    monkeypatch.setattr(Analyst, "hint", endless)
    async with Player(session_of(FOUR_PLAY), coach=True) as player:
        await player.until(started.is_set)
        await player.press(*"14")
        assert player.session.played == ["14"]
        await player.until(cancelled.is_set)
    assert not SaveFile().load().help.assisted


@pytest.mark.parametrize(
    ("chance", "rough", "shown"),
    [(0.82, False, "win 82%"), (0.82, True, "win roughly 82%"), (None, False, "win -")],
)
@asynchronous
async def test_a_win_chance_assists_only_if_there_is_one(monkeypatch, chance, rough, shown):
    monkeypatch.setattr(Analyst, "hint", lambda *_: Hint("a1", "Why not?", chance, rough=rough))
    async with Player(session_of(FOUR_PLAY), win_chance=True) as player:
        await player.idle()
        assert shown in player.text
        assert "Coach" not in player.text
        assert player.session.help.assisted == (chance is not None)


@asynchronous
async def test_the_light_assists_only_after_the_deal(monkeypatch):
    monkeypatch.setattr(aids, "LIGHT_SECONDS", None)
    async with Player(session_of(WINNABLE), winnable_light=True) as player:
        await player.sees("● winnable")
        assert not player.session.help.assisted
        await player.click(WINNABLE["line"][0][:2])
        await player.sees("● winnable")
    assert SaveFile().load().help.assisted


@pytest.mark.parametrize(
    ("session", "seconds", "light"),
    [
        (lambda: session_of(HOPELESS), None, "■ never winnable"),
        (lambda: session_of(WINNABLE), -1, "? unknown"),
        (lambda: thrown_away(WINNABLE), None, "✗ no longer winnable"),
    ],
)
@asynchronous
async def test_the_other_lights(monkeypatch, session, seconds, light):
    monkeypatch.setattr(aids, "LIGHT_SECONDS", seconds)
    if (session := session()).status == "lost":
        session.undo()
    async with Player(session, winnable_light=True) as player:
        await player.sees(light)


@asynchronous
async def test_opening_the_hand_assists():
    async with Player(session_of(BASEBALL, 1)) as player:
        await player.press("o")
        assert "QUIT POND BANS VISE" in player.text
    assert SaveFile().load().help.assisted


@asynchronous
async def test_a_lost_game_can_be_rescued(monkeypatch):
    monkeypatch.setattr("fourplay.session.hindsight.RESCUE_SECONDS", None)
    async with Player(thrown_away(WINNABLE)) as player:
        await player.press("enter")
        await player.click_text("Rescue")
        await player.sees("that lost the game")
    saved = SaveFile().load()
    assert (saved.status, saved.help.assisted) == ("playing", True)


@asynchronous
async def test_review_finds_the_mistake_and_play_goes_on_from_it():
    async with Player(thrown_away(WINNABLE)) as player:
        await player.press("enter")
        await player.choose("r")
        await player.until(lambda: isinstance(player.app.screen, ReviewScreen))
        mistake = player.app.screen.review.mistakes[0]
        assert f"▲ Move {mistake.position + 1} " in player.text
        await player.mouse(player.point_of("3", "#chart"))
        await player.press("right")
        assert "after 4 of" in player.text
        await player.press("m")
        assert ScorpionDrawing.reworded(f"Better: {mistake.better}") in player.text
        await player.press("p")
    assert SaveFile().load().cursor == mistake.position


@asynchronous
async def test_after_a_win_the_result_is_copied_and_baseball_follows():
    async with Player(session_of(FOUR_PLAY, 64)) as player:
        await player.press(*"d1")
        await player.sees("LICE")
        assert all(meaning_line(word)[:25] in player.text for word in FOUR_PLAY["words"])
        assert "Accuracy   50%" in player.text
        assert "Today's daily deal waits" in player.text
        await player.choose("c")
        assert player.app.clipboard == result_of(player.session).share()
        assert "13 of 13" in player.app.clipboard
        assert not any(word in player.app.clipboard.lower() for word in FOUR_PLAY["words"])
        await player.choose("b")
        await player.sees("Round 1")
    assert SaveFile().load().deal.cards == tuple(reversed(FOUR_PLAY["words"]))


@asynchronous
async def test_the_cheer_gives_way_to_the_words_though_ticks_are_skipped(monkeypatch):
    monkeypatch.setattr("fourplay.tui.screens.result.monotonic", lambda: now)
    now = 0
    async with Player(session_of(FOUR_PLAY, 66), animation=True) as player:
        await player.keys("enter")
        assert "LICE" not in player.text
        now = 60
        player.app.screen._tick()
        await player.settle()
        assert "LICE" in player.text


@asynchronous
async def test_resigning_gives_the_result_and_can_be_undone():
    async with Player(session_of(FOUR_PLAY, 5)) as player:
        await player.keys("ctrl+g x")
        assert "Resigned after 5 moves" in player.text
        assert SaveFile().load().status == "lost"
        await player.keys("u")
    assert (SaveFile().load().status, SaveFile().load().cursor) == ("playing", 5)


@asynchronous
async def test_the_same_deal_again_is_a_new_game():
    async with Player(won := session_of(WINNABLE, 99)) as player:
        await player.press("enter")
        await player.choose("s")
    saved = SaveFile().load()
    assert (saved.deal, saved.cursor) == (won.deal, 0)
    assert saved.id != won.id


@asynchronous
async def test_an_empty_no_color_is_not_set(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with Player() as player:
        assert (player.app.theme, player.app.no_color) == ("dark", False)


@asynchronous
async def test_no_color_is_obeyed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with Player(session_of(PLAYTHROUGHS[2])) as player:
        for key, sign in [("a", "CHILI"), ("ctrl+o", "Viable words")]:
            await player.press(key)
            await player.sees(sign)
            styles = {part.style for row in player.app.screen._compositor.render_strips() for part in row}
            colours = {colour for style in styles if style for colour in (style.color, style.bgcolor)}
            assert all(colour is None or colour.is_default for colour in colours)
        assert any(style.underline for style in styles if style), "the list must show its cursor"
