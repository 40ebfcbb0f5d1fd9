"""What screens may ask of the app. The app imports its screens, so they know it only through this."""

from collections.abc import Iterable

from textual.app import App

from fourplay.session import settings
from fourplay.session.keeper import Keeper
from fourplay.session.referee import Referee
from fourplay.session.session import AnySession
from fourplay.session.settings import Settings
from fourplay.tui.palette import THEMES

WARNING_SECONDS = 15


class Host(App[None]):
    """The menu is always at the bottom of the screen stack, with at most one table on it."""

    keeper: Keeper
    referee: Referee | None  # Of the saved game.
    settings: Settings
    copied = ""

    def play(self, session: AnySession) -> None:
        """Make this the saved game, and go to its table."""
        raise NotImplementedError

    def back_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def change(self, changed: Settings) -> None:
        self.settings = changed
        self.apply_theme()
        if self.referee:
            self.referee.change_settings(changed)
        else:
            self.warn(settings.save(changed))

    def copy(self, text: str) -> None:
        self.copied = text
        self.copy_to_clipboard(text)
        self.notify("Copied, if your terminal allows it. It is also printed when you quit.")

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.notify(warning, severity="warning", timeout=WARNING_SECONDS, markup=False)

    def apply_theme(self) -> None:
        chosen = self.settings.theme if self.settings.theme in (theme.name for theme in THEMES) else "dark"
        self.theme = "plain" if self.no_color else chosen
