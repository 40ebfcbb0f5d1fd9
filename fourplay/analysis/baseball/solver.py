"""The Baseball solver. It is exact: it finds the words of each round (a *route*), and then their moves.

All that one round hands to the next is its four cards left over, so each set of four is followed up once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from typing import NamedTuple

from fourplay.analysis.baseball.hand import (
    Hand,
    Prefixes,
    RankedWords,
    Subset,
    Subsets,
    legal_words,
    suggestible_words,
    unranked_words,
)
from fourplay.analysis.search import Budget, Solution
from fourplay.analysis.word_index import highest_first
from fourplay.cards.letters import Card, Cards, word_of
from fourplay.games import baseball
from fourplay.games.base import Move
from fourplay.games.baseball import (
    LAST_ROUND,
    RESULT_TITLES,
    RESULTS,
    STACK_SIZE,
    TURN,
    WALK,
    WINS,
    Baseball,
    BaseballState,
)
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import KEPT

# For each round that can be completed, a word for each unfinished array, in the arrays' sorted order.
Route = list[tuple[str, ...]]

NO_LIMIT = STACK_SIZE  # As a number of avoided words: no route has more words than this.
# As they read inside a sentence.
RESULT_NAMES = RESULT_TITLES | {"homerun": "a home run", "grand-slam": "a grand slam"}

_hand_of = lru_cache(3 * KEPT)(Hand)  # A stack has three.


class BaseballLine(NamedTuple):
    """Moves that complete one or more rounds, or no moves at all, and the position after them."""

    moves: tuple[Move, ...]
    end: BaseballState

    @property
    def result(self) -> str | None:
        return self.end.reached

    def new_words(self, start: BaseballState) -> set[str]:
        """The words that its moves make."""
        return set(Counter(self.end.made) - Counter((*start.made, *map(word_of, start.field))))


def rank(result: str | None) -> int:
    """0 for no base, 1 for First Base, and so on up to 6 for a grand slam."""
    return RESULTS.index(result) + 1 if result else 0


def rounds_for(goal: str | None) -> int:
    """How many rounds a goal takes. No goal means any win."""
    return min(rank(goal or "home"), LAST_ROUND)


def base_name(round_: int) -> str:
    """The base that a round leads to."""
    return RESULT_NAMES[RESULTS[round_ - 1]]


def solve(game: Baseball, state: BaseballState, budget: Budget, goal: str | None = None) -> Solution:
    """`winnable` means that the goal can be met, or with no goal that any win can."""
    clean, whole = suggestible_words(game.lexicon, None, budget=budget), legal_words(game.lexicon)

    def line_for(aim: str | None) -> BaseballLine:
        line = best_line(game, state, clean, budget, aim)
        if _meets(line.result, aim) or whole is clean:
            return line
        other = best_line(game, state, whole, budget, aim)
        return other if _meets(other.result, aim) or rank(other.result) > rank(line.result) else line

    def vulgar(line: BaseballLine) -> bool:
        return not line.new_words(state).isdisjoint(game.lexicon.never_suggested)

    best = line = line_for(None)
    if goal in WINS and best.result in WINS and best.result != goal:
        line = line_for(goal)
        best = max(best, line, key=lambda found: rank(found.result))
    elif goal and goal not in WINS:
        line = line_for(goal) if vulgar(best) else best
        for count, end in enumerate(accumulate(line.moves, game.apply, initial=state)):
            if _meets(end.reached, goal):
                line = BaseballLine(line.moves[:count], end)
                break
    if _meets(line.result, goal):
        return Solution("winnable", line.moves, "", vulgar(line), best.result, best.moves)
    return Solution("unwinnable", None, _shortfall(best.result, goal), vulgar(best), best.result, best.moves)


def _meets(result: str | None, goal: str | None) -> bool:
    """A home run and a grand slam are different ways to win, so neither stands in for the other."""
    return result == goal if goal in WINS[1:] else rank(result) >= rounds_for(goal)


def _shortfall(best: str | None, goal: str | None) -> str:
    if best is None:
        return "The four arrays cannot all be made into words, so First Base cannot be reached."
    if goal and best in WINS:
        return f"This position allows {RESULT_NAMES[best]}, but not {RESULT_NAMES[goal]}."
    return f"No choice of words gets past {RESULT_NAMES[best]}."


def best_line(
    game: Baseball, state: BaseballState, ranked: RankedWords, budget: Budget, goal: str | None = None
) -> BaseballLine:
    """The line that meets the goal, or else goes furthest, with as few avoided words as that allows."""
    if game.status(state) != "playing":
        return BaseballLine((), state)
    if state.turned:
        return _line_for_turned(game, state, state.turned, ranked, budget, goal)
    win = goal if goal in WINS else "homerun" if state.ever_walked else "grand-slam"
    if win == "homerun" and state.round == LAST_ROUND - 1 and state.walked:
        routes = Routes(state, ranked, budget, last_starts=word_of(state.walked))
        if routes.completes(LAST_ROUND):
            return _play_route(game, state, routes.best(), WORD_LENGTH)
        win = "home"
    walks = WORD_LENGTH if win == "homerun" else 0
    if win == "home" and not state.ever_walked:
        walks = 1  # Or it would be a grand slam.
    return _play_route(game, state, Routes(state, ranked, budget).best(), walks)


def _line_for_turned(
    game: Baseball, state: BaseballState, card: Card, ranked: RankedWords, budget: Budget, goal: str | None
) -> BaseballLine:
    # Keep to the line from before the turn if it wanted this card, so that a hint does not change its mind.
    before = best_line(game, state._replace(turned=None, hand=(card, *state.hand)), ranked, budget, goal)
    if before.moves[:1] == (TURN,):
        return BaseballLine(before.moves[1:], before.end)
    lines = [BaseballLine((), state)]
    for move in game.moves(state):
        array = () if move == WALK else (*state.field[int(move.target) - 1], card)
        if len(array) < WORD_LENGTH or word_of(array) in ranked:
            rest = best_line(game, game.apply(state, move), ranked, budget, goal)
            lines.append(BaseballLine((move, *rest.moves), rest.end))

    def merit(line: BaseballLine) -> tuple[bool, int, int]:
        avoided = sum(map(ranked.avoids, line.new_words(state)))
        return goal in WINS and line.result == goal, rank(line.result), -avoided

    return max(lines, key=merit)


def _play_route(game: Baseball, state: BaseballState, route: Route, walks: int) -> BaseballLine:
    """Make a route's words, nearest card first. In round 3, walk that many cards of its last word."""
    moves: list[Move] = []
    for index, words in enumerate(route):
        if state.reached in WINS:
            break
        # The cards that each kind of move has still to place.
        wanted = {
            baseball.play(spot + 1): capitals(word)[len(state.field[spot]) :]
            for spot, word in enumerate(words_by_spot(state, words))
        }
        if state.round == LAST_ROUND - 1 and route[index + 1 :]:
            wanted[WALK] = capitals(route[-1][0])[len(state.walked) : walks]
        while due := [move for move, cards in wanted.items() if cards]:
            if WALK in due and len("".join(wanted.values())) == len(wanted[WALK]) + 1:
                due = [WALK]  # The last play would end the round.
            depth, move = min((state.hand.index(wanted[move][0]), move) for move in due)
            step = [baseball.slide(depth), TURN, move] if depth else [TURN, move]
            state = reduce(game.apply, step, state)
            moves += step
            wanted[move] = wanted[move][1:]
    return BaseballLine(tuple(moves), state)


