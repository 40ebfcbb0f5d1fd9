"""What a newcomer meets in the shell."""

import re
import shlex

import pytest
from cli_support import BASEBALL, STACK, cards_for, dealt, do, playing, run, typed, view

from fourplay.cli.help_page import EXAMPLES, topics
from fourplay.errors import IllegalMove


def suggested(said):
    return [shlex.split(line)[1:] for line in said.splitlines() if line.startswith("  fourplay ")]


@pytest.mark.parametrize("command", [[], *([name] for name in topics())], ids=" ".join)
def test_every_help_page_is_short(command):
    page = run(*command, "--help").stdout
    assert len(page.splitlines()) <= 45
    assert max(map(len, page.splitlines())) < 80
    assert not re.search("<bool>|<str>", page)


def test_the_first_page_names_every_command_and_its_examples_run():
    page = run("--help").stdout
    assert set(topics()) <= set(re.findall(r"\w+", page))
    assert len(suggested(page)) == len(EXAMPLES[""])
    for command in suggested(page)[:-1]:  # The last needs a file of the reader's own.
        run(*command)


def test_a_command_typed_as_a_move_is_pointed_to(tmp_path):
    save = tmp_path / "my game.json"
    run("new", "--deal", 1, "--save", save)
    assert suggested(run("move", "undo", "--save", save, code=1).stderr) == [["undo", "--save", str(save)]]


def test_an_ambiguous_word_asks_which_card_and_gives_a_command_for_each():
    run("new", "--cards", cards_for("TEQJ", "EAMX"))
    asked = run("move", "team", code=1).stderr
    assert asked.startswith("Which E? For the E on ")
    first, _ = suggested(asked)
    run(*first)
    assert view()["words"] == ["team"]


def test_the_bases_are_shown_only_once_the_player_plans_for_baseball():
    assert "Base" not in run("new", "--deal", 1).stdout
    assert re.search("^Words +TOMB", run("move", "14, c2, tomb").stdout, re.MULTILINE)
    assert "Second Base" in run("move", "take 3 second").stdout
    assert "Second Base" in run("new", "--deal", 1, "--for-baseball").stdout


def test_baseball_shows_the_numbered_hand_and_takes_the_tables_keys():
    assert re.search("Slide +top +1 +2 .* 15$", run("new", "--stack", STACK).stdout, re.MULTILINE)
    run("move", "s3, w")
    assert view()["walked"] == [BASEBALL["stack"][1][3].upper()]


def test_a_fifth_walk_changes_nothing():
    midend = playing(dealt("baseball", None, typed=STACK))
    position = typed(midend, "w, w, w, w").position
    reply = typed(midend, "walk")
    assert (str(reply.error), reply.position) == ("Four cards have been walked already", position)


def test_no_refusal_in_a_won_game_of_baseball_turns_a_card_needlessly():
    session, refusals = dealt("baseball", None, typed=STACK), set()
    for move in BASEBALL["moves"]:
        state = session.state
        finished = [str(spot) for spot, array in enumerate(state.field, 1) if len(array) == 4]
        for barred in finished + (["walk", "2"] if state.round == 4 else []):
            with pytest.raises(IllegalMove) as refusal:
                session.move(barred)
            assert session.state == state
            refusals.add(str(refusal.value).split()[-1])
        session.move(move, interactive=False)
    assert refusals == {"finished", "Home", "1"}


@pytest.mark.parametrize("level", ["learner", "player"])
def test_a_learner_sees_the_words_as_each_round_begins(level):
    midend = playing(dealt("baseball", None, typed=STACK), level)
    for move in BASEBALL["moves"]:
        scene = do(midend, "enter", move).scene
        if scene.view.known.round == 2:
            break
    words = [word.upper() for word in BASEBALL["stack"][5:9]]
    assert all(word in scene.study for word in words) == (level == "learner")
    assert ("".join(scene.layout["hand"]) == "".join(words)) == (level == "learner")
    after = typed(midend, "s1").scene
    assert (after.study, set(after.layout["hand"]), after.assisted) == ("", {"??"}, False)


@pytest.mark.parametrize("deal", [("four-play", "--deal", 1), ("hot", "--deal", 3), ("hot", "--deal", 5)])
def test_the_first_move_that_is_offered_kills_no_array(deal):
    example, *_ = suggested(run("new", *deal).stdout)
    assert "dead" not in run(*example).output


def test_the_word_hint_picks_no_word_and_leads_back_from_a_dead_array():
    run("new", "--deal", 1)
    assert suggested(run("hint").stdout) == [["move", "WORD"], ["hint", "--move"]]
    run("move", "a1")
    assert suggested(run("hint").stdout) == [["undo"]]


def test_the_hint_says_when_it_has_no_word_to_name():
    run("new", "--deal", 3)
    run("move", "site, 24, b4, a1, 41")
    assert "has no word to give" in run("hint", "--word").stdout


def test_a_learner_of_baseball_is_led_to_the_last_word():
    opening = suggested(run("new", "baseball", "--deal", 5, "--level", "learner").stdout)
    assert all(way in opening for way in (["move", "play", "N"], ["move", "WORD"], ["hint"]))
    run("move", "grow, amen, zone, exit")
    assert all("First Base" in run(command).stdout for command in ("result", "games"))
    run("move", "bulk, jail, days, vote, arms, quit, drop, pals")
    assert "Spot 1  CHEF" in run("hint").stdout
    assert '"arrays": []' in run("hint", "--json").stdout


def test_the_prompts_commands_lead_somewhere_in_the_shell():
    assert run("help", "undo").stdout == run("undo", "--help").stdout
    run("allow", "qats", "--always")
    assert "qats" in run("words", "list").stdout
    run("new", "--deal", 1)
    assert run("words", 1).stdout.endswith("more, which hints never name\n")
    assert "fourplay hint" in run("words", code=None).output
    assert "There is no spot 7" in run("hint", "--spot", 7, code=2).stderr


def test_an_endgame_takes_no_made_up_word():
    run("new", "endgame", "--deal", 3)
    assert "no use for allow" in run("allow", "milr", code=1).stderr
    refused = run("move", "lemi", code=1).stderr
    assert ("not in" in refused, "allow" in refused) == (True, False)


@pytest.mark.parametrize("typed", ["left", "a1"])
def test_a_move_without_its_command_is_pointed_to_it(typed):
    assert f"fourplay move {typed}" in run(typed, code=2).output
    assert "Did you mean 'hint'" in run("hnit", code=2).output


def test_scorpion_opens_with_no_move_that_it_would_refuse():
    assert "fourplay move CARD" in run("new", "scorpion", "--deal", 1).output
