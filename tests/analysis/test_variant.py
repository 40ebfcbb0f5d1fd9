"""A variant of Hot is only its rules: every kind of help follows from `kind` and `suit_fault`."""

import random
from collections import Counter
from functools import cache
from itertools import accumulate, combinations, permutations

import pytest
from support import four_play_state

from fourplay.analysis.four_play.analyst import FourPlayAnalyst
from fourplay.analysis.four_play.coach.weighing import QUICK, chore, proof_of_loss, weigh
from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import Decision
from fourplay.analysis.search import Budget
from fourplay.cards.letters import is_chili, letters, word_of
from fourplay.dictionary.lists import hopeless
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay


class AtMostTwo(FourPlay):
    name = "at-most-two"
    title = "At Most Two"
    summary = "Four Play with at most two Chili Peppers in a word."

    def kind(self, card):
        return card

    def suit_fault(self, word):
        return f"{letters(word)} would be too hot" if sum(map(is_chili, word)) > 2 else None


class Apart(HotFourPlay):
    name = "apart"
    title = "Apart"
    summary = "Four Play with no two Chili Peppers side by side."

    def suit_fault(self, word):
        touching = any(is_chili(word[place]) and is_chili(word[place + 1]) for place in range(3))
        return f"{letters(word)} would have Chili Peppers side by side" if touching else None


class NeverLast(HotFourPlay):
    name = "never-last"
    title = "Never Last"
    summary = "Four Play in which no word ends with a Chili Pepper."

    def suit_fault(self, word):
        return f"{letters(word)} would end with a Chili Pepper" if is_chili(word[-1]) else None


@pytest.fixture(scope="module", params=[AtMostTwo, Apart, NeverLast], ids=lambda rules: rules.name)
def game(request):
    return request.param()


@cache
def solved(game, number):
    """The solver's line for a deal, and every position along it."""
    start = game.start(game.shuffle(number))
    line = FourPlayAnalyst(game).solve(start, Budget(50_000)).line
    return line, list(accumulate(line, game.apply, initial=start))


def plain_words(game, array, others):
    """Line up the array and the other pieces in every way."""
    return {
        word_of(sum(order, ()))
        for count in range(4)
        for chosen in set(combinations(sorted(others), count))
        if sum(map(len, chosen)) + len(array) == 4
        for order in permutations([array, *chosen])
        if not game.fault(sum(order, ()))
    }


def plain_help(game, state, spot):
    """An array's words, and the face-down cards that may go after it and in front of it."""
    array = state.field[spot]
    others = Counter(cards for place, cards in enumerate(state.field) if cards and place != spot)
    others.update((card,) for pile in state.piles for card in pile)
    hidden = Counter(card for pile in state.piles for card in pile[:-1])
    outs, fronts = {}, {}
    for card, copies in hidden.items():
        rest = list((others - Counter([(card,)])).elements())
        if plain_words(game, (*array, card), rest):
            outs[card] = copies
        if plain_words(game, (card, *array), rest):
            fronts[card] = copies
    return plain_words(game, array, list(others.elements())), outs, fronts


def scattered(game, dice):
    """The last 16 cards of a game. Half are Chili Peppers, and the arrays are parts of words."""
    chilies = [card for card in game.deck.cards if is_chili(card)]
    plain = [card for card in game.deck.cards if not is_chili(card)]
    cards = dice.sample(chilies, 8) + dice.sample(plain, 8)
    field = []
    for length in (3, 2, 2, 1):
        dice.shuffle(cards)
        while not game.lexicon.containing(word_of(cards[:length])):
            dice.shuffle(cards)
        field.append(tuple(cards[:length]))
        cards = cards[length:]
    used = Counter(game.deck.cards) - Counter([*cards, *sum(field, ())])
    taken = tuple(zip(*[used.elements()] * 4, strict=True))
    piles = tuple(tuple(cards[pile::4]) for pile in range(4))
    return game.start(game.deck.cards)._replace(piles=piles, field=tuple(field), taken=taken)


