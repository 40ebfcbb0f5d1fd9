"""Scorpion's advice in a player's words: why a move is good, why a game is lost, and where to look."""

from collections.abc import Iterator, Sequence

from fourplay.analysis.hint import Ladder
from fourplay.analysis.scorpion.dead_ends import deadlocked, stuck_cards
from fourplay.analysis.scorpion.position import (
    CODES,
    DEAL,
    DEALT_ON,
    DOWN,
    KINGS,
    RUNS,
    STOCK,
    TAKE,
    TURN_UP,
    PackedMove,
    Position,
    builds,
    face_up,
    name,
    play,
    suit_name,
    take,
)
from fourplay.games.base import Move
from fourplay.games.scorpion import FACE_DOWN, ScorpionView
from fourplay.text import series

# What stops a card from moving, in words, and the card that must move first (None if nothing would help).
Obstacle = tuple[str, int | None]

MOST_CLAUSES = 3


def ladder(view: ScorpionView, move: Move | None) -> Ladder:
    """Help that stops short of the move: what can be gained, then where to look, then the card."""
    if move is None:
        return Ladder("The coach has no move to offer here.")
    if move.action == "deal":
        return Ladder("No move between the columns is worth making yet.", "The stock has not been used.")
    if move.action == "take":
        return Ladder("A run from King down to Ace is finished.", f"Look at column {move.source}.")
    number, column = next((n, cards) for n, cards in enumerate(view.columns, 1) if move.source in cards)
    card, depth = CODES[move.source], column.index(move.source)
    if depth and column[depth - 1] == FACE_DOWN:
        nudge = "One move turns up a hidden card."
    elif card in KINGS:
        nudge = "An empty column is waiting for a King."
    elif not depth:
        nudge = "One move empties a column."
    elif depth == len(column) - 1:
        nudge = "The best move is of a single card, from the end of its column."
    else:
        nudge = "The best card to move is buried: it brings the cards on top of it along."
    where = f"Look among the {suit_name(card)} in column {number}."
    return Ladder(nudge, where, f"Find a place for the {name(card)}.")


def move_reason(
    view: ScorpionView, move: PackedMove, others: Sequence[PackedMove], worse: Sequence[PackedMove]
) -> str:
    """What the move gains and what is wrong with another, from the face-up cards alone.

    `worse` are the `others` that won less often.
    """
    shown = face_up(view)
    card, source, onto = move
    if card == TAKE:
        return f"Take the finished run of {suit_name(shown[source][-1])} off column {source + 1}."
    if card == DEAL:
        advice = _deal_reason(shown, others)
    else:
        where = f"to the empty column {onto + 1}" if card in KINGS else f"onto {name(card + 1)}"
        gains = list(_gains(view, shown, move))[:2]
        advice = f"{name(card)} {where} {' and '.join(gains)}."
    warning = next(_warnings(view, shown, move, others, worse), None)
    return f"{advice} {warning}" if warning else advice


def _deal_reason(shown: Position, others: Sequence[PackedMove]) -> str:
    if not others:
        return "Deal the stock: no other move gains anything."
    aces = [name(column[-1]) for column in shown[:DEALT_ON] if column and column[-1] in RUNS]
    if aces:
        return f"Deal the stock now, while it covers {series(aces)}: nothing can be built on an Ace anyway."
    return "Deal the stock now: it shows three more cards before you commit to another move."


def _gains(view: ScorpionView, shown: Position, move: PackedMove) -> Iterator[str]:
    """What the move achieves, the most telling first."""
    card, source, onto = move
    after = play(shown, move)
    left, group = after[source], shown[source][len(after[source]) :]
    if not left and FACE_DOWN in view.columns[source]:
        yield f"turns up a hidden card in column {source + 1}"
    elif not left and card in KINGS:
        top = name(group[-1])
        yield f"keeps the stock off {top}" if source < DEALT_ON else f"lets the stock fall on {top}"
    elif not left:
        kings = [name(king) for king in _buried_kings(view, after)]
        yield f"empties column {source + 1} for {kings[0] if len(kings) == 1 else 'a King'}"
    if card not in KINGS and (taking := take(after)) and taking[1] == onto:
        yield f"finishes the run of {suit_name(group[-1])}"
    if tangled := [under for under in left if under + 1 in group]:
        yield f"untangles the reversed {name(tangled[-1])} and {name(tangled[-1] + 1)}"
    if left:
        follows = any(following == left[-1] - 1 for following, _, _ in builds(after))
        yield f"uncovers {name(left[-1])}" + (f" for {name(left[-1] - 1)}" if follows else "")


