import pytest
from cli_support import BASEBALL, FOUR_PLAY, STACK, assisted, cards_for, objects, one, run, view

QUIZ = ("--cards", cards_for("QUIZ", "TBCD"))


def test_a_typed_word_is_built_and_taken():
    assert "Took QUIZ." in run("play", *QUIZ, lines=["Quiz"]).stdout
    assert view()["words"] == ["quiz"]


@pytest.mark.parametrize("line", ["move quiz", "fourplay move quiz"])
def test_a_line_may_be_typed_as_in_the_shell(line):
    assert "Took QUIZ." in run("play", *QUIZ, lines=[line]).stdout


def test_a_take_after_an_automatic_one_may_name_the_base():
    run("play", *QUIZ, lines=["quiz", "take 1 first"])
    assert view()["bases"] == {"first": ["quiz"], "second": [], "third": []}


def test_no_auto_take_leaves_the_word_and_is_remembered():
    run("new", *QUIZ, "--no-auto-take")
    assert "`take 1`" in run("resume", lines=["quiz"]).stdout
    assert view()["words"] == []


def test_a_word_that_is_a_command_needs_spell():
    left = run("play", *QUIZ, lines=["quit", "a1"])
    assert "spell quit" in left.stdout
    assert view()["field"][0] == ["Q"]
    run("resume", lines=["spell quit"])
    assert view()["words"] == ["quit"]


@pytest.mark.parametrize(("answer", "heights"), [("1", [11, 12]), ("2", [12, 11])])
def test_the_prompt_asks_which_cards_are_meant(answer, heights):
    asked = run("play", "--cards", cards_for("QUIZ", "TTCD"), lines=["spell quit", answer])
    assert "Which T? Type its number.\n  1) the T on pile a\n  2) the T on pile b" in asked.stderr
    assert [pile["count"] for pile in view()["piles"][:2]] == heights


def test_a_move_that_kills_an_array_gets_a_warning_and_an_offer():
    warning = run("play", *QUIZ, lines=["41", "a2"]).stderr
    assert warning.count("QZ at spot 1 is dead") == 1
    assert "`undo`" in warning
    assert not assisted()


def test_baseball_hides_the_words_after_the_first_move():
    word = BASEBALL["stack"][6].upper()
    assert word in run("new", "--stack", STACK).stdout
    assert word not in run("move", "slide 1").stdout + run("show").stdout


def test_a_stack_with_no_win_is_pointed_out_without_assisting():
    assert "reaches no base" in run("new", "--stack", "jinx " * 13).stderr
    assert not assisted()


def test_a_baseball_number_turns_and_plays():
    run("play", "baseball", "--stack", STACK, lines=["2"])
    assert view()["field"][1] == [BASEBALL["stack"][0][1].upper(), BASEBALL["stack"][1][0].upper()]


@pytest.mark.parametrize(("option", "lines"), [(["--open-hand"], []), ([], ["hand"])])
def test_the_open_hand_shows_the_cards_and_counts_as_help(option, lines):
    shown = run("play", "--stack", STACK, *option, lines=["slide 4", *lines]).stdout
    assert "] [".join(BASEBALL["stack"][2].upper()) in shown
    assert assisted()


def test_a_win_offers_baseball_with_its_words():
    result = run("play", "--deal", 1, lines=["baseball", *FOUR_PLAY["moves"], "baseball"])
    assert "Win it first" in result.stderr
    assert "`baseball`" in result.stdout
    assert view()["stack"] == FOUR_PLAY["words"][::-1]
    assert one("stats")["four-play"]["won_unassisted"] == 1


def test_a_scorpion_card_finds_its_column():
    run("play", "scorpion", "--deal", 1, lines=["7c"])
    assert view()["columns"][6] == []


def test_no_moves_left_is_said_only_at_the_end_and_with_offers():
    said = run("new", "scorpion", "--deal", 2).stdout
    while view()["status"] == "playing":
        assert "No moves left" not in said
        said = run("resume", lines=objects("resume", lines=["moves"])[1]["moves"][-1:]).stdout
    assert all(word in said for word in ("No moves left", "undo", "new"))


def test_new_and_restart_keep_what_was_played():
    run("play", "--deal", 1, lines=["a1", "b2", "restart", "redo", "new scorpion 2"])
    assert [(game["game"], game["deal"], game["moves"]) for game in one("games")["games"]] == [
        ("scorpion", 2, 0),
        ("four-play", 1, 1),
    ]


@pytest.mark.parametrize("game", ["four-play", "hot", "baseball", "scorpion"])
@pytest.mark.parametrize(("command", "sample"), [("help", "rescue"), ("rules", "win")])
def test_help_and_rules_fit_the_screen(game, command, sample):
    opening = run("play", game, "--deal", 1).stdout
    answer = run("resume", lines=[command]).stdout.removeprefix(opening).splitlines()
    assert sample in " ".join(answer)
    assert len(answer) <= 23
    assert max(map(len, answer)) < 80
