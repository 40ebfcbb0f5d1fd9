"""The cards as text. Each game has one file with a `draw` function, and a line in the registry here.

A drawing takes at most 19 lines, which leaves room on an 80x24 screen for messages and the prompt.
"""

from collections.abc import Callable

from fourplay.cli.drawing import baseball, four_play, scorpion
from fourplay.cli.drawing.cards import Block, spread
from fourplay.cli.old_output import Style
from fourplay.session.scene import AnyScene

DRAWINGS: dict[str, Callable[[AnyScene, Style], Block]] = {
    "four-play": four_play.draw,
    "hot": four_play.draw,
    "baseball": baseball.draw,
    "scorpion": scorpion.draw,
}


def draw(scene: AnyScene, style: Style) -> Block:
    dot = style.pick(" · ", " - ")
    title = style.paint(scene.game.title, "bold") + dot + scene.deal
    moves = f"move {scene.played}{dot}" if scene.played else ""
    heading = spread(title, moves + scene.progress.standing)
    return [line.rstrip() for line in (heading, *DRAWINGS[scene.game.name](scene, style))]
