import datetime
import tomllib

import pytest
from cli_support import FOUR_PLAY, STACK, cards_for, objects, one, run, view
from support import GAMES

from fourplay import __version__


def test_without_a_terminal_the_bare_command_lists_every_command():
    assert run().stdout == run("--help").stdout


def test_version():
    assert run("--version").stdout == f"fourplay {__version__}\n"


def test_a_rung_is_named_as_at_the_prompt():
    run("new", "--deal", 1)
    assert one("hint", "nudge") == one("hint", "--nudge")


def test_only_commas_separate_moves():
    run("new", "--deal", 1)
    assert one("move", "a", "1,", "b2")["view"]["field"][:2] == [["B", "D"], ["L", "N*"]]
    assert not one("move", "a1", "b2", code=1)["ok"]


def test_moves_before_a_refused_one_are_saved():
    run("new", "--deal", 1)
    assert "Pile b is not empty" in run("move", "a1, ab, b2", code=1).stderr
    assert [len(array) for array in view()["field"]] == [2, 1, 1, 1]


def test_a_card_turned_for_a_refused_play_stays_turned():
    run("new", "--stack", STACK)
    run("move", "1, 1, 1", code=1)
    assert view()["turned"] is not None


def test_an_ambiguous_word_names_the_choices():
    run("new", "--cards", cards_for("QUIZ", "TTCD"))
    assert [moves[-1] for moves in one("move", "quit", code=1)["choices"]] == ["a1", "b1"]


def test_undo_redo_restart_and_replay():
    views = [one("new", "--deal", 1)["view"], *(one("move", move)["view"] for move in ("a1", "b2", "c3"))]
    assert one("undo")["view"] == views[2]
    assert one("redo")["view"] == views[3]
    assert not one("redo", code=1)["ok"]
    assert one("replay", 2)["view"] == views[1]
    assert one("restart")["view"] == views[0]
    assert not one("undo", code=1)["ok"]


def test_a_new_game_shelves_the_old_and_resume_brings_it_back():
    run("new", "--deal", 1)
    moved = one("move", "a1")["view"]
    run("new", "scorpion", "--deal", 2)
    assert [(game["number"], game["game"]) for game in one("games")["games"]] == [
        (None, "scorpion"),
        (1, "four-play"),
    ]
    assert one("resume", 1)["view"] == moved == view()
    assert [game["game"] for game in one("games")["games"]] == ["four-play"]  # Scorpion was never touched.


def test_games_lists_the_latest_unless_asked_for_all():
    for number in range(1, 19):
        objects("play", "scorpion", "--deal", number, lines=["deal"])
    assert "deal 1 " not in run("games").stdout
    assert "deal 1 " in run("games", "--all").stdout


def test_a_named_save_may_have_any_name(tmp_path, home):
    save = tmp_path / "mina spel" / "игра 一.json"
    run("new", "hot", "--deal", 1, "--save", save)
    assert view("--save", save)["game"] == one("--save", save, "show")["view"]["game"] == "hot"
    assert not (home / "current.json").exists()


def test_baseball_starts_from_a_won_save(tmp_path):
    save = tmp_path / "won.json"
    run("new", "--deal", 1, "--save", save)
    assert "not won" in run("new", "baseball", "--from", save, code=2).stderr
    assert "  fourplay baseball --save" in run("move", ",".join(FOUR_PLAY["moves"]), "--save", save).stdout
    stack = FOUR_PLAY["words"][::-1]
    assert one("new", "baseball", "--from", save)["view"]["stack"] == stack
    assert one("new", "baseball", "--from", "current", "--save", save)["view"]["stack"] == stack


def test_a_save_outlives_its_list_and_deck(tmp_path):
    words, deck = tmp_path / "words.txt", tmp_path / "deck.toml"
    words.write_text("quiz\nquzi\n")
    deck.write_text(run("deck", "--toml").stdout)
    started = run("new", "--cards", cards_for("QUIZ", "ABCD"), "--words", words, "--deck", deck)
    assert "No deal can be won" in started.stderr
    words.unlink()
    deck.unlink()
    run("move", "quzi")
    assert view()["words"] == ["quzi"]


