import random
from collections import Counter
from functools import cache
from itertools import product

import pytest
from support import PLAYTHROUGHS, opening, replay

from fourplay.analysis.baseball.hand import Hand, unranked_words
from fourplay.analysis.baseball.solver import rank, solve
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.word_index import highest_first
from fourplay.catalog import analyst_for
from fourplay.games.baseball import (
    RESULTS,
    TURN,
    WALK,
    WINS,
    Baseball,
    BaseballState,
    base_cards,
    play,
    slide,
)
from fourplay.words.bundled import never_suggested
from fourplay.words.lexicon import Lexicon, bundled

GAME = Baseball()
_, START = opening(next(record for record in PLAYTHROUGHS if record["game"] == "baseball"))
DENSE = Lexicon(random.Random(1).sample(["".join(w) for w in product("бвгд", repeat=4)], 45), language="ru")


def late(round_, field, hand, **rest):
    arrays = tuple(tuple(array) for array in [*field.split(), "", "", "", ""][:4])
    return BaseballState(START.stack, round_, arrays, tuple(hand), reached=RESULTS[round_ - 2], **rest)


def every_result(game, state):
    """The results of every way of playing on, by the rules alone."""

    @cache
    def results(state):
        if game.status(state) != "playing":
            return frozenset([state.reached])
        if state.turned:
            onward = [game.apply(state, move) for move in game.moves(state)]
        else:
            slid = [state, *(game.apply(state, move) for move in game.moves(state) if move != TURN)]
            onward = [game.apply(each, TURN) for each in slid]
        return frozenset().union(*(results(s._replace(hand=tuple(sorted(s.hand)), made=())) for s in onward))

    return results(state)


def endgames(game, count):
    """Positions near the end of a best line, then thrown off it by a few random moves."""
    dice = random.Random(2)
    while count:
        state = game.start(dice.choices(game.lexicon.words, k=13))
        for move in solve(game, state, Budget()).best_line:
            if state.round > 2 and len(state.hand) <= 7 and dice.random() < 0.4:
                break
            state = game.apply(state, move)
        for _ in range(dice.randrange(9)):
            moves = game.moves(state)
            liked = [move for move in moves if move in (TURN, WALK) and dice.random() < 0.6]
            state = game.apply(state, dice.choice(liked or moves)) if moves else state
        if state.round > 2 and len(state.hand) <= 7:
            count -= 1
            yield state


def follow_hints(game, state, suggest=None):
    for _ in range(200):
        if game.status(state) != "playing":
            return state
        if (move := analyst_for(game).hint(game.view(state), Coaching(suggest)).move) is None:
            return state
        state = game.apply(state, move)
    raise AssertionError("the hints go round in circles")


@pytest.mark.parametrize("lexicon", [bundled().suggestible, DENSE], ids=["standard", "dense"])
def test_every_goal_agrees_with_unpruned_search(lexicon):
    game, seen = Baseball(lexicon), set()
    for state in endgames(game, 25):
        results = every_result(game, state)
        best = max(results, key=rank)
        seen.add(best)
        assert follow_hints(game, state).reached == best
        decided = analyst_for(game).decide(state, Budget())
        assert (decided.best, decided.verdict == "winnable") == (best, best in WINS)
        for goal in (None, *RESULTS):
            solution = solve(game, state, Budget(), goal)
            possible = goal in results if goal in WINS[1:] else rank(best) >= rank(goal or "home")
            assert solution.verdict == ("winnable" if possible else "unwinnable"), (state, goal)
            assert replay(game, state, solution.best_line).reached == solution.best == best
            if possible and goal in results.intersection(WINS):
                assert replay(game, state, solution.line).reached == goal
            assert possible or solution.reason
    assert seen >= {"second", "home", "homerun", "grand-slam"}


def plain_left_overs(words, arrays, hand):
    left = {"".join(sorted(hand))}
    for array in arrays:
        endings = [Counter(word[len(array) :]) for word in words if word.startswith(array)]
        supplies = list(map(Counter, left))
        left = {"".join((cards - end).elements()) for cards in supplies for end in endings if end <= cards}
    return left


def test_hand_arithmetic_agrees_with_counting():
    dice = random.Random(3)
    for words in (DENSE.words, bundled("common").words[::3]):
        vocabulary = unranked_words(Lexicon(words))
        for _ in range(15):
            chosen = dice.sample(words, 4)
            arrays = tuple(sorted(word[: dice.randint(1, 3)] for word in chosen[: dice.randint(1, 3)]))
            hand = Hand(letters := "".join(chosen), vocabulary)
            found = set(map(hand.letters, highest_first(hand.left_after(arrays))))
            assert found == plain_left_overs(words, arrays, letters)


