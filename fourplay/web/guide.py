"""How to move by touch: for a game's first moves, and for each step of a lesson."""

from fourplay.cards.letters import letters
from fourplay.games.base import Place
from fourplay.midend.scene import AnyScene
from fourplay.play.lessons import LESSONS
from fourplay.text import series
from fourplay.words.lexicon import WORD_LENGTH

FIRST_PLAY = 3  # In Baseball, a slide and a turn may come before the first card is played.


def guide(scene: AnyScene) -> str:
    if scene.board == "scorpion":
        return "Tap a card and then a marked place, or drag it there."
    if scene.board != "baseball":
        return "Tap a card and then a marked place, or tap a word's letters in order."
    if scene.layout["turned"]:
        return "Tap a marked place for the turned card."
    return "Tap a card of the hand to turn it."


def is_needed(scene: AnyScene) -> bool:
    """Has the player yet to make a whole move?"""
    if scene.lesson or scene.asks or scene.ending:
        return False
    return scene.played < (FIRST_PLAY if scene.board == "baseball" else 1)


def lesson_taps(scene: AnyScene) -> str:
    """The taps that make the lesson's next move."""
    move = scene.advised
    if move is None:
        return ""
    if places := places_to_spell(scene):
        return f"Tap the {series(scene.layout[place][-1] for place in places)}, in that order."
    if move.action == "take":
        return "Tap the Take button."
    if move.source == "hand":
        return f"Tap card {move.count} of the hand." if move.count else "Tap the top card of the hand."
    if move.source == "turned":
        return "Tap the place with the star."
    cards = scene.layout[move.source]
    picked = cards if move.action == "join" else cards[-1:]
    return f"Tap the {letters(picked)}, then the other place with a star."


def places_to_spell(scene: AnyScene) -> list[Place]:
    """Where the letters lie, if the lesson's step is to spell a word."""
    if not (scene.lesson and scene.lesson.shorthand):
        return []
    steps = LESSONS[scene.game.name].steps[scene.played :][: WORD_LENGTH - 1]
    moves = [scene.game.parse(step.move) for step in steps]
    return [moves[0].target, *(move.source for move in moves)]
