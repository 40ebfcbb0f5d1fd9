"""From a route to its moves, card by card, in the style that the result needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.analysis.baseball.route import Route, Routes, words_by_spot
from fourplay.analysis.baseball.vocabulary import Vocabulary
from fourplay.analysis.search import Budget
from fourplay.cards.letters import Card, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import (
    LAST_ROUND,
    RESULTS,
    TURN,
    WALK,
    WINS,
    Baseball,
    BaseballState,
    play,
    slide,
)
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH

# As they read inside a sentence.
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


class Line(NamedTuple):
    result: str | None
    steps: tuple[Step, ...] = ()
    made: tuple[str, ...] = ()  # The words of every round that is over when the line ends.

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def words(self) -> set[str]:
        """The words that are still to be made."""
        return {step.word for step in self.steps if step.word}


def rank(result: str | None) -> int:
    return RESULTS.index(result) + 1 if result else 0


def meets(result: str | None, goal: str | None) -> bool:
    """A home run and a grand slam are styles, so neither stands in for the other."""
    return result == goal if goal in WINS[1:] else rank(result) >= rank(goal or "home")


def best_line(
    game: Baseball, state: BaseballState, vocabulary: Vocabulary, budget: Budget, goal: str | None = None
) -> Line:
    """The line that meets the goal, or else goes furthest, with as few avoided words as that allows."""
    if game.status(state) != "playing":
        return Line(state.reached, made=state.made)
    return _line(game, state, vocabulary, budget, goal)


def _line(
    game: Baseball, state: BaseballState, vocabulary: Vocabulary, budget: Budget, goal: str | None
) -> Line:
    if state.turned:
        return _line_turned(game, state, state.turned, vocabulary, budget, goal)
    highest = "homerun" if state.ever_walked else "grand-slam"
    style = goal if goal in WINS else highest
    if style == "homerun" and state.round == LAST_ROUND - 1 and state.walked:
        routes = Routes(state, vocabulary, budget, last_starts=word_of(state.walked))
        if routes.completes(LAST_ROUND):
            return _follow(game, state, routes.best(), WORD_LENGTH)
        style = "home"
    walks = 0
    if style == "homerun":
        walks = WORD_LENGTH
    elif style == "home" and not state.ever_walked:
        walks = 1  # Home with no card ever walked would be a grand slam.
    return _follow(game, state, Routes(state, vocabulary, budget).best(), walks)


def _line_turned(
    game: Baseball, state: BaseballState, card: Card, vocabulary: Vocabulary, budget: Budget, goal: str | None
) -> Line:
    # Keep to the line from before the turn if it wanted this card, so that a hint does not change its mind.
    before = _line(game, state._replace(turned=None, hand=(card, *state.hand)), vocabulary, budget, goal)
    if before.steps and (first := before.steps[0]).moves[0] == TURN:
        return before._replace(steps=(first._replace(moves=first.moves[1:]), *before.steps[1:]))
    lines = [Line(state.reached, made=state.made)]
    for move in game.moves(state):
        word = None
        after = game.apply(state, move)
        rest = best_line(game, after, vocabulary, budget, goal)
        if move == WALK:
            if state.round == LAST_ROUND - 1 and rest.result == "homerun":
                word = rest.made[-1]
        elif len(array := (*state.field[int(move.target) - 1], card)) < WORD_LENGTH:
            word = next((step.word for step in rest.steps if move in step.moves), None)
        elif (word := word_of(array)) not in vocabulary:
            continue
        lines.append(rest._replace(steps=(Step((move,), card, word, after.reached), *rest.steps)))

    def merit(line: Line) -> tuple[bool, int, int]:
        avoided = sum(map(vocabulary.avoids, line.words))
        return goal in WINS and line.result == goal, rank(line.result), -avoided

    return max(lines, key=merit)


def _follow(game: Baseball, state: BaseballState, route: Route, walks: int) -> Line:
    """Play out a route, walking that many cards of its last word in round 3."""
    steps = []
    reaches_home = state.round + len(route) > LAST_ROUND
    for words in route:
        if state.reached in WINS:
            break
        targets = dict(_targets(state, words))
        if reaches_home and state.round == LAST_ROUND - 1:
            last = route[-1][0]
            targets[WALK] = last, capitals(last)[len(state.walked) : walks]
        while due := _due(targets):
            depth, move = min((state.hand.index(card), move) for move, card in due.items())
            moves = (slide(depth), TURN, move) if depth else (TURN, move)
            for made in moves:
                state = game.apply(state, made)
            word, cards = targets[move]
            targets[move] = word, cards[1:]
            steps.append(Step(moves, cards[0], word, state.reached))
    return Line(state.reached, tuple(steps), state.made)


def _targets(state: BaseballState, words: Sequence[str]) -> Iterator[tuple[Move, tuple[str, str]]]:
    """For each array: the move that adds to it, its word, and the cards that it lacks."""
    for spot, (array, word) in enumerate(zip(state.field, words_by_spot(state, words), strict=False), 1):
        yield play(spot), (word, capitals(word)[len(array) :])


def _due(targets: dict[Move, tuple[str, str]]) -> dict[Move, Card]:
    """The card that each move needs next. The round's last play waits for the walks, since it ends them."""
    due = {move: cards[0] for move, (_, cards) in targets.items() if cards}
    plays_left = sum(len(cards) for move, (_, cards) in targets.items() if move != WALK)
    return {WALK: due[WALK]} if WALK in due and plays_left == 1 else due
