"""What a real deck probably holds, once it has shown cards that ours lacks."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from fourplay.cards.deck import SUIT_SIZE, Deck
from fourplay.cards.letters import Card, is_chili
from fourplay.errors import BadInput

Kind = Callable[[Card], Card]  # A game's `kind`: the card with all that its rules ignore left off.


def lacking(deck: Deck, seen: Iterable[Card], kind: Kind) -> list[Card]:
    """The cards seen that the deck cannot account for: a second C, if it has only one."""
    return sorted((Counter(map(kind, seen)) - Counter(map(kind, deck.cards))).elements())


def best_guess(deck: Deck, seen: Iterable[Card], kind: Kind) -> Deck:
    """The deck, changed as little as possible so that it holds every card seen. Raises BadInput.

    Each card that it lacks takes the place of an unseen card with the most copies left. A spare E is hardly
    missed, whereas a plan that forgot the Q would lose when the Q turned up.
    """
    seen = list(seen)
    if len(seen) > len(deck.cards):
        raise BadInput(f"That makes {len(seen)} cards, and a deck has {len(deck.cards)}. Check them again.")
    extras = lacking(deck, seen, kind)
    if not extras:
        return deck
    cards = list(deck.cards)
    unseen = Counter(map(kind, cards)) - Counter(map(kind, seen))
    for extra in extras:
        # Where suits matter, a Chili Pepper can only replace another.
        spare = [card for card in sorted(+unseen) if is_chili(card) == is_chili(extra)]
        if not spare:
            raise BadInput(_suit_overflow(extra, deck))
        dropped = max(spare, key=unseen.__getitem__)
        unseen[dropped] -= 1
        place = max(index for index, card in enumerate(cards) if kind(card) == dropped)
        cards[place] = extra
    faces = "".join(card[0] for card in cards)
    suits = tuple(
        (suit, faces[number * SUIT_SIZE : (number + 1) * SUIT_SIZE])
        for number, (suit, _) in enumerate(deck.suits)
    )
    return replace(deck, suits=suits)


def _suit_overflow(extra: Card, deck: Deck) -> str:
    if is_chili(extra):
        return f"That makes more than {SUIT_SIZE} Chili Peppers. Check which cards you named as such."
    others = len(deck.cards) - SUIT_SIZE
    return f"That makes more than {others} cards of the other suits. Check that you marked each Chili Pepper."
