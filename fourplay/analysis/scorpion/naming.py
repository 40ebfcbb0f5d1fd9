"""Cards in a sentence, as they look on the screen."""

from fourplay.analysis.scorpion.position import CARDS, DOWN
from fourplay.games.scorpion import SUIT_NAMES, SUITS, card_name

PIPS = str.maketrans(SUITS, "♣♦♥♠")


def name(card: int) -> str:
    """10♦, 2♠."""
    return card_name(CARDS[card % DOWN]).translate(PIPS)


def suit_name(card: int) -> str:
    return SUIT_NAMES[CARDS[card % DOWN][1]]
