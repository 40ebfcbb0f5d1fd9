"""A Four Play game's chances move by move, split into what the player chose and what the cards did."""

from collections.abc import Sequence
from typing import NamedTuple

from fourplay.analysis.four_play.coach import hint, proof_of_loss
from fourplay.analysis.four_play.coach.calibration import setting, win_chance
from fourplay.analysis.four_play.coach.reasons import before_the_turn
from fourplay.analysis.four_play.coach.weighing import weigh
from fourplay.analysis.review import Mistake, ReportProgress, Review
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.spell import SPOTS
from fourplay.text import counted, percent, points

GRADES = (("blunder", 0.25), ("mistake", 0.10), ("slip", 0.04))  # By the win chance given away.


class Judgement(NamedTuple):
    chance: float
    best: Move | None = None


def review(
    game: FourPlay,
    states: Sequence[FourPlayState],
    moves: Sequence[Move],
    budget: Budget,
    progress: ReportProgress,
) -> Review:
    """Each move is judged on what the player could see, never on the card that it turned up."""
    chances: list[float] = []
    mistakes, given_away = [], 0.0
    for position, view in enumerate(map(game.view, states)):
        # A lost game stays lost, so what follows needs no search.
        chance, best = Judgement(0) if chances and not chances[-1] else _judge(game, view, budget)
        chances.append(chance)
        if position < len(moves) and chance and (move := moves[position]) != best and move[1] in SPOTS:
            cost = max(chance - _judge(game, before_the_turn(view, move), budget).chance, 0)
            given_away += cost
            if grade := next((name for name, least in GRADES if cost >= least), None):
                better = hint(game, view, None, budget)
                mistakes.append(Mistake(position, move, better.move, round(cost, 3), grade, better.reason))
        progress(position + 1, len(states))

    mistakes.sort(key=lambda mistake: -(mistake.cost or 0))
    skill, luck = round(0 - given_away, 3), round(chances[-1] - chances[0] + given_away, 3)
    calibrated = setting(game) is not None
    summary = _summary(chances, given_away, calibrated)
    return Review(tuple(chances), calibrated, tuple(mistakes), skill, luck, summary)


def _summary(chances: Sequence[float], given_away: float, calibrated: bool) -> str:
    cost = round(given_away * 100)
    luck = points(chances[-1]) - points(chances[0]) + cost  # From the rounded figures, so that they add up.
    return (
        f"You started with {'a' if calibrated else 'a rough'} chance of {percent(chances[0])}. "
        f"Your choices cost {counted(cost, 'point')}, "
        f"and the turn of the cards {'gave' if luck >= 0 else 'took'} {abs(luck)}."
    )


def _judge(game: FourPlay, view: FourPlayView, budget: Budget) -> Judgement:
    if view.status == "lost" or proof_of_loss(game, view):
        return Judgement(0)
    weighing = weigh(spellings_of(game, game.lexicon.suggestible), view, budget)
    value = weighing.value or weigh(spellings_of(game), view, budget).value
    stated = win_chance(game, view, value)
    return Judgement(value if stated is None else stated, weighing.moves[0].move if weighing.moves else None)
