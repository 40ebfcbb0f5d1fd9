"""The app. It runs the mid-end's commands on a worker, and keeps the latest reply."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import ScreenResume
from textual.message import Message
from textual.screen import Screen

from fourplay.analysis.search import Cancelled
from fourplay.catalog import DEFAULT_GAME
from fourplay.commands import history, moving
from fourplay.games.base import AnyGame
from fourplay.midend.command import Call
from fourplay.midend.midend import Midend
from fourplay.midend.reply import Reply
from fourplay.midend.state import Mode
from fourplay.records.save_file import SaveFile
from fourplay.tui.palette import THEMES
from fourplay.worker import Worker


class Progressed(Message, bubble=False):
    """How far a long search has come."""

    def __init__(self, done: int, total: int) -> None:
        super().__init__()
        self.done, self.total = done, total


class ChangedElsewhere(Message, bubble=False):
    """Another copy of the program has written the saved game."""

    def __init__(self, reply: Reply) -> None:
        super().__init__()
        self.reply = reply


class TableApp(App[None]):
    """The menu is always at the bottom of the screen stack, with at most one board on it."""

    TITLE = "fourplay"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    LOOK_SECONDS = 1.0  # Between looks for a change made elsewhere.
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
        self.seen: str | None = None  # The position that the board last drew.
        midend = Midend(save, Mode(on_screen=True), self._report_progress)
        self.reply = self.opening = midend.run(history.resume())
        if self.reply.error and SaveFile(save).exists():
            raise self.reply.error
        self.worker = Worker(midend)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"quiet": "gray"}

    def get_default_screen(self) -> Screen[None]:
        return self._menu()

    def on_load(self) -> None:
        for theme in THEMES:
            self.register_theme(theme)
        self.apply_theme()

    def on_mount(self) -> None:
        if self.opening.scene:
            self.show_board(self.opening)
        self.set_interval(self.LOOK_SECONDS, self._look_for_changes)

    def apply_theme(self) -> None:
        chosen = self.reply.settings.theme
        known = chosen in (theme.name for theme in THEMES)
        self.theme = "plain" if self.no_color else chosen if known else "dark"

    @property
    def rules(self) -> type[AnyGame]:
        """The game that menus offer first."""
        return type(self.reply.scene.game) if self.reply.scene else DEFAULT_GAME

    def show_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.seen = None

    def show_board(self, reply: Reply) -> None:
        """Go to the game that a command has opened."""
        self.show_menu()
        self.seen = reply.position
        self.push_screen(self._board(reply))

    def call(self, call: Call) -> Reply:
        """Run a quick command."""
        return self.start(call).result()

    def start(self, call: Call) -> Future[Reply]:
        """Begin a command. One that is about the game is for the position that the player saw."""
        seen = self.seen if call.command.applies_to else None

        def run(midend: Midend, cancelled: Cancelled) -> Reply:
            self.reply = midend.run(call, seen, cancelled)
            if self.reply.moved_on:
                self.post_message(ChangedElsewhere(self.reply))
            return self.reply

        return self.worker.submit(run, background=call.command.background)

    def _look_for_changes(self) -> None:
        """Follow the saved game, but not while the player is filling in a form."""

        def look(midend: Midend, cancelled: Cancelled) -> None:
            is_saved_at_last = self.reply.unsaved and midend.is_saved()
            if midend.is_behind() or is_saved_at_last:
                self.reply = midend.run(moving.peek())
                self.post_message(ChangedElsewhere(self.reply))

        if not any(screen.has_class("form") for screen in self.screen_stack):
            self.worker.submit(look, background=True)

    def on_changed_elsewhere(self, event: ChangedElsewhere) -> None:
        if event.reply.moved_on and self.seen is not None:
            self.show_board(event.reply)  # Whatever lies over the board was for another position.
        else:
            self.screen.post_message(ScreenResume())  # It is drawn afresh, as when it comes to the top.

    def _report_progress(self, done: int, total: int) -> None:
        """Called from the worker's thread."""
        for screen in self.screen_stack[-1:]:
            screen.post_message(Progressed(done, total))
