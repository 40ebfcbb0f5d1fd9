"""The app: the saved game, the settings, and the way from one screen to the next."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from itertools import islice
from typing import ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType

from fourplay.errors import BadInput
from fourplay.session import dealer, settings
from fourplay.session.saves import SaveFile, earlier_games
from fourplay.session.session import Session
from fourplay.session.settings import Settings
from fourplay.session.share import share_text
from fourplay.tui import deals
from fourplay.tui.aids import Cancelled
from fourplay.tui.palette import THEMES
from fourplay.tui.screens.dialogs import Waiting
from fourplay.tui.screens.menu import MenuScreen
from fourplay.tui.screens.table import TableScreen

T = TypeVar("T")

WARNING_SECONDS = 15
RECENT = 9  # One for each digit key.


class FourplayApp(App[None]):
    """The menu is always at the bottom of the screen stack, with at most one table on it."""

    TITLE = "fourplay"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, file: SaveFile, session: Session | None = None) -> None:
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)  # Else Textual paints greys.
        self.file, self.session = file, session
        self.settings, self._settings_warnings = settings.load()
        self.copied = ""
        self._warned: list[str] = []

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"quiet": "gray"}

    def get_default_screen(self) -> MenuScreen:
        return MenuScreen()

    def on_load(self) -> None:
        for theme in THEMES:
            self.register_theme(theme)
        self._apply_theme()

    def on_mount(self) -> None:
        self.warn(self._settings_warnings)
        if self.session:
            self.push_screen(TableScreen(self.session))

    def play(self, session: Session) -> None:
        """Make this the saved game, and go to its table."""
        self.session = session
        self.save()
        self.back_to_menu()
        self.push_screen(TableScreen(session))

    def back_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def deal(self, make: Callable[[], Session]) -> None:
        """Start a new game, which is made in the background."""

        def job(_: Cancelled) -> tuple[Session, str | None]:
            session = make()
            return session, dealer.list_problem(session.game)

        def start(dealt: tuple[Session, str | None]) -> None:
            self.play(dealt[0])
            self.warn(filter(None, dealt[1:]))

        self.wait_for("Dealing", job, start)

    def play_daily(self, name: str) -> None:
        """Today's deal, or the game of it that is already begun."""

        def is_it(session: Session) -> bool:
            return (session.game.name, session.deal.daily) == (name, date.today().isoformat())

        if self.session and is_it(self.session):
            self.play(self.session)
        elif numbers := [number for number, session in self.earlier_games() if is_it(session)]:
            self.resume(numbers[0])
        else:
            self.deal(partial(deals.daily, name, self.settings))

    def earlier_games(self) -> list[tuple[int, Session]]:
        """The latest games on the shelf that can be opened, with their numbers."""
        return [(game.number, game.session) for game in islice(earlier_games(), RECENT) if game.session]

    def resume(self, number: int) -> None:
        try:
            self.play(self.file.resume(number))
        except BadInput as error:
            self.warn([str(error)])

    def wait_for(self, title: str, job: Callable[[Cancelled], T], then: Callable[[T], object]) -> None:
        self.push_screen(Waiting(title, job, then))

    def save(self) -> None:
        warnings = self.file.save(self.session) if self.session else []
        if warnings != self._warned:  # A full disk is worth one warning, not one for each move.
            self.warn(warnings)
        self._warned = warnings

    def change(self, changed: Settings) -> None:
        if self.session and changed.auto_take != self.settings.auto_take:
            self.session.auto_take = changed.auto_take
            self.save()
        self.settings = changed
        self._apply_theme()
        self.clear_notifications()
        self.warn(settings.save(changed))

    def copy_result(self, session: Session) -> None:
        self.copied = share_text(session)
        self.copy_to_clipboard(self.copied)
        self.notify("Copied, if your terminal allows it. It is also printed when you quit.")

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.notify(warning, severity="warning", timeout=WARNING_SECONDS, markup=False)

    def _apply_theme(self) -> None:
        chosen = self.settings.theme if self.settings.theme in (theme.name for theme in THEMES) else "dark"
        self.theme = "plain" if self.no_color else chosen
