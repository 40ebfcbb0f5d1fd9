from datetime import date

import pytest

from fourplay import analysis
from fourplay.analysis.search import Budget
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.four_play import FourPlay
from fourplay.games.scorpion import Scorpion
from fourplay.session import dealer
from fourplay.session.session import Session
from fourplay.words.lexicon import Lexicon


@pytest.mark.parametrize("name", GAMES)
def test_the_daily_deal_is_fixed_and_winnable(name):
    game, day = GAMES[name](), date(2027, 1, 1)
    deal = dealer.daily(game, day)
    assert deal == dealer.numbered(game, deal.number)._replace(daily="2027-01-01")
    assert deal.number == (20270101002 if name == "scorpion" else 20270101001)
    assert analysis.solve(game, game.start(deal.cards), Budget()).verdict == "winnable"


def test_a_hopeless_list_is_noticed():
    game = FourPlay(Lexicon(["quiz", "cave"]))
    assert "No deal can be won" in dealer.list_problem(game)
    assert dealer.list_problem(FourPlay()) is None


@pytest.mark.parametrize("number", [0, -1, 10**20])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(BadInput):
        dealer.numbered(Scorpion(), number)


@pytest.mark.parametrize("game", [FourPlay(), Scorpion()])
def test_baseball_needs_a_won_word_game(game):
    with pytest.raises(BadInput):
        dealer.baseball_after(Session(game, dealer.numbered(game, 1)))
