import random
import re
import subprocess
import sys
from functools import cache

import pytest
from scorpion_positions import GAME, WINNABLE, endgame, opening, table

from fourplay.analysis.scorpion import coach
from fourplay.analysis.scorpion.coach import layouts
from fourplay.analysis.scorpion.position import CARDS, CODES, DOWN, position_of
from fourplay.analysis.scorpion.reasons import move_reason
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.catalog import analyst_for
from fourplay.games.scorpion import DECK, target

CARD = r"((?:10|[A2-9JQK])[♣♦♥♠])"


def hint(state):
    """Worked out afresh: the analyst would remember what a coach with other limits said."""
    return coach.advise(GAME.view(state), False, Budget())[0]


def reordered(state, chance):
    """The same view, with the unseen cards in another order."""
    piles = list(zip((*state.columns, state.stock), (*state.hidden, len(state.stock)), strict=True))
    unseen = [card for pile, down in piles for card in pile[:down]]
    chance.shuffle(unseen)
    *columns, stock = [(*[unseen.pop() for _ in range(down)], *pile[down:]) for pile, down in piles]
    return state._replace(columns=tuple(columns), stock=stock)


def follow(state):
    """Each position with its hint, and the last position."""
    turns = []
    while GAME.status(state) == "playing":
        assert state not in [earlier for earlier, _ in turns]
        turns.append((state, hint(state)))
        state = GAME.apply(state, turns[-1][1].move)
    return turns, state


