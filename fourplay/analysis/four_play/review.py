"""A Four Play game's chances move by move, split into what the player chose and what the cards did."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from fourplay.analysis.four_play.advice import advise, is_guessing, weighed
from fourplay.analysis.four_play.coach.lookahead import Effort
from fourplay.analysis.four_play.coach.weighing import FULL, QUICK, Weighing, proof_of_loss, weigh_with
from fourplay.analysis.four_play.viable import before_the_turn
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.memo import remembered
from fourplay.analysis.review import AS_GOOD, Decision, MissedWord, Mistake, Review, Swing, accuracy
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.move_words import in_words
from fourplay.text import counted, percent, series
from fourplay.words.familiarity import everyday

GRADES = (("blunder", 0.25), ("mistake", 0.10), ("slip", 0.04))  # By the win chance given away.
IN_TROUBLE = 0.5  # Below this chance, the words that are never suggested are weighed too.
ANOTHER_PLAN = 0.04  # They count if they add this much. Less may be only the noise of a second search.
BAD_LUCK = 0.15  # A card that takes this much off the chance is worth a mention.


class Judgement(NamedTuple):
    swing: Swing
    rough: bool


def review(
    game: FourPlay,
    states: Sequence[FourPlayState],
    decisions: Sequence[Decision],
    coaching: Coaching,
    budget: Budget,
    progress: ReportProgress,
) -> Review:
    """Each decision is judged on what the player could see, never on the cards that it turned up."""
    coaching, views = coaching._replace(for_baseball=False), [game.view(state) for state in states]
    stops = [*decisions, Decision(len(states) - 1, (), game)]
    judged: dict[int, Judgement] = {}
    for position, moves, rules in stops:
        view = views[position]
        if not is_guessing(rules, view):
            # The first chance is stated, so it is the one that a hint gives.
            judged[position] = _judge(
                rules, budget, view, _builds(moves), coaching, QUICK if position else FULL
            )
        progress(position + 1, len(states))
    chances, swings = _chances(stops, judged)

    mistakes: list[Mistake] = []
    missed: dict[str, MissedWord] = {}
    to_find = everyday(game.lexicon, budget=budget).difference(views[-1].words)
    for position, moves, rules in decisions:
        swing = swings.get(position, Swing(0, 0))
        if grade := _grade(swing):
            better = _better(rules, budget, views[position], coaching)
            fall = f"your chance fell from {percent(swing.before)} to {percent(swing.after)}"
            headline = (
                f"Move {position + 1}, {in_words(rules, states[position], moves)}, was a {grade}: {fall}."
            )
            mistakes.append(Mistake.instead_of(better, position, moves[0], swing, grade, headline))
            if better.word in to_find and not better.waits:
                missed.setdefault(better.word, MissedWord(position, better.word))
    mistakes.sort(key=lambda mistake: -mistake.cost)

    given_away = sum(swing.cost for swing in swings.values())
    first, last = chances[0], chances[-1]
    calibrated = not any(judgement.rough for judgement in judged.values())
    sentences = [
        _opening(chances, calibrated),
        _how_well(list(swings.values())),
        _bad_luck(stops, swings, chances),
    ]
    return Review(
        chances=tuple(chances),
        calibrated=calibrated,
        mistakes=tuple(mistakes),
        skill=round(0 - given_away, 3),
        luck=None if first is None or last is None else round(last - first + given_away, 3),
        summary=" ".join(filter(None, sentences)),
        accuracy=accuracy(list(swings.values())),
        missed_words=tuple(missed.values()),
    )


def swing_of(
    game: FourPlay, view: FourPlayView, moves: Sequence[Move], coaching: Coaching, budget: Budget
) -> Swing:
    """One decision by itself, with the coach's full search."""
    return _judge(game, budget, view, _builds(moves), coaching._replace(for_baseball=False), FULL).swing


def _builds(moves: Sequence[Move]) -> tuple[Move, ...]:
    """The plays and joins. A take or a shift costs nothing."""
    return tuple(move for move in moves if move.action in ("play", "join"))


