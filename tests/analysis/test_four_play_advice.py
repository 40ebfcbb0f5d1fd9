"""Hints and reviews, as they are put to the player."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import reduce

import pytest
from support import PLAYTHROUGHS, positions_of, replay, review

from fourplay.analysis.four_play.reasons import Reasons
from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.analysis.hint import ArrayWords, HardLetter, Hint, RunnerUp, WordHelp
from fourplay.analysis.review import MissedWord, Mistake, Review, Swing, accuracy
from fourplay.analysis.search import Budget, Solution
from fourplay.cards.letters import read_cards
from fourplay.catalog import analyst_for
from fourplay.errors import AmbiguousMove
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.words.lexicon import Lexicon

GAME, STATES = positions_of(PLAYTHROUGHS[0])
MOVES = PLAYTHROUGHS[0]["moves"]


def ending(field, piles):
    """The end of a game, and a game whose deck is exactly its cards. Piles are from the bottom up."""
    field, piles = (tuple(map(read_cards, text.split(","))) for text in (field, piles))
    left = sum(field + piles, ())
    taken = (tuple("TEAS"),) * (13 - len(left) // 4)
    faces = "".join(left + sum(taken, ()))
    suits = tuple((suit, faces[13 * index :][:13]) for index, (suit, _) in enumerate(GAME.deck.suits))
    bases = tuple(tuple(["teas"] * len(taken))[start : start + 4] for start in (8, 4, 0))
    return FourPlay(deck=replace(GAME.deck, suits=suits)), FourPlayState(piles, field, taken, bases)


def hint(game, state):
    return analyst_for(game).hint(game.view(state))


def test_a_rare_word_that_saves_the_game_is_owned_up_to():
    advice = hint(*ending("ZAR,,,", "F,,,"))
    assert advice.word == "zarf" and advice.reason.endswith("Only a rare word can save the game.")
    assert "rare" not in hint(*ending("TAP,,,", "S,,,")).reason


def test_near_the_end_an_aim_leaves_the_other_words_their_cards():
    game, state = ending("IKE,,DRU,O", "X,B,YN,H")
    reasons = Reasons(game, game.view(state), game.lexicon.suggestible, Budget())
    assert reasons.aim_of(game.parse("c4")) == "onyx"  # Not BONY, which takes the B of DRUB.


def test_a_guessed_deck_is_never_called_lost():
    game, state = ending("JAZ,T,,", "XXE,A,M,")
    assert hint(game, state).win_chance == 0
    advice = hint(FourPlay(deck=game.deck, deck_is_known=False), state)
    assert advice.move in game.moves(state) and advice.win_chance is None
    assert not re.search("no longer|dead|no word", advice.reason)


@pytest.mark.parametrize(("field", "piles"), [("QX,T,,", "AEE,A,M,"), ("JAZ,TEA,,", "X,M,,")])
def test_what_no_deck_could_save_is_still_lost(field, piles):
    game, state = ending(field, piles)
    assert hint(FourPlay(deck=game.deck, deck_is_known=False), state).win_chance == 0


def test_a_guessed_deck_states_no_chance():
    game, view, *_ = typed_position(GAME, "C,C,,", "O,A,T,E")
    advice = analyst_for(game).hint(view)
    assert advice.move and (advice.win_chance, advice.runners_up) == (None, ())


def test_following_the_ladders_words_wins():
    state, analyst, typed = STATES[-17], analyst_for(GAME), 0
    while GAME.status(state) == "playing":
        advice = analyst.hint(view := GAME.view(state))
        moves = [advice.move]
        if named := re.fullmatch(r"Make (....)\.", analyst.ladder(view, advice).word):
            with suppress(AmbiguousMove):
                moves, typed = GAME.expand(state, f"spell {named[1]}"), typed + 1
        state = reduce(GAME.apply, moves, state)
    assert GAME.status(state) == "won" and typed >= 2


def test_a_review_finds_the_fatal_move_and_the_word_that_was_missed():
    game, state = ending("MAT,QUI,,", "E,Z,,")
    waiting = replay(game, state, ["a3"])
    moves = ["a3", "b3"]
    found = review(game, [state, waiting, replay(game, waiting, ["b3"])], moves)
    [worst] = found.mistakes
    assert (worst.position, str(worst.move), worst.grade) == (1, "b3", "blunder")
    assert worst.headline == "Move 2, putting the Z after E, was a blunder: your chance fell from 100% to 0%."
    assert worst.better in game.moves(waiting)
    assert [missed.word for missed in found.missed_words] in (["mate"], ["quiz"])
    assert found.summary.endswith("Of your 2 choices, 1 was as good as the coach's and 1 hurt your chance.")
    assert (found.chances, found.skill, found.luck, found.accuracy) == ((1, 1, 0), -1, 0, 0.375)


def test_json_has_moves_in_their_notation_and_words_as_a_dictionary_spells_them():
    greek, move = Lexicon(["λαός"], language="el"), GAME.parse("a1")
    [word] = greek
    assert Hint(move, "Why.", 0.5, (RunnerUp(move, 0.25),), word).to_json(greek) == {
        "move": "a1",
        "reason": "Why.",
        "win_chance": 0.5,
        "runners_up": [{"move": "a1", "win_chance": 0.25}],
        "word": "λαός",
        "rough": False,
    }
    found = WordHelp((ArrayWords(1, 1, (word,), (word,), (move,)),), (HardLetter("Λ", 1, (word,)),), (word,))
    assert found.to_json(greek) == {
        "arrays": [
            {
                "spot": 1,
                "viable": True,
                "words": ["λαός"],
                "ready": ["λαός"],
                "moves": ["a1"],
                "outs": {},
                "fronts": {},
            }
        ],
        "hard_letters": [{"letter": "Λ", "words": ["λαός"]}],
        "ready": ["λαός"],
    }
    mistake = Mistake(0, move, None, 1, "blunder", "Why.")
    content = Review((1, 0), True, (mistake,), -1, 0, "", 0, (MissedWord(0, word),)).to_json(greek)
    assert content["missed_words"] == [{"position": 0, "word": "λαός"}]
    assert content["mistakes"] == [
        {"position": 0, "move": "a1", "better": None, "cost": 1, "grade": "blunder", "reason": "Why."}
    ]
    assert Solution("winnable", (move,)).to_json() == {
        "verdict": "winnable",
        "line": ["a1"],
        "reason": None,
        "vulgar": False,
        "best": None,
        "best_line": None,
    }


def test_a_review_does_not_contradict_itself():
    found = review(GAME, STATES[-16:], MOVES[-15:])
    assert "point" not in found.summary
    assert ("Every choice" in found.summary) == (found.skill == 0) == (found.accuracy == 1)
    assert ("hurt" in found.summary) == bool(found.mistakes)
    assert found.chances[0] + found.skill + found.luck == pytest.approx(1, abs=0.002)


def test_accuracy_is_fair_to_one_bad_move_and_to_many_small_ones():
    good = [Swing(0.9, 0.9)] * 39
    assert accuracy(good) == 1 and accuracy([]) is None
    assert accuracy([*good, Swing(0.9, 0)]) == 0.731
    assert 0.9 < accuracy([*good, *[Swing(0.9, 0.88)] * 5]) < 1
    assert accuracy([Swing(0.9, 0)]) == 0


def test_a_move_that_can_win_only_with_a_word_that_is_never_suggested_is_no_blunder():
    game, piles = FourPlay(), ("YSE", "EDS", "OTL", "UX")
    used = Counter(card[0] for card in game.deck.cards) - Counter("S" + "".join(piles))
    taken = tuple(zip(*[used.elements()] * 4, strict=True))
    state = FourPlayState(tuple(map(tuple, piles)), (("S",), (), (), ()), taken)
    found = review(game, [state, replay(game, state, ["a1"])], ["a1"])
    assert found.mistakes == ()
    assert min(found.chances) > 0.9
