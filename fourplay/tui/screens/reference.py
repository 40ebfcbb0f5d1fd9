"""The panels that are only for reading: rules and statistics."""

from textual.content import Content

from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session.totals import figures, totals
from fourplay.tui.drawings import DRAWINGS
from fourplay.tui.screens.dialogs import Reading

TABLE_CONTROLS = (
    ("tab", "help, a step at a time; after the coach's move, tab makes it"),
    ("- +", "undo and redo (also ctrl+z and ctrl+y)"),
    ("/", "what a word means (or click the word)"),
    ("ctrl+g", "everything else: rescue, review, resign and more"),
    ("ctrl+q", "quit; the game is saved after every move"),
)


def rules_panel(game: AnyGame) -> Reading:
    controls = (*DRAWINGS[game.name].controls, *TABLE_CONTROLS)
    lines = (Content.assemble((f"  {keys:8}", "bold $accent"), meaning) for keys, meaning in controls)
    return Reading(f"{game.title}: rules and keys", [game.rules(), *lines])


def statistics_panel() -> Reading:
    """Raises BadInput."""
    columns = {GAMES[name].title: figures(each, GAMES[name]) for name, each in totals().items()}
    lines: list[Content | str] = [
        Content.styled(" " * 19 + "".join(f"{title:>14}" for title in columns), "bold")
    ]
    for label in next(iter(columns.values())):
        row = f"{label:19}" + "".join(f"{column[label]:>14}" for column in columns.values())
        lines.append(Content.styled(row, "$quiet") if label.startswith(" ") else row)
    return Reading("Statistics", lines)
