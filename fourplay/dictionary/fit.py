"""How well a deck suits a list: by counting, which takes a few milliseconds, and by playing.

Count the ways to lay a word with the deck's cards. That alone would flatter a deck, since most of those ways
avoid the Q, and a game cannot. So each kind of card gets a *weight*, a way counts for the product of its
cards' weights, and the weights are adjusted until every card is used equally often. The count that is left,
over the number of ways to lay any four cards, is the *fit*: about the chance that four cards in a row spell a
word. A card that needs a large weight is a hard one.
"""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from math import perm
from typing import NamedTuple

import numpy as np

from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import MARKS, Card
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

ROUNDS = 30  # Of adjusting the weights.
DAMPING = 0.6  # The four cards of a word pull on each other, so a full step would overshoot.
HEAVIEST = 1e9  # Where the cards cannot be balanced, weights would grow without end.
BALANCE = 0.1  # How far from its fair use a card may end up.
STRANDED = 0.3  # What a card that fits no word multiplies the fit by. Not 0, so that fewer is better.
WAYS_TO_LAY_FOUR = perm(WORDS_TO_WIN * WORD_LENGTH, WORD_LENGTH)


MOST_WORDS = 8_000  # A longer list is tried on a sample of this many, which can only understate it.
POOR = 0.4  # A list and deck play poorly if quick play wins less of Four Play than this.


class Fit(NamedTuple):
    chance: float
    weights: Mapping[Card, float]  # By kind, without those that fit no word.
    balanced: bool  # Every card can be used equally often. If not, the deck most likely has no split.


class Fitter:
    """One game and one list, ready to measure any deck against."""

    def __init__(self, game: FourPlay, words: Iterable[str]) -> None:
        self._kind_of = game.kind
        spelled = [capitals(word) for word in words]
        self.alphabet = sorted(set("".join(spelled)))
        self._kinds = [letter + mark for letter in self.alphabet for mark in MARKS]
        self._numbers = {kind: number for number, kind in enumerate(self._kinds)}
        plain = np.array([self._numbers[letter] for letter in "".join(spelled)], np.int64)

        # A row for each spelling, of its kinds in order. A Chili Pepper's number is one above its letter's.
        offsets = [list(map(MARKS.index, marks)) for marks in game.suit_patterns]
        rows = np.concatenate([plain.reshape(-1, WORD_LENGTH) + offset for offset in offsets])
        rows.sort(axis=1)
        packed = np.ravel_multi_index(tuple(rows.T), (max(len(self._kinds), 1),) * WORD_LENGTH)
        _, firsts, self._anagrams = np.unique(packed, return_index=True, return_counts=True)
        self._spellings = rows[firsts].T.copy()  # 4 x spellings, anagrams counted once.
        # The second E of a word has one card fewer to choose from.
        self._used_before = np.array(
            [(self._spellings[:place] == self._spellings[place]).sum(axis=0) for place in range(WORD_LENGTH)]
        )

    def fit(self, cards: Iterable[Card], to_beat: Fit | None = None) -> Fit:
        """Given `to_beat`, start from its weights, and stop as soon as the answer is sure to be lower."""
        deck = Counter(map(self._kind_of, cards))
        counts = np.array([deck[kind] for kind in self._kinds])
        choices = np.maximum(counts[self._spellings] - self._used_before, 0)
        ways = self._anagrams * choices.prod(axis=0)
        possible = np.flatnonzero(ways)
        if not possible.size:
            return Fit(0.0, {}, False)
        spellings, ways = self._spellings.take(possible, axis=1), ways[possible]

        usable = np.flatnonzero(np.bincount(spellings.ravel()))
        stranded = deck.total() - int(counts[usable].sum())
        fair_use = WORD_LENGTH * counts[usable] / counts[usable].sum()  # Cards of each kind in a word.
        start = to_beat.weights if to_beat else {}
        weights = np.array([start.get(kind, 1.0) for kind in self._kinds])
        chance, error = 1.0, np.ones(1)
        for _ in range(ROUNDS):
            # With an average weight of 1, the weighted count can only overstate the fit.
            weights[usable] /= np.exp(fair_use @ np.log(weights[usable]) / WORD_LENGTH)
            weighted = ways * weights[spellings].prod(axis=0)
            total = weighted.sum()
            chance = min(chance, float(total) / WAYS_TO_LAY_FOUR * STRANDED**stranded)
            if to_beat and chance < to_beat.chance:
                break
            use = sum(np.bincount(row, weighted, len(counts)) for row in spellings)
            error = np.log(fair_use * total / np.take(use, usable))
            weights[usable] = np.clip(weights[usable] * np.exp(DAMPING * error), 1 / HEAVIEST, HEAVIEST)
        found = {self._kinds[number]: float(weights[number]) for number in usable}
        return Fit(chance, found, not stranded and bool(abs(error).max() < BALANCE))


class Score(NamedTuple):
    wins: int
    deals: int

    @property
    def share(self) -> float:
        return self.wins / self.deals

    def __str__(self) -> str:
        return f"{self.wins} of {self.deals}"


def sample_of(lexicon: Lexicon) -> Lexicon:
    """The words that may be suggested, or a fixed sample of them that leaves every letter its words."""
    words = lexicon.suggestible
    if len(words) <= MOST_WORDS:
        return words
    scattered = sorted(words, key=lambda word: zlib.crc32(word.encode()))
    sampled = "".join(scattered[:MOST_WORDS])
    rare = {letter for letter in set("".join(words)) if sampled.count(letter) < MOST_WORDS // 400}
    rest = [word for word in scattered[MOST_WORDS:] if not rare.isdisjoint(word)]
    return lexicon.replaced(scattered[:MOST_WORDS] + rest[:MOST_WORDS])


def game_for(rules: type[FourPlay], lexicon: Lexicon, deck: Deck) -> FourPlay:
    """The game with those of the words that the deck has the letters for."""
    return rules(lexicon.replaced(filter(deck.alphabet.issuperset, lexicon)), deck)


def quick_score(game: FourPlay, deals: int, budget: Budget, seed: int = 0) -> Score:
    """Quick play: the coach takes the move that looks best at first sight, with no look ahead."""
    from fourplay.analysis.four_play.coach.weighing import quick_wins

    sampled = type(game)(sample_of(game.lexicon), game.deck)
    return Score(quick_wins(sampled, deals, seed, budget), deals)


def coach_wins(game: FourPlay, number: int, budget: Budget) -> bool:
    """Make the coach's moves to the end of a numbered deal. Wording them as hints would double the time."""
    from fourplay.analysis.four_play.coach.weighing import chore, weigh

    state = game.start(game.shuffle(number))
    while (view := game.view(state)).status == "playing":
        move = chore(view)
        if move is None:
            if not (moves := weigh(game, view, Coaching(), budget).moves):
                return False
            move = moves[0].move
        state = game.apply(state, move)
    return view.status == "won"
