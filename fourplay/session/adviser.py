"""The help that needs no hidden card: the ladder, the words and the aids. It notes all that it gives."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from fourplay.analysis import analyst_for
from fourplay.analysis.analyst import AnyAnalyst, Outlook
from fourplay.analysis.hint import Coaching, Hint, WordHelp
from fourplay.analysis.search import Budget, Cancelled
from fourplay.session import aids, ladder
from fourplay.session.aids import Aids, Wanted, WinnableLight
from fourplay.session.help import Rung
from fourplay.session.job import Job
from fourplay.session.levels import SHOWN, Shown, more_generous
from fourplay.session.scene import Advice, AnyScene
from fourplay.session.session import AnySession
from fourplay.session.settings import Settings
from fourplay.words.lexicon import Lexicon


class Adviser:
    def __init__(self, session: AnySession, options: Settings, suggest: Lexicon | None) -> None:
        self.session, self.settings, self.suggest = session, options, suggest
        self._aids = Aids(None)
        self._advice: tuple[object, Advice] | None = None  # The last rung given, with its state.
        self._gauges_drawn = False  # Only the table, which seeks aids, shows the coach or the chance unasked.
        self._light = WinnableLight(session.states[0])

    @property
    def analyst(self) -> AnyAnalyst:
        return analyst_for(self.session.game)

    @property
    def shown(self) -> Shown:
        level = self.session.manner.level
        return SHOWN[level] if level else self.settings.shown

    @property
    def coaching(self) -> Coaching:
        manner = self.session.manner
        return Coaching(self.suggest, manner.all_out or self.settings.all_out, manner.for_baseball)

    def word_help(self) -> WordHelp:
        """The words that the arrays can become. They leave the game unassisted."""
        self.session.check_told()
        if self.session.game.uses_words:
            self.note_help("word")
        return self.analyst.word_help(self.session.view, self.suggest)

    def climb(self, rung: Rung | None = None) -> Job[Advice]:
        """That rung of the ladder, or by default the next one."""
        self.session.check_told()
        last, state, view, analyst = self.advice, self.session.state, self.session.view, self.analyst
        # A learner has the words in sight already.
        wanted = rung or (
            (last.next_rung or "move") if last else "move" if self.shown.viable_words else "nudge"
        )
        known, coach, coaching = self._known().hint, self._coach(), self.coaching

        def search(cancelled: Cancelled) -> tuple[Hint, Advice]:
            hint = known or coach(Budget(cancelled=cancelled))
            return hint, ladder.advice_at(wanted, analyst, view, hint, coaching, exactly=rung is not None)

        def give(found: tuple[Hint, Advice]) -> Advice:
            hint, advice = found
            if state is self.session.state and view.status == "playing":
                self._aids, self._advice = self._known()._replace(hint=hint), (state, advice)
                self.note_help(advice.rung, None if advice.rung == "nudge" else hint.word)
                if hint.win_chance == 0 and self.session.cursor:  # Even a nudge then gives a verdict.
                    self.note_assistance()
            return advice

        return Job(search).then(give)

    @property
    def advice(self) -> Advice | None:
        """The highest rung given for this position."""
        if self._advice and self._advice[0] is self.session.state and self.session.status == "playing":
            return self._advice[1]
        return None

    def outlook(self, words: Sequence[str] = ()) -> Job[Outlook]:
        """Ways through a Baseball round, with any words that the player has in mind. It is a verdict."""
        analyst, view, coaching = self.analyst, self.session.view, self.coaching

        def give(found: Outlook) -> Outlook:
            self.note_help("word")
            self.note_assistance()
            return found

        return Job(
            lambda cancelled: analyst.outlook(view, words, coaching, Budget(cancelled=cancelled))
        ).then(give)

    def note_help(self, rung: Rung, word: str | None = None) -> None:
        """Nothing can help a game that is won already."""
        if self.session.status != "won":
            self.session.help.note(rung, len(self.session.progress.gains), word)

    def note_assistance(self) -> None:
        """For help that names no move: a win chance, a verdict, an open hand."""
        if self.session.status != "won":
            self.session.help.assisted = True

    def seek_aids(self) -> Callable[[Cancelled], Iterator[Aids]]:
        """A search, for any thread, for the aids that are switched on. Give `take_aids` each yield."""
        session, options, wanted = self.session, self.settings, Wanted()
        self._gauges_drawn = True
        if session.status == "playing" and not session.asks:
            if self.shown.viable_words:
                wanted = wanted._replace(words=partial(self.analyst.word_help, session.view, self.suggest))
            if options.coach or options.win_chance:
                wanted = wanted._replace(hint=self._coach())
            if options.winnable_light and session.all_known:
                wanted = wanted._replace(light=partial(self._light.colour, self.analyst, session.state))
        return partial(aids.search, self._known(), wanted)

    def take_aids(self, found: Aids) -> None:
        if found.state is self.session.state:
            self._aids = found._replace(hint=found.hint or self._known().hint)

    def forget_hint(self) -> None:
        """For when the same position may now get another."""
        self._aids, self._advice = Aids(None), None

    def _known(self) -> Aids:
        return self._aids if self._aids.state is self.session.state else Aids(self.session.state)

    def _coach(self) -> Callable[[Budget], Hint]:
        """The search for this position's hint. It reads nothing that the player can change meanwhile."""
        analyst, coaching, session = self.analyst, self.coaching, self.session
        state, view, losing_moves = session.state, session.view, session.losing_moves

        def search(budget: Budget) -> Hint:
            hint = analyst.hint(view, coaching, budget)
            if hint.move and hint.move in losing_moves:
                return ladder.checked_by_solver(hint, hint.move, analyst, state, budget)
            return hint

        return search

    def with_aids(self, scene: AnyScene) -> AnyScene:
        shown, options, known = self.shown, self.settings, self._known()
        ready = (
            self.analyst.ready_words(scene.view, self.suggest)
            if shown.word_ready or shown.viable_words
            else ()
        )
        scene = scene._replace(dead=tuple(self.dead_spots()), word_ready=bool(ready), advice=self.advice)
        if shown.viable_words and scene.game.uses_words:
            scene = scene._replace(ready=ready, words=known.words or WordHelp())
        # A game of release 1 has no date and no level. Looking at it is no reason to rewrite its files.
        if self.session.dealt_on:
            self.session.help.level = more_generous(self.session.help.level, shown.level)
            if shown.viable_words and scene.game.uses_words:
                self.note_help("word")
        if not self._gauges_drawn:
            return scene
        if options.coach and known.hint:
            scene = scene._replace(
                advice=ladder.advice_at("move", self.analyst, scene.view, known.hint, self.coaching)
            )
            self.note_help("move", known.hint.word)
        if options.win_chance and known.hint and known.hint.win_chance is not None:
            scene = scene._replace(win_chance=known.hint.win_chance, rough=known.hint.rough)
            self.note_assistance()
        if options.winnable_light and known.light:
            scene = scene._replace(light=known.light)
            if self.session.cursor and known.light != "unknown":  # A verdict on the deal itself is not help.
                self.note_assistance()
        return scene

    def dead_spots(self) -> list[int]:
        return self.analyst.dead_spots(self.session.view) if self.shown.dead_arrays else []
