"""The first screen: the four games, and everything else that is not a move."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice

from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import clock, dealer, history, stats
from fourplay.session.session import AnySession
from fourplay.text import counted
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.lessons import LESSONS, Lesson
from fourplay.tui.screens import dealing
from fourplay.tui.screens.dialogs import AskNumber, Choice, Choices, Choose
from fourplay.tui.screens.lesson import LessonScreen
from fourplay.tui.screens.page import Page
from fourplay.tui.screens.reference import SettingsScreen, StatsScreen

LOGO = ("F*", "O", "U", "R", " ", "P", "L", "A*", "Y")


def describe(session: AnySession) -> str:
    standing = counted(session.cursor, "move") if session.status == "playing" else session.status
    return f"{session.game.title}, {session.deal.name}, {standing}"


def _draw_logo(canvas: Canvas) -> None:
    size = cards.banner_size(canvas, len(LOGO), canvas.height - 2)
    cards.banner(canvas, (canvas.height - size.height + 1) // 2, LOGO, size)


class MenuScreen(Page):
    AUTO_FOCUS = "Choices"

    def parts(self) -> ComposeResult:
        yield Picture(_draw_logo, "logo")
        with Center(), VerticalGroup(classes="panel"):
            yield Choices(self._choices())

    def on_screen_suspend(self) -> None:
        self.add_class("-behind")

    def on_screen_resume(self) -> None:
        self.set_class(self is not self.app.screen, "-behind")
        for choices in self.query(Choices):
            choices.show(self._choices())

    def _choices(self) -> list[Choice | None]:
        app, session = self.app, self.app.referee and self.app.referee.session
        resume = (
            [Choice("c", "Continue", partial(app.play, session), describe(session)), None] if session else []
        )
        return [
            *resume,
            *_games(self._deal, _summary),
            None,
            Choice("d", "Daily deal", self._ask_daily, "The same for everyone today, and winnable."),
            Choice("n", "Numbered deal", self._ask_numbered),
            Choice("e", "Earlier games", self._ask_earlier),
            Choice("l", "Learn to play", self._ask_lesson, "Two short guided games."),
            None,
            Choice("s", "Statistics", lambda: app.push_screen(StatsScreen())),
            Choice("o", "Options", lambda: app.push_screen(SettingsScreen())),
            Choice("q", "Quit", app.exit),
        ]

    def _deal(self, name: str) -> None:
        dealing.deal(self.app, dealer.by_settings(GAMES[name], self.app.settings))

    def _ask_numbered(self) -> None:
        def deal(name: str, number: int) -> None:
            dealing.deal(self.app, dealer.by_settings(GAMES[name], self.app.settings)._replace(number=number))

        def ask(name: str) -> None:
            self.app.push_screen(AskNumber(GAMES[name].title, partial(deal, name)))

        self.app.push_screen(Choose("Numbered deal", _games(ask, lambda name: "")))

    def _ask_daily(self) -> None:
        today, standing = clock.today().isoformat(), {}
        with suppress(BadInput):  # The statistics screen says what is wrong with them.
            standing = {game.game: game.status for game in stats.records().values() if game.daily == today}
        details = {"won": "✓ won", "lost": "lost", "playing": "begun"}
        choices = _games(
            lambda name: dealing.play_daily(self.app, GAMES[name]),
            lambda name: details.get(standing.get(name, ""), ""),
        )
        self.app.push_screen(Choose(f"Daily deals for {today}", choices))

    def _ask_earlier(self) -> None:
        choices = [
            Choice(str(key), describe(game), partial(dealing.resume, self.app, number))
            for key, (number, game, _) in enumerate(islice(history.entries(), 1, 10), 1)
            if game
        ]
        lead = "" if choices else "There are none yet. A game is kept here when you start another."
        self.app.push_screen(Choose("Earlier games", choices, lead))

    def _ask_lesson(self) -> None:
        def learn(lesson: Lesson) -> None:
            self.app.push_screen(LessonScreen(lesson))

        choices = [
            Choice(str(key), lesson.title, partial(learn, lesson), lesson.teaches)
            for key, lesson in enumerate(LESSONS, 1)
        ]
        self.app.push_screen(Choose("Learn to play", choices))


def _summary(name: str) -> str:
    """Without any opening phrase, to fit one line."""
    summary = GAMES[name].summary.rpartition(": ")[2]
    return summary[0].upper() + summary[1:]


def _games(action: Callable[[str], object], detail: Callable[[str], str]) -> list[Choice]:
    return [
        Choice(str(key), game.title, partial(action, name), detail(name))
        for key, (name, game) in enumerate(GAMES.items(), 1)
    ]
