"""A drawing for each kind of board, and the registry of them."""

from typing import Any

from fourplay.games.base import Move
from fourplay.midend.scene import AnyScene
from fourplay.tui.drawings.base import Drawing
from fourplay.tui.drawings.baseball import BaseballDrawing
from fourplay.tui.drawings.endgame import EndgameDrawing
from fourplay.tui.drawings.four_play import FourPlayDrawing
from fourplay.tui.drawings.scorpion import ScorpionDrawing

DRAWINGS: dict[str, type[Drawing[Any]]] = {
    "four-play": FourPlayDrawing,
    "baseball": BaseballDrawing,
    "scorpion": ScorpionDrawing,
    "endgame": EndgameDrawing,
}


def drawing_of(scene: AnyScene, pending: str = "", advised: Move | None = None) -> Drawing[Any]:
    return DRAWINGS[scene.board](scene, pending, advised)
