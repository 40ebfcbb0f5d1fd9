"""Why a position is deadlocked, in a player's words."""

from typing import NamedTuple

from fourplay.analysis.scorpion.deadlock import stuck_cards
from fourplay.analysis.scorpion.naming import name
from fourplay.analysis.scorpion.position import DOWN, KINGS, STOCK, TURN_UP, Position
from fourplay.text import series

MOST_CLAUSES = 3


class Wait(NamedTuple):
    """One thing that stops a card from moving."""

    clause: str
    blocker: int | None  # The card that must move first, or None if nothing would help.


def deadlock_reason(position: Position) -> str:
    """The shortest ring of cards that wait for one another, or "" if there is no deadlock."""
    stuck = stuck_cards(position)
    if not stuck:
        return ""
    waits = {card: _waits(position, card, stuck) for card in stuck}
    chains = [([card], [wait]) for card in stuck for wait in waits[card]]
    for _ in range(MOST_CLAUSES):
        for cards, chain in chains:
            if chain[-1].blocker in (None, cards[0]):
                verdict = f"{series(map(name, cards))} can never move"
                return f"{verdict}: {'; '.join(wait.clause for wait in chain)}."
        chains = [
            ([*cards, blocker], [*chain, wait])
            for cards, chain in chains
            if (blocker := chain[-1].blocker) is not None and blocker not in cards
            for wait in waits.get(blocker, ())
        ]
    # The coach keeps every unseen card in the stock, and speaks only of those that the player can see.
    names = [name(card) for card in stuck if card + DOWN not in position[STOCK]][:MOST_CLAUSES]
    if 0 < len(names) < len(stuck):
        names.append("more")
    subject = series(names) or "An unseen card"
    return f"{subject} can never move, since every card that would have to move first is blocked too."


def _waits(position: Position, card: int, stuck: list[int]) -> list[Wait]:
    """What the card waits for, counting only what is stuck itself."""
    waits = []
    goes = f"{name(card)} goes on {name(card + 1)}"
    for column in position[:STOCK]:
        faces = column.translate(TURN_UP)
        place, top = faces.find(card), faces.find(card + 1)
        if top >= 0 and place == top + 1:
            return [
                Wait(f"{name(card)} lies on {name(card + 1)}, which is face down and so cannot turn up", None)
            ]
        if 0 <= top < len(faces) - 1:
            waits.append(Wait(f"{goes}, which is under {name(faces[top + 1])}", faces[top + 1]))
        if place >= 0 and column[place] >= DOWN:
            waits.append(Wait(f"{name(card)} is face down under {name(faces[place + 1])}", faces[place + 1]))
        elif 0 <= place < top:
            loose = [faces[at] for at in range(place + 1, top + 1) if faces[at - 1] != faces[at] + 1]
            if len(loose) == 1 and loose[0] not in KINGS:
                waits.append(Wait(f"{goes}, which lies on top of it in the same column", loose[0]))
    return [wait for wait in waits if wait.blocker in stuck]
