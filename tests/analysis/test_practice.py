"""Practice deals."""

import random
import re
from collections import Counter

import pytest
from support import DATA, replay

from fourplay.analysis.practice import deals_in_a_round, practice_deal, practice_hint, practice_words
from fourplay.cards.deck import deck_from
from fourplay.cards.letters import word_of
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.bundled import never_suggested
from fourplay.words.lexicon import Lexicon, bundled

SPELLING = Lexicon((DATA / "own-lists" / "spelling.txt").read_text().split())
RHYMES = Lexicon(first + rest for first in "bcflmrst" for rest in ("ake", "all", "ame", "ill"))
RUSSIAN = Lexicon(
    re.findall(r"\w+", "мама папа вода рука нога небо море поле окно стол стул зима лето"), language="ru"
)
LISTS = {
    "spelling": SPELLING,
    "rhymes": RHYMES,
    "russian": RUSSIAN,
    "300 words": Lexicon(random.Random(1).sample(bundled("common").words, 300)),
}


def followed(game, state):
    while game.status(state) == "playing":
        state = game.apply(state, analyst_for(game).hint(game.view(state)).move)
    return state


def test_what_a_number_stands_for_never_changes():
    assert (
        " ".join(practice_words(SPELLING, 1))
        == "jump star ship duck rain sock nest fish lamp frog hand milk king"
    )
    assert (
        "".join(practice_deal(FourPlay, SPELLING, 1).cards)
        == "FO*RGSRTA*A*NHDM*KILS*IHFEN*STL*MPAARI*NKUD*COSK*CSH*PIUJM*PKG*IN"
    )
    assert (
        "".join(practice_deal(HotFourPlay, SPELLING, 10**19).cards)
        == "IFH*SUBLE*IL*MKROF*GN*IKGIN*WDOGLD*A*HDNOONM*AEK*CEE*RTLMP*AI*ZUQ"
    )
    assert (
        "".join(practice_deal(FourPlay, RUSSIAN, 2).cards)
        == "ПЕЛО*ОР*ЕМЛ*ТЕОНГАО*ВАО*ДИА*ЗМКОО*НАМАМ*ЛСТУ*КРАУ*ОН*ЕБА*ППАЛ*СОТ"
    )


@pytest.mark.parametrize("first", [1, 7])
@pytest.mark.parametrize("name", LISTS)
def test_successive_deals_go_through_the_list(name, first):
    lexicon = LISTS[name]
    deals = [practice_words(lexicon, first + step) for step in range(deals_in_a_round(lexicon))]
    assert all(len(set(words)) == 13 for words in deals)
    assert set().union(*deals) == set(lexicon.suggestible) != set().union(*deals[:-1])


@pytest.mark.parametrize("rules", [FourPlay, HotFourPlay])
@pytest.mark.parametrize("name", LISTS)
def test_the_face_up_cards_are_enough_to_win(name, rules):
    game, cards, _ = practice_deal(rules, LISTS[name], 3)
    assert deck_from(game.deck.to_json()) == game.deck
    assert Counter(cards) == Counter(game.deck.cards)
    end = followed(game, game.start(cards))
    assert game.status(end) == "won"
    made = sorted(sorted(word) for word in game.view(end).words)
    assert made == sorted(sorted(word) for word in practice_words(LISTS[name], 3))


def test_no_row_gives_its_word_away():
    cards = practice_deal(FourPlay, SPELLING, 5).cards
    assert not any(word_of(cards[at : at + 4]) in SPELLING for at in range(0, 52, 4))


def test_the_opening_offers_no_word_from_two_rows():
    for number in range(1, 20):
        eight = Counter(word_of(practice_deal(FourPlay, SPELLING, number).cards[-8:]))
        assert sum(Counter(word) <= eight for word in SPELLING) == 2


def test_the_hint_follows_a_player_who_starts_the_next_row_early():
    game, cards, _ = practice_deal(FourPlay, SPELLING, 1)
    state = game.start(cards)
    state = game.apply(state, practice_hint(game, game.view(state)).move)
    state = replay(game, state, [f"a{state.field.index(()) + 1}"])
    assert game.status(followed(game, state)) == "won"


def test_other_deals_are_left_to_the_coach():
    game = FourPlay()
    assert practice_hint(game, game.view(game.start(game.shuffle(1)))) is None


def test_a_never_suggested_word_is_not_dealt():
    rude = min(word for word in never_suggested() if len(word) == 4)
    assert set(practice_words(Lexicon([*SPELLING.words[:12], rude]), 1)) == set(SPELLING.words[:12])


def test_a_list_that_is_too_short_is_told_how_many_words_it_lacks():
    with pytest.raises(BadInput, match="Add 3 more words"):
        practice_deal(FourPlay, Lexicon(SPELLING.words[:10]), 1)
