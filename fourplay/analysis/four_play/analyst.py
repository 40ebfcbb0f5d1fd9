"""The analyst of Four Play, and of any variant with its own `kind` and `suit_fault`, such as Hot."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.four_play import viable
from fourplay.analysis.four_play.ladder import ladder
from fourplay.analysis.four_play.typed_position import COUNT, FIELD, TOPS, typed_position
from fourplay.analysis.four_play.word_help import word_help
from fourplay.analysis.hint import Coaching, Hint, Ladder, Practice, TypedPosition, WordHelp
from fourplay.analysis.review import Decision, Review, Swing
from fourplay.analysis.search import Budget, ReportProgress, Solution
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS
from fourplay.words.lexicon import WORD_LENGTH, Lexicon


class FourPlayAnalyst(Analyst[FourPlay, FourPlayState, FourPlayView]):
    position_questions: ClassVar[Mapping[str, str]] = {
        "field": "What is at spots 1 to 4? For example: QU,S,,ING",
        "tops": "What is on top of piles a to d? For example: I,T,E,A",
        "used": "Which words have been taken, first to last? For example: cave jolt",
        "heights": "How many cards are in each pile? For example: 10,10,9,9",
    }

    def practice(self, number: int, budget: Budget | None = None) -> Practice:
        from fourplay.analysis.practice import practice_deal

        return practice_deal(type(self.game), self.game.lexicon, number, budget)

    def typed_position(
        self, answers: Mapping[str, str], *, whole: bool = False
    ) -> TypedPosition[FourPlay, FourPlayView]:
        if "field" not in answers or "tops" not in answers:
            both = Remedy("Give both", options={**FIELD.options, **TOPS.options})
            raise BadInput("A position of real cards needs the field and the top cards.", both)
        used, heights = answers.get("used", ""), answers.get("heights") or None
        position = typed_position(self.game, answers["field"], answers["tops"], used, heights)
        if whole and not heights:
            raise BadInput("To know when a pile runs out, it must be counted.", COUNT)
        return position

    def first_moves(self, view: FourPlayView) -> Sequence[tuple[str, str]]:
        for pile, top in zip(PILES, view.tops, strict=True):
            for spot, array in zip(SPOTS, view.field, strict=True):
                play = self.game.parse(pile + spot)
                fits = top and len(array) < WORD_LENGTH - 1
                if fits and not self.dead_spots(viable.before_the_turn(view, play)):
                    return [(str(play), f"play the top of pile {pile} to spot {spot}")]
        return []

    def prepare(self, budget: Budget | None = None) -> None:
        from fourplay.analysis.four_play import solver

        solver.prepare(self.game, budget or Budget())

    def word_help(
        self, view: FourPlayView, suggest: Lexicon | None = None, budget: Budget | None = None
    ) -> WordHelp:
        return word_help(self.game, view, suggest, budget)

    def dead_spots(self, view: FourPlayView) -> list[int]:
        return viable.dead_spots(self.game, view)

    def why_dead(self, view: FourPlayView, spot: int) -> str:
        return viable.why_dead(self.game, view.field[spot - 1])

    def ready_words(self, view: FourPlayView, suggest: Lexicon | None = None) -> tuple[str, ...]:
        ready = viable.ready_words(self.game, view).keys() - self.game.lexicon.never_suggested
        return tuple(sorted(word for word in ready if suggest is None or word in suggest))

    def ladder(self, view: FourPlayView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        return ladder(self.game, view, hint)

    @property
    def judges_views(self) -> bool:
        from fourplay.analysis.practice import is_practice

        # The coach would take the face-down cards to be shuffled, and in a practice deal they are not.
        return not is_practice(self.game.deck)

    def best_move(self, view: FourPlayView, coaching: Coaching, budget: Budget) -> Move | None:
        from fourplay.analysis.four_play.advice import plain_move

        plain = view.status == "playing" and self.judges_views and not coaching.for_baseball
        move = plain_move(self.game, view, coaching, budget) if plain else None
        return move or super().best_move(view, coaching, budget)

    def review(
        self,
        states: Sequence[FourPlayState],
        decisions: Sequence[Decision],
        coaching: Coaching,
        budget: Budget,
        progress: ReportProgress,
    ) -> Review:
        from fourplay.analysis.four_play.review import review

        if self.judges_views:
            return review(self.game, states, decisions, coaching, budget, progress)
        return super().review(states, decisions, coaching, budget, progress)

    def swing(self, state: FourPlayState, moves: Sequence[Move], coaching: Coaching, budget: Budget) -> Swing:
        from fourplay.analysis.four_play.review import swing_of

        if self.judges_views:
            return swing_of(self.game, self.game.view(state), moves, coaching, budget)
        return super().swing(state, moves, coaching, budget)

    def _solve(self, state: FourPlayState, budget: Budget, goal: str | None) -> Solution:
        from fourplay.analysis.four_play import solver

        return solver.solve(self.game, state, budget)

    def _hint(self, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
        from fourplay.analysis.four_play.advice import advise
        from fourplay.analysis.practice import practice_hint

        def ordinary(view: FourPlayView) -> Hint:
            return practice_hint(self.game, view, budget) or advise(self.game, view, coaching, budget)

        if coaching.for_baseball:
            from fourplay.analysis.baseball.planning import advise_for_baseball

            return advise_for_baseball(self.game, view, coaching, ordinary, budget)
        return ordinary(view)
