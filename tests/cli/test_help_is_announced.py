"""The shell cannot ask before a step assists the game, so it says so. And the Help line is true."""

import pytest
from cli_support import assisted, one, run, view

LABEL, NOW = "counts as assistance", "This game is now assisted"
GRAND_SLAM = "grow, amen, zone, exit, bulk, jail, days, vote, arms, quit, drop, pals, chef"


def said(*args, code=0):
    return " ".join(run(*args, code=code).output.split())


def help_line():
    (line,) = (line for line in one("result")["result"]["share"].splitlines() if line.startswith("Help: "))
    return line.removeprefix("Help: ")


def test_a_learner_who_was_shown_no_word_had_no_help():
    run("new", "baseball", "--deal", 5, "--level", "learner")
    run("move", GRAND_SLAM)
    assert (one("result")["result"]["help"], help_line()) == ([None] * 4, "none")


def test_a_word_that_lies_finished_is_not_shown_by_a_hint():
    run("new", "baseball", "--deal", 5, "--level", "learner")
    run("move", "grow")
    assert "GROW at spot 1 finished" in said("hint", "--spot", 1)
    assert help_line() == "none"


@pytest.mark.parametrize(
    ("deal", "moves"),
    [("four-play 1", "a1"), ("baseball 5", "s1, 1, 1, w, w, w, w"), ("scorpion 1", "deal")],
)
@pytest.mark.parametrize("rung", ["--nudge", "--clue", "--word"])
def test_no_step_short_of_the_move_assists_a_lost_game(deal, moves, rung):
    game, number = deal.split()
    run("new", game, "--deal", number)
    run("move", moves)
    run("hint", rung)
    assert not assisted()
    assert "moves" not in help_line()


@pytest.mark.parametrize(
    ("deal", "steps", "had"),
    [
        ("four-play 1", ["move left", "undo"], "an undo (assisted)"),
        ("four-play 1", ["move left", "restart"], "an undo (assisted)"),
        ("four-play 1", ["hint --move"], "moves were shown (assisted)"),
        ("baseball 5", ["hand"], "the open hand (assisted)"),
    ],
)
def test_the_step_that_assists_says_so_once_and_is_named(deal, steps, had):
    game, number = deal.split()
    run("new", game, "--deal", number)
    replies = [said(*step.split()) for step in [*steps, "show"]]
    assert [NOW in reply for reply in replies] == [*(step == steps[-1] for step in steps), False]
    assert help_line() == had


def test_the_solutions_of_an_endgame_are_named_in_the_next_game():
    run("new", "endgame", "--deal", 3)
    run("resign")
    run("again")
    assert help_line() == "some words were shown; the solutions (assisted)"


def test_playing_on_after_the_solutions_is_announced():
    run("new", "endgame", "--deal", 3)
    assert "a later win is assisted" in said("resign", "--help")
    assert f"{LABEL}): fourplay undo" in said("resign")


@pytest.mark.parametrize("game", ["four-play", "hot", "baseball", "scorpion", "endgame"])
def test_a_bare_hint_assists_no_game(game):
    run("new", game, "--deal", 3)
    run("hint")
    assert not assisted()


@pytest.mark.parametrize("command", ["solve", "rescue"])
def test_the_solver_shows_nothing_of_a_won_game_and_is_no_help(command):
    run("new", "baseball", "--deal", 5, "--level", "learner")
    run("move", GRAND_SLAM)
    assert "assisted" not in said(command)


@pytest.mark.parametrize("command", ["undo", "restart", "replay", "demo", "hand", "review", "solve", "hint"])
def test_the_help_page_warns(command):
    assert LABEL in said(command, "--help")


def test_the_help_page_warns_that_a_scripts_hint_has_the_move():
    assert f"also names the move, which {LABEL}" in said("hint", "--help")


def test_scorpions_help_speaks_of_no_words():
    run("new", "scorpion", "--deal", 1)
    run("hint", "--word")
    assert help_line() == "a card was named"


def test_a_refusal_warns_of_the_step_that_it_suggests():
    run("new", "baseball", "--deal", 5)
    assert f"{LABEL}): fourplay hand" in said("move", "grow", code=1)


def test_the_next_steps_name_the_game_whose_streak_they_keep():
    run("new", "baseball", "--deal", 5, "--level", "learner")
    assert "fourplay daily baseball" in said("move", GRAND_SLAM)
    assert "fourplay new baseball" in said("move", "turn", code=1)


def test_a_review_of_a_finished_game_warns_of_later_games():
    run("new", "baseball", "--deal", 5, "--level", "learner")
    assert "is then assisted): fourplay review" in said("move", GRAND_SLAM)
    assert "A later game with these cards will be assisted" in said("review")
    assert (view()["status"], assisted()) == ("won", False)


@pytest.mark.parametrize("afresh", ["new baseball --deal 5", "again"])
def test_each_game_has_its_own_level(afresh):
    run("level", "learner")
    run("new", "baseball", "--deal", 5)
    run("resign")
    run("level", "player")
    run(*afresh.split())
    assert "Level: player" in one("result")["result"]["share"]
