"""The drawings alone: what they show, and what they make of keys and clicks.

`FOURPLAY_REDRAW=1 pytest tests/tui/test_drawings.py` writes the golden pictures afresh. Read the difference.
"""

import os
import random
from pathlib import Path
from string import ascii_uppercase

import pytest
from cli_support import do
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from support import ENDGAME, GAMES, PLAYTHROUGHS, texts
from table_driver import BASEBALL, FOUR_PLAY, HOT, SCORPION, moves_of, session_of

from fourplay.catalog import CATALOG
from fourplay.games.four_play import FourPlayState
from fourplay.games.scorpion import DECK, FACE_DOWN, ScorpionState, full_run
from fourplay.midend.midend import Midend
from fourplay.midend.scene import Scene
from fourplay.midend.state import Mode
from fourplay.midend.word_lines import Few, SpotWords, WordChoice
from fourplay.play.deal_request import Request
from fourplay.tui.big_letters import big
from fourplay.tui.canvas import Canvas
from fourplay.tui.drawings import DRAWINGS, drawing_of
from fourplay.tui.drawings.base import NAMED_KEYS, MoveInput
from fourplay.words.lexicon import Lexicon

PICTURES = Path(__file__).with_name("pictures")
RECORDS = {"four-play": FOUR_PLAY, "hot": HOT, "baseball": BASEBALL, "scorpion": SCORPION, "endgame": ENDGAME}
SOME_WORDS = WordChoice(spots={"1": SpotWords("S", Few(("some", "same", "save", "sale", "sake"), 12))})
SMALL, LARGE = (80, 19), (140, 35)


def opened(session, level="player"):
    midend = Midend(mode=Mode(saving=False, on_screen=True))
    do(midend, "level", level)
    do(midend, "open_game", session)
    return midend


def scene_at(record, moves=0, level="player"):
    return do(opened(session_of(record, moves), level), "show").scene


def scene_of(game, state):
    view = game.view(state)
    moves = tuple(game.offered_moves(state))
    return Scene(
        game=game,
        view=view,
        layout=game.layout(view),
        deal="",
        progress=game.progress(view),
        played=0,
        moves=moves,
    )


def drawn(scene, size=SMALL, **marks):
    canvas = Canvas(*size)
    drawing_of(scene, **marks).draw(canvas)
    return canvas


def text_of(canvas):
    return "".join(f"{canvas.strip(y, 'plain').text.rstrip()}\n" for y in range(canvas.height))


def typed(scene, *keys):
    """The moves or the shorthand that some keys come to."""
    entered = MoveInput()
    for key in keys:
        entered = drawing_of(scene, entered.pending).press(key)
    return entered.shorthand or ", ".join(texts(entered.moves))


def carry_out(midend, entered):
    if entered.moves:
        return do(midend, "make", *entered.moves)
    return do(midend, "enter", entered.shorthand) if entered.shorthand else do(midend, "show")


def test_every_game_has_a_drawing_and_a_picture():
    assert DRAWINGS.keys() == {entry.board for entry in CATALOG.values()}
    assert GAMES.keys() == RECORDS.keys()


