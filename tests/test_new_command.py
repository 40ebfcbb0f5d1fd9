"""A command that is declared here, and nowhere else, is in the shell, the prompt, the table and the page."""

from typing import Annotated

import pytest
from cli_support import objects, one, run
from playwright.sync_api import expect
from table_driver import FOUR_PLAY, Player, asynchronous, session_of

from fourplay.midend.answers import Answer, Line, WordGroup
from fourplay.midend.command import COMMANDS, HELP
from fourplay.midend.midend import Midend
from fourplay.midend.parameters import Typed, read_number
from fourplay.midend.state import Mode
from scripts.browser import PHONE, chromium, serving, visitor

HOW_MANY = Typed("N", read_number, question="How many words?")


@pytest.fixture(autouse=True)
def declared():
    @HELP.command("Latest words")
    def latest(context, count: Annotated[int, HOW_MANY], loud: Annotated[bool, Typed("loud")] = False):
        """Name the latest words."""
        words = [word.upper() if loud else word for word in context.session.progress.words[-count:]]
        return Answer(lines=[Line(label="Last made", words=[WordGroup(words)])], data={"latest": words})

    run("play", "--deal", 1, lines=["14, c2, tomb"])
    yield
    del COMMANDS["latest"]


def test_the_shell_has_it():
    assert "latest" in run("--help").stdout
    assert "Name the latest words." in run("latest", "--help").stdout
    assert one("latest", 1, "--loud")["latest"] == ["TOMB"]
    assert "Last made  tomb" in run("latest", 1).stdout
    assert "is not a number" in run("latest", "few", code=2).stderr
    assert "fourplay latest N" in run("latest", code=2).stderr


def test_the_prompt_has_it():
    assert "Name the latest words" in run("resume", lines=["help all"]).stdout
    assert objects("resume", lines=["latest loud 1"])[1]["latest"] == ["TOMB"]


@asynchronous
async def test_the_table_has_it():
    async with Player(session_of(FOUR_PLAY, 20)) as player:
        await player.keys("ctrl+g")
        await player.click_text("Latest words")
        await player.sees("How many words?")
        await player.type("1")
        await player.sees(f"Last made {player.session.progress.words[-1]}")


@pytest.mark.browser
def test_the_page_has_it():
    with chromium() as browser, serving(Midend(mode=Mode(on_screen=True))) as server:
        page = visitor(browser, PHONE)
        page.goto(server.address)
        page.get_by_role("button", name="More").click()
        page.get_by_role("button", name="Latest words").click()
        page.get_by_label("How many words?").fill("1")
        page.keyboard.press("Enter")
        expect(page.locator("dialog .line")).to_have_text("Last made tomb", timeout=20_000)
