import random
import re

import pytest
from support import PLAYTHROUGHS, positions_of, review, with_hidden_cards_shuffled

from fourplay import analysis
from fourplay.analysis.four_play.coach import weighing
from fourplay.analysis.four_play.coach.lookahead import Effort
from fourplay.analysis.four_play.coach.stand_ins import vowels_of
from fourplay.analysis.four_play.table import typed_view
from fourplay.analysis.four_play.viable import dead_spots
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.cards.deck import Deck, default_deck
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

GAME = FourPlay()
_, STATES = positions_of(PLAYTHROUGHS[0])


@pytest.fixture(autouse=True)
def a_short_look_ahead(monkeypatch):
    monkeypatch.setattr(weighing, "EFFORT", Effort(nodes=1000, worth=0.01))


def follow(game, number, suggest=None):
    """The last position, and each position with the hint that it got."""
    state, steps = game.start(game.shuffle(number)), []
    while (hint := analysis.hint(game, game.view(state), suggest)).move:
        steps.append((state, hint))
        state = game.apply(state, hint.move)
    return state, steps


def test_the_order_of_hidden_cards_changes_nothing():
    for seed, state in enumerate(STATES[:60:6]):
        other = with_hidden_cards_shuffled("four-play", state, random.Random(seed))
        assert other != state
        assert analysis.hint(GAME, GAME.view(other)) == analysis.hint(GAME, GAME.view(state))


@pytest.mark.parametrize("game", [GAME, HotFourPlay()], ids=lambda game: game.name)
def test_runners_up_are_other_legal_moves(game):
    steps = [step for number in (900_001, 900_002) for step in follow(game, number)[1]]
    for state, hint in steps:
        assert 0 <= hint.win_chance <= 1
        assert all(other.win_chance <= hint.win_chance for other in hint.runners_up)
        assert {other.move for other in hint.runners_up} <= set(game.moves(state)) - {hint.move}


def test_a_dead_array_ends_the_advice():
    hint = analysis.hint(GAME, typed_view(GAME, "QZ,,,", "I,T,E,A"))
    assert (hint.move, hint.win_chance) == (None, 0)
    assert "no word can finish QZ at spot 1" in hint.reason


def test_so_do_cards_that_cannot_be_split():
    hint = analysis.hint(GAME, typed_view(GAME, ",,,", "Q,T,E,A", "bush fuse iris mink"))
    assert (hint.move, hint.win_chance) == (None, 0)
    assert hint.reason.startswith("The game can no longer be won") and "Q" in hint.reason


def test_a_game_that_only_a_vulgar_word_can_win_is_not_called_lost():
    hint = analysis.hint(GAME, typed_view(GAME, "FUC,,,", "K,T,E,A"))
    assert hint.move is None and "never suggests" in hint.reason


def test_suggest_keeps_to_everyday_words_and_states_no_chance():
    state, steps = follow(GAME, 900_003, common := bundled("common"))
    words = GAME.view(state).words
    assert len(words) >= 5 and set(words[:5]) <= set(common)
    assert {hint.win_chance for _, hint in steps} == {None}


def test_another_alphabet_plays_without_a_win_chance():
    cyrillic = str.maketrans("abcdefghijklmnopqrstuvwxyz", "жбвгдезийклмнопрстуфхцчшщэ")
    suits = tuple((suit, cards.lower().translate(cyrillic).upper()) for suit, cards in default_deck().suits)
    game = FourPlay(
        Lexicon((word.translate(cyrillic) for word in bundled()), language="ru"), Deck("x", suits)
    )
    state, steps = follow(game, 900_004)
    assert len(state.taken) >= 6
    assert {hint.win_chance for _, hint in steps} == {None}


def test_vowels_are_found_from_the_words_alone():
    assert set("aeiou") <= vowels_of(list(bundled())) <= set("aeiouyhs")


@pytest.mark.parametrize("words", [[], ["quiz"], ["aaaa"]])
def test_a_hopeless_list_is_called_lost(words):
    game = FourPlay(Lexicon(words))
    assert "no longer be won" in analysis.hint(game, game.view(STATES[0])).reason


def test_a_hint_can_be_cancelled():
    with pytest.raises(OutOfBudget):
        analysis.hint(GAME, GAME.view(STATES[0]), budget=Budget(cancelled=lambda: True))


def test_review_finds_the_fatal_move_and_balances_skill_and_luck():
    moves = PLAYTHROUGHS[0]["moves"][:9]
    fatal = next(
        move for move in GAME.moves(STATES[9]) if dead_spots(GAME, GAME.view(GAME.apply(STATES[9], move)))
    )
    found = review(GAME, [*STATES[:10], GAME.apply(STATES[9], fatal)], [*moves, fatal])
    worst = found.mistakes[0]
    assert (worst.position, worst.move, worst.grade) == (9, fatal, "blunder")
    assert worst.better in GAME.moves(STATES[9])
    assert len(found.chances) == 11 and found.chances[-1] == 0
    assert found.chances[0] + found.skill + found.luck == pytest.approx(0, abs=0.002)


def test_the_figures_in_a_summary_add_up():
    found = review(GAME, STATES, PLAYTHROUGHS[0]["moves"])
    start, cost, luck = map(int, re.findall(r"\d+", found.summary))
    assert start - cost + luck == 100
