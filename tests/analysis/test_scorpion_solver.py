import pytest
from scorpion_positions import GAME, WINNABLE, opening, table
from support import SCORPION_DEALS, replay

from fourplay.analysis.scorpion.position import position_of
from fourplay.analysis.scorpion.solver import Search
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.errors import IllegalMove


def solve(state, work=None):
    return analyst_for(GAME).solve(state, Budget(work))


def test_verdicts_agree_with_the_reference():
    known = [record for record in SCORPION_DEALS if record["verdict"] != "unknown"]
    assert [solve(opening(record["deal"])).verdict for record in known] == [each["verdict"] for each in known]


@pytest.mark.parametrize("deal", WINNABLE)
def test_a_line_wins_and_takes_each_run_at_once(deal):
    state = opening(deal)
    for move in solve(state).line:
        assert GAME.chore(state) == (move if move.action == "take" else None)
        state = GAME.apply(state, move)
    assert GAME.status(state) == "won"


@pytest.mark.parametrize("deal", WINNABLE)
def test_no_move_of_a_line_can_be_left_out(deal):
    cards = [str(move).split()[0] for move in solve(opening(deal)).line if move.action != "take"]
    assert len(set(cards)) == len(cards)
    for king in (card for card in cards if card[0] == "K"):
        state = opening(deal)
        with pytest.raises(IllegalMove):
            for card in (card for card in cards if card != king):
                state = replay(GAME, state, GAME.expand(state, card))
                while chore := GAME.chore(state):
                    state = GAME.apply(state, chore)


def test_a_solve_stops_at_its_limit_or_when_cancelled():
    assert solve(opening(WINNABLE[0]), work=10).verdict == "unknown"
    budget = Budget(cancelled=lambda: budget.spent >= 5)
    assert analyst_for(GAME).solve(opening(WINNABLE[0]), budget).verdict == "unknown"
    assert budget.spent == 5


def test_a_search_that_runs_out_of_room_proves_nothing_and_can_go_on():
    position, again = position_of(opening(33)), Search(Budget())
    assert again.wins(position, 20) is None
    assert again.wins(position) is True


def test_finished_games():
    assert solve(table()) == ("winnable", (), "", False, None, None)
    assert solve(table("KH-4H 2H 3H AH")).reason == "No moves are left."


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        (
            ["KH-4H 2H 3H", "AH", "KS-2S", "AS"],
            "2♥ and 3♥ can never move: 2♥ goes on 3♥, which lies on top of it in the same column; "
            "3♥ goes on 4♥, which is under 2♥.",
        ),
        (
            ["KH-8H 4S-AS", "KS-5S 7H-2H", "AH"],
            "4♠ and 7♥ can never move: 4♠ goes on 5♠, which is under 7♥; 7♥ goes on 8♥, which is under 4♠.",
        ),
        (
            ["8H | 7H-2H", "KH-9H", "AH"],
            "7♥ can never move: 7♥ lies on 8♥, which is face down and so cannot turn up.",
        ),
    ],
)
def test_a_deadlock_is_put_in_words(columns, reason):
    assert solve(table(*columns))[:3] == ("unwinnable", None, reason)


def test_a_whole_column_is_moved_when_that_keeps_the_stock_off_it():
    state = table("KS-3S", "", "", "9C 2S | 5C-AC", "KC-TC", "AS", stock="8C 7C 6C")
    assert solve(replay(GAME, state, ["deal"])).verdict == "unwinnable"
    assert solve(state).line[0].source == "KS"


def test_a_run_is_left_when_the_stock_must_fall_on_it():
    state = table("QS-3S KH-AH", "", "", "KS 9C 2S | 5C-AC", "KC-TC", "AS", stock="8C 7C 6C")
    assert solve(replay(GAME, state, ["take 1"])).verdict == "unwinnable"
    assert solve(state).verdict == "winnable"