def test_whole_stacks_agree_with_trying_every_word():
    game, dice, seen = Baseball(Lexicon(DENSE.words[::3], language="ru")), random.Random(4), set()
    anagrams = {"".join(sorted(word)) for word in game.lexicon}
    for _ in range(40):
        stack = dice.choices(game.lexicon.words, k=13)
        fields, best = {stack[0]}, None
        for round_ in (1, 2, 3):
            hand = "".join(base_cards(stack, round_)).lower()
            fields = {left for field in fields for left in plain_left_overs(game.lexicon, field, hand)}
            best = RESULTS[round_ - 1] if fields else best
        best = "grand-slam" if fields & anagrams else best
        assert solve(game, game.start(stack), Budget()).best == best
        seen.add(best)
    assert len(seen) >= 4


@pytest.mark.parametrize("goal", RESULTS)
def test_the_line_ends_at_the_goal(goal):
    solution = solve(GAME, START, Budget(), goal)
    assert replay(GAME, START, solution.line).reached == goal
    assert replay(GAME, START, solution.line[:-1]).reached != goal
    assert solution.line.count(WALK) == {"home": 1, "homerun": 4}.get(goal, 0)
    assert solution.best == "grand-slam"


def test_the_search_stops_when_cancelled():
    with pytest.raises(OutOfBudget):
        solve(GAME, START, Budget(cancelled=lambda: True))


def test_hints_lead_from_the_start_to_the_best_result():
    end = follow_hints(GAME, START, bundled("common"))
    assert end.reached == "grand-slam"
    assert set(end.made) <= set(bundled("common")) - never_suggested()
    assert follow_hints(GAME, replay(GAME, START, ["turn", "walk"])).reached in ("homerun", "third")


def test_a_hint_says_where_the_card_goes_and_why():
    game, state = Baseball(Lexicon(["port"])), late(4, "PO", "TR")
    said = []
    for _ in range(3):
        advice = analyst_for(game).hint(game.view(state))
        said.append((str(advice.move), advice.reason, advice.win_chance))
        state = game.apply(state, advice.move)
    assert said == [
        ("slide 1", "Slide 1 and play the R on spot 1, for PORT.", 1),
        ("turn", "Turn and play the R on spot 1, for PORT.", 1),
        ("play 1", "Play the R on spot 1, for PORT.", 1),
    ]


def test_a_vulgar_word_is_solved_with_a_warning_but_never_hinted():
    game = Baseball(Lexicon(["shit", "this"]))
    free, forced = late(4, "", "SHIT"), late(4, "SH", "IT")
    solution = solve(game, free, Budget())
    assert (replay(game, free, solution.line).made, solution.vulgar) == (("this",), False)
    for state in (forced, game.apply(forced, TURN), replay(game, forced, ["turn", "play 1", "turn"])):
        assert solve(game, state, Budget())[::3] == ("winnable", True)
        advice = analyst_for(game).hint(game.view(state))
        assert (advice.move, advice.win_chance) == (None, 1)
        assert "never suggest" in advice.reason
    (array,) = analyst_for(game).word_help(game.view(forced)).arrays
    assert (array.viable, array.words) == (True, ())


def test_a_lost_game_still_gets_hints_to_the_next_base():
    state = late(3, "CAVE JOLT KING POR", "QZXVT")
    advice = analyst_for(GAME).hint(GAME.view(state))
    assert advice[:3:2] == (slide(4), 0)
    assert advice.reason.endswith(
        "for PORT. The plan: CAVE, JOLT, KING and PORT, leaving Q V X Z. "
        "Home is out of reach, but Third Base is not."
    )
    assert analyst_for(GAME).hint(GAME.view(late(4, "", "QZXV")))[:3:2] == (None, 0)


def test_word_help_goes_by_this_rounds_cards():
    game = Baseball(Lexicon(["port", "pore", "pork", "pout", "cave", "quit", "mote", "moot"]))
    state = late(3, "POR CAVE QU MO", "EOX", turned="T", walked=("K", "I"))
    arrays = analyst_for(game).word_help(game.view(state)).arrays
    assert [(array.spot, array.viable, array.words) for array in arrays] == [
        (1, True, ("port", "pore")),
        (2, True, ("cave",)),
        (3, False, ()),
        (4, True, ("moot", "mote")),
    ]
    assert (arrays[0].ready, arrays[0].moves, arrays[3].moves) == (("port",), (play(1),), (play(4),))
    assert analyst_for(game).word_help(game.view(state), Lexicon(["pore"])).arrays[0].words == ("pore",)
