"""A round as a player thinks of it: which four words to make, and which four cards to carry on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from fourplay.analysis.baseball.hand import RankedWords, legal_words, suggestible_words
from fourplay.analysis.baseball.solver import (
    BaseballLine,
    Routes,
    arrays_of,
    base_name,
    best_line,
    rank,
    words_by_spot,
)
from fourplay.analysis.hint import RoundPlan, RoundPlans
from fourplay.analysis.search import Budget
from fourplay.cards.letters import Cards, letters, word_of
from fourplay.errors import BadInput
from fourplay.games.base import replaced
from fourplay.games.baseball import LAST_ROUND, RESULTS, WALK, Baseball, BaseballState
from fourplay.text import capitals, quoted, series
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

MOST_PLANS = 4
ROUTES_LOOKED_AT = 20  # For plans that differ enough to be worth showing.


def round_plans(
    game: Baseball, state: BaseballState, typed: Sequence[str], suggest: Lexicon | None, budget: Budget
) -> RoundPlans:
    """The plans from here, or if the player goes on to make the words that they typed. Raises BadInput."""
    if (status := game.status(state)) != "playing":
        return RoundPlans(game.lexicon, False, status == "won", f"The game is {status}.")
    own = _checked(game, state, typed)
    clean, whole = suggestible_words(game.lexicon, suggest, budget=budget), legal_words(game.lexicon)
    positions = list(
        dict.fromkeys(made for placed in _placed(game, state) for made in _with_words(placed, own))
    )
    furthest = max((Routes(position, whole, budget).furthest_round() for position in positions), default=0)
    plans = _furthest_plans(state, positions, own, clean, budget)
    if not own and (first := plan_of(state, best_line(game, state, clean, budget))):
        plans.insert(0, first)
    summary = _summary(state, own, furthest) if positions else _short_of_cards(state, own)
    shown = _varied(state, plans, len(own))
    if furthest > max((rank(plan.reaches) for plan in shown), default=state.round - 1):
        summary += " That takes a word that hints never suggest."
    return RoundPlans(game.lexicon, furthest >= state.round, furthest == LAST_ROUND, summary, shown)


def plan_of(state: BaseballState, line: BaseballLine) -> RoundPlan | None:
    """This round's part of a line, if it completes the round."""
    ahead = line.end.made[len(state.made) :]
    rounds = [ahead[start : start + WORD_LENGTH] for start in range(0, len(ahead), WORD_LENGTH)]
    return _plan(state, rounds) if rounds else None


def in_play(state: BaseballState) -> Cards:
    """The cards that can still be played in this round."""
    return (state.turned, *state.hand) if state.turned else state.hand


def _checked(game: Baseball, state: BaseballState, typed: Sequence[str]) -> list[str]:
    """The typed words in the lexicon's form. Each must be in the list, and have an array of its own."""
    words = game.lexicon.typed(" ".join(typed)).replace(",", " ").split()
    arrays = [word_of(array) for array in arrays_of(state)]
    if len(words) > len(arrays):
        limit = "one word" if len(arrays) == 1 else "four words"
        raise BadInput(f"This round has only {limit}, and you gave {len(words)}.")
    for word in words:
        if word not in game.lexicon:
            raise BadInput(f"{quoted(capitals(word))} is not in the word list. Try another four-letter word.")
    if not any(all(map(str.startswith, words, order)) for order in permutations(arrays)):
        starts = series(map(capitals, arrays))
        raise BadInput(
            f"{series(map(capitals, words))} cannot be laid here. "
            f"Each word must start with an array of its own, and the field has {starts}."
        )
    return words


def _placed(game: Baseball, state: BaseballState) -> Iterator[BaseballState]:
    """The position with any turned card put in each place that it may go, and the round not yet ended."""
    if not state.turned:
        yield state
        return
    for move in game.moves(state):
        if move == WALK:
            yield game.apply(state, move)
        else:
            spot = int(move.target) - 1
            field = replaced(state.field, spot, (*state.field[spot], state.turned))
            yield state._replace(turned=None, field=field)


