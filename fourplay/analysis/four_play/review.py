"""A Four Play game's chances move by move, split into what the player chose and what the cards did."""

from collections.abc import Sequence

from fourplay.analysis.four_play.advice import explain
from fourplay.analysis.four_play.coach import QUICK, Weighing, proof_of_loss, weigh
from fourplay.analysis.four_play.viable import before_the_turn
from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import Decision, MissedWord, Mistake, Review, accuracy
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.text import counted, percent, series
from fourplay.words.familiarity import everyday

GRADES = (("blunder", 0.25), ("mistake", 0.10), ("slip", 0.04))  # By the win chance given away.
AS_GOOD = 0.015  # The coach cannot tell apart two moves whose chances are closer than this.
BAD_LUCK = 0.15  # A card that takes this much off the chance is worth a mention.


def review(
    game: FourPlay,
    states: Sequence[FourPlayState],
    moves: Sequence[Move],
    budget: Budget,
    progress: ReportProgress,
) -> Review:
    """Each move is judged on what the player could see, never on the card that it turned up."""
    views = [game.view(state) for state in states]
    weighings = _weigh_all(game, views, moves, budget, progress)
    chances = _chances(weighings, len(views))

    decisions: dict[int, Decision] = {}
    for position, (view, weighing, move) in enumerate(zip(views, weighings, moves, strict=False)):
        if move.action in ("play", "join") and weighing.chance:
            decisions[position] = _decision(game, view, weighing, move, chances[position + 1], budget)

    mistakes: list[Mistake] = []
    missed: dict[str, MissedWord] = {}
    to_find = everyday(game.lexicon).difference(views[-1].words)
    for position, decision in decisions.items():
        if decision.cost and (better := explain(game, views[position], weighings[position], budget)):
            if grade := next((name for name, least in GRADES if decision.cost >= least), None):
                headline = _headline(position, moves[position], grade, decision)
                cost = round(decision.cost, 3)
                mistakes.append(
                    Mistake(position, moves[position], better.move, cost, grade, better.reason, headline)
                )
            if better.word in to_find and not better.waits:
                missed.setdefault(better.word, MissedWord(position, better.word))
    mistakes.sort(key=lambda mistake: -mistake.cost)

    given_away = sum(decision.cost for decision in decisions.values())
    calibrated = not any(weighing.rough for weighing in weighings)
    return Review(
        chances=tuple(chances),
        calibrated=calibrated,
        mistakes=tuple(mistakes),
        skill=round(0 - given_away, 3),
        luck=round(chances[-1] - chances[0] + given_away, 3),
        summary=_summary(chances, decisions, len(mistakes), calibrated),
        accuracy=accuracy(list(decisions.values())),
        missed_words=tuple(missed.values()),
    )


def _weigh_all(
    game: FourPlay,
    views: Sequence[FourPlayView],
    moves: Sequence[Move],
    budget: Budget,
    progress: ReportProgress,
) -> list[Weighing]:
    """The coach's opinion of each position, up to the first that is certainly lost."""
    weighings: list[Weighing] = []
    for position, view in enumerate(views):
        if view.status == "lost" or proof_of_loss(game, view, budget):
            break
        # A glance is enough to pass a move. It takes the coach's full search to blame one.
        weighing = weigh(game, view, Coaching(), budget, QUICK)
        if not position or (position < len(moves) and _looks_doubtful(weighing, moves[position])):
            weighing = weigh(game, view, Coaching(), budget)
        weighings.append(weighing)
        progress(position + 1, len(views))
    progress(len(views), len(views))
    return weighings


def _looks_doubtful(weighing: Weighing, move: Move) -> bool:
    if move.action not in ("play", "join"):
        return False
    found = weighing.find(move)
    return found is None or weighing.chance - found.chance > AS_GOOD / 3


def _chances(weighings: Sequence[Weighing], count: int) -> list[float]:
    chances = [weighing.chance for weighing in weighings] + [0.0] * (count - len(weighings))
    # The coach sees no chance in a word that it never suggests. If the game recovered, there was one.
    for position in reversed(range(count - 1)):
        chances[position] = chances[position] or chances[position + 1]
    return chances


def _decision(
    game: FourPlay, view: FourPlayView, weighing: Weighing, move: Move, next_chance: float, budget: Budget
) -> Decision:
    if weighing.moves:
        found = weighing.find(move)
        kept = found.chance if found else next_chance
    elif proof_of_loss(game, after := before_the_turn(view, move), budget):
        kept = 0.0
    else:
        # The coach would have shifted first, so it has not weighed the plays.
        kept = weigh(game, after, Coaching(), budget).chance or next_chance
    if kept and weighing.chance - kept < AS_GOOD:
        kept = weighing.chance
    return Decision(weighing.chance, kept)


def _headline(position: int, move: Move, grade: str, decision: Decision) -> str:
    fall = f"your chance fell from {percent(decision.before)} to {percent(decision.after)}"
    return f"Move {position + 1} ({move}) was a {grade}: {fall}."


def _summary(
    chances: Sequence[float], decisions: dict[int, Decision], mistakes: int, calibrated: bool
) -> str:
    about = "" if calibrated else "roughly "
    sentences = [f"Your chance of winning began at {about}{percent(chances[0])}."]
    if decisions:
        good = sum(not decision.cost for decision in decisions.values())
        sentences.append(_how_well(good, len(decisions) - good - mistakes, mistakes))
    # What the chance did between one choice and the next position is the card's doing.
    turns = {position: (decision.after, chances[position + 1]) for position, decision in decisions.items()}
    worst = max(turns, key=lambda position: turns[position][0] - turns[position][1], default=None)
    if worst is not None and turns[worst][0] - turns[worst][1] >= BAD_LUCK:
        before, after = map(percent, turns[worst])
        sentences.append(
            f"The card after move {worst + 1} was bad luck: it took you from {before} to {after}."
        )
    return " ".join(sentences)


def _how_well(good: int, close: int, mistakes: int) -> str:
    if not close and not mistakes:
        return "Every choice was as good as the coach's."
    parts = [f"{good} matched the coach"]
    if close:
        parts.append(f"{close} came close")
    if mistakes:
        parts.append(f"{mistakes} hurt your chance")
    return f"Of your {counted(good + close + mistakes, 'choice')}, {series(parts)}."
