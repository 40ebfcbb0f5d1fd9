"""All that one player has open: their game, their settings, and what is known about the position."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Condition, Lock
from typing import Generic, NamedTuple, TypeVar

from fourplay.analysis import analyst_for
from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Coaching, Hint, WordHelp
from fourplay.analysis.review import Mistake
from fourplay.analysis.search import Budget, ReportProgress, Solution
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, Note, NoteKind, Remedy
from fourplay.games.base import AnyGame, Move
from fourplay.games.four_play import FourPlay
from fourplay.session import settings
from fourplay.session.answers import Answer
from fourplay.session.dealer import Dealer, Request
from fourplay.session.help import LEVEL_AIDS, Aids
from fourplay.session.lessons import Lesson
from fourplay.session.saves import SaveFile
from fourplay.session.scene import Advice, Light
from fourplay.session.session import AnySession
from fourplay.words.lexicon import Lexicon

T = TypeVar("T")


class Once(Generic[T]):
    """A value that takes a search. Whoever asks for it while that search runs waits for the same result."""

    def __init__(self) -> None:
        self.value: T | None = None
        self._lock = Lock()

    def get(self, search: Callable[[], T]) -> T:
        with self._lock:
            if self.value is None:
                self.value = search()
            return self.value


@dataclass
class Findings:
    """What is known about one position. It is dropped when the position, the list or the coaching changes."""

    key: object
    words: Once[WordHelp] = field(default_factory=Once)
    hint: Once[Hint] = field(default_factory=Once)
    light: Once[Light] = field(default_factory=Once)
    sequel: Once[Solution] = field(default_factory=Once)  # Of the game that a win carries on into.
    caught_up: bool = False  # The moves so far are rated, and the coach has played its own game.
    advice: Advice | None = None  # The last rung that was given.
    refused: str | None = None  # A word that the list lacked,
    retry: Callable[[], object] | None = None  # and what makes its move again.
    choices: list[list[Move]] = field(default_factory=list)  # The meanings of an ambiguous shorthand.


class DeckAnswers(NamedTuple):
    """The suits that someone with real cards has typed so far, before the game that they asked for."""

    request: Request
    suits: tuple[str, ...] = ()


class SecondTry(NamedTuple):
    """A mistake that is being tried again."""

    mistake: Mistake
    copy: AnySession  # Of the game, just before the mistake. It is never saved.


class Midend:
    """A front end makes one, and changes it only through the commands.

    Commands may come from any thread. They run one at a time, except that others go ahead during a `search`.
    """

    def __init__(
        self,
        save: Path | None = None,
        *,
        for_people: bool = True,
        saving: bool = True,
        gauges: bool = False,
        suggest: str | None = None,
        all_out: bool = False,
        progress: ReportProgress | None = None,
    ) -> None:
        """Scripts are not `for_people`: no move is made for them, and no aid is shown.

        With `gauges`, the settings may show the coach's move, the win chance and the winnable light unasked.
        `suggest` names a list that hints plan with. `progress` is told how far a long search has come.
        """
        self.file = SaveFile(save)
        self.for_people, self.saving, self.gauges = for_people, saving, gauges
        self.progress: ReportProgress = progress or (lambda done, total: None)
        self.settings, warnings = settings.load()
        self._stored_settings = self.settings  # They differ from `settings` after a change that is not saved.
        self.current: AnySession | None = None
        # The latest game whose list and deck were the player's choice.
        self.word_game: AnySession | None = None
        self.lesson: Lesson | None = None  # While there is one, `current` is its game, and is not saved.
        self._set_aside: AnySession | None = None  # The game that the lesson interrupts.
        self.second_try: SecondTry | None = None
        self.deck_answers: DeckAnswers | None = None
        self.watched = False  # The game is not the player's own: they watch it being solved or played.
        self.mutex = Lock()
        self.replies = 0
        # Gathered for the next reply.
        self.notes: list[Note] = warnings
        self.answers: list[Answer] = []
        self.told = 0  # The moves before this one have had their news.
        self.pictured: object = None  # All that the last reply's scene depended on.
        self._suggest_source, self._all_out = suggest, all_out
        self._suggest: Lexicon | None = None
        self._findings = Findings(None)
        self._cancels = 0
        self._searches = 0  # Those running that someone waits for.
        self._search_ended = Condition(self.mutex)

    @property
    def session(self) -> AnySession:
        """The game in play. At first that is the saved game. Raises BadInput if there is none."""
        if self.current is None:
            self.switch(self.file.load())
            self.pictured = self.picture
        assert self.current
        return self.current

    @property
    def on_table(self) -> AnySession:
        """The game that is drawn, and that moves are made in."""
        return self.second_try.copy if self.second_try else self.session

    def session_if_any(self) -> AnySession | None:
        with suppress(BadInput):
            return self.session
        return None

    def switch(self, session: AnySession) -> None:
        """Play another game from now on."""
        self.end_lesson()
        self.save()
        self._open(session)

    def catch_up(self) -> None:
        """Take in the moves and settings that another copy has saved. It takes the mutex, as commands do."""
        with self.mutex:
            if (stored := settings.load()[0]) != self._stored_settings:
                self.settings = self._stored_settings = stored
            if self.saving and not self.lesson and (session := self.file.changed_elsewhere()):
                self._open(session)

    def _open(self, session: AnySession) -> None:
        if self.current is None or self.current.game.lexicon != session.game.lexicon:
            self._suggest = self.suggested_words(session.game)
        self.current, self.told, self.deck_answers = session, session.cursor, None
        self.second_try = None
        if session.game.uses_words and not (session.deal.day or session.game.is_puzzle):
            self.word_game = session

    def start_lesson(self, lesson: Lesson) -> None:
        self.end_lesson()
        self.save()
        self.lesson, self._set_aside, self.current = lesson, self.current, lesson.session()

    def end_lesson(self) -> None:
        """Go back to the game that a lesson or a second try interrupted, if there is one."""
        self.second_try = None
        if self.lesson:
            self.lesson, self.current = None, self._set_aside
            self.told = self.current.cursor if self.current else 0

    def suggested_words(self, game: AnyGame) -> Lexicon | None:
        """The words of the `suggest` list that a game accepts. The list is read only once."""
        if self._suggest_source is None or not game.uses_words:
            return None
        reading = ReadOptions(language=game.lexicon.language)
        request = Request(FourPlay, words=self._suggest_source, deck=game.deck, reading=reading)
        wanted, self._suggest_source = self.dealer().game(request).lexicon, None
        if not (words := set(wanted) & set(game.lexicon)):
            other = Remedy("Choose another", options={"suggest": "NAME"})
            raise BadInput("The list to suggest from shares no word with the game's list.", other)
        return game.lexicon.replaced(words, name=wanted.name)

    def dealer(self, budget: Budget | None = None) -> Dealer:
        return Dealer(self.settings, lambda note: self.notes.append(note), budget or Budget())

    @property
    def analyst(self) -> AnyAnalyst:
        return analyst_for(self.session.game)

    @property
    def aids(self) -> Aids:
        """A game may have been started at a level of its own."""
        level = self.current.options.level if self.current else None
        return LEVEL_AIDS[level] if level else self.settings.aids

    @property
    def coaching(self) -> Coaching:
        options = self.current.options if self.current else None
        all_out = self._all_out or self.settings.all_out or bool(options and options.all_out)
        promised = bool(self.current and self.current.deal.promised_winnable)
        return Coaching(self._suggest, all_out, bool(options and options.for_baseball), promised)

    @property
    def picture(self) -> object:
        session = self.current
        return session and (
            session.id,
            session.state,
            session.resigned,
            session.options,
            self.aids,
            self.deck_answers,
            self.second_try and self.second_try.mistake,
        )

    @property
    def position(self) -> str:
        """A token that changes with the cards in play, and gives none of them away."""
        session = self.current and self.on_table
        return str(hash(session and (session.id, *session.played, session.resigned, len(session.seen))))

    @property
    def findings(self) -> Findings:
        session = self.current
        key = session and (session.id, session.line, session.game.lexicon, self.coaching)
        if key != self._findings.key:
            self._findings = Findings(key)
        return self._findings

    def search(self, work: Callable[[Budget], T], *, lasting: bool = False, spare: bool = False) -> T:
        """Do slow work that changes nothing, while other commands go ahead.

        Raises OutOfBudget if one of them changes the position, or on `cancel`, unless the work is `lasting`.
        Work for `spare` time also stops as soon as any other command runs.
        """
        findings, cancels = self.findings, self._cancels
        budget = Budget(
            cancelled=lambda: not lasting and (self._findings is not findings or self._cancels != cancels)
        )
        giving_way = Budget(cancelled=lambda: budget.exhausted() or self.mutex.locked() or self._searches > 0)
        self._searches += not spare
        self.mutex.release()
        try:
            found = work(giving_way if spare else budget)
        finally:
            self.mutex.acquire()
            self._searches -= not spare
            self._search_ended.notify_all()
        budget.check()
        return found

    def wait_for_searches(self) -> None:
        """Let other commands go ahead until none of them is searching."""
        self._search_ended.wait_for(lambda: not self._searches)

    def cancel(self) -> None:
        """Stop the searches that are running."""
        self._cancels += 1

    def tell(self, text: str, *remedies: Remedy, kind: NoteKind = "plain") -> None:
        self.notes.append(Note(text, remedies, kind))

    def save(self) -> None:
        if self.saving and self.current and not self.lesson:
            self.notes += self.file.save(self.current)
        elif self.watched and self.current:
            self.notes += self.file.pass_help_on(self.current)

    def close(self) -> Note | None:
        """Stop all searches, and try once more to save. Says what is lost if that fails."""
        self.cancel()
        with self.mutex:
            self.save()
            return self.file.close()
