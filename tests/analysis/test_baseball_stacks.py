import json
import random
from collections import Counter
from pathlib import Path

import pytest
from support import PLAYTHROUGHS, opening, replay

from fourplay.analysis.baseball.planning import last_word_advice, plan_stack
from fourplay.analysis.baseball.solver import solve
from fourplay.analysis.baseball.stacks import numbered_stack, stack_words
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.letters import word_of
from fourplay.errors import BadInput
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.words.lexicon import Lexicon, bundled

GAME = Baseball()
COMMON = Baseball(stack_words(GAME)[0])
DEALS = Path(__file__).parent.parent / "data" / "release-1" / "deals.json"
RELEASED = {int(number): stack for number, stack in json.loads(DEALS.read_text())["baseball"].items()}
PINNED = {number: RELEASED[number] for number in (1, 2, 32000, 99999999999999999999)}


def reaches_home(game, stack):
    return solve(game, game.start(stack), Budget()).verdict == "winnable"


def uses_the_deck(game, stack):
    return Counter("".join(stack)) == Counter(word_of(game.deck.cards))


def test_numbered_stacks_are_those_of_release_1():
    assert {number: " ".join(numbered_stack(GAME, number, Budget())) for number in RELEASED} == RELEASED


@pytest.mark.parametrize("name", ["standard", "common"])
def test_editing_a_bundled_list_changes_no_stack(name):
    edited = Lexicon({*bundled(name), "jazy", "quop"} - {"jerk", "cube", "zoom"}, name)
    for number, stack in PINNED.items():
        assert " ".join(numbered_stack(Baseball(edited), number, Budget())) == stack


@pytest.mark.parametrize("name", ["club", "standard"])
def test_a_list_of_ones_own_has_the_stacks_that_it_had_in_release_1(name):
    frozen = stack_words(GAME)[1]
    own = Lexicon([word for word in frozen if word[1] not in "ae"][::2] + list(frozen)[::8], name)
    released = "cosy exam jump vows alit fort hind gall kerb sera done quip zeta"
    assert " ".join(numbered_stack(Baseball(own), 1, Budget())) == released


def test_a_numbered_stack_is_everyday_words_that_reach_home():
    for number in range(100_001, 100_016):
        stack = numbered_stack(GAME, number, Budget())
        assert set(stack) <= set(COMMON.lexicon)
        assert uses_the_deck(GAME, stack)
        assert reaches_home(COMMON, stack)


def test_another_alphabet_falls_back_on_its_own_list():
    cipher = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщэ")
    suits = tuple((suit, cards.lower().translate(cipher).upper()) for suit, cards in default_deck().suits)
    game = Baseball(Lexicon([word.translate(cipher) for word in COMMON.lexicon]), Deck("cipher", suits))
    stack = numbered_stack(game, 1, Budget())
    assert uses_the_deck(game, stack)
    assert reaches_home(game, stack)


@pytest.mark.parametrize(
    ("words", "problem"), [("", "no 13 words"), ("cave jolt", "no 13 words"), (PINNED[1], "reaches Home")]
)
def test_a_list_that_gives_no_stack_is_refused(words, problem):
    with pytest.raises(BadInput, match=problem) as refusal:
        numbered_stack(Baseball(Lexicon(words.split())), 1, Budget())
    assert [list(remedy.options) for remedy in refusal.value.remedies] == [["words"], ["stack"]]


def test_planning_finds_an_order_that_reaches_home():
    dice, reordered = random.Random(1), 0
    for stack in PINNED.values():
        words = tuple(dice.sample(stack.split(), 13))
        planned = plan_stack(COMMON, words, Budget())
        assert sorted(planned) == sorted(words)
        assert reaches_home(COMMON, planned)
        assert (planned == words) == reaches_home(COMMON, words)
        reordered += planned != words
    assert reordered


def test_planning_can_prove_that_no_order_will_do():
    game = Baseball(Lexicon(["cave"]))
    assert plan_stack(game, ["cave"] * 13, Budget()) is None
    with pytest.raises(OutOfBudget):
        plan_stack(game, ["cave"] * 13, Budget(work=10))
    with pytest.raises(BadInput, match="13 words"):
        plan_stack(game, ["cave"] * 12, Budget())


def waiting(stack, count):
    """The end of a Four Play game, with the stack's top words still on the field."""
    field = [tuple(word.upper()) for word in stack[:count]]
    taken = stack[count:][::-1]
    bases = (tuple(taken[8:]), tuple(taken[4:8]), tuple(taken[:4]))
    cards = tuple(tuple(word.upper()) for word in taken)
    return FourPlayState(((),) * 4, (*field, *[()] * (4 - count)), cards, bases)


def test_the_advice_keeps_the_right_word_for_last():
    game, mattered = FourPlay(COMMON.lexicon), 0
    for stack in map(str.split, PINNED.values()):
        state = waiting(stack, 4)
        mattered += not reaches_home(
            COMMON, game.view(replay(game, state, [f"take {n}" for n in "1234"])).stack
        )
        reasons = []
        while advice := last_word_advice(game, game.view(state), Budget()):
            reasons.append(advice.reason)
            state = game.apply(state, advice.move)
        final = game.view(replay(game, state, game.moves(state))).stack
        assert reaches_home(COMMON, final)
        assert len(reasons) == 3
        assert all(f"{final[0].upper()} last: Baseball can then reach Home." in text for text in reasons)
    assert mattered


def test_there_is_no_advice_until_only_words_are_left():
    game, state = opening(PLAYTHROUGHS[0])
    two = waiting(PINNED[1].split(), 2)
    unfinished = two._replace(field=(two.field[0], two.field[1][:2], two.field[1][2:], ()))
    for other in (state, unfinished, waiting(PINNED[1].split(), 1)):
        assert last_word_advice(game, game.view(other), Budget()) is None
