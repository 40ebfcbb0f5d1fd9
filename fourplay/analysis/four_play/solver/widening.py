"""Ever wider beams, until one wins or leaves nothing out."""

from fourplay.analysis.four_play.solver.beam import Beam, Outcome
from fourplay.analysis.four_play.solver.moves import Field, Piles
from fourplay.analysis.four_play.solver.wording import plain_charges
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.analysis.split import Split, split
from fourplay.games.four_play import FourPlay

WIDTHS = (10, 24, 72, 216, 648, 2_000, 6_000)  # Three times the last would come close to 500 MB.
SPLIT_WIDTH = 24  # When this one fails, it is time to ask whether the cards make words at all.
VULGAR_WIDTH = 648  # From this one on the whole list is tried too, in case time runs out.
SPLIT_WORK = 2_000


def decide(game: FourPlay, piles: Piles, field: Field, budget: Budget) -> Outcome:
    """Never-suggested words are used only if the search without them is proved lost, or stops undecided."""
    suggestible = game.lexicon.suggestible
    clean = _Widening(spellings_of(game, suggestible, budget), piles, field, budget)
    clean.widen_to(VULGAR_WIDTH - 1)
    if clean.outcome.win:
        return clean.outcome
    whole = clean
    if suggestible is not game.lexicon:
        whole = _Widening(spellings_of(game, budget=budget), piles, field, budget)
    try:
        for width in WIDTHS:
            clean.widen_to(width)
            if clean.outcome.win or whole.widen_to(width).lost:
                break
    except OutOfBudget:
        if not whole.outcome.win:
            raise
    return clean.outcome if clean.outcome.win else whole.outcome


def split_position(spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> Split:
    # It has a small allowance of its own, so that a hard split cannot use up the beams' work.
    return split(spellings, "".join(piles), field, Budget(SPLIT_WORK, cancelled=budget.exhausted))


class _Widening:
    """The search with one word list, which can be taken up again where it left off."""

    def __init__(self, spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> None:
        self.outcome = Outcome()
        self._beam = Beam(spellings, plain_charges(spellings, budget), budget)
        self._position = piles, field
        self._widths = list(WIDTHS)

    def widen_to(self, limit: int) -> Outcome:
        while self._widths and self._widths[0] <= limit and not self.outcome.decided:
            width = self._widths.pop(0)
            self.outcome = self._beam.search(*self._position, width)
            if width == SPLIT_WIDTH and not self.outcome.decided:
                found = split_position(self._beam.spellings, *self._position, self._beam.budget)
                self.outcome = Outcome(lost=found.possible is False)
        return self.outcome