def _with_words(state: BaseballState, words: Sequence[str]) -> Iterator[BaseballState]:
    """Each way to finish arrays as these words with cards of the hand, and the round not yet ended."""
    if not words:
        yield state
        return
    word = tuple(capitals(words[0]))
    for spot, array in enumerate(arrays_of(state)):
        needed, hand = Counter(word[len(array) :]), Counter(state.hand)
        if word[: len(array)] == array and needed <= hand:
            left = tuple(sorted((hand - needed).elements()))
            made = state._replace(field=replaced(state.field, spot, word), hand=left)
            for position in _with_words(made, words[1:]):
                # A word that is given twice needs two arrays.
                if position.field.count(word) >= words.count(words[0]):
                    yield position


def _furthest_plans(
    state: BaseballState, positions: list[BaseballState], own: list[str], clean: RankedWords, budget: Budget
) -> list[RoundPlan]:
    """The plans from these positions that go furthest, the best first."""
    theirs = {*own, *map(word_of, state.field)}
    found = []
    routes_each = max(MOST_PLANS, ROUTES_LOOKED_AT // max(len(positions), 1))
    for position in positions:
        for first, *later in islice(Routes(position, clean, budget).each(), routes_each):
            words = words_by_spot(position, first)
            new = [word for word in words if word not in theirs]
            if all(word in clean for word in new):
                avoided = sum(clean.avoids(word) for round_ in (new, *later) for word in round_)
                found.append((-len(later), avoided, sum(map(clean.cost, new)), [words, *later]))
    plans = [_plan(state, rounds) for *_, rounds in sorted(found)]
    return [plan for plan in plans if plan.reaches == plans[0].reaches]


def _varied(state: BaseballState, plans: Sequence[RoundPlan], fixed: int) -> tuple[RoundPlan, ...]:
    """The first few plans. Those that differ from an earlier one in a single word go to the back."""
    open_arrays = sum(len(array) < WORD_LENGTH for array in arrays_of(state)) - fixed
    chosen: list[RoundPlan] = []
    for least in (2, 1) if open_arrays > 1 else (1,):
        for plan in plans:
            changes = ((Counter(plan.words) - Counter(other.words)).total() for other in chosen)
            if len(chosen) < MOST_PLANS and all(changed >= least for changed in changes):
                chosen.append(plan)
    return tuple(chosen)


def _plan(state: BaseballState, rounds: Sequence[tuple[str, ...]]) -> RoundPlan:
    """`rounds` has this round's words by spot, then those of each later round that can be completed."""
    words, *later = rounds
    cards = Counter((*in_play(state), *state.walked, *"".join(map(letters, state.field))))
    left_over = tuple(sorted((cards - Counter(capitals("".join(words)))).elements()))
    return RoundPlan(words, left_over, RESULTS[state.round + len(later) - 1], _why(state.round, later))


def _why(round_: int, later: Sequence[tuple[str, ...]]) -> str:
    if round_ == LAST_ROUND:
        return ""
    if round_ == LAST_ROUND - 1:
        return f"Those spell {capitals(later[0][0])}, for Home." if later else "Those spell no word for Home."
    base = base_name(round_ + 1)
    if not later:
        return f"The cards on {base} cannot make words of them all."
    return f"With the cards on {base}, those can start {series(map(capitals, sorted(later[0])))}."


def _summary(state: BaseballState, own: Sequence[str], furthest: int) -> str:
    if furthest == LAST_ROUND:
        text = "Home can still be reached."
    elif furthest >= state.round:
        text = f"{base_name(furthest)} can still be reached, but not Home."
    else:
        text = f"{base_name(state.round)} cannot be reached: the cards will not finish every word."
    return f"With {series(map(capitals, own))}, {text}" if own else text


def _short_of_cards(state: BaseballState, own: Sequence[str]) -> str:
    words = series(map(capitals, own))
    if state.turned and any(_with_words(state._replace(hand=in_play(state)), own)):
        return f"{words} cannot be made: the turned {state.turned} has to go somewhere first."
    return f"{words} cannot be made: this round does not have the cards."
