from datetime import date, timedelta

import pytest

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.catalog import analyst_for
from fourplay.games.four_play import FourPlay
from fourplay.games.scorpion import Scorpion
from fourplay.play import daily

GAME = Scorpion()
# Which candidate was published as Scorpion's deal for each day from the first.
PUBLISHED = {
    date(2027, 1, 1): "2 2 17 3 3 4 3 2 5 8 19 23 5 14 6 5 10 32 10 15 16 18 2 13 3 3 3 1 13 2 1",
    date(2029, 3, 20): "16",
    date(2038, 2, 9): "26",
    date(2042, 6, 21): "9",
}


@pytest.mark.parametrize("first", PUBLISHED, ids=str)
def test_scorpion_keeps_its_published_deals(first):
    for later, place in enumerate(PUBLISHED[first].split()):
        day = first + timedelta(later)
        assert daily.daily_number(GAME, day) == int(f"{day:%Y%m%d}{int(place):03}")


def test_the_days_that_are_looked_up_can_be_won():
    verdicts = []
    for day in map(date.fromisoformat, daily.SCORPION_DAYS):
        state = GAME.start(GAME.shuffle(daily.daily_number(GAME, day)))
        verdicts.append(analyst_for(GAME).solve(state, Budget(work=300)).verdict)
    assert "unwinnable" not in verdicts
    assert verdicts.count("winnable") > len(verdicts) / 2


def test_a_word_game_takes_the_first_candidate():
    assert daily.daily_number(FourPlay(), date(2029, 3, 20)) == 20290320001


def test_the_search_for_a_days_deal_can_be_cancelled():
    with pytest.raises(OutOfBudget):
        daily.daily_number(GAME, date(2027, 1, 1), lambda: True)
