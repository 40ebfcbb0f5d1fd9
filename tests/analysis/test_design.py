"""The fit of a deck, designed decks, and remedies."""

import random
import re
from collections import Counter
from itertools import permutations, product
from pathlib import Path

import pytest

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.cards.deck import deck_of, default_deck
from fourplay.dictionary import deck_design as designer
from fourplay.dictionary.deck_design import improved, letter_counts, shared_out, with_chilies
from fourplay.dictionary.fit import (
    MOST_WORDS,
    POOR,
    WAYS_TO_LAY_FOUR,
    Fitter,
    Score,
    coach_wins,
    game_for,
    quick_score,
    sample_of,
)
from fourplay.dictionary.lists import hopeless
from fourplay.dictionary.remedies import remedies
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

EXAMPLE = (Path(__file__).parents[2] / "docs" / "examples" / "palabras.txt").read_text(encoding="utf-8")
SPANISH = Lexicon(EXAMPLE.partition("\n")[2].split(), "palabras", "es")
COMMON = bundled("common")


def some(count):
    return Lexicon(random.Random(1).sample(COMMON.suggestible.words, count))


@pytest.mark.parametrize(
    ("rules", "share"), [(FourPlay, 1), (HotFourPlay, 4 * 13 * 39 * 38 * 37 / WAYS_TO_LAY_FOUR)]
)
def test_the_fit_is_exact_where_no_card_is_harder_than_another(rules, share):
    assert Fitter(rules(), ["aaaa"]).fit(["A*"] * 13 + ["A"] * 39).chance == pytest.approx(share)


def test_the_fit_counts_anagrams():
    words = ["".join(order) for order in permutations("abcd")]
    fit = Fitter(FourPlay(), words).fit("ABCD" * 13)
    assert fit.balanced and fit.chance == pytest.approx(24 * 13**4 / WAYS_TO_LAY_FOUR)


def test_the_fit_sees_cards_that_cannot_all_be_used():
    cards = default_deck().cards
    whole = Fitter(FourPlay(), COMMON).fit(cards)
    assert whole.balanced and max(whole.weights, key=whole.weights.get) == "Q"
    without_q = Fitter(FourPlay(), [word for word in COMMON if "q" not in word]).fit(cards)
    assert not without_q.balanced and "Q" not in without_q.weights
    assert not Fitter(FourPlay(), ["aaab"]).fit("AB" * 26).balanced
    assert Fitter(FourPlay(), []).fit(cards).chance == 0


def test_cards_are_shared_out_by_sainte_lague():
    assert shared_out({"A": 53, "B": 24, "C": 23}, 7) == {"A": 3, "B": 2, "C": 2}
    assert shared_out({"A": 99, "Q": 1}, 4, certain="Q") == {"A": 3, "Q": 1}


def test_improving_raises_the_fit_and_keeps_every_letter():
    uses = letter_counts(SPANISH)
    start = with_chilies(shared_out(uses, 52))
    fitter = Fitter(HotFourPlay(), SPANISH)
    cards = improved(start, fitter, Budget())
    assert fitter.fit(cards).chance > 1.2 * fitter.fit(start).chance
    assert {card[0] for card in cards} == {card[0] for card in start}
    assert Counter(len(card) for card in cards) == {1: 39, 2: 13}


@pytest.mark.parametrize(
    ("shares", "dropped"),
    [([0.9], 0), ([0.5, 0.9], 1), ([0.5, 0.6, 0.55], 1), ([0.1, 0.2, 0.3, 0.4], 3)],
    ids=["good at once", "one hard letter too many", "no gain", "out of tests"],
)
def test_hard_letters_are_dropped_only_while_that_helps(shares, dropped, monkeypatch):
    most = len(letter_counts(SPANISH))

    def counted_decks(words, alphabet, budget):
        return {deck_of("", with_chilies(shared_out(dict.fromkeys(alphabet, 1), 52))): 1}

    def score(game, *_):
        return Score(round(100 * shares[most - len(game.deck.alphabet)]), 100)

    monkeypatch.setattr(designer, "_counted_decks", counted_decks)
    monkeypatch.setattr(designer, "quick_score", score)
    made = designer.design(SPANISH, Budget())
    assert made.left_out == list(letter_counts(SPANISH))[most - dropped :]
    assert made.words == len(game_for(FourPlay, SPANISH, made.deck).lexicon)


def test_a_design_can_be_cancelled():
    with pytest.raises(OutOfBudget):
        designer.design(SPANISH, Budget(cancelled=lambda: True))


def test_lists_that_no_deck_can_serve_are_refused():
    with pytest.raises(BadInput, match="only 12 four-letter words"):
        designer.design(some(12), Budget())
    syllables = "".join(map(chr, range(0xAC00, 0xAC00 + 400)))
    with pytest.raises(BadInput, match="400 different letters"):
        designer.design(Lexicon(re.findall("....", syllables), language="ko"), Budget())


def test_a_sample_of_a_huge_list_keeps_the_words_of_a_rare_letter():
    rare = {"qabc", "qbcd", "qcde", "qdef"}
    sample = sample_of(Lexicon([*map("".join, permutations("abcdefghijklmn", 4)), *rare], language="xx"))
    assert len(sample) <= MOST_WORDS + len(rare) and rare <= set(sample)


def test_one_word_mends_a_list_that_lacks_q_and_z():
    game = FourPlay(Lexicon(word for word in bundled() if not set(word) & set("qz")))
    assert "Q and Z fit no word" in hopeless(game, "mine", Budget()).text
    found = remedies(game, Budget())
    assert found.words == ("quiz",)
    assert sorted(old for old, _ in found.swaps) == ["Q", "Z*"]


def test_each_remedy_makes_a_poor_list_play():
    game = FourPlay(some(700).with_words(["quiz"]))
    assert quick_score(game, 16, Budget()).share < POOR
    found = remedies(game, Budget())
    cards = list(game.deck.cards)
    for old, new in found.swaps:
        cards[cards.index(old)] = new
    assert quick_score(game_for(FourPlay, game.lexicon, deck_of("", cards)), 24, Budget()).share >= POOR
    assert quick_score(FourPlay(game.lexicon.with_words(found.words)), 24, Budget()).share >= POOR


def test_english_words_are_not_offered_to_a_list_that_is_only_labelled_english():
    game = game_for(FourPlay, SPANISH.replaced(SPANISH, language="en"), default_deck())
    assert remedies(game, Budget()).words == ()


def test_a_list_can_have_a_split_and_still_be_hopeless():
    words = some(50)
    deck = deck_of("", with_chilies(Counter("".join(words.words[:13]).upper())))
    found = hopeless(FourPlay(words, deck), "my list.txt", Budget())
    assert found.text.startswith("Hardly any deal")
    assert [(way.command, way.options) for way in found.remedies] == [
        ("play", {"practice": "", "words": "my list.txt"})
    ]


def test_sound_games_are_not_hopeless():
    assert not any(hopeless(rules(COMMON), "common", Budget()) for rules in (FourPlay, HotFourPlay))


def test_the_coach_is_followed_to_a_win_or_a_loss():
    deck = deck_of("", with_chilies(Counter(A=26, B=26)))
    every_order = Lexicon(map("".join, product("ab", repeat=4)))
    assert coach_wins(FourPlay(every_order, deck), 1, Budget())
    assert not coach_wins(FourPlay(Lexicon(["aaab"]), deck), 1, Budget())
