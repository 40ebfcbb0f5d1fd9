"""The cards as text. Each kind of board has one file with a `draw` function, and a line in the registry here.

A drawing takes at most 19 lines, which leaves room on an 80x24 screen for messages and the prompt.
"""

from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.text import Text

from fourplay.cli.drawing import baseball, endgame, four_play, scorpion
from fourplay.cli.drawing.cards import spread
from fourplay.midend.scene import AnyScene

DRAWINGS: dict[str, Callable[[AnyScene], Sequence[RenderableType]]] = {
    "four-play": four_play.draw,
    "baseball": baseball.draw,
    "scorpion": scorpion.draw,
    "endgame": endgame.draw,
}


def draw(scene: AnyScene) -> list[RenderableType]:
    title = Text.assemble((scene.game.title, "bold"), f" · {scene.deal}")
    moves = f"move {scene.played} · " if scene.played else ""
    return [spread(title, Text(moves + scene.progress.standing)), *DRAWINGS[scene.board](scene)]
