"""Moves are named by their cards, and a lost puzzle by the move that lost it."""

import pytest
from cli_support import dealt, do, game_in, playing, typed

from fourplay.midend.lost_try import lost_try


@pytest.mark.parametrize(
    ("game", "number", "line", "words"),
    [
        ("four-play", 1, "a1", "putting the D after B"),
        ("four-play", 1, "14", "joining B onto M"),
        ("four-play", 1, "14, a1", "putting the D on a free spot"),
        ("four-play", 1, "14, c2, tomb", "making TOMB"),
        ("hot", 1, "b1", "putting the N Chili Pepper after B"),
        ("baseball", 1, "slide 3", "sliding 3 cards"),
        ("baseball", 1, "turn", "turning the top card"),
        ("scorpion", 5, "deal", "dealing the stock"),
    ],
)
def test_undo_and_redo_name_the_cards(game, number, line, words):
    midend = playing(dealt(game, number))
    typed(midend, line)
    assert do(midend, "undo").notes[0].text == f"Undid {words}."
    assert do(midend, "redo").notes[0].text == f"Redid {words}."


def test_try_again_goes_back_to_the_last_position_that_can_win():
    midend = playing(dealt("endgame", 1))
    session = game_in(midend)
    while not lost_try(session):
        winnable = session.cursor
        do(midend, "make", session.moves[0])
    reason = lost_try(session).text
    do(midend, "make", session.moves[0])
    note = lost_try(session)
    assert note.text.startswith("This try was lost by") and note.text.endswith(reason)
    way_back = note.remedies[0]
    typed(midend, " ".join([way_back.command, *way_back.arguments]))
    assert (session.cursor, lost_try(session)) == (winnable, None)
