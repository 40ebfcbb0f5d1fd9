"""What lies behind the coach's best move: the word it is heading for, and whether it needs a rare one."""

from collections.abc import Iterator
from functools import reduce

from fourplay.analysis.four_play.coach.fragments import Fragments
from fourplay.analysis.four_play.coach.positions import chains_of
from fourplay.analysis.four_play.coach.weighing import (
    QUICK,
    Weighing,
    position_of,
    strategy_for,
    weigh_with,
)
from fourplay.analysis.four_play.viable import Unused, before_the_turn
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.games.base import Move, notation
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, carry
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import WORD_LENGTH

MOST_LINES = 3
# A line is played without a look at the cards that it turns up. It must keep this share of the move's merit.
GOOD_ENOUGH = 0.95


def intention(
    game: FourPlay, view: FourPlayView, weighing: Weighing, budget: Budget
) -> tuple[tuple[Move, ...], str | None]:
    """The best move and those that follow it with the cards now face up, and any word that they make."""
    first = weighing.moves[0].move
    after, spot = before_the_turn(view, first), SPOTS.index(first.target)
    if len(after.field[spot]) == WORD_LENGTH:
        return (first,), word_of(after.field[spot])

    strategy = strategy_for(game, weighing.words, weighing.all_out, budget)
    lines = list(_lines_to_a_word(strategy.tables.fragments, after, spot))
    if not lines:
        return (first,), None

    def merit(position: FourPlayView) -> float:
        return weigh_with(weighing.words, game, position, weighing.all_out, budget, QUICK).merit

    found = []
    for is_rare, line in sorted(lines, key=lambda found: (found[0], notation(found[1])))[:MOST_LINES]:
        end = reduce(before_the_turn, line, after)
        word = word_of(end.field[SPOTS.index(line[-1].target)])
        found.append((merit(end) * (1 - strategy.rare_word_cost if is_rare else 1), line, word))
    best, line, word = max(found, key=lambda each: each[0])
    if best > 0 and best >= GOOD_ENOUGH * merit(after):
        return (first, *line), word
    return (first,), None


def everyday_chance(game: FourPlay, view: FourPlayView, weighing: Weighing, budget: Budget) -> float | None:
    """If the best move builds what only a rare word can finish: the best chance of a move that needs none.

    Both chances come from the same search, so they can be compared. It is 0 if every move needs a rare word.
    """
    if weighing.all_out:
        return None
    known = everyday(game.lexicon).intersection(weighing.words)

    def needs_a_rare_word(move: Move, spots: str) -> bool:
        unused = Unused(game, before_the_turn(view, move), budget)
        arrays = (spot for spot in map(SPOTS.index, spots) if len(unused.arrays.get(spot, ())) > 1)
        return any(known.isdisjoint(unused.words_at(spot)) for spot in arrays)

    best, *others = weighing.moves
    if not needs_a_rare_word(best.move, best.move.target):
        return None
    # A word that is finished and waits to be taken is no longer a matter of choice.
    open_spots = "".join(
        spot for spot, cards in zip(SPOTS, view.field, strict=True) if len(cards) < WORD_LENGTH
    )
    return max((other.chance for other in others if not needs_a_rare_word(other.move, open_spots)), default=0)


def _lines_to_a_word(
    fragments: Fragments, view: FourPlayView, spot: int
) -> Iterator[tuple[bool, tuple[Move, ...]]]:
    """Each way that the cards in sight finish the array at a spot, and whether the word is rare."""
    places = [*SPOTS, *PILES]  # By piece.
    free = [name for name, array in zip(SPOTS, view.field, strict=True) if not array]
    for chains in chains_of(fragments, position_of(fragments, view)):
        for made, pieces in zip(chains.made.tolist(), chains.pieces.T.tolist(), strict=True):
            if made < fragments.word or spot not in pieces:
                continue
            first, *rest = (places[piece] for piece in pieces)
            if first in SPOTS:
                yield made == fragments.rare_word, tuple(carry(place, first) for place in rest)
            elif free:
                yield made == fragments.rare_word, tuple(carry(place, free[0]) for place in (first, *rest))
