"""The word hint: short, true, and recorded as exactly what it showed."""

import re

import pytest
from cli_support import STACK, cards_for, dealt, do, one, playing, run, typed

from fourplay.commands.hints import WordHint
from fourplay.play.session import Session
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import bundled

STANDARD = bundled()


def hint_for(field, tops, *more):
    return run("hint", "--field", field, "--tops", tops, "--deck", "standard", *more).stdout


def with_cards(field, tops, level="player"):
    return playing(dealt(number=None, typed=cards_for(field, tops)), level)


@pytest.fixture
def recorded(monkeypatch):
    """The words that are recorded as shown."""
    words = set()
    monkeypatch.setattr(Session, "note_words_shown", lambda _, named: words.update(named))
    return words


@pytest.mark.parametrize("setup", [("--deal", 1), ("hot", "--deal", 3), ("--stack", STACK), ("endgame",)])
def test_the_hint_is_ten_lines_at_most_with_no_board(setup):
    run("new", *setup)
    said = run("hint").stdout
    assert len(said.splitlines()) <= 10
    assert not re.search("[╭│+]|outs|unseen", said)
    assert run("hint", "--nudge").stdout.startswith("Nudge")


def test_each_spot_gets_everyday_words_and_a_count_by_the_whole_list():
    reply = do(playing(dealt()), "words")
    choice, arrays = reply.answer(WordHint).choice, reply.to_json()["hint"]["arrays"]
    for spot, array in zip(choice.spots.values(), arrays, strict=True):
        assert len(spot.few.words) == 5
        assert not any(is_rare(word, STANDARD) for word in spot.few.words)
        assert spot.few.words[0] in array["ready"]
        assert 5 + spot.few.more > len(array["words"])  # A lone letter is in words that are never suggested.


def test_a_word_that_is_never_suggested_is_counted_and_not_named():
    position = ("SEX,,,", "Y,Q,J,Z")
    assert "SEX at spot 1  2 words, which hints never name" in hint_for(*position)
    (x,) = [
        each
        for each in one("hint", "--field", "SE,,,", "--tops", "X,Y,A,O", "--detail")["hint"]["hard_letters"]
        if each["letter"] == "X"
    ]
    count = re.search(r"The X on pile a is hard to use: (\d+) words", hint_for("SE,,,", "X,Y,A,O"))
    assert int(count[1]) > len(x["words"])


def test_a_dead_array_is_given_its_real_reason():
    said = hint_for("FA*S*,QZ,JAC,", "T,O,N,E", "hot")
    assert "FAS at spot 1  dead: it holds two Chili Peppers" in said
    assert "dead: no word has QZ in it" in said
    assert "JAZ at spot 1  dead: the cards left cannot finish it" in hint_for("JAZ,,,", "T,O,N,E")
    (note,) = typed(with_cards("QZAT", "ESIO"), "21").notes
    assert note.text == "QZ at spot 1 is dead: no word has QZ in it."


def test_the_outs_are_behind_detail():
    assert "%" not in hint_for("JO,,,", "T,O,N,S")
    said = hint_for("JO,,,", "T,O,N,S", "--detail")
    assert "Moves that carry it on: a1, b1, d1" in said
    assert "can go in front: OO\n" in said


def test_only_an_everyday_word_is_called_a_word_that_is_ready():
    assert do(with_cards("VIOL", "QZJX"), "show").scene.ready.text == "A rare word is ready."
    assert do(with_cards("QUIZ", "VWJX"), "show").scene.ready.text == "A word is ready."
    assert do(with_cards("ARMS", "ANOA", "learner"), "show").scene.choice.ready.words[0] == "arms"


def test_no_word_is_ready_in_a_game_that_is_shown_to_be_lost():
    midend = with_cards("QZAT", "ESIO")
    assert do(midend, "show").scene.ready
    assert typed(midend, "21").scene.ready is None


@pytest.mark.parametrize("level", ["player", "learner"])
@pytest.mark.parametrize("line", ["show", "words", "words 2", "detail"])
def test_the_words_recorded_are_those_shown(recorded, line, level):
    reply = typed(playing(dealt(), level), line)
    lines = [reply.scene.ready, *(each for answer in reply.answers for each in answer.lines)]
    assert recorded == {word.lower() for each in lines for group in each.words for word in group.words}


def test_the_words_recorded_for_a_script_are_those_of_its_json(recorded):
    hint = do(playing(dealt(), interactive=False), "words").to_json()["hint"]
    assert recorded == {
        word for each in hint["arrays"] + hint["hard_letters"] for word in each["words"]
    }.union(hint["ready"])
