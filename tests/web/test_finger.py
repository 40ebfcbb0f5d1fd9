"""The page as a finger uses it: double taps, slow replies, Back, and a dropped connection."""

import re
from pathlib import Path

import pytest
from cli_support import do, game_in, typed
from page_driver import double_tap, drag, enter, faults, misfits, point_at, press, settle, slow_replies, tap
from playwright.sync_api import expect
from support import GAMES, PLAYTHROUGHS

from fourplay import web
from fourplay.cards.kept_decks import deck_names, find_deck
from fourplay.midend.midend import Midend
from fourplay.play.deal_request import Request

pytestmark = pytest.mark.browser

SMALL = {"width": 320, "height": 568}
LANDSCAPE = {"width": 844, "height": 390}
SUITS = ["aeioustlrnchz", "aaeoistdpmbjw", "aeeouslrnpfqv", "aeioytlrdmgzx"]  # Ours, with a Z for the K.
STARRED = ["[data-advised=from]", "[data-advised=to]"]


def played(midend):
    return list(map(str, game_in(midend).played))


# Only the move that was meant.


def test_a_double_tap_plays_one_card_however_slow_the_reply(open_page, midend):
    page = open_page("four-play/2")
    tap(page, "[data-pick=a]")
    double_tap(page, "[data-drop='1']")
    expect(page.locator("[data-order]")).to_have_count(0)
    tap(page, "[data-pick=b]")
    points = [point_at(page, f"[data-drop='{spot}']") for spot in "223"]
    with slow_replies(page):
        for point in points:
            page.touchscreen.tap(*point)
    game_in(midend).note_assistance("undo")  # Or Undo would ask first.
    page.reload()
    settle(page)
    undo = point_at(page, "[data-key=undo]")
    assert played(midend) == ["a1", "b2"]
    with slow_replies(page):
        page.touchscreen.tap(*undo)
        page.touchscreen.tap(*undo)
    assert played(midend) == ["a1"]
    expect(page.locator(".talk .error")).to_have_count(0)


def test_a_slow_second_tap_does_nothing_on_the_screen_that_the_first_opened(open_page, midend):
    page = open_page("scorpion/5", {"width": 390, "height": 720})
    x, y = 35, 80  # The stock is here, and so is the way back from the settings.
    page.evaluate("location.hash = '#/settings'")
    back = page.get_by_role("link", name="Back to the game")
    expect(back).to_be_visible()
    page.evaluate("() => { window.time = performance.now(); performance.now = () => time }")
    page.touchscreen.tap(x, y)
    expect(page.locator(".felt")).to_be_visible()
    for wait, moves in [(700, []), (700, ["deal"])]:
        page.evaluate("async (wait) => { await new Promise(requestAnimationFrame); time += wait }", wait)
        page.touchscreen.tap(x, y)
        settle(page)
        assert played(midend) == moves


def test_baseballs_words_are_seen_and_no_card_is_played_unseen(open_page, midend):
    won = next(each for each in PLAYTHROUGHS if each["game"] == "four-play")
    do(midend, "new", number=won["deal"])
    typed(midend, ",".join(won["moves"]))
    page = open_page("", SMALL)
    page.get_by_role("button", name="On to Baseball").first.evaluate("(button) => button.id = 'onward'")
    double_tap(page, "#onward")
    expect(page.locator("h1")).to_contain_text("Baseball")
    expect(page.locator(".talk")).to_contain_text("Tap a card of the hand")
    expect(page.locator(".park bdi").first).to_have_css("font-size", "16px")
    tap(page, "[data-drop='1']", "[data-drop=walked]")
    assert (played(midend), misfits(page)) == ([], [])
    double_tap(page, "[data-depth='2']")
    assert played(midend) == ["slide 2", "turn"]
    expect(page.locator(".talk .error")).to_have_count(0)


def test_in_scorpion_the_card_that_is_tapped_is_picked_and_can_be_put_down(open_page, midend):
    page = open_page("scorpion/5", SMALL)
    for card in game_in(midend).view.columns[4][:3] + game_in(midend).view.columns[5][:3]:
        point = point_at(page, f"[data-pick='{card}']")
        page.touchscreen.tap(*point)
        expect(page.locator("[data-order]")).to_have_attribute("data-pick", card)
        page.touchscreen.tap(*point)
        expect(page.locator("[data-order]")).to_have_count(0)
    drag(page, "[data-movable]", "[data-drop=foundation]")
    expect(page.locator(".talk")).to_contain_text("only a whole run")
    assert not played(midend)


def test_a_whole_run_can_be_dropped_on_the_foundation(open_page, midend):
    do(midend, "configure", auto_take=False)
    do(midend, "new", GAMES["scorpion"], 5)
    session = game_in(midend)
    for move in do(midend, "solve").answers[0].stages[0].moves[:-1]:
        session.play([move])
    king = session.view.columns[int(session.game.chore(session.state).source) - 1][-13]
    page = open_page("")
    drag(page, f"[data-pick='{king}']", "[data-drop=foundation]")
    assert game_in(midend).view.foundations == (king[1],)


