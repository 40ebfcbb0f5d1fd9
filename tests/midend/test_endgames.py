"""An endgame from its deal to its result."""

from datetime import date, timedelta

import pytest
from cli_support import assisted, objects, one, run
from support import ENDGAME, replay

import fourplay
from fourplay.cards.shuffle import LAST_DEAL
from fourplay.catalog import analyst_for
from fourplay.games.endgame import EndgamePuzzle
from fourplay.play.daily import daily_number
from fourplay.records import settings
from fourplay.records.save_file import SaveFile

GAME = EndgamePuzzle()
ANALYST = analyst_for(GAME)
NUMBER, LINE = ENDGAME["deal"], ENDGAME["moves"]
OPENING = GAME.start(GAME.shuffle(NUMBER))
LOSING = next(
    str(move) for move in GAME.moves(OPENING) if ANALYST.is_lost(GAME.view(GAME.apply(OPENING, move)))
)
WORDS = GAME.view(replay(GAME, OPENING, LINE)).words


def test_the_view_has_every_card_top_first():
    shown = one("new", "endgame", "--deal", NUMBER)["view"]
    assert ["".join(pile["cards"]) or "-" for pile in shown["piles"]] == list(GAME.shuffle(NUMBER)[:4])
    assert all((pile["cards"] or [None])[0] == pile["top"] for pile in shown["piles"])
    assert "cards" not in one("new", "four-play", "--deal", 1)["view"]["piles"][0]


def test_a_losing_move_is_explained_and_the_tries_outlast_the_program():
    run("new", "endgame", "--deal", NUMBER)
    assert "That leaves" in (said := run("move", LOSING).stderr) and "fourplay undo" in said
    assert "There is no win from here" in run("hint", "--move").stdout
    assert "Solution" not in run("result").stdout
    run("undo")
    assert one("move", LOSING)["setback"].startswith("That leaves")  # The same try counts once.
    run("restart")
    assert "setback" not in one("move", LINE[0])
    said = run("resume", lines=["undo", *LINE]).stdout  # To take back a good move is no failed try.
    result = one("result")["result"]
    assert (result["tries"], result["grade"], assisted()) == (2, "hard", False)
    assert result["share"].splitlines()[:3:2] == [f"fourplay: Endgame, deal {NUMBER}, hard", "Won in 2 tries"]
    assert result["share"].endswith("Help: none\nLevel: player")
    assert WORDS in result["solutions"]
    assert all(word.upper() in said and word not in result["share"].lower() for word in WORDS)


def test_every_solution_is_shown_with_its_meanings():
    number = next(n for n in GAME.numbers() if len(ANALYST.solutions(GAME.start(GAME.shuffle(n)))) > 1)
    said = run(
        "play", "endgame", "--deal", number, lines=one("solve", "endgame", "--deal", number)["line"]
    ).stdout
    for word in {word for words in one("result")["result"]["solutions"] for word in words}:
        assert f"{word.upper()}  {one('define', word)['meanings'][0]['text'][:30]}" in said


def test_the_ladder_is_about_the_hard_letter_and_marks_its_word():
    run("new", "endgame", "--deal", NUMBER)
    nudge, clue = (one("hint", f"--{rung}")["hint"]["reason"] for rung in ("nudge", "clue"))
    letter = nudge.removeprefix("Begin with the ")[0]
    assert letter in "JQXZ" and clue.startswith(f"For the {letter}.")
    run("move", ",".join(LINE))
    helped = [
        word for word, rung in zip(WORDS, one("result")["result"]["help"], strict=True) if rung == "clue"
    ]
    assert len(helped) == 1 and letter.lower() in helped[0] and not assisted()


def test_giving_up_shows_the_answer_and_the_word_book_keeps_its_hard_words():
    said = run("play", "endgame", "--deal", NUMBER, lines=["resign"]).stdout
    hard = [word for word in WORDS if set(word) & set("jqxz")]
    assert all(word.upper() in said for word in WORDS)
    assert set(hard) <= set(one("wordbook")["missed"]) and not set(WORDS) <= set(one("wordbook")["missed"])
    assert "Missed" in run("wordbook").stdout
    run("resume", lines=["undo", *LINE])
    assert one("result")["result"]["help"] == ["word"] * len(WORDS) and assisted()
    assert set(hard).isdisjoint(one("wordbook")["missed"])


