"""Trying a mistake again. Its position comes back as a copy, so the game itself stays as it is."""

from dataclasses import dataclass

from fourplay.analysis import analyst_for
from fourplay.analysis.review import AS_GOOD, Swing
from fourplay.analysis.search import Budget
from fourplay.errors import IllegalMove, Remedy
from fourplay.games.base import Json
from fourplay.session.answers import Answer
from fourplay.session.midend import Midend, SecondTry
from fourplay.session.review import seen_review
from fourplay.text import percent, series

WAYS_ON = ANSWER, NEXT, BACK = (
    Remedy("The coach's choice", "hint"),
    Remedy("Next mistake", "retry"),
    Remedy("Back to the game", "resume"),
)


@dataclass(frozen=True, kw_only=True)
class Retried(Answer):
    """What is to be said is among the notes."""

    move_number: int


def begin(midend: Midend, move_number: int | None) -> SecondTry:
    """Bring back the position before a mistake: by default the worst, and then each in turn."""
    if not (mistakes := seen_review(midend).mistakes):
        raise IllegalMove("The review finds no mistake to try again")
    numbers, last = [mistake.position + 1 for mistake in mistakes], midend.second_try
    if move_number is None:
        if last and [*mistakes] == [last.mistake]:
            raise IllegalMove("This is the only mistake that the review finds")
        tried = numbers.index(last.mistake.position + 1) if last and last.mistake in mistakes else -1
        move_number = numbers[(tried + 1) % len(numbers)]
    if move_number not in numbers:
        choose = Remedy(f"Choose {series(map(str, sorted(numbers)), 'or')}")
        raise IllegalMove(f"The review finds no mistake at move {move_number}", choose)
    mistake = mistakes[numbers.index(move_number)]
    midend.second_try = SecondTry(mistake, midend.session.copy_at(mistake.position))
    midend.findings.choices = []
    return midend.second_try


def ask(midend: Midend, tried: SecondTry) -> None:
    midend.tell(f"{tried.mistake.headline} Look for a better move.")
    _answer(midend, tried, {}, ANSWER, BACK)


def reveal(midend: Midend, tried: SecondTry) -> None:
    midend.tell(tried.mistake.reason)
    _answer(midend, tried, {"mistake": tried.mistake.to_json()}, NEXT, BACK)


def judge(midend: Midend, tried: SecondTry) -> None:
    """Say how the move just made compares, and take it back before the card that it turns up is seen."""
    mistake, copy = tried
    moves, analyst = copy.rewind(mistake.position), analyst_for(copy.game)
    midend.findings.choices = []
    first, better = moves[0], mistake.better  # Which empty pile a card shifts to makes no difference.
    is_the_coachs = better and (first.action, first.source) == (better.action, better.source)
    if not is_the_coachs and all(move.action in ("shift", "take") for move in moves):
        raise IllegalMove("That costs nothing, but only puts the choice off. Look for a play or a join")
    swing = analyst.swing(copy.state, moves, midend.coaching, Budget())
    played = max(swing.before - mistake.cost, 0)
    verdict, opening = _verdict(swing, played)
    chances = f"{percent(swing.after)}, against {percent(played)} in your game"
    best = "" if verdict == "best" else f" and {percent(swing.before)} at best"
    midend.tell(
        f"{opening}: {analyst.described(copy.view, moves)} leaves a chance of {chances}{best}.",
        kind="gain" if verdict == "best" else "plain",
    )
    data = {"verdict": verdict, "chance": swing.after, "played": round(played, 3), "best": swing.before}
    _answer(midend, tried, data, NEXT if verdict == "best" else ANSWER, BACK)


def _verdict(swing: Swing, played: float) -> tuple[str, str]:
    if swing.cost < AS_GOOD:
        return "best", "As good as the coach"
    if abs(swing.after - played) < AS_GOOD:
        return "same", "No better"
    return ("better", "Better, but not the best") if swing.after > played else ("worse", "Worse")


def _answer(midend: Midend, tried: SecondTry, data: Json, *offers: Remedy) -> None:
    number = tried.mistake.position + 1
    content = {"retry": {"position": tried.mistake.position, **data}}
    midend.answers.append(Retried(data=content, offers=offers, move_number=number))
