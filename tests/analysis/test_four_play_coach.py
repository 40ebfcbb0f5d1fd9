import random
from functools import cache, reduce

import pytest
from support import PLAYTHROUGHS, parsed, positions_of
from threadpoolctl import threadpool_info, threadpool_limits

from fourplay.analysis.four_play.coach.calibration import calibration_for
from fourplay.analysis.four_play.coach.intention import everyday_chance, intention
from fourplay.analysis.four_play.coach.network import Network
from fourplay.analysis.four_play.coach.tables import WordTables, vowels_of
from fourplay.analysis.four_play.coach.weighing import QUICK, chore, quick_wins, weigh
from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.analysis.four_play.viable import before_the_turn
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.letters import word_of
from fourplay.catalog import analyst_for
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import Lexicon, bundled

GAME, HOT, USUAL = FourPlay(), HotFourPlay(), Coaching()
_, STATES = positions_of(PLAYTHROUGHS[0])
both_games = pytest.mark.parametrize("game", [GAME, HOT], ids=lambda game: game.name)


@cache
def follow(game, number, coaching):
    """The last position, and each position of a play or join with its weighing."""
    state, steps = game.start(game.shuffle(number)), []
    while (view := game.view(state)).status == "playing":
        move = chore(view)
        if move is None:
            weighing = weigh(game, view, coaching, Budget(), QUICK)
            if not weighing.moves:
                break
            steps.append((state, weighing))
            move = weighing.moves[0].move
        state = game.apply(state, move)
    return state, steps


@both_games
def test_two_deals_get_the_same_hints_until_they_show_different_cards(game):
    deal = list(game.shuffle(7))
    deep = 28  # A deal lists the piles from the bottom, so these are the lowest seven cards of each.
    other = random.Random(1).sample(deal[:deep], deep) + deal[deep:]
    assert sum(a != b for a, b in zip(deal, other, strict=True)) > 20
    states = [game.start(tuple(cards)) for cards in (deal, other)]
    for _ in range(2):  # Too few moves to turn up one of those.
        first, second = (analyst_for(game).hint(game.view(state)) for state in states)
        assert first == second
        states = [game.apply(state, first.move) for state in states]


@both_games
def test_every_legal_move_is_weighed_once_or_cannot_win(game):
    for state, weighing in follow(game, 900_001, USUAL)[1]:
        view, merits = game.view(state), [weighed.merit for weighed in weighing.moves]
        assert merits == sorted(merits, reverse=True) and 0 < weighing.chance <= 1
        assert set(weighing.alike) <= set(game.moves(state))

        def outcome(move, view=view):
            after = before_the_turn(view, move)
            arrays = sorted(tuple(map(game.kind, array)) for array in after.field)
            return tuple(arrays), tuple(sorted(game.kind(top) for top in after.tops if top))

        weighed = {outcome(each.move): each for each in weighing.moves}
        for move in game.moves(state):
            if move.action in ("play", "join"):
                assert (weighing.alike.get(move) is None) == (outcome(move) not in weighed)
                assert weighing.alike.get(move) is None or outcome(weighing.alike.get(move).move) == outcome(
                    move
                )


def test_the_coach_makes_fewer_rare_words_than_it_does_all_out():
    def rare_words(coaching):
        state, _ = follow(GAME, 900_001, coaching)
        return sum(is_rare(word, GAME.lexicon) for word in GAME.view(state).words)

    assert rare_words(USUAL) < rare_words(Coaching(all_out=True))


def test_a_rare_word_that_cannot_be_avoided_leaves_no_everyday_chance():
    view = typed_position(GAME, "QO,FLU,ZIN,JOL", "P,H,W,V").view
    weighing = weigh(GAME, view, USUAL, Budget())
    assert intention(GAME, view, weighing, Budget()) == (tuple(parsed(GAME, ["a1", "b1"])), "qoph")
    assert weighing.chance > 0 and everyday_chance(GAME, view, weighing, Budget()) == 0


def test_a_rare_word_is_compared_with_the_best_move_that_avoids_one():
    view = typed_position(GAME, "Q,FL,M,J", "O,U,W,V").view
    weighing = weigh(GAME, view, USUAL, Budget(), QUICK)
    qo, qu, flu = (weighing.alike.get(move) for move in parsed(GAME, ["a1", "b1", "b2"]))
    moves = qo._replace(chance=0.9), qu._replace(chance=0.6), flu._replace(chance=0.7)
    assert everyday_chance(GAME, view, weighing._replace(moves=moves), Budget()) == 0.7
    assert everyday_chance(GAME, view, weighing._replace(moves=moves[1:]), Budget()) is None


def test_an_everyday_word_needs_no_excuse():
    view = typed_position(GAME, "QUI,GRA,MIL,JOL", "Z,H,U,V").view
    weighing = weigh(GAME, view, USUAL, Budget())
    assert intention(GAME, view, weighing, Budget()) == ((GAME.parse("a1"),), "quiz")
    assert everyday_chance(GAME, view, weighing, Budget()) is None


