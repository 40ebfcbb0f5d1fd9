"""From a view to the coach's opinion of each play and join."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.calibration import Calibration, calibration_for
from fourplay.analysis.four_play.coach.fragments import DEAD, EMPTY, Fragments, flags_of
from fourplay.analysis.four_play.coach.lookahead import ROOT, Effort, FirstMoves, Lookahead, Strategy
from fourplay.analysis.four_play.coach.network import network_for, weights_name
from fourplay.analysis.four_play.coach.positions import (
    HEADS,
    PLAYS,
    TAILS,
    Positions,
    awaits_card,
    best_of_each,
    is_won,
    moves_of,
    shuffled_deals,
    turn_up,
)
from fourplay.analysis.four_play.coach.tables import tables_of
from fourplay.analysis.four_play.viable import dead_spots, suggestions, why_dead
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import short_split, split
from fourplay.cards.letters import letters
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, carry, take
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

FULL = Effort(nodes=12_000, worth=0.002)
BRIEF = Effort(nodes=1_500, worth=0.004)  # Enough to state a chance, when there is no move to choose.
QUICK = Effort(nodes=0, worth=0)  # The network alone.
ANY_LIST_NODES = 4_000  # The most without traits, since a position of a long list can cost many times more.
# By `weights_name`, and whether the network knows the list by heart. One that does needs fewer rare words.
RARE_WORD_COST = {
    ("four-play", False): 0.02,
    ("four-play", True): 0.01,
    ("hot", False): 0.04,
    ("hot", True): 0.007,
}
# The most work for a split of the cards into words: to check the best move, and to prove a loss.
CHECK_WORK, PROOF_WORK = 500, 2_000
SLIM = 1e-9  # The least chance that is not a proof of loss.


class WeighedMove(NamedTuple):
    move: Move
    chance: float  # Of winning after it, by following the coach.
    merit: float  # What moves are ranked by: the search's own chance, less the cost of rare words to come.


class Weighing(NamedTuple):
    """A view as it will be once its finished words are taken. A chance of 0 is a proof, for these words."""

    chance: float
    moves: tuple[WeighedMove, ...]  # Those that can still win, best first. None while a card can turn up.
    words: Lexicon  # What the coach planned with.
    rough: bool  # The chances have not been checked for this list and deck.
    all_out: bool
    merit: float
    raw_chance: float  # The search's own, before calibration.
    alike: Mapping[Move, WeighedMove]  # Each play and join that can win, from whichever like place.


def weigh(
    game: FourPlay, view: FourPlayView, coaching: Coaching, budget: Budget, effort: Effort = FULL
) -> Weighing:
    """Plan with the words asked for while they can win, and after that with all that may be suggested."""
    word_lists = suggestions(game.lexicon, coaching.suggest), suggestions(game.lexicon, None)
    for words in dict.fromkeys(word_lists):
        weighing = weigh_with(words, game, view, coaching.all_out, budget, effort)
        if weighing.chance:
            break
    return weighing


def weigh_with(
    words: Lexicon, game: FourPlay, view: FourPlayView, all_out: bool, budget: Budget, effort: Effort
) -> Weighing:
    """Plan with these words alone."""
    strategy = strategy_for(game, words, all_out, budget)
    fragments = strategy.tables.fragments
    calibration = calibration_for(game, words, all_out)
    lost = Weighing(0, (), words, calibration.rough, all_out, merit=0, raw_chance=0, alike={})
    laid_out = position_of(fragments, view)
    root = laid_out.sorted()
    if (root.arrays == DEAD).any():
        return lost
    if is_won(fragments, root)[0]:
        return lost._replace(chance=1, merit=1, raw_chance=1)

    if strategy.network.traits is None:
        effort = effort._replace(nodes=min(effort.nodes, ANY_LIST_NODES))
    lookahead = Lookahead(strategy, root, budget)
    lookahead.search(effort, partial(cannot_split, fragments, budget))
    if not lookahead.is_choosing:
        raw, merit = float(lookahead.graph.chance[ROOT]), float(lookahead.graph.merit[ROOT])
        # A sample of the cards to come proves nothing.
        raw, merit = min(max(raw, SLIM), 1 - 1e-6), max(merit, SLIM)
        chance = calibration.chance(raw, len(game.unseen(view)))
        return lost._replace(chance=chance, merit=merit, raw_chance=raw)

    first_moves = lookahead.first_moves()
    ranked = list(_ranked(first_moves, laid_out, view, calibration))
    if not ranked:
        return lost
    moves = tuple(weighed for weighed, _ in ranked)
    alike = {name: weighed for weighed, names in ranked for name in names}
    raw = float(first_moves.chance[0])
    return Weighing(moves[0].chance, moves, words, calibration.rough, all_out, moves[0].merit, raw, alike)


def proof_of_loss(game: FourPlay, view: FourPlayView, budget: Budget) -> str | None:
    """Why the unused cards cannot become words of the whole list, if a short search shows it."""
    if spots := dead_spots(game, view, budget):
        array = view.field[spots[0] - 1]
        return f"{letters(array)} at spot {spots[0]} is dead, as {why_dead(game, array)}"
    in_piles = [*game.unseen(view), *(top for top in view.tops if top)]
    arrays = [array for array in view.field if 0 < len(array) < WORD_LENGTH]
    # The coach has the smaller list's tables anyway, and a split in its words settles the question.
    for words in dict.fromkeys([game.lexicon.suggestible, game.lexicon]):
        found = short_split(spellings_of(game, words, budget), in_piles, arrays, PROOF_WORK, budget)
        if found.possible:
            return None
    return found.reason if found.possible is False else None


def quick_wins(game: FourPlay, games: int, seed: int, budget: Budget) -> int:
    """How many seeded shuffles the network wins alone, all out. The coach, which looks ahead, wins more."""
    strategy = strategy_for(game, game.lexicon.suggestible, True, budget)
    fragments = strategy.tables.fragments
    positions, face_down = shuffled_deals(fragments, games, np.random.default_rng(seed))
    wins = 0
    while (moves := moves_of(fragments, positions)).after.size:
        budget.spend()
        chance = strategy.network.forecast(strategy.tables, moves.after, budget).chance
        best = best_of_each(moves.position, chance)
        best = best[chance[best] > 0]
        positions, face_down = moves.after.pick(best), face_down[:, moves.position[best]]
        wins += int(is_won(fragments, positions).sum())
        next_card = face_down[np.bitwise_count(positions.hidden).astype(int) - 1, np.arange(positions.size)]
        kinds = np.where(awaits_card(fragments, positions), next_card, fragments.no_card)
        positions = turn_up(fragments, positions, kinds)
    return wins


def chore(view: FourPlayView, weighing: Weighing | None = None) -> Move | None:
    """The take or shift to make before any of the weighing's moves. It never costs anything."""
    waiting = [spot for spot, array in zip(SPOTS, view.field, strict=True) if len(array) == WORD_LENGTH]
    # With the piles gone, words wait until the joins are done, so that the last can be chosen for Baseball.
    to_join = any(0 < len(array) < WORD_LENGTH for array in view.field)
    if waiting and (any(view.heights) or not (weighing.moves if weighing else to_join)):
        return take(waiting[0])
    if not all(view.heights) and max(view.heights) > 1:
        return carry(PILES[view.heights.index(max(view.heights))], PILES[view.heights.index(0)])
    return None