def test_cards_dragged_with_the_connection_down_go_back(open_page, midend):
    page = open_page("four-play/1")
    card = page.locator("[data-pick=a] .card").last
    home = card.bounding_box()
    page.route("**/api", lambda route: route.abort())
    drag(page, "[data-pick=a]", "[data-drop='2']")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    assert (card.bounding_box(), played(midend)) == (home, [])
    page.unroute("**/api")
    drag(page, "[data-pick=a]", "[data-drop='2']")
    assert played(midend) == ["a2"]


def test_try_again_leaves_an_endgame_that_can_be_won_and_its_reason_survives_a_reload(open_page, midend):
    page = open_page("endgame/2026-12-29", SMALL)
    enter(page, "c2")
    enter(page, "d2")
    page.reload()
    expect(page.locator(".talk")).to_contain_text("lost by putting the U after E. That leaves")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=0.95)
    press(page, "Try again")
    expect(page.locator("[data-pick='2']")).to_have_accessible_name("Spot 2: E")


# Screens.


def test_the_lesson_teaches_taps_and_each_tab_keeps_its_own_place(open_page, midend):
    page = open_page("")
    press(page, "Learn Four Play")
    expect(page.locator(".talk")).to_contain_text("Tap the A, then")
    tap(page, *STARRED * 3)
    other = open_page("learn/four-play")
    expect(other.locator("h1")).to_contain_text("Step 1 of")
    tap(other, *STARRED)
    tap(page, ".take")
    press(page, "First screen")
    press(page, "Learn Four Play")
    expect(page.locator(".talk")).to_contain_text("Tap the Q, U, I and Z")
    tap(page, *(f"[data-pick='{place}'][data-advised]" for place in "3cda"), ".take", *STARRED)
    expect(page.locator(".talk")).to_contain_text("with a hint")
    tap(page, "[data-key=hint]")
    expect(page.locator(".talk")).to_contain_text("Nudge")
    assert len(game_in(Midend()).progress.words) == 5
    other.reload()
    expect(other.locator("h1")).to_contain_text("Step 2 of")


def test_today_is_the_day_of_the_tap(open_page, set_today):
    set_today("2027-03-04")
    page = open_page("menu")
    set_today("2027-03-05")
    tap(page, ".feature")
    expect(page.locator("h1")).to_contain_text("2027-03-05")


def test_back_closes_a_sheet_and_then_leaves_the_game(open_page):
    page = open_page("menu")
    press(page, "Deal Scorpion")
    press(page, "More")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("h1")).to_contain_text("Scorpion")
    press(page, "Rules")
    press(page, "Close")
    page.evaluate("history.back()")
    page.wait_for_url("**/menu")


def test_the_review_names_its_move_and_back_returns_to_it_from_a_second_try(open_page, midend):
    do(midend, "deal", Request(GAMES["four-play"], number=1))
    position = typed(midend, "14, c2, tomb, a1, a1, resign").position
    page = open_page(f"review/{position}", SMALL)
    expect(page.locator(".now")).to_contain_text(re.compile("^Move 7 of 7.*Move 7, putting"))
    expect(page.locator(".now p").last).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_role("button", name="Try this move again")).to_be_in_viewport(ratio=0.95)
    press(page, "Try this move again")
    expect(page.locator("h1")).to_contain_text("again")
    page.reload()
    expect(page.locator("h1")).to_contain_text("again")
    tap(page, "[data-pick=d]", "[data-drop='3']")
    expect(page.locator(".talk")).to_contain_text("against 0% in your game")
    expect(page.get_by_role("link", name="Back to the review")).to_be_in_viewport(ratio=0.95)
    page.go_back()
    expect(page.locator(".now h2")).to_contain_text("Move 7 of 7")


@pytest.mark.parametrize("size", [SMALL, LANDSCAPE], ids=["small", "landscape"])
def test_every_rank_of_a_column_of_31_shows_whole(open_page, size):
    def lengthen(route):
        reply = route.fetch().json()
        layout = reply["table"]["scene"]["layout"]
        cards = [card for column in "1234567" for card in layout[column] if card != "??"]
        layout |= {column: ["??"] for column in "1234567"} | {"3": ["??"] * 3 + cards[:28]}
        route.fulfill(json=reply)

    page = open_page("menu", size)
    page.route("**/api", lengthen, times=1)
    page.evaluate("window.setInterval = () => {}; location.hash = '#/scorpion/5'")
    page.wait_for_selector(".lane + .lane")
    page.route("**/api", lambda route: route.abort())
    shown = page.locator("button.step").evaluate_all(
        """(steps) => steps.map((step) => {
            return [step.offsetHeight, parseFloat(getComputedStyle(step.firstChild).fontSize)];
        })"""
    )
    assert len(shown) == 28 and all(height >= rank + 3 >= 18 for height, rank in shown)
    assert not misfits(page)


