"""The app. It holds the mid-end, runs its commands, and keeps the latest reply."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen

from fourplay.analysis.search import OutOfBudget
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import commands
from fourplay.session.midend import Midend
from fourplay.session.reply import Reply
from fourplay.tui.palette import THEMES

Call = Callable[[Midend], Reply]  # A command with its arguments.


class Progressed(Message, bubble=False):
    """How far a long search has come."""

    def __init__(self, done: int, total: int) -> None:
        super().__init__()
        self.done, self.total = done, total


class TableApp(App[None]):
    """The menu is always at the bottom of the screen stack, with at most one board on it."""

    TITLE = "fourplay"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self, save: Path | None, menu: Callable[[], Screen[None]], board: Callable[[Reply], Screen[None]]
    ) -> None:
        """The screens import this class, so it is handed the two that it opens."""
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # An empty one means nothing, but Textual would obey it.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)  # Else Textual paints greys.
        self._menu, self._board = menu, board
        self.copied = ""
        self.midend = Midend(save, gauges=True, progress=self._report_progress)
        self.reply = commands.resume(self.midend)
        if self.reply.error and self.midend.file.exists():
            raise self.reply.error

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"quiet": "gray"}

    def get_default_screen(self) -> Screen[None]:
        return self._menu()

    def on_load(self) -> None:
        for theme in THEMES:
            self.register_theme(theme)
        self.apply_theme()

    def on_mount(self) -> None:
        if self.reply.scene:
            self.show_board(self.reply)

    def apply_theme(self) -> None:
        chosen = self.midend.settings.theme
        known = chosen in (theme.name for theme in THEMES)
        self.theme = "plain" if self.no_color else chosen if known else "dark"

    @property
    def rules(self) -> type[AnyGame]:
        """The game that menus offer first."""
        return type(self.reply.scene.game) if self.reply.scene else next(iter(GAMES.values()))

    def show_menu(self) -> None:
        self.midend.cancel()
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def show_board(self, reply: Reply) -> None:
        """Go to the game that a command has opened."""
        self.show_menu()
        self.push_screen(self._board(reply))

    def call(self, call: Call) -> Reply:
        """Run a quick command."""
        return self._keep(call(self.midend))

    async def search(self, call: Call) -> Reply | None:
        """Run a slow command in a thread. It gives None if it was cancelled."""
        future: Future[Reply | None] = Future()
        future.set_running_or_notify_cancel()

        def work() -> None:
            try:
                future.set_result(call(self.midend))
            except OutOfBudget:
                future.set_result(None)
            except Exception as error:
                future.set_exception(error)

        # Python waits for a pool's threads at exit, but not for a daemon, so no search can delay quitting.
        Thread(target=work, daemon=True).start()
        reply = await asyncio.wrap_future(future)
        return reply and self._keep(reply)

    def _keep(self, reply: Reply) -> Reply:
        self.reply = max(self.reply, reply, key=lambda each: each.serial)
        return reply

    def _report_progress(self, done: int, total: int) -> None:
        """Called from a search's thread."""
        for screen in self.screen_stack[-1:]:
            screen.post_message(Progressed(done, total))
