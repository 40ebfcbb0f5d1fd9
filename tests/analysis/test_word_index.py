import random
from collections import Counter
from itertools import product

from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.word_index import WordIndex
from fourplay.games.four_play import HotFourPlay
from fourplay.words.lexicon import bundled

WORDS = list(map("".join, product("ABC", repeat=4)))


def members(words, chosen):
    return [word for number, word in enumerate(words) if chosen >> number & 1]


def test_within_gives_the_words_that_the_cards_can_supply():
    more = ["ABDD", "DCCA"]
    index, chance = WordIndex.of(WORDS, "ABC").followed_by(WordIndex.of(more, "ABCD")), random.Random(1)
    for _ in range(100):
        cards = "".join(chance.choices("ABCD", k=chance.randint(0, 12)))
        expected = [word for word in WORDS + more if Counter(word) <= Counter(cards)]
        assert members(WORDS + more, index.within(cards)) == expected


def test_holding_gives_the_spellings_with_those_cards_side_by_side():
    spellings = spellings_of(HotFourPlay(bundled("common")))
    words = list(spellings.words)
    index = spellings.index
    for word in random.Random(2).sample(words, 10):
        for fragment in (word[0], word[1:3], word[1:], word[::-2]):
            assert members(words, index.holding(fragment)) == [each for each in words if fragment in each]
