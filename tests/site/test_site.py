"""The static site in Chromium."""

import json
import shutil

import pytest
from cli_support import FOUR_PLAY, dealt, one, run
from page_driver import enter, press, settle
from playwright.sync_api import expect
from support import DATA, GAMES

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.web.api import answer
from scripts.browser import DESKTOP, ask_the_engine, hosting
from tests.web.test_finger import test_back_closes_a_sheet_and_then_leaves_the_game  # noqa: F401
from tests.web.test_page import (  # noqa: F401
    test_forms_and_links_work_inside_a_sheet,
    test_other_scripts_run_their_own_way,
)

WORDS = "able acid aged also area army away band bank base bath bear beat"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def reload(page):
    page.reload()
    page.wait_for_selector(".loading", state="detached")
    settle(page)


def kept_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def copied(page, button):
    press(page, button)
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def spots(page):
    return ask_the_engine(page, command="show")["table"]["scene"]["layout"]


def test_a_game_is_won_and_shared_and_all_goes_on_offline(open_page, folder):
    with hosting(folder) as site:
        page = open_page("four-play/1", DESKTOP, site=site, permissions=CLIPBOARD)
        enter(page, ", ".join(FOUR_PLAY["moves"]))
        expect(page.locator(".result h2")).to_contain_text("You win!")
        assert copied(page, "Share").endswith(f"\n{site}#/four-play/1")
        kept_offline(page)
    page.context.set_offline(True)
    reload(page)
    expect(page.locator(".result h2")).to_contain_text("You win!")
    position = ask_the_engine(page, command="deal", game="hot")["table"]["position"]
    assert ask_the_engine(page, command="follow", seen=position)["table"]["position"] != position
    assert ask_the_engine(page, command="upload", name="list.txt", data=WORDS.encode())["answer"]["ways"]
    foreign = ask_the_engine(page, command="upload", name="list.txt", data="niño mesa gato".encode())
    assert "has not been downloaded" in foreign["error"]["text"]


def test_every_game_has_the_installed_programs_deals_hints_and_endings(open_page):
    page, midend = open_page("menu"), Midend(mode=Mode(on_screen=True))

    def both(**request):
        """The same scene and advice from each."""
        there = ask_the_engine(
            page, seen=ask_the_engine(page, command="show")["table"]["position"], **request
        )
        here = answer(request | {"seen": midend._state.position}, midend)
        assert not there["error"] and there["table"]["scene"] == json.loads(
            json.dumps(here["table"]["scene"])
        )
        return there

    ask_the_engine(page, command="visit", address="scorpion/2")
    for address in ["endgame/2027-03-01", "four-play/practice-2/common", *(f"{game}/6" for game in GAMES)]:
        both(command="visit", address=address)
        both(command="follow")
    for game, number in [("baseball", 1), ("endgame", 11), ("scorpion", 5)]:
        session = dealt(game, number)
        line = analyst_for(session.game).solve(session.state, Budget()).line
        both(command="visit", address=f"{game}/{number}")
        assert both(command="move", text=", ".join(map(str, line)))["table"]["scene"]["status"] == "won"
    both(command="visit", address="hot/6")
    assert both(command="review")["answer"]["frames"]
    both(command="deal", game="four-play", real=True, deck="standard")
    assert both(command="enter", text="B L T M D N E F")["table"]["scene"]["layout"]["1"] == ["B"]


def test_every_kind_of_file_reads_as_in_the_installed_program(open_page, tmp_path):
    page = open_page("menu")
    files = [path for path in sorted((DATA / "wordlists").iterdir()) if path.is_file()]
    for path in files:
        request = {"command": "upload", "name": path.name, "data": path.read_bytes()}
        there, here = ask_the_engine(page, **request), answer(request, Midend())
        read = [[each["error"], each["answer"] and each["answer"]["words"]] for each in (there, here)]
        assert read[0] == json.loads(json.dumps(read[1])), path


