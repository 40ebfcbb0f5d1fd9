from datetime import date

import pytest
from cli_support import dealt, do, game_in, one, run, view
from support import DATA

from fourplay.analysis.baseball.stacks import difficulty
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput
from fourplay.games.baseball import Baseball
from fourplay.midend.midend import Midend
from fourplay.play import dealer
from fourplay.play.deal_request import Request
from fourplay.words.bundled import bundled_words

SHORT_LIST = bundled_words("common")[::60]


@pytest.fixture
def short_list(tmp_path):
    (path := tmp_path / "week.txt").write_text("\n".join(SHORT_LIST))
    return path


@pytest.mark.parametrize("name", ["four-play", "hot", "baseball", "scorpion"])
@pytest.mark.parametrize("day", [date(2027, 1, 1), date(2099, 5, 17)])
def test_the_daily_deal_is_a_numbered_deal_that_can_be_won(name, day):
    session = dealt(name, None, day=day)
    assert session.deal.cards == dealt(name, session.deal.number).deal.cards
    assert analyst_for(session.game).solve(session.state, Budget()).verdict == "winnable"


def test_a_hopeless_list_is_not_dealt_without_its_remedies(short_list):
    assert "--practice" in run("new", "--words", short_list).stderr
    assert "--practice" not in run("new", "--words", "common", "--deal", 1).stderr


def test_successive_practice_deals_go_through_the_list(short_list):
    said = run("play", "--words", short_list, "--practice", lines=["new"]).stdout
    assert ("practice deal 1" in said, "practice deal 2" in said) == (True, True)
    assert one("new", "--words", short_list, "--practice")["deal"] == 3
    assert one("new", "--words", "common", "--practice")["deal"] == 1


def test_practice_needs_no_deck_that_fits_the_list():
    samples = DATA / "wordlists"
    assert "deck" in run("new", "--practice", "--deck", samples / "swedish-deck.toml", code=2).stderr
    assert "makes its own cards" in run("new", "--practice", "--daily", code=2).stderr


def test_a_stack_can_be_asked_for_by_difficulty():
    run("new", "baseball", "--difficulty", "easy")
    assert difficulty(Baseball(), view()["stack"], Budget())[0] == "easy"
    assert "not graded" in run("new", "--difficulty", "easy", code=2).stderr


@pytest.mark.parametrize("number", [0, -1, 10**20])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(BadInput):
        dealt("scorpion", number)


@pytest.mark.parametrize("name", ["four-play", "scorpion"])
def test_baseball_needs_a_won_word_game(name):
    with pytest.raises(BadInput):
        dealer.Dealer().deal(Request(Baseball, after=dealt(name)))


def test_every_way_of_dealing_follows_the_settings():
    do(Midend(), "configure", word_list="common", auto_take=False)
    for deal in (["new", "--deal", 1], ["play", "--deal", 1]):
        run(*deal)
        session = game_in(Midend())
        assert (session.game.lexicon.name, session.options.auto_take) == ("common", False)
    run("new", "--deal", 1, "--words", "large", "--auto-take")
    assert (game_in(Midend()).game.lexicon.name, game_in(Midend()).options.auto_take) == ("large", True)
    run("new", "--daily")
    assert game_in(Midend()).game.lexicon.name == "standard"


def test_a_list_that_the_settings_name_may_be_gone():
    do(Midend(), "configure", word_list="club")
    assert "(club) is gone" in run("new", "--deal", 1).stderr
