import gc

import pytest

from fourplay.analysis.four_play import solver
from fourplay.analysis.memo import remembered
from fourplay.analysis.search import ITEMS_PER_CHECK, Budget, OutOfBudget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.catalog import analyst_for
from fourplay.games.baseball import Baseball
from fourplay.games.endgame import EndgamePuzzle
from fourplay.games.four_play import FourPlay
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import Lexicon, bundled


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
        patch.setattr(solver, "familiarity", lambda lexicon, budget: dict.fromkeys(lexicon, 0))
        assert analyst_for(game).solve(game.start(game.shuffle(1)), Budget()).verdict == "winnable"


@pytest.mark.parametrize("game", [FourPlay(), Baseball(), EndgamePuzzle()], ids=lambda game: game.name)
def test_a_hint_can_be_cancelled(game):
    analyst = analyst_for(game)
    with pytest.raises(OutOfBudget):
        analyst.hint(game.view(game.start(analyst.deal(1))), budget=cancelled_at(1))


@pytest.mark.parametrize("game", [FourPlay(), EndgamePuzzle()], ids=lambda game: game.name)
@pytest.mark.parametrize("check", [1, 10])
def test_word_help_can_be_cancelled_and_then_asked_again(game, check):
    analyst, view = analyst_for(game), game.view(game.start(game.shuffle(1)))
    whole = analyst.word_help(view)
    with pytest.raises(OutOfBudget):
        analyst.word_help(view, budget=cancelled_at(check))
    assert analyst.word_help(view, budget=Budget()) == whole


@pytest.mark.parametrize("check", [1, 3, 100])
def test_a_first_look_up_of_familiarity_can_be_cancelled_and_keeps_nothing(check, home):
    game = Baseball(Lexicon(["cave", "have", "cove"], hidden=[str(check)]))
    view = game.view(game.start(["cave"] * 13))
    with pytest.raises(OutOfBudget):
        analyst_for(game).word_help(view, budget=cancelled_at(check))
    assert not list(home.rglob("familiarity*"))
    assert familiar_first(game.lexicon, game.lexicon) == ["have", "cave", "cove"]
    assert list(home.rglob("familiarity*"))


@pytest.mark.parametrize("game", [FourPlay(), Baseball()], ids=lambda game: game.name)
def test_a_practice_deal_can_be_cancelled(game):
    with pytest.raises(OutOfBudget):
        analyst_for(game).practice(1, cancelled_at(2))


def test_what_a_search_found_after_it_was_cancelled_is_not_remembered():
    @remembered
    def search(game, budget):
        return "gave up" if budget.exhausted() else "finished"

    with pytest.raises(OutOfBudget):
        search(FourPlay(), cancelled_at(2))
    assert search(FourPlay(), Budget()) == "finished"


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