@pytest.mark.parametrize("game", RECORDS)
def test_golden_pictures(game):
    record = RECORDS[game]
    count, pictures = len(moves_of(record)), []
    for moves, size, level in [
        (0, SMALL, "learner"),
        (count // 2, SMALL, "player"),
        (3 * count // 4, LARGE, "expert"),
    ]:
        scene = scene_at(record, moves, level)
        if level == "learner":  # Fixed words, so that a change to the word help changes no picture.
            scene = scene._replace(choice=SOME_WORDS)
        advised = scene.game.parse(moves_of(record)[moves]) if level == "player" else None
        pictures.append(
            f"After {moves} moves, at the {level} level:\n{text_of(drawn(scene, size, advised=advised))}"
        )
    if os.environ.get("FOURPLAY_REDRAW"):
        (PICTURES / f"{game}.txt").write_text("".join(pictures), encoding="utf-8")
    assert "".join(pictures) == (PICTURES / f"{game}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", RECORDS)
def test_every_place_is_on_the_table_and_can_be_clicked(game):
    session = session_of(RECORDS[game], 999)
    for state in session.states[::20]:
        for width, height in [SMALL, (100, 24), (118, 28), (124, 27), LARGE, (300, 90)]:
            canvas = drawn(scene_of(session.game, state), (width, height))
            for place, box in canvas.places.items():
                assert box.x >= 0 and box.y >= 0 and box.right <= width and box.bottom <= height, place
                assert canvas.place_at(box.offset) == place


def keys_for(move):
    return {
        "take": [move.source] * 2,
        "slide": ["s", *str(move.count)],
        "turn": ["t"],
        "walk": ["w"],
        "deal": ["space"],
        "move": list(move.source.lower()),
    }.get(move.action, [move.target] if move.source == "turned" else [move.source, move.target])


def places_for(move):
    return {
        "take": [move.source] * 2,
        "slide": [f"@{move.count}"],
        "turn": ["@0"],
        "deal": ["stock"],
        "move": [move.source],
    }.get(move.action, [move.target] if move.source == "turned" else [move.source, move.target])


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("game", RECORDS)
def test_a_game_is_won_by_keys_and_by_clicks(game, by_mouse):
    midend = opened(session_of(RECORDS[game]), "expert")
    scene = do(midend, "show").scene
    for text in moves_of(RECORDS[game]):
        if (move := scene.game.parse(text)) not in scene.moves:
            continue  # It was made for the player: a take, or the turn after a click on the hand.
        entered, canvas = MoveInput(), drawn(scene)
        for step in places_for(move) if by_mouse else keys_for(move):
            drawing = drawing_of(scene, entered.pending)
            entered = (
                drawing.click(canvas.place_at(canvas.places[step].offset))
                if by_mouse
                else drawing.press(step)
            )
        if pending := entered.pending:  # A King's column, a shift that could be a word, or words to hide.
            drawing = drawing_of(scene, pending)
            entered = drawing.click(move.target) if move.action == "move" else drawing.press("enter")
        reply = carry_out(midend, entered)
        assert reply.changed and not reply.error, move
        scene = reply.scene
    assert (scene.view.status, scene.assisted) == ("won", False)


@pytest.mark.parametrize("game", RECORDS)
def test_any_keys_and_clicks_are_made_or_refused(game):
    midend, pending, chance = opened(session_of(RECORDS[game]), "expert"), "", random.Random(1)
    scene, most = do(midend, "show").scene, 0
    for _ in range(150):
        now = drawing_of(scene, pending)
        now.draw(canvas := Canvas(*SMALL))
        assert now.prompt()
        entered = chance.choice(
            [*map(now.click, canvas.places), *map(now.press, [*"abcdhkqstw01234789é²", *NAMED_KEYS])]
        )
        scene, pending = carry_out(midend, entered).scene, entered.pending
        most = max(most, scene.played)
        if scene.ending:
            scene = do(midend, "restart").scene
    assert most


def test_a_picked_card_and_its_targets_need_no_colour():
    picked = text_of(drawn(scene_at(HOT), pending="a"))
    assert (picked.count("┏"), picked.count("╔")) == (1, 4)


JAPANESE = """あさがお ひまわり たんぽぽ すいせん あじさい なのはな すずらん
やまぶき つゆくさ どんぐり にんじん たまねぎ だいこん"""
KOREAN = """해바라기 고슴도치 미꾸라지 동그라미 바이올린 텔레비전 아주머니
할아버지 고등학교 대한민국 스파게티 오토바이 카네이션"""


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize(("game", "words"), [("four-play", JAPANESE), ("baseball", KOREAN)], ids=["ja", "ko"])
def test_wide_letters_fit_and_every_word_is_whole(game, words, size):
    midend = Midend(mode=Mode(saving=False, on_screen=True))
    do(midend, "level", "learner")
    deal = {"typed": words} if GAMES[game].dealt_as_words else {"number": 1, "practice": True}
    do(midend, "deal", Request(GAMES[game], words=Lexicon(words.split()), **deal))
    scene, most = do(midend, "think").scene, 0
    line = do(midend, "solve").to_json()["line"]
    while True:
        canvas = drawn(scene, size)
        rows = [canvas.strip(y, "plain").text for y in range(size[1])]
        assert {cell_len(row) for row in rows} == {size[0]}
        shown = [*canvas.words.values()]
        assert all("".join(rows).count(word) >= shown.count(word) for word in shown), text_of(canvas)
        assert not any(box.overlaps(other) for box in canvas.words for other in canvas.words if box != other)
        most = max(most, len(shown))
        if not line:
            break
        do(midend, "move", ", ".join(line[:12]), auto_take=False)
        scene, line = do(midend, "think").scene, line[12:]
    assert most >= 12


def test_a_half_covered_wide_letter_is_blanked():
    canvas = Canvas(7, 1)
    canvas.write(-1, 0, "あさがおひ")
    canvas.write(2, 0, "|")
    assert canvas.strip(0, "plain").text == "  |がお"


def test_a_card_is_played_by_its_letter():
    scene = scene_at(FOUR_PLAY)
    assert typed(scene, *"e2") == "c2"
    assert typed(scene, *"d2") == "d2", "a to d are piles, though a shows a D"


@pytest.mark.parametrize("alphabet", [ascii_uppercase + "ÑÁÉÅÄÖ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"])
def test_each_letter_has_a_large_form_of_its_own(alphabet):
    forms = {(accent, *rows) for accent, rows in map(big, alphabet)}
    assert len(forms) == len(alphabet)
    assert all(len(row) == 5 for form in forms for row in form[1:])


def test_a_shift_waits_only_if_it_could_begin_a_word():
    game, piles = GAMES["four-play"](), (("S", "A"), (), ("L",), ("E",))
    assert typed(scene_of(game, FourPlayState(piles, (("T",), (), (), ()))), *"ab") == "ab"
    able = scene_of(game, FourPlayState(piles, (("B",), (), (), ())))
    assert (typed(able, *"able"), typed(able, "a", "b", "enter")) == ("spell ABLE", "ab")


def test_a_word_goes_to_the_base_that_is_named():
    scene = scene_at(FOUR_PLAY, 4)
    assert typed(scene, *"3s") == "take 3 second"
    assert texts(drawing_of(scene, "3").click("first").moves) == ["take 3 first"]


def test_the_face_down_hand_looks_the_same_in_any_order():
    session = session_of(BASEBALL, 1)
    game, state = session.game, session.state
    other = state._replace(hand=state.hand[::-1])
    assert text_of(drawn(scene_of(game, state))) == text_of(drawn(scene_of(game, other)))


def test_the_runner_starts_each_round_on_the_base_that_was_reached():
    session, starts = session_of(PLAYTHROUGHS[4], 999), {}
    for state in session.states:
        if state.round not in starts:
            rows = text_of(drawn(scene_of(session.game, state))).splitlines()
            starts[state.round] = next((row.index("☻"), y) for y, row in enumerate(rows) if "☻" in row)
    assert list(starts.values()) == [(14, 10), (22, 6), (14, 2), (6, 6)]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("s 3", "slide 3"),
        ("s 1", ""),
        ("s 1 2", "slide 12"),
        ("s 1 enter", "slide 1"),
        ("right right enter", "slide 2, turn"),
        ("left w", "slide 15, walk"),
        ("2", "play 2"),
        ("enter", ""),
        ("enter enter", "turn"),
    ],
)
def test_baseball_keys(keys, moves):
    session = session_of(BASEBALL)
    assert typed(scene_of(session.game, session.state), *keys.split()) == moves


