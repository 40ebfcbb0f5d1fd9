import random
from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from fourplay.analysis import split as search
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import counted_out, options_for, split
from fourplay.cards.deck import Deck
from fourplay.cards.letters import read_cards
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

RULES = (FourPlay, HotFourPlay)


def ask(game, loose=None, arrays=(), work=20_000):
    spellings = spellings_of(game)
    cards = game.deck.cards if loose is None else read_cards(loose)
    codes = [spellings.code(read_cards(array)) for array in arrays]
    return split(spellings, spellings.code(cards), codes, Budget(work))


def brute_force(words, pieces):
    """Every way to line up the first piece with up to three others."""

    @cache
    def possible(left):
        if not left:
            return True
        for size in range(1, 5):
            for order in permutations(range(len(left)), size):
                rest = tuple(piece for index, piece in enumerate(left) if index not in order)
                if 0 in order and "".join(left[index] for index in order) in words and possible(rest):
                    return True
        return False

    return possible(tuple(sorted(pieces)))


def small_case(rules, chance):
    """A few words over six letters, and the cards of two or three words, some spoiled and some joined."""
    deck = Deck("small", (("chili", "AEBCDFAEBCDFA"), *((suit, "AEBCDFAEBCDFE") for suit in "xyz")))
    words = {"".join(chance.choices("aebcdf", k=4)) for _ in range(chance.randint(3, 25))}
    spellings = spellings_of(rules(Lexicon(words), deck))
    cards = list("".join(chance.choices(list(spellings.words), k=chance.randint(2, 3))))
    for _ in range(chance.randint(0, 2)):
        cards[chance.randrange(len(cards))] = chance.choice(spellings.alphabet)
    arrays = []
    for _ in range(chance.randint(0, 3)):
        start, size = chance.randrange(len(cards) + 1), chance.choice([1, 2, 2, 2, 3, 4])
        arrays.append("".join(cards[start : start + size]))
        del cards[start : start + size]
    return spellings, "".join(cards), [array for array in arrays if array]


@pytest.mark.parametrize("dive", [0, search.DIVE_POSITIONS], ids=["counting alone", "diving"])
@pytest.mark.parametrize("rules", RULES)
def test_agrees_with_brute_force(rules, dive, monkeypatch):
    monkeypatch.setattr(search, "DIVE_POSITIONS", dive)
    chance = random.Random(dive)
    verdicts = Counter()
    for _ in range(70):
        spellings, loose, arrays = small_case(rules, chance)
        found = split(spellings, loose, arrays, Budget())
        assert found.possible == brute_force(spellings.words, [*loose, *arrays])
        verdicts[found.possible] += 1
        if found.possible:
            assert Counter("".join(found.spellings)) == Counter(loose + "".join(arrays))
            assert brute_force(set(found.spellings), [*loose, *arrays])
            assert not counted_out(*options_for(spellings, loose, arrays, Budget()))
        else:
            assert found.reason
    assert min(verdicts[True], verdicts[False]) >= 10


@pytest.mark.parametrize("name", ["standard", "common"])
@pytest.mark.parametrize("rules", RULES)
def test_the_bundled_lists_split_the_deck_with_little_work(rules, name):
    game = rules(bundled(name))
    found = ask(game, work=100)
    cards = [card for spelling in found.spellings for card in spellings_of(game).cards(spelling)]
    assert sorted(cards) == sorted(map(game.kind, game.deck.cards))
    assert all(spelling in spellings_of(game).words for spelling in found.spellings)


@pytest.mark.parametrize(
    ("words", "loose", "arrays", "reason"),
    [
        ("able", "ABLEQUIZ", [], "I, Q, U and Z fit no word"),
        ("able bale", "AE", ["LB"], "A, E and LB fit no word"),
        ("able", "ABL", [], "3 cards cannot be shared out in fours"),
        (
            "quit quad jump damp tamp dipt",
            "QQJUUITADMPT",
            [],
            "J, Q and Q need 3 U cards between them (for JUMP, QUAD and QUIT), and there are only 2",
        ),
        ("quit zing tang", "QUITZANG", [], "A and Z both need the only G (for TANG and ZING)"),
    ],
)
def test_reasons(words, loose, arrays, reason):
    found = ask(FourPlay(Lexicon(words.split())), loose, arrays)
    assert (found.possible, found.reason) == (False, reason)


def test_an_array_must_stay_whole():
    game = FourPlay(Lexicon(["able", "mint"]))
    assert ask(game, "LEMINT", ["AB"]).possible
    assert not ask(game, "LEMINT", ["BA"]).possible


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("vowels", "reason"),
    [
        ({2, 3}, "13 words would need at least 26 vowels, and there are only 19"),
        ({0, 1}, "13 words could hold at most 13 vowels, and there are 19"),
    ],
)
def test_a_wrong_number_of_vowels_is_proved(rules, vowels, reason):
    words = (word for word in bundled() if sum(map(word.count, "aeiou")) in vowels)
    assert ask(rules(Lexicon(words)), work=1000) == (False, (), reason)


def test_a_few_words_without_vowels_do_not_hide_a_shortage():
    suits = ("AEIOBCDFGHKLM", "AEUBCDFGHKLMN", "AENPRTTRLNDGB", "SWPRTNLDMCHKP")
    deck = Deck("dry", tuple(zip(("chili", "x", "y", "z"), suits, strict=True)))
    found = ask(FourPlay(Lexicon([*bundled("common"), "cwms"]), deck), work=1000)
    assert found.possible is False
    assert found.reason.endswith("cards that cannot be split into words")


def test_an_odd_card_out_is_proved():
    # The deck has 19 vowels, and these words take them two or four at a time.
    chance = random.Random(1)
    words = {"".join(chance.choices("abcdefghijklmnopqrstuvwxyz" + "aeiou", k=4)) for _ in range(4000)}
    found = ask(FourPlay(Lexicon(word for word in words if sum(map(word.count, "aeiou")) % 2 == 0)), work=500)
    assert found.possible is False
    assert "even number of the cards A, E, I, O and U" in found.reason


def test_no_reason_names_a_never_suggested_word():
    found = ask(FourPlay(Lexicon(["quit", "zing", "tang"], hidden=["zing"])), "QUITZANG")
    assert found.reason == "A and Z both need the only G"


def test_running_out_of_budget_is_not_a_verdict():
    assert ask(FourPlay(), work=3) == (None, (), "")