def test_an_intended_line_is_legal_and_makes_its_word():
    longer = 0
    for state, weighing in follow(GAME, 900_001, USUAL)[1]:
        line, word = intention(GAME, GAME.view(state), weighing, Budget())
        assert line[0] == weighing.moves[0].move
        array = reduce(GAME.apply, line, state).field[int(line[-1].target) - 1]
        assert word_of(array) == word if word else len(array) < 4 and len(line) == 1
        longer += len(line) > 1
    assert longer


@both_games
def test_the_stated_chance_is_above_the_searchs_own_until_the_hidden_cards_run_out(game):
    calibration = calibration_for(game, game.lexicon.suggestible, all_out=False)
    assert calibration.chance(0.5, hidden=44) >= 0.6
    assert calibration.chance(0.5, hidden=0) == 0.5


def test_a_dead_array_ends_the_advice():
    hint = analyst_for(GAME).hint(typed_position(GAME, "QZ,,,", "I,T,E,A").view)
    assert (hint.move, hint.win_chance) == (None, 0)
    assert "QZ at spot 1 is dead, as no word has QZ in it" in hint.reason


def test_so_do_cards_that_cannot_be_split():
    hint = analyst_for(GAME).hint(typed_position(GAME, ",,,", "Q,T,E,A", "bush fuse iris mink").view)
    assert (hint.move, hint.win_chance) == (None, 0)
    assert hint.reason.startswith("The game can no longer be won") and "Q" in hint.reason


def test_a_game_that_only_a_vulgar_word_can_win_is_not_called_lost():
    hint = analyst_for(GAME).hint(typed_position(GAME, "FUC,,,", "K,T,E,A").view)
    assert hint.move is None and "never suggests" in hint.reason


def test_suggest_keeps_to_its_words_while_they_can_win():
    common = bundled("common")
    keeping, leaving = (
        weigh(GAME, typed_position(GAME, field, "P,H,E,A").view, Coaching(common), Budget(), QUICK)
        for field in ("QU,,,", "QO,,,")
    )
    assert keeping.rough and set(keeping.words) <= set(common)
    assert leaving.words == GAME.lexicon.suggestible and not leaving.rough


def test_another_alphabet_plays_with_a_rough_chance():
    cyrillic = str.maketrans("abcdefghijklmnopqrstuvwxyz", "жбвгдезийклмнопрстуфхцчшщэ")
    suits = tuple((suit, cards.lower().translate(cyrillic).upper()) for suit, cards in default_deck().suits)
    game = FourPlay(
        Lexicon((word.translate(cyrillic) for word in bundled()), language="ru"), Deck("x", suits)
    )
    state, steps = follow(game, 900_004, Coaching(all_out=True))
    assert len(state.taken) >= 6
    assert all(weighing.rough and weighing.chance for _, weighing in steps)


def test_the_network_alone_wins_most_shuffles_and_none_with_a_hopeless_list():
    assert 12 <= quick_wins(GAME, 20, 1, Budget()) <= 20
    assert quick_wins(FourPlay(Lexicon(["quiz"])), 20, 1, Budget()) == 0


def test_vowels_are_found_from_the_words_alone():
    assert set("aeiou") <= vowels_of(list(bundled())) <= set("aeiouyhs")


@pytest.mark.parametrize("words", [[], ["quiz"], ["aaaa"]])
def test_a_hopeless_list_is_called_lost(words):
    game = FourPlay(Lexicon(words))
    assert "no longer be won" in analyst_for(game).hint(game.view(STATES[0])).reason


def test_a_hint_can_be_cancelled():
    with pytest.raises(OutOfBudget):
        analyst_for(GAME).hint(GAME.view(STATES[0]), budget=Budget(cancelled=lambda: True))


def test_preparing_a_list_can_be_cancelled():
    cancelled = Budget(cancelled=lambda: True)
    with pytest.raises(OutOfBudget):
        Spellings(GAME, cancelled)
    with pytest.raises(OutOfBudget):
        WordTables(spellings_of(GAME), frozenset(), cancelled)


def test_the_network_keeps_to_one_thread_and_leaves_the_limit_as_it_was(monkeypatch):
    def threads():
        return {library["num_threads"] for library in threadpool_info() if library["user_api"] == "blas"}

    during, outputs = [], Network.outputs
    monkeypatch.setattr(Network, "outputs", lambda *given: during.append(threads()) or outputs(*given))
    with threadpool_limits(2):
        before = threads()
        if before != {2}:
            pytest.skip("this NumPy has no threads to limit")
        weigh(GAME, GAME.view(STATES[0]), USUAL, Budget(), QUICK)
        assert during == [{1}] and threads() == before
