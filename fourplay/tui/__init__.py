"""The full-screen table. It calls the mid-end's commands and draws their replies: no rule lives here.

`drawings` has a file for each game, which draws its cards on a `canvas` and turns keys and clicks into moves.
`board` is the screen of a game in play, and `menu` leads to the others. Every screen is a `page.Page`.
"""

import sys
from pathlib import Path

from fourplay.tui.app import TableApp
from fourplay.tui.board import BoardScreen
from fourplay.tui.menu import MenuScreen


def make_app(save: Path | None = None) -> TableApp:
    """It opens on the saved game, or on the menu if there is none. Raises BadInput for an unreadable save."""
    return TableApp(save, MenuScreen, BoardScreen)


def run(save: Path | None) -> None:
    app = make_app(save)
    sys.setswitchinterval(0.001)  # A search in the background gives way to a key five times sooner.
    app.run()
    if app.copied:  # Not every terminal lets a program reach the clipboard.
        print(app.copied)
    if lost := app.midend.close():
        print(lost, file=sys.stderr)
    if app.return_code:
        raise SystemExit(app.return_code)