def test_word_help_is_what_a_plain_search_finds(game):
    dice, verdicts = random.Random(1), set()
    for _ in range(8):
        state = scattered(game, dice)
        for array in FourPlayAnalyst(game).word_help(game.view(state)).arrays:
            words, outs, fronts = plain_help(game, state, array.spot - 1)
            assert array.viable == bool(words)
            assert sorted(array.words) == sorted(words - game.lexicon.never_suggested)
            assert (dict(array.outs), dict(array.fronts)) == (outs, fronts)
            assert set(array.moves) <= set(game.moves(state))
            verdicts.add(array.viable)
    assert verdicts == {True, False}


@pytest.mark.parametrize(("rules", "dead"), [(AtMostTwo, []), (Apart, [1]), (HotFourPlay, [1])])
def test_two_chili_peppers_together_are_dead_only_where_the_rules_say_so(rules, dead):
    game = rules()
    view = game.view(four_play_state("S*E*,,,", "A,T,O,N"))
    assert FourPlayAnalyst(game).dead_spots(view) == dead
    assert ("seat" in FourPlayAnalyst(game).word_help(view).ready) == (not dead)


def test_the_solvers_line_wins_and_no_position_on_it_is_called_lost(game):
    _, states = solved(game, 1)
    assert game.status(states[-1]) == "won"
    for view in map(game.view, states[:-1]):
        assert FourPlayAnalyst(game).dead_spots(view) == []
        assert proof_of_loss(game, view, Budget()) is None
        assert weigh(game, view, Coaching(all_out=True), Budget(), QUICK).chance > 0


def coach_wins(game, number):
    """At a glance, with no look ahead. The rules refuse any move that is not legal."""
    state = game.start(game.shuffle(number))
    while game.status(state) == "playing":
        view = game.view(state)
        moves = weigh(game, view, Coaching(), Budget(), QUICK).moves
        if not (chore(view) or moves):
            return False
        state = game.apply(state, chore(view) or moves[0].move)
    return game.status(state) == "won"


def test_the_coach_wins_some_deals(game):
    assert any(coach_wins(game, number) for number in range(1, 4))


def test_hints_and_the_review_are_legal_and_rough(game):
    analyst = FourPlayAnalyst(game)
    line, states = solved(game, 1)
    for state in (states[0], states[-8]):
        hint = analyst.hint(game.view(state))
        assert hint.move in game.moves(state)
        assert hint.rough
        assert analyst.ladder(game.view(state), hint).nudge
    decisions = [Decision(0, line[:1], game)]
    assert not analyst.review(states[:2], decisions, Coaching(), Budget(), lambda *_: None).calibrated


def test_following_the_hints_wins_a_practice_deal(game):
    practice, cards, _ = FourPlayAnalyst(game).practice(1)
    state = practice.start(cards)
    while practice.status(state) == "playing":
        state = practice.apply(state, FourPlayAnalyst(practice).hint(practice.view(state)).move)
    assert practice.status(state) == "won"


def test_there_are_no_practice_deals_if_no_word_may_hold_one_chili_pepper():
    class NeverOne(HotFourPlay):
        def suit_fault(self, word):
            return "It would hold one Chili Pepper" if sum(map(is_chili, word)) == 1 else None

    with pytest.raises(BadInput, match="no practice deals"):
        FourPlayAnalyst(NeverOne()).practice(1)


def test_typed_words_are_checked_by_the_variants_own_rule():
    analyst, table = FourPlayAnalyst(AtMostTwo()), {"field": "Q,,,", "tops": "I,T,E,A"}
    assert analyst.typed_position(table | {"used": "s*e*at cove"}).view.words == ["seat", "cove"]
    with pytest.raises(BadInput, match="SEAT would be too hot"):
        analyst.typed_position(table | {"used": "s*e*a*t"})


def test_the_standard_list_is_not_called_hopeless(game):
    assert hopeless(game, "standard", Budget()) is None
