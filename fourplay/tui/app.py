"""The app: it opens on the saved game's table, over the menu."""

import os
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


class FourplayApp(Host):
    TITLE = "fourplay"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, keeper: Keeper, session: AnySession | None = None) -> None:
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
        self.warn(self._settings_warnings)
        if self._opening:
            self.play(self._opening)

    def play(self, session: AnySession) -> None:
        if not self.referee or self.referee.session is not session:
            self.referee = Referee(session, self.keeper, self.settings)
            self.referee.welcome()
        self.back_to_menu()
        self.push_screen(TableScreen(self.referee))
