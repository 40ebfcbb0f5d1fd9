"""Can a position of Four Play or Hot Four Play be won, with every card known?

Ever wider beams are tried until one wins or leaves nothing out. docs/solvers.md gives the method.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from fourplay.analysis.four_play.solver.beam import Beam, Node, Outcome, tables
from fourplay.analysis.four_play.solver.line import line_for
from fourplay.analysis.four_play.solver.moves import Field, Piles
from fourplay.analysis.four_play.solver.wording import familiar_charges, plain_charges, words_made
from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.analysis.split import Split, split
from fourplay.cards.letters import letters
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.words.lexicon import WORD_LENGTH

WIDTHS = (8, 24, 72, 216, 648, 2_000, 6_000, 18_000)  # The last is what fits in memory.
VULGAR_WIDTH = 648  # From here on the whole list is tried too, in case time runs out.
REWORDING_WIDTHS = (10, 30)
REWORDING_CHARGE = 600  # A line that is charged less than this is left as it is.
SPLIT_WORK = 2_000


@lru_cache(maxsize=1)
def prepare(game: FourPlay) -> None:
    """Build the tables that `solve` would otherwise build on first use."""
    clean = spellings_of(game, game.lexicon.suggestible)
    tables(clean)
    familiar_charges(clean)


def solve(game: FourPlay, state: FourPlayState, budget: Budget) -> Solution:
    clean = spellings_of(game, game.lexicon.suggestible)
    piles, field = _position(clean, state)
    win = None
    try:
        for outcome in _outcomes(game, piles, field, budget):
            if outcome.lost:
                return Solution("unwinnable", reason=_reason(game, state, budget))
            win = outcome.win
    except OutOfBudget:
        if win is None:
            raise
    if win is None:
        return Solution("unknown")
    vulgar = any(code not in clean.words for code in words_made(win))
    if not vulgar:
        win = _reworded(win, clean, piles, field, budget)
    return Solution("winnable", line_for(win, state, clean), vulgar=vulgar)


def _position(spellings: Spellings, state: FourPlayState) -> tuple[Piles, Field]:
    """The position once its finished words are taken."""
    arrays = (array for array in state.field if 0 < len(array) < WORD_LENGTH)
    return tuple(sorted(map(spellings.code, state.piles))), tuple(sorted(map(spellings.code, arrays)))


def _outcomes(game: FourPlay, piles: Piles, field: Field, budget: Budget) -> Iterator[Outcome]:
    """Wins and proofs of loss. A win with a never-suggested word may be followed by one without."""
    clean = _Search(spellings_of(game, game.lexicon.suggestible), piles, field, budget)
    while clean.width and clean.width < VULGAR_WIDTH:
        clean.widen()
    if not clean.outcome.win and game.lexicon.suggestible is not game.lexicon:
        whole = _Search(spellings_of(game), piles, field, budget)
        while whole.width and not clean.outcome.win:
            (clean if 0 < clean.width <= whole.width else whole).widen()
        if whole.outcome.win or whole.outcome.lost:
            yield whole.outcome
        while clean.width:
            clean.widen()
        if not clean.outcome.win:
            return
    while clean.width:
        clean.widen()
    yield clean.outcome


class _Search:
    """Ever wider beams with one word list. `width` is the next to try, or 0 when there is no more to do."""

    def __init__(self, spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> None:
        self.beam = Beam(spellings, plain_charges(spellings), budget)
        self.piles, self.field = piles, field
        self.width = WIDTHS[0]
        self.outcome = Outcome()

    def widen(self) -> None:
        self.outcome = self.beam.search(self.piles, self.field, self.width)
        if self.outcome == Outcome() and self.width == WIDTHS[1]:
            found = _split(self.beam.spellings, self.piles, self.field, self.beam.budget)
            self.outcome = Outcome(lost=found.possible is False)
        wider = (width for width in WIDTHS if width > self.width)
        self.width = 0 if self.outcome.win or self.outcome.lost else next(wider, 0)


def _split(spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> Split:
    # It has work of its own to spend, so that no change to it can alter which deals are won within a budget.
    return split(spellings, "".join(piles), field, Budget(SPLIT_WORK, cancelled=budget.exhausted))


def _reworded(win: Node, spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> Node:
    """A win in more familiar words, if one is soon found."""
    if not any(code in plain_charges(spellings) for code in words_made(win)):
        return win
    charges = familiar_charges(spellings)
    charged = sum(charges.get(code, 0) for code in words_made(win))
    with suppress(OutOfBudget):
        for width in REWORDING_WIDTHS if charged >= REWORDING_CHARGE else ():
            if other := Beam(spellings, charges, budget).search(piles, field, width).win:
                return other if other.charged < charged else win
    return win


def _reason(game: FourPlay, state: FourPlayState, budget: Budget) -> str:
    if game.status(state) == "lost":
        return "No move is left."
    spellings = spellings_of(game)
    piles, field = _position(spellings, state)
    sets = tables(spellings)[1].sets
    possible = sets.within("".join(piles + field))
    for array in field:
        if not sets.holding(array) & possible:
            return f"No word can be made with {letters(spellings.cards(array))} from the cards that are left."
    if (found := _split(spellings, piles, field, budget)).possible is False:
        return f"{found.reason[:1].upper()}{found.reason[1:]}."
    return "Every way of playing the cards in this order comes to a dead end."
