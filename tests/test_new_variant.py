"""A variant of Hot is its rule and one entry of the catalog. Everything else follows from those."""

import pytest
from cli_support import objects, one, run, view
from table_driver import Player, asynchronous

import fourplay
from fourplay.cards.letters import is_chili, letters
from fourplay.catalog import CATALOG
from fourplay.games.base import Paragraph
from fourplay.games.four_play import MOVES_EXPLAINED, HotFourPlay
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.web import api


class Mild(HotFourPlay):
    name = "mild"
    title = "Mild Four Play"
    summary = "Four Play with at most two Chili Peppers in a word."
    how_to_play = (Paragraph("Make 13 words, each with at most two Chili Peppers."), *MOVES_EXPLAINED)

    def suit_fault(self, word):
        return f"{letters(word)} would be too hot" if sum(map(is_chili, word)) > 2 else None


@pytest.fixture(autouse=True)
def in_the_catalog(monkeypatch):
    monkeypatch.setitem(CATALOG, Mild.name, CATALOG["hot"]._replace(rules=Mild))


def dealt_with(face_up):
    """The piles' tops, and then the field."""
    rest = list(Mild().deck.cards)
    for card in face_up.split():
        rest.remove(card)
    return f"{' '.join(rest)} {face_up}"


SEAT = dealt_with("A T T* N S* E* M B")


def test_its_hints_go_by_its_own_rule():
    run("new", "mild", "--cards", SEAT)
    assert "dead" not in run("move", "21").output
    hint = one("hint")["hint"]
    assert (hint["arrays"][0]["viable"], "seat" in hint["arrays"][0]["ready"], hint["rough"]) == (
        True,
        True,
        True,
    )
    assert "SEAT would be too hot" in run("move", "a1, c1", code=1).stderr
    assert "Took SEAT" in run("move", "b1").stdout
    run("new", "hot", "--cards", SEAT)
    assert "SE at spot 1 is dead" in run("move", "21").stderr


def test_it_is_solved_won_counted_and_leads_on_to_baseball():
    assert "at most two" in run("rules", "mild").stdout
    line = one("solve", "mild", "--deal", 1)["line"]
    assert objects("play", "mild", "--deal", 1, lines=[", ".join(line)])[-1]["view"]["status"] == "won"
    assert (one("stats")["mild"]["won"], view()["game"]) == (1, "mild")
    assert one("baseball")["view"]["game"] == "baseball"
    assert fourplay.Game("mild", deal=1).turn().hint().move


def test_the_page_offers_it_and_is_told_which_board_to_draw():
    midend = Midend(mode=Mode(on_screen=True))
    assert "mild" in [
        each["game"] for each in api.answer({"command": "first_screen"}, midend)["answer"]["dailies"]
    ]
    scene = api.answer({"command": "visit", "address": "mild/1"}, midend)["table"]["scene"]
    assert (scene["title"], scene["board"]) == ("Mild Four Play", "four-play")


@asynchronous
async def test_the_table_deals_it_and_draws_it():
    async with Player(winnable_deals=False) as player:
        await player.keys("6")
        assert "Mild Four Play" in player.text and "Chili*" in player.text
