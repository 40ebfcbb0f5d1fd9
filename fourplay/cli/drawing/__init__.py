"""The table as text. Each game has one file with `table`, `standing` and `ending`, and a line here.

A table takes at most 19 lines, which leaves room on an 80x24 screen for messages and the prompt.
"""

from importlib import import_module
from typing import Any

from fourplay.cli.drawing.cards import spread
from fourplay.cli.output import Style
from fourplay.session.session import Session
from fourplay.session.share import deal_name

DRAWINGS = {"four-play": "four_play", "hot": "four_play", "baseball": "baseball", "scorpion": "scorpion"}


def draw(session: Session, style: Style) -> list[str]:
    dot = style.pick(" · ", " - ")
    title = style.paint(session.game.title, "bold") + dot + deal_name(session)
    moves = f"move {session.cursor}{dot}" if session.cursor else ""
    heading = spread(title, moves + standing(session))
    return [line.rstrip() for line in (heading, *_drawing(session).table(session, style))]


def standing(session: Session) -> str:
    """How far the game has come, in a few words."""
    return str(_drawing(session).standing(session.view))


def ending(session: Session) -> str:
    """A sentence for a game that is won or lost."""
    return str(_drawing(session).ending(session.view))


def _drawing(session: Session) -> Any:
    return import_module(f"{__name__}.{DRAWINGS[session.game.name]}")
