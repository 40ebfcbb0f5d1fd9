"""Hints, the solver, planning, review and the demo, as the command gives them."""

import pytest
from cli_support import BASEBALL, FOUR_PLAY, STACK, assisted, cards_for, objects, one, run, view
from support import SCORPION_DEALS, parsed

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.search import Solution
from fourplay.games.four_play import FourPlay
from fourplay.words.bundled import bundled_words

TABLE = ("--field", "QU,S,,ING", "--tops", "I,T,E,A", "--used", "cave jolt")
WINNABLE = next(deal for deal in SCORPION_DEALS if deal.get("line"))


def test_listing_words_does_not_assist_and_naming_a_move_does():
    first = run("play", "--cards", cards_for("QUIZ", "TBCD"), lines=["words"]).stdout
    assert "QUIT" in first
    assert ("\nMove " in first, assisted()) == (False, False)
    assert "\nMove " in run("resume", lines=["hint move"]).stdout
    assert assisted()


def test_the_one_step_hint_names_a_move_when_asked():
    run("new", "--deal", 1)
    assert "--move" in run("hint").stdout
    assert (one("hint", "--no-move")["hint"]["move"], assisted()) == (None, False)
    assert run("hint", "--move").stdout.startswith("Move ")
    assert assisted()


@pytest.mark.parametrize(
    "setup",
    [("--deal", 1), ("hot", "--deal", 1), ("--stack", STACK), ("scorpion", "--deal", WINNABLE["deal"])],
)
def test_a_json_hint_holds_a_legal_move(setup):
    _, listed, hinted = objects("play", *setup, lines=["moves", "hint"])
    assert hinted["hint"]["move"] in listed["moves"]
    assert {"reason", "win_chance", "arrays"} <= set(hinted["hint"])
    assert one("hint")["hint"] == hinted["hint"]


def test_hints_for_real_cards_need_no_save(home):
    arrays = one("hint", *TABLE)["hint"]["arrays"]
    assert [array["spot"] for array in arrays] == [1, 2, 4]
    assert "quit" in arrays[0]["words"]
    said = run("hint", *TABLE).stdout
    assert "QUIT" in said
    assert max(map(len, said.splitlines())) < 80
    assert not (home / "current.json").exists()


def test_every_word_for_a_spot_can_be_listed():
    words = one("hint", *TABLE, "--no-move")["hint"]["arrays"][1]["words"]
    assert (
        " ".join(run("hint", *TABLE, "--spot", 2).stdout.upper().split()).count(" ".join(words).upper()) == 1
    )


def test_suggest_narrows_the_words_named():
    def named(*options):
        return set(one("hint", *TABLE, "--no-move", *options)["hint"]["arrays"][1]["words"])

    assert named("--suggest", "common") == named() & set(bundled_words("common")) != named()


def test_options_that_contradict_the_save_are_refused():
    run("new", "--deal", 1)
    assert "not Scorpion" in run("solve", "scorpion", code=2).stderr
    assert "own word list" in run("hint", "--words", "common", code=2).stderr


def test_solve_exit_codes():
    assert one("solve", "scorpion", "--deal", WINNABLE["deal"])["deal"] == WINNABLE["deal"]
    assert one("solve", "scorpion", "--deal", 1, code=1)["line"] is None
    assert one("solve", "--deal", 1, "--timeout", 0, code=3)["verdict"] == "unknown"


@pytest.mark.parametrize(
    "setup", [("--deal", 2), ("--stack", STACK), ("scorpion", "--deal", WINNABLE["deal"])]
)
def test_a_printed_line_pastes_back_into_the_prompt(setup):
    printed = run("solve", *setup).stdout.splitlines()
    assert "hidden cards" in printed[1]
    assert max(map(len, printed)) < 80
    pasted = run("play", *setup, lines=[line for line in printed if line.startswith("  ")])
    assert (view()["status"], pasted.stderr.startswith("Saved.")) == ("won", True)


def test_solving_the_saved_position_assists_it_and_solving_another_deal_does_not():
    run("new", "--deal", 1)
    run("solve", "--deal", 2)
    assert not assisted()
    run("solve")
    assert assisted()


def test_a_goal_gets_a_line_in_that_style():
    line = one("solve", "--stack", STACK, "--goal", "Home Run")["line"]
    assert objects("play", "--stack", STACK, lines=line)[-1]["view"]["reached"] == "homerun"


def test_a_vulgar_line_is_warned_of_first_and_its_words_are_not_named(monkeypatch):
    monkeypatch.setattr(
        Analyst,
        "solve",
        lambda *_: Solution("winnable", tuple(parsed(FourPlay(), FOUR_PLAY["moves"])), vulgar=True),
    )
    said = run("solve", "--deal", 1).output
    assert said.startswith("Warning")
    assert "TOMB" not in said
    assert one("solve", "--deal", 1)["line"] == FOUR_PLAY["moves"]


def test_a_survey_lists_each_deal_and_ends_with_the_share():
    args = ("solve", "scorpion", "--deals", "1-12", "--jobs", 1)
    expected = [(deal["deal"], deal["verdict"]) for deal in SCORPION_DEALS[:12]]
    assert [(each["deal"], each["verdict"]) for each in objects(*args)] == expected
    share = f"{[verdict for _, verdict in expected].count('winnable')} of 12 deals winnable"
    assert run(*args).stdout.splitlines()[-1].startswith(share)
    assert "95% interval" in run(*args, "--json").stderr


def test_plan_orders_the_words_for_a_win():
    stack = one("plan", *sorted(BASEBALL["stack"]))["stack"]
    assert sorted(stack) == sorted(BASEBALL["stack"])
    run("solve", "--stack", " ".join(stack))
    assert one("plan", "jinx " * 13, code=1) == {"verdict": "unwinnable", "stack": None}
    assert one("plan", STACK, "--timeout", 0, code=3)["verdict"] == "unknown"


def test_review_names_the_fatal_move_and_replay_and_rescue_go_back_to_it():
    run("new", "--deal", 1)
    assert not one("review", code=1)["ok"]
    safe = one("move", "14, c2")["view"]
    run("move", "d4")
    said = run("review").stdout
    assert assisted()
    assert "\n  fourplay replay 3\n" in said
    assert len(said.splitlines()) < 24
    assert one("replay", 3)["view"] == safe
    run("redo")
    assert one("rescue")["view"] == safe


def test_a_baseball_review_names_the_move_that_lost():
    run("play", "--stack", STACK, lines=["slide 1", "walk, walk, walk, walk", "1, 1, 2, 2, 3, 3, 4, 4"])
    review = one("review")["review"]
    (mistake,) = review["mistakes"]
    assert review["chances"][mistake["position"] :][:2] == [1, 0]


def test_the_demo_plays_to_the_end_and_stores_nothing(home):
    steps = objects("demo", "--stack", STACK)
    assert (steps[-1]["view"]["status"], steps[-1]["hint"]["move"]) == ("won", None)
    assert run("demo", "--stack", STACK).stdout.endswith("The game is won.\n")
    assert not list(home.glob("*.json"))
