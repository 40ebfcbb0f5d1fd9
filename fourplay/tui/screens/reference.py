"""The panels that are one key away: rules, statistics and options."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import totals
from fourplay.text import printable
from fourplay.tui.drawings import DRAWINGS
from fourplay.tui.palette import THEMES
from fourplay.tui.screens.dialogs import Choice, Choices, Dialog
from fourplay.words.lists import list_names

TABLE_CONTROLS = (
    ("tab", "ask the coach; tab again makes the move"),
    ("- +", "undo and redo (also ctrl+z and ctrl+y)"),
    ("ctrl+e", "rescue: go back to the last position that can be won"),
    ("ctrl+q", "quit; the game is saved after every move"),
)

# Each setting's key, name, label and note, in groups.
OPTIONS = (
    (
        ("w", "viable_words", "Viable words", "in Scorpion, the cards that can move"),
        ("d", "dead_arrays", "Dead arrays", "mark those that no word can finish"),
        ("u", "unseen_cards", "Unseen cards", ""),
    ),
    (
        ("c", "coach", "Coach's move", "makes the game assisted"),
        ("p", "win_chance", "Win chance", "makes the game assisted"),
        ("l", "winnable_light", "Winnable light", "makes the game assisted"),
    ),
    (
        ("a", "auto_take", "Take for me", "when off, you choose the bases"),
        ("s", "winnable_deals", "Winnable deals", "deal only games that can be won"),
        ("v", "word_list", "Word list", "for new games, but not daily deals"),
    ),
    (("t", "theme", "Theme", ""), ("m", "animation", "Animation", "")),
)


class RulesScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,q", "close")]
    way_out = "↑ ↓ scroll, esc closes"

    def __init__(self, game: AnyGame) -> None:
        super().__init__(f"{game.title}: rules and keys")
        self.game = game

    def body(self) -> ComposeResult:
        yield Static(Content(self.game.rules()))
        yield Static(_controls((*DRAWINGS[self.game.name].controls, *TABLE_CONTROLS)))


def _controls(controls: Iterable[tuple[str, str]]) -> Content:
    lines = (Content.assemble((f"  {keys:8}", "bold $accent"), meaning) for keys, meaning in controls)
    return Content("\n").join(lines)


class StatsScreen(Dialog):
    def __init__(self) -> None:
        super().__init__("Statistics")

    def body(self) -> ComposeResult:
        try:
            yield Static(_table(totals.totals()))
        except BadInput as error:
            yield Static(Content(str(error)))


def _table(games: dict[str, totals.Totals]) -> Table:
    table = Table("", box=None, expand=True)
    for name in games:
        table.add_column(GAMES[name].title, justify="right")
    columns = [totals.figures(each, GAMES[name]) for name, each in games.items()]
    for label in columns[0]:
        table.add_row(label, *(column[label] for column in columns))
    return table


class SettingsScreen(Dialog):
    AUTO_FOCUS = "Choices"

    def __init__(self) -> None:
        super().__init__("Options")

    def body(self) -> ComposeResult:
        yield Choices(self._choices())

    def _choices(self) -> list[Choice | None]:
        choices: list[Choice | None] = []
        for group in OPTIONS:
            for key, name, label, note in group:
                value = getattr(self.app.settings, name)
                shown = ("○ off", "● on")[value] if isinstance(value, bool) else printable(value)[:12]
                choices.append(Choice(key, f"{label:19}{shown:10}", partial(self._step, name), note))
            choices.append(None)
        return choices[:-1]

    def _step(self, name: str) -> None:
        """Move a setting on to its next value."""
        named = {"theme": [theme.name for theme in THEMES], "word_list": list_names()}
        values: list[Any] = named.get(name) or [True, False]
        current = getattr(self.app.settings, name)
        following = values[(values.index(current) + 1) % len(values) if current in values else 0]
        self.app.change(self.app.settings._replace(**{name: following}))
        self.query_one(Choices).show(self._choices())
