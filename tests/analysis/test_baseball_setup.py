"""Coaching Four Play for Baseball. The usual coach is stood in for, so that no network is needed."""

from itertools import permutations

import pytest
from support import replay

from fourplay.analysis.baseball.bases import choose_base, letter_stats, vowels
from fourplay.analysis.baseball.planning import advise_for_baseball
from fourplay.analysis.baseball.solver import reaches_home
from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.hint import Coaching, Hint, RunnerUp
from fourplay.analysis.search import Budget
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay
from fourplay.games.four_play_moves import carry, take
from fourplay.words.lexicon import Lexicon, bundled

GAME = FourPlay()
STATS = letter_stats(GAME.lexicon.suggestible)
BASEBALL = Baseball()
COACHING = Coaching(suggest=bundled("common"))  # So that no test turns on which other words are everyday.


def position(bases, field, piles=("", "", "", "")):
    """Bases as "first/second/third", arrays with - for an empty spot, and piles from the bottom up."""
    laid = tuple(tuple(base.split()) for base in bases.split("/"))
    taken = tuple(tuple(word.upper()) for base in laid for word in base)
    arrays = tuple(tuple(array.strip("-")) for array in field.split())
    return FourPlayState(tuple(map(tuple, piles)), arrays, taken, laid)


def take_any(view):
    return Hint(next(take(str(spot)) for spot, array in enumerate(view.field, 1) if array), "")


def advice(state, usual=None, game=GAME):
    ordinary = take_any if usual is None else lambda view: usual
    return advise_for_baseball(game, game.view(state), COACHING, ordinary, Budget())


def finished(state, game=GAME):
    while game.status(state) == "playing":
        state = game.apply(state, advice(state, game=game).move)
    assert game.status(state) == "won"
    return game.view(state)


def base_for(word, bases):
    return choose_base(word, position(bases, "- - - -").bases, GAME.deck, STATS)


def test_the_awkward_letters_are_read_from_the_list():
    assert (STATS.leaders, STATS.partners) == ({"j", "q"}, {"q": "u"})
    assert STATS.as_top_word("cast") > STATS.as_top_word("ooze") > STATS.as_top_word("text") == 0
    assert letter_stats(Lexicon(["щука", "щуки", "каша", "туша", "шкаф"])).partners["щ"] == "у"
    assert [vowels(word) for word in ("área", "вода", "λόγο", "myth")] == [3, 2, 2, 0]


@pytest.mark.parametrize(
    ("word", "bases", "allowed", "why"),
    [
        ("quiz", "//", {"third"}, "needs a U"),
        ("area", "//", {"third"}, "Third will have 3 vowels in 1 word"),
        ("film", "//", {"first"}, "First will have 1 vowel in 1 word"),
        ("joey", "film/land/", {"first", "second"}, "Keep the J off Third"),
        ("area", "zoom/over/film land cubs", {"first", "second"}, "last place is kept for the Q"),
        ("area", "zoom/quiz/film land cubs", {"third"}, "Third will have 6 vowels in 4 words"),
        ("quiz", "zoom/over text whom kill/film land cubs rapt", {"first"}, "only base with room"),
    ],
)
def test_a_base_is_chosen_with_a_reason(word, bases, allowed, why):
    base, reason = base_for(word, bases)
    assert base in allowed
    assert why in reason


def test_an_early_word_is_taken_at_once_to_a_named_base():
    state = position("//", "A QUIZ B -", ("ES", "ET", "OR", "ON"))
    hint = advice(state, Hint(carry("a", "1"), "", 0.9))
    assert (str(hint.move), hint.win_chance) == ("take 2 third", 0.9)
    assert GAME.apply(state, hint.move).bases[2] == ("quiz",)


LATE = "jigs rapt nays/zoom area whom/quip land feds"
PILES = ("EC", "RU", "VB", "OE")


