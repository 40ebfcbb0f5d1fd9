"""The full-screen table: a second front end over the mid-end. No rule lives here.

`drawings` has a file for each game, which draws it on a `canvas` and turns keys and clicks into moves.
`screens` has everything that the games share, and `app` moves between the screens.
"""

import sys
from pathlib import Path

from fourplay.session.keeper import Keeper
from fourplay.session.saves import SaveFile


def run(save: Path | None) -> None:
    """Open the saved game, or the menu if there is none. Raises BadInput if the save cannot be opened."""
    keeper = Keeper(SaveFile(save))
    session = keeper.load() if keeper.file.exists() else None

    from fourplay.tui.app import FourplayApp

    sys.setswitchinterval(0.001)  # A search in the background gives way to a key five times sooner.
    app = FourplayApp(keeper, session)
    app.run()
    if app.copied:  # Not every terminal lets a program reach the clipboard.
        print(app.copied)
    if lost := keeper.close():
        print(lost, file=sys.stderr)
    if app.return_code:
        raise SystemExit(app.return_code)
