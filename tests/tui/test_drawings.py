"""The drawings alone: what they show, and what they make of keys and clicks."""

import random
from itertools import groupby
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import moves_of, session_of

from fourplay.errors import MoveError
from fourplay.games import GAMES
from fourplay.games.four_play import FourPlayState
from fourplay.games.scorpion import DECK, FACE_DOWN, ScorpionState, full_run
from fourplay.session.levels import SHOWN
from fourplay.session.scene import Scene
from fourplay.tui.big_letters import big
from fourplay.tui.canvas import Canvas
from fourplay.tui.drawings import DRAWINGS, drawing_of
from fourplay.tui.drawings.base import NAMED_KEYS, Intent

SCORPION = next(deal for deal in SCORPION_DEALS if deal.get("line"))
ONE_OF_EACH = [*PLAYTHROUGHS[:3:2], PLAYTHROUGHS[5], SCORPION]
BASEBALL = PLAYTHROUGHS[5]


def drawing(game, state, pending="", advised="", **extras):
    view = game.view(state)
    scene = Scene(game, view, game.moves(state), "deal 1", game.progress(view), 0, False, SHOWN["learner"])
    return drawing_of(scene._replace(**extras), pending, advised)


def drawn(game, state, size=(80, 20), **scene):
    canvas = Canvas(*size)
    drawing(game, state, **scene).draw(canvas)
    return canvas


def text_of(canvas):
    return "\n".join(canvas.strip(y, "plain").text for y in range(canvas.height))


def typed(game, state, *keys):
    intent = Intent()
    for key in keys:
        intent = drawing(game, state, pending=intent.pending).press(key)
    return intent


def test_every_game_has_a_drawing():
    assert DRAWINGS.keys() == GAMES.keys()


@pytest.mark.parametrize("record", ONE_OF_EACH)
@pytest.mark.parametrize("size", [(80, 19), (100, 24), (118, 28), (124, 27), (140, 35), (300, 90)])
def test_every_place_is_on_the_table_and_can_be_clicked(record, size):
    session = session_of(record, len(moves_of(record)))
    for state in session.states[::12]:
        canvas = drawn(session.game, state, size)
        assert all(canvas.strip(y, "dark").cell_length == size[0] for y in range(size[1]))
        for place, box in canvas.places.items():
            assert box.x >= 0 and box.y >= 0 and box.right <= size[0] and box.bottom <= size[1], place
            assert canvas.place_at(box.offset) == place


@pytest.mark.parametrize("record", ONE_OF_EACH)
def test_any_keys_and_clicks_are_made_or_refused(record):
    session, pending, chance = session_of(record), "", random.Random(1)
    keys = [*"abcdhkqstw01234789é²", *NAMED_KEYS]
    for _ in range(300):
        now = drawing(session.game, session.state, pending=pending)
        now.draw(canvas := Canvas(80, 20))
        assert now.prompt()
        clicks = [now.click(place) for place in canvas.places]
        moves, pending, _ = chance.choice([*clicks, *map(now.press, keys)])
        try:
            for move in moves:
                session.move(move)
        except MoveError as refusal:
            assert str(refusal)
        if session.status != "playing":
            session.rewind()
    assert session.steps


def test_marks_need_no_colour():
    session = session_of(PLAYTHROUGHS[2])
    plain = text_of(drawn(session.game, session.state))
    assert "N*" in plain
    assert "CHILI" in plain
    assert not {"┏", "╔"} & set(plain)
    picked = text_of(drawn(session.game, session.state, pending="a"))
    assert (picked.count("┏"), picked.count("╔")) == (1, 4)
    assert text_of(drawn(session.game, session.state, advised="a1")).count("┏") == 2


def test_chili_peppers_show_only_where_they_matter():
    session = session_of(PLAYTHROUGHS[0])
    assert "N*" in session.view.tops
    assert "*" not in text_of(drawn(session.game, session.state))


def test_a_large_window_is_filled():
    for record in ONE_OF_EACH[:3]:
        session = session_of(record)
        rows = text_of(drawn(session.game, session.state, (140, 35))).splitlines()
        assert max(len(list(blank)) for used, blank in groupby(map(str.strip, rows), bool) if not used) <= 3


