"""How often a player wins by the ladder's words, and how often the hints win with a deck that is not ours."""

import argparse
import random
from collections.abc import Callable
from functools import reduce

from fourplay.analysis import analyst_for
from fourplay.cards.guess import best_guess
from fourplay.errors import AmbiguousMove
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay

RULES = {"four-play": FourPlay, "hot": HotFourPlay}
Player = Callable[[FourPlay, FourPlayState], list[Move]]


def by_the_word(game: FourPlay, state: FourPlayState) -> list[Move]:
    """Type the ladder's word when it says to, with the first choice of cards. Or else make the move."""
    view = game.view(state)
    hint = analyst_for(game).hint(view)
    if hint.word and not hint.waits:
        try:
            return game.expand(state, f"spell {hint.word}")
        except AmbiguousMove as question:
            return [*map(game.parse, question.choices[0])]
    return [hint.move] if hint.move else []


def by_a_guess(game: FourPlay, state: FourPlayState) -> list[Move]:
    """Follow hints that know only our deck and the cards seen."""
    view = game.view(state)
    seen = [card for cards in (*view.field, *view.taken, view.tops) for card in cards if card]
    guess = best_guess(game.deck, seen, game.kind)
    hint = analyst_for(type(game)(game.lexicon, guess, deck_is_known=guess is game.deck)).hint(view)
    return [hint.move] if hint.move else []


def other_cards(game: FourPlay, number: int, changes: int) -> list[str]:
    """The deal with some cards changed, each to another letter drawn as often as the list's words use it."""
    rng, cards = random.Random(number), list(game.shuffle(number))
    letters = "".join(game.lexicon).upper()
    for place in rng.sample(range(len(cards)), changes):
        cards[place] = rng.choice(letters.replace(cards[place][0], "")) + cards[place][1:]
    return cards


def wins(game: FourPlay, state: FourPlayState, player: Player) -> bool:
    while game.status(state) == "playing" and (moves := player(game, state)):
        state = reduce(game.apply, moves, state)
    return game.status(state) == "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RULES)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument(
        "--changes", type=int, default=0, help="cards that differ from ours; 0 tests the ladder"
    )
    options = parser.parse_args()
    game, player = RULES[options.game](), by_a_guess if options.changes else by_the_word
    numbers = range(options.first, options.first + options.deals)
    lost = [n for n in numbers if not wins(game, game.start(other_cards(game, n, options.changes)), player)]
    print(f"won {len(numbers) - len(lost)} of {len(numbers)}; lost: {' '.join(map(str, lost)) or 'none'}")


if __name__ == "__main__":
    main()
