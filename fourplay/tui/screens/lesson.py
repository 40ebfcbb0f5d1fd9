"""A guided first game. It is saved only if the player chooses to play on."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from fourplay.games.base import Move
from fourplay.session.referee import Referee
from fourplay.session.settings import Settings
from fourplay.tui.clickable import offer
from fourplay.tui.lessons import Lesson
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.page import TitleBar


class LessonScreen(Board):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "menu", "Leave the lesson")]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(Referee(lesson.session(), None, Settings()))
        self.lesson, self.session = lesson, self.referee.session
        self._learned = 0

    def on_mount(self) -> None:
        self.show()

    def finished(self) -> bool:
        return self._learned == len(self.lesson.steps)

    def changed(self) -> None:
        steps, played = self.lesson.steps, self.session.played
        script = [move for move, _ in steps]
        if len(played) > len(script) or not all(map(str.startswith, played, script)):
            self.session.rewind(self._learned)
            self.said = [Content.styled("Not that one yet: follow the marked cards.", "bold $error")]
        for move, words in steps[self.session.cursor :]:
            if words:
                break
            self.referee.play([move])
        self._learned = self.session.cursor
        self.referee.news()  # The lesson has its own words for what happened.
        self.show()

    @property
    def advised(self) -> Move:
        return "" if self.finished() else self.lesson.steps[self._learned][0]

    def show(self) -> None:
        taught = [index for index, (_, words) in enumerate(self.lesson.steps) if words]
        progress = "".join("●" if index < self._learned else "○" for index in taught)
        self.query_one(TitleBar).show(f"Learn {self.lesson.title}", self.lesson.teaches, Content(progress))
        super().show()

    def guidance(self) -> list[Content]:
        if self.finished():
            return [self.worded(self.lesson.farewell) + offer("enter", "play on", "move_on")]
        return [self.worded(self.lesson.steps[self._learned][1])]

    def action_move_on(self) -> None:
        self.session.change_manner(self.session.manner._replace(auto_take=self.app.settings.auto_take))
        self.app.play(self.session)
