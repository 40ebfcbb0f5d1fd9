"""From a route to its moves, card by card, in the style that the result needs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fourplay.analysis.baseball.hand import Vocabulary
from fourplay.analysis.baseball.route import Route, furthest_route
from fourplay.analysis.search import Budget
from fourplay.cards.letters import Card, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND, RESULTS, WINS, Baseball, BaseballState
from fourplay.text import capitals
from fourplay.words.bundled import never_suggested
from fourplay.words.familiarity import familiarity
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

# A word costs the square of its distance from this Zipf frequency, so two fair words beat one rare one.
BEST_KNOWN = 8
EVERYDAY = 3  # Once in a million words.
UNWANTED_COST = 100
VULGAR_COST = 10_000

RESULT_NAMES = {
    "first": "First Base",
    "second": "Second Base",
    "third": "Third Base",
    "home": "Home",
    "homerun": "a home run",
    "grand-slam": "a grand slam",
}


class Step(NamedTuple):
    """One card's moves: any slide, the turn unless it is turned, and `play N` or `walk`."""

    moves: tuple[Move, ...]
    card: Card
    word: str | None  # What the card is for, where it is for a word of this round or a home run.
    reached: str | None  # The result after it.


class Plan(NamedTuple):
    result: str | None
    steps: tuple[Step, ...] = ()

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def vulgar(self) -> bool:
        return any(step.word in never_suggested() for step in self.steps)


def rank(result: str | None) -> int:
    return RESULTS.index(result) + 1 if result else 0


def meets(result: str | None, goal: str | None) -> bool:
    """A home run and a grand slam are styles, so neither stands in for the other."""
    return result == goal if goal in WINS[1:] else rank(result) >= rank(goal or "home")


@lru_cache(maxsize=4)
def vocabularies(lexicon: Lexicon, suggest: Lexicon | None = None) -> tuple[Vocabulary, ...]:
    """The words to prefer, those that may be suggested, and the whole list."""
    scores = familiarity(lexicon)
    clean = lexicon.suggestible.words
    wanted = set(clean) if suggest is None else set(clean).intersection(suggest)
    costs = {word: round((BEST_KNOWN - score) ** 2) for word, score in scores.items()}
    for word in costs.keys() - wanted:
        costs[word] += VULGAR_COST if word in never_suggested() else UNWANTED_COST
    preferred = [word for word in wanted if suggest is not None or scores[word] >= EVERYDAY]
    return tuple(Vocabulary({word: costs[word] for word in words}) for words in (preferred, clean, lexicon))


def best_plan(
    game: Baseball, state: BaseballState, known: Sequence[Vocabulary], budget: Budget, goal: str | None = None
) -> Plan:
    """The plan that meets the goal, or else goes furthest, from the smallest vocabulary that allows it."""
    if game.status(state) != "playing":
        return Plan(state.reached)
    plans = []
    for size in range(len(known)):
        plans.append(_plan(game, state, known[: size + 1], budget, goal))
        if plans[-1].result == (goal if goal in WINS else _highest(state)):
            break
    return max(plans, key=lambda plan: _merit(plan, goal))


def _highest(state: BaseballState) -> str:
    return "homerun" if state.ever_walked else "grand-slam"


def _merit(plan: Plan, goal: str | None) -> tuple[bool, int]:
    return goal in WINS and plan.result == goal, rank(plan.result)


def _plan(
    game: Baseball, state: BaseballState, known: Sequence[Vocabulary], budget: Budget, goal: str | None
) -> Plan:
    if state.turned:
        return _plan_turned(game, state, state.turned, known, budget, goal)
    style = goal if goal in WINS else _highest(state)
    if style == "homerun" and state.round == LAST_ROUND - 1 and state.walked:
        route = furthest_route(state, known, budget, word_of(state.walked))
        if len(route) == 2:
            return _follow(game, state, route, WORD_LENGTH)
        style = "home"
    # Home with no card ever walked would be a grand slam.
    walks = WORD_LENGTH if style == "homerun" else int(style == "home" and not state.ever_walked)
    return _follow(game, state, furthest_route(state, known, budget), walks)


def _plan_turned(
    game: Baseball,
    state: BaseballState,
    card: Card,
    known: Sequence[Vocabulary],
    budget: Budget,
    goal: str | None,
) -> Plan:
    # Keep to the plan from before the turn if it wanted this card, so that a hint does not change its mind.
    before = _plan(game, state._replace(turned=None, hand=(card, *state.hand)), known, budget, goal)
    if before.steps and (first := before.steps[0]).moves[0] == "turn":
        return Plan(before.result, (first._replace(moves=first.moves[1:]), *before.steps[1:]))
    plans = [Plan(state.reached)]
    for move in game.moves(state):
        word = None
        after = game.apply(state, move)
        rest = Plan(after.reached) if after.reached in WINS else _plan(game, after, known, budget, goal)
        if move == "walk":
            for_home_run = state.round == LAST_ROUND - 1 and rest.result == "homerun"
            word = next((step.word for step in rest.steps if for_home_run and move in step.moves), None)
        elif len(array := (*state.field[int(move[-1]) - 1], card)) < WORD_LENGTH:
            word = next((step.word for step in rest.steps if move in step.moves), None)
        elif (word := word_of(array)) not in known[-1].costs:
            continue
        plans.append(Plan(rest.result, (Step((move,), card, word, after.reached), *rest.steps)))
    return max(plans, key=lambda plan: (_merit(plan, goal), not plan.vulgar))


def _follow(game: Baseball, state: BaseballState, route: Route, walks: int) -> Plan:
    """Play out a route, walking that many cards of its last word in round 3."""
    steps = []
    reaches_home = state.round + len(route) > LAST_ROUND
    for words in route:
        if state.reached in WINS:
            break
        targets = dict(_targets(state, words))
        if reaches_home and state.round == LAST_ROUND - 1:
            last = route[-1][0]
            targets["walk"] = last, capitals(last)[len(state.walked) : walks]
        while due := _due(targets):
            slide, move = min((state.hand.index(card), move) for move, card in due.items())
            moves = (f"slide {slide}", "turn", move) if slide else ("turn", move)
            for made in moves:
                state = game.apply(state, made)
            word, cards = targets[move]
            targets[move] = word, cards[1:]
            steps.append(Step(moves, cards[0], word, state.reached))
    return Plan(state.reached, tuple(steps))


def _targets(state: BaseballState, words: Sequence[str]) -> Iterator[tuple[Move, tuple[str, str]]]:
    """For each unfinished array: the move that adds to it, its word, and the cards that it lacks."""
    arrays = state.field[:1] if state.round == LAST_ROUND else state.field
    spots = sorted((word_of(array), spot) for spot, array in enumerate(arrays, 1) if len(array) < WORD_LENGTH)
    for (array, spot), word in zip(spots, words, strict=True):
        yield f"play {spot}", (word, capitals(word)[len(array) :])


def _due(targets: dict[Move, tuple[str, str]]) -> dict[Move, Card]:
    """The card that each move needs next. The round's last play waits for the walks, since it ends them."""
    due = {move: cards[0] for move, (_, cards) in targets.items() if cards}
    plays_left = sum(len(cards) for move, (_, cards) in targets.items() if move != "walk")
    return {"walk": due["walk"]} if "walk" in due and plays_left == 1 else due
