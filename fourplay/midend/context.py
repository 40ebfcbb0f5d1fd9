"""What one command is given: the state, a budget, and room for its own notes and answers."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.catalog import DEFAULT_GAME, analyst_for
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, Note, NoteKind, Remedy
from fourplay.games.base import AnyGame
from fourplay.midend.answers import Answer
from fourplay.midend.state import Findings, OpenGame, State
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.lessons import Lesson
from fourplay.play.rating import Rater, awaits_rating
from fourplay.play.session import AnySession
from fourplay.records import earlier_games, game_records, settings
from fourplay.words.lexicon import Lexicon


class Context:
    """It lasts for one command, so no reply can carry what another command said."""

    def __init__(self, state: State, budget: Budget, progress: ReportProgress) -> None:
        self.state, self.mode = state, state.mode
        self.budget = budget  # It runs out only if the command is cancelled.
        self.progress = progress
        self.notes: list[Note] = []
        self.answers: list[Answer] = []
        self.piece = ""  # Of a line of several moves or commands, the one that is being done.

    def tell(self, text: str, *remedies: Remedy, kind: NoteKind = "plain") -> None:
        self.notes.append(Note(text, remedies, kind))

    def within(self, seconds: float) -> Budget:
        """A budget for a search that also has a time limit."""
        return Budget(seconds=seconds, cancelled=self.budget.exhausted)

    # The open game.

    @property
    def current(self) -> OpenGame:
        """At first that is the saved game. Raises BadInput if there is none."""
        if self.state.current is None:
            opened = self._open(self.state.file.load())
            opened.last_scene_key = self.state.scene_key  # It is no news that the saved game is open.
        assert self.state.current
        return self.state.current

    @property
    def session(self) -> AnySession:
        return self.current.session

    def session_if_any(self) -> AnySession | None:
        with suppress(BadInput):
            return self.session
        return None

    @property
    def analyst(self) -> AnyAnalyst:
        return analyst_for(self.session.game)

    @property
    def coaching(self) -> Coaching:
        return self.state.coaching

    @property
    def findings(self) -> Findings:
        return self.current.findings(self.coaching)

    @property
    def usual_game(self) -> type[AnyGame]:
        """For a command that names none."""
        return type(self.state.current.session.game) if self.state.current else DEFAULT_GAME

    def switch(self, session: AnySession) -> None:
        """Play another game from now on."""
        self.end_detour()
        self.save()
        left = self.state.current
        if left and left.session is session:
            return
        if left and awaits_rating(left.session):
            self.state.unrated.append(left.rater(self.coaching))
        self._open(session)

    @contextmanager
    def keeping_a_finished_game(self) -> Iterator[None]:
        """A finished game never changes. A command gets a copy, which is another game if it changes."""
        current = self.state.current
        if current is None or not current.session.is_finished or current.second_try:
            yield
            return
        finished, copy = current.session, current.session.copy()
        current.session = copy
        try:
            yield
        finally:
            if copy.id == finished.id and (copy.line, copy.status) != (finished.line, finished.status):
                self._store(finished)
                self.state.unrated.append(Rater(finished, self.coaching))
                copy.become_another_game()
                copy.started = copy.line[:2] != finished.line[:2]  # Going back is no move.

    def return_to_a_finished_game(self) -> None:
        """To undo moves of a finished game and redo them all leads back to that game."""
        session = self.state.current.session if self.state.current else None
        if session and session.continues and session.is_finished and not session.started:
            self.save()
            found = earlier_games.by_id(session.continues, self.state.file.path)
            if found:
                self.switch(self.state.file.load(found.number))

    def start_lesson(self, lesson: Lesson) -> None:
        self.end_detour()
        self.save()
        self.state.set_aside, self.state.current = self.state.current, OpenGame(lesson.session(), lesson)

    def end_detour(self) -> None:
        """Go back to the game that a lesson or a second try interrupted, if there is one."""
        state = self.state
        if state.current and state.current.lesson:
            state.current, state.set_aside = state.set_aside, None
            self.take_in_changes()  # A lesson takes in none.
        if state.current:
            state.current.second_try = None

    def _open(self, session: AnySession) -> OpenGame:
        state, game = self.state, session.game
        state.suggested_words = self.suggested_words(game)
        if game.uses_words and session.usual_list:
            state.last_word_game = session
        if self.mode.saving:
            game_records.share_help(session)
        state.current = OpenGame(session)
        return state.current

    # What is stored.

    def take_in_changes(self) -> bool:
        """Read what other copies of the program have stored since the last command. Is the position new?"""
        state, position = self.state, self.state.position
        stored, warnings = settings.load()
        state.settings = replace(stored, **state.unsaved_settings)
        if warnings != state.settings_warnings:
            state.settings_warnings = warnings
            self.notes += warnings
        current = state.current
        if not self.mode.saving or (current and current.lesson):
            return False
        state.file.retry()  # If that sets this game aside, one reply says so and shows the other.
        if self.mode.on_screen:
            newer = state.file.newer_saved_game()
        else:
            newer = state.file.newer_copy_of(current.session) if current else None
        if newer and current and (newer.id, newer.line) == (current.session.id, current.session.line):
            current.session = newer
            if state.last_word_game and state.last_word_game.id == newer.id:
                state.last_word_game = newer
        elif newer:
            self._open(newer)
        if state.current:
            game_records.share_help(state.current.session)
        return state.position != position

    def save(self) -> None:
        current = self.state.current
        if current and current.watched and current.session.help.assisted:
            game_records.share_help(current.session)
        elif current and not current.lesson:
            self._store(current.session)

    def _store(self, session: AnySession) -> None:
        if self.mode.saving:
            game_records.share_help(session)
            self.notes += self.state.file.save(session)

    # Dealing.

    def dealer(self) -> Dealer:
        chosen = self.state.settings
        return Dealer(
            word_list=chosen.word_list,
            auto_take=chosen.auto_take,
            winnable_deals=chosen.winnable_deals,
            next_practice_number=earlier_games.next_practice_number,
            notify=self.notes.append,
            budget=self.budget,
        )

    def suggested_words(self, game: AnyGame) -> Lexicon | None:
        """The words of the `suggest` list that a game accepts."""
        state = self.state
        if self.mode.suggest is None or not game.uses_words:
            return None
        if state.suggest_list is None:  # It is read only once, since it may be standard input.
            reading = ReadOptions(language=game.lexicon.language)
            request = Request(DEFAULT_GAME, words=self.mode.suggest, deck=game.deck, reading=reading)
            state.suggest_list = self.dealer().game(request).lexicon
            if set(state.suggest_list).isdisjoint(game.lexicon):
                other = Remedy("Choose another", options={"suggest": "NAME"})
                raise BadInput("The list to suggest from shares no word with the game's list.", other)
        words = set(state.suggest_list) & set(game.lexicon)
        return game.lexicon.replaced(words, name=state.suggest_list.name) if words else None
