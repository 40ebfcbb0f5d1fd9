"""The table as a whole: moves, aids, and the end of a game."""

import random
import threading

import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import Player, asynchronous, session_of
from textual import events

from fourplay.analysis import analyst_for
from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import OutOfBudget
from fourplay.games.four_play import FourPlay
from fourplay.session import aids
from fourplay.session.result import result_of
from fourplay.session.saves import SaveFile
from fourplay.session.session import Deal, Session
from fourplay.tui.screens.review import ReviewScreen

FOUR_PLAY, BASEBALL = PLAYTHROUGHS[0], PLAYTHROUGHS[4]
WINNABLE = next(deal for deal in SCORPION_DEALS if deal.get("line"))
HOPELESS = next(deal for deal in SCORPION_DEALS if deal["verdict"] == "unwinnable")


def dealt_with(tops, field):
    """A game of Four Play with these cards face up."""
    game = FourPlay()
    rest = [card[0] for card in game.deck.cards]
    for letter in tops + field:
        rest.remove(letter)
    return Session(game, Deal((*rest, *tops, *field)))


def thrown_away():
    """A winnable game of Scorpion, played at random until it is lost."""
    session, chance = session_of(WINNABLE), random.Random(1)
    while session.status == "playing":
        session.move(chance.choice(session.game.moves(session.state)))
    assert session.status == "lost"
    return session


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
        await player.sees("Which cards?")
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
async def test_viable_words_and_dead_arrays_do_not_assist():
    async with Player(dealt_with("UIXE", "QZJT"), viable_words=True) as player:
        await player.sees("QUIT")
        assert "aqua" in player.text
        assert "dead" not in player.text
        await player.press(*"c2")
        await player.sees("✗ dead")
    assert not SaveFile().load().help.assisted


@pytest.mark.parametrize("record", [FOUR_PLAY, BASEBALL, WINNABLE])
@asynchronous
async def test_a_hint_is_shown_on_the_cards_and_a_second_tab_makes_it(record):
    async with Player(session_of(record)) as player:
        hint = analyst_for(player.session.game).hint(player.session.view)
        while not player.app.screen.advised:
            await player.press("tab")
            await player.aided()
        await player.sees(f"Coach: {hint.move}")
        assert hint.reason[:20] in player.text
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


@pytest.mark.parametrize(("chance", "shown", "assisted"), [(0.82, "win 82%", True), (None, "0 moves", False)])
@asynchronous
async def test_a_win_chance_assists_only_if_there_is_one(monkeypatch, chance, shown, assisted):
    monkeypatch.setattr(Analyst, "hint", lambda *_: Hint("a1", "Why not?", chance))
    async with Player(session_of(FOUR_PLAY), win_chance=True) as player:
        await player.sees(shown)
        assert "Coach" not in player.text
        assert player.session.help.assisted == assisted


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
        (thrown_away, None, "✗ no longer winnable"),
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
    async with Player(thrown_away()) as player:
        await player.press("enter")
        await player.click_text("go back to the last position")
        await player.sees("that lost the game")
    saved = SaveFile().load()
    assert (saved.status, saved.help.assisted) == ("playing", True)


@asynchronous
async def test_review_finds_the_mistake_and_play_goes_on_from_it():
    async with Player(thrown_away()) as player:
        await player.press("enter")
        await player.choose("r")
        await player.until(lambda: isinstance(player.app.screen, ReviewScreen))
        mistake = player.app.screen.review.mistakes[0]
        await player.mouse(player.point_of("#3", "#chart"))
        await player.press("right")
        assert "move 4 of" in player.text
        await player.press("m")
        assert f"You played {mistake.move}. Better: {mistake.better}" in player.text
        await player.press("p")
    assert SaveFile().load().cursor == mistake.position


@asynchronous
async def test_after_a_win_the_result_is_copied_and_baseball_follows():
    async with Player(session_of(FOUR_PLAY, 64), animation=True) as player:
        await player.press(*"d1")
        await player.sees("LICE")
        await player.choose("c")
        assert player.app.clipboard == result_of(player.session).share()
        assert "13 of 13" in player.app.clipboard
        assert not any(word in player.app.clipboard.lower() for word in FOUR_PLAY["words"])
        await player.choose("b")
        await player.sees("Round 1")
    assert SaveFile().load().deal.cards == tuple(reversed(FOUR_PLAY["words"]))


@asynchronous
async def test_the_same_deal_again_is_a_new_game():
    async with Player(won := session_of(WINNABLE, 99)) as player:
        await player.press("enter")
        await player.choose("s")
    saved = SaveFile().load()
    assert (saved.deal, saved.cursor) == (won.deal, 0)
    assert saved.id != won.id


@asynchronous
async def test_a_small_window_says_what_it_needs_and_takes_no_move():
    async with Player(session_of(FOUR_PLAY), size=(140, 40)) as player:
        for size in [(79, 24), (80, 23), (30, 8)]:
            await player.pilot.resize_terminal(*size)
            await player.sees(f"This window is {size[0]}x{size[1]}")
            assert "80x24" in player.text
        await player.press(*"a1")
        await player.pilot.resize_terminal(1, 1)
        await player.pilot.resize_terminal(80, 24)
        await player.sees("esc Menu")
        await player.click("c", "2")
        assert player.session.played == ["c2"]


@asynchronous
async def test_no_color_is_obeyed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with Player(session_of(FOUR_PLAY)) as player:
        for key, sign in [("a", "CHILI"), ("ctrl+o", "Viable words")]:
            await player.press(key)
            await player.sees(sign)
            styles = {part.style for row in player.app.screen._compositor.render_strips() for part in row}
            colours = {colour for style in styles if style for colour in (style.color, style.bgcolor)}
            assert all(colour is None or colour.is_default for colour in colours)
        assert any(style.underline for style in styles if style), "the list must show its cursor"
