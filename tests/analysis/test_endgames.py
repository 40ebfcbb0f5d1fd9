"""The puzzles and their solver, against a plain search that knows only the rules.

`PUZZLES=500 pytest tests/analysis/test_endgames.py` checks a larger sample.
"""

import os
import random
from collections import Counter
from datetime import date, timedelta
from itertools import islice

import pytest
from support import four_play_state, replay

from fourplay.analysis.four_play.viable import ready_words
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.catalog import analyst_for
from fourplay.errors import AmbiguousMove
from fourplay.games.endgame import EndgamePuzzle
from fourplay.play.daily import daily_number
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import everyday
from fourplay.words.meanings import gives_away

GAME = EndgamePuzzle()
ANALYST = analyst_for(GAME)
EVERYDAY = everyday(GAME.lexicon)
MONDAY = date(2027, 2, 1)
DAYS = [daily_number(GAME, MONDAY + timedelta(days)) for days in range(3653)]
SAMPLE = random.Random(1).sample(DAYS, int(os.environ.get("PUZZLES", 14)))


def plain_splits(letters, arrays, words):
    """Sets of words that use up the letters, with each array inside one of them."""
    if not letters:
        yield ()
        return
    words = [word for word in words if all(word.count(each) <= letters[each] for each in word)]
    rarest = min([*letters, *arrays], key=lambda part: sum(part in word for word in words))
    for word in words:
        if rarest in word:
            rests = plain_splits(letters - Counter(word), [it for it in arrays if it not in word], words)
            yield from (tuple(sorted((word, *rest))) for rest in rests)


def can_be_played(state, words, seen):
    """Try every legal move that leaves each array a part of some word still to be made."""
    left = Counter(words) - Counter(map(word_of, state.taken))
    key = (*sorted(state.piles), *sorted(state.field))
    if key in seen or not all(word_of(array) in " ".join(left) for array in state.field):
        return False
    seen.add(key)
    moves = sorted(GAME.moves(state), key=lambda move: ("take", "join", "play", "shift").index(move.action))
    return not left or any(can_be_played(GAME.apply(state, move), words, seen) for move in moves)


def plain_wins(state, words):
    state = state._replace(taken=())
    letters = Counter(word_of(card for cards in state.piles + state.field for card in cards))
    splits = plain_splits(letters, list(map(word_of, state.field)), sorted(words))
    return (split for split in splits if can_be_played(state, split, set()))


def after_making(word, state):
    """The position for each way to make a word."""
    try:
        ways = [GAME.expand(state, f"spell {word}")]
    except AmbiguousMove as error:
        ways = error.choices
    return [replay(GAME, state, way) for way in ways]


@pytest.mark.parametrize("number", SAMPLE)
def test_a_plain_search_confirms_the_puzzle(number):
    state = GAME.start(GAME.shuffle(number))
    solutions = set(plain_wins(state, EVERYDAY))
    assert 1 <= len(solutions) <= 3
    assert solutions == {tuple(sorted(words)) for words in ANALYST.solutions(state)}
    assert all(GAME.lexicon.never_suggested.isdisjoint(words) for words in solutions)
    tempting = EVERYDAY.union(bundled_words("oddities")).intersection(ready_words(GAME, GAME.view(state)))
    assert any(
        not any(any(plain_wins(after, GAME.lexicon)) for after in after_making(word, state))
        for word in sorted(tempting)
    )


@pytest.mark.parametrize("number", GAME.numbers("easy")[:6])
def test_the_solver_agrees_with_the_plain_search_after_any_moves(number):
    state, dice = GAME.start(GAME.shuffle(number)), random.Random(number)
    while moves := GAME.moves(state):
        for move in dice.sample(moves, min(len(moves), 3)):
            solution = ANALYST.solve(after := GAME.apply(state, move), Budget())
            assert (solution.verdict == "winnable") == (
                next(plain_wins(after, GAME.lexicon), None) is not None
            )
        state = GAME.apply(state, ANALYST.hint(GAME.view(state)).move)
    assert GAME.status(state) == "won"


@pytest.mark.parametrize("number", SAMPLE)
def test_the_ladder_wins_and_names_no_word_too_soon(number):
    state = GAME.start(GAME.shuffle(number))
    solutions = set(map(frozenset, ANALYST.solutions(state)))
    while (hint := ANALYST.hint(view := GAME.view(state))).move:
        nudge, clue, word = ANALYST.ladder(view, hint)
        if hint.move.action != "take":
            assert not gives_away(nudge + clue, hint.key_word)
            assert hint.key_word.upper() in word
        state = GAME.apply(state, hint.move)
    assert frozenset(GAME.view(state).words) in solutions


def solutions_of(number):
    return ANALYST.solutions(GAME.start(GAME.shuffle(number)))


def test_from_february_2027_no_day_needs_a_rare_word_and_earlier_days_keep_their_puzzles():
    assert all(EVERYDAY.issuperset(solutions_of(number)[0]) for number in DAYS[:60])
    first, ten_years_on = (daily_number(GAME, date(2027, 1, 2) + timedelta(days)) for days in (0, 3654))
    assert "homy" in solutions_of(first)[0]
    assert ANALYST.describe_deal(GAME.shuffle(first)) == "This puzzle needs a rare word."
    assert EVERYDAY.issuperset(solutions_of(ten_years_on)[0])
    for number in (first, ten_years_on):
        assert GAME.restore_deal(GAME.shuffle(number))
        assert GAME.grade(GAME.shuffle(number)) == "hard"


def test_a_random_deal_passes_over_a_puzzle_that_needs_a_rare_word(monkeypatch):
    in_turn = iter(GAME.numbers())
    monkeypatch.setattr(random, "choice", lambda _: next(in_turn))
    dealt = list(islice(ANALYST.numbers(), 20))
    assert dealt[-1] > 20
    assert all(EVERYDAY.issuperset(solutions_of(number)[0]) for number in dealt)


def test_every_puzzle_looks_like_the_end_of_a_game():
    deck = Counter(word_of(GAME.deck.cards))
    for number in DAYS + GAME.numbers():
        piles, field, *_ = GAME.start(GAME.shuffle(number))
        letters = Counter(word_of(card for cards in piles + field for card in cards))
        assert letters.total() in (12, 16, 20) and letters <= deck and set(letters) & set("jqxz")
        assert max(map(len, piles)) - min(map(len, piles)) >= 2 and max(map(len, field)) in (2, 3)


@pytest.mark.parametrize(
    ("field", "piles", "flaw"),
    [
        ("Q,AT,,", "SI,TE,N,", "Q with no U"),
        ("ST,RM,,", "PL,A,N,", "only 1 vowel for 2 words"),
        ("VL,,,", "A,E,,", "VL, A and E, which make no word"),
        ("JM,AT,,", "SI,E,N,", "no word for JM"),
        ("BO,JU,,", "X,Y,V,E", "whichever word takes the V, the rest"),
        ("ZI,MO,,", "P,N,C,D", "no word for MO"),
        ("UMP,INC,UIZ,AXI", "J,Z,Q,T", "no free spot"),
    ],
)
def test_a_lost_position_is_explained(field, piles, flaw):
    state = four_play_state(field, piles)
    assert flaw in ANALYST.hint(GAME.view(state)._replace(status="playing")).reason
