"""The marks, the streak and the word book say only what is true."""

import json
import shutil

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
from support import DATA

from fourplay.midend.midend import Midend

QUIZ_THEN_SEAT = cards_for("QUIZ", "SEAT")


def marks(*lines, level="player"):
    midend = playing(dealt(number=None, typed=QUIZ_THEN_SEAT), level)
    return [typed(midend, line) for line in (*lines, "result")][-1].answers[0].data["result"]["help"]


def test_a_mark_is_about_its_own_word():
    assert marks("21, 31, hint word", "quiz", "seat") == ["word", None]
    assert marks("21, 31, hint clue", "a2, undo, 41", "seat") == ["clue", None]


def test_help_with_one_word_does_not_mark_another_that_is_made_first():
    midend = playing(dealt(number=None, typed=cards_for("SEAT", "QUIZ")))
    named = do(midend, "hint", "word").answers[0].lines[0].text
    assert "SEAT" not in named
    assert typed(midend, "seat, result").answers[0].marks.startswith("■")


def test_a_word_that_was_on_the_screen_is_marked_as_shown():
    assert marks("quiz", "seat", level="learner") == ["word", "word"]
    assert marks("quiz", "words", "seat") == [None, "word"]


@pytest.mark.parametrize(
    "look",
    [
        ("solve", "--deal", 1),
        ("solve", "--deals", "1-2", "--jobs", 1, "--json"),
    ],
)
def test_solving_the_cards_of_the_saved_game_is_help(look):
    run("new", "--deal", 1)
    run(*look)
    assert assisted()


def test_the_same_cards_again_keep_their_help():
    assert marks("21, 31, hint word", "again", "quiz", "seat") == ["word", None]
    run("new", "--deal", 1)
    run("solve")
    run("again")
    assert assisted()


def test_after_midnight_the_new_deal_points_to_an_unfinished_one(set_today):
    set_today("2027-03-01")
    do(Midend(), "daily")
    typed(Midend(), "a1")
    set_today("2027-03-02")
    [way] = do(midend := Midend(), "daily").notes[-1].remedies
    typed(midend, " ".join([way.command, *way.arguments]))
    assert (str(game_in(midend).deal.daily), game_in(midend).cursor) == ("2027-03-01", 1)


def test_a_demo_of_the_saved_cards_is_help():
    run("new", "--stack", STACK)
    run("demo", "--stack", STACK, "--json")
    assert assisted()


@pytest.mark.parametrize("named_by", ["--date", "--deal", "--cards"])
def test_solving_the_days_cards_before_they_are_dealt_is_help(set_today, named_by):
    set_today("2027-03-01")
    deal = dealt(number=20270301001).deal
    line = one(
        "solve",
        named_by,
        {"--date": "2027-03-01", "--deal": deal.number, "--cards": " ".join(deal.cards)}[named_by],
    )["line"]
    assert one("stats")["four-play"]["played"] == 0
    objects("play", "--daily", lines=[", ".join(line)])
    total = one("stats")["four-play"]
    assert (total["won_assisted"], total["daily_streak"]) == (1, 1)
    assert set(one("result")["result"]["help"]) == {"move"}


def test_a_win_with_a_word_of_no_bundled_list_is_no_daily_win(set_today, home):
    set_today("2027-03-01")
    line = one("solve", "--daily")["line"]
    for extra, streak in (("zzzz", 1), (None, 0)):  # An allowed word that is not made does no harm.
        (home / "stats.sqlite").unlink()
        run("new", "--daily")
        if extra:
            objects("resume", lines=[f"allow {extra}", ", ".join(line)])
        else:
            win_with_made_up_words()
        assert (view()["status"], one("stats")["four-play"]["daily_streak"]) == ("won", streak)


def win_with_made_up_words():
    midend = Midend()
    for line in ("21, 31, 41", *["a1, b1, c1, d1"] * 12):
        if typed(midend, line).error:
            assert not do(midend, "allow").error


def test_a_lesson_is_not_a_game():
    midend, before = Midend(), one("stats")
    reply = do(midend, "learn", "four-play")
    while reply.scene.lesson.move:
        reply = do(midend, "make", reply.scene.lesson.move)
    taught = len(do(midend, "play_on").scene.progress.words)
    objects("resume", lines=[", ".join(one("solve")["line"])])
    assert (view()["status"], one("stats")) == ("won", before)
    assert one("wordbook")["words"] == sorted(view()["words"][taught:])


def test_looking_at_an_old_game_makes_none_of_its_words_new(home):
    shutil.copytree(DATA / "release-1" / "home", home)
    book = one("wordbook", "--words", "standard")
    for number in range(1, 5):
        run("resume", number, lines=["result"])
    assert one("wordbook", "--words", "standard") == book
    assert (bool(book["words"]), book["new_today"]) == (True, [])


def test_the_word_book_is_of_the_standard_list_and_says_what_another_leaves_out(home):
    shutil.copytree(DATA / "release-1" / "home", home)  # Its settings name the list club.
    assert one("wordbook") == one("wordbook", "--words", "standard")
    assert "Not shown: 2 words" in " ".join(run("wordbook", "--words", "club").stdout.split())


def test_define_uses_the_saved_games_list(tmp_path):
    (words := tmp_path / "week.txt").write_text("quiz: our Friday test\ntomb: a grave\n")
    run("new", "--deal", 1, "--words", words)
    assert one("define", "quiz")["meanings"][0]["text"] == "our Friday test"
    assert "Friday" not in json.dumps(one("define", "quiz", "--words", "standard"))


def test_the_saved_game_is_planned_and_reordered_for_baseball():
    run("new", "--deal", 1)
    assert "has not made 13 words" in run("plan", code=2).stderr
    said = run("move", ", ".join(FOUR_PLAY["moves"])).stdout
    assert ("this order of the words reaches" in " ".join(said.split()), "fourplay reorder" in said) == (
        True,
        True,
    )
    planned = one("plan")["stack"]
    assert sorted(planned) == sorted(FOUR_PLAY["words"])
    assert "fourplay reorder" in run("baseball").stderr
    assert one("reorder")["view"]["stack"] != FOUR_PLAY["words"][::-1]
    assert one("solve")["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("options", "made"), [(["--open-hand"], True), (["--level", "learner"], True), ([], False)]
)
def test_in_baseball_a_typed_word_is_made_only_with_the_hand_open_or_for_a_learner(options, made):
    run("play", "baseball", "--deal", 1, *options, lines=["cozy"])  # The field is C U B E.
    assert (view()["field"][0] == list("COZY")) == made
    assert not made or one("undo")["view"]["field"][0] == ["C"]
