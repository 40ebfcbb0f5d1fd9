"""How often the ladder wins with a deck that is not ours: in an ordinary game, and in the companion.

The player types each word that the ladder says to make, and otherwise makes the coach's move. The companion
is told each card only as it turns up. Every ordinary game is reviewed, and should have no mistake.
"""

import argparse
import random
from collections import Counter

from fourplay.cards.deck import Deck, deck_of, default_deck
from fourplay.cards.shuffle import shuffled
from fourplay.catalog import CATALOG
from fourplay.commands import hints, moving, review
from fourplay.commands.opening import open_game
from fourplay.commands.review import Reviewed
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.session import AnySession
from fourplay.words.lexicon import bundled


def other_deck(seed: int, changes: int) -> Deck:
    """Ours with some cards changed, each to another letter drawn as often as the list's words use it."""
    rng, cards = random.Random(seed), list(default_deck().cards)
    letters = "".join(bundled()).upper()
    for place in rng.sample(range(len(cards)), changes):
        cards[place] = rng.choice(letters.replace(cards[place][0], "")) + cards[place][1:]
    return deck_of("other", tuple(cards))


def follow_the_ladder(session: AnySession, table: AnySession) -> Midend:
    """`table` holds the true cards, and is kept in step. In an ordinary game it is the session itself."""
    midend = Midend(mode=Mode(saving=False))
    midend.run(open_game(session))
    while session.status == "playing":
        for move in session.played[table.cursor :]:
            table.play([move], interactive=False)
        if session.asks:
            showing = dict(table.game.face_up(table.state))
            midend.run(moving.enter(" ".join(showing[place] for place in session.asks)))
            continue
        scene = midend.run(hints.hint("move")).scene
        if not (scene and scene.advice and (hint := scene.advice.hint) and hint.move):
            break
        # A word that can be made from different cards is refused. The coach's move then says which.
        if not hint.word or hint.waits or midend.run(moving.enter(f"spell {hint.word}")).error:
            midend.run(moving.make(hint.move))
    return midend


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("four-play", "hot"))
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--changes", type=int, default=3, help="how many cards differ from ours")
    parser.add_argument("--skip", action="store_true", help="the companion is not told the deck, and guesses")
    options = parser.parse_args()
    rules, deal = CATALOG[options.game].rules, Dealer().deal
    counts: Counter[str] = Counter()
    for played, number in enumerate(range(options.first, options.first + options.deals), 1):
        deck = other_deck(number, options.changes)
        cards = Request(rules, typed=" ".join(shuffled(deck.cards, number)), deck=deck)
        ordinary, real = deal(cards), deal(Request(rules, real=True, deck=None if options.skip else deck))
        reviewed = follow_the_ladder(ordinary, ordinary).run(review.review()).answer(Reviewed)
        follow_the_ladder(real, deal(cards))
        counts["won in an ordinary game"] += ordinary.status == "won"
        counts["won in the companion"] += real.status == "won"
        counts["mistakes in the reviews"] += len(reviewed.review.mistakes) if reviewed else 0
        print(f"{played} deals:", ", ".join(f"{count} {what}" for what, count in counts.items()), flush=True)


if __name__ == "__main__":
    main()
