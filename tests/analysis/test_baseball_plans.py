"""The round's plans, the ladder, the review and difficulty."""

import random
from collections import Counter
from functools import cache
from itertools import islice, product

import pytest
from support import parsed, replay, review

from fourplay.analysis.baseball.analyst import BaseballAnalyst
from fourplay.analysis.baseball.hand import RankedWords
from fourplay.analysis.baseball.solver import Routes, reaches_home
from fourplay.analysis.baseball.stacks import LEVELS, difficulty, suitable_numbers
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.errors import BadInput
from fourplay.games.baseball import RESULTS, Baseball, BaseballState, base_cards
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import Lexicon, bundled

GAME = Baseball()
ANALYST = BaseballAnalyst(GAME)
START = GAME.start(ANALYST.deal(1))
TINY = Lexicon(random.Random(1).sample(["".join(w) for w in product("бвгд", repeat=4)], 16), language="ru")
FEW = Baseball(Lexicon(["cave", "jolt", "king", "kind", "port", "pore", "pork", "quiz", "rest", "desk"]))


def third_round(field, hand, **rest):
    arrays = tuple(map(tuple, field.split()))
    return BaseballState(START.stack, 3, arrays, tuple(hand), reached="second", **rest)


# Only KING and PORT leave DESK. KIND and PORT, or KING and PORE, reach Third Base and no further.
FORK = third_round("CAVE JOLT KI PO", "NGRTDESK")


def outlook(state, *words, game=FEW):
    return BaseballAnalyst(game).outlook(game.view(state), words)


def spelled(game, state, words):
    """Make the words spot by spot, by the rules."""
    for spot, word in enumerate(words, 1):
        for card in word.upper()[len(state.field[spot - 1]) :]:
            slide = [f"slide {state.hand.index(card)}"] if state.hand[0] != card else []
            state = replay(game, state, [*slide, "turn", f"play {spot}"])
    return state


def test_every_plan_can_be_played_and_leads_home():
    found = outlook(START, game=GAME)
    assert (found.round_open, found.home_open, len(found.plans)) == (True, True, 4)
    assert len({frozenset(plan.words) for plan in found.plans}) == 4
    for plan in found.plans:
        after = spelled(GAME, START, plan.words)
        assert (after.made, tuple(sorted(card for (card,) in after.field))) == (plan.words, plan.left_over)
        assert (ANALYST.solve(after, Budget()).verdict, plan.reaches) == ("winnable", "home")
        named = [word.strip(",.") for word in plan.why.split() if word.isupper()]
        assert tuple(word[0] for word in named) == plan.left_over
        assert spelled(GAME, after, [take_first(named, card) for (card,) in after.field]).reached == "second"


def take_first(words, initial):
    return words.pop([word[0] for word in words].index(initial))


def test_the_hints_keep_to_the_first_plan_in_everyday_words():
    for number in (1, 2):
        state, plans = GAME.start(ANALYST.deal(number)), {}
        while GAME.status(state) == "playing":
            if state.round not in plans:
                plans[state.round] = ANALYST.outlook(GAME.view(state)).plans[0]
            hint = ANALYST.hint(GAME.view(state))
            assert hint.word in plans[state.round].words
            state = GAME.apply(state, hint.move)
        assert state.made == tuple(word for plan in plans.values() for word in plan.words)
        assert set(state.made) <= everyday(GAME.lexicon)


def test_a_plan_as_text_and_as_json():
    found = outlook(FORK)
    assert found.plans[0].text == "CAVE, JOLT, KING and PORT, leaving D E K S"
    assert found.to_json() == {
        "round_open": True,
        "home_open": True,
        "summary": "Home can still be reached.",
        "plans": [
            {
                "words": ["cave", "jolt", "king", "port"],
                "left_over": ["D", "E", "K", "S"],
                "reaches": "home",
                "why": "Those spell DESK, for Home.",
            }
        ],
    }


