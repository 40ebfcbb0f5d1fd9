"""Can a position of Four Play or Hot Four Play be won, with every card known?

`widening` runs ever wider `beam` searches over the `moves`, ranked by the `judge`. A win is then given better
`wording` if that is quick, and written out as a `line`. docs/solvers.md gives the method.
"""

from fourplay.analysis.four_play.solver.beam import lookups
from fourplay.analysis.four_play.solver.line import line_for
from fourplay.analysis.four_play.solver.moves import Field, Piles
from fourplay.analysis.four_play.solver.widening import decide, split_position
from fourplay.analysis.four_play.solver.wording import familiar_charges, plain_charges, reworded
from fourplay.analysis.search import Budget, Solution
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.cards.letters import letters
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.words.lexicon import WORD_LENGTH


def prepare(game: FourPlay, budget: Budget | None = None) -> None:
    """Build the lookups that `solve` would otherwise build on first use. Raises OutOfBudget."""
    budget = budget or Budget()
    clean = spellings_of(game, game.lexicon.suggestible, budget)
    for spellings in (clean, spellings_of(game, budget=budget)):
        lookups(spellings, budget)
        plain_charges(spellings, budget)
    familiar_charges(clean, budget)


def solve(game: FourPlay, state: FourPlayState, budget: Budget) -> Solution:
    """`unknown` means that even the widest beam had to leave positions out."""
    clean = spellings_of(game, game.lexicon.suggestible, budget)
    piles, field = position(clean, state)
    win, lost = decide(game, piles, field, budget)
    if lost:
        return Solution("unwinnable", reason=_reason(game, state, budget))
    if win is None:
        return Solution("unknown")
    vulgar = any(word not in clean.words for word in win.words())
    if not vulgar:
        win = reworded(win, clean, piles, field, budget)
    return Solution("winnable", line_for(win, state, clean), vulgar=vulgar)


def position(spellings: Spellings, state: FourPlayState) -> tuple[Piles, Field]:
    """The position as the search sees it, once its finished words are taken."""
    arrays = (array for array in state.field if 0 < len(array) < WORD_LENGTH)
    return tuple(sorted(map(spellings.code, state.piles))), tuple(sorted(map(spellings.code, arrays)))


def _reason(game: FourPlay, state: FourPlayState, budget: Budget) -> str:
    if game.status(state) == "lost":
        return "No move is left."
    spellings = spellings_of(game, budget=budget)
    piles, field = position(spellings, state)
    sets = lookups(spellings, budget).judge.sets
    possible = sets.within("".join(piles + field))
    for array in field:
        if not sets.holding(array) & possible:
            return f"The cards that are left make no word with {letters(spellings.cards(array))} in it."
    if (found := split_position(spellings, piles, field, budget)).possible is False:
        return f"{found.reason[:1].upper()}{found.reason[1:]}."
    return "Every way of playing the cards in this order comes to a dead end."