def test_a_ten_has_several_spellings():
    scene = scene_at(SCORPION)
    assert {typed(scene, *keys) for keys in ["th", "10h", "0h"]} == {"TH"}


def test_a_king_asks_for_its_column_only_while_the_stock_is_undealt():
    game = GAMES["scorpion"]()
    state = ScorpionState((("2C", "KH"), (), (), ("3C",), ("4C",), ("5C",), ("6C",)), (0,) * 7, ("AS",))
    assert drawing_of(scene_of(game, state)).click("KH") == MoveInput(pending="KH")
    assert drawing_of(scene_of(game, state._replace(stock=()))).click("KH") == MoveInput(shorthand="KH")


@settings(max_examples=40)
@given(st.permutations(DECK), st.integers(1, 52), st.integers(0, 3), st.sampled_from([19, 20]))
def test_every_card_of_a_long_column_shows_or_is_inside_a_run(cards, length, hidden, rows):
    game, column = GAMES["scorpion"](), tuple(cards[:length])
    state = ScorpionState((column, *[()] * 6), (min(hidden, length - 1), *[0] * 6), ())
    canvas, seen = drawn(scene_of(game, state), (80, rows)), game.view(state).columns[0]
    for depth, card in enumerate(seen):
        if card in canvas.places:
            assert canvas.place_at(canvas.places[card].offset) == card
        elif card != FACE_DOWN:
            assert "".join(seen[depth - 1 : depth + 2]) in "".join(full_run(card[1]))
