"""Trying a list and a deck by playing them, with only the face-up cards to go by."""

import zlib
from typing import NamedTuple

from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.games.four_play import FourPlay
from fourplay.words.lexicon import Lexicon

MOST_WORDS = 8_000  # A longer list is tried on a sample of this many, which can only understate it.
POOR = 0.4  # A list and deck play poorly if quick play wins less of Four Play than this.


class Score(NamedTuple):
    wins: int
    deals: int

    @property
    def share(self) -> float:
        return self.wins / self.deals if self.deals else 0.0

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
    from fourplay.analysis.four_play.coach import quick_wins

    sampled = type(game)(sample_of(game.lexicon), game.deck)
    return Score(quick_wins(sampled, deals, seed, budget), deals)


def coach_wins(game: FourPlay, number: int, budget: Budget) -> bool:
    """Make the coach's moves to the end of a numbered deal. Wording them as hints would double the time."""
    from fourplay.analysis.four_play.coach import chore, weigh

    state = game.start(game.shuffle(number))
    while (view := game.view(state)).status == "playing":
        move = chore(view)
        if move is None:
            if not (moves := weigh(game, view, Coaching(), budget).moves):
                return False
            move = moves[0].move
        state = game.apply(state, move)
    return view.status == "won"