def test_a_daily_endgame_counts_for_the_streak_however_many_tries_it_takes(set_today):
    set_today("2027-03-01")
    number = one("new", "endgame", "--daily")["deal"]
    state = GAME.start(GAME.shuffle(number))
    while GAME.status(state) == "playing":  # Always the first legal move, until there is none.
        state = GAME.apply(state, move := GAME.moves(state)[0])
        assert "share" not in one("move", move) or GAME.status(state) == "won"
        if ANALYST.is_lost(GAME.view(state)):
            break
    run("restart")
    line = one("solve")["line"]
    assert "daily deal 2027-03-01, easy" in objects("resume", lines=line)[-1]["share"]
    assert one("stats")["endgame"]["daily_streak"] == 1
    assert one("calendar", "endgame")["days"] == {"2027-03-01": "won"}
    assert max(map(len, run("stats").stdout.splitlines())) < 80


@pytest.mark.parametrize("weeks_before", [0, 522])
def test_solving_a_days_puzzle_by_its_number_is_help_on_the_day(set_today, weeks_before):
    set_today("2027-03-01")
    run("solve", "endgame", "--deal", daily_number(GAME, date(2027, 3, 1) - timedelta(weeks=weeks_before)))
    run("play", "endgame", "--daily", lines=["resign"])
    assert assisted()


def test_the_days_differ_for_ten_years_and_no_other_number_has_their_puzzles():
    days = [date(2026, 1, 5) + timedelta(count) for count in range(3653)]
    deals = [GAME.shuffle(daily_number(GAME, day)) for day in days]
    assert len(set(deals)) == len(days)
    week = ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert list(map(GAME.grade, deals)) == [week[day.weekday()] for day in days]
    assert set(deals).isdisjoint(map(GAME.shuffle, [*GAME.numbers(), 20270301002, LAST_DEAL]))


@pytest.mark.parametrize(
    "choice",
    [("--deal", LAST_DEAL), ("--date", "0001-01-01"), ("--date", "9999-12-31"), ("--words", "standard")],
)
def test_any_number_or_date_is_a_puzzle(choice):
    assert one("new", "endgame", *choice)["view"]["status"] == "playing"


@pytest.mark.parametrize("grade", ["easy", "Medium", "hard"])
def test_a_difficulty_picks_a_puzzle_of_that_grade(grade):
    assert GAME.grade(GAME.shuffle(one("new", "endgame", "--difficulty", grade)["deal"])) == grade.lower()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new endgame --words large", "standard list and deck"),
        ("new endgame --deck mine.toml", "standard list and deck"),
        ("new endgame --cards ABCD", "cannot be typed in"),
        ("new endgame --practice", "no practice deals"),
        ("new endgame --for-baseball", "does not follow on"),
        ("new endgame --difficulty fiendish", "easy, medium or hard"),
        ("companion endgame", "no real cards"),
        ("companion endgame --midway", "no real cards"),
        ("hint endgame --field A,B,C,D --tops A,B,C,D", "cannot be typed in"),
    ],
)
def test_what_does_not_apply_is_refused_with_its_cause(command, cause):
    assert cause in " ".join(run(*command.split(), code=2).stderr.split())


def test_the_players_own_list_neither_reaches_an_endgame_nor_is_lost_in_one():
    settings.save({"word_list": "common"})
    run("play", "hot", "--words", "large", "--deal", 1, lines=["new endgame 1", "new hot 2"])
    assert SaveFile().load().game.lexicon.name == "large"
    run("new", "endgame", "--deal", 1)
    assert SaveFile().load().game.lexicon == GAME.lexicon


def test_the_review_finds_the_losing_move():
    replies = objects("play", "endgame", "--deal", NUMBER, lines=[LOSING, "review", "solve"])
    assert [mistake["move"] for mistake in replies[2]["review"]["mistakes"]] == [LOSING]
    assert replies[3]["verdict"] == "unwinnable"


def test_the_librarys_coach_wins_every_endgame():
    assert fourplay.score(fourplay.coach, "endgame", deals=range(1, 8)).won == 7
