"""What each input of the coach's network means, said plainly for one position, with strings and lists.

A card is one character, its code. An array, a fragment or a spelling is a string of them.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations
from math import log, log1p, prod, sqrt
from string import ascii_uppercase


def plenty(amount):
    return amount**0.25 / 2


def scarcity(ways):
    return 1 / sqrt(1 + ways)


def without(items, taken):
    rest = list(items)
    for item in taken:
        rest.remove(item)
    return rest


@lru_cache(maxsize=64)
def hands(cards, size):
    """Each way to pick this many of some sorted cards."""
    return set(map("".join, combinations(cards, size)))


def plain_traits(traits_of, arrays, tops):
    """`traits_of` gives the 64 learned numbers of any cards, all 0 if they are part of no word."""
    arrays = [array for array in arrays if array]
    plays = [array + top for array in arrays for top in tops if top]
    joins = [head + tail for head, tail in permutations(arrays, 2)]
    return {
        "traits.of_arrays": [sum(traits_of(array)[n] for array in arrays) for n in range(32)],
        "traits.of_plays": [max([0, *(traits_of(made)[n] for made in plays)]) for n in range(32, 48)],
        "traits.of_joins": [max([0, *(traits_of(made)[n] for made in joins)]) for n in range(48, 64)],
    }


class Words:
    """Some spellings, and what they allow."""

    def __init__(self, spellings, deck):
        self.spellings, self.deck = set(spellings), deck
        self.places = {}  # For each fragment or spelling, the (before, after) of every place that it has.
        for word in spellings:
            for start in range(4):
                for end in range(start + 1, 5):
                    self.places.setdefault(word[start:end], []).append((word[:start], word[end:]))
        self.ease, self.rests = cache(self._ease), cache(self._rests)

    def _ease(self, fragment, as_start=False):
        rests = [a + b for a, b in self.places.get(fragment, []) if not (as_start and a)]
        return sum(prod(self.deck.count(card) / 52 for card in rest) for rest in rests)

    def follow(self, fragment, cards):
        return [card for card in cards if fragment and fragment + card in self.places]

    def precede(self, fragment, cards):
        return [card for card in cards if fragment and card + fragment in self.places]

    def beside(self, fragment, cards):
        return [card for card in cards if self.follow(fragment, card) or self.precede(fragment, card)]

    def follow_as_start(self, fragment, cards):
        return [card for card in self.follow(fragment, cards) if self.ease(fragment + card, True)]

    def follow_well(self, fragment, cards):
        least = {1: 0.015, 2: 0.09}.get(len(fragment), 0)
        return [c for c in self.follow_as_start(fragment, cards) if self.ease(fragment + c, True) >= least]

    def _rests(self, fragment, as_start):
        return {"".join(sorted(a + b)) for a, b in self.places.get(fragment, []) if not (as_start and a)}

    def endings(self, fragment, cards, as_start=False):
        """The different sets of cards, out of these, that finish the fragment."""
        return self.rests(fragment, as_start) & hands(tuple(sorted(cards)), 4 - len(fragment))

    def splits(self, arrays, loose, weight):
        """The weighted count of the ways to make all the arrays and loose cards into words."""
        if not arrays and not loose:
            return 1
        total = 0
        if not arrays:
            first, *others = loose
            for rest in self.endings(first, others):
                spellings = {"".join(order) for order in permutations(first + rest)} & self.spellings
                total += sum(map(weight, spellings)) * self.splits([], without(others, rest), weight)
            return total
        *others, last = arrays
        for a, b in self.places[last]:
            if "".join(sorted(a + b)) in hands(tuple(sorted(loose)), len(a + b)):
                needs_a_spot = 0.5 if a else 1
                total += (
                    weight(a + last + b) * needs_a_spot * self.splits(others, without(loose, a + b), weight)
                )
        for other in others:
            if made := {last + other, other + last} & self.spellings:
                total += max(map(weight, made)) * self.splits(without(others, [other]), loose, weight)
        return total


class PlainInputs:
    """`arrays` and `tops` have "" for a free spot or an empty pile. `hidden` is a list."""

    def __init__(self, words, everyday, shown, most_loose, arrays, tops, hidden):
        self.most_loose = most_loose
        self.words, self.everyday, self.shown = words, everyday, shown
        self.arrays, self.tops, self.hidden = arrays, tops, hidden
        self.on_top = [top for top in tops if top]
        self.in_reach = self.on_top + [array for array in arrays if len(array) == 1]
        self.longer = [array for array in arrays if len(array) > 1]
        self.loose = sorted(hidden + self.in_reach, key=list(shown).index)  # Hardest first.
        self.groups = cache(self._groups)

    def all(self):
        """Each input's rows, by name."""
        found = {}
        for rows in (
            map(self.of_array, range(4)),
            map(self.of_top, range(4)),
            map(self.of_letter, ascii_uppercase),
            [self.of_position()],
        ):
            for row in rows:
                for name, value in row.items():
                    found.setdefault(name, []).append(value)
        return found | self.of_chains("chain", self.words) | self.of_chains("everyday_chain", self.everyday)

    def share(self, cards):
        return len(cards) / max(len(self.hidden), 1)

    def hardness(self, cards):
        return sum(0.004 / (0.004 + self.words.ease(card)) for card in cards)

    def vowels(self, cards):
        return sum(self.shown[card][0] in "AEIOUY" for card in cards)

    def hard(self, cards):
        return [card for card in cards if self.hardness(card) > 0.3]

    def _groups(self, words, card):
        """The sets of four loose cards that hold this one and spell a word."""
        if not card:
            return 0
        return sum(rest.count(card) < self.loose.count(card) for rest in words.endings(card, self.loose))

    def endings(self, words, array):
        return self.groups(words, array) if len(array) == 1 else len(words.endings(array, self.loose))

    def promise(self, made):
        if made in self.words.spellings:
            return 1
        return bool(self.words.beside(made, self.loose)) + len(self.words.follow_well(made, self.loose))

    def facts(self, name, cards):
        return {
            f"{name}.vowels": self.vowels(cards),
            f"{name}.chilies": sum("*" in self.shown[card] for card in cards),
            f"{name}.hardness": self.hardness(cards),
            f"{name}.ease": log1p(2000 * self.words.ease(cards)) / 4,
            f"{name}.ease_as_start": log1p(2000 * self.words.ease(cards, True)) / 4,
            f"{name}.everyday_ease": log1p(2000 * self.everyday.ease(cards)) / 4,
            f"{name}.everyday_ease_as_start": log1p(2000 * self.everyday.ease(cards, True)) / 4,
        }

    def best_of(self, name, tries, wanted=("promise", "fits", "finishes", "goes_on")):
        """Each try is a head, a tail, and the cards that would then be at hand."""
        made = [(head + tail, at_hand) for head, tail, at_hand in tries if head and tail]
        promises = [self.promise(fragment) for fragment, _ in made]
        found = {
            "promise": plenty(max(promises, default=0)),
            "fits": 0.4 * sum(promise > 0 for promise in promises),
            "finishes": any(fragment in self.words.spellings for fragment, _ in made),
            "goes_on": any(self.words.follow_well(fragment, at_hand) for fragment, at_hand in made),
        }
        return {f"{name}.{fact}": found[fact] for fact in wanted}

    def of_array(self, spot):
        words, array, hidden = self.words, self.arrays[spot], self.hidden
        others = self.arrays[:spot] + self.arrays[spot + 1 :]
        at_hand = {top: without(self.in_reach, top) for top in self.tops}
        if len(array) == 2:
            as_start = len(words.endings(array, self.loose, True))
            endings = [self.endings(each, array) for each in (words, self.everyday)]
        else:
            as_start = len(words.follow_as_start(array, self.loose))
            endings = [
                self.groups(each, array) if len(array) < 2 else len(each.beside(array, self.loose))
                for each in (words, self.everyday)
            ]
        of_joins = ("promise", "finishes", "goes_on")
        return {
            **{f"array.has_{length}": len(array) == length for length in (1, 2, 3)},
            **self.facts("array", array),
            "array.follow": sqrt(self.share(words.follow(array, hidden))),
            "array.follow_as_start": sqrt(self.share(words.follow_as_start(array, hidden))),
            "array.follow_well": sqrt(self.share(words.follow_well(array, hidden))),
            "array.precede": sqrt(self.share(words.precede(array, hidden))),
            "array.everyday_follow_as_start": sqrt(self.share(self.everyday.follow_as_start(array, hidden))),
            "array.endings_as_start": plenty(as_start),
            "array.endings": plenty(endings[0]),
            "array.everyday_endings": plenty(endings[1]),
            "array.takes_hard": plenty(len(self.hard(words.beside(array, self.loose)))),
            **self.best_of("head", [(array, other, self.on_top) for other in others], of_joins),
            **self.best_of("tail", [(other, array, self.on_top) for other in others], of_joins),
            **self.best_of("array.after", [(array, top, at_hand[top]) for top in self.tops]),
            **self.best_of("array.before", [(top, array, at_hand[top]) for top in self.tops]),
        }

    def of_top(self, pile):
        top, others = self.tops[pile], self.tops[:pile] + self.tops[pile + 1 :]
        at_hand = without(self.in_reach, top)
        pairs = [(top, other, without(at_hand, other)) for other in others]
        return {
            "top.present": bool(top),
            **self.facts("top", top),
            "top.groups": plenty(self.groups(self.words, top)),
            "top.everyday_groups": plenty(self.groups(self.everyday, top)),
            **self.best_of("top.after", [(array, top, at_hand) for array in self.arrays]),
            **self.best_of("top.before", [(top, array, at_hand) for array in self.arrays]),
            **self.best_of("top.leads", pairs, ("promise", "goes_on")),
        }

    def of_letter(self, letter):
        cards = [card for card in self.loose if self.shown[card][0] == letter]
        return {
            "letter.loose": len(cards) / 2,
            "letter.scarcity": sum(scarcity(self.groups(self.words, card)) for card in cards),
            "letter.chilies": sum("*" in self.shown[card] for card in cards),
            "letter.on_top": sum(self.shown[card][0] == letter for card in self.on_top),
        }

    def burden(self, piece):
        cards = (self.arrays + self.tops)[piece]
        ways = (
            len(self.words.beside(cards, self.loose)) if len(cards) == 3 else self.endings(self.words, cards)
        )
        return self.hardness(cards) + 2 * scarcity(ways) - self.vowels(cards) / 2 + (0.4 if piece < 4 else 0)

    def of_chains(self, name, words):
        pieces = {piece: cards for piece, cards in enumerate(self.arrays + self.tops) if cards}
        chains = []  # Each with its length in cards, its pieces, its number of arrays, prospect and gain.
        for chain in (chain for count in (2, 3, 4) for chain in permutations(pieces, count)):
            made = "".join(pieces[piece] for piece in chain)
            if made in words.places and (chain[0] < 4 or "" in self.arrays):
                prospect = 1 if len(made) == 4 else sqrt(self.share(words.follow_well(made, self.hidden)))
                lifted = max(1 + sum(map(self.burden, chain)), 0.2) / 2
                arrays = min(sum(piece < 4 for piece in chain), 2)
                chains.append((len(made), chain, arrays, prospect, prospect * lifted))
        by_length = [[chain for chain in chains if chain[0] == length] for length in (2, 3, 4)]
        by_piece = [[c for c in some if piece in c[1]] for some in by_length for piece in range(8)]
        by_arrays = [[c for c in some if c[2] == arrays] for some in by_length for arrays in range(3)]
        return {
            f"{name}.gain_by_piece": [max((gain for *_, gain in some), default=0) for some in by_piece],
            f"{name}.gain_by_arrays": [max((gain for *_, gain in some), default=0) for some in by_arrays],
            f"{name}.prospect_by_arrays": [max((c[3] for c in some), default=0) for some in by_arrays],
        }

    def of_position(self):
        words, hidden, loose = self.words, self.hidden, self.loose

        def next_cards(can_take, arrays):
            return [card for card in hidden if any(can_take(array, card) for array in arrays)]

        threes = [array for array in self.arrays if len(array) == 3]
        follow = next_cards(words.follow, self.arrays)
        scarcities = [scarcity(self.groups(words, card)) for card in loose] or [0]
        everyday_scarcities = [scarcity(self.groups(self.everyday, card)) for card in loose] or [0]
        in_no_group = [card for card in loose if not self.groups(words, card)]
        stranded = [card for card in in_no_group if not any(words.beside(a, card) for a in self.longer)]
        left = "".join(loose + self.longer)
        spare_vowels = self.vowels(left) - 1.45 * len(left) / 4
        in_endgame = len(loose) <= self.most_loose
        splits = everyday_splits = 0
        if in_endgame:
            splits = words.splits(self.longer, loose, lambda word: 1)
            known = self.everyday.spellings
            everyday_splits = words.splits(self.longer, loose, lambda word: 1 if word in known else 0.1)
        return {
            "loose.worst_scarcity": max(scarcities),
            "loose.mean_scarcity": sum(scarcities) / len(scarcities),
            "loose.worst_everyday_scarcity": max(everyday_scarcities),
            "loose.mean_everyday_scarcity": sum(everyday_scarcities) / len(everyday_scarcities),
            "loose.without_everyday_group": plenty(everyday_scarcities.count(1)),
            "loose.stranded": plenty(len(stranded)),
            "next.follows": self.share(follow),
            "next.follows_well": self.share(next_cards(words.follow_well, self.arrays)),
            "next.finishes": self.share(next_cards(words.follow, threes)),
            "next.finishes_everyday": self.share(next_cards(self.everyday.follow, threes)),
            "next.is_hard": 2 * self.share(self.hard(hidden)),
            "next.is_hard_and_follows_none": 2
            * self.share([c for c in self.hard(hidden) if c not in follow]),
            "next.is_vowel": 2 * self.share([card for card in hidden if self.vowels(card)]),
            "awaits_card": bool(hidden) and "" in self.tops,
            "hidden": len(hidden) / 44,
            "few_hidden": scarcity(len(hidden)),
            "few_words_left": 1 / (1 + len(left) / 4),
            "spare_vowels": spare_vowels / 3,
            "spare_vowels_a_word": spare_vowels / (1 + len(left) / 4),
            "field_is_full": "" not in self.arrays,
            "in_endgame": in_endgame,
            "splits": log1p(splits) / 3,
            "few_splits": 1 / (1 + splits) if in_endgame else 0,
            "everyday_splits": log1p(100 * everyday_splits) / 6,
            "splits_need_rare_words": log(splits / everyday_splits) / 4 if splits else 0,
        }