def test_a_small_phone_shows_the_gauges_and_a_take_button_that_covers_nothing(open_page, midend):
    do(midend, "configure", auto_take=False, win_chance=True, winnable_light=True)
    do(midend, "new", number=1)
    typed(midend, "14, c2, tomb")
    page = open_page("", SMALL)
    expect(page.locator(".gauges")).to_contain_text(re.compile(r"Win chance \d+%Position winnable"))
    expect(page.locator(".gauges")).to_be_in_viewport(ratio=1)
    take, bases = (page.locator(each).bounding_box() for each in (".take", ".bases"))
    assert take["x"] + take["width"] <= bases["x"]


def test_the_piles_and_the_box_stay_above_a_keyboard(open_page):
    page = open_page("four-play/1", SMALL)
    tap(page, "#entry")
    page.evaluate(  # A keyboard shortens only the visual viewport, and iOS scrolls that to the box.
        """Object.defineProperties(visualViewport, {height: {value: 290}, offsetTop: {value: 278}});
        visualViewport.dispatchEvent(new Event("resize"))"""
    )
    for selector in (".piles", ".spots", "#entry"):
        box = page.locator(selector).bounding_box()
        assert 278 <= box["y"] < box["y"] + box["height"] <= 568


def test_the_settings_say_what_each_choice_is_even_with_storage_blocked(open_page):
    page = open_page("settings")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})")
    page.reload()
    page.get_by_label("Theme").select_option("dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(17, 25, 23)")
    expect(page.get_by_role("radio", name=re.compile(r"^large [\d,]+ "))).to_be_visible()


def test_the_styles_use_nothing_that_safari_16_lacks():
    nested_rule = r"^( *)[^@\s].*\{\n(?:\1  .*\n)*?\1  \S.*\{$"
    newer = rf"{nested_rule}|light-dark\(|color-mix\(|@starting-style|@scope|@media[^{{]*[<>]"
    for sheet in Path(web.__file__).with_name("static").glob("*.css"):
        assert not re.search(newer, sheet.read_text(encoding="utf-8"), re.MULTILINE), sheet.name


# Real cards.


def test_a_deck_is_typed_with_counts_and_a_last_look_and_kept_in_the_settings(open_page, midend):
    page = open_page("companion")
    press(page, "Start")
    expect(page.locator(".deck .card")).to_have_count(52)
    boxes = page.locator(".suit input")
    for index, suit in enumerate([*SUITS[:3], SUITS[3][:6]]):
        boxes.nth(index).fill(suit)
    page.keyboard.press("Enter")
    midend._state.current.deck_answers = None  # As when the server is started again.
    page.reload()
    expect(page.locator(".suit small")).to_have_text(["13 of 13"] * 3 + ["6 of 13"])
    assert not game_in(midend).seen and not faults(page)
    boxes.last.fill(SUITS[3])
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Where our deck has K, yours has Z.")
    press(page, "Keep this deck")
    expect(page.locator(".pad button")).to_have_count(26)
    assert game_in(midend).game.deck_is_known and "K" not in find_deck().cards

    page.evaluate("location.hash = '#/settings'")
    press(page, "Change")
    boxes.last.fill("aeioytlrdmgkk")
    press(page, "Check the deck")
    press(page, "Keep this deck")
    press(page, "Remove")
    assert find_deck().cards.count("K") == 2
    press(page, "Remove this deck")
    expect(page.locator(".kept-deck")).to_have_count(1)
    assert deck_names() == ["standard"]


def test_real_cards_are_named_on_the_pad_and_corrected_by_a_tap(open_page, midend):
    do(midend, "deal", Request(GAMES["hot"], real=True, deck="standard"))
    page = open_page("", SMALL)
    keys = [point_at(page, f".pad [data-key='{key}']") for key in "Q*USTIZEA"]
    with slow_replies(page):
        for key in keys:
            page.touchscreen.tap(*key)
    expect(page.locator(".pad")).to_have_count(0)
    tap(page, "[data-pick=c]", "[data-drop='4']")
    expect(page.locator(".talk")).to_contain_text("pile c")
    assert not misfits(page) and not faults(page)
    double_tap(page, ".pad [data-key=N]")
    tap(page, "[data-pick='4'] .card")
    press(page, "Correct the T")
    tap(page, "dialog [data-key=R]")
    settle(page)
    view = game_in(midend).view
    assert (view.field, view.tops) == ((("Q",), ("U*",), ("S",), ("R", "E")), ("I", "Z", "N", "A"))
    tap(page, "[data-key=undo]")  # It takes back no move, so it does not ask about assistance.
    expect(page.locator(".talk")).to_contain_text("What is on pile c now?")
