"""Why the coach's move is worth making, from the face-up cards alone."""

from collections.abc import Iterator, Sequence

from fourplay.analysis.scorpion.deadlock import deadlocked
from fourplay.analysis.scorpion.layouts import face_up
from fourplay.analysis.scorpion.naming import name, suit_name
from fourplay.analysis.scorpion.position import (
    DEAL,
    DEALT_ON,
    DOWN,
    KINGS,
    RUNS,
    STOCK,
    TAKE,
    Position,
    Step,
    builds,
    play,
    take,
)
from fourplay.games.scorpion import FACE_DOWN, ScorpionView
from fourplay.text import series


def move_reason(view: ScorpionView, step: Step, others: Sequence[Step], worse: Sequence[Step]) -> str:
    """What the move gains, and what is wrong with another. `worse` are the `others` that won less often."""
    shown = face_up(view)
    card, source, onto = step
    if card == TAKE:
        return f"Take the finished run of {suit_name(shown[source][-1])} off column {source + 1}."
    if card == DEAL:
        advice = _deal_reason(shown, others)
    else:
        where = f"to the empty column {onto + 1}" if card in KINGS else f"onto {name(card + 1)}"
        gains = list(_gains(view, shown, step))[:2]
        advice = f"{name(card)} {where} {' and '.join(gains)}."
    warning = next(_warnings(view, shown, step, others, worse), None)
    return f"{advice} {warning}" if warning else advice


def _deal_reason(shown: Position, others: Sequence[Step]) -> str:
    if not others:
        return "Deal the stock: no other move gains anything."
    aces = [name(column[-1]) for column in shown[:DEALT_ON] if column and column[-1] in RUNS]
    if aces:
        return f"Deal the stock now, while it covers {series(aces)}: nothing can be built on an Ace anyway."
    return "Deal the stock now: it shows three more cards before you commit to another move."


def _gains(view: ScorpionView, shown: Position, step: Step) -> Iterator[str]:
    """What the move achieves, the most telling first."""
    card, source, onto = step
    after = play(shown, step)
    left, group = after[source], shown[source][len(after[source]) :]
    if not left and FACE_DOWN in view.columns[source]:
        yield f"turns up a hidden card in column {source + 1}"
    elif not left and card in KINGS:
        top = name(group[-1])
        yield f"keeps the stock off {top}" if source < DEALT_ON else f"lets the stock fall on {top}"
    elif not left:
        kings = [name(king) for king in _homeless_kings(view, after)]
        yield f"empties column {source + 1} for {kings[0] if len(kings) == 1 else 'a King'}"
    if card not in KINGS and (taking := take(after)) and taking[1] == onto:
        yield f"finishes the run of {suit_name(group[-1])}"
    if tangled := [under for under in left if under + 1 in group]:
        yield f"untangles the reversed {name(tangled[-1])} and {name(tangled[-1] + 1)}"
    if left:
        follows = any(following == left[-1] - 1 for following, _, _ in builds(after))
        yield f"uncovers {name(left[-1])}" + (f" for {name(left[-1] - 1)}" if follows else "")


def _homeless_kings(view: ScorpionView, shown: Position) -> list[int]:
    """The face-up Kings that lie on other cards."""
    kings = []
    for column, seen in zip(view.columns, shown, strict=False):
        on_others = seen if FACE_DOWN in column else seen[1:]
        kings += [card for card in on_others if card in KINGS]
    return kings


def _warnings(
    view: ScorpionView, shown: Position, step: Step, others: Sequence[Step], worse: Sequence[Step]
) -> Iterator[str]:
    """What is wrong with the other moves, the gravest first."""
    for other in others:
        if other[0] not in (DEAL, step[0]) and deadlocked(play(shown, other)):
            yield f"Moving {name(other[0])} now would make a deadlock."
    yield from _spare_the_column(view, shown, step, worse)
    for card, source, onto in worse:
        if card != DEAL and card not in KINGS and shown[source][-1] in RUNS:
            yield f"Leave {name(card)}: it would cap column {onto + 1} with {name(shown[source][-1])}."


def _spare_the_column(
    view: ScorpionView, shown: Position, step: Step, worse: Sequence[Step]
) -> Iterator[str]:
    """Why a King that could have an empty column should not."""
    homeless = _homeless_kings(view, shown)
    waiting = [name(king) for king in homeless]
    waiting += ["a King that is still hidden" for king in KINGS if king + DOWN in shown[STOCK]]
    for king, _, onto in worse:
        if king not in homeless or king == step[0] or (step[0] == DEAL and onto < DEALT_ON):
            continue
        if step[0] in homeless:
            yield f"It is likelier to need the column than {name(king)} is."
        elif step[0] not in KINGS and (rest := [other for other in waiting if other != name(king)]):
            yield f"Keep the empty column: {rest[0]} may need it more than {name(king)}."
