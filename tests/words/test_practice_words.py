"""A practice deal holds the words of its list, and no word that the player allowed."""

import pytest
from cli_support import run

from fourplay.games.four_play import FourPlay
from fourplay.play.deal_request import Request, following
from fourplay.play.dealer import Dealer
from fourplay.words.bundled import bundled_words

WEEK = bundled_words("common")[100::140][:13]


@pytest.fixture(autouse=True)
def week():
    run("words", "add", "-", "--name", "week", lines=WEEK)
    run("words", "allow", "frgo", WEEK[0])


def test_an_allowed_word_is_not_dealt():
    session = Dealer().deal(Request(FourPlay, words="week", practice=True))
    assert (session.game.lexicon.words, session.house_words) == (WEEK, set())


def test_nor_is_it_carried_over_from_the_last_game():
    shuffled = Dealer().deal(Request(FourPlay, 1, words="week"))
    assert shuffled.house_words == {"frgo"}
    request = following(shuffled, FourPlay, shuffled)._replace(number=1)
    assert "frgo" in Dealer().deal(request).game.lexicon
    assert Dealer().deal(request._replace(practice=True, deck=None)).game.lexicon.words == WEEK
