"""A scene in words, for a screen reader. It reads the layout, so it says no more than a drawing shows."""

from fourplay.games.base import UNKNOWN, AnyGame, Place
from fourplay.games.four_play import BASES
from fourplay.games.move_words import card_in_words
from fourplay.midend.scene import AnyScene
from fourplay.text import counted


def place_title(game: AnyGame, place: Place) -> str:
    """As in "Pile a", "First Base" and "Stock"."""
    if place in BASES:
        return f"{place.title()} Base"
    return (game.place_name(place) if len(place) == 1 else place).capitalize()


def place_in_words(scene: AnyScene, place: Place) -> str:
    """As in "Pile a: 11 cards face down, then T"."""
    cards = scene.layout[place]
    shown = ", ".join(card_in_words(scene.game, card) for card in cards if card != UNKNOWN)
    hidden = f"{counted(cards.count(UNKNOWN), 'card')} face down" if UNKNOWN in cards else ""
    contents = ", then ".join(filter(None, (hidden, shown))) or "empty"
    return f"{place_title(scene.game, place)}: {contents}{', dead' if place in scene.dead else ''}"
