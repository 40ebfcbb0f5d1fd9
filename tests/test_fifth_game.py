"""A game added by the steps in docs/architecture.md, and by nothing else, gets all that the others have."""

from typing import NamedTuple

import pytest
from cli_support import objects, one, run, view

from fourplay.analysis.analyst import Analyst
from fourplay.cards.shuffle import shuffled
from fourplay.catalog import CATALOG, Entry
from fourplay.cli.drawing import DRAWINGS
from fourplay.errors import IllegalMove, MalformedMove
from fourplay.games.base import Game, Move, Paragraph, Progress, check_whole_deck

CARDS = ("1", "2", "3")


class GuessState(NamedTuple):
    pile: tuple
    right: tuple = ()
    missed: bool = False


class GuessView(NamedTuple):
    game: str
    status: str
    right: tuple

    def to_json(self):
        return self._asdict()


class GuessMove(Move):
    def __str__(self):
        return self.source


class Guess(Game):
    name = "guess"
    title = "Guess"
    summary = "Name each card before it turns."
    examples = (("2", "say that the next card is the 2"),)
    how_to_play = (Paragraph("Name all three cards to win."),)
    uses_words = False

    def shuffle(self, number):
        return shuffled(CARDS, number)

    def read_deal(self, text):
        check_whole_deck(text.split(), CARDS)
        return tuple(text.split())

    def start(self, deal):
        return GuessState(tuple(deal))

    def parse(self, text):
        if text.strip() not in CARDS:
            raise MalformedMove("Name a card from 1 to 3")
        return GuessMove("turn", text.strip())

    def status(self, state):
        return "lost" if state.missed else "playing" if state.pile else "won"

    def view(self, state):
        return GuessView(self.name, self.status(state), state.right)

    def progress(self, view):
        return Progress(tuple(f"the {card}" for card in view.right), 3, f"{len(view.right)} of 3 cards")

    def _moves(self, state):
        return [GuessMove("turn", card) for card in sorted(state.pile)]

    def _apply(self, state, move):
        if move.source not in state.pile:
            raise IllegalMove(f"The {move} has been turned")
        if move.source != state.pile[0]:
            return state._replace(missed=True)
        return GuessState(state.pile[1:], (*state.right, move.source))


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(CATALOG, "guess", Entry(Guess, Analyst, "guess"))
    monkeypatch.setitem(DRAWINGS, "guess", lambda scene: [f"Turned: {' '.join(scene.view.right)}"])


@pytest.mark.rated
def test_it_is_dealt_played_saved_counted_and_shared():
    first, *rest = Guess().shuffle(7)
    said = run("play", "guess", "--deal", 7, lines=["help", "rules", "hint", first]).stdout
    assert all(text in said for text in ("Guess", "Name all three", "has no coach", f"Took the {first}."))
    assert view()["right"] == [first]
    assert "No moves left" in run("resume", lines=[rest[1]]).stdout
    assert "You win!" in run("resume", lines=["undo", *rest]).stdout
    stats = one("stats")["guess"]  # The lost game is kept, and the undo began another.
    assert (stats["played"], stats["won_assisted"], stats["streak"]) == (2, 1, 1)
    assert one("result")["result"]["share"].startswith("fourplay: Guess, deal 7\n")
    assert "Guess" in run("stats").stdout + run("games").stdout


def test_it_has_random_typed_and_daily_deals(set_today):
    set_today("2027-03-01")
    assert one("new", "guess")["deal"]
    assert one("new", "guess", "--cards", "3 1 2")["deal"] is None
    cards = Guess().shuffle(one("new", "guess", "--daily")["deal"])
    assert "■■■ 3 of 3 cards" in objects("resume", lines=cards)[-1]["share"]
    assert one("stats")["guess"]["daily_streak"] == 1
