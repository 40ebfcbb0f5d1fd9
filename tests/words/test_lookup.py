import fnmatch
import random
from itertools import permutations

import pytest

from fourplay.dictionary.lookup import anagrams, matching, near_misses, read_pattern
from fourplay.errors import BadInput
from fourplay.words.lexicon import Lexicon, bundled

SMALL = Lexicon(["able", "area", "häst", "king", "myth", "quiz", "ring", "tees"])


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("Q??Z", "quiz"),
        ("q . _ z", "quiz"),
        ("*ing", "king ring"),
        ("*e*", "able area tees"),
        ("[kq]*", "king quiz"),
        ("[^a-k]???", "myth quiz ring tees"),
        ("[!k]ing", "ring"),
        ("####", "myth"),
        ("#@##", "häst king ring"),
        ("?[@y]t?", "myth"),
        ("ha\u0308*", "häst"),
        ("q?z", ""),
        ("x???", ""),
    ],
)
def test_patterns(pattern, words):
    assert matching(read_pattern(pattern), SMALL) == words.split()


def test_patterns_agree_with_file_name_matching():
    chance = random.Random(1)
    for _ in range(100):
        pattern = "".join(
            chance.choices(["*", "*", "?", "?", "a", "e", "s", "[b-m]", "[!aeo]"], k=chance.randint(1, 6))
        )
        assert matching(read_pattern(pattern), bundled()) == fnmatch.filter(bundled(), pattern)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("", "empty"),
        ("[ab", "no partner"),
        ("[]ab", "empty set"),
        ("a+", "means nothing"),
        ("[z-a]", "range"),
        ("?" * 201, "too long"),
    ],
)
def test_bad_patterns(pattern, cause):
    with pytest.raises(BadInput, match=cause):
        read_pattern(pattern)


@pytest.mark.parametrize("search", [anagrams, lambda text, words: matching(read_pattern(text), words)])
def test_any_query_gives_words_or_a_message(search):
    chance, answered = random.Random(2), 0
    for _ in range(3000):
        text = "".join(
            chance.choices("aekrngiaekrngiäİß[[]]^!-,**??@#\\(\n\x1b\udc80", k=chance.randint(0, 7))
        )
        try:
            assert set(search(text, SMALL)) <= set(SMALL)
            answered += 1
        except BadInput as error:
            assert str(error).isprintable()
    assert answered > 10


@pytest.mark.parametrize("letters", ["teas", "letters", "eeee"])
def test_anagrams_agree_with_trying_every_order(letters):
    orders = {"".join(order) for order in permutations(letters, 4)}
    assert anagrams(letters, bundled()) == sorted(orders.intersection(bundled()))


def test_blanks_and_cards():
    assert anagrams("gni?", SMALL) == ["king", "ring"]
    assert anagrams("tes?", SMALL) == ["tees"]
    assert anagrams("Z I* U Q", SMALL) == ["quiz"]
    with pytest.raises(BadInput, match="four or more"):
        anagrams("abc", SMALL)


@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("qiuz", {"quiz"}),
        ("ing", {"king", "ring"}),
        ("table", {"able"}),
        ("king", {"ring"}),
        ("kong!!", set()),
    ],
)
def test_near_misses(typed, near):
    assert near_misses(typed, SMALL, set("".join(SMALL))) == near
