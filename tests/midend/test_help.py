"""Levels, the ladder, house rules and the result."""

import re

import pytest
from cli_support import (
    FOUR_PLAY,
    STACK,
    assisted,
    cards_for,
    dealt,
    do,
    game_in,
    objects,
    one,
    playing,
    run,
    typed,
    view,
)

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.hint import Hint
from fourplay.games.four_play_moves import carry

QUIZ = ("--cards", cards_for("QUIZ", "TBCD"))
WIN = FOUR_PLAY["moves"]


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (["--level", "learner"], {"QUIT", "Unseen", "dead"}),
        ([], {"A word is ready", "Unseen", "dead"}),
        (["--level", "expert"], set()),
    ],
)
def test_each_level_shows_what_it_should(options, shown):
    said = run("play", *QUIZ, *options, lines=["41"]).output
    assert {text for text in ("QUIT", "A word is ready", "Unseen", "dead") if text in said} == shown
    assert not assisted()


def test_an_expert_gets_no_list_of_the_hand():
    for level, listed in [("player", True), ("expert", False)]:
        assert (
            "(not in order)" in run("play", "--stack", STACK, "--level", level, lines=["slide 1"]).stdout
        ) == listed


def test_the_level_does_not_change_json():
    expert, learner = (
        objects("play", *QUIZ, "--level", level, lines=["words", "41"]) for level in ("expert", "learner")
    )
    assert expert == learner


def test_a_game_records_its_most_generous_level_and_the_choice_lasts():
    said = run("play", "--deal", 1, lines=["level learner", "level expert", *WIN]).stdout
    assert re.search("Level +learner", said)
    assert one("stats")["four-play"]["won_by_level"] == {"expert": 0, "player": 0, "learner": 1}
    assert "Unseen" not in run("new", "--deal", 1).stdout


def test_the_ladder_climbs_to_the_word_and_only_its_top_assists():
    rungs = run("play", *QUIZ, lines=["hint"] * 3).stdout
    nudge, clue, word = re.findall(r"^(?:Nudge|Clue|Word) +(.*(?:\n {8}.*)*)", rungs, re.MULTILINE)
    assert ("QUI" in (nudge + clue).upper(), "QUIZ" in word, assisted()) == (False, True, False)
    assert "\nMove " in run("resume", lines=["hint"] * 4).stdout
    assert assisted()


@pytest.mark.parametrize("rung", ["nudge", "clue"])
@pytest.mark.parametrize("setup", [QUIZ, ("--stack", STACK), ("scorpion", "--deal", 33)])
def test_the_low_rungs_give_scripts_no_move_and_no_word(setup, rung):
    run("new", *setup)
    hint = one("hint", f"--{rung}")["hint"]
    assert (hint["move"], hint["win_chance"], hint["word"], hint["arrays"]) == (None, None, None, [])
    assert hint["reason"] == objects("resume", lines=[f"hint {rung}"])[1]["hint"]["reason"] != ""
    assert not assisted()


@pytest.mark.parametrize(("name", "number"), [("four-play", 2), ("baseball", 1)])
def test_climbing_to_the_top_at_every_turn_wins(name, number):
    midend = playing(dealt(name, number))
    while game_in(midend).status == "playing":
        while not (scene := do(midend, "hint").scene).advised:
            assert scene.advice.text
        do(midend, "make", scene.advised)
    assert game_in(midend).status == "won"


def test_after_a_rescue_the_move_that_lost_is_not_silently_advised(monkeypatch):
    *_, rescued = objects("play", "--deal", 1, lines=["14, c2, d4, a1", "rescue"])
    assert rescued["undone"] == ["d4", "a1"]
    better = rescued["better"]
    monkeypatch.setattr(Analyst, "hint", lambda *_: Hint(carry("d", "4"), "A stubborn coach."))
    hint = one("hint")["hint"]
    assert (hint["move"], "would lose again by putting the F" in hint["reason"]) == (better, True)