@pytest.mark.parametrize(
    ("state", "words", "answers", "said"),
    [
        (FORK, ["Port"], (True, True), "With PORT, Home can"),
        (FORK, ["port, cave", "king"], (True, True), "With PORT, CAVE and KING, Home can"),
        (FORK, ["kind"], (True, False), "Third Base can still be reached, but not Home"),
        (third_round("CAVE JOLT KI POR", "NDQZXVW"), ["kind"], (False, False), "Third Base cannot"),
        (third_round("CAVE JOLT KI POR", "NDTQUIZ"), ["king"], (False, False), "does not have the cards"),
        # The G is wanted, but not yet, and walking it puts it out of the round.
        (FORK._replace(hand=tuple("NRTDESK"), turned="G"), ["king"], (False, False), "turned G has to go"),
        (FORK._replace(hand=tuple("NGRTESK"), turned="D"), ["king"], (True, True), "With KING, Home can"),
    ],
)
def test_the_players_own_words_are_judged(state, words, answers, said):
    found = outlook(state, *words)
    assert (found.round_open, found.home_open) == answers
    assert said in found.summary
    assert bool(found.plans) == found.round_open
    assert all(words[-1].lower() in plan.words for plan in found.plans)


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["po\x1brt"], "not in the word list"),
        (["quiz"], "array of its own"),
        (["port", "pore"], "array of its own"),
        (["port"] * 5, "only four words"),
    ],
)
def test_words_that_do_not_fit_are_refused(words, problem):
    with pytest.raises(BadInput, match=problem) as refusal:
        outlook(FORK, *words)
    assert str(refusal.value).isprintable()


def test_no_plan_names_a_never_suggested_word():
    game = Baseball(FEW.lexicon.replaced(FEW.lexicon, hidden=["port"]))
    for state in (FORK, third_round("CAVE JOLT KING POR", "DESK", turned="T")):
        found = outlook(state, game=game)
        assert found.home_open
        assert "never suggest" in found.summary
        assert "port" not in str(found.plans).lower()


def every_way(words, stack, avoided):
    """By plain counting: for each way Home, told apart by its left-overs, its fewest avoided words."""

    @cache
    def ways(round_, field):
        if round_ == 4:
            costs = [word in avoided for word in words if sorted(word) == sorted(field)]
            return [min(costs)] if costs else []
        hand, best = Counter("".join(base_cards(stack, round_)).lower()), {}
        for chosen in product(*([word for word in words if word[0] == letter] for letter in field)):
            if (used := Counter("".join(word[1:] for word in chosen))) <= hand:
                left = "".join(sorted((hand - used).elements()))
                best[left] = min(best.get(left, 4), sum(word in avoided for word in chosen))
        return [cost + later for left, cost in best.items() for later in ways(round_ + 1, left)]

    return ways(1, stack[0])


def test_routes_have_the_fewest_avoided_words_and_are_counted_exactly():
    game, dice, seen = Baseball(TINY), random.Random(5), set()
    for _ in range(12):
        stack, avoided = dice.choices(TINY.words, k=13), set(dice.sample(TINY.words, 7))
        ways = every_way(TINY.words, stack, avoided)
        routes = Routes(game.start(stack), RankedWords(TINY, set(TINY) - avoided), Budget())
        assert (routes.count_home(10**9), routes.count_home(5)) == (len(ways), min(len(ways), 5))
        if ways:
            assert sum(word in avoided for words in routes.best() for word in words) == min(ways)
            seen.add(min(ways))
    assert len(seen) >= 3


def test_each_rung_of_the_ladder_gives_away_only_its_share():
    state, clues = START, 0
    while GAME.status(state) == "playing":
        view = GAME.view(state)
        hint = ANALYST.hint(view)
        if hint.move.action == "play":
            nudge, clue, words = ANALYST.ladder(view, hint)
            assert hint.word.upper() in words
            named = [word.strip(",.").lower() for word in words.split() if word.isupper() and len(word) > 3]
            assert not set(named) & set(f"{nudge} {clue}".lower().replace(".", " ").split())
            clues += bool(clue)
        state = GAME.apply(state, hint.move)
    assert clues > 30


def test_the_nudge_names_a_card_that_must_be_carried_on():
    view = GAME.view(START)
    assert "No word of this round can take the J" in ANALYST.ladder(view, ANALYST.hint(view)).nudge


def test_a_clue_that_holds_another_word_of_the_plan_is_passed_over(monkeypatch):
    monkeypatch.setattr(
        "fourplay.analysis.baseball.analyst.clue",
        lambda word, _: {"king": "one who rules a port", "port": "a harbour"}[word],
    )
    analyst, view = BaseballAnalyst(FEW), FEW.view(FORK)
    hint = analyst.hint(view)
    assert hint.word == "king"
    nudge, clue, _ = analyst.ladder(view, hint)
    assert (nudge.endswith("spot 4."), clue) == (True, "The word for spot 4: a harbour.")


def test_the_ladder_shows_the_plan_for_the_words_asked_for():
    coaching = Coaching(suggest=Lexicon(set(GAME.lexicon) - set(outlook(START, game=GAME).plans[0].words)))
    hint = ANALYST.hint(GAME.view(START), coaching)
    plan = ANALYST.outlook(GAME.view(START), (), coaching).plans[0]
    assert set(plan.words) <= set(coaching.suggest)
    assert plan.text in hint.reason
    assert plan.text in ANALYST.ladder(GAME.view(START), hint, coaching).word


