"""`unwinnable` must never be wrong. A win needs no such care: the solver replays it through the rules."""

import random
from collections import Counter
from functools import cache

import pytest
from scorpion_positions import GAME, WINNABLE, can_win, endgame, opening, table

from fourplay.analysis.scorpion import solver
from fourplay.analysis.scorpion.dead_ends import deadlocked, is_dead_end, stuck_cards
from fourplay.analysis.scorpion.position import (
    CODES,
    DEALING,
    STOCK,
    TAKE,
    builds,
    king_moves,
    play,
    position_of,
    take,
    unpack,
)
from fourplay.analysis.scorpion.solver import Search
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.games.scorpion import take_run


def solve(state):
    return analyst_for(GAME).solve(state, Budget(1000))


def prune_by_deadlock_alone(monkeypatch):
    monkeypatch.setattr(solver, "_still_losing", lambda *_: frozenset())
    monkeypatch.setattr(solver, "is_dead_end", lambda position, held: False)
    monkeypatch.setattr(solver, "_key", repr)


@cache
def walks():
    """Random play from winnable deals, with each wrong turn noted and undone: (winnable, just lost)."""
    chance, winnable, lost = random.Random(1), [], []
    for deal in WINNABLE * 4:
        state = opening(deal)
        while moves := GAME.moves(state):
            winnable.append(state)
            chance.shuffle(moves)
            for move in moves:
                verdict = solve(after := GAME.apply(state, move)).verdict
                if verdict == "winnable":
                    break
                if verdict == "unwinnable":
                    lost.append(after)
            else:
                break
            state = after
    return winnable, lost


def test_unpruned_search_cannot_win_after_a_move_that_is_said_to_lose():
    outcomes = Counter((can_win(state, 400), deadlocked(position_of(state))) for state in walks()[1])
    assert outcomes[True, True] == outcomes[True, False] == 0
    assert outcomes[False, True] >= 50  # Proved by the deadlock rule alone,
    assert outcomes[False, False] >= 5  # and by search.


def test_small_endgames_get_the_verdict_of_unpruned_search():
    chance, outcomes = random.Random(2), Counter()
    for _ in range(120):
        state = endgame(chance, chance.choice(["H", "HS"]), chance.randint(4, 7), chance.randint(2, 3))
        verdict = solve(state).verdict
        outcomes[verdict, verdict == "winnable" or can_win(state, 1000)] += 1
    assert set(outcomes) <= {("winnable", True), ("unwinnable", False), ("unwinnable", None)}
    assert min(outcomes["winnable", True], outcomes["unwinnable", False]) >= 15


def test_stuck_cards_never_move():
    chance, checked = random.Random(3), 0
    for deal in range(1, 150):
        state = opening(deal)
        stuck = {unpack((card, 0, 0)).source for card in stuck_cards(position_of(state))}
        assert bool(stuck) == deadlocked(position_of(state))
        checked += len(stuck)
        while moves := GAME.moves(state):
            assert not stuck & {move.source for move in moves}
            state = GAME.apply(state, chance.choice(moves))
    assert checked > 1000


def test_no_position_on_a_winning_line_is_deadlocked():
    """The search does not look for a deadlock after every move, so it can win through a false one."""
    assert not any(deadlocked(position_of(state)) for state in walks()[0])


def test_no_position_on_a_winning_line_is_a_dead_end():
    assert not any(is_dead_end(position_of(state)) for state in walks()[0])


DEAD_ENDS = {
    "a card lands in its own way": "KH-QH 9S-7S 2S-AS, 5S, KS-TS 9H-3H, 4S-3S 2H-AH JH-TH 6S",
    "two moves make a ring": (
        "KC-4C AS 3S, KS-5S, KH-QH 4H-3H 5H 3C-AC, 4S JH | 2H-AH, TH-6H 2S JD-AD, KD-QD"
    ),
    "only one card can undo a tangle": (
        "KD-4D 8C-2C AS JS-9S 2S 4S 3D-AD, KS-QS 6S-5S 3S 5H-AH, 6H, KH-QH AC, JH-7H, KC-9C 7S 8S"
    ),
    "too few empty columns": (
        "4D KD KC | KS TD 3D 9S-8S TC 5S 5C-3C 3S-AS, 5H | QS, "
        "6S 7D | 2C 9C-8C 6D-5D QH JC 9H-8H JH-TH JD AH 3H-2H, "
        "7H 4H AD | AC 7C-6C 7S 8D QD 9D, 4S QC JS-TS 6H 2D, KH"
    ),
}


@pytest.mark.parametrize("why", DEAD_ENDS)
def test_some_dead_ends_are_no_deadlock(why, monkeypatch):
    position = position_of(table(*DEAD_ENDS[why].split(", ")))
    assert not deadlocked(position)
    assert is_dead_end(position)
    prune_by_deadlock_alone(monkeypatch)
    assert Search(Budget()).wins(position) is False


