"""Can a position of Four Play or Hot Four Play be won, with every card known?

Ever wider `beam` searches try the `moves`, ranked by the `judge`. A win is then given better-known words if
that is quick, and written out as a `line`. docs/methods.md gives the method.
"""

from contextlib import suppress

from fourplay.analysis.four_play.solver.beam import Beam, BeamResult, Charges, Node
from fourplay.analysis.four_play.solver.judge import Judge, shipped_weights
from fourplay.analysis.four_play.solver.line import line_for
from fourplay.analysis.four_play.solver.moves import Field, Joiner, Piles
from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.analysis.split import Split, split
from fourplay.cards.letters import letters
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import familiarity
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

WIDTHS = (10, 24, 72, 216, 648, 2_000, 6_000)  # Three times the last would come close to 500 MB.
SPLIT_WIDTH = 24  # When this one fails, it is time to ask whether the cards make words at all.
VULGAR_WIDTH = 648  # From this one on the whole list is tried too, in case time runs out.
SPLIT_WORK = 2_000

UNCOMMON_CHARGE = 150
VULGAR_CHARGE = 600
FAMILIAR = 3.5  # A Zipf frequency: about three times in a million words.
CHARGE_PER_ZIPF = 200
REWORDINGS = ((6, 90), (20, 150))  # A beam's width, tried if the mean charge for a word is above this.


class ListSolver:
    """What is worked out once for a word list, and serves every search with it."""

    def __init__(self, spellings: Spellings, budget: Budget) -> None:
        self.spellings = spellings
        self.joiner = Joiner(spellings, budget)
        self.judge = Judge(spellings, shipped_weights())
        # A nudge towards the `common` list. It is the same on every machine, so verdicts may rest on it.
        self.charges: dict[str, int] = {}
        lexicon, common = spellings.game.lexicon, set(bundled_words("common"))
        for code, word in budget.paced(spellings.words.items()):
            if word in lexicon.never_suggested:
                self.charges[code] = VULGAR_CHARGE
            elif lexicon.language != "en":
                self.charges[code] = 0  # Only wordfreq can tell whether it is rare.
            elif word not in common:
                self.charges[code] = UNCOMMON_CHARGE

    def beam(self, charges: Charges, budget: Budget) -> Beam:
        return Beam(self.joiner, self.judge, charges, budget)

    def split(self, piles: Piles, field: Field, budget: Budget) -> Split:
        # It has a small allowance of its own, so that a hard split cannot use up the beams' work.
        return split(self.spellings, "".join(piles), field, Budget(SPLIT_WORK, cancelled=budget.exhausted))


_solver = kept(ListSolver)


def solver_for(game: FourPlay, words: Lexicon, budget: Budget) -> ListSolver:
    return _solver(spellings_of(game, words, budget), budget=budget)


@kept
def _familiar_charges(solver: ListSolver, *, budget: Budget) -> Charges:
    """A firmer push by wordfreq, whose numbers can change: only for rewording a line that has won."""
    zipf, words = familiarity(solver.spellings.game.lexicon, budget=budget), solver.spellings.words
    return {
        code: charge + round(CHARGE_PER_ZIPF * max(FAMILIAR - zipf[words[code]], 0))
        for code, charge in budget.paced(solver.charges.items())
    }


def prepare(game: FourPlay, budget: Budget) -> None:
    """Build what `solve` would otherwise build on first use. Raises OutOfBudget."""
    solver_for(game, game.lexicon, budget)
    _familiar_charges(solver_for(game, game.lexicon.suggestible, budget), budget=budget)


def solve(game: FourPlay, state: FourPlayState, budget: Budget) -> Solution:
    """Find a winning line, or prove that there is none, unless even the widest beam is too narrow."""
    clean = solver_for(game, game.lexicon.suggestible, budget)
    piles, field = position(clean.spellings, state)
    win, lost = _decide(game, piles, field, budget)
    if lost:
        no_move = game.status(state) == "lost"
        return Solution(
            "unwinnable", reason="No move is left." if no_move else _reason(game, piles, field, budget)
        )
    if win is None:
        return Solution("unknown")
    vulgar = any(word not in clean.spellings.words for word in win.words())
    if not vulgar:
        win = _reworded(win, clean, piles, field, budget)
    unlimited = Budget(cancelled=budget.is_cancelled)  # A win that was found in time is not thrown away.
    return Solution("winnable", line_for(win, state, clean.spellings, unlimited), vulgar=vulgar)


def position(spellings: Spellings, state: FourPlayState) -> tuple[Piles, Field]:
    """The position as the search sees it, once its finished words are taken."""
    arrays = (array for array in state.field if 0 < len(array) < WORD_LENGTH)
    return tuple(sorted(map(spellings.code, state.piles))), tuple(sorted(map(spellings.code, arrays)))


class _Widening:
    """Ever wider beams with one word list, which can be taken up again where they left off."""

    def __init__(self, solver: ListSolver, piles: Piles, field: Field, budget: Budget) -> None:
        self.result = BeamResult()
        self._solver, self._position, self._budget = solver, (piles, field), budget
        self._widths = list(WIDTHS)

    def widen_to(self, limit: int) -> BeamResult:
        solver, budget = self._solver, self._budget
        while self._widths and self._widths[0] <= limit and not self.result.decided:
            width = self._widths.pop(0)
            self.result = solver.beam(solver.charges, budget).search(*self._position, width)
            if width == SPLIT_WIDTH and not self.result.decided:
                self.result = BeamResult(lost=solver.split(*self._position, budget).possible is False)
        return self.result


def _decide(game: FourPlay, piles: Piles, field: Field, budget: Budget) -> BeamResult:
    """Never-suggested words are used only if the search without them is proved lost, or stops undecided."""
    suggestible = game.lexicon.suggestible
    clean = _Widening(solver_for(game, suggestible, budget), piles, field, budget)
    clean.widen_to(VULGAR_WIDTH - 1)
    if clean.result.win:
        return clean.result
    whole = clean
    if suggestible is not game.lexicon:
        whole = _Widening(solver_for(game, game.lexicon, budget), piles, field, budget)
    try:
        for width in WIDTHS:
            clean.widen_to(width)
            if clean.result.win or whole.widen_to(width).lost:
                break
    except OutOfBudget:
        if not whole.result.win:
            raise
    return clean.result if clean.result.win else whole.result


def _reworded(win: Node, solver: ListSolver, piles: Piles, field: Field, budget: Budget) -> Node:
    """A win in more familiar words, if one is soon found."""
    words = win.words()
    with suppress(OutOfBudget):
        if solver.charges.keys().isdisjoint(words):
            return win
        charges = _familiar_charges(solver, budget=budget)
        charged = sum(charges.get(word, 0) for word in words)
        for width, tolerated in REWORDINGS:
            if charged <= tolerated * len(words):
                break
            other = solver.beam(charges, budget).search(piles, field, width).win
            if other and other.charged < charged:
                win, charged = other, other.charged
    return win


def _reason(game: FourPlay, piles: Piles, field: Field, budget: Budget) -> str:
    solver = solver_for(game, game.lexicon, budget)
    index = solver.spellings.index
    possible = index.within("".join(piles + field))
    for array in field:
        if not index.holding(array) & possible:
            return (
                f"The cards that are left make no word with {letters(solver.spellings.cards(array))} in it."
            )
    if reason := solver.split(piles, field, budget).reason:
        return f"{reason[0].upper()}{reason[1:]}."
    return "Every way of playing the cards in this order comes to a dead end."
