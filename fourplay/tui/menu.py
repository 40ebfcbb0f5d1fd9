"""The first screen: today's deals, the five games, and everything else that is not a move."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup
from textual.geometry import Size

from fourplay.catalog import all_games
from fourplay.commands import dealing, history, lessons
from fourplay.commands.first_screen import FirstScreen, first_screen
from fourplay.play import clock
from fourplay.play.deal_request import Request
from fourplay.play.lessons import LESSONS
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Picture
from fourplay.tui.dialogs import Choice, Choices, Choose, Listing, deal, open_game
from fourplay.tui.forms import NewGameScreen, OptionsScreen
from fourplay.tui.page import Page
from fourplay.tui.records import CalendarScreen, HistoryScreen, open_statistics, open_word_book

LOGO = ("F*", "O", "U", "R", " ", "P", "L", "A*", "Y")
# The daily deals that lead the menu, each with its key and label.
TODAYS = {"four-play": ("t", "Today's deal"), "endgame": ("e", "Today's puzzle")}


class MenuScreen(Page):
    AUTO_FOCUS = "Choices"

    def parts(self) -> ComposeResult:
        yield Picture(_draw_logo, "logo", Size(80, cards.FLAT.height))
        with Center(), VerticalGroup(classes="panel"):
            yield Choices(self._choices)

    def on_mount(self) -> None:
        self.set_interval(self.app.LOOK_SECONDS, self._renew_at_midnight)
        if not self.app.opening.scene:  # To have no saved game is no error here.
            self.tell(self.app.opening._replace(error=None))

    def _renew_at_midnight(self) -> None:
        if self._day != clock.today():
            self.on_screen_resume()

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
        self._day, reply = clock.today(), app.call(first_screen())
        today = reply.answer(FirstScreen)
        if today and today.in_play:
            carry_on = partial(open_game, app, history.visit(today.in_play_address))
            choices.append(Choice("c", "Continue", carry_on, today.in_play))
        elif scene := reply.scene:
            about = f"{scene.game.title}, {scene.deal}, {scene.view.status}"
            choices.append(
                Choice("c", "Last game", lambda: app.show_board(app.call(history.resume())), about)
            )
        for rules, _, standing, streak in today.dailies if today else ():
            if rules.name in TODAYS:
                about = ". ".join(filter(None, (rules.title, standing, streak)))
                play = partial(open_game, app, dealing.daily(rules))
                choices.append(Choice(*TODAYS[rules.name], play, f"{about}."))
        games = [
            Choice(str(key), rules.title, partial(deal, app, Request(rules)), rules.summary)
            for key, rules in enumerate(all_games(), 1)
        ]
        new, real = (partial(NewGameScreen, Request(app.rules, real=real)) for real in (False, True))
        return [
            *choices,
            Choice("d", "Daily deals…", lambda: show(CalendarScreen(app.rules)), "Any game, and any day."),
            None,
            *games,
            Choice("n", "New game…", lambda: show(new()), "By number, for practice, or with another list."),
            Choice("r", "Real cards…", lambda: show(real()), "Hints for the game on your own table."),
            Choice("l", "Learn to play", self._ask_lesson, "Two short guided games."),
            None,
            Choice("h", "History", lambda: show(HistoryScreen())),
            Choice("w", "Word book", partial(open_word_book, app)),
            Choice("s", "Statistics", partial(open_statistics, app)),
            Choice("o", "Options", lambda: show(OptionsScreen())),
            Choice("q", "Quit", app.exit),
        ]

    def _ask_lesson(self) -> None:
        def learn(game: str) -> None:
            self.app.show_board(self.app.call(lessons.learn(game)))

        choices = [
            Choice(str(key), lesson.rules.title, partial(learn, game), lesson.teaches)
            for key, (game, lesson) in enumerate(LESSONS.items(), 1)
        ]
        self.app.push_screen(Choose("Learn to play", choices))


def _draw_logo(canvas: Canvas) -> None:
    size = cards.banner_size(canvas, len(LOGO), canvas.height - 2)
    size = size if size.height <= canvas.height else cards.FLAT
    cards.banner(canvas, (canvas.height - size.height + 1) // 2, LOGO, size)