@cache
def turns():
    """Whole games, by a coach that tries fewer layouts so as to be quick."""
    chance = random.Random(4)
    starts = [
        *map(opening, [*WINNABLE[:6], *range(1, 9)]),
        *(endgame(chance, "CDHS", 12, 7) for _ in range(15)),
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(coach, "MOST_SOLVED", 3)
        patch.setattr(coach, "SOLVED_IF_FORCED", 1)
        patch.setattr(coach, "MOST_DRAWN", 60)
        return [turn for state in starts for turn in follow(state)[0]]


def test_reordering_the_hidden_cards_does_not_change_the_hint():
    chance = random.Random(5)
    for state, _ in turns()[20:150:30]:
        assert hint(reordered(state, chance)) == hint(state)
    assert reordered(opening(33), chance) != opening(33)


def test_another_process_gives_the_same_hint():
    program = (
        "from fourplay.catalog import analyst_for;"
        "from fourplay.games.scorpion import Scorpion; g = Scorpion();"
        "print(analyst_for(g).hint(g.view(g.start(g.shuffle(33)))))"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == str(hint(opening(33)))


def test_layouts_look_like_the_view_and_hold_each_card_once():
    state = opening(33)
    drawn = list(layouts(GAME.view(state), 20))
    assert len(set(drawn)) == 20
    for layout in drawn:
        assert sorted(CARDS[card % DOWN] for pile in layout for card in pile) == sorted(DECK)
        for pile, real in zip(layout, position_of(state), strict=True):
            assert [min(card, DOWN) for card in pile] == [min(card, DOWN) for card in real]


def test_runners_up_are_other_legal_moves_and_no_better():
    for state, advice in turns():
        moves = [advice.move, *(choice.move for choice in advice.runners_up)]
        chances = [advice.win_chance, *(choice.win_chance for choice in advice.runners_up)]
        assert len(set(moves) & set(GAME.moves(state))) == len(moves)
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)


def test_certainty_is_claimed_only_when_it_is_true():
    certain = [(state, advice) for state, advice in turns() if advice.win_chance in (0, 1)]
    assert {advice.win_chance for _, advice in certain} == {0, 1}
    for state, advice in certain:
        assert ("cannot be won" in advice.reason) == (advice.win_chance == 0)
        judged = GAME.apply(state, advice.move) if advice.win_chance else state
        assert (analyst_for(GAME).solve(judged, Budget()).verdict == "winnable") == advice.win_chance


def place(state, card):
    return next((i, column.index(card)) for i, column in enumerate(state.columns) if card in column)


def tops(state):
    return [column[-1] if column else None for column in state.columns]


def moved(state, card):
    return GAME.apply(state, GAME.expand(state, card)[0])


def on_top_of(state, card, other):
    return place(state, card)[0] == place(state, other)[0] and place(state, card) > place(state, other)


def in_notation(card):
    return card.replace("10", "T").translate(str.maketrans("♣♦♥♠", "CDHS"))


# What a reason may say, and how to check it from the positions before and after the move.
CLAIMS = {
    r"turns up a hidden card in column (\d)": lambda old, new, n: new.hidden[n - 1] < old.hidden[n - 1],
    r"empties column (\d)": lambda old, new, n: old.columns[n - 1] and not new.columns[n - 1],
    rf"uncovers {CARD} for {CARD}": lambda old, new, a, b: a in tops(new) and target(b) == a,
    rf"untangles the reversed {CARD} and {CARD}": lambda old, new, a, b: (
        target(a) == b and on_top_of(old, b, a) and not on_top_of(new, b, a)
    ),
    r"finishes the run": lambda old, new: GAME.chore(new),
    rf"Leave {CARD}: it would cap column (\d) with {CARD}": lambda old, new, card, n, ace: (
        ace[0] == "A" and tops(moved(old, card))[n - 1] == ace
    ),
    rf"{CARD} goes on {CARD}, which is under {CARD}": lambda old, new, a, b, c: (
        target(a) == b and place(old, c) == (place(old, b)[0], place(old, b)[1] + 1)
    ),
    rf"while it covers {CARD}": lambda old, new, ace: ace[0] == "A" and ace in tops(old)[:3],
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_reasons_are_true_of_the_position(claim):
    found = [(state, advice, said) for state, advice in turns() if (said := re.search(claim, advice.reason))]
    assert found
    for state, advice, said in found:
        details = [int(part) if part.isdigit() else in_notation(part) for part in said.groups()]
        assert CLAIMS[claim](state, GAME.apply(state, advice.move), *details), advice.reason


def test_reasons_name_only_face_up_cards():
    for state, advice in turns():
        shown = {card for column in GAME.view(state).columns for card in column}
        assert {in_notation(card) for card in re.findall(CARD, advice.reason)} <= shown, advice.reason


def test_the_ladder_closes_in_on_the_coachs_card():
    nudges = set()
    for state, advice in turns():
        rungs = analyst_for(GAME).ladder(GAME.view(state), advice)
        assert not re.search(rf"{CARD}|\bdeal\b|\btake\b", rungs.nudge + rungs.clue, re.IGNORECASE)
        if rungs.word:
            [card] = map(in_notation, re.findall(CARD, rungs.word))
            assert advice.move.source == card
            assert f"column {place(state, card)[0] + 1}" in rungs.clue
            after = GAME.apply(state, advice.move)
            assert ("hidden card" in rungs.nudge) == (sum(after.hidden) < sum(state.hidden))
        nudges.add(rungs.nudge)
    assert len(nudges) >= 5


def test_a_visible_deadlock_is_pointed_out_with_a_move_to_go_on_with():
    advice = hint(table("KH-8H 4S-AS", "KS-5S 7H-2H", "KC 2C | AH", "QC-3C", "AC"))
    assert advice.reason.startswith("This game cannot be won. 4♠ and 7♥ can never move: 4♠ goes on 5♠")
    assert (str(advice.move), advice.win_chance) == ("AH 2", 0)


def test_a_move_into_a_deadlock_is_warned_of():
    state = table("KH-9H 7H", "6H-AH 8H")
    assert analyst_for(GAME).solve(moved(state, "6H"), Budget()).verdict == "unwinnable"
    assert hint(state).reason.endswith("Moving 6♥ now would make a deadlock.")


def test_a_deadlock_among_hidden_cards_is_not_given_away():
    state = table("2C 8H | 7H-3H", "KH-9H", "KC-4C", "3C", stock="AC AH 2H")
    assert analyst_for(GAME).solve(state, Budget()).verdict == "unwinnable"
    assert hint(state).win_chance > 0


def test_an_empty_column_is_kept_for_the_king_that_needs_it():
    view = GAME.view(table("QH-AH KD-AD", "QC-AC KH", "KC"))
    build, king = (CODES["QC"], 1, 2), (CODES["KD"], 0, 3)
    reason = move_reason(view, build, [king], [king])
    assert reason.endswith("Keep the empty column: K♥ may need it more than K♦.")


def test_the_stock_is_dealt_when_nothing_else_moves():
    advice = hint(table("", "", "", "KH-5H", "3H-AH", "KC-3C", stock="4H 2C AC"))
    assert (str(advice.move), advice.reason) == ("deal", "Deal the stock: no other move gains anything.")


def test_an_open_endgame_is_won_with_certainty():
    played, last = follow(table("KH-9H 4S-AS", "KS-5S", "8H-AH"))
    assert GAME.status(last) == "won"
    assert {advice.win_chance for _, advice in played} == {1}


def test_a_hint_can_be_cancelled():
    with pytest.raises(OutOfBudget):
        analyst_for(GAME).hint(GAME.view(opening(33)), budget=Budget(cancelled=lambda: True))
