"""Review and rescue in the games that a solver judges."""

import random

import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS, opening, positions_of, review

from fourplay.analysis.hint import Hint, RunnerUp
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for

BASEBALL = next(record for record in PLAYTHROUGHS if record["game"] == "baseball")
SCORPION = next(record for record in SCORPION_DEALS if record.get("line"))


def play_at_random(record):
    (game, state), rng = opening(record), random.Random(1)
    states, moves = [state], []
    while legal := game.moves(states[-1]):
        moves.append(rng.choice(legal))
        states.append(game.apply(states[-1], moves[-1]))
    return game, states, moves


@pytest.mark.parametrize("record", [BASEBALL, SCORPION], ids=["baseball", "scorpion"])
def test_review_names_the_move_after_which_there_was_no_win(record):
    game, states, moves = play_at_random(record)
    found = review(game, states, moves)
    [mistake] = found.mistakes
    before = states[mistake.position]
    assert analyst_for(game).solve(game.apply(before, mistake.move), Budget()).verdict == "unwinnable"
    assert analyst_for(game).solve(game.apply(before, mistake.better), Budget()).verdict == "winnable"
    assert f"move {mistake.position + 1}" in found.summary
    assert sum(found.chances) == mistake.position + 1


@pytest.mark.parametrize("rank", ["first", "as good"])
def test_a_move_that_the_coach_would_have_made_is_not_blamed_for_a_hidden_card(rank, monkeypatch):
    game, states, moves = play_at_random(SCORPION)
    [mistake] = review(game, states, moves).mistakes
    tied = Hint(mistake.better, "", 0.5, (RunnerUp(mistake.move, 0.49),))
    hint = Hint(mistake.move, "") if rank == "first" else tied
    monkeypatch.setattr(type(analyst_for(game)), "hint", lambda *_: hint)
    found = review(game, states, moves)
    assert (found.mistakes, found.accuracy, found.chances[-1]) == ((), 1, 0)
    assert "no mistake" in found.summary


def test_a_deal_that_was_never_winnable_blames_no_move():
    found = review(*play_at_random(SCORPION_DEALS[0]))
    assert not found.mistakes and "never be won" in found.summary


def test_a_win_has_no_mistake():
    found = review(*positions_of(BASEBALL), BASEBALL["moves"])
    assert not found.mistakes and set(found.chances) == {1}