def _buried_kings(view: ScorpionView, shown: Position) -> list[int]:
    """The face-up Kings that lie on other cards."""
    kings = []
    for column, seen in zip(view.columns, shown, strict=False):
        on_others = seen if FACE_DOWN in column else seen[1:]
        kings += [card for card in on_others if card in KINGS]
    return kings


def _warnings(
    view: ScorpionView,
    shown: Position,
    move: PackedMove,
    others: Sequence[PackedMove],
    worse: Sequence[PackedMove],
) -> Iterator[str]:
    """What is wrong with the other moves, the gravest first."""
    for other in others:
        if other[0] not in (DEAL, move[0]) and deadlocked(play(shown, other)):
            yield f"Moving {name(other[0])} now would make a deadlock."
    yield from _keep_column(view, shown, move, worse)
    for card, source, onto in worse:
        if card != DEAL and card not in KINGS and shown[source][-1] in RUNS:
            yield f"Leave {name(card)}: it would cap column {onto + 1} with {name(shown[source][-1])}."


def _keep_column(
    view: ScorpionView, shown: Position, move: PackedMove, worse: Sequence[PackedMove]
) -> Iterator[str]:
    """Why a King that could have an empty column should not."""
    buried = _buried_kings(view, shown)
    waiting = [name(king) for king in buried]
    waiting += ["a King that is still hidden" for king in KINGS if king + DOWN in shown[STOCK]]
    for king, _, onto in worse:
        if king not in buried or king == move[0] or (move[0] == DEAL and onto < DEALT_ON):
            continue
        if move[0] in buried:
            yield f"It is likelier to need the column than {name(king)} is."
        elif move[0] not in KINGS and (rest := [other for other in waiting if other != name(king)]):
            yield f"Keep the empty column: {rest[0]} may need it more than {name(king)}."


def deadlock_reason(position: Position) -> str:
    """The shortest ring of cards that wait for one another, or "" if there is no deadlock."""
    if not (stuck := stuck_cards(position)):
        return ""
    obstacles = {card: _obstacles(position, card, stuck) for card in stuck}
    chains = [([card], [clause], blocker) for card in stuck for clause, blocker in obstacles[card]]
    for _ in range(MOST_CLAUSES):
        for cards, clauses, blocker in chains:
            if blocker in (None, cards[0]):
                return f"{series(map(name, cards))} can never move: {'; '.join(clauses)}."
        chains = [
            ([*cards, card], [*clauses, clause], blocker)
            for cards, clauses, card in chains
            if card is not None and card not in cards
            for clause, blocker in obstacles[card]
        ]
    # The coach keeps every unseen card in the stock, and speaks only of those that the player can see.
    names = [name(card) for card in stuck if card + DOWN not in position[STOCK]][:MOST_CLAUSES]
    if 0 < len(names) < len(stuck):
        names.append("more")
    subject = series(names) or "An unseen card"
    return f"{subject} can never move, since every card that would have to move first is blocked too."


def _obstacles(position: Position, card: int, stuck: list[int]) -> list[Obstacle]:
    """What the card waits for, counting only what is stuck itself."""
    found = []
    own, target = name(card), name(card + 1)
    for column in position[:STOCK]:
        faces = column.translate(TURN_UP)
        place, top = faces.find(card), faces.find(card + 1)
        if top >= 0 and place == top + 1:
            return [(f"{own} lies on {target}, which is face down and so cannot turn up", None)]
        if 0 <= top < len(faces) - 1:
            found.append((f"{own} goes on {target}, which is under {name(faces[top + 1])}", faces[top + 1]))
        if place >= 0 and column[place] >= DOWN:
            found.append((f"{own} is face down under {name(faces[place + 1])}", faces[place + 1]))
        elif 0 <= place < top:
            loose = [faces[at] for at in range(place + 1, top + 1) if faces[at - 1] != faces[at] + 1]
            if len(loose) == 1 and loose[0] not in KINGS:
                found.append(
                    (f"{own} goes on {target}, which lies on top of it in the same column", loose[0])
                )
    return [(clause, blocker) for clause, blocker in found if blocker in stuck]
