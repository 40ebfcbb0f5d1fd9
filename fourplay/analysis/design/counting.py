"""Decks by counting: share the cards out by the list's letters, then change cards while the fit improves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from fourplay.analysis.design.fit import Fitter
from fourplay.analysis.search import Budget
from fourplay.cards.deck import SUIT_SIZE
from fourplay.cards.letters import Cards
from fourplay.text import capitals

DECK_SIZE = 4 * SUIT_SIZE
LEEWAY = 2  # Cards that a letter may have beyond its share, so that the deck still looks like the language.
WORTHWHILE = 1.004  # A change must multiply the fit by this much.


def letter_counts(words: Iterable[str]) -> Counter[str]:
    """How often each letter is used, the commonest first."""
    counts = Counter("".join(map(capitals, words)))
    return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))


def shared_out(uses: Mapping[str, int], cards: int, certain: Iterable[str] = ()) -> Counter[str]:
    """Cards for each letter in proportion to its use (Sainte-Laguë), with at least one for the `certain`."""
    shares = Counter(dict.fromkeys(certain, 1))
    while shares.total() < cards:
        shares[max(uses, key=lambda letter: uses[letter] / (2 * shares[letter] + 1))] += 1
    return shares


def with_chilies(shares: Counter[str], favoured: Sequence[str] = ()) -> Cards:
    """The Chili Peppers are the cards of the favoured letters, and then a cross-section of the rest."""
    chilies = Counter([letter for letter in favoured for _ in range(shares[letter])][:SUIT_SIZE])
    chilies += shared_out(shares - chilies, SUIT_SIZE - chilies.total())
    return (*(letter + "*" for letter in chilies.elements()), *(shares - chilies).elements())


def improved(cards: Cards, fitter: Fitter, budget: Budget) -> Cards:
    """Make every change that improves the fit, until there is none. No letter loses its last card."""
    shares = Counter(card[0] for card in cards)
    best = fitter.fit(cards)
    changed = True
    while changed:
        changed = False
        for taken, given in _changes(sorted(shares)):
            deck = Counter(cards)
            deck.subtract(taken)
            if min(deck.values()) < 0:
                continue
            trial = (*deck.elements(), *given)
            counts = Counter(card[0] for card in trial)
            if not all(1 <= counts[letter] <= shares[letter] + LEEWAY for letter in shares):
                continue
            budget.spend()
            to_beat = best._replace(chance=best.chance * WORTHWHILE)
            if (fit := fitter.fit(trial, to_beat)).chance > to_beat.chance:
                cards, best, changed = trial, fit, True
    return tuple(sorted(cards))


def _changes(alphabet: Sequence[str]) -> Iterator[tuple[Cards, Cards]]:
    """Cards to take out and cards to put in, such that there are still 13 Chili Peppers."""
    for old, new in product(alphabet, repeat=2):
        if old != new:
            yield (old,), (new,)
            yield (old + "*",), (new + "*",)
            yield (old + "*", new), (old, new + "*")
