import pytest
from support import PLAYTHROUGHS, four_play_state, opening, replay, texts

from fourplay.errors import AmbiguousMove, BadInput, IllegalMove
from fourplay.games.four_play import FourPlay, HotFourPlay

GAME, HOT = FourPlay(), HotFourPlay()


@pytest.mark.parametrize(
    ("game", "field", "piles", "move", "why"),
    [
        (GAME, "QUI,,,", "X,,,", "a1", "QUIX is not in the word list"),
        (GAME, "QUI,TS,,", ",,,E", "21", "QUITS would be longer than four cards"),
        (GAME, "QU,,,", "I,,,", "12", "Spot 2 is empty"),
        (GAME, "QU,,,", "I,T,,", "ab", "Pile b is not empty"),
        (GAME, "QU,,,", "I,,,", "b1", "Pile b is empty"),
        (GAME, "QU,,,", "I,,,", "take 1", "holds only QU"),
        (HOT, "MO*T,,,", "H*,,,", "a1", "MOTH would hold two Chili Peppers"),
        (HOT, "MOT,,,", "H,,,", "a1", "MOTH would hold no Chili Pepper"),
    ],
)
def test_a_refusal_says_why(game, field, piles, move, why):
    with pytest.raises(IllegalMove, match=why):
        game.apply(four_play_state(field, piles), game.parse(move))


def test_a_short_array_need_not_lead_anywhere():
    assert GAME.apply(four_play_state("Q,,,", "Z,,,"), GAME.parse("a1")).field[0] == ("Q", "Z")
    assert HOT.apply(four_play_state("A*,,,", "T*,,,"), GAME.parse("a1")).field[0] == ("A*", "T*")


def test_shifting_an_only_card_does_not_keep_the_game_alive():
    assert GAME.status(four_play_state("QZX,JZX,QJX,ZJX", "K,,,")) == "lost"
    assert GAME.status(four_play_state("QZX,JZX,QJX,ZJX", "KK,,,")) == "playing"


def test_bases_fill_from_third_unless_one_is_named():
    game, start = opening(record := PLAYTHROUGHS[0])
    assert game.view(replay(game, start, record["moves"])).stack == tuple(reversed(record["words"]))

    takes = [index for index, move in enumerate(record["moves"]) if move.startswith("take")]
    planned = [move + " first" * (index in takes[:4]) for index, move in enumerate(record["moves"])]
    assert game.view(replay(game, start, planned)).stack[1:5] == tuple(reversed(record["words"][:4]))
    for index, why in ((takes[4], "First Base is full"), (takes[12], "13th word")):
        with pytest.raises(IllegalMove, match=why):
            replay(game, start, [*planned[:index], planned[index] + " first"])


@pytest.mark.parametrize(
    ("field", "piles", "word", "moves"),
    [
        ("QU,,,", "Z,I,,", "quiz", ["b1", "a1"]),
        ("ING,,,", "K,,,", "king", ["a2", "12"]),
        ("A,L,K,Z", "T,,,", "spell talk", ["21", "31", "a2", "12"]),
        ("S,,,", "E,E,D,", "SEED", ["a1", "b1", "c1"]),
    ],
)
def test_typing_a_word_builds_it(field, piles, word, moves):
    assert texts(GAME.expand(four_play_state(field, piles), word)) == moves


def test_spelling_asks_only_when_the_choice_matters():
    with pytest.raises(AmbiguousMove) as asked:
        GAME.expand(four_play_state("QUI,,,", "AT,BT,,"), "quit")
    assert asked.value.choices == [["a1"], ["b1"]]
    assert texts(HOT.expand(four_play_state("QUI,,,", "AT,BT*,,"), "quit")) == ["b1"]
    assert texts(GAME.expand(four_play_state("QUI,T,T,", "A,,,"), "quit")) == ["21"]


def test_spelling_uses_only_cards_that_are_face_up_and_needs_room():
    with pytest.raises(IllegalMove, match="do not spell QUIZ"):
        GAME.expand(four_play_state("QU,,,", "ZI,,,"), "quiz")
    with pytest.raises(IllegalMove, match="free spot"):
        GAME.expand(four_play_state("ING,Z,X,J", "K,,,"), "king")


def test_typed_cards_must_be_the_deck():
    cards = GAME.shuffle(5)
    assert GAME.read_deal(" ".join(cards).lower()) == cards
    unmarked = " ".join(cards).replace("*", "")
    assert len(GAME.read_deal(unmarked)) == 52
    with pytest.raises(BadInput, match=r"Missing: A\*"):
        HOT.read_deal(unmarked)
    with pytest.raises(BadInput, match="has 51"):
        GAME.read_deal(" ".join(cards[1:]))
