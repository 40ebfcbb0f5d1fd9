import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SCORPION_DEALS, opening

from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.catalog import analyst_for
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.games.scorpion import Scorpion

GAME, HOT = FourPlay(), HotFourPlay()
ELEVEN_WORDS = "temp fyrd java text sloe wire pair lamb clos huge quai"


def hint(position):
    return position.checked(analyst_for(position.game).hint(position.view))


@pytest.mark.parametrize("tops", [",S,O,K", "S,,O,K"])
def test_a_shift_that_depends_on_the_heights_is_a_question(tops):
    advice = hint(typed_position(GAME, ",ZON,,", tops, ELEVEN_WORDS))
    assert advice.move is None and "heights" in advice.remedies[0].options


def test_the_heights_answer_it():
    assert hint(typed_position(GAME, ",ZON,,", ",S,O,K", ELEVEN_WORDS, "0,1,3,1")).move == GAME.parse("ca")


def test_the_count_of_cards_can_answer_it():
    assert hint(typed_position(GAME, ",ZON,S,O", ",,,K", ELEVEN_WORDS)).move == GAME.parse("da")
    # 27 hidden cards do not fit under two tops.
    assert hint(typed_position(GAME, "R,T,,", ",S,O,K", "temp java wire lamb huge")).move == GAME.parse("ba")


def test_no_shift_is_advised_when_no_card_is_hidden():
    advice = hint(typed_position(GAME, "N,ZON,I,", ",S,O,K", ELEVEN_WORDS.replace("quai", "quad")))
    assert str(advice.move) not in ("ba", "ca", "da") and not advice.remedies


def test_a_card_that_our_deck_lacks_is_noticed_and_played_with():
    position = typed_position(GAME, "C,C,,", "O,A,T,E")
    assert "1 more C" in position.notice.text and not position.game.deck_is_known
    assert hint(position).move
    assert not typed_position(GAME, "C,,,", "O,A,T,E").notice
    assert "marked with a *" in typed_position(HOT, "C,,,", "O,A,T,E").notice.text


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        (GAME, ("Q,,,", "I,T,E,A", "cave " * 12), "53 cards"),
        (GAME, ("A,B,C,D,E", "I,T,E,A"), "5 places"),
        (GAME, ("QUIX,,,", "I,T,E,A"), "QUIX is not in the word list"),
        (GAME, ("Q,,,", "IT,E,A,S"), "IT on one pile"),
        (GAME, ("Q7,,,", "I,T,E,A"), "not a card"),
        (GAME, ("Q,,,", "I,T,E,A", "cav"), "four-letter words"),
        (GAME, ("Q,,,", ",,,"), "No pile has a top card"),
        (GAME, ("Q,U,S,", "I,T,E,A", "cave", "12,12,12,12"), "leave 45 cards"),
        (HOT, ("Q,,,", "I,T,E,A", "cave"), "CAVE would hold no Chili Pepper. Mark"),
    ],
)
def test_a_table_that_cannot_be_is_refused(game, options, why):
    with pytest.raises(BadInput, match=why):
        typed_position(game, *options)


def test_to_play_on_the_piles_must_be_counted():
    answers = {"field": "Q,U,S,T", "tops": "I,T,E,A"}
    with pytest.raises(BadInput, match="must be counted"):
        analyst_for(GAME).typed_position(answers, whole=True)
    assert (
        analyst_for(GAME).typed_position(answers | {"heights": "12,12,12,12"}, whole=True).view.heights
        == (12,) * 4
    )


typing = st.text("quieat*,,,  19-é²\x1b", max_size=10)


@settings(max_examples=300)
@given(typing, typing, st.sampled_from(["", "cave", "c*ave j", "é"]), st.none() | typing)
def test_any_typed_table_is_a_view_or_a_safe_refusal(field, tops, used, heights):
    try:
        view = typed_position(GAME, field, tops, used, heights).view
    except BadInput as refusal:
        assert str(refusal).isprintable()
    else:
        assert sum(view.heights) + sum(map(len, view.field + view.taken)) == 52


def test_every_scorpion_view_of_a_game_can_be_typed_in():
    record = next(record for record in SCORPION_DEALS if record.get("line"))
    game, state = opening(record)
    for move in record["line"]:
        view = game.view(state)
        columns = ", ".join(" ".join(column) for column in view.columns).replace("T", "10").lower()
        typed = analyst_for(game).typed_position({"columns": columns, "used": " ".join(view.foundations)})
        assert typed.view == view
        state = game.apply(state, game.parse(move))


@pytest.mark.parametrize(
    ("columns", "used", "why"),
    [
        ("AS 2S", "", "commas"),
        ("AS, AS", "", "AS 2 times"),
        ("AS, take", "", "not a card"),
        ("AS ??, 2S", "", "face-down cards first"),
        (",,,, ?? AS", "", "can have none"),
        ("AS, 2S", "spades", "spades were taken"),
        ("AS, 2S", "cups", "not a suit"),
        ("AS, 2S", "h d c", "11 cards .3S, 4S"),
    ],
)
def test_scorpion_columns_that_cannot_be_are_refused(columns, used, why):
    with pytest.raises(BadInput, match=why):
        analyst_for(Scorpion()).typed_position({"columns": columns, "used": used})
