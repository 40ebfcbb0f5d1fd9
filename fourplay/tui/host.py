"""What screens may ask of the app. The app imports its screens, so they know it only through this."""

from collections.abc import Sequence

from textual.app import App
from textual.message import Message

from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import settings
from fourplay.session.keeper import Keeper
from fourplay.session.referee import Referee
from fourplay.session.session import AnySession
from fourplay.session.settings import Settings
from fourplay.tui.palette import THEMES
from fourplay.words.lexicon import Lexicon


class Notice(Message, bubble=False):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class Host(App[None]):
    """The menu is always at the bottom of the screen stack, with at most one table on it."""

    keeper: Keeper
    referee: Referee | None  # Of the saved game.
    settings: Settings
    copied = ""

    def play(self, session: AnySession, notes: Sequence[str] = ()) -> None:
        """Make this the saved game, and go to its table."""
        raise NotImplementedError

    def define(self, word: str, lexicon: Lexicon) -> None:
        """Open the dictionary at a word."""
        raise NotImplementedError

    @property
    def rules(self) -> type[AnyGame]:
        """The game that menus offer first."""
        return type(self.referee.session.game) if self.referee else next(iter(GAMES.values()))

    def back_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def say(self, *sentences: str) -> None:
        """A notice belongs to the screen that is showing, and goes with it."""
        if sentences:
            self.screen.post_message(Notice(" ".join(sentences)))

    def change(self, changed: Settings) -> None:
        self.settings = changed
        self.apply_theme()
        if self.referee:
            self.referee.change_settings(changed)
            self.say(*(news.text for news in self.referee.news()))
        else:
            self.say(*settings.save(changed))

    def apply_theme(self) -> None:
        chosen = self.settings.theme if self.settings.theme in (theme.name for theme in THEMES) else "dark"
        self.theme = "plain" if self.no_color else chosen