def test_the_readers_options_reach_the_list(tmp_path):
    words = tmp_path / "words.dat"
    words.write_bytes("note,word\nabcd,quíz\nefgh,cave\n".encode("latin-1"))
    options = ("--format", "csv", "--encoding", "latin-1", "--column", "word", "--fold-accents")
    run("new", "--cards", cards_for("QUIZ", "ABCD"), "--words", words, *options)
    run("move", "spell abcd", code=1)
    run("move", "quiz")


def test_a_random_scorpion_deal_can_be_won():
    run("new", "scorpion")
    assert one("solve")["verdict"] == "winnable"


def test_any_deal_asks_no_solver(monkeypatch):
    monkeypatch.delattr("fourplay.analysis.analyst.Analyst.solve")
    assert one("new", "scorpion", "--any-deal")["deal"] >= 1


def test_the_daily_deal_is_the_same_each_time_and_ends_with_a_result_to_share():
    first = one("new", "--daily")
    assert first == one("new", "--daily")
    shared = one("move", ",".join(one("solve")["line"]))["share"]
    assert datetime.date.today().isoformat() in shared
    assert shared.splitlines()[-1] in run("show").stdout
    assert one("new", "--daily")["view"] == first["view"]
    assert "Replay" in one("move", ",".join(one("solve")["line"]))["share"]


@pytest.mark.parametrize("game", GAMES)
def test_rules(game):
    whole = " ".join(f"{term} {text}" for text, term in GAMES[game].how_to_play).split()
    assert run("rules", game).stdout.split()[: len(whole)] == whole
    assert one("rules", game)["rules"].split() == whole


def test_a_printed_deck_file_reads_back(tmp_path):
    file = tmp_path / "deck.toml"
    text = run("deck", "--toml").stdout.replace("wave", '"våg två"').replace("GKX", "ÅÄÖ")
    file.write_text(text, encoding="utf-8")
    assert tomllib.loads(run("deck", "--deck", file, "--toml").stdout) == tomllib.loads(text)
    assert one("deck", "--deck", file)["cards"][-3:] == ["Å", "Ä", "Ö"]
    assert "Z*" in run("deck").stdout


def test_stats_tell_assisted_wins_apart():
    objects("play", "--deal", 1, lines=FOUR_PLAY["moves"])
    objects("play", "--deal", 1, lines=["a1", "undo", *FOUR_PLAY["moves"]])
    rows = [line.split()[:2] for line in run("stats").stdout.splitlines()[1:5]]
    assert rows == [["Played", "2"], ["Won", "2"], ["unassisted", "1"], ["assisted", "1"]]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["show"], "no saved game"),
        (["resume", "4"], "no earlier game 4"),
        (["new", "chess"], "no game called"),
        (["new", "--deal", "0"], "from 1 to"),
        (["new", "--deal", "1", "--daily"], "only one"),
        (["new", "--cards", "A B C"], "52 cards"),
        (["new", "baseball", "--cards", "A"], "--stack"),
        (["new", "hot", "--stack", STACK], "for Baseball"),
        (["new", "--deal", "1", "--open-hand"], "for Baseball"),
        (["new", "--deck", "missing.toml"], "missing.toml"),
        (["new", "--words", "missing.txt"], "missing.txt"),
        (["new", "--save", "."], "folder"),
        (["solve", "--deals", "9-2"], "2-9"),
        (["solve", "--deals", "all"], "1-100"),
        (["solve", "--deal", "1", "--timeout", "nan"], "seconds"),
        (["solve", "--deal", "1", "--goal", "home"], "no goal but to win"),
        (["solve", "--stack", STACK, "--goal", "fourth"], "grand-slam"),
        (["hint", "--field", "QU,,,"], "--tops"),
        (["hint", "scorpion", "--field", "", "--tops", ""], "--columns"),
        (["plan", "quiz"], "13 words"),
        (["calendar", "--month", "hot"], "not a month"),
        (["resume"], "  fourplay new"),
        (["demo", "--delay", "-1"], "seconds"),
    ],
)
def test_bad_usage_exits_2_names_the_cause_and_saves_nothing(args, cause, home):
    result = run(*args, code=2)
    assert cause in result.stderr
    assert not result.stdout
    assert not (home / "current.json").exists()
