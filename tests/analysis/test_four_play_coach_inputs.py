"""The tables behind the network's inputs, checked against the words as strings.

tests/test_trainer.py checks the inputs themselves against their plain statement, which reads these tables.
"""

import random
from collections import defaultdict
from itertools import combinations
from math import log1p, prod

import numpy as np
import pytest

from fourplay.analysis.four_play.coach.fragments import FIRST_SINGLE
from fourplay.analysis.four_play.coach.tables import FACTS, GROUPS_PER_KIND, tables_of
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import everyday


class Words:
    """Some spellings, with a character for each card."""

    def __init__(self, spellings, deck):
        self.spellings, self.deck, self.places = set(spellings), deck, defaultdict(list)
        for word in spellings:
            for start, end in combinations(range(5), 2):
                self.places[word[start:end]].append((word[:start], word[end:]))

    def rests(self, fragment, as_start=False):
        return [before + after for before, after in self.places[fragment] if not (as_start and before)]

    def ease(self, fragment, as_start=False):
        return sum(prod(self.deck.count(c) / 52 for c in rest) for rest in self.rests(fragment, as_start))


@pytest.fixture(scope="module", params=[FourPlay, HotFourPlay])
def built(request):
    game = request.param()
    words = game.lexicon.suggestible
    spellings, rare = spellings_of(game, words), frozenset(words) - everyday(game.lexicon)
    deck = spellings.code(game.deck.cards)
    known = [code for code, word in spellings.words.items() if word not in rare]
    return tables_of(spellings, rare, budget=Budget()), Words(spellings.words, deck), Words(known, deck)


def some_fragments(fragments):
    numbers = [FIRST_SINGLE, *random.Random(1).sample(range(FIRST_SINGLE, fragments.word), 60)]
    return [(number, fragments.code(number)) for number in numbers]


def cards_in(fragments, cards):
    return "".join(
        sorted(
            fragments.kinds[k] for bit, k in enumerate(fragments.sets.kind_of_bit) if int(cards) >> bit & 1
        )
    )


def test_each_fragment_has_the_cards_that_carry_it_on(built):
    tables, *word_sets = built
    for found, words in zip((tables.any, tables.everyday), word_sets, strict=True):
        for number, code in some_fragments(tables.fragments):
            good_start = {1: 0.015, 2: 0.09}.get(len(code), 1e-9)
            expected = {
                "follow": [c for c in words.deck if words.rests(code + c)],
                "follow_as_start": [c for c in words.deck if words.rests(code + c, True)],
                "follow_well": [c for c in words.deck if words.ease(code + c, True) >= good_start],
                "precede": [c for c in words.deck if words.rests(c + code)],
                "extend": [c for c in words.deck if words.rests(c + code) or words.rests(code + c)],
            }
            for name, cards in expected.items():
                assert cards_in(tables.fragments, getattr(found, name)[number]) == "".join(sorted(cards)), (
                    name
                )


def test_each_fragment_has_its_facts(built):
    tables, words, known = built
    for number, code in some_fragments(tables.fragments):
        cards = tables.fragments.spellings.cards(code)
        assert dict(zip(FACTS, tables.facts[:, number], strict=True)) == pytest.approx(
            {
                "vowels": sum(card[0] in "AEIOUY" for card in cards),
                "chilies": "".join(cards).count("*"),
                "hardness": sum(0.004 / (0.004 + words.ease(card)) for card in code),
                "ease": log1p(2000 * words.ease(code)) / 4,
                "ease_as_start": log1p(2000 * words.ease(code, True)) / 4,
                "everyday_ease": log1p(2000 * known.ease(code)) / 4,
                "everyday_ease_as_start": log1p(2000 * known.ease(code, True)) / 4,
            },
            abs=1e-4,
        )


def flagged(fragments, needs, flags):
    chosen = np.flatnonzero(np.unpackbits(flags.view(np.uint8), bitorder="little"))
    return {cards_in(fragments, need) for need in needs[chosen]}


def test_a_fragment_of_two_has_the_pairs_that_finish_it(built):
    tables, words, known = built
    fragments, pairs = tables.fragments, tables.pairs
    for number in np.flatnonzero(fragments.length == 2)[::20]:
        code = fragments.code(number)
        for flags, rests in (
            (pairs.anywhere, words.rests(code)),
            (pairs.as_start, words.rests(code, True)),
            (pairs.everyday, known.rests(code)),
        ):
            assert flagged(fragments, pairs.sieve.needs, flags[number]) == {"".join(sorted(r)) for r in rests}


def test_the_hardest_kind_has_all_its_groups(built):
    tables, words, known = built
    fragments, groups = tables.fragments, tables.groups
    supplied = groups.sieve.supplied(fragments.sets.owned.sum(keepdims=True))[0]
    for flags, some in ((supplied, words), (groups.everyday, known)):
        expected = {"".join(sorted(word)) for word in some.spellings if fragments.kinds[0] in word}
        assert flagged(fragments, groups.sieve.needs, flags[: GROUPS_PER_KIND // 64]) == expected
