"""The table: the saved game, and all that can be done to it besides a move."""

from copy import copy
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from fourplay.analysis import analyst_for
from fourplay.analysis.review import Review
from fourplay.analysis.search import Budget
from fourplay.games.base import Move
from fourplay.session.share import share_text
from fourplay.text import counted
from fourplay.tui import deals
from fourplay.tui.aids import Cancelled
from fourplay.tui.screens.aided import AidedBoard
from fourplay.tui.screens.dialogs import AskNumber, Choice, Choose, Waiting
from fourplay.tui.screens.reference import SettingsScreen
from fourplay.tui.screens.review import ReviewScreen
from fourplay.tui.screens.win import WinScreen

RESCUE_SECONDS = 3.0


class TableScreen(AidedBoard):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z,minus", "undo", "Undo"),
        Binding("ctrl+y,plus,equals_sign", "redo", "Redo"),
        Binding("tab", "hint", "Hint"),
        Binding("ctrl+r", "restart", "Restart"),
        Binding("ctrl+e", "rescue", "Rescue"),
        Binding("ctrl+n", "new", "New"),
        Binding("ctrl+o", "options", "Options"),
        Binding("escape", "menu", "Menu"),
    ]

    def action_undo(self) -> None:
        self.attempt(self.session.undo, "Undone.")

    def action_redo(self) -> None:
        self.attempt(self.session.redo)

    def action_restart(self) -> None:
        self.go_back(0, "Back at the deal. Redo brings your moves back.")

    def go_back(self, position: int, done: str) -> None:
        self.attempt(partial(self.session.rewind, position), done)

    def action_options(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_rescue(self) -> None:
        trial = copy(self.session)  # The thread must not move the real cursor: it may yet be cancelled.

        def search(cancelled: Cancelled) -> list[Move]:
            return trial.rescue(lambda: Budget(seconds=RESCUE_SECONDS, cancelled=cancelled))

        def rescue(undone: list[Move]) -> None:
            self.session.note_help()
            self.app.save()
            back = f"Rescued, {counted(len(undone), 'move')} back." if undone else "No rescue is needed."
            self.go_back(trial.cursor, f"{back} The game can be won from here.")

        self.app.wait_for("Looking for a way to win", search, rescue)

    def review(self) -> None:
        session = self.session

        def work(cancelled: Cancelled) -> Review:
            return analyst_for(session.game).review(
                session.states[: session.cursor + 1],
                session.played,
                Budget(cancelled=cancelled),
                waiting.progress,
            )

        def replay(position: int) -> None:
            session.rewind(position)
            self.app.play(session)

        def present(found: Review) -> None:
            session.note_help()
            self.app.save()
            self.app.push_screen(ReviewScreen(session, found, replay))

        self.app.push_screen(waiting := Waiting("Reviewing the game", work, present))

    def action_new(self) -> None:
        app, game = self.app, self.session.game

        def numbered(number: int) -> None:
            app.deal(partial(deals.numbered, game, number, app.settings))

        choices = [
            self._new_deal("r", "Random deal"),
            Choice("d", "Daily deal", partial(app.play_daily, game.name)),
            Choice("n", "Numbered deal", lambda: app.push_screen(AskNumber(game.title, numbered))),
            Choice("m", "Another game", app.back_to_menu),
        ]
        app.push_screen(Choose(f"New game of {game.title}", choices, "This one is kept under Earlier games."))

    def _new_deal(self, key: str, label: str) -> Choice:
        return Choice(
            key, label, partial(self.app.deal, partial(deals.at_random, self.session.game, self.app.settings))
        )

    def move_on(self) -> None:
        app, session = self.app, self.session
        onward = [
            self._new_deal("n", "New deal"),
            Choice("s", "Same deal again", lambda: app.play(deals.again(session, app.settings))),
            Choice("r", "Review the game", self.review),
            Choice("c", "Copy the result", partial(app.copy_result, session)),
            Choice("m", "Menu", app.back_to_menu),
        ]
        if session.status == "won":
            app.push_screen(WinScreen(session, self.drawing.trophies(), onward))
        else:
            back = [
                Choice("u", "Undo", self.action_undo),
                Choice("e", "Rescue", self.action_rescue, "go back to the last position that can be won"),
            ]
            app.push_screen(Choose("No move is left", [*back, None, *onward], share_text(session)))