def test_a_card_is_played_by_its_letter():
    session = session_of(PLAYTHROUGHS[0])
    assert typed(session.game, session.state, *"e2").moves == ("c2",)
    assert typed(session.game, session.state, *"d2").moves == ("d2",), "a to d are piles, though a shows a D"


@pytest.mark.parametrize("alphabet", [ascii_uppercase + "ÑÁÉÅÄÖ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"])
def test_each_letter_has_a_large_form_of_its_own(alphabet):
    forms = {(accent, *rows) for accent, rows in map(big, alphabet)}
    assert len(forms) == len(alphabet)
    assert all(len(row) == 5 for form in forms for row in form[1:])


def test_a_shift_waits_only_if_it_could_begin_a_word():
    game = GAMES["four-play"]()
    piles = (("S", "A"), (), ("L",), ("E",))
    assert typed(game, FourPlayState(piles, (("T",), (), (), ())), *"ab").moves == ("ab",)
    able = FourPlayState(piles, (("B",), (), (), ()))
    assert typed(game, able, *"able").moves == ("spell ABLE",)
    assert typed(game, able, "a", "b", "enter").moves == ("ab",)


def test_a_word_goes_to_the_base_that_is_named():
    session = session_of(PLAYTHROUGHS[0], 4)
    assert typed(session.game, session.state, *"3s").moves == ("take 3 second",)
    assert drawing(session.game, session.state, pending="3").click("first").moves == ("take 3 first",)


def test_baseball_shows_the_stack_only_before_the_first_move():
    session = session_of(BASEBALL, 1)
    before, after = (text_of(drawn(session.game, state)) for state in session.states)
    for word in BASEBALL["stack"][1:]:
        assert word.upper() in before
        assert word.upper() not in after


def test_the_face_down_hand_looks_the_same_in_any_order():
    session = session_of(BASEBALL, 1)
    game, state = session.game, session.state
    other = state._replace(hand=state.hand[::-1])
    assert text_of(drawn(game, state)) == text_of(drawn(game, other))
    assert text_of(drawn(game, state, open_hand=True)) != text_of(drawn(game, other, open_hand=True))


def test_the_runner_goes_round_the_diamond():
    session = session_of(BASEBALL, len(BASEBALL["moves"]))
    track = [text_of(drawn(session.game, state)).index("☻") for state in session.states]
    assert track[0] == track[-1]
    assert len(set(track)) == 16


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("s 3", ("slide 3",)),
        ("s 1", ()),
        ("s 1 2", ("slide 12",)),
        ("s 1 enter", ("slide 1",)),
        ("right right enter", ("slide 2", "turn")),
        ("left w", ("slide 15", "walk")),
        ("2", ("play 2",)),
        ("enter", ()),
        ("enter enter", ("turn",)),
    ],
)
def test_baseball_keys(keys, moves):
    session = session_of(BASEBALL)
    assert typed(session.game, session.state, *keys.split()).moves == moves


@pytest.mark.parametrize("keys", ["th", "10h", "0h"])
def test_a_ten_has_several_spellings(keys):
    session = session_of(SCORPION)
    assert typed(session.game, session.state, *keys).moves == ("TH",)


def test_a_king_asks_for_its_column_only_while_the_stock_is_undealt():
    game = GAMES["scorpion"]()
    state = ScorpionState((("2C", "KH"), (), (), ("3C",), ("4C",), ("5C",), ("6C",)), (0,) * 7, ("AS",))
    assert drawing(game, state).click("KH") == Intent(pending="KH")
    assert drawing(game, state._replace(stock=())).click("KH").moves == ("KH",)


@given(st.permutations(DECK), st.integers(1, 52), st.integers(0, 3), st.sampled_from([19, 20]))
def test_every_card_of_a_long_column_shows_or_is_inside_a_run(cards, length, hidden, rows):
    game, column = GAMES["scorpion"](), tuple(cards[:length])
    state = ScorpionState((column, *[()] * 6), (min(hidden, length - 1), *[0] * 6), ())
    canvas, seen = drawn(game, state, (80, rows)), game.view(state).columns[0]
    for depth, card in enumerate(seen):
        if card in canvas.places:
            assert canvas.place_at(canvas.places[card].offset) == card
        elif card != FACE_DOWN:
            assert "".join(seen[depth - 1 : depth + 2]) in "".join(full_run(card[1]))
