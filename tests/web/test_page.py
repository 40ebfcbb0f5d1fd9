"""The page in real Chromium, against a server on loopback."""

import re

import pytest
from cli_support import do, game_in, typed
from page_driver import enter, faults, misfits, press, tap
from playwright.sync_api import expect
from support import GAMES

from fourplay import storage
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.midend.midend import Midend
from fourplay.midend.result import solutions_of
from fourplay.play.deal_request import Request
from fourplay.play.session import Rating
from scripts.browser import DESKTOP, PHONE

pytestmark = pytest.mark.browser

DEALS = {"scorpion": 5}  # The first that can be won, where that is not deal 1.
HEBREW = "שלום תודה בוקר ילדה מורה שמחה אהבה כיתה חלון גינה עוגה מחשב כדור חתול"
JAPANESE = (
    "ともだち ひまわり たまねぎ くつした おはよう にわとり えんぴつ "
    "せんせい おりがみ かみなり あさがお しまうま すいえい"
)


def taps_for(move):
    if move.action in ("slide", "turn"):
        return [f"[data-send=hand][data-depth='{move.count}']"]
    if move.action in ("take", "deal"):
        return [f"[data-send='{move.source}']"]
    target = f"[data-drop='{move.target}'][data-target]"
    return [target] if move.source == "turned" else [f"[data-pick='{move.source}']", target]


def winning_line(session):
    return analyst_for(session.game).solve(session.state, Budget()).line


@pytest.mark.parametrize(("how", "size"), [("taps", PHONE), ("keys", DESKTOP)], ids=["taps", "keys"])
@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_won(open_page, midend, game, how, size):
    do(midend, "configure", auto_take=how == "keys")
    page = open_page(f"{game}/{DEALS.get(game, 1)}", size)
    line = winning_line(game_in(midend))
    for index, move in enumerate(line):
        if index % 12 == 0:
            assert not misfits(page)
        if how == "keys" and game_in(midend).status == "playing":
            enter(page, str(move))
        elif how == "taps" and not (move.action == "turn" and index and line[index - 1].action == "slide"):
            tap(page, *taps_for(move))
    expect(page.locator(".result h2")).to_contain_text("Solved!" if game == "endgame" else "You win!")
    expect(page.locator(".result")).to_contain_text("1 try" if game == "endgame" else "50%")
    expect(page.locator(".solutions li")).to_have_count(len(solutions_of(game_in(midend))))
    assert game_in(Midend()).status == "won"


def test_a_word_is_spelled_by_taps_and_a_card_is_dragged(open_page, midend):
    page = open_page("four-play/1", DESKTOP, reduced_motion="no-preference")
    page.locator("[data-pick='1']").drag_to(page.locator("[data-spot='4'] .array"))
    tap(page, "[data-pick=c]", "[data-drop='2']", "[data-pick='3']", "[data-pick=c]")
    expect(page.locator("#entry")).to_have_value("TO")
    page.evaluate(
        """new MutationObserver(() => window.flew ||= document.getAnimations().length)
            .observe(document.body, {childList: true})"""
    )
    tap(page, "[data-pick='4']")
    expect(page.locator("#spoken")).to_contain_text(re.compile(r"Took TOMB.*Third Base: TOMB", re.DOTALL))
    assert page.evaluate("window.flew") >= 4
    assert game_in(midend).progress.words == ("tomb",)
    tap(page, ".made")
    expect(page.locator("dialog")).to_contain_text("a grave")