def arrays_of(state: BaseballState) -> tuple[Cards, ...]:
    """The arrays that this round must finish."""
    return state.field[:1] if state.round == LAST_ROUND else state.field


def words_by_spot(state: BaseballState, words: Sequence[str]) -> tuple[str, ...]:
    """A route's words for this round in the order of the spots, with the words that are finished already."""
    arrays = [word_of(array) for array in arrays_of(state)]
    unfinished = sorted((array, spot) for spot, array in enumerate(arrays) if len(array) < WORD_LENGTH)
    for (_, spot), word in zip(unfinished, words, strict=False):
        arrays[spot] = word
    return tuple(arrays)


def reaches_home(game: Baseball, stack: Sequence[str], lexicon: Lexicon, budget: Budget) -> bool:
    """Can a fresh stack be won with only these words?"""
    return Routes(game.start(stack), unranked_words(lexicon), budget).completes(LAST_ROUND)


class Round(NamedTuple):
    """What is still to do in a round."""

    number: int
    arrays: Prefixes
    walked: str = ""


class Routes:
    """The routes from a position with no card turned. The word that reaches Home starts with `last_starts`.

    `allowed` is how many avoided words a route may have, and `goal` the last round that it must complete.
    """

    def __init__(
        self, state: BaseballState, ranked: RankedWords, budget: Budget, last_starts: str = ""
    ) -> None:
        self.ranked, self.budget, self.last_starts = ranked, budget, last_starts
        self.hands: dict[int, Hand] = {}
        for number in range(state.round, LAST_ROUND):
            cards = state.hand if number == state.round else baseball.base_cards(state.stack, number)
            self.hands[number] = _hand_of("".join(sorted(word_of(cards))), ranked)
        if state.round == LAST_ROUND:
            self.last_starts = word_of(state.field[0])
            self.now = Round(LAST_ROUND, tuple(self.last_starts + word_of(state.hand)))
        else:
            arrays = sorted(word_of(array) for array in state.field if len(array) < WORD_LENGTH)
            self.now = Round(state.round, tuple(arrays), word_of(state.walked))
        # By round, goal and allowance: the left-overs from which the goal is out of reach.
        self._dead: dict[tuple[int, int, int], Subsets] = defaultdict(int)

    def furthest_round(self) -> int:
        """The last round that can be completed: 4 is Home. It is the one before this if none can."""
        goals = range(LAST_ROUND, self.now.number - 1, -1)
        return next((goal for goal in goals if self.completes(goal)), self.now.number - 1)

    def completes(self, goal: int, allowed: int = NO_LIMIT) -> bool:
        return self._completes(self.now, goal, allowed)

    def best(self) -> Route:
        """The first of `each`, or nothing if this round cannot be completed."""
        return next(self.each(), [])

    def each(self) -> Iterator[Route]:
        """A route for each set of cards that this round can leave and still go furthest.

        Those with the fewest avoided words come first, the cheapest in this round leading. Then come those
        with one more, and no others.
        """
        # Most stacks need no avoided word, and that search is the quickest.
        goal = LAST_ROUND if self.completes(LAST_ROUND, 0) else self.furthest_round()
        if goal < self.now.number:
            return
        fewest = next(allowed for allowed in range(NO_LIMIT + 1) if self.completes(goal, allowed))
        seen = set()
        for allowed in (fewest, min(fewest + 1, NO_LIMIT)):
            for route in self._routes(self.now, goal, allowed):
                if route[0] not in seen:
                    seen.add(route[0])
                    yield route

    def count_home(self, enough: int) -> int:
        """The ways Home, told apart by the cards that each round leaves. Counting stops at `enough`."""
        counts: dict[Round, int] = {}

        def ways(round_: Round) -> int:
            if round_.number == LAST_ROUND:
                return int(bool(self._last_words(round_, NO_LIMIT)))
            if round_ not in counts:
                self.budget.spend()
                counts[round_] = 0
                for left in highest_first(self.hands[round_.number].left_after(round_.arrays)):
                    counts[round_] += ways(self._after(round_, left))
                    if counts[round_] >= enough:
                        break
            return counts[round_]

        return min(ways(self.now), enough)

    def _completes(self, round_: Round, goal: int, allowed: int) -> bool:
        if round_.number > goal:
            return True
        self.budget.spend()
        if round_.number == LAST_ROUND:
            return bool(self._last_words(round_, allowed))
        hand = self.hands[round_.number]
        for here, later in _shares(allowed, len(round_.arrays)):
            untried = hand.left_after(round_.arrays, here) & ~self._dead[round_.number, goal, later]
            if any(self._leads_on(round_, left, goal, later) for left in highest_first(untried)):
                return True
        return False

    def _leads_on(self, round_: Round, left: Subset, goal: int, allowed: int) -> bool:
        key = round_.number, goal, allowed
        if allowed < 0 or self._dead[key] >> left & 1:
            return False
        if self._completes(self._after(round_, left), goal, allowed):
            return True
        self._dead[key] |= 1 << left
        return False

    def _routes(self, round_: Round, goal: int, allowed: int) -> Iterator[Route]:
        if round_.number > goal:
            yield []
        elif round_.number == LAST_ROUND:
            for word in self._last_words(round_, allowed):
                yield [(word,)]
        else:
            hand = self.hands[round_.number]
            wanted = 0
            for here, later in _shares(allowed, len(round_.arrays)):
                wanted |= hand.left_after(round_.arrays, here) & ~self._dead[round_.number, goal, later]
            if round_.number == LAST_ROUND - 1:
                # Few left-overs spell a last word, so finding those first saves the most work.
                good = (left for left in highest_first(wanted) if self._leads_on(round_, left, goal, allowed))
                wanted = sum(1 << left for left in good)
            for words, left in hand.ways(round_.arrays, wanted, self.budget):
                later = allowed if allowed == NO_LIMIT else allowed - sum(map(self.ranked.avoids, words))
                if self._leads_on(round_, left, goal, later):
                    yield [words, *next(self._routes(self._after(round_, left), goal, later))]

    def _after(self, round_: Round, left: Subset) -> Round:
        """The next round, in which each card left over is an array."""
        cards = round_.walked + self.hands[round_.number].letters(left)
        return Round(round_.number + 1, tuple(sorted(cards)))

    def _last_words(self, round_: Round, allowed: int) -> list[str]:
        words = self.ranked.words_from("".join(round_.arrays), self.last_starts)
        return [word for word in words if allowed or not self.ranked.avoids(word)]


def _shares(allowed: int, arrays: int) -> list[tuple[int, int]]:
    """Each way to share an allowance of avoided words between this round and the later ones."""
    if allowed == NO_LIMIT:
        return [(arrays, NO_LIMIT)]
    return [(here, allowed - here) for here in range(min(allowed, arrays) + 1)]
