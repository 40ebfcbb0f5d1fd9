"""All that lasts from one command to the next: the open game, and what is known about its position."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fourplay.analysis.hint import Coaching, Hint, WordHelp
from fourplay.analysis.review import Mistake
from fourplay.analysis.search import Solution
from fourplay.errors import Note
from fourplay.games.base import Json, Move, notation
from fourplay.midend.scene import Advice, Light
from fourplay.play.deal_request import Request
from fourplay.play.lessons import Lesson
from fourplay.play.levels import LEVEL_AIDS, Aids
from fourplay.play.rating import Rater
from fourplay.play.session import AnySession
from fourplay.records.save_file import SaveFile
from fourplay.records.settings import Settings
from fourplay.words.lexicon import Lexicon

LESSON = "lesson"  # It stands for the saved game in a lesson's position.


class Mode(NamedTuple):
    """What a front end wants of the mid-end."""

    interactive: bool = True  # A person is playing. For a script no move is made, and no aid is shown.
    saving: bool = True
    # It is the table or the page. It draws the gauges, and follows the saved game when another copy plays.
    on_screen: bool = False
    suggest: str | None = None  # A list that hints plan with.
    all_out: bool = False


class Refusal(NamedTuple):
    """A word that the list lacked, and what would make its move in a game that allows it."""

    word: str
    attempt: Callable[[AnySession], object]


@dataclass(eq=False)
class Findings:
    """What is known about one position. It is dropped when the position, the list or the coaching changes."""

    key: object
    words: WordHelp | None = None
    hint: Hint | None = None
    light: Light | None = None
    sequel: Solution | None = None  # Of the game that a win carries on into.
    advice: Advice | None = None  # The last rung that was given.
    refusal: Refusal | None = None
    choices: list[list[Move]] = field(default_factory=list)  # The meanings of an ambiguous shorthand.


class DeckAnswers(NamedTuple):
    """The suits that someone with real cards has typed so far, before the game that they asked for."""

    request: Request
    suits: tuple[str, ...] = ()


class SecondTry(NamedTuple):
    """A mistake that is being tried again."""

    mistake: Mistake
    copy: AnySession  # Of the game, just before the mistake. It is never saved.


class OpenGame:
    """A game, with all that ends when another is opened."""

    def __init__(self, session: AnySession, lesson: Lesson | None = None) -> None:
        self.session = session
        self.lesson = lesson  # A lesson's game is not saved.
        self.watched = False  # It is not the player's own: they watch it being solved or played.
        self.second_try: SecondTry | None = None
        self.deck_answers: DeckAnswers | None = None
        self.last_reported_move = session.cursor  # The moves up to this one have had their news.
        self.last_scene_key: object = None
        self.was_assisted = session.all_help.assisted  # At the last reply.
        self._findings = Findings(None)
        self._rater: Rater | None = None

    @property
    def on_table(self) -> AnySession:
        """The game that is drawn, and that moves are made in."""
        return self.second_try.copy if self.second_try else self.session

    @property
    def position(self) -> str:
        """A token for what the player sees. It gives no card away, and is the same after a restart.

        What no save holds comes after the first word, as the command that would bring it back.
        """
        session = self.session
        if self.lesson:
            return f"{LESSON} learn {session.game.name} {notation(session.played)}"
        named = session.seen if session.deal.real else ()
        played = f"{notation(session.played)} {session.resigned} {' '.join(named)}"
        saved = f"{zlib.crc32(session.id.encode()):08x}{zlib.crc32(played.encode()):08x}"
        if self.second_try:
            return f"{saved} retry {self.second_try.mistake.position + 1}"
        if self.deck_answers:
            return f"{saved} ask_for_deck {' '.join(self.deck_answers.suits)}"
        return saved

    def findings(self, coaching: Coaching) -> Findings:
        key = self.session.line, self.session.game.lexicon, coaching
        if key != self._findings.key:
            self._findings = Findings(key)
        return self._findings

    def rater(self, coaching: Coaching) -> Rater:
        if self._rater is None or not self._rater.is_for(self.session, coaching):
            self._rater = Rater(self.session, coaching)
        return self._rater


class State:
    def __init__(self, save: Path | None, mode: Mode) -> None:
        self.mode = mode
        self.file = SaveFile(save)
        self.settings = Settings()
        self.unsaved_settings: Json = {}  # Changes that could not be stored. They are stored with the next.
        self.settings_warnings: list[Note] = []  # From the last reading of them.
        self.current: OpenGame | None = None
        self.set_aside: OpenGame | None = None  # The game that a lesson interrupts.
        self.last_word_game: AnySession | None = None  # Whose list and deck were the player's choice.
        self.unrated: list[Rater] = []  # For the games that were left before they had their rating.
        self.suggest_list: Lexicon | None = None  # The list that `mode.suggest` names, once it is read.
        self.suggested_words: Lexicon | None = None  # Its words that the open game accepts.

    @property
    def position(self) -> str:
        return self.current.position if self.current else ""

    @property
    def aids(self) -> Aids:
        """A game may have been started at a level of its own."""
        level = self.current.session.options.level if self.current else None
        return LEVEL_AIDS[level] if level else self.settings.aids

    @property
    def coaching(self) -> Coaching:
        all_out = self.mode.all_out or self.settings.all_out
        if self.current is None:
            return Coaching(self.suggested_words, all_out)
        options, deal = self.current.session.options, self.current.session.deal
        return Coaching(
            self.suggested_words, all_out or options.all_out, options.for_baseball, deal.promised_winnable
        )

    @property
    def scene_key(self) -> object:
        """All that a drawing of the cards depends on."""
        if self.current is None:
            return None
        session, tried = self.current.session, self.current.second_try
        game = session.id, session.state, session.resigned, session.options
        return game, self.aids, self.current.deck_answers, tried and tried.mistake