def test_a_late_word_is_held_until_its_spot_is_needed():
    usual = Hint(carry("a", "1"), "Because.", 0.8, (RunnerUp(carry("b", "1")),))
    held = advice(position(LATE, "KILL T EX -", PILES), usual)
    assert (str(held.move), held.win_chance, held.runners_up) == ("a4", 0.8, ())
    assert held.reason.startswith("Play the C from pile a to spot 4. Hold KILL back")
    assert advice(position(LATE, "KILL T EX T", PILES), usual._replace(move=carry("3", "2"))).move == carry(
        "3", "2"
    )
    needed = advice(position(LATE, "KILL T EX T", PILES), usual)
    assert (str(needed.move)[:7], needed.reason[:27]) == ("take 1 ", "The next card needs a spot.")


def test_the_usual_coach_is_asked_about_the_position_without_the_words():
    asked = []

    def ordinary(view):
        asked.append(view)
        return Hint(None, "Lost.", 0)

    state = position(LATE, "KILL T EX -", PILES)
    assert advise_for_baseball(GAME, GAME.view(state), COACHING, ordinary, Budget()).move is None
    taken = GAME.view(GAME.apply(state, take("1")))
    assert [view._replace(bases=()) for view in asked] == [taken._replace(bases=())]


def test_a_word_that_cannot_be_last_is_not_held():
    hint = advice(position(LATE, "KILL TEXT - -", PILES), Hint(carry("a", "3"), ""))
    assert str(hint.move).startswith("take 2 ")
    assert hint.reason.startswith("No word starts with X")


def test_the_last_words_are_laid_out_to_reach_home_whenever_some_order_does():
    mattered = 0
    for number in (1, 2, 3):
        top, *words = numbered_stack(BASEBALL, number, Budget())
        bases = "/".join(" ".join(words[start + 1 : start + 4]) for start in (0, 4, 8))
        state = position(bases, " ".join([words[0], top, words[8], words[4]]).upper())
        stacks = [
            GAME.view(replay(GAME, state, [f"take {spot}" for spot in order])).stack
            for order in list(permutations("1234"))[::5]
        ]
        mattered += not all(reaches_home(BASEBALL, stack, bundled("common"), Budget()) for stack in stacks)
        assert "Baseball can then reach Home" in advice(state).reason
        assert reaches_home(BASEBALL, finished(state).stack, bundled("common"), Budget())
    assert mattered


def test_a_word_with_an_x_is_never_left_for_last():
    state = position(
        "jigs rapt nays/zoom area whom over/kill quip land feds", "CU T EX -", ("B", "E", "T", "")
    )
    view = finished(state)
    assert view.stack[0] == "cube"
    assert reaches_home(BASEBALL, view.stack, GAME.lexicon, Budget())


def test_the_last_words_are_changed_when_the_best_known_ones_cannot_reach_home():
    state = position("jigs rapt mole/zoom area whom over/kill quip land feds", "WA NE - -", "XTYS")
    assert sorted(finished(state).words[-2:]) == ["next", "ways"]
    # With no word that starts with Y, neither of those can be the top word.
    game = FourPlay(GAME.lexicon.replaced(word for word in GAME.lexicon if word[0] != "y"))
    view = finished(state, game)
    assert view.words[-2:] == ["waxy", "nest"]
    assert reaches_home(Baseball(game.lexicon), view.stack, game.lexicon, Budget())


def test_steering_keeps_to_the_rules_of_hot_and_to_words_that_may_be_suggested():
    words = ["cube", "text", "cute", "bext"]
    game = HotFourPlay(GAME.lexicon.with_words(words))
    state = position("jigs rapt nays/zoom area whom over/kill quip land feds", "CU EX - -")
    state = state._replace(field=(("C*", "U"), ("E", "X"), ("E",), ()), piles=(("B",), ("T*",), ("T",), ()))
    assert sorted(finished(state, game).words[-2:]) == ["cube", "text"]
    hidden = HotFourPlay(game.lexicon.replaced(game.lexicon, hidden=["cube"]))
    assert sorted(finished(state, hidden).words[-2:]) == ["bext", "cute"]


def test_a_position_typed_in_gets_the_usual_hint():
    state = position(LATE, "KILL TEXT - -", PILES)._replace(bases=((), (), ()))
    assert advice(state).move == take("1")