def test_the_board_works_by_arrows_and_enter(open_page, midend):
    page = open_page("four-play/1", PHONE)
    for key in ("ArrowDown", "Enter", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#spoken")).to_contain_text("Spot 1: B, ")
    assert list(map(str, game_in(midend).played)) == ["a1"]
    page.keyboard.press("Control+z")
    expect(page.locator("dialog")).to_contain_text("makes the game assisted")
    page.keyboard.press("Enter")
    expect(page.locator(".talk")).to_contain_text("Undid putting the D after B")


def test_the_ladder_and_a_house_word(open_page, midend):
    page = open_page("four-play/1")
    tap(page, "[data-key=hint]")
    expect(page.locator(".talk")).to_contain_text("Nudge")
    tap(page, "[data-key=hint]", "[data-key=hint]", "[data-key=hint]")
    expect(page.locator("dialog")).to_contain_text("makes the game assisted")
    press(page, "Cancel")
    assert not game_in(midend).help.assisted
    tap(page, "[data-key=hint]")
    press(page, "Show the move")
    expect(page.locator("[data-advised]")).to_have_count(2)
    tap(page, *(f"[data-pick='{spot}']" for spot in "1234"))
    page.get_by_role("button", name="Accept it in this game").click()
    expect(page.locator(".made")).to_contain_text(re.compile("B[A-Z]TM"))
    assert len(game_in(midend).house_words) == 1


def test_back_and_reload_lose_nothing_and_other_windows_are_followed(open_page, server):
    page = open_page("four-play/1")
    enter(page, "14")
    page.goto(f"{server.address}#/hot/2")
    expect(page.locator("h1")).to_contain_text("deal 2")
    page.go_back()
    expect(page.locator("[data-pick='4']")).to_have_accessible_name("Spot 4: M, B")
    page.goto(server.address)
    expect(page.locator("h1")).to_contain_text("deal 1")
    typed(Midend(), "c2, tomb")  # As in a terminal.
    expect(page.locator(".made")).to_contain_text("TOMB")
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("Your game is saved")


def test_a_sheet_or_a_review_does_not_outlive_its_position(open_page):
    page = open_page("four-play/1")
    page.get_by_role("button", name="More").click()
    do(Midend(), "new", GAMES["scorpion"], 1)  # As in a terminal.
    expect(page.locator("h1")).to_contain_text("Scorpion")
    expect(page.locator("dialog")).to_be_hidden()

    do(Midend(), "new", GAMES["four-play"], 1)
    do(Midend(), "move", "14")
    expect(page.locator("h1")).to_contain_text("Four Play")
    page.get_by_role("button", name="More").click()
    press(page, "Review")
    expect(page.locator("dialog")).to_contain_text("makes the game assisted")
    press(page, "Review")
    page.get_by_role("button", name="Previous move").click()
    play_from_here = page.get_by_role("button", name="Play from here")
    expect(play_from_here).to_be_visible()
    review = page.url
    do(Midend(), "new", GAMES["scorpion"], 2)
    play_from_here.click()
    expect(page.locator(".talk")).to_contain_text("Nothing was done")
    expect(page.locator("h1")).to_contain_text("Scorpion")
    page.goto(review)  # As the Back button would.
    page.wait_for_url("**/scorpion/2")
    assert not game_in(Midend()).help.assisted


def test_the_menu_continues_the_game_that_it_names_and_catches_up(open_page):
    do(Midend(), "new", GAMES["hot"], 1)
    page = open_page("learn")
    do(Midend(), "new", GAMES["hot"], 2)
    page.get_by_role("link", name="First screen").click()
    way_back = page.get_by_role("link", name="Continue")
    expect(way_back).to_contain_text("deal 2")
    do(Midend(), "new", GAMES["hot"], 3)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(way_back).to_contain_text("deal 3")
    do(Midend(), "move", "a1")
    do(Midend(), "new", GAMES["scorpion"], 1)  # It is only looked at.
    page.reload()
    way_back.click()
    page.wait_for_url("**/hot/3")
    page.go_back()
    page.wait_for_url("**/menu")


def test_a_row_of_the_history_opens_its_own_game_after_that_has_moved(open_page):
    do(Midend(), "new", GAMES["hot"], 1)
    do(Midend(), "move", "a1")
    page = open_page("history")
    row = page.get_by_role("button", name="Hot Four Play, deal 1")
    expect(row).to_be_visible()
    do(Midend(), "new", GAMES["scorpion"], 1)
    row.click()
    page.wait_for_url("**/hot/1")


def test_a_game_that_could_not_be_saved_is_never_said_to_be(open_page, server, disk):
    page = open_page("four-play/1")
    disk(True)
    enter(page, "14")
    expect(page.locator(".talk p", has_text="could not be saved")).to_have_count(1)
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("may be lost")


def test_the_warning_of_a_full_disk_gives_way_to_what_became_of_the_game(open_page, disk):
    page = open_page("four-play/1")
    disk(True)
    enter(page, "14")
    expect(page.locator(".talk")).to_contain_text("could not be saved")
    disk(False)
    expect(page.locator(".talk")).not_to_contain_text("could not be saved")
    disk(True)
    enter(page, "c2")
    with storage.locked():  # The page tries again only after the other copy has moved.
        disk(False)
        typed(Midend(), "a3")
    expect(page.locator(".talk")).to_contain_text("among the earlier games")


@pytest.mark.rated
def test_a_game_is_shared_and_reviewed(open_page, midend):
    do(midend, "deal", Request(GAMES["four-play"], number=1))
    typed(midend, "14, c2, tomb, resign")
    game_in(midend).rating = Rating(accuracy=1, coach_won=True, coach_standing="")
    page = open_page("", DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("fourplay: Four Play, deal 1\n■···")
    assert not faults(page)
    page.get_by_role("button", name="Review").click()
    page.get_by_role("slider").press("Home")
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".now")).to_contain_text("after L")
    assert not faults(page)
    page.get_by_role("button", name="Play from here").click()
    expect(page.locator(".talk")).to_contain_text("Back before move 2")


