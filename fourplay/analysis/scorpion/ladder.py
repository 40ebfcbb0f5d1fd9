"""Help that stops short of the coach's move: what can be gained, then where to look, then the card."""

from fourplay.analysis.hint import Hint, Ladder
from fourplay.analysis.scorpion.naming import name, suit_name
from fourplay.analysis.scorpion.position import CODES
from fourplay.games.scorpion import FACE_DOWN, Column, ScorpionView


def ladder(view: ScorpionView, hint: Hint) -> Ladder:
    if hint.move is None:
        return Ladder("The coach has no move to offer here.")
    if hint.move.action == "deal":
        return Ladder("No move between the columns is worth making yet.", "The stock has not been used.")
    if hint.move.action == "take":
        return Ladder("A run from King down to Ace is finished.", f"Look at column {hint.move.source}.")
    card = hint.move.source
    source = next(index for index, column in enumerate(view.columns) if card in column)
    return Ladder(
        _nudge(view.columns[source], card),
        f"Look among the {suit_name(CODES[card])} in column {source + 1}.",
        f"Find a place for the {name(CODES[card])}.",
    )


def _nudge(column: Column, card: str) -> str:
    depth = column.index(card)
    if depth and column[depth - 1] == FACE_DOWN:
        return "One move turns up a hidden card."
    if card.startswith("K"):
        return "An empty column is waiting for a King."
    if not depth:
        return "One move empties a column."
    if card == column[-1]:
        return "The best move is of a single card, from the end of its column."
    return "The best card to move is buried: it brings the cards on top of it along."