ESCAPES = {
    "a King needs only one of two columns that can be cleared": (
        "3C QC TH | 3D 6D-5D, 6H-5H 2D-AD, KD-JD 4D, 7C JH | KH-QH, 7S 2C TS-8S AC KC, 3H 7H JC-8C 2S-AS, "
        "2H-AH 6S-3S 4H KS-JS TD 9H-8H 9D-7D 6C-4C"
    ),
    "either of two cards can undo a tangle": (
        "KD 4D | 6H, 2C-AC, TH | QS-8S QH, KH 6C 7C, KC-TC QD-TD 3D-AD, KS 5C-3C 9C-8C 8H 7D-5D 7H 9H JH, "
        "5H-AH 7S-AS 9D-8D"
    ),
    "a card that moves later can undo a tangle": (
        "JD KC 5H | 4S-3S, TS 9D 5S | 2D-AD KS, JS, QS | 5D-3D 7S 8D-6D 8S AC 2S-AS QC TC-9C 9S, "
        "KH-QH TD JC 6S 4H-AH, JH-6H 8C-2C, KD-QD"
    ),
    "a King gives its column back with its run": (
        "5S | QC-TC KC QD 7C 9C-8C, KS-6S, 4S-AS 6C, 5C | JD-AD, KD 2H-AH, 4C-AC KH-JH, 4H-3H TH-5H"
    ),
}


@pytest.mark.parametrize("why", ESCAPES)
def test_narrow_escapes_are_no_dead_ends(why):
    state = table(*ESCAPES[why].split(", "))
    assert not is_dead_end(position_of(state))
    assert solve(state).verdict == "winnable"


def test_a_losing_build_is_not_held_while_the_stock_can_make_it_good(monkeypatch):
    monkeypatch.setattr(solver, "DEAD_END_AFTER", 0)
    columns = (
        "KD-QD 9S 4H-AH, AC KH | 6S-2S, TS KC 7D | 8D AS, TD 8C 5H | 7S JD, , KS 6D-5D QH-9H 7C 8H QC-9C, "
        "7H-6H 3D-AD 8S QS-JS 6C-3C"
    )
    assert solve(table(*columns.split(", "), stock="2C 9D 4D")).verdict == "winnable"


def test_a_held_card_makes_a_dead_end_unless_its_target_can_be_carried_on_top_of_it():
    apart = position_of(table("KH-8H", "7H-AH"))
    assert not is_dead_end(apart)
    assert is_dead_end(apart, {CODES["7H"]})
    # 8♠ can carry 8♥ on to 9♠, which lies on 7♥.
    assert not is_dead_end(position_of(table("8S 8H", "7H-AH 9S", "KH-9H", "KS-TS", "7S-AS")), {CODES["7H"]})


@pytest.mark.parametrize("deal", [100_804, 107_731, 112_993, 113_189, 115_180, 119_017, 127_310])
def test_deals_that_are_hard_without_the_dead_end_test_take_little_work(deal):
    assert solve(opening(deal)).verdict == ("winnable" if deal == 107_731 else "unwinnable")


def test_holding_back_the_losing_builds_never_makes_a_false_dead_end():
    checked = 0
    for state in walks()[0]:
        position = position_of(state)
        if not state.stock and len(held := list(builds(position))) > 1:
            held = {step[0] for step in held if Search(Budget()).wins(play(position, step), 30) is False}
            assert not is_dead_end(position, held), state
            checked += bool(held)
    assert checked > 30


def test_a_step_stays_losing_only_if_it_could_have_come_first():
    """Then the two orders reach one position, so the later loses if the earlier does."""
    checked = 0
    for state in walks()[0][::3]:
        position = position_of(state)
        losers = builds_and_deal(position)
        steps = losers + king_moves(position)
        if taking := take(position):
            steps.append(taking)
        for step in steps:
            for loser in losers:
                if loser != step and solver._still_losing(position, step, frozenset([loser[0]])):
                    assert in_turn(state, loser, step) == in_turn(state, step, loser)
                    checked += 1
    assert checked > 1000


def builds_and_deal(position):
    return [*builds(position), DEALING] if position[STOCK] else list(builds(position))


def in_turn(state, *steps):
    """Make the moves by the rules. The first may change the column that the second needs."""
    aces = [state.columns[step[1]][-1] for step in steps if step[0] == TAKE]
    for move in map(unpack, steps):
        if move.action == "take":
            move = take_run([column[-1:] for column in state.columns].index((*aces,)) + 1)
        elif move.action == "move" and move.source[0] != "K":
            move = GAME.expand(state, move.source)[0]
        state = GAME.apply(state, move)
    return state


def test_moves_are_those_of_the_rules_but_for_empty_columns_that_are_alike():
    for state in walks()[0][::3]:
        position = position_of(state)
        steps = builds_and_deal(position) + king_moves(position)
        legal = [move for move in GAME.moves(state) if move.action != "take"]
        ours = [play(position, step) for step in steps]
        assert ours == [position_of(GAME.apply(state, unpack(step))) for step in steps]
        theirs = [position_of(GAME.apply(state, move)) for move in legal]
        assert {alike(each) for each in [position, *ours]} == {alike(each) for each in [position, *theirs]}
        assert take(position) is None or unpack(take(position)) == GAME.chore(state)


def alike(position):
    fixed = len(position[STOCK])
    return position[:fixed], tuple(sorted(position[fixed:]))


def test_verdicts_do_not_change_when_only_deadlocks_prune(monkeypatch):
    """This reaches positions that are too big for unpruned search."""
    lost = [state for state in walks()[1] if not deadlocked(position_of(state))]
    prune_by_deadlock_alone(monkeypatch)
    verdicts = Counter(solve(state).verdict for state in lost)
    assert verdicts["winnable"] == 0
    assert verdicts["unwinnable"] >= 10
