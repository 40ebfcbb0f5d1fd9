"""The analyst of Four Play and Hot Four Play."""

from collections.abc import Sequence

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.four_play import viable
from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.hint import Coaching, Hint, Ladder, WordHelp
from fourplay.analysis.review import ReportProgress, Review
from fourplay.analysis.search import Budget, Solution
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.words.lexicon import Lexicon


class FourPlayAnalyst(Analyst[FourPlay, FourPlayState, FourPlayView]):
    def prepare(self) -> None:
        from fourplay.analysis.four_play import solver

        solver.prepare(self.game)

    def word_help(self, view: FourPlayView, suggest: Lexicon | None = None) -> WordHelp:
        return viable.word_help(self.game, view, suggest)

    def dead_spots(self, view: FourPlayView) -> list[int]:
        return viable.dead_spots(self.game, view)

    def ready_words(self, view: FourPlayView, suggest: Lexicon | None = None) -> tuple[str, ...]:
        ready = ready_words(self.game, view).keys() - self.game.lexicon.never_suggested
        return tuple(sorted(word for word in ready if suggest is None or word in suggest))

    def ladder(self, view: FourPlayView, hint: Hint) -> Ladder:
        from fourplay.analysis.four_play.ladder import ladder

        return ladder(self.game, view, hint)

    def review(
        self, states: Sequence[FourPlayState], moves: Sequence[Move], budget: Budget, progress: ReportProgress
    ) -> Review:
        from fourplay.analysis.four_play.review import review

        return review(self.game, states, moves, budget, progress)

    def _solve(self, state: FourPlayState, budget: Budget, goal: str | None) -> Solution:
        from fourplay.analysis.four_play import solver

        return solver.solve(self.game, state, budget)

    def _hint(self, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
        from fourplay.analysis.four_play import coach

        return coach.hint(self.game, view, coaching.suggest, budget)
