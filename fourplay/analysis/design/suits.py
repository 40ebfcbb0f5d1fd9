"""From 52 cards to a deck."""

from fourplay.cards.deck import CHILI, Deck
from fourplay.cards.letters import Cards, is_chili, letters

PLAIN_SUITS = ("acorn", "moon", "wave")


def deck_of(name: str, cards: Cards) -> Deck:
    """13 of the cards must be Chili Peppers. The suits are sorted, so the order given leaves no trace."""
    chilies = sorted(letters(card for card in cards if is_chili(card)))
    plain = sorted(letters(card for card in cards if not is_chili(card)))
    suits = [(suit, "".join(plain[index :: len(PLAIN_SUITS)])) for index, suit in enumerate(PLAIN_SUITS)]
    return Deck(name, ((CHILI, "".join(chilies)), *suits))