@pytest.mark.parametrize("line", ["plans", "plans cozy"])
def test_plans_make_the_game_assisted_with_words_or_without(line):
    run("new", "baseball", "--deal", 1)
    assert not assisted()
    assert objects("resume", lines=[line])[1]["outlook"]
    assert assisted()


def test_a_refused_word_can_be_allowed_for_one_game():
    qats = ("--cards", cards_for("QATS", "BCDE"))
    said = run("play", *qats, lines=["qats", "allow", "result"])
    assert "the large list has it" in said.stderr
    assert "House rule: 1 word allowed" in said.stdout
    assert view()["words"] == ["qats"]
    run("new", *qats)
    assert "fourplay allow QATS" in run("move", "qats", code=1).stderr


def test_a_word_allowed_for_one_game_does_not_carry_into_the_next():
    midend = playing(dealt())
    assert "qats" in do(midend, "allow", "qats").scene.game.lexicon
    assert "qats" in do(midend, "again").scene.game.lexicon
    for line in ("new 2", "allow qats, new hot 2", "allow qats, new scorpion 1, new four-play 3"):
        assert "qats" not in typed(midend, line).scene.game.lexicon
    assert "qats" in typed(midend, "allow qats always, new 4").scene.game.lexicon


def test_the_best_word_is_the_hardest_that_was_found_alone():
    def best(*lines):
        midend = playing(dealt(number=None, typed=cards_for("QUIZ", "SEAT")))
        return [typed(midend, line) for line in (*lines, "result")][-1].answers[0].best_word

    assert best("quiz", "seat") == "quiz"
    assert best("21, 31, hint word", "quiz", "seat") == "seat"
    assert best("21, 31, hint word", "quiz") is None


def test_a_word_allowed_for_good_is_noted_in_later_games():
    qats = ("--cards", cards_for("QATS", "BCDE"))
    run("play", *qats, lines=["allow qats always"])
    run("play", *qats, lines=["qats"])
    assert one("result")["result"]["house_words"] == ["qats"]


def test_a_rare_word_comes_with_its_meaning_and_an_everyday_one_does_not():
    assert "ZARF: " in run("play", "--cards", cards_for("ZARF", "BCDE"), lines=["zarf"]).stdout
    assert "QUIZ: " not in run("play", *QUIZ, lines=["quiz"]).stdout
    assert "goat" in run("resume", lines=["define ibex"]).stdout


@pytest.mark.rated
def test_the_result_tells_how_the_game_was_won_and_its_share_spoils_nothing():
    first_take = next(place for place, move in enumerate(WIN, 1) if move.startswith("take"))
    said = run("play", "--deal", 1, lines=[*WIN[: first_take - 2], "words", *WIN[first_take - 2 :]]).stdout
    assert all(re.search(rf"{word.upper()}  \S", said) for word in FOUR_PLAY["words"])
    result = one("result")["result"]
    assert result["help"][0] == "word" and None in result["help"]
    assert (0 < result["accuracy"] <= 1, result["best_word"] in FOUR_PLAY["words"]) == (True, True)
    assert one("stats")["four-play"]["accuracy"] == [result["accuracy"]]
    assert re.search("□[□■]{12} 13 of 13 words", result["share"])
    assert "The coach: " in result["share"]
    assert not set(re.findall(r"\w+", result["share"].lower())) & set(FOUR_PLAY["words"])


def test_resigning_loses_the_game_until_it_is_undone():
    assert "You resigned" in run("play", "--deal", 1, lines=["14", "resign"]).stdout
    assert (view()["status"], one("games")["games"][0]["status"]) == ("lost", "lost")
    assert "resigned" in run("move", "c2", code=1).stderr
    assert one("undo")["view"]["status"] == "playing"
    assert one("games")["games"][0]["moves"] == 1


def test_for_baseball_the_coach_names_bases_and_nothing_is_taken_unasked():
    run("play", *QUIZ, "--for-baseball", lines=["quiz"])
    assert view()["words"] == []
    assert re.fullmatch("take 1 (first|second|third)", one("hint")["hint"]["move"])
    assert "--for-baseball" in run("new", "scorpion", "--for-baseball", code=2).stderr