def test_outs_are_the_face_down_cards_that_keep_an_array_viable():
    state = third_round("CAVE QU KIN POR", "DEEXA", turned="T", walked=("K",))
    arrays = BaseballAnalyst(FEW).word_help(FEW.view(state)).arrays
    assert [dict(array.outs) for array in arrays] == [{}, {}, {"D": 1}, {"E": 2}]
    assert BaseballAnalyst(FEW).dead_spots(FEW.view(state)) == [2]


@pytest.mark.parametrize(
    ("line", "culprit"),
    [
        ("turn, play 3, slide 3, turn, play 3", "KIND closed the way Home, at move 5."),
        ("turn, walk", "Walking the N closed"),
        ("turn, play 4", "PON at spot 4, which the cards left could not finish, closed"),
        ("slide 1, turn, walk", "Turning the G, which had no good place to go, closed"),
    ],
)
def test_the_review_names_what_closed_the_way_home(line, culprit):
    review = reviewed(FEW, FORK, line)
    assert review.summary.startswith(culprit)
    assert "with CAVE, JOLT, KING and PORT, leaving D E K S" in review.mistakes[0].reason


def test_the_review_names_the_word_that_a_fatal_card_became():
    game = Baseball(FEW.lexicon.with_words(["post"]))
    line = "slide 6, turn, play 4, slide 4, turn, play 4"
    assert reviewed(game, FORK, line).summary.startswith("POST, begun as POS at spot 4, closed")
    whole_round = f"{line}, slide 3, turn, play 3, turn, play 3"
    assert reviewed(game, FORK, whole_round).summary.startswith("POST, begun as POS at spot 4, closed")


def reviewed(game, state, line):
    moves = parsed(game, line.split(", "))
    states = [replay(game, state, moves[:count]) for count in range(len(moves) + 1)]
    return review(game, states, moves)


def test_a_new_game_can_ask_for_a_difficulty():
    ways = []
    for level in LEVELS:
        number = next(suitable_numbers(GAME, level, range(1, 41), Budget()))
        assert ANALYST.describe_deal(ANALYST.deal(number)).startswith(level.title())
        ways.append(difficulty(GAME, ANALYST.deal(number), Budget())[1])
    assert LEVELS["easy"] == ways[0] > ways[1] > ways[2] > 0
    with pytest.raises(BadInput, match="easy, medium or hard"):
        next(ANALYST.numbers("fiendish"))
    with pytest.raises(BadInput, match="No easy stack"):
        next(suitable_numbers(GAME, "easy", [1], Budget()))


def test_a_stack_with_a_banned_word_plays_but_is_not_picked_at_random():
    game = Baseball(GAME.lexicon.replaced(set(GAME.lexicon) - {"cube"}))
    analyst = BaseballAnalyst(game)
    state = game.start(analyst.deal(1))
    assert state.stack[0] == "cube"
    assert replay(game, state, analyst.solve(state, Budget()).line).reached == RESULTS[-1]
    assert next(suitable_numbers(game, None, [1, 2], Budget())) == 2
    assert next(suitable_numbers(game, None, [1], Budget())) == 1


def test_a_short_list_gets_a_practice_stack_whenever_a_word_can_be_the_top_one():
    dice, outcomes = random.Random(6), Counter()
    for size in (13, 13, 13, 13, 13, 16, 20, 30, 200):
        game = Baseball(Lexicon(dice.sample(bundled("common").suggestible.words, size)))
        initials = {word[0] for word in game.lexicon}
        possible = any(set(word) <= initials for word in game.lexicon)
        outcomes[possible] += 1
        if possible:
            _, stack, note = BaseballAnalyst(game).practice(size)
            assert ("more than once" in note) == (len(set(stack)) < 13)
            assert game.read_deal(" ".join(stack)) == stack
            assert reaches_home(game, stack, game.lexicon, Budget())
            assert size < 200 or len(set(stack)) == 13
        else:
            with pytest.raises(BadInput, match="would do if you added one that starts with"):
                BaseballAnalyst(game).practice(size)
    assert outcomes[True] and outcomes[False]


def test_every_long_step_can_be_cancelled():
    view, stop = GAME.view(START), Budget(cancelled=lambda: True)
    steps = [
        lambda: ANALYST.deal(1, stop),
        lambda: ANALYST.hint(view, None, stop),
        lambda: ANALYST.outlook(view, (), None, stop),
        lambda: difficulty(GAME, START.stack, stop),
        lambda: list(islice(ANALYST.numbers("easy", stop), 1)),
    ]
    for step in steps:
        with pytest.raises(OutOfBudget):
            step()
