"""Why a puzzle can no longer be won, and the way back. It follows from the moves, so a reload keeps it."""

from fourplay.catalog import analyst_for
from fourplay.errors import Note, Remedy
from fourplay.games.move_words import in_words
from fourplay.play.session import AnySession


def lost_try(session: AnySession) -> Note | None:
    """Its first remedy goes back to the last position that can win, however many moves have followed."""
    game, analyst = session.game, analyst_for(session.game)
    if session.resigned or not analyst.is_lost(session.view):
        return None
    decisions = session.decisions
    ends = [*(decision.position for decision in decisions[1:]), session.cursor]
    for (start, moves, _), end in zip(decisions, ends, strict=False):
        setback = analyst.setback(game.view(session.states[start]), game.view(session.states[end]))
        if not (setback and setback.lost):
            continue
        if end == session.cursor:
            text, way_back = setback.text, Remedy("Try again", "undo")
        else:
            text = f"This try was lost by {in_words(game, session.states[start], moves)}. {setback.text}"
            way_back = Remedy("Try again", "replay", (str(start + 1),))
        return Note(text, (way_back, Remedy("Start again", "restart")) if start else (way_back,), "dead")
    return None
