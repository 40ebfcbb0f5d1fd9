import gc

import pytest

from fourplay.analysis import analyst_for
from fourplay.analysis.four_play import solver
from fourplay.analysis.search import ITEMS_PER_CHECK, Budget, OutOfBudget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.games import Baseball, FourPlay
from fourplay.words.lexicon import bundled


def cancelled_at(check):
    answers = iter([False] * (check - 1))
    return Budget(cancelled=lambda: next(answers, True))


def new_game(marker):
    """A game for whose list nothing has been built yet."""
    return FourPlay(bundled("common").with_words([marker]))


def test_a_paced_loop_gets_every_item_and_stops_soon_after_a_cancel():
    assert list(Budget(work=0).paced(range(5_000))) == list(range(5_000))
    given = []
    with pytest.raises(OutOfBudget):
        given.extend(cancelled_at(2).paced(range(10**12)))
    assert len(given) == ITEMS_PER_CHECK


@pytest.mark.parametrize("check", [1, 2, 3, 4, 5])
def test_preparing_can_be_cancelled_at_any_point_and_leaves_nothing_half_built(check):
    game = new_game("aab" + chr(ord("a") + check % 26))
    with pytest.raises(OutOfBudget):
        analyst_for(game).prepare(cancelled_at(check))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "familiarity", lambda lexicon: dict.fromkeys(lexicon, 0))
        assert analyst_for(game).solve(game.start(game.shuffle(1)), Budget()).verdict == "winnable"


@pytest.mark.parametrize("game", [FourPlay(), Baseball()], ids=lambda game: game.name)
def test_a_hint_can_be_cancelled(game):
    analyst = analyst_for(game)
    with pytest.raises(OutOfBudget):
        analyst.hint(game.view(game.start(analyst.deal(1))), budget=cancelled_at(1))


def test_a_wide_beam_that_is_cancelled_turns_the_garbage_collector_on_again():
    game, was_on = FourPlay(), []
    found = solver.solver_for(game, game.lexicon, Budget())
    budget = Budget(50, cancelled=lambda: was_on.append(gc.isenabled()))
    with pytest.raises(OutOfBudget):
        found.beam({}, budget).search(*solver.position(found.spellings, game.start(game.shuffle(1))), 6_000)
    assert (was_on[-1], gc.isenabled()) == (False, True)


def test_a_split_that_is_cancelled_while_its_options_are_listed_claims_nothing():
    spellings = spellings_of(new_game("aaac"))
    cards = spellings.code(spellings.game.deck.cards)
    budget = cancelled_at(1)
    assert split(spellings, cards, (), budget).possible is None
    assert budget.spent == 0
    assert split(spellings, cards, (), Budget()).possible
