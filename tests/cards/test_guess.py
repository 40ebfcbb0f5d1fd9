from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourplay.cards.deck import deck_from, default_deck
from fourplay.cards.guess import best_guess, lacking
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay

DECK = default_deck()
LETTER, CARD = FourPlay().kind, HotFourPlay().kind


def test_a_deck_that_holds_the_cards_is_unchanged():
    assert best_guess(DECK, ["C", "Q", "E*"], LETTER) is DECK
    assert lacking(DECK, ["C", "Q", "E*"], LETTER) == []
    assert lacking(DECK, ["C", "Q", "E*"], CARD) == ["C"]


def test_a_second_c_replaces_a_plentiful_card():
    guess = best_guess(DECK, ["C", "C", "A"], LETTER)
    assert Counter(map(LETTER, DECK.cards)) - Counter(map(LETTER, guess.cards)) == {"E": 1}


@settings(max_examples=40)
@given(
    st.text("ACEQZÅ", max_size=13),
    st.text("ACEQZÅ", max_size=39),
    st.sampled_from([LETTER, CARD]),
)
def test_the_guess_is_a_deck_that_holds_every_card_seen_and_changes_no_more(chilies, others, kind):
    seen = [letter + "*" for letter in chilies] + list(others)
    guess = best_guess(DECK, seen, kind)
    assert deck_from(guess.to_json()) == guess
    assert not lacking(guess, seen, kind)
    changed = sum(ours != theirs for ours, theirs in zip(DECK.cards, guess.cards, strict=True))
    assert changed == len(lacking(DECK, seen, kind))


@pytest.mark.parametrize(
    ("seen", "why"), [(["E"] * 53, "53 cards"), (["E*"] * 14, "13 Chili"), (["E"] * 40, "marked each Chili")]
)
def test_cards_that_no_deck_holds_are_refused(seen, why):
    with pytest.raises(BadInput, match=why):
        best_guess(DECK, seen, CARD)
