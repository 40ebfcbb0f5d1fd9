"""The solver's moves: draw a card, and do no more than that card forces.

A shift or a join can always be put off until it is needed, and a word is never the worse for being taken at
once. So a card goes to a free spot if there is one, arrays join only to make room or to finish a word, and a
card shifts only to uncover the one being drawn. Neither the order of the piles nor that of the spots matters.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Code, Spellings
from fourplay.games.four_play_moves import SPOTS
from fourplay.words.lexicon import WORD_LENGTH

Piles = tuple[Code, ...]  # Sorted, each from the bottom up.
Field = tuple[Code, ...]  # Sorted, without the free spots.
Join = tuple[Code, ...]  # Pieces that are put together, in order. Four cards are a word, and are taken.
Joins = tuple[Join, ...]

FIELDS_KEPT = 1 << 12
PIECES_KEPT = 1 << 14


def draws(piles: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each card that can be drawn: its pile, and how many cards must first shift off it."""
    reach = piles.count("") + 1
    return ((index, depth) for index, pile in enumerate(piles) for depth in range(min(reach, len(pile))))


def drawn(piles: Sequence[str], index: int, depth: int) -> tuple[str, list[str]]:
    """The card, and the piles once it is drawn."""
    after = list(piles)
    pile = piles[index]
    for shifted in range(1, depth + 1):
        after[after.index("")] = pile[-shifted]
    after[index] = pile[: -depth - 1]
    return pile[-depth - 1], after


def joined(pieces: Sequence[Code], joins: Joins) -> tuple[Field, Code]:
    """The field after the joins, and the cards that left it as words."""
    field, taken = list(pieces), ""
    for join in joins:
        for piece in join:
            field.remove(piece)
        if len(array := "".join(join)) == WORD_LENGTH:
            taken += array
        else:
            field.append(array)
    return tuple(sorted(field)), taken


class Joiner:
    """The joins that are worth making with one word list."""

    def __init__(self, spellings: Spellings, budget: Budget) -> None:
        self._words = spellings.words
        self._kinds = spellings.alphabet
        threes = {part for word in budget.paced(spellings.words) for part in (word[:-1], word[1:])}
        twos = {part for three in budget.paced(threes) for part in (three[:-1], three[1:])}
        self._fragments = twos | threes  # The cards that lie side by side in some word.
        self._offers = lru_cache(FIELDS_KEPT)(self._find_offers)
        self._finishes = lru_cache(PIECES_KEPT)(self._find_finishes)

    def clearings(self, field: Field) -> Iterator[Joins]:
        """Each choice of words to make from the field alone. Only the first position can have any."""
        yield ()
        for count in range(2, len(field) + 1):
            for join in permutations(field, count):
                if "".join(join) in self._words:
                    yield from ((join, *more) for more in self.clearings(joined(field, (join,))[0]))

    def placings(self, field: Field, card: Code) -> list[Joins]:
        """Each way to put a card on the field."""
        room, finishes = self._offers(field)
        ways = list(room)
        full = len(field) == len(SPOTS)
        if full:
            short = (array for array in field if len(array) < WORD_LENGTH - 1)
            ways += [((array, card),) for array in short if array + card in self._fragments]
        for words in finishes:
            for word in words.get(card, ()):
                # To go in front of three cards takes a free spot, which two other arrays must join to make.
                if full and len(word) == 2 and word[0] == card:
                    ways += [(*joins, word) for joins in room]
                else:
                    ways.append((word,))
        return ways

    def _find_offers(self, field: Field) -> tuple[list[Joins], list[dict[Code, list[Join]]]]:
        """The ways to have a free spot, and the words that lack only one card."""
        room: list[Joins] = [()]
        if len(field) == len(SPOTS):
            pairs = (pair for pair in permutations(field, 2) if len("".join(pair)) < WORD_LENGTH)
            room = [(pair,) for pair in pairs if "".join(pair) in self._fragments]
        groups = (group for count in range(1, WORD_LENGTH) for group in combinations(field, count))
        return room, [self._finishes(group) for group in groups if len("".join(group)) == WORD_LENGTH - 1]

    def _find_finishes(self, pieces: Field) -> dict[Code, list[Join]]:
        words = defaultdict(list)
        for order in dict.fromkeys(permutations(pieces)):
            for place in range(len(order), -1, -1):
                head, tail = order[:place], order[place:]
                before, after = "".join(head), "".join(tail)
                for card in self._kinds:
                    if before + card + after in self._words:
                        words[card].append((*head, card, *tail))
        return words
