"""The app: it opens on the saved game's table, over the menu."""

import os
from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from fourplay.session import settings
from fourplay.session.keeper import Keeper
from fourplay.session.referee import Referee
from fourplay.session.session import AnySession
from fourplay.tui.host import Host
from fourplay.tui.palette import THEMES
from fourplay.tui.screens.menu import MenuScreen
from fourplay.tui.screens.table import TableScreen
from fourplay.tui.screens.words import MeaningScreen
from fourplay.words.lexicon import Lexicon


class FourplayApp(Host):
    TITLE = "fourplay"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, keeper: Keeper, session: AnySession | None = None) -> None:
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # An empty one means nothing, but Textual would obey it.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)  # Else Textual paints greys.
        self.keeper, self.referee, self._opening = keeper, None, session
        self.settings, self._settings_warnings = settings.load()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"quiet": "gray"}

    def get_default_screen(self) -> MenuScreen:
        return MenuScreen()

    def on_load(self) -> None:
        for theme in THEMES:
            self.register_theme(theme)
        self.apply_theme()

    def on_mount(self) -> None:
        if self._opening:
            self.play(self._opening)
        self.say(*self._settings_warnings)

    def play(self, session: AnySession, notes: Sequence[str] = ()) -> None:
        if not self.referee or self.referee.session is not session:
            self.referee = Referee(session, self.keeper, self.settings)
            self.referee.welcome()
        for note in notes:
            self.referee.tell(note)
        self.back_to_menu()
        self.push_screen(TableScreen(self.referee))

    def define(self, word: str, lexicon: Lexicon) -> None:
        self.push_screen(MeaningScreen(word, lexicon))
