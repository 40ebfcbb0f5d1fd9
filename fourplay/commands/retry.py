"""Trying a mistake again. Its position comes back as a copy, so the game itself stays as it is."""

from collections.abc import Sequence
from typing import Annotated

from fourplay.analysis.review import AS_GOOD, Swing
from fourplay.catalog import analyst_for
from fourplay.commands.review import can_look_back, can_retry, seen_review
from fourplay.errors import IllegalMove, Remedy
from fourplay.games.base import Json
from fourplay.games.move_words import in_words
from fourplay.midend.answers import Answer
from fourplay.midend.command import BACK_TO_THE_GAME, COMMANDS, HELP
from fourplay.midend.context import Context
from fourplay.midend.parameters import OptionalNumber, Typed
from fourplay.midend.state import SecondTry
from fourplay.text import percent, series

ANSWER, NEXT = Remedy("The coach's choice", "hint"), Remedy("Next mistake", "retry")
WAYS_ON = ANSWER, NEXT, BACK_TO_THE_GAME


class Retried(Answer):
    """What is to be said is among the notes."""

    move_number: int


@HELP.command(
    "Try a mistake again", searches=True, applies_to=can_retry, ready=can_look_back, in_second_try=True
)
def retry(
    context: Context,
    number: OptionalNumber = None,
    move: Annotated[Sequence[str], Typed("MOVE", many=True)] = (),
) -> Answer | None:
    """Try one of your mistakes again, and see how the move compares."""
    tried = _begin(context, number)
    if move:
        COMMANDS["enter"](" ".join(move)).run(context)
        return None
    context.tell(f"{tried.mistake.headline} Look for a better move.")
    return _answer(tried, {}, ANSWER)


def _begin(context: Context, move_number: int | None) -> SecondTry:
    """Bring back the position before a mistake: by default the worst, and then each in turn."""
    mistakes = seen_review(context).mistakes
    if not mistakes:
        raise IllegalMove("The review finds no mistake to try again")
    numbers, last = [mistake.position + 1 for mistake in mistakes], context.current.second_try
    if move_number is None:
        if last and [*mistakes] == [last.mistake]:
            raise IllegalMove("This is the only mistake that the review finds")
        tried = numbers.index(last.mistake.position + 1) if last and last.mistake in mistakes else -1
        move_number = numbers[(tried + 1) % len(numbers)]
    if move_number not in numbers:
        choose = Remedy(f"Choose {series(map(str, sorted(numbers)), 'or')}")
        raise IllegalMove(f"The review finds no mistake at move {move_number}", choose)
    mistake = mistakes[numbers.index(move_number)]
    context.current.second_try = SecondTry(mistake, context.session.copy_at(mistake.position))
    context.findings.choices = []
    return context.current.second_try


def reveal(context: Context, tried: SecondTry) -> Answer:
    context.tell(tried.mistake.reason)
    return _answer(tried, {"mistake": tried.mistake.to_json()}, NEXT)


def judge(context: Context, tried: SecondTry) -> None:
    """Say how the move just made compares, and take it back before the card that it turns up is seen."""
    mistake, copy = tried
    moves, analyst = copy.rewind(mistake.position), analyst_for(copy.game)
    context.findings.choices = []
    first, better = moves[0], mistake.better  # Which empty pile a card shifts to makes no difference.
    is_the_coachs = better and (first.action, first.source) == (better.action, better.source)
    if not is_the_coachs and all(move.action in ("shift", "take") for move in moves):
        raise IllegalMove("That costs nothing, but only puts the choice off. Look for a play or a join")
    swing = analyst.swing(copy.state, moves, context.coaching, context.budget)
    played = max(swing.before - mistake.cost, 0)
    verdict, opening = _verdict(swing, played)
    chances = f"{percent(swing.after)}, against {percent(played)} in your game"
    best = "" if verdict == "best" else f" and {percent(swing.before)} at best"
    context.tell(
        f"{opening}: {in_words(copy.game, copy.state, moves)} leaves a chance of {chances}{best}.",
        kind="gain" if verdict == "best" else "plain",
    )
    data = {"verdict": verdict, "chance": swing.after, "played": round(played, 3), "best": swing.before}
    context.answers.append(_answer(tried, data, NEXT if verdict == "best" else ANSWER))


def _verdict(swing: Swing, played: float) -> tuple[str, str]:
    if swing.cost < AS_GOOD:
        return "best", "As good as the coach"
    if abs(swing.after - played) < AS_GOOD:
        return "same", "No better"
    return ("better", "Better, but not the best") if swing.after > played else ("worse", "Worse")


def _answer(tried: SecondTry, data: Json, way_on: Remedy) -> Answer:
    position = tried.mistake.position
    content = {"retry": {"position": position, **data}}
    return Retried(data=content, offers=[way_on, BACK_TO_THE_GAME], move_number=position + 1)
