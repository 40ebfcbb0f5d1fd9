"""The full-screen table. It calls the mid-end's commands and draws their replies: no rule lives here.

Each file of `drawings` draws one kind of board on a `canvas`, and turns keys and clicks into moves.
`board` is the screen of a game in play, and `menu` leads to the others. Every screen is a `page.Page`.
"""

import sys
from pathlib import Path

from fourplay.tui.app import TableApp
from fourplay.tui.board import BoardScreen
from fourplay.tui.menu import MenuScreen
from fourplay.worker import when_told_to_end


def make_app(save: Path | None = None) -> TableApp:
    """It opens on the saved game, or on the menu if there is none. Raises BadInput for an unreadable save."""
    return TableApp(save, MenuScreen, BoardScreen)


def run(save: Path | None) -> None:
    app = make_app(save)
    sys.setswitchinterval(0.001)  # A search in the background gives way to a key five times sooner.
    try:
        with when_told_to_end(app.worker.close_and_exit):
            app.run()
    finally:
        lost = app.worker.close()
        if lost:
            print(lost, file=sys.stderr)
    if app.copied:  # Not every terminal lets a program reach the clipboard.
        print(app.copied)
    if app.return_code:
        raise SystemExit(app.return_code)
