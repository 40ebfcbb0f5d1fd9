"""A letter card is its letter as a capital, with `*` after a Chili Pepper: "Q", "E*"."""

from collections.abc import Iterable

from fourplay.errors import BadInput
from fourplay.text import capitals, fold, quoted, small_letters

Card = str
Cards = tuple[Card, ...]
MARKS = ("", "*")  # What follows the letter of a plain card, and of a Chili Pepper.


def is_chili(card: Card) -> bool:
    return card.endswith("*")


def letters(cards: Iterable[Card]) -> str:
    """What the cards spell, as they show it: "QUIZ"."""
    return "".join(card[0] for card in cards)


def word_of(cards: Iterable[Card]) -> str:
    """What the cards spell, as a lexicon has it: "quiz"."""
    return small_letters(letters(cards))


def read_cards(text: str, dotless: bool = False) -> Cards:
    """Cards as people type them: "Q U* I Z", "q,u*,i,z" or "qu*iz". Pass the deck's `dotless`."""
    cards: list[Card] = []
    for char in capitals(fold(text, dotless)):
        if char.isalpha():
            cards.append(char)
        elif char == "*" and cards and not is_chili(cards[-1]):
            cards[-1] += char
        elif not (char.isspace() or char == ","):
            raise BadInput(
                f"{quoted(char)} in {quoted(text)} is not a card. "
                "Write a letter, with * after a Chili Pepper: Q E* Z"
            )
    return tuple(cards)
