"""A guided first game. It is saved only if the player chooses to play on."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from fourplay.games.base import Move
from fourplay.session.referee import Referee
from fourplay.session.settings import Settings
from fourplay.tui.lessons import Lesson
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.page import TitleBar


class LessonScreen(Board):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "menu", "Leave the lesson")]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(Referee(lesson.session(), None, Settings()))
        self.session = self.referee.session
        self.lesson = lesson
        self._learned = 0
        self._strayed = False

    def on_mount(self) -> None:
        self.show()

    def finished(self) -> bool:
        return self._learned == len(self.lesson.steps)

    def changed(self) -> None:
        played, script = self.session.played, [move for move, _ in self.lesson.steps]
        self._strayed = len(played) > len(script) or not all(map(str.startswith, played, script))
        if self._strayed:
            self.session.rewind(self._learned)
        self._learned = self.session.cursor
        self.referee.news()
        self.show()

    @property
    def advised(self) -> Move:
        return "" if self.finished() else self.lesson.steps[self._learned][0]

    def show(self) -> None:
        progress = "●" * self._learned + "○" * (len(self.lesson.steps) - self._learned)
        self.query_one(TitleBar).show(f"Learn {self.lesson.title}", self.lesson.teaches, Content(progress))
        super().show()

    def guidance(self) -> Content:
        if self.finished():
            return Content.assemble(
                f"{self.lesson.farewell} ", ("Press enter, or click, to play on.", "bold $accent")
            )
        step = Content(self.lesson.steps[self._learned][1])
        if self._strayed:
            return Content.assemble(("Not that one yet: follow the marked cards.\n", "bold $error"), step)
        return step

    def move_on(self) -> None:
        self.session.change_manner(self.session.manner._replace(auto_take=self.app.settings.auto_take))
        self.app.play(self.session)