def strategy_for(game: FourPlay, words: Lexicon, all_out: bool, budget: Budget) -> Strategy:
    rare_words = frozenset() if all_out else frozenset(words) - everyday(game.lexicon, budget=budget)
    tables = tables_of(spellings_of(game, words, budget), rare_words, budget=budget)
    network = network_for(tables.fragments)
    return Strategy(tables, network, RARE_WORD_COST[weights_name(game), network.traits is not None])


def position_of(fragments: Fragments, view: FourPlayView) -> Positions:
    """The view as one position, but unsorted: in the order of its spots and piles."""
    code = fragments.spellings.code
    arrays = [fragments.number(code(array)) if len(array) < WORD_LENGTH else EMPTY for array in view.field]
    tops = [fragments.kinds.index(code([top])) if top else fragments.no_card for top in view.tops]
    unseen = [fragments.kinds.index(kind) for kind in code(fragments.spellings.game.unseen(view))]
    hidden = fragments.sets.of(np.array(unseen, int)[:, None], 1)
    return Positions(np.array(arrays)[:, None], np.array(tops)[:, None], hidden)


def cannot_split(fragments: Fragments, budget: Budget, position: Positions) -> bool:
    """Whether a short search proves that the cards of one position cannot all become words."""
    hidden = fragments.sets.kind_of_bit[flags_of(position.hidden)[0] > 0]
    tops = position.tops[position.tops != fragments.no_card]
    loose = "".join(fragments.kinds[kind] for kind in [*hidden, *tops])
    arrays = [fragments.code(array) for array in position.arrays[:, 0] if array != EMPTY]
    short_search = Budget(CHECK_WORK, cancelled=budget.exhausted)
    return split(fragments.spellings, loose, arrays, short_search).possible is False


def _ranked(
    moves: FirstMoves, laid_out: Positions, view: FourPlayView, calibration: Calibration
) -> Iterator[tuple[WeighedMove, list[Move]]]:
    """Each move that can still win, best first, with all the ways to write it."""
    arrays, tops = laid_out.arrays[:, 0].tolist(), laid_out.tops[:, 0].tolist()
    # Of two equal cards, the taller pile's saves a shift.
    piles = sorted(range(len(PILES)), key=lambda pile: -view.heights[pile])

    def spots_like(place: int) -> list[str]:
        return [spot for spot, array in zip(SPOTS, arrays, strict=True) if array == sorted(arrays)[place]]

    def piles_like(place: int) -> list[str]:
        return [PILES[pile] for pile in piles if tops[pile] == sorted(tops)[place]]

    merit, hidden = 1.0, int(np.bitwise_count(laid_out.hidden[0]))
    for number, chance, own_merit in zip(moves.number, moves.chance, moves.merit, strict=True):
        if number < PLAYS:
            sources, targets = piles_like(number % 4), spots_like(number // 4)
        else:
            sources, targets = spots_like(TAILS[number - PLAYS]), spots_like(HEADS[number - PLAYS])
        names = [carry(source, target) for source in sources for target in targets if source != target]
        merit = min(merit, float(own_merit))  # A tidy move may have passed a slightly better one.
        yield WeighedMove(names[0], calibration.chance(float(chance), hidden), merit), names
