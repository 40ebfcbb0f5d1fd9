"""What to do about a list and a deck that seldom give a win."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import short_split
from fourplay.cards.letters import Card, Cards
from fourplay.dictionary.fit import Fit, Fitter, quick_score, sample_of
from fourplay.dictionary.reading import FEWEST_TO_MEND
from fourplay.errors import Remedy
from fourplay.games.base import Json, replaced
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.text import capitals, counted, series
from fourplay.words.lexicon import Lexicon, bundled

GOOD_FIT = 0.005  # About that of the common list with the standard deck. A remedy must reach it.
DOUBTFUL_FIT = 0.002  # Below it, a game is tried before it is dealt.
TRIAL_DEALS = 32
SPLIT_WORK = 20_000

FEWEST_TO_DESIGN = 250  # A list with fewer words is beyond a deck of its own.
MOST_SWAPS = 8
SWAPS_TRIED = 3  # The hardest cards, at each step.
STRANDED_WEIGHT = 1e4  # Stands for the weight of a card that fits no word.
MOST_NAMED = 8


class Remedies(NamedTuple):
    """Each is enough alone."""

    words: tuple[str, ...] = ()  # Everyday words to add, the most useful first.
    swaps: tuple[tuple[Card, Card], ...] = ()  # Cards to take out, each with the card to put in.
    design: bool = False
    practice: bool = False

    def to_json(self) -> Json:
        return self._asdict() | {"swaps": [{"out": old, "in": new} for old, new in self.swaps]}

    def ways_out(self, source: str) -> tuple[Remedy, ...]:
        """`source` is the list as the user named it."""
        ways = []
        if self.design:
            ways.append(Remedy("Make a deck for it", "deck design", (source,)))
        if self.swaps:
            swaps = series(f"{old} to {new}" for old, new in self.swaps)
            ways.append(Remedy(f"Change {swaps} in the deck's file", "deck", options={"toml": ""}))
        if self.words:
            named = some_of([capitals(word) for word in self.words], "more")
            ways.append(Remedy(f"Add {counted(len(self.words), 'everyday word')}: {named}"))
        if self.practice:
            ways.append(
                Remedy("Play with cards made from its words", "play", (), {"practice": "", "words": source})
            )
        return tuple(ways) or (Remedy(f"Add words: practice deals need {WORDS_TO_WIN}"),)


def some_of(items: Sequence[str], others: str, last: str = "and") -> str:
    """The first few items: "A, B and 12 more"."""
    if len(items) <= MOST_NAMED + 1:
        return series(items, last)
    return series([*items[:MOST_NAMED], f"{len(items) - MOST_NAMED:,} {others}"], last)


def why_hopeless(game: FourPlay, budget: Budget) -> str | None:
    """Why shuffled deals are not worth playing with the game's list and deck, if they are not."""
    if reason := why_no_split(game, budget):
        return f"No deal can be won with this list and deck: {reason}."
    fit = Fitter(game, sample_of(game.lexicon)).fit(game.deck.cards)
    if fit.chance < DOUBTFUL_FIT and not quick_score(game, TRIAL_DEALS, budget).wins:
        return f"Hardly any deal can be won with this list and deck: quick play lost {TRIAL_DEALS} in a row."
    return None


def remedies(game: FourPlay, budget: Budget, other_words: int = 0) -> Remedies:
    """`other_words` counts the list's words that are not in the game, since the deck lacks their letters."""
    size = len(game.lexicon) + other_words
    found = Remedies(design=size >= FEWEST_TO_DESIGN, practice=size >= WORDS_TO_WIN)
    if len(game.lexicon) < FEWEST_TO_MEND:
        return found
    return found._replace(words=_words_to_add(game, budget), swaps=_swaps(game, budget))


def why_no_split(game: FourPlay, budget: Budget) -> str | None:
    """Why the deck cannot become 13 words, as a clause, if a short search proves it."""
    found = short_split(spellings_of(game, budget=budget), game.deck.cards, (), SPLIT_WORK, budget)
    budget.spend()
    return found.reason if found.possible is False else None


def _is_good(fit: Fit) -> bool:
    return fit.balanced and fit.chance >= GOOD_FIT


def _words_to_add(game: FourPlay, budget: Budget) -> tuple[str, ...]:
    """Words for the hardest cards, until the fit is good. Only English has a list of everyday words."""
    if not _is_english(game.lexicon):
        return ()
    words, deck = list(sample_of(game.lexicon)), Counter(card[0] for card in game.deck.cards)
    unwanted = game.lexicon.never_suggested.union(game.lexicon)
    offered = [word for word in bundled("common") if word not in unwanted and Counter(capitals(word)) <= deck]
    added: list[str] = []
    while not _is_good(fit := Fitter(game, words + added).fit(game.deck.cards)):
        budget.spend()
        if not offered:
            return ()
        # What each letter of a word is worth: its cards, by how hard they are to place.
        worth = dict.fromkeys(deck, 0.0)
        for card in game.deck.cards:
            worth[card[0]] += fit.weights.get(game.kind(card), STRANDED_WEIGHT)
        offered.sort(key=lambda word: -prod(worth[letter] for letter in sorted(set(capitals(word)))))
        # One at a time at first, and faster once it is clear that many are needed.
        batch = 1 + len(added) // 6
        added, offered = added + offered[:batch], offered[batch:]
    return tuple(added)


def _is_english(lexicon: Lexicon) -> bool:
    """A list whose language nobody gave is labelled English, whatever it holds."""
    return lexicon.language == "en" and 2 * len(set(lexicon).intersection(bundled())) > len(lexicon)


def _swaps(game: FourPlay, budget: Budget) -> tuple[tuple[Card, Card], ...]:
    """Change the hardest cards, each within its suit, until the fit is good."""
    fitter = Fitter(game, sample_of(game.lexicon))
    cards, swaps = game.deck.cards, list[tuple[Card, Card]]()
    fit = fitter.fit(cards)
    while not _is_good(fit):
        best = None
        for old in _hardest(game, cards, fit):
            for letter in fitter.alphabet:
                budget.spend()
                new = letter + old[1:]
                trial = fit if new == old else fitter.fit(replaced(cards, cards.index(old), new), fit)
                if trial.chance > fit.chance:
                    best, fit = (old, new), trial
        if best is None or len(swaps) == MOST_SWAPS:
            return ()
        swaps.append(best)
        old, new = best
        cards = replaced(cards, cards.index(old), new)
        fit = fitter.fit(cards)
    return tuple(swaps)


def _hardest(game: FourPlay, cards: Cards, fit: Fit) -> list[Card]:
    # A plain card of each kind, if there is one.
    by_kind = {game.kind(card): card for card in sorted(cards, reverse=True)}
    kinds = sorted(by_kind, key=lambda kind: -fit.weights.get(kind, STRANDED_WEIGHT))
    return [by_kind[kind] for kind in kinds[:SWAPS_TRIED]]
