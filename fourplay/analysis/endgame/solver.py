"""An exact search for a few cards: list the sets of words that use them up, then find an order of play."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations, permutations
from math import inf
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.analysis.word_index import less
from fourplay.cards.letters import word_of
from fourplay.games.base import Move, replaced
from fourplay.games.four_play import FourPlayState, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, carry, take
from fourplay.words.lexicon import WORD_LENGTH

Words = tuple[str, ...]  # Sorted.
Row = tuple[str, ...]  # What each pile spells from the bottom up, or what each array spells.


class CardsLeft(NamedTuple):
    """The cards that are left, spelled as a lexicon has them."""

    piles: Row
    field: Row

    @classmethod
    def of(cls, position: FourPlayState | FourPlayView) -> "CardsLeft":
        return cls(tuple(map(word_of, position.piles)), tuple(map(word_of, position.field)))

    @property
    def letters(self) -> str:
        return "".join(self.piles + self.field)


class Win(NamedTuple):
    # One for each shift, and for each card on the field while another word is taken, beyond the least
    # that the arrays already begun would need.
    waiting: int
    words: tuple[str, ...]  # In the order taken.
    line: tuple[Move, ...]


def homes(cards: CardsLeft, words: Iterable[str]) -> dict[str, list[str]]:
    """For each array and letter, the words that hold it and that the cards spell. The fewest come first."""
    fitting = _spelled_by(cards.letters, words)
    pieces = sorted({*filter(None, cards.field), *cards.letters})
    found = {piece: [word for word in fitting if piece in word] for piece in pieces}
    return dict(sorted(found.items(), key=lambda entry: len(entry[1])))


def splits(cards: CardsLeft, words: Iterable[str], budget: Budget) -> Iterator[Words]:
    """Each set of words that uses every card and has room for every array, playable or not."""
    pieces = homes(cards, words)

    def extend(chosen: Words, left: str, fitting: list[str]) -> Iterator[Words]:
        budget.check()
        for piece in pieces:
            if piece in left if len(piece) == 1 else piece not in " ".join(chosen):
                break
        else:
            yield tuple(sorted(chosen))
            return
        # Every split with a word is found on that word's turn, so later turns go without it.
        holding, others = [w for w in fitting if piece in w], [w for w in fitting if piece not in w]
        for index, word in enumerate(holding):
            rest = less(left, word)
            yield from extend((*chosen, word), rest, _spelled_by(rest, holding[index:] + others))

    found = extend((), cards.letters, sorted(set().union(*pieces.values())))
    return (words for words in found if _least_wait(tuple(sorted(cards.field)), words) < inf)


def wins(cards: CardsLeft, sets: Iterable[Words], budget: Budget) -> Iterator[Win]:
    """The plainest way to play each set of words that can be played."""
    return filter(None, (_plainest_win(cards, words, budget) for words in sets))


def _plainest_win(cards: CardsLeft, words: Words, budget: Budget) -> Win | None:
    """An A* search for the line in which cards wait least. Such a line makes one word at a time if it can."""
    if (at_best := _least_wait(tuple(sorted(cards.field)), words)) == inf:
        return None
    queue: list[tuple[float, int, int, int, Row, Row, Words, Row, Row]]
    queue, seen = [(at_best, 0, 0, 0, *cards, words, (), ())], set()
    while queue:
        *_, waited, piles, field, words, made, line = heappop(queue)
        if not words:
            moves = (carry(*places) if places[1:] else take(places) for places in line)
            return Win(waited - int(at_best), made, tuple(moves))
        if (key := (*sorted(piles), *sorted(field), *words)) in seen:
            continue
        seen.add(key)
        budget.check()
        for places, wait, next_piles, next_field, taken in _steps(piles, field, words):
            left = _without(words, taken) if taken else words
            if (to_come := _least_wait(tuple(sorted(next_field)), left)) < inf:
                # Among equals, go on with the position that has the fewest pieces, and then the fewest cards.
                in_piles = len("".join(next_piles))
                order = (waited + wait + to_come, in_piles - next_field.count(""), in_piles, waited + wait)
                path = (*made, taken) if taken else made, (*line, places)
                heappush(queue, (*order, next_piles, next_field, left, *path))
    return None


def _steps(piles: Row, field: Row, words: Words) -> Iterator[tuple[str, int, Row, Row, str]]:
    """Each move that builds parts of these words: its places, cost, what it leaves and any word taken."""
    for spot, array in enumerate(field):
        if len(array) == WORD_LENGTH:  # It never hurts to take a word at once.
            yield SPOTS[spot], len("".join(field)) - WORD_LENGTH, piles, replaced(field, spot, ""), array
            return
    parts = _parts(words)
    for (source, tail), (spot, head) in permutations(enumerate(field), 2):
        if head and tail and head + tail in parts:
            joined = replaced(replaced(field, source, ""), spot, head + tail)
            yield SPOTS[source] + SPOTS[spot], 0, piles, joined, ""
    for source, pile in enumerate(piles):
        if not pile:
            continue
        lifted = replaced(piles, source, pile[:-1])
        for spot, head in enumerate(field):
            if head + pile[-1] in parts and field.index(head) == spot:
                yield PILES[source] + SPOTS[spot], 0, lifted, replaced(field, spot, head + pile[-1]), ""
        if len(pile) > 1 and "" in piles:
            empty = piles.index("")
            yield PILES[source] + PILES[empty], 1, replaced(lifted, empty, pile[-1]), field, ""


@lru_cache(maxsize=1 << 14)
def _least_wait(field: Row, gaps: Words) -> float:
    """How many words the field's cards must wait for in all, if each array is fitted into one of these words.

    It is infinite if they do not fit. A dot stands for a card of an array that has been fitted.
    """
    if not field or not field[-1]:
        fullest_first = sorted((word.count(".") for word in gaps), reverse=True)
        return sum(earlier * cards for earlier, cards in enumerate(fullest_first))
    array, least = field[-1], inf
    for index, word in enumerate(gaps):
        at = word.find(array)
        while at >= 0:
            filled = word[:at] + "." * len(array) + word[at + len(array) :]
            least = min(least, _least_wait(field[:-1], replaced(gaps, index, filled)))
            at = word.find(array, at + 1)
    return least


def _without(words: Words, word: str) -> Words:
    at = words.index(word)
    return words[:at] + words[at + 1 :]


@lru_cache(maxsize=1 << 12)
def _parts(words: Words) -> frozenset[str]:
    cuts = list(combinations(range(WORD_LENGTH + 1), 2))
    return frozenset(word[start:end] for word in words for start, end in cuts)


def _spelled_by(letters: str, words: Iterable[str]) -> list[str]:
    likely = filter(set(letters).issuperset, words)
    return [word for word in likely if len(less(letters, word)) == len(letters) - WORD_LENGTH]
