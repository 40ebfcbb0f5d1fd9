"""What a network knows by heart is used for its own list and deck, and for no other."""

import pytest

from fourplay.analysis.four_play.coach.fragments import Fragments
from fourplay.analysis.four_play.coach.network import network_for
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.cards.deck import Deck, default_deck
from fourplay.games.four_play import HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

STANDARD = bundled("standard").suggestible


def fragments_of(words, deck=None):
    return Fragments(spellings_of(HotFourPlay(words, deck or default_deck())), frozenset(), Budget())


def traits_by_cards(fragments):
    table = network_for(fragments).traits
    return {
        fragments.spellings.cards(fragments.code(number)): table[number].tolist()
        for number in range(fragments.word)
    }


def test_a_few_banned_words_leave_each_fragment_its_own_traits():
    fewer = Lexicon(word for word in STANDARD if not word.startswith(("ja", "qu")))
    usual, renumbered = (traits_by_cards(fragments_of(words)) for words in (STANDARD, fewer))
    assert list(usual)[:100] != list(renumbered)[:100]
    assert renumbered == {cards: usual[cards] for cards in renumbered}
    assert any(usual["S", "T*"]) and usual["S", "T*"] != usual["S*", "T"]


@pytest.mark.parametrize(
    "words", [bundled("common"), Lexicon([*STANDARD, *(word[::-1] for word in STANDARD)]), Lexicon(["quiz"])]
)
def test_another_list_gets_the_network_for_any_list(words):
    assert network_for(fragments_of(words)).traits is None


def test_so_do_other_chili_peppers():
    names, letters = zip(*default_deck().suits, strict=True)
    swapped = Deck("swapped", tuple(zip(names, letters[::-1], strict=True)))
    assert network_for(fragments_of(STANDARD, swapped)).traits is None
