"""The first screen: the daily deal, the four games, and everything else that is not a move."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup

from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock, dealer
from fourplay.session.job import Job
from fourplay.session.totals import day_marks, totals
from fourplay.session.word_book import word_book
from fourplay.text import counted
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.lessons import LESSONS, Lesson
from fourplay.tui.screens.calendar import CalendarScreen
from fourplay.tui.screens.dealing import deal
from fourplay.tui.screens.dialogs import Choice, Choices, Choose, Listing, Waiting
from fourplay.tui.screens.history import HistoryScreen
from fourplay.tui.screens.lesson import LessonScreen
from fourplay.tui.screens.new_game import NewGameScreen
from fourplay.tui.screens.options import OptionsScreen
from fourplay.tui.screens.page import Page
from fourplay.tui.screens.reference import statistics_panel
from fourplay.tui.screens.words import word_book_panel

LOGO = ("F*", "O", "U", "R", " ", "P", "L", "A*", "Y")


class MenuScreen(Page):
    AUTO_FOCUS = "Choices"

    def parts(self) -> ComposeResult:
        yield Picture(_draw_logo, "logo")
        with Center(), VerticalGroup(classes="panel"):
            yield Choices(self._choices)

    def on_screen_suspend(self) -> None:
        self.add_class("-behind")

    def on_screen_resume(self) -> None:
        self.set_class(not self.on_top, "-behind")
        if self.on_top:
            for choices in self.query(Choices):
                choices.renew()

    def _choices(self) -> Listing:
        app, show = self.app, self.app.push_screen
        choices: list[Choice | None] = []
        if app.referee:
            session = app.referee.session
            standing = session.progress.standing if session.status == "playing" else session.status
            about = f"{session.game.title}, {session.deal.name}, {standing}"
            choices.append(Choice("c", "Continue", partial(app.play, session), about))
        choices += [
            Choice("d", "Daily deal", lambda: show(CalendarScreen(app.rules)), _today(app.rules)),
            None,
        ]
        for key, rules in enumerate(GAMES.values(), 1):
            request = dealer.by_settings(rules, app.settings)
            choices.append(Choice(str(key), rules.title, partial(deal, app, request), _summary(rules)))
        request = dealer.by_settings(app.rules, app.settings)
        new, real = partial(NewGameScreen, request), partial(NewGameScreen, request._replace(real=True))
        return [
            *choices,
            Choice("n", "New game…", lambda: show(new()), "By number, for practice, or with another list."),
            Choice("r", "Real cards…", lambda: show(real()), "Hints for the game on your own table."),
            Choice("l", "Learn to play", self._ask_lesson, "Two short guided games."),
            None,
            Choice("h", "History", lambda: show(HistoryScreen())),
            Choice("w", "Word book", self._open_word_book),
            Choice("s", "Statistics", lambda: show(statistics_panel())),
            Choice("o", "Options", lambda: show(OptionsScreen())),
            Choice("q", "Quit", app.exit),
        ]

    def _open_word_book(self) -> None:
        lexicon, show = self.lexicon, self.app.push_screen
        show(
            Waiting("Word book", lambda _: Job(lambda _: word_book(lexicon)).then(word_book_panel).then(show))
        )

    def _ask_lesson(self) -> None:
        def learn(lesson: Lesson) -> None:
            self.app.push_screen(LessonScreen(lesson))

        choices = [
            Choice(str(key), lesson.title, partial(learn, lesson), lesson.teaches)
            for key, lesson in enumerate(LESSONS, 1)
        ]
        self.app.push_screen(Choose("Learn to play", choices))


def _draw_logo(canvas: Canvas) -> None:
    size = cards.banner_size(canvas, len(LOGO), canvas.height - 2)
    cards.banner(canvas, (canvas.height - size.height + 1) // 2, LOGO, size)


def _summary(rules: type[AnyGame]) -> str:
    """Without any opening phrase, to fit one line."""
    summary = rules.summary.rpartition(": ")[2]
    return summary[0].upper() + summary[1:]


def _today(rules: type[AnyGame]) -> str:
    try:
        mark, streak = day_marks(rules.name).get(clock.today()), totals()[rules.name].daily_streak
    except BadInput:  # The calendar says what is wrong with the statistics.
        return ""
    state = "is waiting" if mark is None else "is not won yet" if mark == "tried" else "is won"
    about = f"Today's {rules.title} {state}."
    return f"{about} Streak: {counted(streak, 'day')}." if streak else about