def test_a_long_message_after_a_typed_word_has_its_buttons_in_sight_and_they_stay_put(open_page, midend):
    page = open_page("endgame/2026-12-31")
    enter(page, "mace")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=0.95)
    tap(page, "[data-key='Try again']")
    expect(page.locator(".talk")).to_contain_text("Undid")
    assert not game_in(midend).cursor


def test_forms_and_links_work_inside_a_sheet(open_page):
    page = open_page("baseball/1")
    expect(page.locator(".talk")).to_contain_text("your first move hides them")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Look up a word").click()
    enter(page, "tomb")
    expect(page.locator("dialog")).to_contain_text("a grave")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="More").click()
    page.get_by_role("link", name="Level and settings").click()
    expect(page.locator("h1")).to_have_text("Settings")


def test_a_late_reply_does_not_bring_back_the_last_address(open_page, midend):
    page, held = open_page("endgame/4"), {}

    def hold_back(route):
        held[route.request.post_data_json["command"]] = route

    def until_sent(command):
        while command not in held:
            page.wait_for_timeout(5)

    page.route("**/api", hold_back)
    page.keyboard.press("?")
    until_sent("hint")
    page.evaluate("location.hash = '#/endgame/104'")
    until_sent("visit")
    for command in ("hint", "visit"):
        with page.expect_request_finished():
            held[command].continue_()
    expect(page.locator("h1")).to_contain_text("deal 104")
    assert page.url.endswith("/104") and game_in(midend).deal.number == 104


@pytest.mark.parametrize(("words", "onward"), [(HEBREW, -1), (JAPANESE, 1)], ids=["hebrew", "japanese"])
def test_other_scripts_run_their_own_way(open_page, words, onward):
    page = open_page("lists")
    page.get_by_label("Or paste words").fill(words)
    page.get_by_role("button", name="Check the words").click()
    page.locator(".report").get_by_role("button", name="Practise").click()
    page.wait_for_selector(".board")
    tap(page, "[data-pick=a]", "[data-drop='1']")
    cards = page.locator("[data-pick='1'] .card")
    expect(cards).to_have_count(2)
    assert (cards.last.bounding_box()["x"] - cards.first.bounding_box()["x"]) * onward > 0


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious(open_page, server, size, theme):
    page = open_page("menu", size, color_scheme=theme)
    others = ["new", "deck", "lists", "calendar", "history", "statistics", "wordbook", "settings", "menu"]
    for address in [*(f"{game}/1" for game in GAMES), *others]:
        page.goto(f"{server.address}#/{address}")
        page.wait_for_selector(f"main[data-screen={address.partition('/')[0]}] :is(h1:focus)")
        assert not faults(page), address