@remembered
def _judge(
    game: FourPlay,
    budget: Budget,
    view: FourPlayView,
    line: tuple[Move, ...],
    coaching: Coaching,
    effort: Effort,
) -> Judgement:
    """A glance is enough to pass a line of moves. It takes the coach's full search to blame one."""
    if view.status == "lost" or proof_of_loss(game, view, budget):
        return Judgement(Swing(0, 0), rough=False)
    weighing = weighed(game, budget, view, coaching, effort)
    swing = _swing(weighing, view, line, lambda after: weighed(game, budget, after, coaching, effort))
    if swing.cost > AS_GOOD and effort != FULL:
        return _judge(game, budget, view, line, coaching, FULL)
    looks_bad = _grade(swing) or swing.before < IN_TROUBLE
    if looks_bad and game.lexicon != game.lexicon.suggestible:
        # The player may be heading for a word that the coach never plans with.
        def by_whole_list(position: FourPlayView) -> Weighing:
            return weigh_with(game.lexicon, game, position, coaching.all_out, budget, effort)

        whole = _swing(by_whole_list(view), view, line, by_whole_list)
        if whole.after - swing.after > ANOTHER_PLAN:
            swing = whole
    return Judgement(swing, weighing.rough)


def _swing(
    weighing: Weighing, view: FourPlayView, line: Sequence[Move], weigh: Callable[[FourPlayView], Weighing]
) -> Swing:
    if not line:
        return Swing(weighing.chance, weighing.chance)
    if weighing.moves and not line[1:]:
        found = weighing.alike.get(line[0])
        return Swing(weighing.chance, found.chance if found else 0)
    # The coach has weighed only single moves, and none at all if it would shift first.
    return Swing(weighing.chance, weigh(reduce(before_the_turn, line, view)).chance)


@remembered
def _better(game: FourPlay, budget: Budget, view: FourPlayView, coaching: Coaching) -> Hint:
    return advise(game, view, coaching, budget)


def _chances(
    stops: Sequence[Decision], judged: dict[int, Judgement]
) -> tuple[list[float | None], dict[int, Swing]]:
    """The chance at each position, and the swing of each decision that could cost something.

    It works back from the end: where the coach saw no chance and the game went on to have one, there was one.
    """
    chances: list[float | None] = [None] * (stops[-1].position + 1)
    swings: dict[int, Swing] = {}
    end = len(chances)
    following: float | None = 0.0
    for position, moves, _ in reversed(stops):
        if position in judged:
            before, after = judged[position].swing
            kept = after or following
            if before and kept is not None and _builds(moves):
                kept = before if kept and before - kept < AS_GOOD else kept
                swings[position] = Swing(before, kept)
            # Inside a decision the player has yet to see what it turned up.
            chances[position:end] = [before or following, *[kept] * (end - position - 1)]
        end, following = position, chances[position]
    return chances, swings


def _grade(swing: Swing) -> str | None:
    return next((name for name, least in GRADES if swing.cost >= least), None)


def _opening(chances: Sequence[float | None], calibrated: bool) -> str:
    unjudged = "so there is no chance to state, and no move is judged, until every card had turned up."
    if chances[0] is None:
        return f"Your deck was not known, {unjudged}"
    began = f"Your chance of winning began at {'' if calibrated else 'roughly '}{percent(chances[0])}."
    if None in chances:
        return f"{began} After move {chances.index(None)} your deck proved to be another, {unjudged}"
    return began


def _how_well(swings: Sequence[Swing]) -> str:
    good, mistakes = sum(not swing.cost for swing in swings), sum(bool(_grade(swing)) for swing in swings)
    if good == len(swings):
        return "Every choice was as good as the coach's." if good else ""
    parts = [f"{good} {'was' if good == 1 else 'were'} as good as the coach's"] if good else []
    if close := len(swings) - good - mistakes:
        parts.append(f"{close} came close")
    if mistakes:
        parts.append(f"{mistakes} hurt your chance")
    return f"Of your {counted(len(swings), 'choice')}, {series(parts)}."


def _bad_luck(stops: Sequence[Decision], swings: dict[int, Swing], chances: Sequence[float | None]) -> str:
    """What the chance did between one decision and the next is the cards' doing."""
    falls = {
        decision.position: Swing(swings[decision.position].after, chance)
        for decision, following in pairwise(stops)
        if decision.position in swings and (chance := chances[following.position]) is not None
    }
    worst = max(falls, key=lambda position: falls[position].cost, default=None)
    if worst is None or falls[worst].cost < BAD_LUCK:
        return ""
    before, after = map(percent, falls[worst])
    return f"What turned up after move {worst + 1} was bad luck: it took you from {before} to {after}."