def test_a_teachers_link_deals_her_list_in_a_fresh_profile(open_page, site):
    teacher = open_page("lists", DESKTOP, permissions=CLIPBOARD)
    teacher.get_by_label("Or paste words").fill(
        "\n".join(f"{word} - {word[::-1]} < &c" for word in WORDS.split())
    )
    for button in ("Check the words", "Just keep it", "Share this list"):
        press(teacher, button)
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    pupil = open_page(copied(teacher, "Copy the link").removeprefix(f"{site}#/"))
    expect(pupil.locator("h1")).to_contain_text("practice")
    assert pupil.url == f"{site}#/four-play/practice-1/my-list"
    press(pupil, "Hint"), press(pupil, "Hint")
    expect(pupil.locator(".talk")).to_contain_text("< &c")


def test_an_export_goes_to_the_shell_and_back(open_page, tmp_path):
    page = open_page("four-play/1", DESKTOP)
    enter(page, ", ".join(FOUR_PLAY["moves"][:9]))
    page.evaluate("location.hash = '#/settings'")
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "Save the file")
    assert one("import", download.value.path())["imported"]["games"] == 1
    run("move", ", ".join(FOUR_PLAY["moves"][9:]))
    run("export", tmp_path / "back.json")
    press(page, "Close")
    page.locator("input[type=file]").set_input_files(tmp_path / "back.json")
    expect(page.locator("dialog")).to_contain_text("Imported 1 game.")
    page.evaluate("location.hash = '#/four-play/1'")
    expect(page.locator(".result h2")).to_contain_text("You win!")


def test_two_tabs_lose_nothing(open_page):
    first = open_page("four-play/1")
    second = first.context.new_page()
    second.goto(first.url)
    seen = ask_the_engine(second, command="show")["table"]["position"]
    for tab, move in [(first, "14"), (second, "c2")]:
        ask_the_engine(tab, command="move", text=move, seen=seen, waits=False)
    replies = [tab.evaluate("window.answered") for tab in (first, second)]
    assert sorted(reply["error"] is None for reply in replies) == [False, True]
    (made,) = [reply["table"]["scene"]["layout"] for reply in replies if not reply["error"]]
    second.close()
    reload(first)
    assert spots(first) == made


def test_a_move_cancels_the_search_ahead_of_it(open_page):
    page = open_page("hot/1")
    seen = ask_the_engine(
        page, command="follow", seen=ask_the_engine(page, command="show")["table"]["position"]
    )
    ask_the_engine(page, command="resign", seen=seen["table"]["position"])
    ask_the_engine(page, command="result", waits=False)
    page.evaluate("() => { window.rating = window.answered; }")
    ask_the_engine(page, command="peek")
    assert page.evaluate("window.rating")["cancelled"]


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [
        (
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
            "store nothing",
        ),
        ("IDBObjectStore.prototype.put = function (row) { this.add(row); this.add(row); };", "may be full"),
    ],
)
def test_storage_that_fails_is_reported_and_the_game_goes_on(open_page, folder, tmp_path, sabotage, message):
    with hosting(copy_of(folder, tmp_path)) as site:
        (store,) = (tmp_path / "copy").glob("page-*/store.js")
        store.write_text(sabotage + store.read_text())
        page = open_page("four-play/1", DESKTOP, site=site)
        enter(page, "14")
        expect(page.locator("#trouble")).to_contain_text(message)
        page.locator("#trouble").get_by_role("button", name="Close").click()
        expect(page.locator("#trouble")).to_be_empty()
        assert json.loads(ask_the_engine(page, command="export_all")["answer"]["content"])["games"][0][
            "moves"
        ]


def copy_of(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("large_*", "languages-*"))


def test_a_new_version_waits_for_the_first_screen(open_page, folder, tmp_path):
    copy = copy_of(folder, tmp_path)
    with hosting(copy) as site:
        page = open_page("four-play/1", DESKTOP, site=site)
        enter(page, "14")
        kept_offline(page)
        (old,) = copy.glob("page-*")
        old.rename(copy / "page-new")
        for file in ("index.html", "service-worker.js"):
            (copy / file).write_text((copy / file).read_text().replace(old.name, "page-new"))
        page.evaluate(
            "navigator.serviceWorker.ready.then((kept) => (window.kept = kept).update()).then(() => 0)"
        )
        page.wait_for_function("() => window.kept.waiting")
        reload(page)
        assert old.name in page.content()
        page.wait_for_timeout(2000)
        with page.expect_navigation(url="**/menu"), page.expect_event("load"):
            press(page, "First screen")
        assert "page-new" in page.content()
        assert spots(page)["4"] == ["M", "B"]
